import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import {
  addTo,
  bytesOf,
  fingerprintsOf,
  linkFamilyOf,
  looksLikeAdvisorText,
  readAdvisorComment,
  readLog,
  trackingKey,
  unique,
  verdictOf
} from "./chunk-2XUGVOVD.js";
import {
  ExplainedError,
  reasonOf,
  say
} from "./chunk-B2M5WULK.js";

// src/history/tracking.ts
var CALLS_IT_FLAKY = /flak|intermittent|spurious|sporadic|non-?deterministic/i;
async function indexIssues(issues) {
  const index = /* @__PURE__ */ new Map();
  const oldestFirst = issues.toSorted((a, b) => a.number - b.number);
  for (const issue of oldestFirst) {
    for (const key of unique(`${issue.title}
${issue.body}`.match(/\b[\da-f]{16}\b/g) ?? [])) addTo(index, key, issue);
  }
  for (const issue of oldestFirst.filter(({ hasLabel }) => hasLabel)) {
    for (const key of unique((await quotedFailures(issue.body)).flatMap((failure) => keysOf(failure, issue))))
      addTo(index, key, issue);
  }
  return index;
}
async function quotedFailures(body) {
  return (await (looksLikeAdvisorText(body) ? readAdvisorComment(body) : readLog(bytesOf(body.replace(/^\s{0,8}```.*$/gm, ""))))).failures;
}
function keysOf(failure, { title, body }) {
  const prints = (failure.platform ? [failure.platform] : [void 0, "linux", "windows", "macos"]).map(
    (platform) => fingerprintsOf({ ...failure, platform })
  );
  const family = CALLS_IT_FLAKY.test(`${title}
${body}`) ? linkFamilyOf(failure) : void 0;
  return [
    ...prints.filter(({ distinctive }) => distinctive).map(({ fingerprint }) => fingerprint),
    ...family ? [family] : []
  ];
}
async function withTrackingIssues(findings, source, config) {
  const isTrackable = (finding) => verdictOf(finding) !== "related" && finding.failure.detail.type !== "unread";
  const named = findings.map((finding) => {
    const {
      failure: { target, message, excerpt },
      fingerprint,
      family
    } = finding;
    const known = config.knownIssues.find(
      (entry) => entry.fingerprint && [fingerprint, family].includes(entry.fingerprint) || entry.pattern?.test([target, message, ...excerpt].join("\n"))
    );
    return known && isTrackable(finding) ? { ...finding, issue: { number: known.issue, url: source.issueUrl(known.issue) } } : finding;
  });
  const sought = named.filter((finding) => isTrackable(finding) && finding.distinctive && !finding.issue);
  if (sought.length === 0) return { findings: named, notes: [] };
  let index;
  try {
    index = await indexIssues(await source.openIssues(unique(sought.map(trackingKey))));
  } catch (error) {
    if (!(error instanceof ExplainedError)) throw error;
    return { findings: named, notes: [say`The open issues were not searched for these failures: ${reasonOf(error)}.`] };
  }
  const linked = named.map((finding) => {
    const [issue] = sought.includes(finding) ? index.get(trackingKey(finding)) ?? index.get(finding.fingerprint) ?? [] : [];
    return issue ? { ...finding, issue: { number: issue.number, url: issue.url } } : finding;
  });
  return { findings: linked, notes: [] };
}

export {
  indexIssues,
  withTrackingIssues
};
