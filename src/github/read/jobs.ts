import { bytesOf } from '../../model/bytes.ts';
import { cached } from '../../model/collections.ts';
import { ExplainedError } from '../../model/errors.ts';
import type { Job, JobStep } from '../../model/failure.ts';
import { platformNamed } from '../../model/platform.ts';
import type { Bytes, JobInput, StepResult } from '../../model/sources.ts';
import { type Prose, say } from '../../model/text/prose.ts';
import type { GitHub } from '../client.ts';
import { GitHubError, orElse } from '../errors.ts';
import { asIs, CHECK_NAME, type Run, type RunJob } from '../types.ts';
import { workflowPathOf } from './runs.ts';

export interface FailedJob {
  job: RunJob;
  unit: JobInput;
}

/** For a run, a job or a step. */
export const hasFailed = ({ conclusion }: { conclusion: string | null }): boolean =>
  ['failure', 'timed_out', 'startup_failure'].includes(conclusion ?? '');

const jobOf = (job: RunJob, run: Run): Job => ({
  name: job.name,
  url: job.html_url ?? undefined,
  runId: run.id,
  workflowPath: workflowPathOf(run),
});

/** GitHub answers 502 to a page of 100 jobs if they have many steps. */
const SMALL_PAGE = 30;

export async function listJobs(
  github: GitHub,
  run: Pick<Run, 'id'>,
  filter: 'latest' | 'all' = 'latest',
): Promise<RunJob[]> {
  const list = (size?: number): Promise<RunJob[]> =>
    github.list(
      'list the jobs',
      'actions: read',
      (rest, page) =>
        rest.actions.listJobsForWorkflowRun({ ...page, per_page: size ?? page.per_page, run_id: run.id, filter }),
      (data) => data.jobs,
    );
  const jobs = await list().catch((error: unknown) => {
    if (error instanceof GitHubError && (error.status ?? 0) >= 500) return list(SMALL_PAGE);
    throw error;
  });
  // GitHub may file our check run under one of the commit's workflows, and then list it as a job with no steps.
  return jobs.filter(({ name, steps }) => name !== CHECK_NAME || steps?.length);
}

/** Stands for something that failed and cannot be read, so that it makes the verdict unknown. */
export function unreadableJob(job: Job, what: Prose, reason: Prose): JobInput {
  return {
    job,
    outcome: 'failed',
    attachments: [],
    log: { name: what, format: 'log', open: () => Promise.reject(new ExplainedError(reason)) },
  };
}

/** By the run and its attempt. */
const jobsOfAllAttempts = new WeakMap<GitHub, Map<string, Promise<RunJob[]>>>();

/** A partial re-run copies the other jobs under new ids, and leaves their annotations with the originals. */
export async function annotationsOf(github: GitHub, job: RunJob): Promise<string[]> {
  const annotations = await ownAnnotationsOf(github, job);
  if (annotations.length > 0 || (job.run_attempt ?? 1) === 1) return annotations;
  const known = jobsOfAllAttempts.get(github) ?? new Map<string, Promise<RunJob[]>>();
  jobsOfAllAttempts.set(github, known);
  const all = await cached(known, `${job.run_id} ${job.run_attempt}`, () =>
    listJobs(github, { id: job.run_id }, 'all').catch(orElse([])),
  );
  const [original] = all
    .filter((other) => isCopyOf(job, other))
    .sort((a, b) => (a.run_attempt ?? 1) - (b.run_attempt ?? 1));
  return original && original.id !== job.id ? ownAnnotationsOf(github, original) : [];
}

const isCopyOf = (job: RunJob, other: RunJob): boolean =>
  (['name', 'conclusion', 'started_at', 'completed_at'] as const).every((key) => job[key] === other[key]);

async function ownAnnotationsOf(github: GitHub, job: RunJob): Promise<string[]> {
  const id = Number(/\/(\d+)$/.exec(job.check_run_url ?? '')?.[1] ?? job.id);
  // They only ever add to the log, so without them the failure simply stays unknown.
  const all = await github
    .list(
      'list the annotations',
      'checks: read',
      (rest, page) => rest.checks.listAnnotations({ ...page, check_run_id: id }),
      asIs,
    )
    .catch(orElse([]));
  return all
    .filter((annotation) => annotation.annotation_level === 'failure')
    .map((annotation) => annotation.message ?? '');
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
      conclusion: step.conclusion === 'success' ? 'passed' : hasFailed(step) ? 'failed' : 'stopped',
      start: Date.parse(step.started_at ?? ''),
      end: step.conclusion ? Date.parse(step.completed_at ?? '') : Infinity,
    }));
  return results.every(({ start, end }) => start <= end) ? results : [];
}

function inputOf(job: RunJob, run: Run, open: () => Promise<Bytes>): JobInput {
  return {
    job: jobOf(job, run),
    platform: platformNamed(job.name) ?? platformNamed((job.labels ?? []).join(' ')),
    log: { name: say`the log of ${job.name}`, format: 'log', open, steps: resultsOfSteps(job) },
    attachments: [],
    urlOfStep: (step) => urlOfStep(job, step),
  };
}

const downloadLog = (github: GitHub, job: RunJob): Promise<Bytes> =>
  github.download((rest, options) => rest.actions.downloadJobLogsForWorkflowRun({ ...options, job_id: job.id }));

export function failedJobsIn(
  github: GitHub,
  run: Run,
  jobs: RunJob[],
  isFailed: (job: RunJob) => boolean = hasFailed,
): FailedJob[] {
  return jobs.filter(isFailed).map((job) => ({
    job,
    unit: {
      ...inputOf(job, run, () => downloadLog(github, job)),
      outcome: 'failed',
      annotations: () => annotationsOf(github, job),
    },
  }));
}

/** A job that was stopped because another failed. It may have met an error of its own first. */
export function cancelledJob(github: GitHub, run: Run, job: RunJob): FailedJob {
  const open = (): Promise<Bytes> =>
    downloadLog(github, job).catch((error: unknown) => {
      // One that was cancelled before it started has no log.
      if (error instanceof GitHubError && error.status === 404) return bytesOf('');
      throw error;
    });
  return { job, unit: { ...inputOf(job, run, open), outcome: 'cancelled' } };
}
