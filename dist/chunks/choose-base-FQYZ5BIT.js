import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{chooseBase}from"./chunk-ZVEHZSD6.js";import"./chunk-NZCKNHF5.js";import"./chunk-WM2AXWAS.js";import"./chunk-OWQRCYQ6.js";import"./chunk-JB4XZDXD.js";import"./chunk-MVRKDG6M.js";
import"./chunk-PO72OY6P.js";import"./chunk-OWD6MQJG.js";import"./chunk-3MSK4YK6.js";import"./chunk-JESIYNAI.js";import"./chunk-I4VVMWLA.js";import"./chunk-JBTSXMSH.js";
import"./chunk-U5TVJYJJ.js";export{chooseBase};
