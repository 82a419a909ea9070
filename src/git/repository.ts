import { parseDiff } from '../change/parse-diff.ts';
import { type Change, unknownChange } from '../model/change.ts';
import { messageOf, reasonOf } from '../model/errors.ts';
import { inMiB, LIMITS } from '../model/limits.ts';
import type { Snapshots, Tree } from '../model/tree.ts';
import { decodeText } from '../text/encoding.ts';
import { say } from '../text/prose.ts';
import { GitBaseCommits } from './base-commits.ts';
import { GitTree } from './git-tree.ts';
import { orUndefined, runGit } from './run-git.ts';

const USUAL_BASES = ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master'];

/** A clone, bare or not, shallow or not. It is only ever read. */
export class Repository {
  constructor(readonly directory: string) {
    runGit(directory, ['rev-parse', '--git-dir']);
  }

  /** The commit that a revision names, if this clone has it. */
  resolve(revision: string): string | undefined {
    return this.#answer(['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`]);
  }

  /** Read from the commit itself, because a shallow clone hides parents from other commands. */
  parentsOf(commit: string): string[] {
    const [header = ''] = runGit(this.directory, ['cat-file', 'commit', commit]).toString().split('\n\n');
    return [...header.matchAll(/^parent (\w+)$/gm)].map((match) => match[1] ?? '');
  }

  mergeBase(one: string, other: string): string | undefined {
    return this.#answer(['merge-base', one, other]);
  }

  /** Where `head` left the default branch. */
  forkPoint(head: string): string | undefined {
    for (const name of USUAL_BASES) {
      const tip = this.resolve(name);
      if (tip) return this.mergeBase(tip, head);
    }
    return undefined;
  }

  /** A partial clone has commits whose files it would have to download. */
  get isPartial(): boolean {
    return (
      this.#answer(['config', '--get-regexp', '^remote\\..*\\.promisor$|^extensions\\.partialclone$']) !== undefined
    );
  }

  tree(commit: string): Tree {
    return new GitTree(this.directory, commit);
  }

  /** `baseTip` is the newest commit of the base branch, where that is known. */
  snapshots(base: string, head: string, baseTip?: string): Snapshots {
    const commits = new GitBaseCommits(this, base, baseTip);
    return { base: this.tree(base), head: this.tree(head), change: this.#change(base, head), commits };
  }

  #change(base: string, head: string): Change {
    const options = ['-r', '-p', '--find-renames', '--no-ext-diff', '--no-textconv', '--ignore-submodules=none'];
    try {
      const diff = runGit(this.directory, ['diff-tree', ...options, base, head], { maxBytes: LIMITS.diffBytes });
      return diff.length > 0
        ? parseDiff(decodeText(diff))
        : unknownChange(say`the base and the head have the same files`);
    } catch (error) {
      return unknownChange(
        messageOf(error).includes('ENOBUFS')
          ? say`the diff is over the limit of ${inMiB(LIMITS.diffBytes)}`
          : reasonOf(error).prose,
      );
    }
  }

  #answer(args: string[]): string | undefined {
    return orUndefined(() => runGit(this.directory, args).toString().trim() || undefined);
  }
}
