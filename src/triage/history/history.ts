// What the repository's other runs and pull requests show about a failure. The rules in rules/history/ weigh it.
import { fingerprintOf, fingerprintsOf } from '../../logs/fingerprint.ts';
import { isSameFailure } from '../../logs/same-failure.ts';
import { readUnit } from '../../logs/units.ts';
import { cached, groupBy, unique } from '../../model/collections.ts';
import type { Config } from '../../model/config.ts';
import { ExplainedError, reasonOf } from '../../model/errors.ts';
import type { Failure, Job } from '../../model/failure.ts';
import type { BaseRun, EarlierPush, HistorySource, OtherRun } from '../../model/history.ts';
import type { JobInput } from '../../model/sources.ts';
import { type Prose, say } from '../../model/text/prose.ts';
import { OtherPullRequests, type SeenElsewhere } from './other-pull-requests.ts';
import { showsPassOf } from './shows-pass.ts';
import type { SightingOnPullRequest } from './sightings.ts';
import { hasLandedBefore } from './independence.ts';

const MOST_LOGS_OF_A_RUN = 4;

/** How one of a failure's jobs ended in another run. `url` is that of the job there. */
export interface Outcome<Run extends OtherRun = OtherRun> {
  run: Run;
  job: Job;
  result: 'passed' | 'failed alike' | 'not known';
  url: string;
  /** It failed alike, and in words that show it to be the same check. */
  isSame?: boolean;
}

/** Each question is put to GitHub once. One that fails or runs out of budget has no answer, and leaves a note. */
export class History {
  readonly #answers = new Map<string, Promise<unknown>>();
  readonly #failures = new Map<JobInput, Promise<Map<string, Failure[]>>>();
  readonly #others: OtherPullRequests;
  #hasNoted = false;

  constructor(
    private readonly source: HistorySource,
    private readonly config: Config,
    private readonly notes: Set<Prose>,
  ) {
    this.#others = new OtherPullRequests(source, (error) => this.#note(error));
  }

  /** For each of the failure's jobs, whether it passed on an earlier attempt, which needs no log. */
  async passesOnEarlierAttempts(failure: Failure): Promise<(string | undefined)[]> {
    return this.#forEachJob(failure, async (job, runId) => {
      for (const run of await this.#attempts(runId)) {
        const url = await this.#passOf(run, job);
        if (url) return [url];
      }
      return [undefined];
    });
  }

  onEarlierAttempts(failure: Failure): Promise<Outcome[]> {
    return this.#forEachJob(failure, async (job, runId) => {
      const outcomes: Outcome[] = [];
      for (const run of await this.#attempts(runId)) outcomes.push(await this.#outcome(run, job, failure, true));
      return outcomes;
    });
  }

  onTheBase(failure: Failure): Promise<Outcome<BaseRun>[]> {
    return this.#forEachJob(failure, async (job, runId) => {
      const run = await this.#ask(`base ${runId}`, () => this.source.baseRun(runId));
      return run ? [await this.#outcome(run, job, failure, false)] : [];
    });
  }

  /** For its first job, newest first, back to the first push that did not fail alike. */
  onEarlierPushes(failure: Failure): Promise<Outcome<EarlierPush>[]> {
    return this.#forEachJob({ ...failure, jobs: failure.jobs.slice(0, 1) }, async (job, runId) => {
      const outcomes: Outcome<EarlierPush>[] = [];
      for (const run of (await this.#ask(`pushes ${runId}`, () => this.source.earlierPushes(runId))) ?? []) {
        outcomes.push(await this.#outcome(run, job, failure, true));
        if (outcomes.at(-1)?.result !== 'failed alike') break;
      }
      return outcomes;
    });
  }

  /** Whether the log of a job that passed shows that it ran this test. */
  async ranTheTest({ run, job, url }: Outcome, { target }: Failure): Promise<boolean> {
    if (!target) return false;
    const ask = async (): Promise<boolean> => {
      for (const log of await run.passedLogs(job.name)) if (await showsPassOf(log, target)) return true;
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

  async #outcome<Run extends OtherRun>(
    run: Run,
    job: Job,
    failure: Failure,
    isSameJobOnly: boolean,
  ): Promise<Outcome<Run>> {
    const passed = await this.#passOf(run, job);
    if (passed) return { run, job, result: 'passed', url: passed };
    const failed = fingerprintsOf(failure).distinctive ? ((await this.#orNote(() => run.failedJobs())) ?? []) : [];
    const namesakes = failed.filter((unit) => unit.job?.name === job.name);
    for (const unit of unique([...namesakes, ...(isSameJobOnly ? [] : failed)]).slice(0, MOST_LOGS_OF_A_RUN)) {
      const alike = (await this.#failuresIn(unit)).get(fingerprintOf(failure));
      if (!alike) continue;
      const isSame = alike.some((other) => isSameFailure(failure, other));
      return { run, job, result: 'failed alike', url: unit.job?.url ?? run.url, isSame };
    }
    return { run, job, result: 'not known', url: run.url };
  }

  #failuresIn(unit: JobInput): Promise<Map<string, Failure[]>> {
    return cached(this.#failures, unit, async () => {
      const { failures } = await readUnit(unit, { extraFaults: this.config.runnerFaults });
      return groupBy(failures, fingerprintOf);
    });
  }

  /** One after another, so that the budget is counted exactly. */
  async #forEachJob<T>({ jobs }: Failure, ask: (job: Job, runId: number) => Promise<T[]>): Promise<T[]> {
    const answers: T[] = [];
    for (const job of jobs) if (job.runId !== undefined) answers.push(...(await ask(job, job.runId)));
    return answers;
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
