import { isCommitId, type Remote, ScratchClone } from '../git/fetch.ts';
import { Repository } from '../git/repository.ts';
import { orUndefined } from '../git/run-git.ts';
import type { GitHub } from '../github/client.ts';
import type { Pull } from '../github/types.ts';
import type { Snapshots } from '../model/tree.ts';

export interface SnapshotOptions extends Pick<Remote, 'deadline' | 'stallSeconds'> {
  workspace?: string;
  temporaryFolder: string;
}

/** Opens two commits: from the workspace's clone if it has them, and otherwise by a shallow fetch. */
export class SnapshotSource {
  #scratch: ScratchClone | undefined;

  constructor(
    private readonly github: GitHub,
    private readonly options: SnapshotOptions,
  ) {}

  /** The change is everything that differs between the two commits. */
  between(base: string, head: string): Snapshots {
    const local = this.#local();
    return (local?.resolve(base) && local.resolve(head) ? local : this.#fetch([base, head], 1)).snapshots(base, head);
  }

  /** `builtCommits` may be the merge that CI built. They come from logs, so each is checked against the head. */
  async ofPull(pull: Pull, builtCommits: (string | undefined)[]): Promise<Snapshots> {
    const local = this.#local();
    const head = pull.head.sha;
    for (const merge of builtCommits
      .filter((commit) => commit !== undefined)
      .filter(isCommitId)
      .filter((commit) => commit !== head)) {
      const snapshots =
        (local && ofMerge(local, merge, head)) ?? orUndefined(() => ofMerge(this.#fetch([merge], 2), merge, head));
      if (snapshots) return snapshots;
    }
    const basehead = `${pull.base.sha}...${head}`;
    const comparison = await this.github.call('find the merge base', 'contents: read', (rest, repo) =>
      rest.repos.compareCommitsWithBasehead({ ...repo, basehead, per_page: 1 }),
    );
    return this.between(comparison.merge_base_commit.sha, head);
  }

  cleanUp(): void {
    this.#scratch?.remove();
  }

  #local(): Repository | undefined {
    const { workspace } = this.options;
    const found = workspace === undefined ? undefined : orUndefined(() => new Repository(workspace));
    return found?.isPartial ? undefined : found;
  }

  #fetch(commits: string[], depth: number): Repository {
    const { temporaryFolder, deadline, stallSeconds } = this.options;
    this.#scratch ??= new ScratchClone(temporaryFolder, {
      url: `${this.github.repositoryUrl}.git`,
      token: this.github.host.token,
      deadline,
      stallSeconds,
    });
    this.#scratch.fetch(commits, depth);
    return this.#scratch.repository;
  }
}

function ofMerge(repository: Repository, merge: string, head: string): Snapshots | undefined {
  const [base, second] = repository.resolve(merge) ? repository.parentsOf(merge) : [];
  return base && second === head && repository.resolve(base) ? repository.snapshots(base, merge) : undefined;
}
