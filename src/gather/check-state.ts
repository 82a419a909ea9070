import type { GitHub } from '../github/client.ts';
import { asIs, type Pull, type Run } from '../github/types.ts';
import { firstCreated, latestOf, listRunsOn, type Watch } from './runs.ts';

/** A pull request's current head, and the latest run of each watched workflow on it. */
export interface CheckState {
  pull: Pull;
  runs: Run[];
  /** When the first run on the head was created. GitHub does not say when a commit was pushed. */
  pushedAt?: number;
}

export function readPull(github: GitHub, number: number): Promise<Pull> {
  return github.call(`read pull request ${number}`, 'pull-requests: read', (rest, repo) =>
    rest.pulls.get({ ...repo, pull_number: number }),
  );
}

export async function readCheckState(github: GitHub, number: number, watch: Watch): Promise<CheckState> {
  const pull = await readPull(github, number);
  const all = await listRunsOn(github, pull.head.sha, watch);
  const candidates = watch.isNamed ? all : all.filter(({ event }) => event === 'pull_request' || event === 'push');
  return { pull, runs: latestOf(candidates, watch), pushedAt: firstCreated(all) };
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
