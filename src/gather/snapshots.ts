import { isCommitId, ScratchClone } from '../git/fetch.ts';
import { Repository } from '../git/repository.ts';
import { orUndefined } from '../git/run-git.ts';
import type { GitHub } from '../github/client.ts';
import type { Pull } from '../github/types.ts';
import type { Snapshots } from '../model/tree.ts';

/** Finds a pull request's two commits: in the workspace's clone if it has them, else by a shallow fetch. */
export class SnapshotSource {
  #scratch: ScratchClone | undefined;

  constructor(
    private readonly github: GitHub,
    private readonly pull: Pull,
    private readonly folders: { workspace?: string; temporaryFolder: string },
  ) {}

  /** `builtCommits` may be the merge that CI built. They come from logs, so each is checked against the head. */
  async open(builtCommits: (string | undefined)[]): Promise<Snapshots> {
    const { workspace } = this.folders;
    const found = workspace === undefined ? undefined : orUndefined(() => new Repository(workspace));
    const local = found?.isPartial ? undefined : found;
    const head = this.pull.head.sha;
    for (const merge of builtCommits
      .filter((commit) => commit !== undefined)
      .filter(isCommitId)
      .filter((commit) => commit !== head)) {
      const snapshots =
        (local && ofMerge(local, merge, head)) ?? orUndefined(() => ofMerge(this.#fetch([merge], 2), merge, head));
      if (snapshots) return snapshots;
    }
    const basehead = `${this.pull.base.sha}...${head}`;
    const comparison = await this.github.call('find the merge base', 'contents: read', (rest, repo) =>
      rest.repos.compareCommitsWithBasehead({ ...repo, basehead, per_page: 1 }),
    );
    const base = comparison.merge_base_commit.sha;
    return (local?.resolve(base) && local.resolve(head) ? local : this.#fetch([base, head], 1)).snapshots(base, head);
  }

  cleanUp(): void {
    this.#scratch?.remove();
  }

  #fetch(commits: string[], depth: number): Repository {
    this.#scratch ??= new ScratchClone(this.folders.temporaryFolder, {
      url: `${this.github.repositoryUrl}.git`,
      token: this.github.host.token,
    });
    this.#scratch.fetch(commits, depth);
    return this.#scratch.repository;
  }
}

function ofMerge(repository: Repository, merge: string, head: string): Snapshots | undefined {
  const [base, second] = repository.resolve(merge) ? repository.parentsOf(merge) : [];
  return base && second === head && repository.resolve(base) ? repository.snapshots(base, merge) : undefined;
}
