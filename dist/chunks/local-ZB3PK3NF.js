import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{readConfig,triageLocal}from"./chunk-IYTGDMAH.js";import"./chunk-DYEBGI4Q.js";import"./chunk-VFUMMWA5.js";import"./chunk-XCTXCYEO.js";import"./chunk-5WK75G5O.js";import"./chunk-KWX26PQW.js";
import"./chunk-PO72OY6P.js";import"./chunk-OWD6MQJG.js";import"./chunk-JFBYVNY4.js";import"./chunk-WRE7O2C4.js";import"./chunk-6XRWUKLT.js";import"./chunk-JBTSXMSH.js";
import"./chunk-U5TVJYJJ.js";export{readConfig,triageLocal};
