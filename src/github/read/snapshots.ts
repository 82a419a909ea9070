import { lazyCommits } from '../../git/base-commits.ts';
import { BRANCH_TIP, type Remote, ScratchClone } from '../../git/fetch.ts';
import { declarationsIn, localCloneOf, urlOnSameHost } from '../../git/gitmodules.ts';
import { Repository } from '../../git/repository.ts';
import { orUndefined } from '../../git/run-git.ts';
import { type FindSubmodule, withSubmodules } from '../../git/submodules.ts';
import { cached } from '../../model/collections.ts';
import type { Failure } from '../../model/failure.ts';
import type { BaseCommits, Snapshots } from '../../model/tree.ts';
import type { GitHub } from '../client.ts';

export interface SnapshotOptions extends Pick<Remote, 'deadline' | 'stallSeconds'> {
  workspace?: string;
  temporaryFolder: string;
  /** For a replay, which must not see how the base branch went on. */
  hidesLaterCommits?: boolean;
}

/** How many commits of the base branch are fetched for the search for a culprit. */
const HISTORY_DEPTH = 200;
const MOST_SUBMODULES_FETCHED = 8;

/** Opens two commits: from the workspace's clone if it has them, and otherwise by a shallow fetch. */
export class SnapshotSource {
  readonly #scratches = new Map<string, ScratchClone>();
  readonly #withMerge = new Map<string, Repository>();
  #workspace: { clone?: Repository } | undefined;

  constructor(
    private readonly github: GitHub,
    private options: SnapshotOptions,
  ) {}

  /**
   * The change is everything that differs between the two commits. The failures decide which submodules are read.
   * `baseBranch` is where a later fix for the base would be found.
   */
  between(base: string, head: string, failures: Failure[] = [], baseBranch?: string): Snapshots {
    const repository =
      [this.#local, this.#withMerge.get(head)].find((clone) => clone?.hasAll([base, head])) ??
      this.#scratch().fetch([base, head], 1);
    const branch = this.options.hidesLaterCommits ? undefined : baseBranch;
    const commits = lazyCommits(() => this.#history(repository, base, branch));
    const snapshots = { ...repository.snapshots(base, head), commits };
    return withSubmodules(snapshots, failures, this.#submoduleFinder(repository, snapshots));
  }

  /** The first parent of `merge`, if its second is `head`. Throws if the commit cannot be fetched. */
  baseOfMerge(merge: string, head: string): string | undefined {
    const repository = this.#local?.resolve(merge) ? this.#local : this.#scratch().fetch([merge], 2);
    const [base, second] = repository.parentsOf(merge);
    this.#withMerge.set(merge, repository);
    return second === head ? base : undefined;
  }

  /** Keeps what was downloaded for another triage, and frees the memory of the last one. */
  startOver(deadline: number): void {
    this.options = { ...this.options, deadline };
    this.#withMerge.clear();
    this.#workspace = undefined;
    for (const scratch of this.#scratches.values()) scratch.startOver(deadline);
  }

  cleanUp(): void {
    for (const scratch of this.#scratches.values()) scratch.remove();
  }

  /** Where the history cannot be fetched, the search is told that it is cut short. */
  #history(repository: Repository, base: string, branch: string | undefined): BaseCommits {
    if (repository === this.#local && !repository.isShallow)
      return repository.history(base, branch && repository.resolve(`refs/remotes/origin/${branch}`));
    const deepen = (name?: string): Repository | undefined =>
      orUndefined(() => this.#scratch().fetch([base], HISTORY_DEPTH + 1, name));
    // The branch may have been deleted.
    const deep = (branch === undefined ? undefined : deepen(branch)) ?? deepen();
    return (deep ?? repository).history(base, deep?.resolve(BRANCH_TIP));
  }

  /** A submodule is downloaded only if the change moves it or a failure happens in it, and only from the same host. */
  #submoduleFinder(repository: Repository, { base, head }: Snapshots): FindSubmodule {
    const [before, after] = [base, head].map((tree) => declarationsIn(repository, tree));
    let fetched = 0;
    return ({ folder, commits, isNeeded, isChanged }) => {
      const declared = after?.get(folder) ?? before?.get(folder);
      const local = this.#local && localCloneOf(this.#local, folder, declared?.name ?? folder, commits);
      if (local) return local;
      if (!isNeeded && !isChanged) return undefined;
      const url = declared?.url && urlOnSameHost(declared.url, this.github.repositoryUrl);
      if (!url || fetched++ >= MOST_SUBMODULES_FETCHED) return undefined;
      // A pull request must not be able to point our token at another private repository.
      const isTrusted = declared.url === before?.get(folder)?.url;
      return this.#scratch(url, isTrusted).fetch(commits, 1);
    };
  }

  get #local(): Repository | undefined {
    if (!this.#workspace) {
      const { workspace } = this.options;
      const found = workspace === undefined ? undefined : orUndefined(() => new Repository(workspace));
      this.#workspace = { clone: found?.isPartial ? undefined : found };
    }
    return this.#workspace.clone;
  }

  #scratch(url = `${this.github.repositoryUrl}.git`, sendsToken = true): ScratchClone {
    const { temporaryFolder, deadline, stallSeconds } = this.options;
    const token = sendsToken ? this.github.host.token : undefined;
    const remote = { url, token, deadline, stallSeconds };
    return cached(this.#scratches, `${url} ${sendsToken}`, () => new ScratchClone(temporaryFolder, remote));
  }
}
