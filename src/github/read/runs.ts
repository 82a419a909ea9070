// Which workflow runs count for a commit.
import { uniqueBy } from '../../model/collections.ts';
import { baseName } from '../../model/text/paths.ts';
import { listOf, type Prose, say, trusted } from '../../model/text/prose.ts';
import type { GitHub } from '../client.ts';
import { GitHubError } from '../errors.ts';
import type { Run } from '../types.ts';

const MOST_NAMES_LISTED = 30;

/** The workflows that the user named, and the run that the event announced, which a listing may not show yet. */
export interface Watch {
  /** Undefined where the user named none, so that all of them count. */
  isNamed?: (run: Run) => boolean;
  announced?: Run;
  /** One for each name that no workflow has. */
  warnings: Prose[];
}

/** A run of a required workflow has `@REF` after its path. */
export const workflowPathOf = (run: Run): string | undefined => run.path?.replace(/(?<=\.ya?ml)@.*/, '');

/** A run's own name is not enough to go by: with `run-name:` in the workflow, it is the run's title. */
export async function watchWorkflows(github: GitHub, names: string[], announced?: Run): Promise<Watch> {
  if (names.length === 0) return { announced, warnings: [] };
  const spellings = (name: string | null | undefined, path = ''): string[] => [name ?? '', path, baseName(path)];
  const hasName = (run: Run): boolean => spellings(run.name, workflowPathOf(run)).some((each) => names.includes(each));
  try {
    const workflows = await github.list(
      'list the workflows',
      'actions: read',
      (rest, page) => rest.actions.listRepoWorkflows(page),
      (data) => data.workflows,
    );
    const matches = (name: string): number[] =>
      workflows.filter((each) => spellings(each.name, each.path).includes(name)).map(({ id }) => id);
    const ids = names.flatMap(matches);
    const known = listOf(workflows.map(({ name }) => name).sort(), MOST_NAMES_LISTED);
    const advice = (name: string): Prose => (name.includes(',') ? say` Give each name on its own.` : say``);
    return {
      announced,
      isNamed: (run) => ids.includes(run.workflow_id) || hasName(run),
      warnings: names
        .filter((name) => matches(name).length === 0 && name !== announced?.name)
        .map((name) => say`No workflow is named ${name}. This repository has ${known}.${trusted(advice(name))}`),
    };
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    return {
      announced,
      isNamed: hasName,
      warnings: [say`${trusted(error.message)} The names of the runs were used instead.`],
    };
  }
}

export async function listRunsOn(github: GitHub, commit: string, { announced }: Partial<Watch>): Promise<Run[]> {
  const listed = await github.list(
    'list the workflow runs',
    'actions: read',
    (rest, page) => rest.actions.listWorkflowRunsForRepo({ ...page, head_sha: commit }),
    (data) => data.workflow_runs,
  );
  return [...listed, ...(announced ? [announced] : [])].filter((run) => run.head_sha === commit);
}

const newestFirst = (a: Run, b: Run): number =>
  b.id - a.id ||
  (b.run_attempt ?? 1) - (a.run_attempt ?? 1) ||
  Number(b.status === 'completed') - Number(a.status === 'completed');

/** Whether two runs on one commit do the same work, so that the later may take the place of the earlier. */
export const isTwin = (one: Run, other: Run): boolean =>
  one.id !== other.id &&
  one.workflow_id === other.workflow_id &&
  one.event === other.event &&
  one.head_branch === other.head_branch &&
  !one.mayBeOfPull &&
  !other.mayBeOfPull;

export const hasTwin = (run: Run, runs: Run[]): boolean => runs.some((other) => isTwin(run, other));

/** Oldest first: the latest run of each watched workflow, and earlier ones if there is one that did not pass. */
export function currentRuns(runs: Run[], { isNamed = () => true }: Watch): Run[] {
  // Closing a pull request starts a run in which every job is skipped.
  const candidates = uniqueBy(runs.toSorted(newestFirst), ({ id }) => id).filter(
    (run) => run.conclusion !== 'skipped' && isNamed(run),
  );
  const isCurrent = (run: Run): boolean => {
    const twins = candidates.filter((other) => isTwin(run, other));
    return (
      twins.every(({ id }) => id < run.id) ||
      [run, ...twins].some(({ id, conclusion }) => id <= run.id && conclusion !== 'success')
    );
  };
  return candidates.filter(isCurrent).reverse();
}

/** When the first of these runs was created, in milliseconds since the epoch. */
export const firstCreated = (runs: Run[]): number | undefined =>
  runs.length > 0 ? Math.min(...runs.map((run) => Date.parse(run.created_at))) : undefined;

/** Unless the user names the workflows, those that a pull request or a push starts are its checks. */
export const countsForPullRequest = (run: Run, { isNamed }: Watch): boolean =>
  isNamed ? isNamed(run) : run.event === 'pull_request' || run.event === 'push';
