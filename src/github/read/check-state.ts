import { createHash } from 'node:crypto';
import type { GitHub } from '../client.ts';
import type { Pull, Run } from '../endpoints.ts';
import { readPull, runsOfPull } from './pulls.ts';
import { countsForPullRequest, currentRuns, firstCreated, listRunsOn, type Watch } from './runs.ts';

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
