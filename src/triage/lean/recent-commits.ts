import type { ChangedFile } from '../../model/change.ts';
import type { BaseCommits, Commit } from '../../model/tree.ts';
import { kindOfFile } from './file-kinds.ts';

/** The paths and subjects of this many commits are searched. */
export const COMMITS_SEARCHED = 200;
/** Of those, the edits of the newest are read, and of a few more that look relevant. Reading may mean downloading. */
const NEWEST_READ = 30;
const RELEVANT_READ = 20;
/** A sweep over the whole project is judged by its paths alone. */
const MOST_FILES_READ = 150;
const COMMITS_PER_BATCH = 25;
const BUDGET_MS = 30_000;

export interface ReadCommit<T> {
  commit: Commit;
  /** The number of commits between it and the base. */
  age: number;
  change: T;
}

export interface RecentCommits<T> {
  commits: Commit[];
  /** Newest first. */
  read: ReadCommit<T>[];
  isCutShort: boolean;
}

/** Git and GitHub both word a revert in this way. */
export const revertedSubjectOf = ({ subject }: Commit): string | undefined => /^Revert "(.+)"/.exec(subject)?.[1];

/** GitHub adds the number of the pull request when it merges, and leaves it out of a revert's subject. */
export const titleOf = (subject: string): string => subject.replace(/ \(#\d+\)$/, '');

/** Reads the commits that may have broken the base. `digest` keeps what is needed of each, so that its text can be freed. */
export function readRecentCommits<T>(
  history: BaseCommits,
  relevanceOf: (commit: Commit) => number,
  digest: (commit: Commit, files: ChangedFile[]) => T,
): RecentCommits<T> {
  const { commits, isCutShort } = history.recent(COMMITS_SEARCHED);
  const standing = withoutReverted(commits).filter(({ commit }) => commit.paths.some(isWanted));
  const relevant = standing
    .slice(NEWEST_READ)
    .map((each) => ({ ...each, relevance: relevanceOf(each.commit) / Math.sqrt(each.age) }))
    .filter(({ relevance }) => relevance > 0)
    .sort((a, b) => b.relevance - a.relevance);
  const chosen = [...standing.slice(0, NEWEST_READ), ...relevant.slice(0, RELEVANT_READ)];
  const deadline = Date.now() + BUDGET_MS;
  const read: ReadCommit<T>[] = [];
  for (let start = 0; start < chosen.length; start += COMMITS_PER_BATCH) {
    const batch = chosen.slice(start, start + COMMITS_PER_BATCH);
    const small = batch.map(({ commit }) => commit).filter(({ paths }) => paths.length <= MOST_FILES_READ);
    const changes = Date.now() < deadline ? history.changesOf(small, isWanted) : undefined;
    for (const { commit, age } of batch) {
      read.push({ commit, age, change: digest(commit, changes?.get(commit)?.files ?? commit.paths.map(unreadFile)) });
    }
  }
  return { commits, read: read.sort((a, b) => a.age - b.age), isCutShort };
}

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
