import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{indexIssues,isOldIssueFor,withTrackingIssues}from"./chunk-URLRWMYT.js";import"./chunk-2D4WCS5H.js";import"./chunk-HH3I5YOA.js";import"./chunk-B3WEMG6K.js";import"./chunk-TXSB3Q7S.js";
import"./chunk-FQQN7ZTS.js";import"./chunk-JIZHHUQB.js";import"./chunk-SESBXCYJ.js";import"./chunk-PO72OY6P.js";import"./chunk-OWD6MQJG.js";import"./chunk-MJ7X4NMZ.js";
import"./chunk-6QEVNSHT.js";import"./chunk-EZKISV6C.js";import"./chunk-4I4V2S3R.js";import"./chunk-ROKBE74I.js";import"./chunk-KCBIEK5R.js";import"./chunk-JBTSXMSH.js";
import"./chunk-U5TVJYJJ.js";export{indexIssues,isOldIssueFor,withTrackingIssues};
