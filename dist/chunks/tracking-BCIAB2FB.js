import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import {
  indexIssues,
  withTrackingIssues
} from "./chunk-2VG3RYCH.js";
import "./chunk-ACDP4Y26.js";
import "./chunk-B2M5WULK.js";
import "./chunk-NMUD3JF4.js";
export {
  indexIssues,
  withTrackingIssues
};
