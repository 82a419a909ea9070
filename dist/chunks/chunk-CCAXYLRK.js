import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{_catch,_enum,_gte,_lte,_maxLength,_regex,array,boolean,int,literal,nullable,object,optional,pipe,refine,string,transform,unknown}from"./chunk-QBGFHEYB.js";import{isUnrecognised,kindOf}from"./chunk-XCTXCYEO.js";
import{printable,shorten}from"./chunk-6XRWUKLT.js";import{masked}from"./chunk-JBTSXMSH.js";var COMPARISONS=["more-often","as-often","never-again","differently","says-nothing","renamed","not-run","undecided"],CARRY_ROUTES=["copy","unused","packages","workflow","cache","service","untraced","d\
isturbed","earlier","tool","outside","process","git","left-out","missing","step","variable","option","configured","installed-later","prints-more","second-fault","needs-culprit","later-checks","never-p\
assed","unchecked"];var VERSION=1,LONGEST_LINE=16e3,LONGEST_TEXT=300,LONGEST_DIFF=1500,MOST_ITEMS=10,LEFT_OUT=/\*{3}|…$/,text=most=>pipe(string().check(_maxLength(most)),transform(value=>masked(printable(value)))),file=string().
check(_maxLength(1e3),_regex(/^[^\x00-\x1f/][^\x00-\x1f]*$/)),whole=least=>int().check(_gte(least),_lte(1e7)),commit=string().check(_regex(/^(?:[\da-f]{40}|[\da-f]{64})$/)),tally=object({runs:whole(0),
failed:whole(0)}).check(refine(({runs,failed})=>failed<=runs)),hunk=object({file,line:whole(1),endLine:whole(1),diff:optional(text(LONGEST_DIFF))}).check(refine(({line,endLine})=>line<=endLine)),route=_catch(
_enum(CARRY_ROUTES),"untraced"),OBSERVATION=object({kind:string().check(_maxLength(20)),target:nullable(text(1e3)),message:text(LONGEST_TEXT),comparison:_enum(COMPARISONS),isWhole:boolean(),head:tally,
base:tally,baseMessage:optional(text(LONGEST_TEXT)),newLine:optional(text(LONGEST_TEXT)),passesAlone:optional(whole(1)),carryOver:optional(array(object({route,file:optional(text(LONGEST_TEXT)),found:optional(
text(LONGEST_TEXT))})).check(_maxLength(MOST_ITEMS))),unreached:optional(file),guilty:optional(array(hunk).check(_maxLength(MOST_ITEMS))),culprit:optional(object({commit,subject:text(LONGEST_TEXT)})),
alsoFailsAt:optional(commit),withoutCulprit:optional(tally)}),LINE=object({version:literal(VERSION),base:commit,head:commit,observations:array(unknown())});function experimentLine({base,head},observations){
let sorted=observations.toSorted((a,b)=>Number(isBlame(b))-Number(isBlame(a))),lineOf=some=>JSON.stringify({version:VERSION,base,head,observations:some}).replace(/#(?=#)|[^ -~]/g,character=>`\\u${character.
charCodeAt(0).toString(16).padStart(4,"0")}`),kept=[],shown=new Set;for(let observation of sorted.map(bounded)){let guilty=observation.guilty?.map(each=>shown.has(each.diff)?{...each,diff:void 0}:each),
bare=guilty?.map(each=>({...each,diff:void 0})),fitting=[guilty,bare].map(hunks=>({...observation,guilty:hunks})).find(form=>lineOf([...kept,form]).length<=LONGEST_LINE);if(fitting){kept.push(fitting);
for(let{diff}of fitting.guilty??[])shown.add(diff)}}return lineOf(kept)}var isBlame=({comparison})=>comparison==="more-often";function bounded(observation){let{message,baseMessage,newLine,carryOver,guilty,
culprit}=observation,short=value=>shorten(value,LONGEST_TEXT);return{...observation,message:short(message),baseMessage:baseMessage&&short(baseMessage),newLine:newLine&&short(newLine),carryOver:carryOver?.
slice(0,MOST_ITEMS).map(({route:route2,file:file2,found})=>({route:route2,file:file2&&short(file2),found:found&&short(found)})),guilty:guilty&&guilty.length<=MOST_ITEMS?guilty.map(each=>({...each,diff:each.
diff&&shorten(each.diff,LONGEST_DIFF)})):void 0,culprit:culprit&&{...culprit,subject:short(culprit.subject)}}}function withObservations(failures,lines){let observed=new Map;for(let[step,line]of lines){
let{base,head,observations=[]}=parsed(line)??{},valid=observations.flatMap(each=>OBSERVATION.safeParse(each).data??[]).filter(fitsItsCounts),hunks=valid.flatMap(({guilty=[]})=>guilty),ofStep=failures.
filter(failure=>failure.step?.ordinal===step?.ordinal);for(let failure of ofStep){let seen=observationOf(failure,ofStep,valid);if(!seen||!base||!head)continue;let guilty=seen.guilty?.map(each=>hunks.find(
({file:file2,line:line2,diff})=>diff&&file2===each.file&&line2===each.line)??each);observed.set(failure,{...failure,observation:{...seen,guilty},observedAt:{base,head}})}}return failures.map(failure=>observed.
get(failure)??failure)}function parsed(line){try{return line.length>LONGEST_LINE?void 0:LINE.safeParse(JSON.parse(line)).data}catch{return}}function fitsItsCounts({comparison,head,base}){let rate=({runs,
failed})=>failed/runs;return comparison==="more-often"?rate(head)>rate(base):comparison==="as-often"?base.failed>0:comparison!=="never-again"||head.failed===0}function observationOf(failure,all,observations){
let[kind,{target}]=[kindOf(failure),failure],named=observations.filter(each=>each.kind===kind&&each.target===target);if(named.length===0)return;let isOnlyOne=all.filter(each=>kindOf(each)===kind&&each.
target===target).length===1,mayReadOtherwise=target!==null||isUnrecognised(failure)||LEFT_OUT.test(failure.message),isSame=({message})=>message===shorten(failure.message,LONGEST_TEXT)||isOnlyOne&&named.
length===1&&mayReadOtherwise;return named.find(isSame)}export{experimentLine,withObservations};
