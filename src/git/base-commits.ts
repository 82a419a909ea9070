import { type Change, type ChangedFile, pathsOf } from '../model/change.ts';
import { addTo, cached, once, unique } from '../model/collections.ts';
import { LIMITS } from '../model/limits.ts';
import { decodeText } from '../model/text/encoding.ts';
import { trusted } from '../model/text/prose.ts';
import type { BaseCommits, Commit, Snapshots, Tree } from '../model/tree.ts';
import { parseDiff } from './parse-diff.ts';
import { inCommandLines, orUndefined, runGit } from './run-git.ts';

/** What this module needs of a repository. */
interface Clone {
  readonly directory: string;
  parentsOf(commit: string): string[];
  tree(commit: string): Tree;
  snapshots(base: string, head: string): Snapshots;
  prefetchEdits(pairs: [parent: string, commit: string][], wanted: (path: string) => boolean): void;
}

const DIFF_EACH = ['diff-tree', '--stdin', '-r', '--ignore-submodules=none'];
const PATCH_OPTIONS = ['-p', '--find-renames', '--no-ext-diff', '--no-textconv'];
const COMMIT_LINE = /(?<=^|\n)([0-9a-f]{40,64})\n/;

/** Reads the base branch's history. The repository's first commit is left out, because it has nothing to compare with. */
export class GitBaseCommits implements BaseCommits {
  readonly #commits = new Map<string, Commit>();
  readonly #parents = new Map<string, string>();
  readonly #recent = new Map<number, ReturnType<BaseCommits['recent']>>();
  /** The commits at which a list ends, because their paths would take it past the limit. */
  readonly #tooLarge = new Set<string>();
  readonly #around = new Map<string, Snapshots>();

  /** `tip` is the newest known commit of the base branch, which may be newer than `base`. */
  constructor(
    private readonly clone: Clone,
    private readonly base: string,
    private readonly tip = base,
  ) {}

  recent(most: number): ReturnType<BaseCommits['recent']> {
    return cached(this.#recent, most, () => {
      const commits = this.#list([`--max-count=${most}`, this.base]);
      const oldest = commits.at(-1);
      const beyond = oldest ? this.#parentOf(oldest) : this.base;
      const isFirstCommit = (): boolean => orUndefined(() => this.clone.parentsOf(beyond))?.length === 0;
      const isCutShort = commits.length < most && !this.#tooLarge.has(beyond) && !isFirstCommit();
      return { commits, isCutShort };
    });
  }

  later(most: number): Commit[] {
    return this.tip === this.base ? [] : this.#list([`--max-count=${most}`, this.tip, `^${this.base}`]);
  }

  changesOf(commits: Commit[], wanted: (path: string) => boolean = () => true): Map<Commit, Change> {
    const pathsBy = new Map(commits.map((commit) => [commit, commit.paths.filter(wanted)]));
    const touching = commits.filter((commit) => pathsBy.get(commit)?.length);
    const pairs = touching.map((commit): [string, string] => [this.#parentOf(commit), commit.id]);
    orUndefined(() => this.clone.prefetchEdits(pairs, wanted));
    const isWhole = [...pathsBy].every(([commit, paths]) => paths.length === commit.paths.length);
    const batches = isWhole ? [[]] : inCommandLines(unique([...pathsBy.values()].flat()), (path) => path.length + 20);
    const files = new Map<string, ChangedFile[]>();
    for (const batch of touching.length > 0 ? batches : [])
      for (const [id, patch] of this.#patches(touching, batch))
        for (const file of parseDiff(patch).files) if (pathsOf(file).some(wanted)) addTo(files, id, file);
    return new Map([...pathsBy].map(([commit, paths]) => [commit, withUnread(files.get(commit.id) ?? [], paths)]));
  }

  around(commit: Commit, only?: (path: string) => boolean): Snapshots {
    const [base, head] = [this.#parentOf(commit), commit.id];
    if (!only) return cached(this.#around, head, () => this.clone.snapshots(base, head));
    const { files = [] } = this.changesOf([commit], only).get(commit) ?? {};
    const change = { files, gap: trusted('only a part of the commit was read') };
    return { base: this.clone.tree(base), head: this.clone.tree(head), change };
  }

  #list(revisions: string[]): Commit[] {
    const listing = this.#git(['rev-list', '--first-parent', '--format=%P%x00%s', ...revisions, '--']);
    const listed = [...listing.matchAll(/(?<=^|\n)commit (\w+)\n(\w+)[\w ]*\0([^\n]*)/g)];
    const commits = listed.map(([, id = '', parent = '', subject = '']): Commit => {
      this.#parents.set(id, parent);
      return this.#commits.get(id) ?? { id, subject, paths: [] };
    });
    const withinLimit = (): Commit[] => {
      const end = commits.findIndex(({ id }) => this.#tooLarge.has(id));
      return end < 0 ? commits : commits.slice(0, end);
    };
    const fresh = withinLimit().filter(({ id }) => !this.#commits.has(id));
    if (fresh.length > 0) this.#readPaths(fresh);
    for (const commit of withinLimit()) this.#commits.set(commit.id, commit);
    return withinLimit();
  }

  /** Needs only trees, so it also works in a clone without file contents. */
  #readPaths(commits: Commit[]): void {
    const call = { input: this.#pairsOf(commits), maxBytes: LIMITS.historyPathBytes, mayBeCut: true };
    const args = [...DIFF_EACH, '--name-status', '--no-renames', '-z'];
    const output = orUndefined(() => runGit(this.clone.directory, args, call)) ?? Buffer.alloc(0);
    const isCut = output.length > call.maxBytes;
    // The output is each commit's id, and then a letter and a path for each of its files.
    const fields = decodeText(output.subarray(0, call.maxBytes)).split('\0').slice(0, -1);
    const byId = new Map(commits.map((commit) => [commit.id, commit]));
    let commit: Commit | undefined;
    for (let index = 0; index < fields.length; index++) {
      const field = fields[index] ?? '';
      if (field.length === 1) commit?.paths.push(fields[++index] ?? '');
      else commit = byId.get(field);
    }
    if (isCut && commit) this.#tooLarge.add(commit.id);
  }

  *#patches(commits: Commit[], paths: string[]): Iterable<[id: string, patch: string]> {
    const pathspecs = paths.map((path) => `:(top,literal)${path}`);
    const parts = this.#git([...DIFF_EACH, ...PATCH_OPTIONS, '--', ...pathspecs], commits).split(COMMIT_LINE);
    for (let index = 1; index < parts.length; index += 2) yield [parts[index] ?? '', parts[index + 1] ?? ''];
  }

  /** Empty where the clone lacks an object, or the answer is too large. */
  #git(args: string[], commits: Commit[] = []): string {
    const call = { input: this.#pairsOf(commits), maxBytes: LIMITS.diffBytes };
    return orUndefined(() => decodeText(runGit(this.clone.directory, args, call))) ?? '';
  }

  #pairsOf(commits: Commit[]): string {
    return commits.map((commit) => `${commit.id} ${this.#parentOf(commit)}\n`).join('');
  }

  #parentOf({ id }: Commit): string {
    const parent = this.#parents.get(id);
    if (parent === undefined) throw new Error(`The commit ${id} was not listed by this history.`);
    return parent;
  }
}

/** A file whose edit could not be read is still listed, with no hunks. */
function withUnread(files: ChangedFile[], paths: string[]): Change {
  const read = new Set(files.flatMap(pathsOf));
  const unread = paths.filter((path) => !read.has(path));
  if (unread.length === 0) return { files };
  const listed = unread.map((path): ChangedFile => ({ path, oldPath: path, status: 'modified', hunks: undefined }));
  return { files: [...files, ...listed], gap: trusted('the contents of some files could not be read') };
}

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
