import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{readConfig,triageLocal}from"./chunk-TL4RNTJ7.js";import"./chunk-MO6CG35O.js";import"./chunk-A5EQEZCN.js";import"./chunk-X6GCKRGW.js";import"./chunk-LMS7LYDF.js";import"./chunk-LWCMX72P.js";
import"./chunk-B7AESJBB.js";import"./chunk-C23C525O.js";import"./chunk-FBLAVP6X.js";import"./chunk-MC5E5IKZ.js";import"./chunk-NK54LUH3.js";import"./chunk-6HQIA4QI.js";
import"./chunk-AQ6PMBGS.js";import"./chunk-JXR3HPAE.js";import"./chunk-6RWNU5P4.js";import"./chunk-MAOKSG6O.js";import"./chunk-JJTFWHPQ.js";import"./chunk-HH3I5YOA.js";
import"./chunk-B3WEMG6K.js";import"./chunk-TXSB3Q7S.js";import"./chunk-FQQN7ZTS.js";import"./chunk-JIZHHUQB.js";import"./chunk-SESBXCYJ.js";import"./chunk-PO72OY6P.js";
import"./chunk-OWD6MQJG.js";import"./chunk-MJ7X4NMZ.js";import"./chunk-6QEVNSHT.js";import"./chunk-EZKISV6C.js";import"./chunk-ROKBE74I.js";import"./chunk-KCBIEK5R.js";
import"./chunk-JBTSXMSH.js";import"./chunk-U5TVJYJJ.js";export{readConfig,triageLocal};
