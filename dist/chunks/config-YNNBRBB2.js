import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{parseConfig}from"./chunk-QDTXVJYF.js";import"./chunk-MC5E5IKZ.js";import"./chunk-JXR3HPAE.js";import"./chunk-JIZHHUQB.js";import"./chunk-EZKISV6C.js";import"./chunk-4I4V2S3R.js";
import"./chunk-KCBIEK5R.js";import"./chunk-U5TVJYJJ.js";export{parseConfig};
