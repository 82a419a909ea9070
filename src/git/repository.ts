import { realpathSync } from 'node:fs';
import path from 'node:path';
import { type Change, unknownChange } from '../model/change.ts';
import { cached } from '../model/collections.ts';
import { reasonOf } from '../model/errors.ts';
import type { BaseCommits, Snapshots, Tree } from '../model/tree.ts';
import { GitBaseCommits } from './base-commits.ts';
import { BlobStore, type Download } from './blobs.ts';
import { ChangeReader } from './change.ts';
import { GitTree } from './git-tree.ts';
import { applied, blobsIn, type Difference, listCommit, type Listing, parseDifferences, RAW_DIFF } from './listing.ts';
import { GitError, orUndefined, runGit } from './run-git.ts';

/** A clone, bare or not, shallow or not. It is only ever read. */
export class Repository {
  /** The top of the work tree, or else the folder that was named. */
  readonly directory: string;
  readonly gitDirectory: string;
  readonly hasWorkTree: boolean;
  readonly #blobs: BlobStore;
  readonly #trees = new Map<string, Tree>();
  readonly #differences = new Map<string, Difference[]>();
  #listed: { commit: string; listing: Listing } | undefined;

  /** `download` is given for a clone of our own that was fetched without file contents. */
  constructor(
    folder: string,
    private readonly download?: Download,
  ) {
    const question = ['rev-parse', '--absolute-git-dir', '--is-inside-work-tree', '--show-cdup'];
    const [gitDirectory = '', isInside, toTop] = runGit(folder, question).toString().split('\n');
    this.gitDirectory = gitDirectory;
    this.hasWorkTree = isInside === 'true';
    // In a subfolder, git would compare only the files below it.
    this.directory = this.hasWorkTree && toTop ? path.resolve(realpathSync(folder), toTop) : folder;
    this.#blobs = new BlobStore(this.directory, download);
  }

  /** The commit that a revision names, if this clone has it. */
  resolve(revision: string): string | undefined {
    return this.answer(['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`]);
  }

  hasAll(commits: string[]): boolean {
    return commits.every((commit) => this.resolve(commit));
  }

  /** Read from the commit itself, because a shallow clone hides parents from other commands. */
  parentsOf(commit: string): string[] {
    const [header = ''] = runGit(this.directory, ['cat-file', 'commit', commit]).toString().split('\n\n');
    return [...header.matchAll(/^parent (\w+)$/gm)].map((match) => match[1] ?? '');
  }

  mergeBase(one: string, other: string): string | undefined {
    return this.answer(['merge-base', one, other]);
  }

  /** A partial clone has commits whose files it would have to download. */
  get isPartial(): boolean {
    return Boolean(this.answer(['config', '--get-regexp', '^remote\\..*\\.promisor$|^extensions\\.partialclone$']));
  }

  /** The git folder that all work trees of this clone share. */
  get commonDirectory(): string {
    return this.answer(['rev-parse', '--path-format=absolute', '--git-common-dir']) ?? this.gitDirectory;
  }

  get isShallow(): boolean {
    return this.answer(['rev-parse', '--is-shallow-repository']) === 'true';
  }

  tree(commit: string): Tree {
    return cached(this.#trees, commit, () => new GitTree(commit, () => this.#list(commit), this.#blobs));
  }

  /** `baseTip` is the newest commit of the base branch, where that is known. */
  snapshots(base: string, head: string, baseTip?: string): Snapshots {
    const commits = this.history(base, baseTip);
    return { base: this.tree(base), head: this.tree(head), change: this.change(base, head), commits };
  }

  history(base: string, baseTip?: string): BaseCommits {
    return new GitBaseCommits(this, base, baseTip);
  }

  change(base: string, head: string): Change {
    try {
      // In a work tree, the .gitattributes that happen to be checked out would hide lines or change headings.
      return new ChangeReader(this.gitDirectory, [base, head], this.#differencesOf(base, head), this.#blobs).read();
    } catch (error) {
      // After a failed download, the caller still has the diff that GitHub lists.
      if (error instanceof GitError && !this.download) return unknownChange(reasonOf(error).prose);
      throw error;
    }
  }

  /** Downloads, in one batch, the contents that are needed to show what these commits did to the wanted paths. */
  prefetchEdits(pairs: [parent: string, commit: string][], wanted: (path: string) => boolean): void {
    if (!this.download || pairs.length === 0) return;
    const input = pairs.map(([parent, commit]) => `${commit} ${parent}\n`).join('');
    const differences = parseDifferences(runGit(this.directory, [...RAW_DIFF, '--stdin'], { input }));
    this.#blobs.prefetch(blobsIn(differences.filter((difference) => wanted(difference.path))));
  }

  /** The id of a tree with no files, which `change` takes in place of a commit. */
  get emptyTree(): string {
    return runGit(this.directory, ['hash-object', '-t', 'tree', '--stdin'], { input: '' }).toString().trim();
  }

  /** What git prints, or undefined if it prints nothing or fails. */
  answer(args: string[]): string | undefined {
    return orUndefined(() => runGit(this.directory, args).toString().trim() || undefined);
  }

  /** Only the first commit is listed whole. Every other is worked out from how it differs. */
  #list(commit: string): Listing {
    this.#listed ??= { commit, listing: listCommit(this.directory, commit) };
    const { commit: first, listing } = this.#listed;
    return commit === first ? listing : applied(listing, this.#differencesOf(first, commit));
  }

  #differencesOf(from: string, to: string): Difference[] {
    const reverse = this.#differences.get(`${to} ${from}`);
    if (reverse) return reverse.map(({ before, after, ...rest }) => ({ ...rest, before: after, after: before }));
    return cached(this.#differences, `${from} ${to}`, () =>
      parseDifferences(runGit(this.directory, [...RAW_DIFF, from, to])),
    );
  }
}
