import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{experimentLine,withObservations}from"./chunk-VPJ5EBNH.js";import"./chunk-4I4V2S3R.js";import"./chunk-ROKBE74I.js";import"./chunk-KCBIEK5R.js";import"./chunk-JBTSXMSH.js";
import"./chunk-U5TVJYJJ.js";export{experimentLine,withObservations};
