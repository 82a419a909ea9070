// Everything that the runs of one commit offer to read.
import { reasonOf } from '../../model/errors.ts';
import type { Job } from '../../model/failure.ts';
import type { JobInput } from '../../model/sources.ts';
import { count, type Prose, say } from '../../model/text/prose.ts';
import { GitHub } from '../client.ts';
import type { Run, RunJob } from '../endpoints.ts';
import { asGitHubError, GitHubError, orElse } from '../errors.ts';
import type { Identity } from '../identity.ts';
import { attachAdvisorComments, attachArtifacts } from './attachments.ts';
import { listComments } from './comments.ts';
import { withinBudget } from './job-order.ts';
import { annotationsOf, type FailedJob, inputOf, listJobs, unreadableJob } from './jobs.ts';
import { hasFailed, hasPassed } from './runs.ts';

const MOST_CANCELLED_CHECKED = 3;

export interface GatherOptions extends Identity {
  artifacts: string[];
  /** Where the action is a step or a job of one of the runs. */
  own?: { runId: number; input?: JobInput };
}

interface Gathered {
  failed: FailedJob[];
  /** Jobs that were stopped because another one failed. They may have met an error of their own first. */
  cancelled: FailedJob[];
  /** For what is not one failed job: a pass, or a run that failed as a whole. */
  others: JobInput[];
  unfinished: Prose[];
}

/** `advisorOn` is the pull request on which LLVM's advisor may have described these runs. */
export async function gatherJobs(
  github: GitHub,
  runs: Run[],
  options: GatherOptions,
  advisorOn?: number,
): Promise<{ jobs: JobInput[]; unfinished: Prose[] }> {
  const own = options.own?.input ? [options.own.input] : [];
  const all: Gathered = { failed: [], cancelled: [], others: [], unfinished: [] };
  if (runs.length + own.length === 0) all.unfinished.push(say`None of the workflows has run on this commit.`);
  for (const run of runs) await addRun(all, github, run, options);
  // The advisor only adds to what the logs say, so the triage can do without it.
  if (advisorOn !== undefined && all.failed.length > 0)
    attachAdvisorComments(all.failed, await listComments(github, advisorOn).catch(orElse([])), options.advisorLogin);
  const jobs = [...own, ...withinBudget(github, all.failed, all.cancelled), ...all.others];
  return { jobs, unfinished: all.unfinished };
}

async function addRun(all: Gathered, github: GitHub, run: Run, { own, artifacts }: GatherOptions): Promise<void> {
  const { others, unfinished } = all;
  const name = run.name ?? 'workflow';
  const whole: Job = { name, url: run.html_url, runId: run.id };
  const passed: JobInput = { job: whole, outcome: 'passed', attachments: [] };
  const unreadable = (reason: Prose): JobInput => unreadableJob(whole, say`the run ${name}`, reason);
  if (run.conclusion === 'success' || run.conclusion === 'neutral') return void others.push(passed);
  const listed = await listJobs(github, run).catch(asGitHubError);
  if (listed instanceof GitHubError) {
    if (hasFailed(run)) others.push(unreadable(reasonOf(listed).prose));
    else unfinished.push(say`The result of the run ${name} is not known. ${reasonOf(listed)}.`);
    return;
  }

  const jobs = listed.filter(({ id }) => !run.redoneJobs?.includes(id));
  const stopped = jobs.filter((job) => job.conclusion === 'cancelled');
  const timedOut = await timedOutAmong(github, stopped);
  const cancelled = stopped.filter((job) => !timedOut.includes(job));
  const failed = jobs
    .filter((job) => hasFailed(job) || timedOut.includes(job))
    .map((job) => ({ job, input: inputOf(github, run, job, 'failed') }));
  await attachArtifacts(github, run, failed, artifacts);
  all.failed.push(...failed);
  // Where nothing failed, a person or a newer push cancelled the run, and nobody is waiting for its result.
  const started = failed.length > 0 ? cancelled.filter((job) => job.steps?.length !== 0) : [];
  all.cancelled.push(...started.map((job) => ({ job, input: inputOf(github, run, job, 'cancelled') })));
  if (failed.length === 0 && hasFailed(run))
    others.push(unreadable(say`it failed, but none of its jobs did. Check that its workflow file is valid`));

  // In the run that this action is part of, its own job cannot have ended.
  const isOwn = run.id === own?.runId;
  const running = jobs.filter((job) => job.status !== 'completed').length;
  if (run.status !== 'completed' && (!isOwn || running > 1)) unfinished.push(say`${name} is still running.`);
  else if (cancelled.length > 0) unfinished.push(say`GitHub cancelled ${count(cancelled.length, 'job')} of ${name}.`);
  else if (run.status === 'completed' && !hasFailed(run) && failed.length === 0)
    unfinished.push(say`${name} neither passed nor failed: it ended as ${run.conclusion ?? 'unknown'}.`);
  else if (isOwn && failed.length === 0 && jobs.some(hasPassed)) others.push(passed);
}

/** GitHub cancels a job that runs past its time limit, and says why only in an annotation. */
async function timedOutAmong(github: GitHub, cancelled: RunJob[]): Promise<RunJob[]> {
  const duration = (job: RunJob): number => Date.parse(job.completed_at ?? '') - Date.parse(job.started_at) || 0;
  const timedOut: RunJob[] = [];
  for (const job of cancelled.toSorted((a, b) => duration(b) - duration(a)).slice(0, MOST_CANCELLED_CHECKED)) {
    const messages = await annotationsOf(github, job);
    if (messages.some((message) => message.includes('exceeded the maximum execution time'))) timedOut.push(job);
  }
  return timedOut;
}
