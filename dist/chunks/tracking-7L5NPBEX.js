import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import {
  indexIssues,
  withTrackingIssues
} from "./chunk-K27AOWCE.js";
import "./chunk-Z6T24E4V.js";
import "./chunk-CWZ6TGTW.js";
export {
  indexIssues,
  withTrackingIssues
};
