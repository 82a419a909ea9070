import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import {
  indexIssues,
  withTrackingIssues
} from "./chunk-FDOX4QK5.js";
import "./chunk-2YLQRYU2.js";
import "./chunk-KGWUPBSD.js";
export {
  indexIssues,
  withTrackingIssues
};
