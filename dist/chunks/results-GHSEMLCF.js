import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{experimentLine}from"./chunk-I25TSIZD.js";import{error,setOutput,writeReportFile,writeSummary}from"./chunk-HS2FRX7J.js";import"./chunk-PPGDPZQU.js";import{renderText}from"./chunk-6H4X3JVY.js";
import{renderMarkdown}from"./chunk-2SJVOHJQ.js";import{nextActionOfAll,renderJson}from"./chunk-BJD24547.js";import"./chunk-ZVEHZSD6.js";import"./chunk-NZCKNHF5.js";import"./chunk-WM2AXWAS.js";
import"./chunk-WMQEWGJW.js";import"./chunk-OWQRCYQ6.js";import"./chunk-JB4XZDXD.js";import"./chunk-MVRKDG6M.js";import"./chunk-PO72OY6P.js";import{OWN_LINE}from"./chunk-OWD6MQJG.js";
import{PULL_REQUEST,PUSH,reportAbout}from"./chunk-3MSK4YK6.js";import"./chunk-JESIYNAI.js";import{withoutWorkflowCommands}from"./chunk-I4VVMWLA.js";import"./chunk-JBTSXMSH.js";
import"./chunk-U5TVJYJJ.js";var LONGEST_SUMMARY=2e5,MOST_ANNOTATIONS=9;function writeResults(judged,tell){let isOfPull=process.env.GITHUB_EVENT_NAME?.startsWith("pull_request"),report=reportAbout(isOfPull?PULL_REQUEST:PUSH,judged),
observations=report.findings.flatMap(({failure})=>failure.observation??[]);tell(renderText(report)),report.commits&&observations.length>0&&tell(experimentLine(report.commits,observations));let guilty=new Map(
observations.flatMap(({guilty:guilty2=[],target})=>guilty2.map(hunk=>[`${hunk.line} ${hunk.file}`,{...hunk,target}])));for(let{file,line,endLine,target}of[...guilty.values()].slice(0,MOST_ANNOTATIONS))
error(withoutWorkflowCommands(`${OWN_LINE}This edit makes ${target?.replace(/\s+/g," ")??"the command"} fail.`),{file:withoutWorkflowCommands(file),startLine:line,endLine});setOutput("verdict",report.
verdict),setOutput("leans",report.leans??""),setOutput("next-action",nextActionOfAll(report)??""),writeReportFile(renderJson(report));let repositoryUrl=`${process.env.GITHUB_SERVER_URL}/${process.env.
GITHUB_REPOSITORY}`;writeSummary(`
${renderMarkdown(report,{repositoryUrl,maxLength:LONGEST_SUMMARY})}`)}export{writeResults};
