// What a run on a pull request's commit still says, given what has happened since.
import { cached } from '../../model/collections.ts';
import { reasonOf } from '../../model/errors.ts';
import { type Prose, say } from '../../model/text/prose.ts';
import type { GitHub } from '../client.ts';
import type { Pull, Run, RunJob } from '../endpoints.ts';
import { asGitHubError, GitHubError, orElse } from '../errors.ts';
import { listJobs } from './jobs.ts';
import { hasFailed, hasResult, isPullRequestRun, isTwin } from './runs.ts';

const BASE_MOVES = ['base_ref_changed', 'base_ref_force_pushed', 'automatic_base_change_succeeded'];

/** A job's failure stands until a later run takes the same job to its end. To skip or cancel it is not enough. */
export async function standingRuns(github: GitHub, runs: Run[]): Promise<Run[]> {
  const listings = new Map<number, Promise<RunJob[] | undefined>>();
  const jobsOf = (run: Run): Promise<RunJob[] | undefined> =>
    cached(listings, run.id, () => listJobs(github, run).catch(orElse(undefined)));
  const standing: Run[] = [];
  for (const run of runs) {
    const later = runs.filter((other) => isTwin(run, other) && other.id > run.id);
    const jobs = later.length > 0 ? await jobsOf(run) : undefined;
    if (!jobs || (jobs.length === 0 && run.status !== 'completed')) {
      standing.push(run);
      continue;
    }
    const since: RunJob[] = [];
    for (const other of later) since.push(...((await jobsOf(other)) ?? []));
    const again = ({ name }: RunJob): RunJob[] => since.filter((job) => job.name === name);
    const isRedone = (job: RunJob): boolean => again(job).some(hasResult);
    // A matrix that was cancelled before it started has a name that no later job has.
    const isOpen = (job: RunJob): boolean =>
      hasFailed(job) || job.status !== 'completed' || (job.conclusion === 'cancelled' && again(job).length > 0);
    if (jobs.some((job) => isOpen(job) && !isRedone(job)))
      standing.push({ ...run, redoneJobs: jobs.filter(isRedone).map(({ id }) => id) });
  }
  return standing;
}

/** Why these runs may have built the commit on another base than the pull request has now. */
export async function doubtAboutBase(github: GitHub, pull: Pull, failed: Run[]): Promise<Prose | undefined> {
  const rival = failed.find((run) => run.mayBeOfPull)?.mayBeOfPull;
  if (rival) return say`pull request ${rival} has the same branch, and GitHub does not say which of them a run built`;
  const merges = failed.filter(isPullRequestRun);
  if (merges.length === 0) return undefined;
  const events = await github
    .list("list the pull request's events", 'issues.listEvents', { issue_number: pull.number })
    .catch(asGitHubError);
  if (events instanceof GitHubError)
    return say`its base branch may have changed since the run began. ${reasonOf(events)}`;
  const movedAt = Date.parse(events.findLast(({ event }) => BASE_MOVES.includes(event))?.created_at ?? '');
  // A re-run builds the same merge again, so only the time of the first attempt counts.
  return merges.some((run) => Date.parse(run.created_at) < movedAt)
    ? say`its base branch was changed or force-pushed after the run began. Push a commit to start a new run`
    : undefined;
}
