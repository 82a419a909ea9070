// The base's recent commits, which the lean and the search for a culprit both ask about each failure.
import type { ChangedFile } from '../../model/change.ts';
import { memoize } from '../../model/memoize.ts';
import type { Commit } from '../../model/tree.ts';
import type { Facts } from '../facts/facts.ts';
import { ChangeIndex, sampleOf } from './change-index.ts';
import { kindOfFile } from './file-kinds.ts';
import { isTracedIn } from './traces.ts';

/** The paths and subjects of this many commits are searched. */
export const COMMITS_SEARCHED = 200;
/** The edits of the newest are read, and of a few more that a build error leads to. Reading may mean downloading. */
const NEWEST_READ = 30;
const RELEVANT_READ = 20;
/** A sweep over the whole project is judged by a sample of its paths. */
const MOST_FILES_READ = 150;
const COMMITS_PER_BATCH = 25;
const BUDGET_MS = 30_000;

export interface ReadCommit {
  commit: Commit;
  /** The number of commits between it and the base. */
  age: number;
  change: ChangeIndex;
}

/** Git and GitHub both word a revert in this way. */
export const revertedSubjectOf = ({ subject }: Commit): string | undefined => /^Revert "(.+)"/.exec(subject)?.[1];

/** GitHub adds the number of the pull request when it merges, and leaves it out of a revert's subject. */
export const titleOf = (subject: string): string => subject.replace(/ \(#\d+\)$/, '');

/** The commits that may have broken the base, newest first. */
export const recentCommits = memoize((facts: Facts): ReadCommit[] => {
  const history = facts.repository?.snapshots.commits;
  if (!history) return [];
  const isTraced = isTracedIn(facts);
  const { commits } = history.recent(COMMITS_SEARCHED);
  const standing = withoutReverted(commits).filter(({ commit }) => commit.paths.some(isWanted));
  const relevant = standing.slice(NEWEST_READ).filter(({ commit }) => commit.paths.some(isTraced));
  const chosen = [...standing.slice(0, NEWEST_READ), ...relevant.slice(0, RELEVANT_READ)];
  const deadline = Date.now() + BUDGET_MS;
  const read: ReadCommit[] = [];
  for (let start = 0; start < chosen.length; start += COMMITS_PER_BATCH) {
    const batch = chosen.slice(start, start + COMMITS_PER_BATCH);
    const small = batch.map(({ commit }) => commit).filter(({ paths }) => paths.length <= MOST_FILES_READ);
    const changes = Date.now() < deadline ? history.changesOf(small, isWanted) : undefined;
    for (const { commit, age } of batch) {
      const files =
        changes?.get(commit)?.files ?? sampleOf(commit.paths, commit.paths.filter(isTraced)).map(unreadFile);
      read.push({ commit, age, change: new ChangeIndex(files) });
    }
  }
  return read;
});

const isWanted = (path: string): boolean => kindOfFile(path) !== 'docs';

const unreadFile = (path: string): ChangedFile => ({ path, oldPath: path, status: 'modified', hunks: undefined });

/** A commit that the base has since reverted breaks nothing now. */
function withoutReverted(commits: Commit[]): { commit: Commit; age: number }[] {
  const reverted = new Set<string>();
  return commits.flatMap((commit, age) => {
    if (reverted.delete(titleOf(commit.subject))) return [];
    const subject = revertedSubjectOf(commit);
    if (subject !== undefined) reverted.add(titleOf(subject));
    return [{ commit, age }];
  });
}
