import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{indexIssues,isOldIssueFor,withTrackingIssues}from"./chunk-KXGKKS5I.js";import"./chunk-XU4PJCQO.js";import"./chunk-NK6E3TPD.js";import"./chunk-BH36335Q.js";import"./chunk-VFUMMWA5.js";
import"./chunk-WMQEWGJW.js";import"./chunk-7GPSGDMO.js";import"./chunk-ZYCWF6UN.js";import"./chunk-KWX26PQW.js";import"./chunk-PO72OY6P.js";import"./chunk-OWD6MQJG.js";
import"./chunk-JFBYVNY4.js";import"./chunk-WRE7O2C4.js";import"./chunk-6XRWUKLT.js";import"./chunk-JBTSXMSH.js";import"./chunk-U5TVJYJJ.js";export{indexIssues,isOldIssueFor,withTrackingIssues};
