// The commits between a branch's red run and its last green one.
import { uniqueBy } from '../../model/collections.ts';
import type { GitHub } from '../client.ts';
import { asIs, type Run } from '../types.ts';
import { hasFailed } from './jobs.ts';

const MOST_COMMIT_PAGES = 3;

export interface Push {
  branch: string;
  head: string;
  /** What started the runs: `push`, or for example `schedule`. */
  event: string;
  /** The branch's commit before the push, where the event says. */
  before?: string;
}

/** One commit of a branch. `base` is its first parent. */
export interface BranchCommit {
  base: string;
  head: string;
  subject: string;
}

export interface PushRange {
  base: string;
  /** Whether the base passed. Where no commit did, the base is where the branch was before the push. */
  isGreen: boolean;
  /** The runs on the base, those that passed first. */
  baseRuns: Run[];
  /** Newest first. It is empty where the head itself passed before. */
  commits: BranchCommit[];
  /** Earlier runs on those commits that failed, oldest first. */
  redRuns: Run[];
}

/** Newest first. The commits that a merge brought in are left out, since the branch never stood at them. */
async function* firstParents(
  github: GitHub,
  head: string,
): AsyncIterable<{ head: string; base?: string; subject: string }> {
  const listed = new Map<string, { base?: string; subject: string }>();
  let next: string | undefined = head;
  let pages = 0;
  for await (const page of github.pages(
    "list the branch's commits",
    'contents: read',
    (rest, paging) => rest.repos.listCommits({ ...paging, sha: head }),
    asIs,
  )) {
    for (const { sha, parents, commit } of page)
      listed.set(sha, { base: parents[0]?.sha, subject: commit.message.split('\n')[0] ?? '' });
    for (let commit = listed.get(next); commit; commit = listed.get(next)) {
      yield { ...commit, head: next };
      listed.delete(next);
      if (commit.base === undefined) return;
      next = commit.base;
    }
    if (++pages === MOST_COMMIT_PAGES) return;
  }
}

async function earlierRunsOf(github: GitHub, red: Run, { branch, event }: Push): Promise<Run[]> {
  const list = async (filter: { status: 'completed' | 'success'; branch?: string }): Promise<Run[]> => {
    const { workflow_runs: runs } = await github.call("list the branch's runs", 'actions: read', (rest, repo) =>
      rest.actions.listWorkflowRuns({ ...repo, ...filter, event, workflow_id: red.workflow_id, per_page: 100 }),
    );
    return runs.filter((run) => run.id !== red.id && (run.conclusion === 'success' || hasFailed(run)));
  };
  const onBranch = await list({ status: 'completed', branch });
  // A new branch or a tag starts from a commit that passed on another branch.
  const hasPassed = onBranch.some((run) => run.conclusion === 'success' && run.id < red.id);
  return uniqueBy([...onBranch, ...(hasPassed ? [] : await list({ status: 'success' }))], ({ id }) => id);
}

/** Goes back until each of the failed workflows has passed. Undefined where no earlier commit can serve as the base. */
export async function readPushRange(github: GitHub, push: Push, failed: Run[]): Promise<PushRange | undefined> {
  const earlier: Run[] = [];
  for (const run of failed) earlier.push(...(await earlierRunsOf(github, run, push)));
  const runsOn = (commit: string): Run[] => earlier.filter((run) => run.head_sha === commit);
  const commits: BranchCommit[] = [];
  const rangeFrom = (base: string, isGreen: boolean): PushRange => ({
    base,
    isGreen,
    baseRuns: runsOn(base).sort((a, b) => Number(hasFailed(a)) - Number(hasFailed(b))),
    commits: [...commits],
    redRuns: commits
      .slice(1)
      .flatMap(({ head }) => runsOn(head).filter(hasFailed))
      .reverse(),
  });

  const waiting = new Set(failed.map((run) => run.workflow_id));
  let lastPush: PushRange | undefined;
  for await (const { head, base, subject } of firstParents(github, push.head)) {
    const green = runsOn(head).filter((run) => run.conclusion === 'success');
    for (const run of green) waiting.delete(run.workflow_id);
    if (green.length > 0 && waiting.size === 0) return rangeFrom(head, true);
    if (head !== push.head && (head === push.before || runsOn(head).length > 0)) lastPush ??= rangeFrom(head, false);
    if (base) commits.push({ base, head, subject });
  }
  return lastPush;
}
