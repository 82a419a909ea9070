// Everything that the runs of one commit offer to read.
import { LIMITS } from '../../model/limits.ts';
import type { JobInput } from '../../model/sources.ts';
import { count, type Prose, say } from '../../model/text/prose.ts';
import type { GitHub } from '../client.ts';
import { orElse } from '../errors.ts';
import type { Identity, Run } from '../types.ts';
import { attachAdvisorComments, attachArtifacts } from './attachments.ts';
import { listComments } from './comments.ts';
import { mostDifferentFirst } from './job-order.ts';
import { type FailedJob, unreadableJob } from './jobs.ts';
import { outcomeOf } from './run-outcome.ts';

/** Left for writing the result, and for the repository's other workflows, which share the hourly limit. */
export const SPARE_REQUESTS = 150;
/** One for its log, and perhaps one for its annotations. */
const REQUESTS_PER_JOB = 2;
const FEWEST_JOBS_READ = 10;

export interface GatherOptions extends Identity {
  artifacts: string[];
  /** Where the action is a step or a job of one of the runs. */
  own?: { runId: number; input?: JobInput };
}

/** `advisorOn` is the pull request on which LLVM's advisor may have described these runs. */
export async function gatherJobs(
  github: GitHub,
  runs: Run[],
  { own, artifacts, advisorLogin }: GatherOptions,
  advisorOn?: number,
): Promise<{ jobs: JobInput[]; unfinished: Prose[] }> {
  const failed: FailedJob[] = [];
  const cancelled: FailedJob[] = [];
  const others: JobInput[] = [];
  const unfinished = runs.length === 0 && !own?.input ? [say`None of the workflows has run on this commit.`] : [];
  for (const run of runs) {
    const outcome = await outcomeOf(github, run, run.id === own?.runId);
    await attachArtifacts(github, run, outcome.failed, artifacts);
    failed.push(...outcome.failed);
    cancelled.push(...outcome.cancelled);
    others.push(...outcome.others);
    unfinished.push(...outcome.unfinished);
  }
  // The advisor only adds to what the logs say, so the triage can do without it.
  if (advisorOn !== undefined && failed.length > 0)
    attachAdvisorComments(failed, await listComments(github, advisorOn).catch(orElse([])), advisorLogin);
  const read = withinBudget(github, failed, cancelled);
  return { jobs: [...(own?.input ? [own.input] : []), ...read, ...others], unfinished };
}

function withinBudget(github: GitHub, failed: FailedJob[], cancelled: FailedJob[]): JobInput[] {
  const affordable = Math.floor((github.requestsLeftThisHour - SPARE_REQUESTS) / REQUESTS_PER_JOB);
  const most = Math.max(FEWEST_JOBS_READ, Math.min(LIMITS.failedJobs, affordable));
  const chosen = mostDifferentFirst(failed, most);
  chosen.push(...mostDifferentFirst(cancelled, most - chosen.length));
  const jobs = chosen.map(({ unit }) => unit);
  const unread = [...failed, ...cancelled].filter((each) => !chosen.includes(each));
  const job = unread[0]?.unit.job;
  if (!job) return jobs;
  const reason =
    most < LIMITS.failedJobs
      ? say`the token has too few requests left for this hour`
      : say`at most ${LIMITS.failedJobs} logs are read`;
  return [...jobs, unreadableJob(job, say`the logs of ${count(unread.length, 'more job')}`, reason)];
}
