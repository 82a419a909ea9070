import type { GitHub } from '../github/client.ts';
import { asIs, type Pull, type Run } from '../github/types.ts';
import { groupBy } from '../text/collections.ts';
import { baseName } from '../text/paths.ts';

export interface Watch {
  /** Names or file names. Empty for every workflow. */
  workflows: string[];
  /** The run that the event announced, which a listing may not show yet. */
  announced?: Run;
}

/** A pull request's current head, and the latest run of each watched workflow on it. */
export interface CheckState {
  pull: Pull;
  runs: Run[];
}

export function readPull(github: GitHub, number: number): Promise<Pull> {
  return github.call(`read pull request ${number}`, 'pull-requests: read', (rest, repo) =>
    rest.pulls.get({ ...repo, pull_number: number }),
  );
}

export async function readCheckState(
  github: GitHub,
  number: number,
  { workflows, announced }: Watch,
): Promise<CheckState> {
  const pull = await readPull(github, number);
  const listed = await github.list(
    'list the workflow runs',
    'actions: read',
    (rest, page) => rest.actions.listWorkflowRunsForRepo({ ...page, head_sha: pull.head.sha }),
    (data) => data.workflow_runs,
  );
  const isWatched = ({ name, path, event }: Run): boolean =>
    workflows.length > 0
      ? workflows.includes(name ?? '') || workflows.includes(baseName(path ?? ''))
      : event === 'pull_request' || event === 'push';
  // Closing a pull request starts a run in which every job is skipped.
  const candidates = [...listed, ...(announced ? [announced] : [])].filter(
    (run) => run.head_sha === pull.head.sha && run.conclusion !== 'skipped' && isWatched(run),
  );
  const newestFirst = (a: Run, b: Run): number =>
    b.id - a.id ||
    (b.run_attempt ?? 1) - (a.run_attempt ?? 1) ||
    Number(b.status === 'completed') - Number(a.status === 'completed');
  const runs = [...groupBy(candidates, (run) => `${run.workflow_id} ${run.event}`).values()].flatMap((group) =>
    group.sort(newestFirst).slice(0, 1),
  );
  return { pull, runs: runs.sort((a, b) => a.id - b.id) };
}

/** Equal for two states that must give the same result. */
export const signatureOf = ({ pull, runs }: CheckState): string =>
  [pull.head.sha, ...runs.map((run) => `${run.id}/${run.run_attempt}/${run.conclusion}`)].join(' ');

/** The open pull request of a run. GitHub names none for a fork, so it is looked up by its branch. */
export async function pullRequestOfRun(github: GitHub, run: Run): Promise<number | undefined> {
  const named = (run.pull_requests ?? []).filter((pull) => pull.base.repo.id === run.repository.id);
  const [only] = named;
  if (only && named.length === 1) return only.number;
  const owner = run.head_repository?.owner?.login;
  if (!owner || !run.head_branch) return undefined;
  const pulls = await github.list(
    "find the run's pull request",
    'pull-requests: read',
    (rest, page) => rest.pulls.list({ ...page, state: 'open', head: `${owner}:${run.head_branch}` }),
    asIs,
  );
  const ofBranch = pulls.filter((pull) => pull.head.ref === run.head_branch);
  // After a new push the commits differ, and the verdict is about the new head.
  return (ofBranch.find((pull) => pull.head.sha === run.head_sha) ?? ofBranch[0])?.number;
}
