import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{howItFailed,kindOf,shownMessage}from"./chunk-XCTXCYEO.js";import{groupBy,unique,uniqueBy}from"./chunk-PO72OY6P.js";import{PULL_REQUEST,SHOWS_NOTHING,WORK_TREE,isCuredByRerun,verdictOf}from"./chunk-JFBYVNY4.js";
import{OUT_OF_TIME,baseName,capitalised,code,count,joinWithAnd,listOf,say,shortId,shorten,targetNameInObjectPath,trusted}from"./chunk-6XRWUKLT.js";var STATUSES={related:name=>say`Caused by ${name}`,"leans-related":name=>say`Probably ${name}`,unknown:()=>say`Not known`,"leans-infrastructure":name=>say`Probably not ${name}`,infrastructure:name=>say`Not ${name}`},
MOST_EVIDENCE=7,MOST_HUNKS=5,MOST_HINTS_FOR_A_FILE=2,nameOf=({subject})=>trusted(subject?.name??"this PR");function standingOf(finding){let verdict=verdictOf(finding);return verdict==="unknown"&&finding.
leans?`leans-${finding.leans}`:verdict}function problemsOf(report){let problems=[...groupBy(report.findings,rootOf).values()].map(findings=>{let first=findings[0],[standing,users]=[standingOf(first),severalUsers(
findings)],nextStep=users&&first.cause!=="broken-base"?say`Link ${first.fix?.library??""} to ${users}.`:first.nextStep,evidence=standing.startsWith("leans")?withoutRepeats(evidenceOf(findings)):evidenceOf(
findings);return{standing,status:STATUSES[standing](nameOf(report)),first,findings,nextStep,evidence}}),order=Object.keys(STATUSES);return problems.sort((a,b)=>order.indexOf(a.standing)-order.indexOf(
b.standing))}function evidenceOf(findings){let[first,...others]=findings.slice(0,MOST_EVIDENCE).map(({evidence})=>evidence),all=[...first??[],...others.flat().filter(each=>each.guiltyLine!==void 0||each.
url)];return uniqueBy(all,({text,file,line})=>`${text} ${file} ${line}`).slice(0,MOST_EVIDENCE)}function withoutRepeats(evidence){let kept=[...groupBy(evidence,each=>each.file??each).values()].flatMap(
same=>same.sort((a,b)=>+!a.line-+!b.line).slice(0,MOST_HINTS_FOR_A_FILE));return evidence.filter(each=>kept.includes(each))}function lackedLibrary({cause,fix}){return(cause==="missing-link-dependency"||
cause==="broken-base")&&fix?.target&&fix.library!==fix.target?fix.library:void 0}function severalUsers(findings){let users=unique(findings.filter(lackedLibrary).map(({fix})=>fix?.target??""));return users.
length>1?listOf(users,2):void 0}function rootOf(finding){let{cause,failure,culprit,issue}=finding;return[standingOf(finding),cause,kindOf(failure),culprit?.commit,issue?.number,originOf(finding)].join(
`
`)}function originOf(finding){let{cause,failure,group,rule,culprit,problem,evidence,nextStep}=finding,named=lackedLibrary(finding)??group;return named||(kindOf(failure)==="test"?cause==="undetermined"?
void 0:rule:culprit?void 0:`${(cause==="compile-error"?evidence.at(-1)?.file:void 0)??problem}
${nextStep}`)}function patchOf({findings}){let patch=findings.find(({fix})=>fix?.patch)?.fix?.patch;return patch?{patch,fixed:findings.filter(({fix})=>fix?.patch===patch).length}:void 0}function guiltyOf(finding){
if(verdictOf(finding)!=="related")return;let cited=finding.evidence.flatMap(({file,guiltyLine:line})=>file&&line?[{file,line,endLine:line}]:[]),hunks=finding.failure.observation?.guilty??uniqueBy(cited,
({file,line})=>`${file}:${line}`);return hunks.length>0?hunks:void 0}function guiltyDiffOf(finding){return(guiltyOf(finding)??[]).filter(({diff})=>diff).slice(0,MOST_HUNKS).map(({file,line,diff})=>`@@\
 ${file.replaceAll(`
`," ")}:${line} @@
${diff}`).join(`
`)||void 0}var PLATFORM_NAMES={linux:"Linux",windows:"Windows",macos:"macOS",wasm:"WebAssembly"},TALLIES={test:amount=>say`${count(amount,"test")} failed`,compile:amount=>say`${count(amount,"file")} failed to compile`,
link:amount=>say`${count(amount,"target")} failed to link`,lint:amount=>say`${count(amount,"check")} failed`,configure:()=>say`the project could not be configured`,"missing-input":()=>say`the build cannot find a file`,
"missing-tool":()=>say`the build cannot find a program`,dependency:()=>say`a dependency could not be installed`};function tallyOf(findings){let[kind,...others]=unique(findings.map(({failure})=>kindOf(
failure))),tally=kind&&others.length===0?TALLIES[kind]:void 0;return trusted(tally?.(findings.length)??say`${count(findings.length,"step")} failed`)}function theFailures(problems,isLocal){let findings=problems.
flatMap(problem=>problem.findings),platforms=unique(findings.map(({failure})=>failure.platform)),known=platforms.flatMap(platform=>platform?PLATFORM_NAMES[platform]:[]),names=isLocal||known.length<platforms.
length?"":`${joinWithAnd(known)} `,areTests=findings.every(({failure})=>kindOf(failure)==="test"),isOne=problems.length===1&&platforms.length===1&&!(areTests&&findings.length>1),phrase=areTests&&!isOne?
`${findings.length} test failures`:`${names}failure${isOne?"":"s"}`;return{phrase:trusted(`the ${phrase}`),isOne}}function headlineOf(report,problems,isRerunning=!1){let{verdict,leans,subject,findings,
notes}=report;if(subject?.headline)return subject.headline;if(verdict==="passed")return say`The checks pass.`;let[first]=problems;if(!first)return notes.includes(SHOWS_NOTHING)?say`We found no result in the log.`:
say`There is no result yet.`;let name=nameOf(report),deciding=problems.filter(({standing})=>standing===first.standing),isAll=deciding.length===problems.length,{phrase,isOne}=theFailures(deciding,subject?.
name===WORK_TREE.name),share=isAll?phrase:trusted(say`${deciding.length} of the ${count(problems.length,"problem")} below`);if(verdict==="related")return capitalised(say`${name} causes ${share}.`);if(leans===
"related")return say`Probably ${name}: ${isAll?tallyOf(findings):share}.`;if(leans==="infrastructure")return say`Probably not ${name}: ${tallyOf(findings)}.`;if(verdict==="unknown")return say`We cannot tell whether ${name} causes ${share}.`;
let excuse=trusted(capitalised(say`${phrase} ${trusted(isOne?"is":"are")} not caused by ${name}`));return isRerunning?say`${excuse}, so a re-run was started.`:findings.every(isCuredByRerun)?say`${excuse}, so re-run the ${trusted(
isOne?"job":"failed jobs")}.`:!subject&&findings.every(({cause})=>cause==="broken-base")?say`${excuse}: the base branch is broken.`:say`${excuse}.`}var givesNextStep=({subject,findings},{nextStep})=>!subject?.
headline&&nextStep===PULL_REQUEST.runAgain&&findings.every(isCuredByRerun),VERBS={link:"failed to link",compile:"failed to compile","missing-input":"could not be built","missing-tool":"could not be bu\
ilt"},OPENINGS={link:"a link failed: ",compile:"a file failed to compile: "};function nameOfFailed({failure:{target,jobs}}){return target===null?jobs[0]?.name:targetNameInObjectPath(target)?baseName(target).
replace(/(?<=\.\w{1,4})\.(?:o|obj)$/,""):target}function whatFailed({findings},most=2){let names=findings.flatMap(finding=>nameOfFailed(finding)??[]);return names.length>0?listOf(names,most).prose:void 0}
function whatIsWrong({first,findings}){let test=testOf(first);if(test)return findings.length>1?say`${count(findings.length,"test")} failed`:say`the test ${howItFailed(test)}`;let users=severalUsers(findings);
if(users)return say`${users} do not link ${first.fix?.library??""}`;let others=unique(findings.map(({problem})=>problem)).length-1;return others>0?say`${trusted(first.problem)}, and ${count(others,"ot\
her error")}`:first.problem}function sentenceOf(problem){let{first,findings}=problem;if(testOf(first)){let[name,outcome]=[first.failure.target??trusted("with no name"),trusted(outcomeOf(first))];return findings.
length===1?say`The test ${name} ${outcome}.`:say`${count(findings.length,"test")} failed. The first of them, ${name}, ${outcome}.`}let{target}=first.failure,kind=kindOf(first.failure),wrong=trusted(whatIsWrong(
problem));if(target===null)return capitalised(say`${trusted(OPENINGS[kind]??"")}${wrong}.`);let subject=trusted(whatFailed(problem)??"");if(kind==="lint")return say`The check of ${subject} failed: ${wrong}.`;
let verb=VERBS[kind]??(targetNameInObjectPath(target)?"failed to compile":"failed");return say`${subject} ${trusted(verb)}: ${wrong}.`}function culpritSentences({first},linked){let{culprit}=first;if(!culprit)
return[];let named=({commit,subject})=>trusted(say`${linked(code(shortId(commit)),`commit/${commit}`)}, ${subject}`),{pullRequest:number,mendedBy,isProved}=culprit,source=trusted(number?say`, from ${linked(
say`pull request ${number}`,`pull/${number}`)}`:"");return[say`The failure ${trusted(isProved?"":"probably ")}began with commit ${named(culprit)}${source}.`,...mendedBy?[say`A later commit reverts or fixes that one: ${named(
mendedBy)}.`]:[]]}function whatWasChecked(report,{first,standing}){let{examined,commits}=report;if(standing!=="unknown"||!examined||first.failure.detail.type==="unread"||first.group===OUT_OF_TIME)return;
let amount=examined.changedFiles===1?trusted("file"):count(examined.changedFiles,"file"),files=trusted(say`the ${amount} that ${nameOf(report)} edits`);if(examined.changedFiles===0)return say`We read the log, but had no change to compare it with.`;
let runs=trusted(examined.hasOtherRuns?" We also looked at other runs.":"");return commits?say`We compared the log with ${files}, and with the rest of the repository, and found no proof either way.${runs}`:
say`We compared the log with ${files}, but did not read the rest of the repository.${runs}`}var LONGEST_INLINE=100,MOST_COMPARED_LINES=12,testOf=({failure:{detail}})=>detail.type==="test"?detail:void 0,
fitsInline=text=>text===void 0||text.length<=LONGEST_INLINE&&!text.trim().includes(`
`),differOnlyInSpacing=({expected,actual})=>expected!==void 0&&expected.replace(/\s/g,"")===actual?.replace(/\s/g,""),isInline=test=>fitsInline(test.expected)&&fitsInline(test.actual)&&!differOnlyInSpacing(
test);function outcomeOf(finding){let test=testOf(finding);if(!test)return say`failed`;let{expected,actual}=test,failed=howItFailed(test);return isInline(test)&&expected!==void 0&&actual!==void 0?say`expected ${expected} and got ${actual}`:
isInline(test)&&expected!==void 0?say`expected ${expected} and did not get it`:isInline(test)&&actual!==void 0?say`got ${actual}, which it did not expect`:test.isSilent??comparisonOf(finding).length>0?
failed.prose:say`${failed}: ${shownMessage(finding.failure)}`}function comparisonOf(finding){let test=testOf(finding);if(!test||isInline(test))return[];let shown=(label,text)=>{let lines=text?.split(`\

`).map(line=>shorten(line,300))??[],kept=lines.length>MOST_COMPARED_LINES?[...lines.slice(0,MOST_COMPARED_LINES),"\u2026"]:lines;return kept.length>0?[{label,text:kept.join(`
`)}]:[]};return[...shown(say`It expected`,test.expected),...shown(say`It got`,test.actual)]}var didNotFit=problems=>say`${count(problems,"more problem")} did not fit here. The JSON report has them all.`;export{problemsOf,patchOf,guiltyOf,guiltyDiffOf,headlineOf,givesNextStep,nameOfFailed,whatFailed,whatIsWrong,sentenceOf,culpritSentences,whatWasChecked,testOf,outcomeOf,comparisonOf,didNotFit};
