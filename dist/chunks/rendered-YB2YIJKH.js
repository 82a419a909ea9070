import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{renderReport}from"./chunk-YQLKNMVU.js";import"./chunk-HIMGQOQN.js";import"./chunk-JQVRPESB.js";import"./chunk-VELSKDJ2.js";import"./chunk-IYTGDMAH.js";import"./chunk-DYEBGI4Q.js";
import"./chunk-VFUMMWA5.js";import"./chunk-XCTXCYEO.js";import"./chunk-5WK75G5O.js";import"./chunk-KWX26PQW.js";import"./chunk-PO72OY6P.js";import"./chunk-OWD6MQJG.js";
import"./chunk-JFBYVNY4.js";import"./chunk-WRE7O2C4.js";import{withoutWorkflowCommands}from"./chunk-6XRWUKLT.js";import"./chunk-JBTSXMSH.js";import"./chunk-U5TVJYJJ.js";function rendered(report,format,stream,options){let isColoured=!!stream?.isTTY&&!process.env.NO_COLOR&&process.env.TERM!=="dumb",text=renderReport(report,format,options,isColoured);return format==="ma\
rkdown"?withoutWorkflowCommands(text):text}export{rendered};
