import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{comparisonOf,encoded,fenced,folded,guiltyDiffOf,link,outcomeOf,table,testOf,testSentence}from"./chunk-YVKALGQL.js";import{howItFailed}from"./chunk-SESBXCYJ.js";import{groupBy,unique,
uniqueBy}from"./chunk-PO72OY6P.js";import{PULL_REQUEST,SETTLE_IT,SHOWS_NOTHING,isCuredByRerun,settleOf,trackingKey,verdictOf}from"./chunk-MJ7X4NMZ.js";import{OUT_OF_TIME,baseName,isWithin,
targetNameInObjectPath}from"./chunk-6QEVNSHT.js";import{kindOf,shownMessage}from"./chunk-ROKBE74I.js";import{CODE_SPAN,capitalised,code,count,fitsInCodeSpan,joinWithAnd,listOf,say,shorten,
trusted,withoutMarkers}from"./chunk-KCBIEK5R.js";var STANDINGS=["related","leans-related","unknown","leans-infrastructure","infrastructure"],MOST_EVIDENCE=7,MOST_HINTS_FOR_A_FILE=2,nameOf=({subject})=>trusted(subject?.name??"this PR");function standingOf(finding){
let verdict=verdictOf(finding);return verdict==="unknown"&&finding.leans?`leans-${finding.leans}`:verdict}function problemsOf(report){let name=nameOf(report),statuses={related:say`Caused by ${name}`,"\
leans-related":say`Probably ${name}`,unknown:say`Not known`,"leans-infrastructure":say`Probably not ${name}`,infrastructure:say`Not ${name}`};return[...groupBy(report.findings,rootOf).values()].map(findings=>{
let first=findings[0],users=severalUsers(findings),standing=standingOf(first);return{verdict:verdictOf(first),standing,status:statuses[standing],first,findings,nextStep:users&&first.cause!=="broken-ba\
se"?say`Link ${first.fix?.library??""} to ${users}.`:first.nextStep,evidence:standing.startsWith("leans")?withoutRepeats(evidenceOf(findings)):evidenceOf(findings)}}).sort((a,b)=>STANDINGS.indexOf(a.standing)-
STANDINGS.indexOf(b.standing))}function evidenceOf(findings){let all=findings.slice(0,MOST_EVIDENCE).flatMap(({evidence},index)=>evidence.filter(each=>index===0||each.guiltyLine!==void 0||each.url));return uniqueBy(
all,({text,file,line})=>`${text} ${file} ${line}`).slice(0,MOST_EVIDENCE)}function withoutRepeats(evidence){let kept=[...groupBy(evidence,each=>each.file??each).values()].flatMap(same=>same.sort((a,b)=>+!a.
line-+!b.line).slice(0,MOST_HINTS_FOR_A_FILE));return evidence.filter(each=>kept.includes(each))}var lackedLibrary=({cause,fix})=>(cause==="missing-link-dependency"||cause==="broken-base")&&fix?.target&&
fix.library!==fix.target?fix.library:void 0;function severalUsers(findings){let users=unique(findings.filter(lackedLibrary).map(({fix})=>fix?.target??""));return users.length>1?listOf(users,2):void 0}
function rootOf(finding){let{cause,failure,culprit,issue}=finding;return[standingOf(finding),cause,kindOf(failure),culprit?.commit,issue?.number,originOf(finding)].join(`
`)}function originOf(finding){let{cause,failure,group,rule,culprit,problem,evidence,nextStep}=finding,named=lackedLibrary(finding)??group;return named||(kindOf(failure)==="test"?cause==="undetermined"?
void 0:rule:culprit?void 0:`${(cause==="compile-error"?evidence.at(-1)?.file:void 0)??problem}
${nextStep}`)}function patchOf({findings}){let patch=findings.find(({fix})=>fix?.patch)?.fix?.patch;return patch?{patch,fixed:findings.filter(({fix})=>fix?.patch===patch).length}:void 0}var PLATFORM_NAMES={linux:"Linux",windows:"Windows",macos:"macOS",wasm:"WebAssembly"},TALLIES={test:amount=>say`${count(amount,"test")} failed`,compile:amount=>say`${count(amount,"file")} failed to compile`,
link:amount=>say`${count(amount,"target")} failed to link`,lint:amount=>say`${count(amount,"check")} failed`,configure:()=>say`the project could not be configured`,"missing-input":()=>say`the build cannot find a file`,
"missing-tool":()=>say`the build cannot find a program`,dependency:()=>say`a dependency could not be installed`};function tallyOf(findings){let[kind,...others]=unique(findings.map(({failure})=>kindOf(
failure))),tally=kind&&others.length===0?TALLIES[kind]:void 0;return trusted(tally?.(findings.length)??say`${count(findings.length,"step")} failed`)}function theFailures(problems){let findings=problems.
flatMap(problem=>problem.findings),platforms=unique(findings.map(({failure})=>failure.platform)),names=platforms.includes(void 0)?"":`${joinWithAnd(platforms.map(platform=>PLATFORM_NAMES[platform]))} `,
areTests=findings.every(({failure})=>kindOf(failure)==="test"),isOne=problems.length===1&&platforms.length===1&&!(areTests&&findings.length>1),phrase=areTests&&!isOne?`${findings.length} test failures`:
`${names}failure${isOne?"":"s"}`;return{phrase:trusted(`the ${phrase}`),isOne}}function headlineOf(report,problems,isRerunning=!1){let{verdict,leans,subject,findings,notes}=report;if(subject?.headline)
return subject.headline;if(verdict==="passed")return say`The checks pass.`;let[first]=problems;if(!first)return notes.includes(SHOWS_NOTHING)?say`We found no result in the log.`:say`There is no result yet.`;
let name=nameOf(report),deciding=problems.filter(({standing})=>standing===first.standing),isAll=deciding.length===problems.length,{phrase,isOne}=theFailures(deciding),share=isAll?phrase:trusted(say`${deciding.
length} of the ${count(problems.length,"problem")} below`);if(verdict==="related")return capitalised(say`${name} causes ${share}.`);if(leans==="related")return say`Probably ${name}: ${isAll?tallyOf(findings):
share}.`;if(leans==="infrastructure")return say`Probably not ${name}: ${tallyOf(findings)}.`;if(verdict==="unknown")return say`We cannot tell whether ${name} causes ${share}.`;let excuse=trusted(capitalised(
say`${phrase} ${trusted(isOne?"is":"are")} not caused by ${name}`));return isRerunning?say`${excuse}, so a re-run was started.`:findings.every(isCuredByRerun)?say`${excuse}, so re-run the ${trusted(isOne?
"job":"failed jobs")}.`:!subject&&findings.every(({cause})=>cause==="broken-base")?say`${excuse}: the base branch is broken.`:say`${excuse}.`}var givesNextStep=({subject,findings},{nextStep})=>!subject?.
headline&&nextStep===PULL_REQUEST.runAgain&&findings.every(isCuredByRerun);var LONGEST_URL=4e3,LONGEST_NAME=120;function issueTitle({failure,family,cause}){let{detail,target,message,isOwnMessage,platform}=failure,sentence=message.length>LONGEST_NAME?"a step of the job":shownMessage(
failure).prose,name=target===null&&isOwnMessage?sentence:code(shorten(target??message,LONGEST_NAME)),what=family?"Flaky link: undefined symbols that are defined and linked":detail.type==="runner-fault"?
`Runner fault: ${code(detail.fault.name)}`:`${cause==="flaky-test"?"Flaky":"Failing"}: ${name}`;return withoutMarkers(`[CI] ${what}${platform?` (${platform})`:""}`)}function issueBody(finding,excerptLines=20){
let{failure:{jobs,excerpt,target},problem,cause}=finding;return withoutMarkers([`This failure is not caused by the pull requests in which it appears. Its cause is recorded as ${code(cause)}.`,`${target?
`${code(target)}: `:""}${target?problem:capitalised(problem)}.${jobs[0]?` It was first seen in ${link(code(jobs[0].name),jobs[0].url)}.`:""}`,...excerptLines>0&&excerpt.length>0?[fenced(excerpt.slice(
0,excerptLines).join(`
`))]:[],say`Fingerprint: ${trackingKey(finding)}`].join(`

`))}var SIGHTINGS_HEADING="### Pull requests that hit it",sightingsList=pullRequests=>`${SIGHTINGS_HEADING}

${pullRequests.map(({number,seen})=>`- #${number} on ${seen.slice(0,10)}`).join(`
`)}`;function newIssueUrl(finding,repositoryUrl,label){let urls=[12,4,0].map(lines=>`${repositoryUrl}/issues/new?title=${encoded(issueTitle(finding))}&labels=${encoded(label)}&body=${encoded(issueBody(
finding,lines))}`);return urls.find(url=>url.length<=LONGEST_URL)??urls.at(-1)??""}var VERBS={link:"failed to link",compile:"failed to compile","missing-input":"could not be built","missing-tool":"could not be built"},OPENINGS={link:"a link failed: ",compile:"a file failed to compil\
e: "};function nameOfFailed({failure:{target,jobs}}){return target===null?jobs[0]?.name:targetNameInObjectPath(target)?baseName(target).replace(/(?<=\.\w{1,4})\.(?:o|obj)$/,""):target}function whatFailed({
findings},most=2){let names=findings.flatMap(finding=>nameOfFailed(finding)??[]);return names.length>0?listOf(names,most).prose:void 0}function whatIsWrong({first,findings}){let test=testOf(first);if(test)
return findings.length>1?say`${count(findings.length,"test")} failed`:say`the test ${howItFailed(test)}`;let users=severalUsers(findings);if(users)return say`${users} do not link ${first.fix?.library??
""}`;let others=unique(findings.map(({problem})=>problem)).length-1;return others>0?say`${trusted(first.problem)}, and ${count(others,"other error")}`:first.problem}function sentenceOf(problem){let{first,
findings}=problem;if(testOf(first))return findings.length===1?testSentence(first):say`${count(findings.length,"test")} failed. The first of them, ${trusted(testSentence(first,!0))}`;let{target}=first.
failure,kind=kindOf(first.failure),wrong=trusted(whatIsWrong(problem));if(target===null)return capitalised(say`${trusted(OPENINGS[kind]??"")}${wrong}.`);let subject=trusted(whatFailed(problem)??"");if(kind===
"lint")return say`The check of ${subject} failed: ${wrong}.`;let verb=VERBS[kind]??(targetNameInObjectPath(target)?"failed to compile":"failed");return say`${subject} ${trusted(verb)}: ${wrong}.`}function culpritSentences({
first},linked){let{culprit}=first;if(!culprit)return[];let named=({commit,subject})=>trusted(say`${linked(code(commit.slice(0,7)),`commit/${commit}`)}, ${subject}`),{pullRequest:number,mendedBy,isProved}=culprit,
source=trusted(number?say`, from ${linked(say`pull request ${number}`,`pull/${number}`)}`:"");return[say`The failure ${trusted(isProved?"":"probably ")}began with commit ${named(culprit)}${source}.`,...mendedBy?
[say`A later commit reverts or fixes that one: ${named(mendedBy)}.`]:[]]}function whatWasChecked(report,{first}){let{examined,commits}=report;if(!examined||first.failure.detail.type==="unread"||first.
group===OUT_OF_TIME)return;let amount=examined.changedFiles===1?trusted("file"):count(examined.changedFiles,"file"),files=trusted(say`the ${amount} that ${nameOf(report)} edits`);if(examined.changedFiles===
0)return say`We read the log, but had no change to compare it with.`;let runs=trusted(examined.hasOtherRuns?" We also looked at other runs.":"");return commits?say`We compared the log with ${files}, and with the rest of the repository, and found no proof either way.${runs}`:
say`We compared the log with ${files}, but did not read the rest of the repository.${runs}`}var LONGEST_PATCH=8e3,LONGEST_COMMAND=2e3,LONGEST_ADDRESS=2e3,MOST_JOBS=5;function renderProblem(report,problem,links,layout){let{first,evidence,standing,nextStep}=problem,linked=(label,page)=>trusted(
link(label,links.repositoryUrl&&`${links.repositoryUrl}/${page}`)),command=(first.reproduce?.length??0)<=LONGEST_COMMAND?first.reproduce:void 0,settle=(first.settle?.length??0)<=LONGEST_COMMAND?settleOf(
first):void 0,points=[...culpritSentences(problem,linked),...evidence.map(each=>evidenceLine(each,report,{...links,commits:first.commits??links.commits})),standing==="unknown"&&whatWasChecked(report,problem),
command&&fitsInCodeSpan(command)&&`Reproduce: ${code(command)}`].flatMap(point=>point?`- ${point}`:[]),guiltyDiff=guiltyDiffOf(first),opening=[layout.label,sentenceOf(problem)].filter(Boolean).join(" "),
comparison=comparisonOf(first).flatMap(({label,text})=>[`${label}:`,fenced(text)]);return[...comparison.length>0?[opening,...comparison,points.join(`
`)]:[[opening,...points].join(`
`)],guiltyDiff&&fenced(guiltyDiff,"diff"),...command&&!fitsInCodeSpan(command)?["Reproduce:",fenced(command,"sh")]:[],[layout.showsNextStep&&`**Next:** ${nextStep}`,issueLine(problem,links),settle&&SETTLE_IT].
filter(Boolean).join(" "),settle&&fenced(settle,"sh"),...patchBlocks(problem,report),allThatFailed(problem,layout.names),...logBlocks(problem,layout.excerptLines)].filter(Boolean).join(`

`)}function evidenceLine({text,file,line,side,url},report,links){if(url)return`${text} (${link("see it",url)})`;if(!file)return text;let commit=links.commits?.[side??"head"],isInSubmodule=report.examined?.
submodules.some(folder=>isWithin(file,folder));if(!links.repositoryUrl||!commit||isInSubmodule)return line?`${text} (${code(`${file}:${line}`)})`:text;let path=file.split("/").map(encoded).join("/"),address=`${links.
repositoryUrl}/blob/${commit}/${path}${line?`#L${line}`:""}`;if(address.length>LONGEST_ADDRESS)return text;let names=[file,baseName(file)].map(code),span=[...text.matchAll(CODE_SPAN)].find(([each])=>names.
includes(each));if(span)return text.slice(0,span.index)+link(span[0],address)+text.slice(span.index+span[0].length);let name=baseName(file)==="CMakeLists.txt"?file.split("/").slice(-2).join("/"):baseName(
file);return`${text} (${link(code(line?`${name}:${line}`:name),address)})`}function issueLine({first,verdict},{repositoryUrl,issueLabel="infrastructure"}){return first.issue?`This failure is tracked i\
n ${link(`issue ${first.issue.number}`,first.issue.url)}.`:verdict==="infrastructure"&&repositoryUrl&&first.distinctive&&!first.culprit?.mendedBy?`If nobody has reported this yet, you can ${link("open\
 an issue",newIssueUrl(first,repositoryUrl,issueLabel))}.`:""}function patchBlocks(problem,{subject}){let{patch,fixed=0}=patchOf(problem)??{};if(!patch)return[];if(patch.length>LONGEST_PATCH)return["T\
he fix is too long to show here. The JSON report has it."];let what=fixed<problem.findings.length?`${fixed} of the ${problem.findings.length}`:"it",where=problem.first.cause==="broken-base"?` on ${subject?.
base??"the base branch"}`:"";return[`This patch fixes ${what}${where}. You can apply it with ${code("git apply")}.`,fenced(patch,"diff")]}function listOfFailures(findings){let failures=findings.map(({
failure})=>failure);return failures.some(({target,isOwnMessage})=>target===null&&isOwnMessage)?failures.map(each=>`- ${each.target===null?shownMessage(each).prose:code(each.target)}`).join(`
`):fenced(failures.map(({target,message})=>target??message).join(`
`))}function allThatFailed({first,findings},most){if(most===0||findings.length<=(testOf(first)?1:2))return"";let shown=findings.slice(0,most),list=testOf(first)?table(["Test","What happened"],shown.map(
finding=>[code(nameOfFailed(finding)??""),outcomeOf(finding)])):listOfFailures(shown),rest=findings.length>most?`

The JSON report lists the other ${findings.length-most}.`:"";return folded(`The ${findings.length} ${testOf(first)?"tests that failed":"failures"}`,list+rest)}function logBlocks({first,findings},excerptLines){
let all=uniqueBy(findings.flatMap(({failure})=>failure.jobs),job=>job.name),names=all.slice(0,MOST_JOBS).map(job=>link(code(job.name),job.stepUrl??job.url));all.length>MOST_JOBS&&names.push(`${all.length-
MOST_JOBS} more`);let excerpt=first.failure.excerpt.slice(0,excerptLines);return[names.length>0?`The full log is in the ${all.length===1?"job":"jobs"} ${joinWithAnd(names)}.`:"",excerpt.length>0?folded(
"Log excerpt",fenced(excerpt.join(`
`))):""]}var BUDGETS=[{excerptLines:30,names:50,details:10,rows:200},{excerptLines:8,names:10,details:10,rows:200},{excerptLines:0,names:0,details:10,rows:200},{excerptLines:0,names:0,details:3,rows:200},{excerptLines:0,
names:0,details:3,rows:50},{excerptLines:0,names:0,details:1,rows:10},{excerptLines:0,names:0,details:0,rows:3}],OPEN_ROWS=8,OPEN_DETAILS=3,MOST_REMARKS=8,ICONS={related:"\u274C","leans-related":"\u26A0\uFE0F",
unknown:"\u2753","leans-infrastructure":"\u2754",infrastructure:"\u2705"},COMMENT_LIMIT=65536;function renderMarkdown(report,options={}){let problems=problemsOf(report),{maxLength=COMMENT_LIMIT-1}=options,
text="";for(let budget of BUDGETS)if(text=withoutMarkers(render(report,problems,options,budget)),text.length<=maxLength)break;return text}function render(report,problems,options,budget){let blocks=[`*\
*${headlineOf(report,problems,options.isRerunning)}**`];problems.length>1&&blocks.push(overview(problems,budget));let details=problems.slice(0,budget.details).map((problem,index)=>renderProblem(report,
problem,options,{...budget,label:problems.length>1?`**${index+1}. ${ICONS[problem.standing]} ${problem.status}.**`:void 0,showsNextStep:!givesNextStep(report,problem)}));if(blocks.push(...details.slice(
0,OPEN_DETAILS)),details.length>OPEN_DETAILS){let which=details.length>OPEN_DETAILS+1?`problems ${OPEN_DETAILS+1} to`:"problem";blocks.push(folded(`Details of ${which} ${details.length}`,details.slice(
OPEN_DETAILS).join(`

`)))}let remarks=[...options.remarks??[],...report.notes].slice(0,MOST_REMARKS);return remarks.length>0&&blocks.push(remarks.map(remark=>`> ${remark}`).join(`
>
`)),options.head&&blocks.push(`<sub>premerge-triage wrote this for commit ${code(options.head.slice(0,7))}. It is advice, and it can be wrong.</sub>`),`${blocks.join(`

`)}
`}function overview(problems,budget){let header=["#","Answer","What failed","Problem"],rows=problems.slice(0,budget.rows).map((problem,index)=>[String(index+1),`${ICONS[problem.standing]} ${problem.status}`.
replaceAll(" ","\xA0"),whatFailed(problem,1)??"",capitalised(whatIsWrong(problem))]),blocks=[table(header,rows.slice(0,OPEN_ROWS))];return rows.length>OPEN_ROWS&&blocks.push(folded(count(rows.length-OPEN_ROWS,
"more problem").prose,table(header,rows.slice(OPEN_ROWS)))),problems.length>rows.length&&blocks.push(`${count(problems.length-rows.length,"more problem").prose} did not fit here. The JSON report has t\
hem all.`),blocks.join(`

`)}export{problemsOf,patchOf,headlineOf,givesNextStep,issueTitle,issueBody,SIGHTINGS_HEADING,sightingsList,nameOfFailed,sentenceOf,culpritSentences,whatWasChecked,COMMENT_LIMIT,renderMarkdown};
