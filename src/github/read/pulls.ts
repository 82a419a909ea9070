// Which pull request a run or a commit belongs to. GitHub matches a run only by its commit or the name of its branch.
import { unique } from '../../model/collections.ts';
import type { Finding } from '../../model/finding.ts';
import type { GitHub } from '../client.ts';
import type { Pull, Run } from '../endpoints.ts';
import { asGitHubError, orElse } from '../errors.ts';
import { headOwnerOf, isPullRequestRun, isTwin } from './runs.ts';

const MOST_LABELLED_READ = 30;
const MOST_CULPRITS_LOOKED_UP = 10;

export const readPull = (github: GitHub, number: number): Promise<Pull> =>
  github.call(`read pull request ${number}`, 'pulls.get', { pull_number: number });

/** A fork's branch may have the same name as a branch of this repository, or of another fork. */
const isOnBranch = (run: Run, { ref, repo }: { ref: string; repo?: { id: number } | null }): boolean =>
  run.head_branch === ref && (!repo || !run.head_repository?.id || repo.id === run.head_repository.id);

const namedBy = (run: Run): number[] =>
  (run.pull_requests ?? [])
    .filter(({ base, head }) => base.repo.id === run.repository.id && head.repo.id === run.head_repository?.id)
    .map(({ number }) => number);

/** A listed pull request lacks only its counts and whether it can be merged. */
export async function pullsOfBranch(github: GitHub, run: Run, state: 'open' | 'all'): Promise<Pull[]> {
  const owner = headOwnerOf(run);
  if (!owner || !run.head_branch) return [];
  const query = { state, head: `${owner}:${run.head_branch}` };
  const pulls = await github.list("find the run's pull request", 'pulls.list', query);
  return pulls.filter(({ head }) => isOnBranch(run, head)) as unknown as Pull[];
}

const wasOpenFor = (run: Run, pull: Pull): boolean =>
  Date.parse(pull.created_at) <= Date.parse(run.created_at) &&
  !(Date.parse(pull.closed_at ?? '') < Date.parse(run.created_at));

/** Of one branch's pull requests, those that an old run may have been for. */
export function pullsOpenFor(run: Run, pulls: Pull[]): Pull[] {
  const open = pulls.filter((pull) => wasOpenFor(run, pull));
  return mayHaveStarted(run, open, [run]);
}

/** Of one branch's pull requests, those that may have started the run. `runs` are all those on its commit. */
function mayHaveStarted(run: Run, pulls: Pull[], runs: Run[]): Pull[] {
  // A run has its pull request's title. Where some title is on no run, it may have been edited since.
  const goesByTitle = pulls.every(({ title }) => runs.some((each) => each.display_title === title));
  const signs = [
    (pull: Pull) => wasOpenFor(run, pull),
    (pull: Pull) => goesByTitle && pull.title === run.display_title,
    (pull: Pull) => namedBy(run).includes(pull.number),
  ];
  return signs.reduce((left, sign) => (left.some(sign) ? left.filter(sign) : left), pulls);
}

/** The label must not outlast a run whose pull request cannot be looked up, so those that have it are asked in turn. */
async function labelledPullsOf(github: GitHub, run: Run, label: string): Promise<number[]> {
  const query = { labels: label, state: 'open', sort: 'updated' } as const;
  const issues = await github.firstPage('list what has the label', 'issues.listForRepo', query);
  const branch = `${headOwnerOf(run)}:${run.head_branch}`;
  const found: number[] = [];
  for (const { number } of issues.filter((issue) => issue.pull_request).slice(0, MOST_LABELLED_READ)) {
    const pull = await readPull(github, number).catch(orElse(undefined));
    if (pull && isOnBranch(run, pull.head) && pull.head.label === branch) found.push(number);
  }
  return found;
}

/** The open pull requests that a run may be about, likeliest first. For a fork, they are looked up by its branch. */
export async function pullRequestsOfRun(github: GitHub, run: Run, label: string): Promise<number[]> {
  const named = namedBy(run);
  if (named.length === 1) return named;
  const pulls = await pullsOfBranch(github, run, 'open').catch(asGitHubError);
  const likeness = ({ title }: Pull): number => Number(title === run.display_title);
  if (Array.isArray(pulls)) return pulls.sort((a, b) => likeness(b) - likeness(a)).map(({ number }) => number);
  const guessed = named.length > 0 ? named : await labelledPullsOf(github, run, label).catch(orElse([]));
  if (guessed.length === 0) throw pulls;
  return guessed;
}

/** Leaves out the runs that another pull request started on the same commit, and marks those that one may have. */
export async function runsOfPull(github: GitHub, pull: Pull, all: Run[]): Promise<Run[]> {
  const runs = all.filter((run) => !isPullRequestRun(run) || isOnBranch(run, pull.head));
  const mayBeAnothers = (run: Run): boolean =>
    runs.some((other) => isTwin(run, other)) ||
    (run.display_title ?? pull.title) !== pull.title ||
    namedBy(run).some((number) => number !== pull.number);
  const doubtful = runs.filter(isPullRequestRun).find(mayBeAnothers);
  const others = doubtful ? await pullsOfBranch(github, doubtful, 'all') : [];
  // One that was closed before this one was opened has been replaced by it.
  const isReplaced = ({ closed_at: closed }: Pull): boolean => !!closed && closed <= pull.created_at;
  const rivals = others.filter((other) => other.number !== pull.number && !isReplaced(other));
  return runs.flatMap((run) => {
    const owners = isPullRequestRun(run) ? mayHaveStarted(run, [pull, ...rivals], runs) : [pull];
    if (!owners.includes(pull)) return [];
    return owners.length > 1 ? { ...run, mayBeOfPull: owners[1]?.number } : run;
  });
}

/** A commit is also part of every later pull request that carries it to another branch, so the first merged one counts. */
async function pullRequestOf(github: GitHub, commit: string): Promise<number | undefined> {
  const pulls = await github
    .call("find a commit's pull request", 'repos.listPullRequestsAssociatedWithCommit', { commit_sha: commit })
    .catch(orElse([]));
  // In a fork, GitHub also lists the pull requests of the repository that it was forked from.
  return pulls
    .filter(({ merged_at: time, base }) => time && base.repo.full_name.toLowerCase() === github.fullName.toLowerCase())
    .sort((a, b) => Date.parse(a.merged_at ?? '') - Date.parse(b.merged_at ?? ''))[0]?.number;
}

/** Adds to each culprit the pull request that brought it in. */
export async function withCulpritPulls(github: GitHub, findings: Finding[]): Promise<Finding[]> {
  const commits = unique(findings.flatMap(({ culprit }) => (culprit && !culprit.pullRequest ? [culprit.commit] : [])));
  const numbers = new Map<string, number | undefined>();
  for (const commit of commits.slice(0, MOST_CULPRITS_LOOKED_UP))
    numbers.set(commit, await pullRequestOf(github, commit));
  return findings.map((finding) => {
    const { culprit } = finding;
    const pullRequest = culprit && numbers.get(culprit.commit);
    return pullRequest ? { ...finding, culprit: { ...culprit, pullRequest } } : finding;
  });
}
