import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import {
  sightingsIn
} from "./chunk-6233MAEF.js";
import {
  WITNESSES_NEEDED,
  areIndependent,
  hasLandedBefore,
  readUnit
} from "./chunk-FWGYJO57.js";
import {
  VERDICT_OF,
  addTo,
  cached,
  fingerprintsOf,
  identityOf,
  unique,
  uniqueBy
} from "./chunk-2XUGVOVD.js";
import "./chunk-6TCRZT6E.js";
import {
  ExplainedError,
  reasonOf,
  say
} from "./chunk-B2M5WULK.js";
import "./chunk-NMUD3JF4.js";

// src/history/other-pull-requests.ts
var OtherPullRequests = class {
  constructor(source, onError) {
    this.source = source;
    this.onError = onError;
  }
  source;
  onError;
  #byKey = /* @__PURE__ */ new Map();
  #facts = /* @__PURE__ */ new Map();
  #seen = /* @__PURE__ */ new Map();
  #pages;
  #isAtEnd = false;
  seen(failure) {
    return cached(this.#seen, failure, async () => {
      const found = { sightings: [], witnesses: [] };
      if (!fingerprintsOf(failure).distinctive) return found;
      try {
        do {
          found.sightings = this.#sightingsOf(failure);
          found.witnesses = await this.#witnessesAmong(found.sightings);
        } while (found.witnesses.length < WITNESSES_NEEDED && await this.#readPage());
      } catch (error) {
        this.onError(error);
      }
      return found;
    });
  }
  /** A link flake is settled already, and is not worth more than one page. */
  async ofFamily(family) {
    if (!this.#pages) await this.#readPage().catch(this.onError);
    return uniqueBy(this.#byKey.get(`family ${family}`) ?? [], ({ pullRequest }) => pullRequest);
  }
  #sightingsOf(failure) {
    const { detail } = failure;
    const isOneCase = detail.type !== "test" || detail.cases.length <= 1;
    const same = [
      ...this.#byKey.get(`identity ${identityOf(failure)}`) ?? [],
      ...isOneCase && this.#byKey.get(`fingerprint ${fingerprintsOf(failure).fingerprint}`) || []
    ];
    const guilty = new Set(
      same.filter(({ cause }) => VERDICT_OF[cause] === "related").map(({ pullRequest }) => pullRequest)
    );
    return same.filter(({ pullRequest }) => !guilty.has(pullRequest));
  }
  async #witnessesAmong(sightings) {
    const candidates = uniqueBy(sightings, ({ pullRequest }) => pullRequest);
    const witnesses = /* @__PURE__ */ new Map();
    for (const sighting of candidates.length >= WITNESSES_NEEDED ? candidates : []) {
      const facts = await cached(
        this.#facts,
        sighting.pullRequest,
        () => this.source.pullRequest(sighting.pullRequest)
      );
      if ([await this.source.own(), ...witnesses.values()].every((other) => areIndependent(other, facts)))
        witnesses.set(sighting, facts);
      if (witnesses.size === WITNESSES_NEEDED) break;
    }
    return [...witnesses.keys()];
  }
  /** Returns whether there was one. */
  async #readPage() {
    if (this.#isAtEnd) return false;
    this.#pages ??= this.source.recentComments()[Symbol.asyncIterator]();
    this.#isAtEnd = true;
    const { number } = await this.source.own();
    const page = await this.#pages.next();
    if (page.done) return false;
    for (const comment of page.value.filter(({ pullRequest }) => pullRequest !== number)) {
      for (const sighting of await sightingsIn(comment, this.source.since)) {
        const { identity, fingerprint, family } = sighting;
        addTo(this.#byKey, identity ? `identity ${identity}` : `fingerprint ${fingerprint}`, sighting);
        if (family) addTo(this.#byKey, `family ${family}`, sighting);
      }
    }
    this.#isAtEnd = false;
    return true;
  }
};

// src/history/inquiry.ts
var MOST_LOGS_OF_A_RUN = 4;
var Inquiry = class {
  constructor(source, config, notes) {
    this.source = source;
    this.config = config;
    this.notes = notes;
    this.#others = new OtherPullRequests(source, (error) => this.#note(error));
  }
  source;
  config;
  notes;
  #answers = /* @__PURE__ */ new Map();
  #identities = /* @__PURE__ */ new Map();
  #others;
  #hasNoted = false;
  /** For each of the failure's jobs, whether it passed on an earlier attempt, which needs no log. */
  async passesOnEarlierAttempts(failure) {
    return this.#forEachJob(failure, async (job, runId) => {
      for (const run of await this.#attempts(runId)) {
        const url = await this.#passOf(run, job);
        if (url) return [url];
      }
      return [void 0];
    });
  }
  onEarlierAttempts(failure) {
    return this.#forEachJob(failure, async (job, runId) => {
      const outcomes = [];
      for (const run of await this.#attempts(runId)) outcomes.push(await this.#outcome(run, job, failure, true));
      return outcomes;
    });
  }
  onTheBase(failure) {
    return this.#forEachJob(failure, async (job, runId) => {
      const run = await this.#ask(`base ${runId}`, () => this.source.baseRun(runId));
      return run ? [await this.#outcome(run, job, failure, false)] : [];
    });
  }
  /** For its first job, newest first, back to the first push that did not fail alike. */
  onEarlierPushes(failure) {
    return this.#forEachJob({ ...failure, jobs: failure.jobs.slice(0, 1) }, async (job, runId) => {
      const outcomes = [];
      for (const run of await this.#ask(`pushes ${runId}`, () => this.source.earlierPushes(runId)) ?? []) {
        outcomes.push(await this.#outcome(run, job, failure, true));
        if (outcomes.at(-1)?.result !== "failed alike") break;
      }
      return outcomes;
    });
  }
  onOtherPullRequests(failure) {
    return this.#others.seen(failure);
  }
  linkFlakes(family) {
    return this.#others.ofFamily(family);
  }
  /** Also true where that could not be found out. */
  async mayHaveLandedBefore() {
    const ask = async () => hasLandedBefore(await this.source.own(), await this.source.baseSubjects());
    return await this.#ask("landed", ask) ?? true;
  }
  async #attempts(runId) {
    return await this.#ask(`attempts ${runId}`, () => this.source.earlierAttempts(runId)) ?? [];
  }
  #passOf(run, job) {
    return this.#orNote(() => run.passOf(job.name));
  }
  async #outcome(run, job, failure, isSameJobOnly) {
    const passed = await this.#passOf(run, job);
    if (passed) return { run, job, result: "passed", url: passed };
    const failed = fingerprintsOf(failure).distinctive ? await this.#orNote(() => run.failedJobs()) ?? [] : [];
    const namesakes = failed.filter((unit) => unit.job?.name === job.name);
    for (const unit of unique([...namesakes, ...isSameJobOnly ? [] : failed]).slice(0, MOST_LOGS_OF_A_RUN)) {
      if ((await this.#identitiesIn(unit)).has(identityOf(failure)))
        return { run, job, result: "failed alike", url: unit.job?.url ?? run.url };
    }
    return { run, job, result: "not known", url: run.url };
  }
  #identitiesIn(unit) {
    return cached(this.#identities, unit, async () => {
      const { failures } = await readUnit(unit, { extraFaults: this.config.runnerFaults });
      return new Set(failures.map(identityOf));
    });
  }
  /** One after another, so that the budget is counted exactly. */
  async #forEachJob({ jobs }, ask) {
    const answers = [];
    for (const job of jobs) if (job.runId !== void 0) answers.push(...await ask(job, job.runId));
    return answers;
  }
  #ask(question, ask) {
    return cached(this.#answers, question, () => this.#orNote(ask));
  }
  async #orNote(ask) {
    try {
      return await ask();
    } catch (error) {
      this.#note(error);
      return void 0;
    }
  }
  #note(error) {
    if (!(error instanceof ExplainedError)) throw error;
    if (!this.#hasNoted) this.notes.add(say`Not all of the repository's history was read: ${reasonOf(error)}.`);
    this.#hasNoted = true;
  }
};
export {
  Inquiry
};
