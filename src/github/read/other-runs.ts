// The jobs of other runs and attempts, as far as they bear on the jobs that fail now.
import { cached, groupBy } from '../../model/collections.ts';
import type { OtherRun } from '../../model/history.ts';
import type { JobInput } from '../../model/sources.ts';
import type { GitHub } from '../client.ts';
import type { Run, RunJob } from '../types.ts';
import { failedJobsIn, hasFailed, listJobs } from './jobs.ts';

const MOST_ATTEMPTS = 3;

export class OtherRuns {
  readonly #jobs = new Map<string, Promise<RunJob[]>>();

  /** `spend` counts requests against history's budget. */
  constructor(
    private readonly github: GitHub,
    private readonly spend: <T>(work: () => Promise<T>) => Promise<T>,
  ) {}

  of(own: Run, other: Run): OtherRun {
    return this.#described(own, other, () => this.#jobsOf(other, 'latest'));
  }

  /** Newest first. */
  async earlierAttemptsOf(own: Run): Promise<OtherRun[]> {
    const { run_attempt: current = 1 } = own;
    const earlier = current > 1 ? (await this.#jobsOf(own, 'all')).filter((job) => attemptOf(job) < current) : [];
    const now = current > 1 ? await this.#currentJobsOf(own) : [];
    // GitHub lists a job that was not run again under the later attempt too, with its old times.
    const isCarriedOver = (job: RunJob): boolean =>
      now.some(
        ({ name, started_at, conclusion }) =>
          name === job.name && started_at === job.started_at && conclusion === job.conclusion,
      );
    return [...groupBy(earlier, attemptOf)]
      .sort(([a], [b]) => b - a)
      .slice(0, MOST_ATTEMPTS)
      .map(([, jobs]) => this.#described(own, own, async () => jobs, isCarriedOver));
  }

  #described(own: Run, other: Run, jobs: () => Promise<RunJob[]>, isCarriedOver?: (job: RunJob) => boolean): OtherRun {
    const units = new Map<string | undefined, Promise<JobInput[]>>();
    const unitsOf = async (isWanted: (job: RunJob) => boolean): Promise<JobInput[]> =>
      failedJobsIn(this.github, other, await jobs(), isWanted).map(({ job, unit: { log, ...unit } }) => ({
        ...unit,
        outcome: hasFailed(job) ? 'failed' : 'passed',
        annotations: undefined,
        log: log && { ...log, open: () => this.spend(log.open) },
      }));
    const hasPassed = other !== own && other.conclusion === 'success';
    return {
      url: other.html_url,
      commit: other.head_sha,
      failedJobs: async () =>
        hasPassed ? [] : cached(units, undefined, () => unitsOf((job) => hasFailed(job) && !isCarriedOver?.(job))),
      passedJobs: (name) =>
        cached(units, name, () => unitsOf((job) => job.name === name && job.conclusion === 'success')),
      passOf: async (name) => {
        const namesakes = (await jobs()).filter((job) => job.name === name);
        if (namesakes.length === 0 || namesakes.some(({ conclusion }) => conclusion !== 'success')) return undefined;
        // Names are not unique, and a job passes just as well when it skips the step in question.
        const now = (await this.#currentJobsOf(own)).filter((job) => job.name === name);
        const failingSteps = now.flatMap(({ steps = [] }) => steps.filter(hasFailed).map((step) => step.name));
        const ran = (step: string): boolean =>
          namesakes.some(({ steps = [] }) => steps.some((each) => each.name === step && each.conclusion === 'success'));
        return namesakes.length >= now.length && failingSteps.every(ran)
          ? (namesakes[0]?.html_url ?? other.html_url)
          : undefined;
      },
    };
  }

  async #currentJobsOf(own: Run): Promise<RunJob[]> {
    return (await this.#jobsOf(own, 'all')).filter((job) => attemptOf(job) === (own.run_attempt ?? 1));
  }

  #jobsOf(run: Run, filter: 'latest' | 'all'): Promise<RunJob[]> {
    return cached(this.#jobs, `${run.id} ${filter}`, () => this.spend(() => listJobs(this.github, run, filter)));
  }
}

const attemptOf = (job: RunJob): number => job.run_attempt ?? 1;
