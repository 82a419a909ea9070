import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{renderReport}from"./chunk-FQQJDQU3.js";import"./chunk-VUMJO5RI.js";import"./chunk-MI4WZCRF.js";import"./chunk-K4Y44OE6.js";import"./chunk-7XQY7XLJ.js";import"./chunk-BH36335Q.js";
import"./chunk-VFUMMWA5.js";import"./chunk-RUZAFWTS.js";import"./chunk-ZYCWF6UN.js";import"./chunk-KWX26PQW.js";import"./chunk-PO72OY6P.js";import"./chunk-OWD6MQJG.js";
import"./chunk-JFBYVNY4.js";import"./chunk-WRE7O2C4.js";import{withoutWorkflowCommands}from"./chunk-6XRWUKLT.js";import"./chunk-JBTSXMSH.js";import"./chunk-U5TVJYJJ.js";function rendered(report,format,stream,options){let isColoured=!!stream?.isTTY&&!process.env.NO_COLOR&&process.env.TERM!=="dumb",text=renderReport(report,format,options,isColoured);return format==="ma\
rkdown"?withoutWorkflowCommands(text):text}export{rendered};
