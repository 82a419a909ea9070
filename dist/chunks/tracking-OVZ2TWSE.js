import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import {
  indexIssues,
  withTrackingIssues
} from "./chunk-WXYBSBJA.js";
import "./chunk-OJMMWXGC.js";
import "./chunk-CWZ6TGTW.js";
export {
  indexIssues,
  withTrackingIssues
};
