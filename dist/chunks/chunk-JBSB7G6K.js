import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{$ZodISODate,$ZodISODateTime,$ZodISODuration,$ZodISOTime,$constructor,ZodMiniStringFormat,_enum,_isoDate,_isoDateTime,_isoDuration,_isoTime,_maxLength,_positive,_regex,array,int,literal,object,optional,
string}from"./chunk-QBGFHEYB.js";import{kindOf,normalised,outputHashOf,printoutOf}from"./chunk-XCTXCYEO.js";import{uniqueBy}from"./chunk-PO72OY6P.js";import{VERDICT_OF}from"./chunk-JFBYVNY4.js";
import{printable,shorten}from"./chunk-6XRWUKLT.js";import{__export}from"./chunk-U5TVJYJJ.js";var iso_exports={};__export(iso_exports,{ZodMiniISODate:()=>ZodMiniISODate,ZodMiniISODateTime:()=>ZodMiniISODateTime,ZodMiniISODuration:()=>ZodMiniISODuration,ZodMiniISOTime:()=>ZodMiniISOTime,date:()=>date,
datetime:()=>datetime,duration:()=>duration,time:()=>time});var ZodMiniISODateTime=$constructor("ZodMiniISODateTime",(inst,def)=>{$ZodISODateTime.init(inst,def),ZodMiniStringFormat.init(inst,def)});function datetime(params){return _isoDateTime(ZodMiniISODateTime,
params)}var ZodMiniISODate=$constructor("ZodMiniISODate",(inst,def)=>{$ZodISODate.init(inst,def),ZodMiniStringFormat.init(inst,def)});function date(params){return _isoDate(ZodMiniISODate,params)}var ZodMiniISOTime=$constructor(
"ZodMiniISOTime",(inst,def)=>{$ZodISOTime.init(inst,def),ZodMiniStringFormat.init(inst,def)});function time(params){return _isoTime(ZodMiniISOTime,params)}var ZodMiniISODuration=$constructor("ZodMiniI\
SODuration",(inst,def)=>{$ZodISODuration.init(inst,def),ZodMiniStringFormat.init(inst,def)});function duration(params){return _isoDuration(ZodMiniISODuration,params)}var COMMENT_MARKER="<!-- premerge-triage -->",ISSUE_MARKER="<!-- premerge-triage issue -->",STORED=/^\r?\n<!-- record: ([A-Za-z0-9+/=]{1,30000}) -->/,MOST_SIGHTINGS=30,MOST_PULL_REQUESTS=100,key=string().
check(_regex(/^[\da-f]{16}$/)),short=most=>string().check(_maxLength(most)),time2=iso_exports.datetime(),SIGHTING=object({fingerprint:key,family:optional(key),kind:short(20),cause:_enum(Object.keys(VERDICT_OF)),
title:short(120),platform:optional(short(20)),firstSeen:time2,lastSeen:time2,isFromVersion1:optional(literal(!0)),commit:optional(short(12)),leans:optional(_enum(["related","infrastructure"])),output:optional(
key)}),COMMENT_RECORD=object({version:literal([1,2]),head:short(64),label:optional(short(100)),queued:optional(short(64)),verdict:optional(short(20)),state:optional(key),failedAt:optional(time2),sightings:array(
SIGHTING).check(_maxLength(MOST_SIGHTINGS))}),ISSUE_RECORD=object({version:literal([1,2]),key,pullRequests:array(object({number:int().check(_positive()),seen:time2})).check(_maxLength(MOST_PULL_REQUESTS))});
function read(body,marker,schema){let encoded=body.startsWith(marker)?STORED.exec(body.slice(marker.length))?.[1]:void 0;try{return encoded===void 0?void 0:schema.safeParse(JSON.parse(Buffer.from(encoded,
"base64").toString())).data}catch{return}}var header=(marker,record)=>`${marker}
<!-- record: ${Buffer.from(JSON.stringify(record)).toString("base64")} -->

`;function readCommentRecord(body){let stored=read(body,COMMENT_MARKER,COMMENT_RECORD);if(!stored)return;let{version,...record}=stored;return version===2?record:{...record,sightings:record.sightings.map(
each=>({...each,isFromVersion1:!0}))}}var readIssueRecord=body=>read(body,ISSUE_MARKER,ISSUE_RECORD),commentHeader=record=>header(COMMENT_MARKER,{version:2,...record}),issueHeader=record=>header(ISSUE_MARKER,
{...record,pullRequests:record.pullRequests.slice(-MOST_PULL_REQUESTS)});function titleOf({detail,target,message}){let title=detail.type==="runner-fault"?detail.fault.name:[target,message.split(`
`)[0]].filter(Boolean).join(": ");return shorten(printable(title).replace(/[^ -~]/g,"?"),120)}function outputOf(failure){let[log]=failure.detail.type==="unrecognised"?failure.logs??[]:[];return log&&outputHashOf(
failure,printoutOf(log))}function hasSameTitle(one,other){if(one.kind!==other.kind||one.platform!==other.platform||one.kind==="link")return!1;let isCut=({title})=>title.endsWith("\u2026"),textOf=({title})=>normalised(
title.replace(/(?<= )\S{0,120}…$/,"")),starts=(short2,long)=>isCut(short2)&&textOf(long).startsWith(textOf(short2));return textOf(one)===textOf(other)||starts(one,other)||starts(other,one)}function sightingOf({
failure,fingerprint,family,cause,leans},seen){return{fingerprint,family,kind:kindOf(failure),cause,title:family?"flaky link: undefined symbols":titleOf(failure),platform:failure.platform,firstSeen:seen,
lastSeen:seen,leans,output:outputOf(failure)}}var isSightingOf=(stored,current)=>stored.fingerprint===current.fingerprint||!!current.output&&stored.output===current.output||!!(stored.isFromVersion1??(stored.
output&&current.output))&&hasSameTitle(stored,current),shortCommit=commit=>commit.slice(0,12);function updatedSightings(earlier,findings,seen,commit){let current=findings.filter(finding=>finding.distinctive||
outputOf(finding.failure)).map(finding=>{let isOwnWord=finding.failure.observation&&VERDICT_OF[finding.cause]!=="related",sighting=sightingOf(isOwnWord?{...finding,cause:"undetermined",leans:void 0}:finding,
seen);return{...sighting,commit:shortCommit(commit),firstSeen:earlier.find(old=>isSightingOf(old,sighting))?.firstSeen??seen}}),others=earlier.filter(old=>!current.some(each=>isSightingOf(old,each)));
return[...uniqueBy(current,({fingerprint})=>fingerprint),...others].slice(0,MOST_SIGHTINGS)}export{COMMENT_MARKER,ISSUE_MARKER,readCommentRecord,readIssueRecord,commentHeader,issueHeader,titleOf,outputOf,sightingOf,isSightingOf,shortCommit,updatedSightings};
