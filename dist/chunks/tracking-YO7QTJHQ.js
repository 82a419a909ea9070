import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import {
  indexIssues,
  withTrackingIssues
} from "./chunk-RZ2QSYZU.js";
import "./chunk-N2ZI5V7V.js";
import "./chunk-B2M5WULK.js";
import "./chunk-NMUD3JF4.js";
export {
  indexIssues,
  withTrackingIssues
};
