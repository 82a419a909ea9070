import { reasonOf } from '../../model/errors.ts';
import type { Job } from '../../model/failure.ts';
import type { JobInput } from '../../model/sources.ts';
import { count, type Prose, say } from '../../model/text/prose.ts';
import type { GitHub } from '../client.ts';
import { GitHubError } from '../errors.ts';
import type { Run, RunJob } from '../types.ts';
import {
  annotationsOf,
  cancelledJob,
  type FailedJob,
  failedJobsIn,
  hasFailed,
  listJobs,
  unreadableJob,
} from './jobs.ts';

export interface RunOutcome {
  failed: FailedJob[];
  /** Jobs that were stopped because another one failed. */
  cancelled: FailedJob[];
  /** For what is not one failed job: a pass, or a run that failed as a whole. */
  others: JobInput[];
  unfinished: Prose[];
}

const MOST_CANCELLED_CHECKED = 3;
const NOTHING: RunOutcome = { failed: [], cancelled: [], others: [], unfinished: [] };

/** GitHub cancels a job that runs past its time limit, and says why only in an annotation. */
async function timedOutAmong(github: GitHub, cancelled: RunJob[]): Promise<RunJob[]> {
  const duration = (job: RunJob): number => Date.parse(job.completed_at ?? '') - Date.parse(job.started_at) || 0;
  const timedOut: RunJob[] = [];
  for (const job of cancelled.toSorted((a, b) => duration(b) - duration(a)).slice(0, MOST_CANCELLED_CHECKED)) {
    if ((await annotationsOf(github, job)).some((message) => message.includes('exceeded the maximum execution time')))
      timedOut.push(job);
  }
  return timedOut;
}

/** `isOwn` is for the run that this action is part of, whose own job cannot have ended. */
export async function outcomeOf(github: GitHub, run: Run, isOwn: boolean): Promise<RunOutcome> {
  const name = run.name ?? 'workflow';
  const whole: Job = { name, url: run.html_url, runId: run.id };
  const passed: JobInput = { job: whole, outcome: 'passed', attachments: [] };
  const unreadable = (reason: Prose): JobInput => unreadableJob(whole, say`the run ${name}`, reason);
  if (run.conclusion === 'success' || run.conclusion === 'neutral') return { ...NOTHING, others: [passed] };
  let jobs: RunJob[];
  try {
    jobs = (await listJobs(github, run)).filter(({ id }) => !run.redoneJobs?.includes(id));
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    return hasFailed(run)
      ? { ...NOTHING, others: [unreadable(reasonOf(error).prose)] }
      : { ...NOTHING, unfinished: [say`The result of the run ${name} is not known. ${reasonOf(error)}.`] };
  }

  const stopped = jobs.filter((job) => job.conclusion === 'cancelled');
  const timedOut = await timedOutAmong(github, stopped);
  const cancelled = stopped.filter((job) => !timedOut.includes(job));
  const failed = failedJobsIn(github, run, jobs, (job) => hasFailed(job) || timedOut.includes(job));
  const others =
    failed.length === 0 && hasFailed(run)
      ? [unreadable(say`it failed, but none of its jobs did. Check that its workflow file is valid`)]
      : [];

  const unfinished: Prose[] = [];
  const running = jobs.filter((job) => job.status !== 'completed').length;
  if (run.status !== 'completed' && (!isOwn || running > 1)) unfinished.push(say`${name} is still running.`);
  else if (cancelled.length > 0) unfinished.push(say`GitHub cancelled ${count(cancelled.length, 'job')} of ${name}.`);
  else if (run.status === 'completed' && !hasFailed(run) && failed.length === 0)
    unfinished.push(say`${name} neither passed nor failed: it ended as ${run.conclusion ?? 'unknown'}.`);
  else if (isOwn && failed.length === 0 && jobs.some((job) => job.conclusion === 'success')) others.push(passed);

  // Where nothing failed, a person or a newer push cancelled the run, and nobody is waiting for its result.
  const started = failed.length > 0 ? cancelled.filter((job) => job.steps?.length !== 0) : [];
  return { failed, cancelled: started.map((job) => cancelledJob(github, run, job)), others, unfinished };
}
