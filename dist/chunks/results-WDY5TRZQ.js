import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{experimentLine}from"./chunk-CCAXYLRK.js";import{error,setOutput,writeReportFile,writeSummary}from"./chunk-QQVIUCLS.js";import"./chunk-EPDPUAMG.js";import{renderText}from"./chunk-YQLKNMVU.js";
import{renderMarkdown}from"./chunk-HIMGQOQN.js";import{renderJson}from"./chunk-JQVRPESB.js";import"./chunk-VELSKDJ2.js";import"./chunk-IYTGDMAH.js";import"./chunk-DYEBGI4Q.js";
import"./chunk-VFUMMWA5.js";import"./chunk-K4EWKEMK.js";import"./chunk-QBGFHEYB.js";import"./chunk-XCTXCYEO.js";import"./chunk-5WK75G5O.js";import"./chunk-KWX26PQW.js";
import"./chunk-PO72OY6P.js";import{OWN_LINE}from"./chunk-OWD6MQJG.js";import{PULL_REQUEST,PUSH,nextActionOfAll,reportAbout}from"./chunk-JFBYVNY4.js";import"./chunk-WRE7O2C4.js";
import{withoutWorkflowCommands}from"./chunk-6XRWUKLT.js";import"./chunk-JBTSXMSH.js";import"./chunk-U5TVJYJJ.js";var LONGEST_SUMMARY=2e5,MOST_ANNOTATIONS=9;function writeResults(judged,tell){let isOfPull=process.env.GITHUB_EVENT_NAME?.startsWith("pull_request"),report=reportAbout(isOfPull?PULL_REQUEST:PUSH,judged),
observations=report.findings.flatMap(({failure})=>failure.observation??[]);tell(renderText(report)),report.commits&&observations.length>0&&tell(experimentLine(report.commits,observations));let guilty=new Map(
observations.flatMap(({guilty:guilty2=[],target})=>guilty2.map(hunk=>[`${hunk.line} ${hunk.file}`,{...hunk,target}])));for(let{file,line,endLine,target}of[...guilty.values()].slice(0,MOST_ANNOTATIONS))
error(withoutWorkflowCommands(`${OWN_LINE}This edit makes ${target?.replace(/\s+/g," ")??"the command"} fail.`),{file:withoutWorkflowCommands(file),startLine:line,endLine});setOutput("verdict",report.
verdict),setOutput("leans",report.leans??""),setOutput("next-action",nextActionOfAll(report)??""),writeReportFile(renderJson(report));let repositoryUrl=`${process.env.GITHUB_SERVER_URL}/${process.env.
GITHUB_REPOSITORY}`;writeSummary(`
${renderMarkdown(report,{repositoryUrl,maxLength:LONGEST_SUMMARY})}`)}export{writeResults};
