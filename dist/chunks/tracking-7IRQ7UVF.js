import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{indexIssues,isOldIssueFor,withTrackingIssues}from"./chunk-TCQSHFWZ.js";import"./chunk-5BUBMWHS.js";import"./chunk-7XQY7XLJ.js";import"./chunk-BH36335Q.js";import"./chunk-VFUMMWA5.js";
import"./chunk-K4EWKEMK.js";import"./chunk-QBGFHEYB.js";import"./chunk-RUZAFWTS.js";import"./chunk-ZYCWF6UN.js";import"./chunk-KWX26PQW.js";import"./chunk-PO72OY6P.js";
import"./chunk-OWD6MQJG.js";import"./chunk-JFBYVNY4.js";import"./chunk-WRE7O2C4.js";import"./chunk-6XRWUKLT.js";import"./chunk-JBTSXMSH.js";import"./chunk-U5TVJYJJ.js";export{indexIssues,isOldIssueFor,withTrackingIssues};
