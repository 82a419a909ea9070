import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import {
  indexIssues,
  withTrackingIssues
} from "./chunk-JDVZSZTJ.js";
import "./chunk-7RYFKJ3D.js";
import "./chunk-B2M5WULK.js";
import "./chunk-NMUD3JF4.js";
export {
  indexIssues,
  withTrackingIssues
};
