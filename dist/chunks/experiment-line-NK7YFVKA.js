import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{experimentLine,withObservations}from"./chunk-K5I6M7O6.js";import"./chunk-G5X72KI3.js";import"./chunk-RLZ7YEIT.js";import"./chunk-VFUMMWA5.js";import"./chunk-K4EWKEMK.js";
import"./chunk-QBGFHEYB.js";import"./chunk-2SMVPGHE.js";import"./chunk-ZYCWF6UN.js";import"./chunk-KWX26PQW.js";import"./chunk-PO72OY6P.js";import"./chunk-OWD6MQJG.js";
import"./chunk-JFBYVNY4.js";import"./chunk-WRE7O2C4.js";import"./chunk-6XRWUKLT.js";import"./chunk-JBTSXMSH.js";import"./chunk-U5TVJYJJ.js";export{experimentLine,withObservations};
