import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{encoded,fenced,folded,link,table}from"./chunk-JQVRPESB.js";import{comparisonOf,culpritSentences,didNotFit,givesNextStep,guiltyDiffOf,headlineOf,nameOfFailed,outcomeOf,patchOf,problemsOf,sentenceOf,
testOf,whatFailed,whatIsWrong,whatWasChecked}from"./chunk-VELSKDJ2.js";import{shownMessage}from"./chunk-XCTXCYEO.js";import{uniqueBy}from"./chunk-PO72OY6P.js";import{SETTLE_IT,settleOf,
trackingKey}from"./chunk-JFBYVNY4.js";import{CODE_SPAN,baseName,capitalised,code,count,fitsInCodeSpan,isWithin,joinWithAnd,say,shortId,shorten,trusted,withoutMarkers}from"./chunk-6XRWUKLT.js";var LONGEST_URL=4e3,LONGEST_NAME=120;function issueTitle({failure,family,cause}){let{detail,target,message,isOwnMessage,platform}=failure,sentence=message.length>LONGEST_NAME?"a step of the job":shownMessage(
failure).prose,name=target===null&&isOwnMessage?sentence:code(shorten(target??message,LONGEST_NAME)),what=`${cause==="flaky-test"?"Flaky":"Failing"}: ${name}`;return detail.type==="runner-fault"&&(what=
`Runner fault: ${code(detail.fault.name)}`),family&&(what="Flaky link: undefined symbols that are defined and linked"),withoutMarkers(`[CI] ${what}${platform?` (${platform})`:""}`)}function issueBody(finding,excerptLines=20){
let{problem,cause,failure}=finding,[{target},[job],excerpt]=[failure,failure.jobs,failure.excerpt.slice(0,excerptLines)],what=target?`${code(target)}: ${problem}`:capitalised(problem),blocks=[`This fa\
ilure is not caused by the pull requests in which it appears. Its cause is recorded as ${code(cause)}.`,`${what}.${job?` It was first seen in ${link(code(job.name),job.url)}.`:""}`,...excerpt.length>0?
[fenced(excerpt.join(`
`))]:[],say`Fingerprint: ${trackingKey(finding)}`];return withoutMarkers(blocks.join(`

`))}var SIGHTINGS_HEADING="### Pull requests that hit it",sightingsList=pullRequests=>`${SIGHTINGS_HEADING}

${pullRequests.map(({number,seen})=>`- #${number} on ${seen.slice(0,10)}`).join(`
`)}`;function newIssueUrl(finding,repositoryUrl,label){let form=`${repositoryUrl}/issues/new?title=${encoded(issueTitle(finding))}&labels=${encoded(label)}`,urls=[12,4,0].map(lines=>`${form}&body=${encoded(
issueBody(finding,lines))}`);return urls.find(url=>url.length<=LONGEST_URL)??urls.at(-1)??""}var BUDGETS=[{excerptLines:30,names:50,details:10,rows:200},{excerptLines:8,names:10,details:10,rows:200},{excerptLines:0,names:0,details:10,rows:200},{excerptLines:0,names:0,details:3,rows:200},{excerptLines:0,
names:0,details:3,rows:50},{excerptLines:0,names:0,details:1,rows:10},{excerptLines:0,names:0,details:0,rows:3}],OPEN_ROWS=8,OPEN_DETAILS=3,MOST_REMARKS=8,ICONS={related:"\u274C","leans-related":"\u26A0\uFE0F",
unknown:"\u2753","leans-infrastructure":"\u2754",infrastructure:"\u2705"},COMMENT_LIMIT=65536;function renderMarkdown(report,options={}){let problems=problemsOf(report),{maxLength=COMMENT_LIMIT-1}=options,
text="";for(let budget of BUDGETS)if(text=withoutMarkers(render(report,problems,options,budget)),text.length<=maxLength)break;return text}function render(report,problems,options,budget){let blocks=[`*\
*${headlineOf(report,problems,options.isRerunning)}**`];problems.length>1&&blocks.push(overview(problems,budget));let details=problems.slice(0,budget.details).map((problem,index)=>{let label=`**${index+
1}. ${ICONS[problem.standing]} ${problem.status}.**`;return renderProblem(report,problem,options,budget,problems.length>1?label:void 0)});if(blocks.push(...details.slice(0,OPEN_DETAILS)),details.length>
OPEN_DETAILS){let which=details.length>OPEN_DETAILS+1?`problems ${OPEN_DETAILS+1} to`:"problem";blocks.push(folded(`Details of ${which} ${details.length}`,details.slice(OPEN_DETAILS).join(`

`)))}let remarks=[...options.remarks??[],...report.notes].slice(0,MOST_REMARKS);remarks.length>0&&blocks.push(remarks.map(remark=>`> ${remark}`).join(`
>
`));let head=options.head&&code(shortId(options.head));return head&&blocks.push(`<sub>premerge-triage wrote this for commit ${head}. It is advice, and it can be wrong.</sub>`),`${blocks.join(`

`)}
`}function overview(problems,budget){let header=["#","Answer","What failed","Problem"],rows=problems.slice(0,budget.rows).map((problem,index)=>{let answer=`${ICONS[problem.standing]} ${problem.status}`.
replaceAll(" ","\xA0");return[String(index+1),answer,whatFailed(problem,1)??"",capitalised(whatIsWrong(problem))]}),blocks=[table(header,rows.slice(0,OPEN_ROWS))];return rows.length>OPEN_ROWS&&blocks.
push(folded(count(rows.length-OPEN_ROWS,"more problem").prose,table(header,rows.slice(OPEN_ROWS)))),problems.length>rows.length&&blocks.push(didNotFit(problems.length-rows.length)),blocks.join(`

`)}var LONGEST_PATCH=8e3,LONGEST_COMMAND=2e3,LONGEST_ADDRESS=2e3,MOST_JOBS=5;function renderProblem(report,problem,links,budget,label){let{first,evidence,nextStep}=problem,linked=(text,page)=>trusted(
link(text,links.repositoryUrl&&`${links.repositoryUrl}/${page}`)),command=(first.reproduce?.length??0)<=LONGEST_COMMAND?first.reproduce:void 0,settle=(first.settle?.length??0)<=LONGEST_COMMAND?settleOf(
first):void 0,points=[...culpritSentences(problem,linked),...evidence.map(each=>evidenceLine(each,report,{...links,commits:first.commits??links.commits})),whatWasChecked(report,problem),command&&fitsInCodeSpan(
command)&&`Reproduce: ${code(command)}`].flatMap(point=>point?`- ${point}`:[]),guiltyDiff=guiltyDiffOf(first),opening=[label,sentenceOf(problem)].filter(Boolean).join(" "),comparison=comparisonOf(first).
flatMap(side=>[`${side.label}:`,fenced(side.text)]),next=!givesNextStep(report,problem)&&`**Next:** ${nextStep}`;return[...comparison.length>0?[opening,...comparison,points.join(`
`)]:[[opening,...points].join(`
`)],guiltyDiff&&fenced(guiltyDiff,"diff"),...command&&!fitsInCodeSpan(command)?["Reproduce:",fenced(command,"sh")]:[],[next,issueLine(problem,links),settle&&SETTLE_IT].filter(Boolean).join(" "),settle&&
fenced(settle,"sh"),...patchBlocks(problem,report),allThatFailed(problem,budget.names),...logBlocks(problem,budget.excerptLines)].filter(Boolean).join(`

`)}function evidenceLine({text,file,line,side,url},report,links){if(url)return`${text} (${link("see it",url)})`;if(!file)return text;let commit=links.commits?.[side??"head"],isInSubmodule=report.examined?.
submodules.some(folder=>isWithin(file,folder));if(!links.repositoryUrl||!commit||isInSubmodule)return line?`${text} (${code(`${file}:${line}`)})`:text;let path=file.split("/").map(encoded).join("/"),address=`${links.
repositoryUrl}/blob/${commit}/${path}${line?`#L${line}`:""}`;if(address.length>LONGEST_ADDRESS)return text;let names=[file,baseName(file)].map(code),span=[...text.matchAll(CODE_SPAN)].find(([each])=>names.
includes(each));if(span)return text.slice(0,span.index)+link(span[0],address)+text.slice(span.index+span[0].length);let name=baseName(file)==="CMakeLists.txt"?file.split("/").slice(-2).join("/"):baseName(
file);return`${text} (${link(code(line?`${name}:${line}`:name),address)})`}function issueLine({first,standing},{repositoryUrl,issueLabel="infrastructure"}){return first.issue?`This failure is tracked \
in ${link(`issue ${first.issue.number}`,first.issue.url)}.`:standing!=="infrastructure"||!repositoryUrl||!first.distinctive||first.culprit?.mendedBy?"":`If nobody has reported this yet, you can ${link(
"open an issue",newIssueUrl(first,repositoryUrl,issueLabel))}.`}function patchBlocks(problem,{subject}){let{patch,fixed=0}=patchOf(problem)??{};if(!patch)return[];if(patch.length>LONGEST_PATCH)return[
"The fix is too long to show here. The JSON report has it."];let what=fixed<problem.findings.length?`${fixed} of the ${problem.findings.length}`:"it",where=problem.first.cause==="broken-base"?` on ${subject?.
base??"the base branch"}`:"";return[`This patch fixes ${what}${where}. You can apply it with ${code("git apply")}.`,fenced(patch,"diff")]}function listOfFailures(findings){let failures=findings.map(({
failure})=>failure);return failures.some(({target,isOwnMessage})=>target===null&&isOwnMessage)?failures.map(each=>`- ${each.target===null?shownMessage(each).prose:code(each.target)}`).join(`
`):fenced(failures.map(({target,message})=>target??message).join(`
`))}function allThatFailed({first,findings},most){if(most===0||findings.length<=(testOf(first)?1:2))return"";let shown=findings.slice(0,most),rowOf=finding=>[code(nameOfFailed(finding)??""),outcomeOf(
finding)],list=testOf(first)?table(["Test","What happened"],shown.map(rowOf)):listOfFailures(shown),rest=findings.length>most?`

The JSON report lists the other ${findings.length-most}.`:"";return folded(`The ${findings.length} ${testOf(first)?"tests that failed":"failures"}`,list+rest)}function logBlocks({first,findings},excerptLines){
let jobs=findings.flatMap(({failure})=>failure.jobs),all=uniqueBy(jobs,job=>job.name),names=all.slice(0,MOST_JOBS).map(job=>link(code(job.name),job.stepUrl??job.url));all.length>MOST_JOBS&&names.push(
`${all.length-MOST_JOBS} more`);let excerpt=first.failure.excerpt.slice(0,excerptLines);return[names.length>0?`The full log is in the ${all.length===1?"job":"jobs"} ${joinWithAnd(names)}.`:"",excerpt.
length>0?folded("Log excerpt",fenced(excerpt.join(`
`))):""]}export{issueTitle,issueBody,SIGHTINGS_HEADING,sightingsList,COMMENT_LIMIT,renderMarkdown};
