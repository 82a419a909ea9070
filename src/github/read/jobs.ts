// The jobs of a run, and what there is to read about each.
import { bytesOf } from '../../model/bytes.ts';
import { ExplainedError } from '../../model/errors.ts';
import type { Job, JobStep } from '../../model/failure.ts';
import { memoize } from '../../model/memoize.ts';
import { platformNamed } from '../../model/platform.ts';
import type { Bytes, JobInput, StepResult } from '../../model/sources.ts';
import { type Prose, say } from '../../model/text/prose.ts';
import { GitHub } from '../client.ts';
import type { Run, RunJob } from '../endpoints.ts';
import { asGitHubError, orElse } from '../errors.ts';
import { CHECK_NAME } from '../identity.ts';
import { attemptOf, hasFailed, hasPassed, workflowPathOf } from './runs.ts';

export interface FailedJob {
  job: RunJob;
  input: JobInput;
}

/** GitHub answers 502 to a page of 100 jobs if they have many steps. */
const SMALL_PAGE = { per_page: 30 };

export async function listJobs(
  github: GitHub,
  { id }: Pick<Run, 'id'>,
  filter: 'latest' | 'all' = 'latest',
): Promise<RunJob[]> {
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
