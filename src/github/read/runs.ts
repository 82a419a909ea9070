// Which workflow runs count for a commit.
import { uniqueBy } from '../../model/collections.ts';
import { baseName } from '../../model/text/paths.ts';
import { listOf, Phrase, type Prose, say, trusted } from '../../model/text/prose.ts';
import type { GitHub } from '../client.ts';
import type { Run, RunJob } from '../endpoints.ts';
import { asGitHubError, GitHubError } from '../errors.ts';

const MOST_NAMES_LISTED = 30;

/** The workflows that the user named, and the run that the event announced, which a listing may not show yet. */
export interface Watch {
  /** Undefined where the user named none, so that all of them count. */
  isNamed?: (run: Run) => boolean;
  announced?: Run;
  /** One for each name that no workflow has. */
  warnings: Prose[];
}

/** A run, a job or a step. */
type Work = { conclusion: string | null };

export const hasPassed = ({ conclusion }: Work): boolean => conclusion === 'success';
export const hasFailed = ({ conclusion }: Work): boolean =>
  ['failure', 'timed_out', 'startup_failure'].includes(conclusion ?? '');
/** It ran to its end, and was neither skipped nor cancelled. */
export const hasResult = (work: Work): boolean => hasPassed(work) || hasFailed(work);

export const attemptOf = (work: Run | RunJob): number => work.run_attempt ?? 1;
export const headOwnerOf = (run: Run): string | undefined => run.head_repository?.owner?.login;
export const isPullRequestRun = ({ event }: Run): boolean => ['pull_request', 'pull_request_target'].includes(event);

/** A run of a required workflow has `@REF` after its path. */
export const workflowPathOf = (run: Run): string | undefined => run.path?.replace(/(?<=\.ya?ml)@.*/, '');

/** A run's own name is not enough to go by: with `run-name:` in the workflow, it is the run's title. */
export async function watchWorkflows(github: GitHub, names: string[], announced?: Run): Promise<Watch> {
  if (names.length === 0) return { announced, warnings: [] };
  const spellings = (name: string | null | undefined, path = ''): string[] => [name ?? '', path, baseName(path)];
  const hasName = (run: Run): boolean => spellings(run.name, workflowPathOf(run)).some((each) => names.includes(each));
  const workflows = await github.list('list the workflows', 'actions.listRepoWorkflows', {}).catch(asGitHubError);
  if (workflows instanceof GitHubError) {
    const warning = say`${trusted(workflows.message)} The names of the runs were used instead.`;
    return { announced, isNamed: hasName, warnings: [warning] };
  }
  const matches = (name: string): number[] =>
    workflows.filter((each) => spellings(each.name, each.path).includes(name)).map(({ id }) => id);
  const ids = names.flatMap(matches);
  const known = listOf(workflows.map(({ name }) => name).sort(), MOST_NAMES_LISTED);
  const advice = (name: string): Phrase => trusted(name.includes(',') ? ' Give each name on its own.' : '');
  const warnings = names
    .filter((name) => matches(name).length === 0 && name !== announced?.name)
    .map((name) => say`No workflow is named ${name}. This repository has ${known}.${advice(name)}`);
  return { announced, isNamed: (run) => ids.includes(run.workflow_id) || hasName(run), warnings };
}

export async function listRunsOn(github: GitHub, commit: string, { announced }: Partial<Watch>): Promise<Run[]> {
  const listed = await github.list('list the workflow runs', 'actions.listWorkflowRunsForRepo', { head_sha: commit });
  return [...listed, ...(announced ? [announced] : [])].filter((run) => run.head_sha === commit);
}

const newestFirst = (a: Run, b: Run): number =>
  b.id - a.id || attemptOf(b) - attemptOf(a) || Number(b.status === 'completed') - Number(a.status === 'completed');

/** Whether two runs on one commit do the same work, so that the later may take the place of the earlier. */
export const isTwin = (one: Run, other: Run): boolean =>
  one.id !== other.id &&
  one.workflow_id === other.workflow_id &&
  one.event === other.event &&
  one.head_branch === other.head_branch &&
  !one.mayBeOfPull &&
  !other.mayBeOfPull;

/** Oldest first: the latest run of each watched workflow, and earlier ones if there is one that did not pass. */
export function currentRuns(runs: Run[], { isNamed = () => true }: Watch): Run[] {
  // Closing a pull request starts a run in which every job is skipped.
  const candidates = uniqueBy(runs.toSorted(newestFirst), ({ id }) => id).filter(
    (run) => run.conclusion !== 'skipped' && isNamed(run),
  );
  const isCurrent = (run: Run): boolean => {
    const twins = candidates.filter((other) => isTwin(run, other));
    const isLatest = twins.every(({ id }) => id < run.id);
    return isLatest || [run, ...twins].some((each) => each.id <= run.id && !hasPassed(each));
  };
  return candidates.filter(isCurrent).reverse();
}

/** When the first of these runs was created, in milliseconds since the epoch. */
export const firstCreated = (runs: Run[]): number | undefined =>
  runs.length > 0 ? Math.min(...runs.map((run) => Date.parse(run.created_at))) : undefined;

/** Unless the user names the workflows, those that a pull request or a push starts are its checks. */
export const countsForPullRequest = (run: Run, { isNamed }: Watch): boolean =>
  isNamed ? isNamed(run) : run.event === 'pull_request' || run.event === 'push';
