import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import {
  parseConfig
} from "./chunk-P5NDMIFN.js";
import "./chunk-PBUIW6FE.js";
import "./chunk-6TCRZT6E.js";
import "./chunk-CWZ6TGTW.js";
export {
  parseConfig
};
