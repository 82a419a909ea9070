import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{howItFailed}from"./chunk-SESBXCYJ.js";import{uniqueBy}from"./chunk-PO72OY6P.js";import{NEXT_ACTIONS,RERUN,SETTLE_IT,UPDATE_NOW,UPDATE_THE_BRANCH,UPDATE_TO_NEW_BASE,about,settleOf,verdictOf}from"./chunk-MJ7X4NMZ.js";
import{kindOf,shownMessage}from"./chunk-ROKBE74I.js";import{code,detached,fitsInCodeSpan,longestBacktickRun,printable,say,shorten,trusted,withoutMarkers}from"./chunk-KCBIEK5R.js";function fenced(text,language="text"){let content=withoutMarkers(printable(text)).replace(/\n$/,""),fence="`".repeat(Math.max(3,longestBacktickRun(content)+1));return`${fence}${language}
${content}
${fence}`}var folded=(summary,content)=>`<details><summary>${summary}</summary>

${content}

</details>`,cell=text=>text.replaceAll("\\|","\\ |").replaceAll("|","\\|"),table=(header,rows)=>[header,header.map(()=>"---"),...rows].map(row=>`| ${row.map(cell).join(" | ")} |`).join(`
`),encoded=text=>encodeURIComponent(detached(text)).replace(/[()'*!~_]/g,char=>`%${char.charCodeAt(0).toString(16).toUpperCase()}`),link=(label,url)=>url&&/^https?:\/\/[^\s()<>`]+$/.test(url)?`[${label}\
](${url})`:label;function columns(rows){let widths=(rows[0]??[]).map((_,column)=>Math.max(...rows.map(row=>row[column]?.length??0))),line=row=>row.map((text,column)=>text.padEnd(widths[column]??0)).join(
"  ");return rows.map(row=>line(row).trimEnd()).join(`
`)}var OPENINGS=[[RERUN,"rerun"],[UPDATE_NOW,"update-branch"],[UPDATE_TO_NEW_BASE,"update-branch"],[UPDATE_THE_BRANCH,"wait"]];function nextActionOf(finding,{subject={}}){return finding.nextAction?finding.
nextAction:verdictOf(finding)==="related"?"fix":OPENINGS.find(([opening])=>finding.nextStep.startsWith(about(subject,opening)))?.[1]??"investigate"}function nextActionOfAll(report){if(report.verdict===
"passed")return;let actions=new Set(report.findings.map(finding=>nextActionOf(finding,report)));return NEXT_ACTIONS.find(action=>actions.has(action))??(report.isPending?"wait":"investigate")}var MOST_SHOWN=5;function guiltyOf(finding){if(verdictOf(finding)!=="related")return;let cited=finding.evidence.flatMap(({file,guiltyLine:line})=>file&&line?[{file,line,endLine:line}]:[]),hunks=finding.
failure.observation?.guilty??uniqueBy(cited,({file,line})=>`${file}:${line}`);return hunks.length>0?hunks:void 0}function guiltyDiffOf(finding){return(guiltyOf(finding)?.filter(({diff})=>diff)??[]).slice(
0,MOST_SHOWN).map(({file,line,diff})=>`@@ ${file.replaceAll(`
`," ")}:${line} @@
${diff}`).join(`
`)||void 0}var LONGEST_INLINE=100,MOST_COMPARED_LINES=12,testOf=({failure:{detail}})=>detail.type==="test"?detail:void 0,fitsInline=text=>text===void 0||text.length<=LONGEST_INLINE&&!text.trim().includes(`
`),differOnlyInSpacing=({expected,actual})=>expected!==void 0&&expected.replace(/\s/g,"")===actual?.replace(/\s/g,""),isInline=test=>fitsInline(test.expected)&&fitsInline(test.actual)&&!differOnlyInSpacing(
test);function outcomeOf(finding){let test=testOf(finding);if(!test)return say`failed`;let{expected,actual}=test,failed=howItFailed(test);return isInline(test)&&expected!==void 0?actual===void 0?say`expected ${expected} and did not get it`:
say`expected ${expected} and got ${actual}`:isInline(test)&&actual!==void 0?say`got ${actual}, which it did not expect`:test.isSilent??comparisonOf(finding).length>0?failed.prose:say`${failed}: ${shownMessage(
finding.failure)}`}function testSentence(finding,isApposition=!1){let name=finding.failure.target??trusted("with no name"),outcome=trusted(outcomeOf(finding));return isApposition?say`${name}, ${outcome}.`:
say`The test ${name} ${outcome}.`}function comparisonOf(finding){let test=testOf(finding);if(!test||isInline(test))return[];let shown=(label,text)=>{let lines=text?.split(`
`).map(line=>shorten(line,300))??[],kept=lines.length>MOST_COMPARED_LINES?[...lines.slice(0,MOST_COMPARED_LINES),"\u2026"]:lines;return kept.length>0?[{label,text:kept.join(`
`)}]:[]};return[...shown(say`It expected`,test.expected),...shown(say`It got`,test.actual)]}function toJson(value){let escape=char=>`\\u${char.charCodeAt(0).toString(16).padStart(4,"0")}`;return`${JSON.stringify(value,null,2).replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]|#(?=#\[)/g,escape)}\

`}function renderJson(report){let{verdict,leans,findings,notes,commits}=report,failures=findings.map(finding=>{let{failure,cause,problem,evidence,fix,fingerprint,family,issue,nextStep}=finding,settle=settleOf(
finding);return{kind:kindOf(failure),target:failure.target,symbols:failure.symbols,verdict:verdictOf(finding),leans:finding.leans??null,cause,rule:finding.rule??null,culprit:finding.culprit,experiment:failure.
observation&&{head:failure.observation.head,base:failure.observation.base},guilty:guiltyOf(finding)?.map(({file,line,endLine})=>({file,line,endLine})),commits:finding.commits,reproduce:finding.reproduce,
problem,evidence:evidence.map(({text,file,line,side,url})=>({text,file,line,side,url})),nextStep:settle&&fitsInCodeSpan(settle)?`${nextStep} ${SETTLE_IT} ${code(settle)}`:nextStep,nextAction:nextActionOf(
finding,report),settle,fix:fix&&{library:fix.library,target:fix.target,patch:fix.patch},message:failure.message,expected:testOf(finding)?.expected,actual:testOf(finding)?.actual,platform:failure.platform??
null,jobs:failure.jobs.map(({name,url,stepUrl})=>({name,url,stepUrl})),fingerprint,family,issue,excerpt:failure.excerpt}}),nextAction=nextActionOfAll(report)??null;return toJson({version:1,verdict,leans:leans??
null,nextAction,failures,notes,commits})}export{fenced,folded,table,encoded,link,columns,guiltyDiffOf,testOf,outcomeOf,testSentence,comparisonOf,nextActionOfAll,toJson,renderJson};
