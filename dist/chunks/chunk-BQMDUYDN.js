import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{renderText}from"./chunk-UOOMN3YB.js";import{renderMarkdown}from"./chunk-5R52ZJUH.js";import{renderJson}from"./chunk-YVKALGQL.js";import{withoutWorkflowCommands}from"./chunk-KCBIEK5R.js";function rendered(report,format,stream,options){return format==="json"?renderJson(report):format==="markdown"?withoutWorkflowCommands(renderMarkdown(report,options)):renderText(report,!!stream?.isTTY&&
!process.env.NO_COLOR&&process.env.TERM!=="dumb")}export{rendered};
