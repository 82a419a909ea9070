import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{renderReport}from"./chunk-4LJ6X6M6.js";import"./chunk-HOX5ZAKB.js";import"./chunk-I6N4P636.js";import"./chunk-OEJX5ZGY.js";import"./chunk-NK6E3TPD.js";import"./chunk-BH36335Q.js";
import"./chunk-VFUMMWA5.js";import"./chunk-7GPSGDMO.js";import"./chunk-ZYCWF6UN.js";import"./chunk-KWX26PQW.js";import"./chunk-PO72OY6P.js";import"./chunk-OWD6MQJG.js";
import"./chunk-JFBYVNY4.js";import"./chunk-WRE7O2C4.js";import{withoutWorkflowCommands}from"./chunk-6XRWUKLT.js";import"./chunk-JBTSXMSH.js";import"./chunk-U5TVJYJJ.js";function rendered(report,format,stream,options){let isColoured=!!stream?.isTTY&&!process.env.NO_COLOR&&process.env.TERM!=="dumb",text=renderReport(report,format,options,isColoured);return format==="ma\
rkdown"?withoutWorkflowCommands(text):text}export{rendered};
