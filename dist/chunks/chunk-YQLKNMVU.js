import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{renderMarkdown}from"./chunk-HIMGQOQN.js";import{renderJson}from"./chunk-JQVRPESB.js";import{comparisonOf,culpritSentences,didNotFit,givesNextStep,guiltyDiffOf,headlineOf,nameOfFailed,
patchOf,problemsOf,sentenceOf,testOf,whatWasChecked}from"./chunk-VELSKDJ2.js";import{SETTLE_IT,settleOf}from"./chunk-JFBYVNY4.js";import{trusted,withoutWorkflowCommands}from"./chunk-6XRWUKLT.js";var[RED,YELLOW,GREEN,DIM]=["1;31","1;33","1;32","2"],COLOURS={related:RED,"leans-related":YELLOW,unknown:YELLOW,"leans-infrastructure":YELLOW,infrastructure:GREEN},MOST_PROBLEMS=50,MOST_TESTS_LISTED=10;
function renderText(report,isColoured=!1){let paint=(text,style)=>isColoured&&style?`\x1B[${style}m${withoutWorkflowCommands(text)}\x1B[0m`:withoutWorkflowCommands(text),problems=problemsOf(report),left=problems.
length-MOST_PROBLEMS,standing=problems[0]?.standing??(report.verdict==="passed"?"infrastructure":"unknown");return`${[paint(headlineOf(report,problems),COLOURS[standing]),...problems.slice(0,MOST_PROBLEMS).
map(problem=>describe(report,problem,problems.length>1,paint)),...left>0?[didNotFit(left)]:[],...report.notes.map(note=>paint(`Note: ${note}`))].join(`

`)}
`}var indented=text=>text.replace(/^/gm,"    ");function placeOf({file,line,side,url}){return url||(file&&line?`${file.replaceAll(`
`," ")}:${line}${side?" (before the change)":""}`:void 0)}function describe(report,problem,isOneOfSeveral,paint){let{first,standing,status,evidence,nextStep}=problem,checked=whatWasChecked(report,problem),
[job]=first.failure.jobs,log=job?.stepUrl??job?.url,guiltyDiff=guiltyDiffOf(first),patch=patchOf(problem)?.patch;return[`${isOneOfSeveral?`${paint(`${status}:`,COLOURS[standing])} `:""}${paint(sentenceOf(
problem))}`,...comparisonOf(first).map(({label,text})=>paint(`  ${label}:
${indented(text)}`)),...culpritSentences(problem,trusted).map(sentence=>paint(`  - ${sentence}`)),...evidence.flatMap(each=>{let place=placeOf(each);return[paint(`  - ${each.text}`),...place?[paint(indented(
place),DIM)]:[]]}),guiltyDiff&&paint(indented(guiltyDiff)),checked&&paint(`  - ${checked}`),first.reproduce&&paint(`  Reproduce: ${first.reproduce}`),paint(otherTests(problem)),!givesNextStep(report,problem)&&
paint(`  Next: ${nextStep}`),settleOf(first)&&paint(`  ${SETTLE_IT}
${indented(settleOf(first)??"")}`),first.issue&&paint(`  This failure is tracked in ${first.issue.url}`),log&&paint(`  Full log: ${log}`),patch&&`
${paint(patch).replace(/\n$/,"")}`].filter(Boolean).join(`
`)}function otherTests({first,findings}){if(!testOf(first)||findings.length===1)return"";let names=findings.slice(1,MOST_TESTS_LISTED+1).map(finding=>nameOfFailed(finding)??""),left=findings.length-1-
names.length;return`  Also failed:
${indented([...names,...left>0?[`and ${left} more`]:[]].join(`
`))}`}function renderReport(report,format,options,isColoured=!1){return format==="json"?renderJson(report):format==="markdown"?renderMarkdown(report,options):renderText(report,isColoured)}export{renderText,renderReport};
