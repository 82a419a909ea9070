// The jobs of other runs and attempts, as far as they bear on the jobs that fail now.
import { cached, groupBy, once } from '../../model/collections.ts';
import type { BaseRun, OtherRun } from '../../model/history.ts';
import type { JobInput } from '../../model/sources.ts';
import type { GitHub } from '../client.ts';
import type { Run, RunJob } from '../endpoints.ts';
import { inputOf, listJobs } from './jobs.ts';
import { attemptOf, hasFailed, hasPassed } from './runs.ts';

const MOST_ATTEMPTS = 3;

export class OtherRuns {
  readonly #jobs = new Map<string, Promise<RunJob[]>>();

  /** `current` are the runs that are being examined. `spend` counts requests against a budget. */
  constructor(
    private readonly github: GitHub,
    private readonly current: Run[],
    private readonly spend = <T>(work: () => Promise<T>): Promise<T> => work(),
  ) {}

  currentRun(id: number | undefined): Run | undefined {
    return this.current.find((run) => run.id === id);
  }

  asBase(own: Run, other: Run, standsForTheBase: boolean): BaseRun {
    return { ...this.of(own, other), standsForTheBase, redStreak: { runs: 1, since: other.created_at } };
  }

  /** Newest first. */
  async earlierAttemptsOf(runId: number): Promise<OtherRun[]> {
    const own = this.currentRun(runId);
    if (!own || attemptOf(own) === 1) return [];
    const earlier = (await this.#jobsOf(own, 'all')).filter((job) => attemptOf(job) < attemptOf(own));
    const now = await this.#currentJobsOf(own);
    // GitHub lists a job that was not run again under the later attempt too, with its old times.
    const isCarriedOver = ({ name, started_at: start, conclusion }: RunJob): boolean =>
      now.some((job) => job.name === name && job.started_at === start && job.conclusion === conclusion);
    return [...groupBy(earlier, attemptOf)]
      .sort(([a], [b]) => b - a)
      .slice(0, MOST_ATTEMPTS)
      .map(([, jobs]) => this.of(own, own, async () => jobs, isCarriedOver));
  }

  of(
    own: Run,
    other: Run,
    jobs = (): Promise<RunJob[]> => this.#jobsOf(other, 'latest'),
    isCarriedOver?: (job: RunJob) => boolean,
  ): OtherRun & { commit: string } {
    const inputsOf = async (isWanted: (job: RunJob) => boolean): Promise<JobInput[]> =>
      (await jobs()).filter(isWanted).map((job) => {
        const { log, ...input } = inputOf(this.github, other, job, hasFailed(job) ? 'failed' : 'passed');
        return { ...input, annotations: undefined, log: log && { ...log, open: () => this.spend(log.open) } };
      });
    const passed = new Map<string, Promise<JobInput[]>>();
    return {
      url: other.html_url,
      commit: other.head_sha,
      failedJobs: once(async () =>
        other !== own && hasPassed(other) ? [] : inputsOf((job) => hasFailed(job) && !isCarriedOver?.(job)),
      ),
      passedJobs: (name) => cached(passed, name, () => inputsOf((job) => job.name === name && hasPassed(job))),
      passOf: async (name) => {
        const then = (await jobs()).filter((job) => job.name === name);
        if (then.length === 0 || !then.every(hasPassed)) return undefined;
        // Names are not unique, and a job passes just as well when it skips the step in question.
        const now = (await this.#currentJobsOf(own)).filter((job) => job.name === name);
        const passedSteps = then.flatMap(({ steps = [] }) => steps.filter(hasPassed).map((step) => step.name));
        const failedSteps = now.flatMap(({ steps = [] }) => steps.filter(hasFailed));
        const ranAll = failedSteps.every((step) => passedSteps.includes(step.name));
        return then.length >= now.length && ranAll ? (then[0]?.html_url ?? other.html_url) : undefined;
      },
    };
  }

  async #currentJobsOf(own: Run): Promise<RunJob[]> {
    return (await this.#jobsOf(own, 'all')).filter((job) => attemptOf(job) === attemptOf(own));
  }

  #jobsOf(run: Run, filter: 'latest' | 'all'): Promise<RunJob[]> {
    return cached(this.#jobs, `${run.id} ${filter}`, () => this.spend(() => listJobs(this.github, run, filter)));
  }
}
