import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import {
  parseConfig
} from "./chunk-HAQ6MP4U.js";
import "./chunk-ICZQNPUO.js";
import "./chunk-6TCRZT6E.js";
import "./chunk-WV6XQVD2.js";
export {
  parseConfig
};
