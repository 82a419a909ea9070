// Which pull request a run belongs to. GitHub does not say: it matches the two by commit or by the name of the branch.
import type { GitHub } from '../client.ts';
import { GitHubError, orElse } from '../errors.ts';
import { asIs, type Pull, type Run } from '../types.ts';
import { hasTwin } from './runs.ts';

const MOST_LABELLED_READ = 30;

type Listed = Pick<Pull, 'number' | 'title' | 'created_at' | 'closed_at'> & { head: { sha: string } };

export const isPullRequestRun = ({ event }: Run): boolean => ['pull_request', 'pull_request_target'].includes(event);

/** A fork's branch may have the same name as a branch of this repository, or of another fork. */
const isOnBranch = (run: Run, { ref, repo }: { ref: string; repo?: { id: number } | null }): boolean =>
  run.head_branch === ref && (!repo || !run.head_repository?.id || repo.id === run.head_repository.id);

const namedBy = (run: Run): number[] =>
  (run.pull_requests ?? [])
    .filter(({ base, head }) => base.repo.id === run.repository.id && head.repo.id === run.head_repository?.id)
    .map(({ number }) => number);

/** A listed pull request lacks only its counts and whether it can be merged. */
export async function pullsOfBranch(github: GitHub, run: Run, state: 'open' | 'all'): Promise<Pull[]> {
  const owner = run.head_repository?.owner?.login;
  if (!owner || !run.head_branch) return [];
  const pulls = await github.list(
    "find the run's pull request",
    'pull-requests: read',
    (rest, page) => rest.pulls.list({ ...page, state, head: `${owner}:${run.head_branch}` }),
    asIs,
  );
  return pulls.filter(({ head }) => isOnBranch(run, head)) as unknown as Pull[];
}

const wasOpenFor = (run: Run, pull: Listed): boolean =>
  Date.parse(pull.created_at) <= Date.parse(run.created_at) &&
  !(Date.parse(pull.closed_at ?? '') < Date.parse(run.created_at));

/** Of one branch's pull requests, those that an old run may have been for. */
export const pullsOpenFor = (run: Run, pulls: Pull[]): Pull[] =>
  mayHaveStarted(
    run,
    pulls.filter((pull) => wasOpenFor(run, pull)),
    [run],
  );

/** Of one branch's pull requests, those that may have started the run. `runs` are all those on its commit. */
function mayHaveStarted<T extends Listed>(run: Run, pulls: T[], runs: Run[]): T[] {
  // A run has its pull request's title. Where some title is on no run, it may have been edited since.
  const goesByTitle = pulls.every(({ title }) => runs.some((each) => each.display_title === title));
  const signs = [
    (pull: Listed) => wasOpenFor(run, pull),
    (pull: Listed) => goesByTitle && pull.title === run.display_title,
    (pull: Listed) => namedBy(run).includes(pull.number),
  ];
  return signs.reduce((left, sign) => (left.some(sign) ? left.filter(sign) : left), pulls);
}

/** The label must not outlast a run whose pull request cannot be looked up, so those that have it are asked in turn. */
async function labelledPullsOf(github: GitHub, run: Run, label: string): Promise<Listed[]> {
  const issues = await github.call('list what has the label', 'issues: read', (rest, repo) =>
    rest.issues.listForRepo({ ...repo, labels: label, state: 'open', sort: 'updated', per_page: 100 }),
  );
  const found: Listed[] = [];
  for (const { number } of issues.filter((issue) => issue.pull_request).slice(0, MOST_LABELLED_READ)) {
    const pull = await github
      .call(`read pull request ${number}`, 'pull-requests: read', (rest, repo) =>
        rest.pulls.get({ ...repo, pull_number: number }),
      )
      .catch(orElse(undefined));
    if (
      pull &&
      isOnBranch(run, pull.head) &&
      pull.head.label === `${run.head_repository?.owner?.login}:${run.head_branch}`
    )
      found.push(pull);
  }
  return found;
}

/** The open pull requests that a run may be about, likeliest first. For a fork, they are looked up by its branch. */
export async function pullRequestsOfRun(github: GitHub, run: Run, label: string): Promise<number[]> {
  const named = namedBy(run);
  if (named.length === 1) return named;
  try {
    const pulls = await pullsOfBranch(github, run, 'open');
    const likeness = ({ title }: Listed): number => Number(title === run.display_title);
    return pulls.sort((a, b) => likeness(b) - likeness(a)).map(({ number }) => number);
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    if (named.length > 0) return named;
    const labelled = await labelledPullsOf(github, run, label).catch(orElse([]));
    if (labelled.length === 0) throw error;
    return labelled.map(({ number }) => number);
  }
}

/** Leaves out the runs that another pull request started on the same commit, and marks those that one may have. */
export async function runsOfPull(github: GitHub, pull: Pull, all: Run[]): Promise<Run[]> {
  const runs = all.filter((run) => !isPullRequestRun(run) || isOnBranch(run, pull.head));
  const doubtful = runs
    .filter(isPullRequestRun)
    .find(
      (run) =>
        hasTwin(run, runs) ||
        (run.display_title ?? pull.title) !== pull.title ||
        namedBy(run).some((number) => number !== pull.number),
    );
  const others = doubtful ? await pullsOfBranch(github, doubtful, 'all') : [];
  // One that was closed before this one was opened has been replaced by it.
  const rivals = others.filter(
    ({ number, closed_at: closed }) => number !== pull.number && !(closed && closed <= pull.created_at),
  );
  return runs.flatMap((run) => {
    const owners = isPullRequestRun(run) ? mayHaveStarted(run, [pull, ...rivals], runs) : [pull];
    if (!owners.includes(pull)) return [];
    return owners.length > 1 ? { ...run, mayBeOfPull: owners[1]?.number } : run;
  });
}
