import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{readIssueRecord}from"./chunk-JBSB7G6K.js";import{bytesOf,fingerprintsOf,kindOf,linkFamilyOf,looksLikeAdvisorText,normalised,readAdvisorComment,readLog,specificWords,wordsOf}from"./chunk-XCTXCYEO.js";
import{addTo,unique}from"./chunk-PO72OY6P.js";import{trackingKey,verdictOf}from"./chunk-JFBYVNY4.js";import{ExplainedError,code,reasonOf,say}from"./chunk-6XRWUKLT.js";var CALLS_IT_FLAKY=/flak|intermittent|spurious|sporadic|non-?deterministic/i;async function indexIssues(issues){let index=new Map,oldestFirst=issues.toSorted((a,b)=>a.number-b.number);for(let issue of oldestFirst)
for(let key of unique(`${issue.title}
${issue.body}`.match(/\b[\da-f]{16}\b/g)??[]))addTo(index,key,issue);for(let issue of oldestFirst.filter(({hasLabel})=>hasLabel))for(let key of unique((await quotedFailures(issue.body)).flatMap(failure=>keysOf(
failure,issue))))addTo(index,key,issue);return index}async function quotedFailures(body){return(await(looksLikeAdvisorText(body)?readAdvisorComment(body):readLog(bytesOf(body.replace(/^\s{0,8}```.*$/gm,
""))))).failures}function keysOf(failure,{title,body}){let prints=(failure.platform?[failure.platform]:[void 0,"linux","windows","macos"]).map(platform=>fingerprintsOf({...failure,platform})),family=CALLS_IT_FLAKY.
test(`${title}
${body}`)?linkFamilyOf(failure):void 0;return[...prints.filter(({distinctive})=>distinctive).map(({fingerprint})=>fingerprint),...family?[family]:[]]}function isOldIssueFor({title,body},{failure}){let{
target,message,platform,isOwnMessage}=failure;if(!(readIssueRecord(body)?.version!==2&&/^Fingerprint: /m.test(body))||["link","environment"].includes(kindOf(failure)))return!1;let[,named=platform]=/\((linux|windows|macos|wasm)\)$/.
exec(title)??[];if(named!==platform||target!==null&&!body.includes(`${code(target)}: `))return!1;let quoted=new Set(wordsOf(normalised(body)));return isOwnMessage?target!==null:specificWords(normalised(
message)).every(word=>quoted.has(word))}async function withTrackingIssues(findings,source,config){let isTrackable=finding=>verdictOf(finding)!=="related"&&finding.failure.detail.type!=="unread",named=findings.
map(finding=>{let{failure:{target,message,excerpt},fingerprint,family}=finding,known=config.knownIssues.find(entry=>entry.fingerprint&&[fingerprint,family].includes(entry.fingerprint)||entry.pattern?.
test([target,message,...excerpt].join(`
`)));return known&&isTrackable(finding)?{...finding,issue:{number:known.issue,url:source.issueUrl(known.issue)}}:finding}),sought=named.filter(finding=>isTrackable(finding)&&finding.distinctive&&!finding.
issue);if(sought.length===0)return{findings:named,notes:[]};let issues;try{issues=await source.openIssues(unique(sought.map(trackingKey)))}catch(error){if(!(error instanceof ExplainedError))throw error;
return{findings:named,notes:[say`The open issues were not searched for these failures: ${reasonOf(error)}.`]}}let index=await indexIssues(issues);return{findings:named.map(finding=>{let[issue]=sought.
includes(finding)?index.get(trackingKey(finding))??index.get(finding.fingerprint)??issues.filter(each=>isOldIssueFor(each,finding)):[];return issue?{...finding,issue:{number:issue.number,url:issue.url}}:
finding}),notes:[]}}export{indexIssues,isOldIssueFor,withTrackingIssues};
