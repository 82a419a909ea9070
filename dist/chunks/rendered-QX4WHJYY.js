import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{rendered}from"./chunk-BQMDUYDN.js";import"./chunk-UOOMN3YB.js";import"./chunk-5R52ZJUH.js";import"./chunk-YVKALGQL.js";import"./chunk-SESBXCYJ.js";import"./chunk-PO72OY6P.js";
import"./chunk-MJ7X4NMZ.js";import"./chunk-6QEVNSHT.js";import"./chunk-EZKISV6C.js";import"./chunk-ROKBE74I.js";import"./chunk-KCBIEK5R.js";import"./chunk-U5TVJYJJ.js";export{rendered};
