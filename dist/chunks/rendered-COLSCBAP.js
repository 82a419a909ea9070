import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{renderReport}from"./chunk-6H4X3JVY.js";import"./chunk-2SJVOHJQ.js";import"./chunk-BJD24547.js";import"./chunk-ZVEHZSD6.js";import"./chunk-NZCKNHF5.js";import"./chunk-WM2AXWAS.js";
import"./chunk-OWQRCYQ6.js";import"./chunk-JB4XZDXD.js";import"./chunk-MVRKDG6M.js";import"./chunk-PO72OY6P.js";import"./chunk-OWD6MQJG.js";import"./chunk-3MSK4YK6.js";
import"./chunk-JESIYNAI.js";import{withoutWorkflowCommands}from"./chunk-I4VVMWLA.js";import"./chunk-JBTSXMSH.js";import"./chunk-U5TVJYJJ.js";function rendered(report,format,stream,options){let isColoured=!!stream?.isTTY&&!process.env.NO_COLOR&&process.env.TERM!=="dumb",text=renderReport(report,format,options,isColoured);return format==="ma\
rkdown"?withoutWorkflowCommands(text):text}export{rendered};
