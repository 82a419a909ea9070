// What the repository's other runs and pull requests show about a failure. The rules in rules/history/ weigh it.
import { rankOf } from '../../logs/compare/likeness.ts';
import { whatIsNew } from '../../logs/compare/what-is-new.ts';
import { cached, groupBy } from '../../model/collections.ts';
import type { Config } from '../../model/config.ts';
import { ExplainedError, reasonOf } from '../../model/errors.ts';
import { type Failure, type Job, kindOf } from '../../model/failure.ts';
import type { BaseRun, EarlierPush, HistorySource, OtherRun } from '../../model/history.ts';
import { type Prose, say } from '../../model/text/prose.ts';
import { hasLandedBefore } from './independence.ts';
import { type Compared, type Occurrence, occurrencesOf, type OtherJob, OtherJobs, outputOf } from './other-jobs.ts';
import { OtherPullRequests, type SeenElsewhere } from './other-pull-requests.ts';
import { showsPassOf } from './shows-pass.ts';
import type { SightingOnPullRequest } from './sightings.ts';

const MOST_LOGS_OF_A_RUN = 4;

/** How one of a failure's jobs ended in another run. `url` is that of the job there. */
export interface Outcome<Run extends OtherRun = OtherRun> extends Partial<Compared> {
  run: Run;
  place: Occurrence;
  result: Compared['result'];
  url?: string;
}

const WORTH = { 'not known': 0, 'failed otherwise': 1, 'failed alike': 2, passed: 3 };
/** What the same job did counts before what any other did. */
const worthOf = ({ result, likeness, isOtherJob }: Outcome): number =>
  isOtherJob
    ? Number(result === 'failed alike') * WORTH['failed alike']
    : WORTH[result] + (likeness ? WORTH.passed + 1 + rankOf(likeness) : 0);

/** Each question is put to GitHub once. One that fails or runs out of budget has no answer, and leaves a note. */
export class History {
  readonly notes = new Set<Prose>();
  readonly #answers = new Map<string, Promise<unknown>>();
  readonly #onTheBase = new Map<Failure, Promise<Outcome<BaseRun>[]>>();
  readonly #jobsLookedUp = new Set<string>();
  readonly #jobs: OtherJobs;
  readonly #others: OtherPullRequests;
  #hasNoted = false;

  constructor(
    private readonly source: HistorySource,
    config: Config,
  ) {
    this.#jobs = new OtherJobs(config, this.notes, source.isGiven);
    this.#others = new OtherPullRequests(source, (error) => this.#note(error));
  }

  /** The failures of one commit, without what the same job also prints on the base. */
  async besidesTheBase(failures: Failure[]): Promise<Failure[]> {
    const result: Failure[] = [];
    for (const [log, own] of groupBy(failures, ({ logs }) => logs?.[0])) {
      const place = { job: log?.job, log };
      const isMisleading = own.some((failure) => !['link', 'environment'].includes(kindOf(failure)));
      const base = isMisleading || this.source.isGiven ? await this.sameJobOnTheBase(place) : undefined;
      result.push(...(base ? await whatIsNew(own, outputOf(place), base) : own));
    }
    return result;
  }

  /** Whether it passed or failed. Only the first few jobs are looked up, to leave requests for other questions. */
  async sameJobOnTheBase(place: Occurrence): Promise<OtherJob | undefined> {
    const { job, log } = place;
    if (job && log && this.#jobsLookedUp.size < MOST_LOGS_OF_A_RUN) this.#jobsLookedUp.add(job.name);
    if (!log || (job && !this.#jobsLookedUp.has(job.name))) return undefined;
    const run = await this.#baseRun(place);
    if (!run) return undefined;
    const passed = job && (await this.#passOf(run, job));
    const units = await this.#orNote(() => (passed ? run.passedJobs(job.name) : run.failedJobs()));
    const jobs: OtherJob[] = [];
    for (const unit of units ?? [])
      if (!unit.job || unit.job.name === job?.name) jobs.push(...(await this.#jobs.in(unit)));
    return this.#jobs.counterpart(place, jobs);
  }

  /** For each of the failure's jobs, whether it passed on an earlier attempt, which needs no log. */
  async passesOnEarlierAttempts(failure: Failure): Promise<(string | undefined)[]> {
    return this.#forEachRun(failure, async ({ job }, runId) => {
      for (const run of await this.#attempts(runId)) {
        const url = job && (await this.#passOf(run, job));
        if (url) return [url];
      }
      return [undefined];
    });
  }

  onEarlierAttempts(failure: Failure): Promise<Outcome[]> {
    return this.#forEachRun(failure, async (place, runId) => {
      const outcomes: Outcome[] = [];
      for (const run of await this.#attempts(runId)) outcomes.push(await this.#outcome(run, place, failure, true));
      return outcomes;
    });
  }

  onTheBase(failure: Failure): Promise<Outcome<BaseRun>[]> {
    return cached(this.#onTheBase, failure, async () => {
      const outcomes: Outcome<BaseRun>[] = [];
      for (const place of occurrencesOf(failure)) {
        const run = await this.#baseRun(place);
        if (run) outcomes.push(await this.#outcome(run, place, failure, false));
      }
      return outcomes;
    });
  }

  /** For its first job, newest first, back to the first push that did not fail alike. */
  onEarlierPushes(failure: Failure): Promise<Outcome<EarlierPush>[]> {
    return this.#forEachRun(failure, async (place, runId) => {
      const outcomes: Outcome<EarlierPush>[] = [];
      const isFirst = place.job === failure.jobs[0];
      const pushes = isFirst ? await this.#ask(`pushes ${runId}`, () => this.source.earlierPushes(runId)) : [];
      for (const run of pushes ?? []) {
        outcomes.push(await this.#outcome(run, place, failure, true));
        if (outcomes.at(-1)?.result !== 'failed alike') break;
      }
      return outcomes;
    });
  }

  /** Whether the log of a job that passed shows that it ran this test. */
  async ranTheTest({ run, place: { job }, url }: Outcome, { target }: Failure): Promise<boolean> {
    if (!target || !job) return false;
    const ask = async (): Promise<boolean> => {
      for (const { log } of await run.passedJobs(job.name)) if (log && (await showsPassOf(log, target))) return true;
      return false;
    };
    return (await this.#ask(`ran ${url} ${target}`, ask)) ?? false;
  }

  onOtherPullRequests(failure: Failure): Promise<SeenElsewhere> {
    return this.#others.seen(failure);
  }

  linkFlakes(family: string): Promise<SightingOnPullRequest[]> {
    return this.#others.ofFamily(family);
  }

  /** Also true where that could not be found out. */
  async mayHaveLandedBefore(): Promise<boolean> {
    const ask = async (): Promise<boolean> =>
      hasLandedBefore(await this.source.own(), await this.source.baseSubjects());
    return (await this.#ask('landed', ask)) ?? true;
  }

  async #attempts(runId: number): Promise<OtherRun[]> {
    return (await this.#ask(`attempts ${runId}`, () => this.source.earlierAttempts(runId))) ?? [];
  }

  #passOf(run: OtherRun, job: Job): Promise<string | undefined> {
    return this.#orNote(() => run.passOf(job.name));
  }

  /** Reads the logs of a run, those of the same job first, until one of them fails as ours did. */
  async #outcome<Run extends OtherRun>(
    run: Run,
    place: Occurrence,
    failure: Failure,
    isSameJobOnly: boolean,
  ): Promise<Outcome<Run>> {
    const passed = place.job && (await this.#passOf(run, place.job));
    if (passed) return { run, result: 'passed', url: passed, place };
    const units = (await this.#orNote(() => run.failedJobs())) ?? [];
    const namesakes = units.filter(({ job }) => !job || job.name === place.job?.name);
    const others = isSameJobOnly ? [] : units.filter((unit) => !namesakes.includes(unit));
    let found: Outcome<Run> = { run, result: 'not known', url: run.url, place };
    for (const unit of [...namesakes, ...others].slice(0, run.url ? MOST_LOGS_OF_A_RUN : undefined)) {
      if (others.includes(unit) && found.likeness) break;
      for (const other of await this.#jobs.in(unit)) {
        const compared = this.#jobs.compare(failure, place, other);
        const outcome = compared && { run, place, url: unit.job?.url ?? run.url, ...compared };
        if (outcome && worthOf(outcome) > worthOf(found)) found = outcome;
      }
    }
    return found;
  }

  /** One after another, so that the budget is counted exactly. */
  async #forEachRun<T>(failure: Failure, ask: (place: Occurrence, runId: number) => Promise<T[]>): Promise<T[]> {
    const answers: T[] = [];
    for (const place of occurrencesOf(failure))
      if (place.job?.runId !== undefined) answers.push(...(await ask(place, place.job.runId)));
    return answers;
  }

  #baseRun({ job }: Occurrence): Promise<BaseRun | undefined> {
    return this.#ask(`base ${job?.runId}`, () => this.source.baseRun(job?.runId));
  }

  #ask<T>(question: string, ask: () => Promise<T>): Promise<T | undefined> {
    return cached(this.#answers, question, () => this.#orNote(ask)) as Promise<T | undefined>;
  }

  async #orNote<T>(ask: () => Promise<T>): Promise<T | undefined> {
    try {
      return await ask();
    } catch (error) {
      this.#note(error);
      return undefined;
    }
  }

  #note(error: unknown): void {
    if (!(error instanceof ExplainedError)) throw error;
    if (!this.#hasNoted) this.notes.add(say`Not all of the repository's history was read: ${reasonOf(error)}.`);
    this.#hasNoted = true;
  }
}
