import type { GitHub } from '../client.ts';
import type { Pull, Run } from '../endpoints.ts';
import { orElse } from '../errors.ts';
import { type CheckState, readCheckState } from './check-state.ts';
import { readPull } from './pulls.ts';
import { currentRuns, firstCreated, listRunsOn, type Watch } from './runs.ts';

const MOST_ENTRIES_AHEAD = 10;

/** A pull request's place in a merge queue. `base` holds the target branch and every entry ahead, and `head` adds it. */
export interface QueueEntry {
  pullRequest: number;
  branch: string;
  base: string;
  head: string;
}

export interface QueueState extends CheckState {
  entry: QueueEntry;
  /** The runs of the pull request by itself, outside the queue. */
  runsAlone: Run[];
  /** The pull request has had a push, or has entered the queue again, since this entry was made. */
  isOutdated: boolean;
}

export interface EntryAhead extends QueueEntry {
  title: string;
  url: string;
  runs: Run[];
}

/** The queue names its branches `gh-readonly-queue/TARGET/pr-NUMBER-BASE`. */
export function queueEntryOf(branch: string | null, head: string): QueueEntry | undefined {
  const [, number, base] = /^gh-readonly-queue\/.+\/pr-(\d{1,9})-([\da-f]{40,64})$/.exec(branch ?? '') ?? [];
  return branch && base ? { pullRequest: Number(number), branch, base, head } : undefined;
}

const entryOfRun = (run: Run): QueueEntry | undefined => queueEntryOf(run.head_branch, run.head_sha);

export async function readQueueState(github: GitHub, entry: QueueEntry, watch: Watch): Promise<QueueState> {
  const alone = await readCheckState(github, entry.pullRequest, watch);
  const all = (await listRunsOn(github, entry.head, watch)).filter((run) => run.head_branch === entry.branch);
  const query = { event: 'merge_group' };
  const recent = await github.firstPage("list the merge queue's runs", 'actions.listWorkflowRunsForRepo', query);
  const later = recent.filter((run) => run.head_sha !== entry.head && all.every(({ id }) => id < run.id));
  const hasEnteredAgain = all.length > 0 && later.some((run) => entryOfRun(run)?.pullRequest === entry.pullRequest);
  const hasNewCommit = (alone.pushedAt ?? 0) > (firstCreated(all) ?? Infinity);
  const isOutdated = hasNewCommit || hasEnteredAgain;
  return { ...alone, entry, runs: currentRuns(all, watch), runsAlone: alone.runs, isOutdated };
}

/** Nearest first. An entry that passed may have been merged by now, and still counts: it was ahead when this one was built. */
export async function entriesAhead(github: GitHub, state: QueueState, watch: Watch): Promise<EntryAhead[]> {
  const builtAt = firstCreated(state.runs) ?? Date.now();
  const wasMergedEarlier = ({ merged_at: time }: Pull): boolean => Date.parse(time ?? '') <= builtAt;
  const ahead: EntryAhead[] = [];
  for (let commit = state.entry.base; ahead.length < MOST_ENTRIES_AHEAD;) {
    const runs = (await listRunsOn(github, commit, watch).catch(orElse([]))).filter(entryOfRun);
    const entry = runs[0] && entryOfRun(runs[0]);
    const pull = entry && (await readPull(github, entry.pullRequest).catch(orElse(undefined)));
    if (!entry || !pull || wasMergedEarlier(pull)) break;
    const url = `${github.repositoryUrl}/pull/${pull.number}`;
    ahead.push({ ...entry, title: pull.title, url, runs: currentRuns(runs, watch) });
    commit = entry.base;
  }
  return ahead;
}
