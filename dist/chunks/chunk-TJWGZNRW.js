import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __require = /* @__PURE__ */ ((x) => typeof require !== "undefined" ? require : typeof Proxy !== "undefined" ? new Proxy(x, {
  get: (a, b) => (typeof require !== "undefined" ? require : a)[b]
}) : x)(function(x) {
  if (typeof require !== "undefined") return require.apply(this, arguments);
  throw Error('Dynamic require of "' + x + '" is not supported');
});
var __commonJS = (cb, mod) => function __require2() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));

// src/model/errors.ts
var InputError = class extends Error {
};
var LimitError = class extends Error {
};
var messageOf = (error) => error instanceof Error ? error.message : String(error);

// src/model/limits.ts
var MiB = 1024 * 1024;
var LIMITS = {
  logBytes: 8192 * MiB,
  lineLength: MiB,
  /** Output lines kept for one failed command or test. */
  blockLines: 2e4,
  blockCharacters: 16 * MiB,
  failures: 2e3,
  symbolsPerFailure: 2e3,
  failedJobs: 40,
  commentBytes: 16 * MiB,
  archiveBytes: 512 * MiB,
  archiveExpandedBytes: 8192 * MiB,
  archiveEntries: 2e4,
  diffBytes: 64 * MiB,
  configBytes: MiB,
  sourceFileBytes: 32 * MiB,
  cmakeFileBytes: 128 * MiB,
  cmakeSteps: 5e6,
  nesting: 400,
  cmakeTargets: 5e4,
  cmakeVariables: 3e5,
  /** Characters and list items that one evaluation may build. */
  cmakeWork: 4e8,
  cmakeValueLength: 4 * MiB
};
var inMiB = (bytes) => `${bytes / MiB} MiB`;

// src/text/encoding.ts
function utf16Order(start) {
  if (start[0] === 255 && start[1] === 254) return "utf-16le";
  if (start[0] === 254 && start[1] === 255) return "utf-16be";
  const zeroAt = (parity) => start.length >= 8 && start.subarray(0, 8).every((byte, index) => byte === 0 === (index % 2 === parity));
  if (zeroAt(1)) return "utf-16le";
  return zeroAt(0) ? "utf-16be" : void 0;
}
function decodeText(bytes) {
  const text = new TextDecoder(utf16Order(bytes) ?? "utf-8").decode(bytes).replace(/\r{1,2}\n/g, "\n");
  return text.includes("\n") ? text : text.replaceAll("\r", "\n");
}

export {
  __require,
  __commonJS,
  __export,
  __toESM,
  InputError,
  LimitError,
  messageOf,
  LIMITS,
  inMiB,
  utf16Order,
  decodeText
};
