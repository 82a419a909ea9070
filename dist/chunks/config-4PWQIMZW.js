import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import {
  parseConfig
} from "./chunk-6OFEAWM6.js";
import "./chunk-WB6ZXZDT.js";
import "./chunk-6TCRZT6E.js";
import "./chunk-TJWGZNRW.js";
export {
  parseConfig
};
