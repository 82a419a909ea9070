import type { GitHub } from '../github/client.ts';
import { asIs, type Run, type RunJob } from '../github/types.ts';
import { ExplainedError, reasonOf } from '../model/errors.ts';
import type { Job } from '../model/failure.ts';
import { LIMITS } from '../model/limits.ts';
import { platformNamed } from '../model/platform.ts';
import type { Unit } from '../model/sources.ts';
import { count, type Prose, say } from '../text/prose.ts';

export interface FailedJob {
  job: RunJob;
  unit: Unit;
}

export interface RunOutcome {
  failed: FailedJob[];
  /** For what is not one failed job: a pass, or a run that failed as a whole. */
  others: Unit[];
  unfinished: Prose[];
}

const MOST_CANCELLED_CHECKED = 3;
const hasFailed = ({ conclusion }: { conclusion: string | null }): boolean =>
  ['failure', 'timed_out', 'startup_failure'].includes(conclusion ?? '');

/** A run of a required workflow has `@REF` after its path. */
export const workflowPathOf = (run: Run): string | undefined => run.path?.replace(/(?<=\.ya?ml)@.*/, '');

export const jobOf = (job: RunJob, run: Run): Job => ({
  name: job.name,
  url: job.html_url ?? undefined,
  runId: run.id,
  workflowPath: workflowPathOf(run),
});

export function listJobs(github: GitHub, run: Run, filter: 'latest' | 'all' = 'latest'): Promise<RunJob[]> {
  return github.list(
    'list the jobs',
    'actions: read',
    (rest, page) => rest.actions.listJobsForWorkflowRun({ ...page, run_id: run.id, filter }),
    (data) => data.jobs,
  );
}

/** Stands for something that failed and cannot be read, so that it makes the verdict unknown. */
export function unreadableUnit(job: Job, what: Prose, reason: Prose): Unit {
  return {
    job,
    outcome: 'failed',
    attachments: [],
    log: { name: what, format: 'log', open: () => Promise.reject(new ExplainedError(reason)) },
  };
}

async function annotationsOf(github: GitHub, job: RunJob): Promise<string[]> {
  const id = Number(/\/(\d+)$/.exec(job.check_run_url ?? '')?.[1] ?? job.id);
  // They only ever add to the log, so without them the failure simply stays unknown.
  const all = await github
    .list(
      'list the annotations',
      'checks: read',
      (rest, page) => rest.checks.listAnnotations({ ...page, check_run_id: id }),
      asIs,
    )
    .catch(() => []);
  return all
    .filter((annotation) => annotation.annotation_level === 'failure')
    .map((annotation) => annotation.message ?? '');
}

export function failedJobsIn(
  github: GitHub,
  run: Run,
  jobs: RunJob[],
  isFailed: (job: RunJob) => boolean = hasFailed,
): FailedJob[] {
  return jobs.filter(isFailed).map((job) => ({
    job,
    unit: {
      job: jobOf(job, run),
      outcome: 'failed',
      platform: platformNamed(job.name) ?? platformNamed((job.labels ?? []).join(' ')),
      log: {
        name: say`the log of ${job.name}`,
        format: 'log',
        open: () =>
          github.download((rest, options) =>
            rest.actions.downloadJobLogsForWorkflowRun({ ...options, job_id: job.id }),
          ),
      },
      attachments: [],
      annotations: () => annotationsOf(github, job),
    },
  }));
}

/** `isOwn` is for the run that this action is part of, whose own job cannot have ended. */
export async function outcomeOf(github: GitHub, run: Run, isOwn: boolean): Promise<RunOutcome> {
  const name = run.name ?? 'A workflow';
  const whole: Job = { name, url: run.html_url, runId: run.id };
  const passed: Unit = { job: whole, outcome: 'passed', attachments: [] };
  if (run.conclusion === 'success' || run.conclusion === 'neutral')
    return { failed: [], others: [passed], unfinished: [] };
  let jobs: RunJob[];
  try {
    jobs = await listJobs(github, run);
  } catch (error) {
    return hasFailed(run)
      ? { failed: [], others: [unreadableUnit(whole, say`the run ${name}`, reasonOf(error).prose)], unfinished: [] }
      : Promise.reject(error);
  }

  // GitHub cancels a job that runs past its time limit, and says why only in an annotation.
  const timedOut = new Set<RunJob>();
  const cancelled = jobs.filter((job) => job.conclusion === 'cancelled');
  const duration = (job: RunJob): number => Date.parse(job.completed_at ?? '') - Date.parse(job.started_at) || 0;
  for (const job of cancelled.sort((a, b) => duration(b) - duration(a)).slice(0, MOST_CANCELLED_CHECKED)) {
    if ((await annotationsOf(github, job)).some((message) => message.includes('exceeded the maximum execution time')))
      timedOut.add(job);
  }
  const all = failedJobsIn(github, run, jobs, (job) => hasFailed(job) || timedOut.has(job));
  const failed = all.slice(0, LIMITS.failedJobs);
  const others: Unit[] = [];
  if (all.length > failed.length)
    others.push(
      unreadableUnit(
        whole,
        say`${all.length - failed.length} more failed jobs`,
        say`only ${LIMITS.failedJobs} are read for one run`,
      ),
    );
  if (all.length === 0 && hasFailed(run))
    others.push(
      unreadableUnit(
        whole,
        say`the run ${name}`,
        say`it failed with no failed job, as when its workflow file is not valid`,
      ),
    );

  const unfinished: Prose[] = [];
  const running = jobs.filter((job) => job.status !== 'completed').length;
  if (run.status !== 'completed' && (!isOwn || running > 1)) unfinished.push(say`${name} is still running.`);
  else if (cancelled.length > timedOut.size)
    unfinished.push(
      say`${count(cancelled.length - timedOut.size, 'job')} of ${name} did not finish, having been cancelled.`,
    );
  else if (run.status === 'completed' && !hasFailed(run) && all.length === 0)
    unfinished.push(say`${name} ended as ${run.conclusion ?? 'nothing'}, with no result.`);
  else if (isOwn && all.length === 0 && jobs.some((job) => job.conclusion === 'success')) others.push(passed);
  return { failed, others, unfinished };
}
