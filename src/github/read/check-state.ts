// The runs on a pull request's commit, and what each still says, given what has happened since.
import { createHash } from 'node:crypto';
import { cached } from '../../model/collections.ts';
import { reasonOf } from '../../model/errors.ts';
import { type Prose, say } from '../../model/text/prose.ts';
import type { GitHub } from '../client.ts';
import type { Pull, Run, RunJob } from '../endpoints.ts';
import { asGitHubError, GitHubError, orElse } from '../errors.ts';
import { listJobs } from './jobs.ts';
import { readPull, runsOfPull } from './pulls.ts';
import {
  countsForPullRequest,
  currentRuns,
  firstCreated,
  hasFailed,
  hasResult,
  isPullRequestRun,
  isTwin,
  listRunsOn,
  type Watch,
} from './runs.ts';

/** A pull request's current head, and the runs of the watched workflows on it. */
export interface CheckState {
  pull: Pull;
  runs: Run[];
  /** When the first run on the head was created. GitHub does not say when a commit was pushed. */
  pushedAt?: number;
}

export async function readCheckState(github: GitHub, number: number, watch: Watch): Promise<CheckState> {
  const pull = await readPull(github, number);
  const all = await listRunsOn(github, pull.head.sha, watch);
  const candidates = watch.isNamed ? all : all.filter((run) => countsForPullRequest(run, watch));
  return { pull, runs: currentRuns(await runsOfPull(github, pull, candidates), watch), pushedAt: firstCreated(all) };
}

const changeOf = ({ head, base }: Pull): string => `${head.sha} ${base.ref} ${base.sha}`;

export const isSameChange = (one: CheckState, other: CheckState): boolean =>
  changeOf(one.pull) === changeOf(other.pull);

/** Equal for two states that must give the same result. */
export function signatureOf({ pull, runs }: CheckState): string {
  const parts = [pull.state, changeOf(pull), ...runs.map((run) => `${run.id}/${run.run_attempt}/${run.conclusion}`)];
  return createHash('sha256').update(parts.join(' ')).digest('hex').slice(0, 16);
}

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
  const listing = github.list("list the pull request's events", 'issues.listEvents', { issue_number: pull.number });
  const events = await listing.catch(asGitHubError);
  if (events instanceof GitHubError)
    return say`its base branch may have changed since the run began. ${reasonOf(events)}`;
  const movedAt = Date.parse(events.findLast(({ event }) => BASE_MOVES.includes(event))?.created_at ?? '');
  // A re-run builds the same merge again, so only the time of the first attempt counts.
  if (!merges.some((run) => Date.parse(run.created_at) < movedAt)) return undefined;
  return say`its base branch was changed or force-pushed after the run began. Push a commit to start a new run`;
}
