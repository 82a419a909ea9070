import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import {
  parseConfig
} from "./chunk-362AIYZQ.js";
import "./chunk-CYMDSAJI.js";
import "./chunk-6TCRZT6E.js";
import "./chunk-KGWUPBSD.js";
export {
  parseConfig
};
