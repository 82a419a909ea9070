// The jobs of a run, what there is to read about each, and which are read where the token's hourly limit allows too few.
import { bytesOf } from '../../model/bytes.ts';
import { ExplainedError } from '../../model/errors.ts';
import type { Job, JobStep } from '../../model/failure.ts';
import { LIMITS } from '../../model/limits.ts';
import { memoize } from '../../model/memoize.ts';
import { platformNamed } from '../../model/platform.ts';
import type { Bytes, JobInput, StepResult } from '../../model/sources.ts';
import { count, type Prose, say } from '../../model/text/prose.ts';
import type { GitHub } from '../client.ts';
import type { Run, RunJob } from '../endpoints.ts';
import { asGitHubError, orElse } from '../errors.ts';
import { attemptOf, hasFailed, hasPassed, workflowPathOf } from './runs.ts';

export type FailedJob = { job: RunJob; input: JobInput };
type Attempts = 'latest' | 'all';

export const CHECK_NAME = 'premerge-triage';
/** GitHub answers 502 to a page of 100 jobs if they have many steps. */
const SMALL_PAGE = { per_page: 30 };

export async function listJobs(github: GitHub, { id }: { id: number }, filter: Attempts = 'latest'): Promise<RunJob[]> {
  const list = (size = {}): Promise<RunJob[]> =>
    github.list('list the jobs', 'actions.listJobsForWorkflowRun', { ...size, run_id: id, filter });
  const jobs = await list().catch((error: unknown) => {
    if ((asGitHubError(error).status ?? 0) < 500) throw error;
    return list(SMALL_PAGE);
  });
  // GitHub may file our check run under one of the commit's workflows, and then list it as a job with no steps.
  return jobs.filter(({ name, steps }) => name !== CHECK_NAME || steps?.length);
}

export function inputOf(github: GitHub, run: Run, job: RunJob, outcome: JobInput['outcome']): JobInput {
  const open = (): Promise<Bytes> =>
    github.download('actions.downloadJobLogsForWorkflowRun', { job_id: job.id }).catch((error: unknown) => {
      // A job that was cancelled before it started has no log.
      if (outcome === 'cancelled' && asGitHubError(error).status === 404) return bytesOf('');
      throw error;
    });
  return {
    job: { name: job.name, url: job.html_url ?? undefined, runId: run.id, workflowPath: workflowPathOf(run) },
    outcome,
    platform: platformNamed(job.name) ?? platformNamed((job.labels ?? []).join(' ')),
    log: { name: say`the log of ${job.name}`, format: 'log', open, steps: resultsOfSteps(job) },
    attachments: [],
    urlOfStep: (step) => urlOfStep(job, step),
    annotations: () => annotationsOf(github, job),
  };
}

/** Stands for something that failed and cannot be read, so that it makes the verdict unknown. */
export function unreadableJob(job: Job, what: Prose, reason: Prose): JobInput {
  const open = (): Promise<never> => Promise.reject(new ExplainedError(reason));
  return { job, outcome: 'failed', attachments: [], log: { name: what, format: 'log', open } };
}

const jobsOfAllAttempts = memoize(
  (github: GitHub, job: RunJob): Promise<RunJob[]> => listJobs(github, { id: job.run_id }, 'all').catch(orElse([])),
  (job) => [job.run_id, job.run_attempt],
);

/** A partial re-run copies the other jobs under new ids, and leaves their annotations with the originals. */
export async function annotationsOf(github: GitHub, job: RunJob): Promise<string[]> {
  const annotations = await ownAnnotationsOf(github, job);
  if (annotations.length > 0 || attemptOf(job) === 1) return annotations;
  const isCopy = (other: RunJob): boolean =>
    (['name', 'conclusion', 'started_at', 'completed_at'] as const).every((key) => job[key] === other[key]);
  const [original] = (await jobsOfAllAttempts(github, job)).filter(isCopy).sort((a, b) => attemptOf(a) - attemptOf(b));
  return original && original.id !== job.id ? ownAnnotationsOf(github, original) : [];
}

async function ownAnnotationsOf(github: GitHub, job: RunJob): Promise<string[]> {
  const query = { check_run_id: Number(/\/(\d+)$/.exec(job.check_run_url ?? '')?.[1] ?? job.id) };
  // They only ever add to the log, so without them the failure simply stays unknown.
  const all = await github.list('list the annotations', 'checks.listAnnotations', query).catch(orElse([]));
  return all.filter((each) => each.annotation_level === 'failure').map((each) => each.message ?? '');
}

/** The log does not number its steps as the job's page does, so where several failed, the times tell which it is. */
function urlOfStep({ html_url: url, steps = [] }: RunJob, logged: JobStep | undefined): string | undefined {
  const stopped = steps.filter((step) => hasFailed(step) || step.conclusion === 'cancelled');
  const start = Date.parse(logged?.startedAt ?? '');
  const step = stopped.findLast((each) => Date.parse(each.started_at ?? '') <= start) ?? stopped[0];
  return url && step ? `${url}#step:${step.number}:1` : undefined;
}

/** None if a step lacks its times, because its lines could then be taken for another step's. */
function resultsOfSteps({ steps = [] }: RunJob): StepResult[] {
  const results = steps
    .filter((step) => step.conclusion !== 'skipped' && (step.started_at || step.conclusion))
    .map((step): StepResult => ({
      name: step.name,
      conclusion: hasPassed(step) ? 'passed' : hasFailed(step) ? 'failed' : 'stopped',
      start: Date.parse(step.started_at ?? ''),
      end: step.conclusion ? Date.parse(step.completed_at ?? '') : Infinity,
    }));
  return results.every(({ start, end }) => start <= end) ? results : [];
}

/** Left for writing the result, and for the repository's other workflows, which share the hourly limit. */
export const SPARE_REQUESTS = 150;
/** One for its log, and perhaps one for its annotations. */
export const REQUESTS_PER_JOB = 2;
const FEWEST_JOBS_READ = 10;
const TOO_FEW_REQUESTS = say`the token has too few requests left for this hour`;

export function withinBudget(github: GitHub, failed: FailedJob[], cancelled: FailedJob[]): JobInput[] {
  const affordable = Math.floor((github.requestsLeftThisHour - SPARE_REQUESTS) / REQUESTS_PER_JOB);
  const most = Math.max(FEWEST_JOBS_READ, Math.min(LIMITS.failedJobs, affordable));
  const chosen = mostDifferentFirst(failed, most);
  chosen.push(...mostDifferentFirst(cancelled, most - chosen.length));
  const jobs = chosen.map(({ input }) => input);
  const unread = [...failed, ...cancelled].filter((each) => !chosen.includes(each));
  const job = unread[0]?.input.job;
  if (!job) return jobs;
  const reason = most < LIMITS.failedJobs ? TOO_FEW_REQUESTS : say`at most ${most} logs are read`;
  return [...jobs, unreadableJob(job, say`the logs of ${count(unread.length, 'more job')}`, reason)];
}

/** What is known of a job before its log is read. Jobs that share much of it probably failed for one reason. */
function traitsOf({ name, labels, steps, run_id: run, started_at: start, completed_at: end }: RunJob): Set<string> {
  const seconds = (Date.parse(end ?? '') - Date.parse(start)) / 1000;
  const step = steps?.find(({ conclusion }) => conclusion === 'failure')?.name;
  return new Set([
    ...name.split(/[\s(),/]+/).slice(0, 30),
    ...(labels ?? []).map((label) => `runs on ${label}`),
    `in run ${run}`,
    `took ${Math.round(Math.log2(seconds + 1))}`,
    // The step that failed says the most, so it counts three times.
    ...[1, 2, 3].map((weight) => `failed in ${step} ${weight}`),
  ]);
}

const distance = (one: Set<string>, other: Set<string>): number =>
  one.size + other.size - 2 * [...one].filter((trait) => other.has(trait)).length;

/** Up to `most` jobs, each as different as it can be from those before it. If time runs out, little is lost. */
export function mostDifferentFirst<T extends { job: RunJob }>(items: T[], most: number): T[] {
  const left = items.map((item) => ({ item, traits: traitsOf(item.job), nearest: Infinity }));
  const chosen: T[] = [];
  while (chosen.length < most && left.length > 0) {
    const next = left.reduce((best, each) => (each.nearest > best.nearest ? each : best));
    left.splice(left.indexOf(next), 1);
    chosen.push(next.item);
    for (const each of left) each.nearest = Math.min(each.nearest, distance(each.traits, next.traits));
  }
  return chosen;
}
