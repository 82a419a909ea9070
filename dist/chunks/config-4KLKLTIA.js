import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import {
  parseConfig
} from "./chunk-7MVRQQM4.js";
import "./chunk-MH6RETXJ.js";
import "./chunk-6TCRZT6E.js";
import "./chunk-B2M5WULK.js";
import "./chunk-NMUD3JF4.js";
export {
  parseConfig
};
