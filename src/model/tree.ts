import { type Change, HUGE_CHANGE_FILES } from './change.ts';

export interface Submodule {
  commit: string;
  /** Its files are in the tree, below its folder. Otherwise nothing is known about them. */
  isRead: boolean;
}

/** The files of one commit. A symbolic link is read as its text and never followed, so no path leaves the root. */
export interface Tree {
  readonly commit: string;
  /** The paths of regular files, each with its blob id. */
  readonly files: ReadonlyMap<string, string>;
  /** The paths of symbolic links, each with the blob that holds its destination. */
  readonly symlinks: ReadonlyMap<string, string>;
  /** The folders that are submodules. */
  readonly submodules: ReadonlyMap<string, Submodule>;
  /**
   * A file that is absent or too large is passed over, and noted in `unreadable`. Ask for many files at once:
   * each call starts a process, and in the action it may download.
   */
  read(paths: Iterable<string>): Iterable<[path: string, content: Buffer]>;
  /** The same for a whole tree's worth of files: git unpacks the next while the last is searched. */
  stream(paths: Iterable<string>): AsyncIterable<[path: string, content: Buffer]>;
  readonly unreadable: ReadonlySet<string>;
}

export type Revision = 'base' | 'head';

/** A repository before and after a change. */
export interface Snapshots {
  base: Tree;
  head: Tree;
  change: Change;
  commits?: BaseCommits;
}

export interface Commit {
  id: string;
  subject: string;
  /** Every path that it adds, edits or removes. */
  paths: string[];
}

/** The first-parent history of the base. */
export interface BaseCommits {
  /** Newest first, starting with the base itself. `isCutShort` says that a shallow clone ends before `most`. */
  recent(most: number): { commits: Commit[]; isCutShort: boolean };
  /** The commits that the base branch has gained since the base, newest first. */
  later(most: number): Commit[];
  /** What each commit did to the paths that pass the test, read in one batch. */
  changesOf(commits: Commit[], wanted?: (path: string) => boolean): Map<Commit, Change>;
  /** The repository before and after one of those commits. With `only`, the change has just those paths, and a gap. */
  around(commit: Commit, only?: (path: string) => boolean): Snapshots;
}

export const isHuge = ({ paths }: Commit): boolean => paths.length > HUGE_CHANGE_FILES;
