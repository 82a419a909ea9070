import type { Change } from '../model/change.ts';
import type { BaseCommits, Commit, Snapshots } from '../model/tree.ts';

/** A history that is opened, and so downloaded, only if something asks about it. */
export class LazyCommits implements BaseCommits {
  #opened: BaseCommits | undefined;

  constructor(private readonly open: () => BaseCommits) {}

  recent(most: number): ReturnType<BaseCommits['recent']> {
    return this.#commits.recent(most);
  }

  later(most: number): Commit[] {
    return this.#commits.later(most);
  }

  changesOf(commits: Commit[], wanted?: (path: string) => boolean): Map<Commit, Change> {
    return this.#commits.changesOf(commits, wanted);
  }

  around(commit: Commit, only?: (path: string) => boolean): Snapshots {
    return this.#commits.around(commit, only);
  }

  get #commits(): BaseCommits {
    return (this.#opened ??= this.open());
  }
}
