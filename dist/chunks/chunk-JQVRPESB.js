import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{guiltyOf,testOf}from"./chunk-VELSKDJ2.js";import{kindOf}from"./chunk-XCTXCYEO.js";import{SETTLE_IT,nextActionOf,nextActionOfAll,settleOf,verdictOf}from"./chunk-JFBYVNY4.js";import{
code,detached,fitsInCodeSpan,longestBacktickRun,printable,withoutMarkers,withoutWorkflowCommands}from"./chunk-6XRWUKLT.js";function fenced(text,language="text"){let content=withoutMarkers(printable(text)).replace(/\n$/,""),fence="`".repeat(Math.max(3,longestBacktickRun(content)+1));return`${fence}${language}
${content}
${fence}`}var folded=(summary,content)=>`<details><summary>${summary}</summary>

${content}

</details>`,cell=text=>text.replaceAll("\\|","\\ |").replaceAll("|","\\|"),table=(header,rows)=>[header,header.map(()=>"---"),...rows].map(row=>`| ${row.map(cell).join(" | ")} |`).join(`
`),percentEncoded=char=>`%${char.charCodeAt(0).toString(16).toUpperCase()}`,encoded=text=>encodeURIComponent(detached(text)).replace(/[()'*!~_]/g,percentEncoded),link=(label,url)=>url&&/^https?:\/\/[^\s()<>`]+$/.
test(url)?`[${label}](${url})`:label;function tableAs(format,header,rows){if(format==="markdown")return table(header,rows);let widths=header.map((title,column)=>Math.max(title.length,...rows.map(row=>row[column]?.
length??0))),line=row=>row.map((text,column)=>text.padEnd(widths[column]??0)).join("  ");return[header,...rows].map(row=>line(row).trimEnd()).join(`
`)}function page(format,title,...paragraphs){let blocks=[format==="markdown"?`## ${title}`:title,...paragraphs].filter(Boolean);return withoutWorkflowCommands(withoutMarkers(`${blocks.join(`

`)}
`))}function toJson(value){let escape=char=>`\\u${char.charCodeAt(0).toString(16).padStart(4,"0")}`;return`${JSON.stringify(value,null,2).replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]|#(?=#\[)/g,escape)}\

`}function renderJson(report){let{verdict,leans,findings,notes,commits}=report,failures=findings.map(finding=>{let{failure,cause,problem,evidence,fix,fingerprint,family,issue,nextStep}=finding,settle=settleOf(
finding);return{kind:kindOf(failure),target:failure.target,symbols:failure.symbols,verdict:verdictOf(finding),leans:finding.leans??null,cause,rule:finding.rule??null,culprit:finding.culprit,experiment:failure.
observation&&{head:failure.observation.head,base:failure.observation.base},guilty:guiltyOf(finding)?.map(({file,line,endLine})=>({file,line,endLine})),commits:finding.commits,reproduce:finding.reproduce,
problem,evidence:evidence.map(({text,file,line,side,url})=>({text,file,line,side,url})),nextStep:settle&&fitsInCodeSpan(settle)?`${nextStep} ${SETTLE_IT} ${code(settle)}`:nextStep,nextAction:nextActionOf(
finding,report),settle,fix:fix&&{library:fix.library,target:fix.target,patch:fix.patch},message:failure.message,expected:testOf(finding)?.expected,actual:testOf(finding)?.actual,platform:failure.platform??
null,jobs:failure.jobs.map(({name,url,stepUrl})=>({name,url,stepUrl})),fingerprint,family,issue,excerpt:failure.excerpt}}),nextAction=nextActionOfAll(report)??null;return toJson({version:1,verdict,leans:leans??
null,nextAction,failures,notes,commits})}export{fenced,folded,table,encoded,link,tableAs,page,toJson,renderJson};
