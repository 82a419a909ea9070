import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{renderReport}from"./chunk-KGTIC7TJ.js";import"./chunk-N6QCIZSS.js";import"./chunk-2E7CJEXX.js";import"./chunk-GBGMXHNU.js";import"./chunk-G5X72KI3.js";import"./chunk-RLZ7YEIT.js";
import"./chunk-VFUMMWA5.js";import"./chunk-2SMVPGHE.js";import"./chunk-ZYCWF6UN.js";import"./chunk-KWX26PQW.js";import"./chunk-PO72OY6P.js";import"./chunk-OWD6MQJG.js";
import"./chunk-JFBYVNY4.js";import"./chunk-WRE7O2C4.js";import{withoutWorkflowCommands}from"./chunk-6XRWUKLT.js";import"./chunk-JBTSXMSH.js";import"./chunk-U5TVJYJJ.js";function rendered(report,format,stream,options){let isColoured=!!stream?.isTTY&&!process.env.NO_COLOR&&process.env.TERM!=="dumb",text=renderReport(report,format,options,isColoured);return format==="ma\
rkdown"?withoutWorkflowCommands(text):text}export{rendered};
