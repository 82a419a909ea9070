import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import {
  VERDICT_OF,
  fingerprintsOf,
  identityOf,
  kindOf,
  readAdvisorComment,
  uniqueBy
} from "./chunk-2XUGVOVD.js";
import {
  $ZodISODate,
  $ZodISODateTime,
  $ZodISODuration,
  $ZodISOTime,
  $constructor,
  ZodMiniStringFormat,
  _enum,
  _isoDate,
  _isoDateTime,
  _isoDuration,
  _isoTime,
  _maxLength,
  _positive,
  _regex,
  array,
  int,
  literal,
  object,
  optional,
  string
} from "./chunk-6TCRZT6E.js";
import {
  printable,
  shorten
} from "./chunk-B2M5WULK.js";
import {
  __export
} from "./chunk-NMUD3JF4.js";

// node_modules/zod/v4/mini/iso.js
var iso_exports = {};
__export(iso_exports, {
  ZodMiniISODate: () => ZodMiniISODate,
  ZodMiniISODateTime: () => ZodMiniISODateTime,
  ZodMiniISODuration: () => ZodMiniISODuration,
  ZodMiniISOTime: () => ZodMiniISOTime,
  date: () => date,
  datetime: () => datetime,
  duration: () => duration,
  time: () => time
});
var ZodMiniISODateTime = /* @__PURE__ */ $constructor("ZodMiniISODateTime", (inst, def) => {
  $ZodISODateTime.init(inst, def);
  ZodMiniStringFormat.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function datetime(params) {
  return _isoDateTime(ZodMiniISODateTime, params);
}
var ZodMiniISODate = /* @__PURE__ */ $constructor("ZodMiniISODate", (inst, def) => {
  $ZodISODate.init(inst, def);
  ZodMiniStringFormat.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function date(params) {
  return _isoDate(ZodMiniISODate, params);
}
var ZodMiniISOTime = /* @__PURE__ */ $constructor("ZodMiniISOTime", (inst, def) => {
  $ZodISOTime.init(inst, def);
  ZodMiniStringFormat.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function time(params) {
  return _isoTime(ZodMiniISOTime, params);
}
var ZodMiniISODuration = /* @__PURE__ */ $constructor("ZodMiniISODuration", (inst, def) => {
  $ZodISODuration.init(inst, def);
  ZodMiniStringFormat.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function duration(params) {
  return _isoDuration(ZodMiniISODuration, params);
}

// src/history/record.ts
var COMMENT_MARKER = "<!-- premerge-triage -->";
var ISSUE_MARKER = "<!-- premerge-triage issue -->";
var STORED = /^\r?\n<!-- record: ([A-Za-z0-9+/=]{1,30000}) -->/;
var MOST_SIGHTINGS = 30;
var MOST_PULL_REQUESTS = 100;
var key = string().check(_regex(/^[\da-f]{16}$/));
var short = (most) => string().check(_maxLength(most));
var time2 = iso_exports.datetime();
var SIGHTING = object({
  fingerprint: key,
  family: optional(key),
  kind: short(20),
  cause: _enum(Object.keys(VERDICT_OF)),
  title: short(120),
  platform: optional(short(20)),
  firstSeen: time2,
  lastSeen: time2,
  // Earlier releases wrote none of the rest.
  identity: optional(key),
  /** The start of the commit on which it was last seen. */
  commit: optional(short(12)),
  leans: optional(_enum(["related", "infrastructure"]))
});
var COMMENT_RECORD = object({
  version: literal(1),
  head: short(64),
  /** The label that this action added, and so may remove. */
  label: optional(short(100)),
  /** The commit that the merge queue built, where the comment is about that. */
  queued: optional(short(64)),
  sightings: array(SIGHTING).check(_maxLength(MOST_SIGHTINGS))
});
var ISSUE_RECORD = object({
  version: literal(1),
  key,
  pullRequests: array(object({ number: int().check(_positive()), seen: time2 })).check(_maxLength(MOST_PULL_REQUESTS))
});
function read(body, marker, schema) {
  const encoded = body.startsWith(marker) ? STORED.exec(body.slice(marker.length))?.[1] : void 0;
  try {
    return encoded === void 0 ? void 0 : schema.safeParse(JSON.parse(Buffer.from(encoded, "base64").toString())).data;
  } catch {
    return void 0;
  }
}
var header = (marker, record) => `${marker}
<!-- record: ${Buffer.from(JSON.stringify(record)).toString("base64")} -->

`;
var readCommentRecord = (body) => read(body, COMMENT_MARKER, COMMENT_RECORD);
var readIssueRecord = (body) => read(body, ISSUE_MARKER, ISSUE_RECORD);
var commentHeader = (record) => header(COMMENT_MARKER, record);
var issueHeader = (record) => header(ISSUE_MARKER, { ...record, pullRequests: record.pullRequests.slice(-MOST_PULL_REQUESTS) });
function sightingOf({
  failure,
  fingerprint,
  family,
  cause,
  leans
}, seen) {
  const { detail, target, message, platform } = failure;
  const title = family ? "flaky link: undefined symbols" : detail.type === "runner-fault" ? detail.fault.name : [target, message.split("\n")[0]].filter(Boolean).join(": ");
  return {
    fingerprint,
    family,
    kind: kindOf(failure),
    cause,
    title: shorten(printable(title).replace(/[^ -~]/g, "?"), 120),
    platform,
    firstSeen: seen,
    lastSeen: seen,
    identity: identityOf(failure),
    leans
  };
}
var shortCommit = (commit) => commit.slice(0, 12);
function updatedSightings(earlier, findings, seen, commit) {
  const current = findings.filter((finding) => finding.distinctive).map((finding) => {
    const sighting = sightingOf(finding, seen);
    return {
      ...sighting,
      commit: shortCommit(commit),
      firstSeen: earlier.find((old) => old.fingerprint === sighting.fingerprint)?.firstSeen ?? seen
    };
  });
  const isSuperseded = (old) => old.identity === void 0 && current.some(({ fingerprint }) => fingerprint === old.fingerprint);
  return uniqueBy(
    [...current, ...earlier.filter((old) => !isSuperseded(old))],
    (each) => each.identity ?? each.fingerprint
  ).slice(0, MOST_SIGHTINGS);
}

// src/history/sightings.ts
async function sightingsIn(comment, since) {
  const sightings = comment.by === "action" ? readCommentRecord(comment.body)?.sightings ?? [] : await advisorSightings(comment);
  const isRecent = (time3) => Date.parse(time3) >= since.getTime();
  return sightings.filter(({ lastSeen }) => isRecent(lastSeen) && isRecent(comment.updatedAt)).map((sighting) => ({ ...sighting, pullRequest: comment.pullRequest, url: comment.url }));
}
async function advisorSightings({ body, updatedAt }) {
  const { failures } = await readAdvisorComment(body);
  return failures.flatMap((failure) => {
    const prints = fingerprintsOf(failure);
    const cause = failure.advisor === "flaky" ? "flaky-test" : failure.advisor ? "broken-base" : "undetermined";
    return prints.distinctive ? [sightingOf({ failure, cause, ...prints }, updatedAt)] : [];
  });
}

export {
  COMMENT_MARKER,
  ISSUE_MARKER,
  readCommentRecord,
  readIssueRecord,
  commentHeader,
  issueHeader,
  shortCommit,
  updatedSightings,
  sightingsIn
};
