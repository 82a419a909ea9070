import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import {
  indexIssues,
  withTrackingIssues
} from "./chunk-3GT7HTQK.js";
import "./chunk-2XUGVOVD.js";
import "./chunk-B2M5WULK.js";
import "./chunk-NMUD3JF4.js";
export {
  indexIssues,
  withTrackingIssues
};
