import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{sightingsIn}from"./chunk-5JHX3GUZ.js";import{isSightingOf,outputOf as outputOf2,titleOf}from"./chunk-JBSB7G6K.js";import"./chunk-IYTGDMAH.js";import"./chunk-DYEBGI4Q.js";
import"./chunk-VFUMMWA5.js";import"./chunk-K4EWKEMK.js";import"./chunk-QBGFHEYB.js";import{OtherJobs,areIndependent,fingerprintOf,fingerprintsOf,hasLandedBefore,isKnownByRecord,kindOf,
occurrencesOf,outputOf,rankOf,whatIsNew}from"./chunk-XCTXCYEO.js";import"./chunk-5WK75G5O.js";import"./chunk-KWX26PQW.js";import{cached,groupBy,uniqueBy}from"./chunk-PO72OY6P.js";
import"./chunk-OWD6MQJG.js";import{VERDICT_OF}from"./chunk-JFBYVNY4.js";import"./chunk-WRE7O2C4.js";import{ExplainedError,reasonOf,say,withoutEscapes}from"./chunk-6XRWUKLT.js";
import"./chunk-JBTSXMSH.js";import"./chunk-U5TVJYJJ.js";function showsSameCheck(sighting,failure){let{detail,message,locations}=failure;if(detail.type==="unrecognised")return sighting.output===outputOf2(failure);if(!isKnownByRecord(failure))return!1;if(sighting.
fingerprint===fingerprintOf(failure))return!0;let saysMore=detail.type==="test"&&(detail.cases.length>1||!message.includes(detail.expected??"")),isCut=[sighting.title,titleOf(failure)].some(title=>title.
endsWith("\u2026"));return!saysMore&&!isCut&&!message.includes(`
`)&&locations.length<=1}var OtherPullRequests=class{constructor(source,onError){this.source=source;this.onError=onError}source;onError;#sightings=[];#facts=new Map;#seen=new Map;#pages;#isAtEnd=!1;seen(failure){
return cached(this.#seen,failure,async()=>{let found={sightings:[],independent:[]};if(!fingerprintsOf(failure).distinctive&&!outputOf2(failure))return found;try{do found.sightings=this.#sightingsOf(failure),
found.independent=await this.#independentAmong(found.sightings);while(found.independent.length<2&&await this.#readPage())}catch(error){this.onError(error)}return found})}async ofFamily(family){return this.#pages||
await this.#readPage().catch(this.onError),uniqueBy(this.#sightings.filter(each=>each.family===family),({pullRequest})=>pullRequest)}#sightingsOf(failure){let current={fingerprint:fingerprintOf(failure),
title:titleOf(failure),kind:kindOf(failure),platform:failure.platform,output:outputOf2(failure)},same=this.#sightings.filter(each=>isSightingOf(each,current)),guilty=new Set(same.filter(({cause})=>VERDICT_OF[cause]===
"related").map(({pullRequest})=>pullRequest));return same.filter(({pullRequest})=>!guilty.has(pullRequest)).map(each=>({...each,isSameCheck:showsSameCheck(each,failure)}))}async#independentAmong(sightings){
let candidates=uniqueBy(sightings,({pullRequest})=>pullRequest),independent=new Map;for(let sighting of candidates.length>=2?candidates:[]){let facts=await cached(this.#facts,sighting.pullRequest,()=>this.
source.pullRequest(sighting.pullRequest));if([await this.source.own(),...independent.values()].every(other=>areIndependent(other,facts))&&independent.set(sighting,facts),independent.size===2)break}return[
...independent.keys()]}async#readPage(){if(this.#isAtEnd)return!1;this.#pages??=this.source.recentComments()[Symbol.asyncIterator](),this.#isAtEnd=!0;let{number}=await this.source.own(),page=await this.#pages.
next();if(page.done)return!1;for(let comment of page.value.filter(({pullRequest})=>pullRequest!==number))this.#sightings.push(...await sightingsIn(comment,this.source.since));return this.#isAtEnd=!1,!0}};var PASSED=/\b(?:PASS(?:ED)?|Passed|OK|ok)\b|[✓✔√]/,NOT_RUN=/\b(?:skip(?:ped)?|ignored|disabled|unsupported|not run|not ok|todo|cached)\b/i,LONGEST_LINE=4e3;async function showsPassOf(log,test){
let isPass=raw=>{let line=withoutEscapes(raw.slice(0,LONGEST_LINE)),at=line.indexOf(test);if(at<0)return!1;let[before,after]=[line.slice(0,at),line.slice(at+test.length)];return/(?:^|\s)$/.test(before)&&
/^(?:\s|\.{2}|$)/.test(after)&&PASSED.test(before+after)&&!NOT_RUN.test(before+after)},decoder=new TextDecoder,rest="";for await(let chunk of await log.open()){let lines=(rest+decoder.decode(chunk,{stream:!0})).
split(`
`);if(rest=(lines.pop()??"").slice(0,LONGEST_LINE),lines.some(isPass))return!0}return isPass(rest)}var MOST_LOGS_OF_A_RUN=4,WORTH={"not known":0,"failed otherwise":1,"failed alike":2,passed:3},worthOf=({result,likeness,isOtherJob})=>isOtherJob?+(result==="failed alike")*WORTH["failed alike"]:WORTH[result]+
(likeness?WORTH.passed+1+rankOf(likeness):0),History=class{constructor(source,config){this.source=source;this.#jobs=new OtherJobs(config,this.notes,source.isGiven),this.#others=new OtherPullRequests(source,
error=>this.#note(error))}source;notes=new Set;#answers=new Map;#onTheBase=new Map;#jobsLookedUp=new Set;#jobs;#others;#hasNoted=!1;async besidesTheBase(failures){let result=[];for(let[log,own]of groupBy(
failures,({logs})=>logs?.[0])){let place={job:log?.job,log},base=own.some(failure=>!["link","environment"].includes(kindOf(failure)))||this.source.isGiven?await this.sameJobOnTheBase(place):void 0;result.
push(...base?await whatIsNew(own,outputOf(place),base):own)}return result}async sameJobOnTheBase(place){let{job,log}=place;if(job&&log&&this.#jobsLookedUp.size<MOST_LOGS_OF_A_RUN&&this.#jobsLookedUp.add(
job.name),!log||job&&!this.#jobsLookedUp.has(job.name))return;let run=await this.#baseRun(place);if(!run)return;let passed=job&&await this.#passOf(run,job),units=await this.#orNote(()=>passed?run.passedJobs(
job.name):run.failedJobs()),jobs=[];for(let unit of units??[])(!unit.job||unit.job.name===job?.name)&&jobs.push(...await this.#jobs.in(unit));return this.#jobs.counterpart(place,jobs)}async passesOnEarlierAttempts(failure){
return this.#forEachRun(failure,async({job},runId)=>{for(let run of await this.#attempts(runId)){let url=job&&await this.#passOf(run,job);if(url)return[url]}return[void 0]})}onEarlierAttempts(failure){
return this.#forEachRun(failure,async(place,runId)=>{let outcomes=[];for(let run of await this.#attempts(runId))outcomes.push(await this.#outcome(run,place,failure,!0));return outcomes})}onTheBase(failure){
return cached(this.#onTheBase,failure,async()=>{let outcomes=[];for(let place of occurrencesOf(failure)){let run=await this.#baseRun(place);run&&outcomes.push(await this.#outcome(run,place,failure,!1))}
return outcomes})}onEarlierPushes(failure){return this.#forEachRun(failure,async(place,runId)=>{let outcomes=[],pushes=place.job===failure.jobs[0]?await this.#ask(`pushes ${runId}`,()=>this.source.earlierPushes(
runId)):[];for(let run of pushes??[])if(outcomes.push(await this.#outcome(run,place,failure,!0)),outcomes.at(-1)?.result!=="failed alike")break;return outcomes})}async ranTheTest({run,place:{job},url},{
target}){if(!target||!job)return!1;let ask=async()=>{for(let{log}of await run.passedJobs(job.name))if(log&&await showsPassOf(log,target))return!0;return!1};return await this.#ask(`ran ${url} ${target}`,
ask)??!1}onOtherPullRequests(failure){return this.#others.seen(failure)}linkFlakes(family){return this.#others.ofFamily(family)}async mayHaveLandedBefore(){let ask=async()=>hasLandedBefore(await this.
source.own(),await this.source.baseSubjects());return await this.#ask("landed",ask)??!0}async#attempts(runId){return await this.#ask(`attempts ${runId}`,()=>this.source.earlierAttempts(runId))??[]}#passOf(run,job){
return this.#orNote(()=>run.passOf(job.name))}async#outcome(run,place,failure,isSameJobOnly){let passed=place.job&&await this.#passOf(run,place.job);if(passed)return{run,result:"passed",url:passed,place};
let units=await this.#orNote(()=>run.failedJobs())??[],namesakes=units.filter(({job})=>!job||job.name===place.job?.name),others=isSameJobOnly?[]:units.filter(unit=>!namesakes.includes(unit)),found={run,
result:"not known",url:run.url,place};for(let unit of[...namesakes,...others].slice(0,run.url?MOST_LOGS_OF_A_RUN:void 0)){if(others.includes(unit)&&found.likeness)break;for(let other of await this.#jobs.
in(unit)){let compared=this.#jobs.compare(failure,place,other),outcome=compared&&{run,place,url:unit.job?.url??run.url,...compared};outcome&&worthOf(outcome)>worthOf(found)&&(found=outcome)}}return found}async#forEachRun(failure,ask){
let answers=[];for(let place of occurrencesOf(failure))place.job?.runId!==void 0&&answers.push(...await ask(place,place.job.runId));return answers}#baseRun({job}){return this.#ask(`base ${job?.runId}`,
()=>this.source.baseRun(job?.runId))}#ask(question,ask){return cached(this.#answers,question,()=>this.#orNote(ask))}async#orNote(ask){try{return await ask()}catch(error){this.#note(error);return}}#note(error){
if(!(error instanceof ExplainedError))throw error;this.#hasNoted||this.notes.add(say`Not all of the repository's history was read: ${reasonOf(error)}.`),this.#hasNoted=!0}};export{History};
