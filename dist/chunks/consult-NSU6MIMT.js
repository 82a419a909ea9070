import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import {
  sightingsIn,
  withTrackingIssues
} from "./chunk-7HPG4RWA.js";
import {
  RERUN,
  UPDATE_THE_BRANCH,
  VERDICT_OF,
  cached,
  fingerprintsOf,
  kindOf,
  readUnit,
  say,
  uniqueBy
} from "./chunk-E5VEBPBO.js";
import "./chunk-6TCRZT6E.js";
import {
  messageOf
} from "./chunk-TJWGZNRW.js";

// src/history/witnesses.ts
var SAYS_RELAND = /\bre-?(?:land|appl(?:y|ie[sd])|commit|submit)(?:s|ed|ing)?\b|revert "revert/i;
var coreOf = (title) => title.replace(/ \(#\d+\)/g, "").replace(/"/g, "").trim().toLowerCase();
function hasLandedBefore({ title, body }, baseSubjects) {
  const core = coreOf(title);
  const isLanding = (subject) => core.length >= 8 && (coreOf(subject) === core || coreOf(subject) === `revert ${core}`);
  return SAYS_RELAND.test(title) || SAYS_RELAND.test(body.slice(0, 300)) || baseSubjects.some(isLanding);
}
function areIndependent(one, other) {
  const commits = new Set(one.commits);
  return one.author !== "" && other.author !== "" && one.author !== other.author && !other.commits.some((commit) => commits.has(commit));
}

// src/history/consult.ts
var WITNESSES_NEEDED = 2;
var MOST_FLAKE_LINKS = 3;
var isOpen = ({ cause, suspect, failure }) => cause === "undetermined" && !suspect && failure.detail.type !== "unread";
async function consultHistory(given, source, config) {
  const inquiry = new Inquiry(given, source, config);
  const notes = [];
  const steps = [
    () => inquiry.otherAttempts(),
    () => inquiry.baseBranch(),
    () => inquiry.otherPullRequests(),
    () => inquiry.trackingIssues()
  ];
  for (const step of steps) {
    try {
      await step();
    } catch (error) {
      notes.push(say`The repository's history was not fully consulted: ${messageOf(error)}`);
    }
  }
  return { findings: inquiry.findings, notes: notes.slice(0, 1) };
}
var Inquiry = class {
  constructor(findings, source, config) {
    this.findings = findings;
    this.source = source;
    this.config = config;
  }
  findings;
  source;
  config;
  #pullRequests = /* @__PURE__ */ new Map();
  #isReland;
  async otherAttempts() {
    if (!this.findings.some(isOpen)) return;
    const passed = await this.source.passedAttempts();
    for (const finding of this.findings.filter(isOpen)) {
      const kind = kindOf(finding.failure);
      const passes = finding.failure.jobs.map(
        (job) => passed.find((other) => other.runId === job.runId && other.name === job.name)
      );
      if (passes.length === 0 || passes.includes(void 0) || kind === "missing-input") continue;
      const cause = kind === "test" ? "flaky-test" : kind === "link" ? "link-flake" : "runner-fault";
      this.#settle(
        finding,
        cause,
        [{ text: say`The same commit passed this job on another attempt.`, url: passes[0]?.url }],
        RERUN
      );
    }
  }
  async baseBranch() {
    const open = () => this.findings.filter((finding) => isOpen(finding) && finding.distinctive);
    if (open().length === 0 || await this.#hasLandedBefore()) return;
    for (const run of await this.source.failedBaseRuns()) {
      const concerned = () => open().filter(({ failure }) => failure.jobs.some((job) => job.runId === run.forRun));
      for (const unit of concerned().length > 0 ? await run.failedJobs() : []) {
        if (concerned().length === 0) break;
        const { failures } = await readUnit(unit, { extraFaults: this.config.runnerFaults });
        const seen = new Set(failures.map((failure) => fingerprintsOf(failure).fingerprint));
        const evidence = [
          {
            text: say`The base branch fails in the same way, at or just before this PR's base.`,
            url: unit.job?.url ?? run.url
          }
        ];
        if (run.greenSince) evidence.push({ text: say`It has passed since.`, url: run.greenSince });
        const nextStep = run.greenSince ? say`Update this branch. A re-run would build on the old base again.` : UPDATE_THE_BRANCH;
        for (const finding of concerned().filter(({ fingerprint }) => seen.has(fingerprint)))
          this.#settle(finding, "broken-base", evidence, nextStep);
      }
    }
  }
  async otherPullRequests() {
    const wanted = this.findings.some((finding) => isOpen(finding) && finding.distinctive) && !await this.#hasLandedBefore();
    const open = () => wanted ? this.findings.filter((finding) => isOpen(finding) && finding.distinctive) : [];
    const flakes = this.findings.filter((finding) => finding.family);
    if (!wanted && flakes.length === 0) return;
    const own = await this.source.own();
    const sightings = [];
    try {
      for await (const page of this.source.recentComments()) {
        for (const comment of page.filter(({ pullRequest }) => pullRequest !== own.number))
          sightings.push(...await sightingsIn(comment, this.source.since));
        for (const finding of open()) await this.#settleByWitnesses(finding, sightings, own);
        if (open().length === 0) break;
      }
    } finally {
      for (const flake of flakes) this.#strengthen(flake, sightings);
    }
  }
  async trackingIssues() {
    this.findings = await withTrackingIssues(this.findings, this.source, this.config);
  }
  async #settleByWitnesses(finding, sightings, own) {
    const same = sightings.filter(({ fingerprint }) => fingerprint === finding.fingerprint);
    const guilty = new Set(
      same.filter(({ cause }) => VERDICT_OF[cause] === "related").map(({ pullRequest }) => pullRequest)
    );
    const candidates = uniqueBy(same, ({ pullRequest }) => pullRequest).filter(
      ({ pullRequest }) => !guilty.has(pullRequest)
    );
    const witnesses = [];
    for (const { pullRequest, url } of candidates.length >= WITNESSES_NEEDED ? candidates : []) {
      const facts = await cached(this.#pullRequests, pullRequest, () => this.source.pullRequest(pullRequest));
      if ([own, ...witnesses.map((witness) => witness.facts)].every((other) => areIndependent(other, facts)))
        witnesses.push({ facts, url });
      if (witnesses.length < WITNESSES_NEEDED) continue;
      const isFlaky = kindOf(finding.failure) === "test" && !same.some(({ cause }) => cause === "broken-base");
      const evidence = witnesses.map((witness) => ({
        text: say`Pull request ${witness.facts.number}, by another author, failed in the same way.`,
        url: witness.url
      }));
      return this.#settle(
        finding,
        isFlaky ? "flaky-test" : "broken-base",
        evidence,
        isFlaky ? RERUN : UPDATE_THE_BRANCH
      );
    }
  }
  #strengthen(flake, sightings) {
    const others = uniqueBy(
      sightings.filter(({ family }) => family === flake.family),
      ({ pullRequest }) => pullRequest
    ).slice(0, MOST_FLAKE_LINKS);
    const evidence = others.map(({ pullRequest, url }) => ({
      text: say`Pull request ${pullRequest} had a link flake of the same kind.`,
      url
    }));
    this.findings = this.findings.map(
      (finding) => finding.failure === flake.failure ? { ...finding, evidence: [...finding.evidence, ...evidence] } : finding
    );
  }
  async #hasLandedBefore() {
    return this.#isReland ??= hasLandedBefore(await this.source.own(), await this.source.baseSubjects());
  }
  #settle(finding, cause, evidence, nextStep) {
    const settled = {
      ...finding,
      ...fingerprintsOf(finding.failure, cause),
      cause,
      evidence,
      nextStep,
      fix: void 0
    };
    this.findings = this.findings.map((each) => each === finding ? settled : each);
  }
};
export {
  consultHistory
};
