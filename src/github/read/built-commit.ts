// Which commit each job built. Nothing is guessed: a job whose commit is not shown has none.
import type { JobCheckouts } from '../../model/built-commit.ts';
import { cached, unique } from '../../model/collections.ts';
import { ExplainedError } from '../../model/errors.ts';
import type { Checkout } from '../../model/failure.ts';
import { say } from '../../model/text/prose.ts';
import type { GitHub } from '../client.ts';
import type { Pull, Run } from '../types.ts';
import type { SnapshotSource } from './snapshots.ts';

/** The commit that was built, and the one that it would have been without the change. */
export interface Built {
  base: string;
  head: string;
}

const NOT_THE_HEAD = say`the job did not check out the commit that its run is for`;

/**
 * The commits of these repositories that a job checked out. A job that shows none, such as one that tests an artifact,
 * has those of the other jobs of its run.
 */
function commitsOf(own: JobCheckouts, all: JobCheckouts[], repositories: (string | undefined)[]): string[] {
  const isOurs = ({ repository }: Checkout): boolean =>
    repository === undefined || repositories.some((name) => name?.toLowerCase() === repository.toLowerCase());
  const ofRun = all.filter(({ job }) => job?.runId === own.job?.runId);
  const checkouts = (own.checkouts.some(isOurs) ? [own] : ofRun).flatMap((each) => each.checkouts.filter(isOurs));
  if (checkouts.some(({ isLeft }) => isLeft))
    throw new ExplainedError(say`the job merged, rebased or changed its commit after the checkout`);
  return unique(checkouts.map(({ commit }) => commit));
}

/** A run for a push or a merge queue builds its own commit. Throws if the job's log shows otherwise. */
export function checkBuiltHead(github: GitHub, head: string, own: JobCheckouts): void {
  const commits = commitsOf(own, [], [github.fullName]);
  if (commits.length > 0 && !commits.some((commit) => head.startsWith(commit))) throw new ExplainedError(NOT_THE_HEAD);
}

/** The client's types do not have this field yet. */
interface Stack {
  base: { ref: string };
  position?: number;
}

/** GitHub builds a pull request of a stack on top of its test merge of the one below. */
export const isStacked = ({ stack, base }: Pull & { stack?: Stack | null }): boolean =>
  !!stack && ((stack.position ?? 1) > 1 || stack.base.ref !== base.ref);

/** A job of a pull request builds its head, or GitHub's test merge of that head into the base branch as it then was. */
export class PullCommits {
  readonly #answers = new Map<string, Promise<Built | undefined>>();

  constructor(
    private readonly github: GitHub,
    private readonly snapshots: SnapshotSource,
    private readonly pull: Pull,
    private readonly runs: Run[],
  ) {}

  /** Throws an ExplainedError that says why it is not known. */
  async builtBy(own: JobCheckouts, all: JobCheckouts[]): Promise<Built> {
    const commits = commitsOf(own, all, [this.github.fullName, this.pull.head.repo?.full_name]);
    if (commits.length === 0) {
      const event = this.runs.find(({ id }) => id === own.job?.runId)?.event;
      const built = await (event === 'push' ? this.#identify(this.pull.head.sha) : this.#headIfUpToDate());
      if (built) return built;
      throw new ExplainedError(
        say`the job shows no checkout, so it may have built this PR alone or merged with newer commits`,
      );
    }
    // A job may check out the base too, to compare the two.
    const found = new Map<string, Built>();
    for (const commit of commits) {
      const built = await this.#identify(commit);
      if (built) found.set(built.head, built);
    }
    const [only, another] = found.values();
    if (!only) throw new ExplainedError(NOT_THE_HEAD);
    if (another) throw new ExplainedError(say`more than one version of this PR was checked out`);
    return only;
  }

  /** Undefined for a commit that is neither the head nor a merge of it. */
  #identify(commit: string): Promise<Built | undefined> {
    const { base, head } = this.pull;
    return cached(this.#answers, commit, async () => {
      if (head.sha.startsWith(commit)) return { base: (await this.#compareWith(base.sha)).fork, head: head.sha };
      const merge = commit.length < head.sha.length ? await this.#fullId(commit) : commit;
      const parent = this.snapshots.baseOfMerge(merge, head.sha);
      return parent === undefined ? undefined : { base: parent, head: merge };
    });
  }

  /** If the head has every commit of the base branch, any test merge has the same files as the head. */
  #headIfUpToDate(): Promise<Built | undefined> {
    const { base, head } = this.pull;
    return cached(this.#answers, 'up to date', async () => {
      if (isStacked(this.pull)) return undefined;
      // The pull request's own `base.sha` can be hours old.
      const { fork, isBehind } = await this.#compareWith(base.ref);
      if (isBehind) return undefined;
      const isMerged = fork === head.sha;
      return isMerged ? this.#identify(head.sha) : { base: fork, head: head.sha };
    });
  }

  async #compareWith(base: string): Promise<{ fork: string; isBehind: boolean }> {
    const basehead = `${base}...${this.pull.head.sha}`;
    const comparison = await this.github.call('find the merge base', 'contents: read', (rest, repo) =>
      rest.repos.compareCommitsWithBasehead({ ...repo, basehead, per_page: 1 }),
    );
    return { fork: comparison.merge_base_commit.sha, isBehind: comparison.behind_by > 0 };
  }

  /** Git cannot fetch a commit by an abbreviation. */
  async #fullId(ref: string): Promise<string> {
    const { sha } = await this.github.call('find the commit that was built', 'contents: read', (rest, repo) =>
      rest.repos.getCommit({ ...repo, ref, per_page: 1 }),
    );
    return sha;
  }
}
