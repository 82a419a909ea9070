import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{error,setOutput,writeReportFile,writeSummary}from"./chunk-HGQX23FU.js";import"./chunk-6G5CAM4U.js";import{renderText}from"./chunk-UOOMN3YB.js";import{renderMarkdown}from"./chunk-5R52ZJUH.js";
import{nextActionOfAll,renderJson}from"./chunk-YVKALGQL.js";import{experimentLine}from"./chunk-VPJ5EBNH.js";import"./chunk-SESBXCYJ.js";import"./chunk-PO72OY6P.js";import{OWN_LINE}from"./chunk-OWD6MQJG.js";
import{PULL_REQUEST,PUSH,reportAbout}from"./chunk-MJ7X4NMZ.js";import"./chunk-6QEVNSHT.js";import"./chunk-EZKISV6C.js";import"./chunk-4I4V2S3R.js";import"./chunk-ROKBE74I.js";
import{withoutWorkflowCommands}from"./chunk-KCBIEK5R.js";import"./chunk-JBTSXMSH.js";import"./chunk-U5TVJYJJ.js";import{tmpdir}from"node:os";var LONGEST_SUMMARY=2e5,MOST_ANNOTATIONS=9;function writeResults(judged,tell){let isOfPull=process.env.GITHUB_EVENT_NAME?.startsWith("pull_request"),report=reportAbout(isOfPull?PULL_REQUEST:PUSH,judged),
observations=report.findings.flatMap(({failure})=>failure.observation??[]);tell(renderText(report)),report.commits&&observations.length>0&&tell(experimentLine(report.commits,observations));let guilty=new Map(
observations.flatMap(({guilty:guilty2=[],target})=>guilty2.map(hunk=>[`${hunk.line} ${hunk.file}`,{...hunk,target}])));for(let{file,line,endLine,target}of[...guilty.values()].slice(0,MOST_ANNOTATIONS))
error(withoutWorkflowCommands(`${OWN_LINE}This edit makes ${target?.replace(/\s+/g," ")??"the command"} fail.`),{file:withoutWorkflowCommands(file),startLine:line,endLine});setOutput("verdict",report.
verdict),setOutput("leans",report.leans??""),setOutput("next-action",nextActionOfAll(report)??""),writeReportFile(renderJson(report),process.env.RUNNER_TEMP||tmpdir());let repositoryUrl=`${process.env.
GITHUB_SERVER_URL}/${process.env.GITHUB_REPOSITORY}`;writeSummary(`
${renderMarkdown(report,{repositoryUrl,maxLength:LONGEST_SUMMARY})}`)}export{writeResults};
