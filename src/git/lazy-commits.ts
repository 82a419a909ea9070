import { once } from '../model/collections.ts';
import type { BaseCommits } from '../model/tree.ts';

/** A history that is opened, and so downloaded, only if something asks about it. */
export function lazyCommits(open: () => BaseCommits): BaseCommits {
  const opened = once(open);
  return {
    recent: (most) => opened().recent(most),
    later: (most) => opened().later(most),
    changesOf: (commits, wanted) => opened().changesOf(commits, wanted),
    around: (commit, only) => opened().around(commit, only),
  };
}
