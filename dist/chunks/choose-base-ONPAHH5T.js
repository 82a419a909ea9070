import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{chooseBase}from"./chunk-B7AESJBB.js";import"./chunk-EZKISV6C.js";import"./chunk-KCBIEK5R.js";import"./chunk-U5TVJYJJ.js";export{chooseBase};
