import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import {
  indexIssues,
  withTrackingIssues
} from "./chunk-4TBPRLTX.js";
import "./chunk-LB7LMTAQ.js";
import "./chunk-WV6XQVD2.js";
export {
  indexIssues,
  withTrackingIssues
};
