import type { Change } from './change.ts';

/** The regular files of one commit. Symbolic links and submodules are left out, so no path leaves the root. */
export interface Tree {
  readonly commit: string;
  /** Path to blob id. */
  readonly files: ReadonlyMap<string, string>;
  /** Reads in batches. A file that is absent or too large is passed over, and noted in `unreadable`. */
  read(paths: Iterable<string>): Iterable<[path: string, content: Buffer]>;
  /** The same for a whole tree's worth of files: git unpacks the next while the last is searched. */
  stream(paths: Iterable<string>): AsyncIterable<[path: string, content: Buffer]>;
  readonly unreadable: ReadonlySet<string>;
}

/** A repository before and after a change. */
export interface Snapshots {
  base: Tree;
  head: Tree;
  change: Change;
}
