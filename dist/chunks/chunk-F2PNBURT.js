import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{Examiner,SPARE_REQUESTS,SnapshotSource,changeIn,compare,countsForPullRequest,examinePullRequest,failedJobsIn,hasFailed,isPullRequestRun,isTwin,listJobs,pullsOfBranch,pullsOpenFor,watchWorkflows}from"./chunk-TYFRPEQ5.js";
import{Deadline,GitHub,orElse}from"./chunk-6G5CAM4U.js";import{CulpritSearch,rulesWith}from"./chunk-C23C525O.js";import{renderMarkdown}from"./chunk-5R52ZJUH.js";import{Facts}from"./chunk-AQ6PMBGS.js";
import{editedLines,pathsOf}from"./chunk-6RWNU5P4.js";import{columns,link,table,toJson}from"./chunk-YVKALGQL.js";import{GitError}from"./chunk-JJTFWHPQ.js";import{fingerprintOf,isSameFailure}from"./chunk-HH3I5YOA.js";
import{LIMITS}from"./chunk-JIZHHUQB.js";import{cached,groupBy,unique}from"./chunk-PO72OY6P.js";import{ExplainedError,InputError,reasonOf}from"./chunk-EZKISV6C.js";import{code,count,say,
withoutMarkers,withoutWorkflowCommands}from"./chunk-KCBIEK5R.js";import{setImmediate}from"node:timers/promises";var GONE=410,TIMELESS=["actions/artifacts/{artifact_id}/{archive_format}","check-runs/{check_run_id}/annotations","commits","commits/{ref}","commits/{commit_sha}/pulls"],timeFilter=time=>new Date(time).
toISOString().replace(/\.\d+Z$/,"Z");function asItWasAt({run,time,base,files,commits,onExpiredLog}){let isPast=other=>!(Date.parse(other??"")>Date.parse(time)),attemptOf=each=>each.run_attempt??1;return async(request,send)=>{
let answer=data=>Promise.resolve({data,headers:{}});async function keep(test,key){let response=await send(),items=(key?response.data[key]:response.data).filter(test);return{...response,data:key?{[key]:items}:
items}}let route=request.method==="GET"?request.url.replace("/repos/{owner}/{repo}/",""):"";if(TIMELESS.includes(route))return send();switch(route){case"actions/jobs/{job_id}/logs":return send().catch(
error=>{throw error.status===GONE&&onExpiredLog(Number(request.job_id)),error});case"actions/runs":case"actions/workflows/{workflow_id}/runs":return request.created=`<=${timeFilter(time)}`,keep(each=>each.
id!==run.id&&isPast(each.updated_at),"workflow_runs");case"actions/runs/{run_id}/jobs":{if(request.run_id!==run.id)return send();let first=request.filter==="all"?1:attemptOf(run);return request.filter=
"all",keep(job=>attemptOf(job)>=first&&attemptOf(job)<=attemptOf(run),"jobs")}case"actions/runs/{run_id}/artifacts":return keep(artifact=>isPast(artifact.created_at)&&!artifact.expired,"artifacts");case"\
issues/{issue_number}/comments":return keep(comment=>isPast(comment.updated_at));case"issues/{issue_number}/events":return send();case"pulls/{pull_number}/files":return answer(files);case"pulls/{pull_\
number}/commits":return answer(commits);case"compare/{basehead}":return request.basehead===`${base.ref}...${run.head_sha}`&&(request.basehead=`${base.tip}...${run.head_sha}`),send();case"contents/{pat\
h}":return request.ref=base.sha,send();case"issues/comments":case"issues":return answer([]);case"/search/issues":return answer({items:[]});default:throw new ExplainedError(say`a replay cannot tell what GitHub would have answered at that time`)}}}var MOST_LISTED=1e3;async function*runsSince(github,since){let seen=new Set;for(let until=timeFilter(new Date);;){let created=`${timeFilter(since)}..${until}`,before=seen.size,listed=0;for await(let page of github.
pages("list the workflow runs","actions: read",(rest,paging)=>rest.actions.listWorkflowRunsForRepo({...paging,created}),data=>data.workflow_runs)){for(let run of page.filter(({id})=>!seen.has(id)))seen.
add(run.id),until=timeFilter(run.created_at),yield run;if((listed+=page.length)>=MOST_LISTED)break}if(listed<MOST_LISTED||seen.size===before)return}}var mayHaveFailed=run=>hasFailed(run)||(run.run_attempt??
1)>1;function firstFailedAttempt(run,jobs){let attemptOf=each=>each.run_attempt??1,[attempt,ofAttempt=[]]=[...groupBy(jobs,attemptOf)].sort(([a],[b])=>a-b).find(([number,group])=>group.some(hasFailed)&&
(number<attemptOf(run)||hasFailed(run)))??[];if(attempt===void 0)return;let ends=ofAttempt.map(job=>job.completed_at??job.started_at).sort();return{run:{...run,run_attempt:attempt,status:"completed",conclusion:"\
failure"},endedAt:ends.at(-1)??run.created_at,failed:ofAttempt.filter(hasFailed),later:jobs.filter(job=>attemptOf(job)>attempt)}}var MOST_JUDGED=50,MOST_LOGS_OF_A_RUN=3,Suspects=class{constructor(examiner,built){this.examiner=examiner;this.built=built}examiner;built;isComplete=!0;#opened=new Map;async among(candidates){let search=this.#search(
candidates,!1),found=new Map;for(let finding of candidates.keys()){let suspects=[];for await(let suspect of search?.suspectsFor(finding.failure)??[])suspects.push(suspect);found.set(finding,suspects)}
return search?.isComplete===!1&&(this.isComplete=!1),found}async likeliest(candidates){let newest=new Map([...candidates].map(([finding,all])=>[finding,all.slice(0,1)])),search=this.#search(newest,!0),
found=new Map;for(let[finding,[commit]]of newest){let judgement=commit&&await search?.judgementOf(commit,finding.failure);found.set(finding,judgement?.leans==="related"?commit?.head:judgement?.culprit?.
commit)}return found}authorOfLines(commits,{evidence}){let editsIn=(change,path)=>change?.files.filter(file=>pathsOf(file).includes(path??"")).flatMap(editedLines)??[],blamed=evidence.flatMap(({file,line,
side,guiltyLine})=>guiltyLine===void 0?[]:editsIn(this.#open(this.built)?.change,file).filter(edit=>(side?edit.kind==="-"&&edit.oldLine:edit.kind==="+"&&edit.newLine)===line).filter(({text})=>/\w/.test(
text)).map(edit=>({...edit,file})));for(let commit of blamed.length>0?commits:[]){let change=this.#open(commit)?.change;if(!change)return;let wrote=({file,kind,text})=>{let same=editsIn(change,file).filter(
edit=>edit.text.trim()===text.trim());return same.filter(edit=>edit.kind===kind).length*2>same.length};if(blamed.some(wrote))return commit}}async alsoIn(run,findings){let{github}=this.examiner,wanted=findings.
filter(({distinctive})=>distinctive),names=wanted.flatMap(({failure})=>failure.jobs.map(({name})=>name)),jobs=names.length>0?await listJobs(github,run).catch(orElse([])):[],failed=failedJobsIn(github,
run,jobs).filter(({job})=>names.includes(job.name)),seen=await this.examiner.read(failed.slice(0,MOST_LOGS_OF_A_RUN).map(({unit})=>unit)),twins=groupBy(seen,({failure})=>fingerprintOf(failure));return new Map(
wanted.flatMap(finding=>{let twin=twins.get(fingerprintOf(finding.failure))?.find(({failure})=>isSameFailure(finding.failure,failure));return twin?[[finding,twin.failure.jobs[0]?.url??run.html_url]]:[]}))}#search(candidates,withHistory){
let byFailure=new Map([...candidates].map(([{failure},all])=>[failure,all])),built=[...candidates.values()].some(all=>all.length>0)?this.#open(this.built):void 0;if(!built)return;let{options,github,config}=this.
examiner,[{model,settings},failures]=[options,[...byFailure.keys()]],facts=new Facts({config,settings,readBuild:model.read,failures,change:built.change,snapshots:built});return new CulpritSearch(facts,
rulesWith(model),{of:failure=>byFailure.get(failure)??[],open:candidate=>{let snapshots=this.#open(candidate);return snapshots&&(withHistory?snapshots:{...snapshots,commits:void 0})},most:MOST_JUDGED,
deadline:github.deadline.at,mayPrecedeTheLine:!0})}#open({base,head}){let{github,snapshots}=this.examiner;if(github.deadline.hasPassed&&(this.isComplete=!1),!this.isComplete)return;let opened=cached(this.#opened,
`${base} ${head}`,()=>{try{return snapshots.between(base,head)}catch(error){if(error instanceof GitError)return;throw error}});return opened||(this.isComplete=!1),opened}};async function outcomeOf(github,aftermath){return await passedOnRerun(github,aftermath)??await baseFailedAlike(aftermath)??await passedOnLaterPush(github,aftermath)??{kind:"nothing-tells"}}var allPassIn=(jobs,{
failed})=>failed.every(({name})=>jobs.some(job=>job.name===name&&job.conclusion==="success"));async function passedOnRerun(github,{attempt,laterRuns}){let{run,later}=attempt;if(allPassIn(later,attempt))
return{kind:"passed-on-rerun",url:run.html_url};let twin=laterRuns.find(other=>other.head_sha===run.head_sha&&isTwin(run,other)&&other.conclusion==="success");return twin&&allPassIn(await listJobs(github,
twin),attempt)?{kind:"passed-on-rerun",url:twin.html_url}:void 0}async function baseFailedAlike(aftermath){let{attempt,pull,findings,baseRun,laterRuns,alsoIn}=aftermath,next=laterRuns.find(other=>other.
workflow_id===attempt.run.workflow_id&&other.head_branch===pull.base.ref&&!isPullRequestRun(other)&&(hasFailed(other)||other.conclusion==="success")),mayHoldIt=next&&Date.parse(next.created_at)>=Date.
parse(pull.merged_at??"")-6e4;for(let run of[baseRun,mayHoldIt?void 0:next]){let seen=run&&hasFailed(run)?await alsoIn(run):void 0;if(seen?.size&&seen.size===findings.length)return{kind:"base-failed-a\
like",url:[...seen.values()][0]}}}async function passedOnLaterPush(github,aftermath){let{attempt,pull,laterRuns,changeAt}=aftermath,{run}=attempt,green=laterRuns.find(other=>isTwin(run,other)&&other.head_repository?.
owner?.login===run.head_repository?.owner?.login&&other.head_sha!==run.head_sha&&other.conclusion==="success"&&!(pull.closed_at&&other.created_at>pull.closed_at));if(!green||!allPassIn(await listJobs(
github,green),attempt))return;let[before,after]=[editsOf(await changeAt(run)),editsOf(await changeAt(green))];if(!(before===void 0||after===void 0))return{kind:before===after?"passed-after-update":"me\
nded-by-push",url:green.html_url}}var editsOf=({files,gap})=>gap||files.some(({hunks,status})=>!hunks&&status!=="renamed")?void 0:JSON.stringify(files.map(file=>[file.path,editedLines(file).map(({kind,
text})=>kind+text)]));var HISTORY_MS=168*36e5,MOST_COMMITS=100;async function replayRun(task){let{attempt,pull,laterRuns,connect,options}=task,{run,endedAt}=attempt,github=connect(),{baseRuns,comparison,base}=await baseAt(
github,pull,run),{files=[],commits=[]}=comparison,expired=new Set,past=connect(asItWasAt({run,time:endedAt,base,files,commits,onExpiredLog:id=>expired.add(id)})),state={pull:pullAsItWas(pull,run,base.
sha,comparison),runs:[run]},historySince=options.historySince&&new Date(Date.parse(endedAt)-HISTORY_MS),{report}=await Examiner.use(past,{...options,historySince},examiner=>examinePullRequest(examiner,
state));if(attempt.failed.some(({id})=>expired.has(id)))return;let{findings}=report,suspects=new Suspects(new Examiner(github,options),{base:base.sha,head:run.head_sha}),outcome=await outcomeOf(github,
{attempt,pull,findings,laterRuns,baseRun:baseRuns.find(each=>each.workflow_id===run.workflow_id&&(hasFailed(each)||each.conclusion==="success")),alsoIn:other=>suspects.alsoIn(other,findings),changeAt:async other=>changeIn(
other===run?comparison:(await baseAt(github,pull,other)).comparison)});return{url:`${run.html_url}/attempts/${run.run_attempt}`,workflow:run.name??"",failedAt:endedAt,pullRequest:pull.number,author:pull.
user?.login??"",commits:{base:base.sha,head:run.head_sha},report,outcome}}async function baseAt(github,pull,run){let{ref,sha:latest}=pull.base,baseRuns=await baseRunsBefore(github,pull,run),tip=baseRuns[0]?.
head_sha,comparison=await compare(github,latest,run.head_sha,MOST_COMMITS),fork=comparison.merge_base_commit.sha;if(tip){let then=tip===latest?comparison:await compare(github,tip,run.head_sha,MOST_COMMITS);
if(then.merge_base_commit.sha===fork||fork===run.head_sha)return{baseRuns,comparison:then,base:{ref,sha:tip,tip}}}return{baseRuns,comparison,base:{ref,sha:fork,tip:latest}}}async function baseRunsBefore(github,{
base},run){let filter={branch:base.ref,event:"push",created:`<=${timeFilter(run.created_at)}`,per_page:100},{workflow_runs:runs}=await github.call("list the base's runs","actions: read",(rest,repo)=>rest.
actions.listWorkflowRunsForRepo({...repo,...filter}));return runs}function pullAsItWas(pull,run,base,comparison){let{files,gap}=changeIn(comparison);return{...pull,state:"open",title:run.display_title??
pull.title,base:{...pull.base,sha:base},head:{...pull.head,sha:run.head_sha},changed_files:files.length+(gap?1:0)}}var SECONDS_PER_RUN=300,REQUESTS_PER_RUN=70,MOST_EXPIRED_IN_A_ROW=10,RATE_LIMITED=say`The token has too few requests left for now.`;async function replay(host,repository,options){let replayer=new Replayer(
host,repository,options);try{return await replayer.replayAll()}finally{replayer.snapshots.cleanUp()}}var Replayer=class{constructor(host,repository,options){this.options=options;this.#github=new GitHub(
host,repository,new Deadline(options.timeoutSeconds,options.interrupted)),this.snapshots=new SnapshotSource(this.#github,{...options,hidesLaterCommits:!0})}options;snapshots;#github;#pulls=new Map;#clients=[];async replayAll(){
let{since,workflows,showProgress}=this.options,{fullName:repository,repositoryUrl}=this.#github,result={repository,repositoryUrl,since:since.toISOString(),runs:[],skipped:[],incomplete:null},later=[],
expiredInARow=0,shown="";try{showProgress("Listing the runs");let watch=await watchWorkflows(this.#github,workflows);if(watch.warnings[0])throw new InputError(watch.warnings[0]);for await(let run of runsSince(
this.#github,since))if(countsForPullRequest(run,watch)){if(mayHaveFailed(run)){let text=`Replayed ${count(result.runs.length,"failed run")}, back to ${run.created_at.slice(0,10)}`;text!==shown&&showProgress(
shown=text);let one=await this.#replayOrSkip(run,later);if(one&&"report"in one)result.runs.push(one),expiredInARow=0;else if(one&&(result.skipped.push(one),one.why==="expired"&&++expiredInARow===MOST_EXPIRED_IN_A_ROW))
throw new Stop(say`The logs of older runs have expired.`)}later.push(withoutBulk(run)),this.#stopIfNeeded()}}catch(error){let reason=this.#reasonToStop(),hasNothing=result.runs.length+result.skipped.length===
0;if(!(error instanceof ExplainedError)||hasNothing&&!reason&&!(error instanceof Stop))throw error;result.incomplete=reason??say`${reasonOf(error)}.`}return result}async#replayOrSkip(run,later){let result=await this.#replay(
run,later).catch(error=>{if(error instanceof Stop||!(error instanceof ExplainedError||error instanceof InputError))throw error;return{url:run.html_url,why:"unreadable",error:reasonOf(error).prose}});return await setImmediate(),
await setImmediate(),this.#stopIfNeeded(),result}async#replay(run,later){let{options,snapshots}=this,github=this.#github,branch=`${run.head_repository?.full_name} ${run.head_repository?.owner?.login}:${run.
head_branch}`,[pull,rival]=pullsOpenFor(run,await cached(this.#pulls,branch,()=>pullsOfBranch(github,run,"all")));if(!pull)return run.event==="push"?void 0:{url:run.html_url,why:"no-pull-request"};let attempt=firstFailedAttempt(
{...run,mayBeOfPull:rival?.number},await listJobs(github,run,"all"));if(!attempt)return;let needed=REQUESTS_PER_RUN+2*Math.min(attempt.failed.length,LIMITS.failedJobs);if(github.requestsLeftThisHour<SPARE_REQUESTS+
needed)throw new Stop(RATE_LIMITED);let deadline=new Deadline(Math.min(SECONDS_PER_RUN,github.deadline.secondsLeft),options.interrupted);this.#clients=[];let connect=intercept=>{let client=new GitHub(
github.host,github.fullName,deadline,intercept);return this.#clients.push(client),client};snapshots.startOver(deadline.at);let task={attempt,pull,laterRuns:later.toReversed(),connect,options:{...options,
snapshots}};return await replayRun(task)??{url:run.html_url,why:"expired"}}#stopIfNeeded(){let reason=this.#reasonToStop();if(reason)throw new Stop(reason)}#reasonToStop(){return this.options.interrupted.
aborted?say`It was interrupted.`:this.#github.deadline.secondsLeft<Math.min(this.options.timeoutSeconds,SECONDS_PER_RUN)/8?say`The time limit was reached.`:[this.#github,...this.#clients].some(client=>client.
wasLimited||client.requestsLeftThisHour<=SPARE_REQUESTS)?RATE_LIMITED:void 0}},Stop=class extends ExplainedError{};function withoutBulk(run){let{id,owner}=run.head_repository??{},slim={repository:{},head_repository:{
id,owner:{login:owner?.login}},head_commit:null};return{...run,...slim,actor:void 0,triggering_actor:void 0}}var SIDE_OF_OUTCOME={"passed-on-rerun":"infrastructure","base-failed-alike":"infrastructure","passed-after-update":"infrastructure","mended-by-push":"related","nothing-tells":void 0};var GRADES=["right","wrong","unchecked","undecided"],ANSWERS={"related verdict":"Caused by the PR","infrastructure verdict":"Not caused by the PR","related lean":"Probably the PR","infrastructure lean":"\
Probably not the PR"},OUTCOMES={"passed-on-rerun":"the same commit passed on a re-run","base-failed-alike":"the base branch failed in the same way","passed-after-update":"a later push passed with the \
same edits","mended-by-push":"a later push with other edits passed","nothing-tells":"nothing shows the cause"},SKIPPED={expired:"whose logs have expired","no-pull-request":"whose pull request was not \
found",unreadable:"that could not be read"},sideOf=({report:{verdict,leans}})=>verdict==="related"||verdict==="infrastructure"?verdict:leans;function answerOf(run){let side=sideOf(run);return side&&ANSWERS[`${side}\
 ${run.report.verdict===side?"verdict":"lean"}`]}function gradeOf(run){let[side,shown]=[sideOf(run),SIDE_OF_OUTCOME[run.outcome.kind]];return side?shown?side===shown?"right":"wrong":"unchecked":"undec\
ided"}var gradesOf=runs=>Object.fromEntries(GRADES.map(grade=>[grade,runs.filter(run=>gradeOf(run)===grade).length]));function authorsIn(runs){let ofCommits=[...groupBy(runs,({pullRequest,commits})=>`${pullRequest}\
 ${commits.head}`).values()],authors=groups=>unique(groups.flat().map(({author})=>author)).length,cleared=ofCommits.filter(group=>group.every(run=>sideOf(run)==="infrastructure")),isProved=group=>group.
every(({report})=>report.verdict==="infrastructure");return{all:authors(ofCommits),toldNotYou:authors(cleared.filter(isProved)),toldProbablyNotYou:authors(cleared.filter(group=>!isProved(group)))}}var commentOn=({
report,commits},{repositoryUrl})=>renderMarkdown(report,{repositoryUrl,commits,head:commits.head});function renderReplay(replay2,format){if(format==="json")return asJson(replay2);let{repository,since,
runs,skipped,incomplete}=replay2,isMarkdown=format==="markdown",linked=(label,url)=>isMarkdown||!url?link(label,url):`${label} (${url})`,blocks=[`${isMarkdown?"## ":""}Replay of ${isMarkdown?code(repository):
repository} since ${since.slice(0,10)}`];incomplete&&blocks.push(`The replay does not cover the whole period. ${incomplete}`),runs.length===0?blocks.push("No failed run of a pull request was replayed."):
blocks.push(...summaryOf(runs,isMarkdown));let disagreements=runs.filter(run=>gradeOf(run)==="wrong").map(run=>{let[failure,next]=[linked(`Pull request ${run.pullRequest}`,run.url),linked(OUTCOMES[run.
outcome.kind],run.outcome.url)];return`- ${failure}: we said "${answerOf(run)}", but ${next}.`});disagreements.length>0&&blocks.push("Disagreements:",disagreements.join(`
`));let passedOver=Object.entries(SKIPPED).flatMap(([why,words])=>{let some=skipped.filter(run=>run.why===why),example=some[0]?.error?` For example: ${some[0].error}.`:"";return some.length>0?[`We pas\
sed over ${count(some.length,"run")} ${words}.${example}`]:[]}),withoutCommit=runs.filter(({report})=>!report.commits).length;return withoutCommit>0&&passedOver.push(`For ${count(withoutCommit,"run")}\
, we had only the diff, and not the commit that was built.`),passedOver.length>0&&blocks.push(passedOver.join(" ")),withoutWorkflowCommands(withoutMarkers(`${blocks.join(`

`)}
`))}function summaryOf(runs,isMarkdown){let{right,wrong,unchecked,undecided}=gradesOf(runs),{all,toldNotYou,toldProbablyNotYou}=authorsIn(runs),header=["Answer","Right","Wrong","Nothing tells"],rows=Object.
values(ANSWERS).map(answer=>{let grades=gradesOf(runs.filter(run=>answerOf(run)===answer));return[answer,...[grades.right,grades.wrong,grades.unchecked].map(String)]});return[`Of ${count(runs.length,"\
failed run")}, we were right about ${right}, wrong about ${wrong} and undecided about ${undecided}.`+(unchecked>0?` We answered ${unchecked} more, but nothing that happened next shows the cause.`:""),
isMarkdown?table(header,rows):columns([header,...rows]),`Of ${count(all,"author")}, ${toldNotYou} would have been told "not you", and ${toldProbablyNotYou} "probably not you".`]}function asJson({repository,
since,incomplete,runs,skipped}){let details=runs.map(run=>{let{report,...rest}=run,causes=unique(report.findings.map(({cause})=>cause));return{...rest,verdict:report.verdict,leans:report.leans??null,causes,
grade:gradeOf(run)}}),totals={...gradesOf(runs),authors:authorsIn(runs)};return toJson({version:1,repository,since,incomplete,...totals,runs:details,skipped})}function renderReplayComments(replay2){let sections=replay2.
runs.map(run=>{let title=`${link(`Pull request ${run.pullRequest}`,run.url)}, ${code(run.workflow)}, ${run.failedAt.slice(0,10)}`,next=`What happened next: ${link(OUTCOMES[run.outcome.kind],run.outcome.
url)}.`;return`## ${title}

${next}

${commentOn(run,replay2)}`});return[`# The comments that premerge-triage would have written in ${code(replay2.repository)}
`,...sections].join(`
`)}export{Suspects,replay,renderReplay,renderReplayComments};
