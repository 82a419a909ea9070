// The commits between a branch's red run and its last green one.
import { uniqueBy } from '../../model/collections.ts';
import type { Commits } from '../../model/observation.ts';
import type { GitHub } from '../client.ts';
import type { ItemOf, Run } from '../endpoints.ts';
import { hasFailed, hasPassed, hasResult } from './runs.ts';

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
export type BranchCommit = Commits & { subject: string };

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

export const subjectOf = ({ commit }: ItemOf<'repos.listCommits'>): string => commit.message.split('\n')[0] ?? '';

/** Newest first. The commits that a merge brought in are left out, since the branch never stood at them. */
async function* firstParents(github: GitHub, head: string): AsyncIterable<ItemOf<'repos.listCommits'>> {
  const listed = new Map<string | undefined, ItemOf<'repos.listCommits'>>();
  let next: string | undefined = head;
  const pages = github.pages("list the branch's commits", 'repos.listCommits', { sha: head }, MOST_COMMIT_PAGES);
  for await (const page of pages) {
    for (const commit of page) listed.set(commit.sha, commit);
    for (let commit; (commit = listed.get(next)); next = commit.parents[0]?.sha) {
      yield commit;
      listed.delete(next);
    }
    if (next === undefined) return;
  }
}

async function earlierRunsOf(github: GitHub, { id, workflow_id }: Run, { branch, event }: Push): Promise<Run[]> {
  const list = async (filter: { status: 'completed' | 'success'; branch?: string }): Promise<Run[]> => {
    const query = { ...filter, event, workflow_id };
    const runs = await github.firstPage("list the branch's runs", 'actions.listWorkflowRuns', query);
    return runs.filter((run) => run.id !== id && hasResult(run));
  };
  const onBranch = await list({ status: 'completed', branch });
  // A new branch or a tag starts from a commit that passed on another branch.
  const elsewhere = onBranch.some((run) => hasPassed(run) && run.id < id) ? [] : await list({ status: 'success' });
  return uniqueBy([...onBranch, ...elsewhere], (run) => run.id);
}

/** Goes back until each of the failed workflows has passed. Undefined where no earlier commit can serve as the base. */
export async function readPushRange(github: GitHub, push: Push, failed: Run[]): Promise<PushRange | undefined> {
  const earlier: Run[] = [];
  for (const run of failed) earlier.push(...(await earlierRunsOf(github, run, push)));
  const runsOn = (commit: string): Run[] => earlier.filter((run) => run.head_sha === commit);
  const commits: BranchCommit[] = [];
  function rangeFrom(base: string, isGreen: boolean): PushRange {
    const baseRuns = runsOn(base).sort((a, b) => Number(hasFailed(a)) - Number(hasFailed(b)));
    const redRuns = commits.slice(1).flatMap(({ head }) => runsOn(head).filter(hasFailed));
    return { base, isGreen, baseRuns, commits: [...commits], redRuns: redRuns.reverse() };
  }

  const waiting = new Set(failed.map((run) => run.workflow_id));
  let lastPush: PushRange | undefined;
  for await (const commit of firstParents(github, push.head)) {
    const [head, base] = [commit.sha, commit.parents[0]?.sha];
    const green = runsOn(head).filter(hasPassed);
    for (const run of green) waiting.delete(run.workflow_id);
    if (green.length > 0 && waiting.size === 0) return rangeFrom(head, true);
    if (head !== push.head && (head === push.before || runsOn(head).length > 0)) lastPush ??= rangeFrom(head, false);
    if (base) commits.push({ base, head, subject: subjectOf(commit) });
  }
  return lastPush;
}
