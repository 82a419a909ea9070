import { type Change, type ChangedFile, pathsOf } from '../model/change.ts';
import { addTo, cached, unique } from '../model/collections.ts';
import { LIMITS } from '../model/limits.ts';
import { decodeText } from '../model/text/encoding.ts';
import { trusted } from '../model/text/prose.ts';
import type { BaseCommits, Commit, Snapshots } from '../model/tree.ts';
import { parseDiff } from './parse-diff.ts';
import { orUndefined, runGit } from './run-git.ts';

/** What this module needs of a repository. */
interface Clone {
  readonly directory: string;
  parentsOf(commit: string): string[];
  snapshots(base: string, head: string): Snapshots;
  prefetchEdits(pairs: [parent: string, commit: string][], wanted: (path: string) => boolean): void;
}

/** Windows allows a command line of 32,767 characters. */
const PATH_CHARACTERS_PER_CALL = 24_000;
const DIFF_EACH = ['diff-tree', '--stdin', '-r', '--ignore-submodules=none'];
const PATCH_OPTIONS = ['-p', '--find-renames', '--no-ext-diff', '--no-textconv'];
const COMMIT_LINE = /(?<=^|\n)([0-9a-f]{40,64})\n/;

/** Reads the base branch's history. The repository's first commit is left out, because it has nothing to compare with. */
export class GitBaseCommits implements BaseCommits {
  readonly #commits = new Map<string, Commit>();
  readonly #parents = new Map<string, string>();
  readonly #recent = new Map<number, ReturnType<BaseCommits['recent']>>();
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
      return { commits, isCutShort: commits.length < most && !isFirstCommit() };
    });
  }

  later(most: number): Commit[] {
    return this.tip === this.base ? [] : this.#list([`--max-count=${most}`, this.tip, `^${this.base}`]);
  }

  changesOf(commits: Commit[], wanted: (path: string) => boolean = () => true): Map<Commit, Change> {
    const paths = unique(commits.flatMap((commit) => commit.paths));
    const kept = paths.filter(wanted);
    const touching = commits.filter((commit) => commit.paths.some(wanted));
    const pairs = touching.map((commit): [string, string] => [this.#parentOf(commit), commit.id]);
    orUndefined(() => this.clone.prefetchEdits(pairs, wanted));
    const batches = kept.length === paths.length ? [[]] : inBatches(kept);
    const files = new Map<string, ChangedFile[]>();
    for (const batch of touching.length > 0 ? batches : []) {
      for (const [id, patch] of this.#patches(touching, batch)) {
        for (const file of parseDiff(patch).files) if (pathsOf(file).some(wanted)) addTo(files, id, file);
      }
    }
    return new Map(
      commits.map((commit) => [commit, withUnread(files.get(commit.id) ?? [], commit.paths.filter(wanted))]),
    );
  }

  around(commit: Commit): Snapshots {
    return cached(this.#around, commit.id, () => this.clone.snapshots(this.#parentOf(commit), commit.id));
  }

  #list(revisions: string[]): Commit[] {
    const listing = this.#git(['rev-list', '--first-parent', '--format=%P%x00%ct %s', ...revisions, '--']);
    const listed = [...listing.matchAll(/(?<=^|\n)commit (\w+)\n(\w+)[\w ]*\0(\d+) ([^\n]*)/g)];
    const fresh: Commit[] = [];
    const commits = listed.map(([, id = '', parent = '', time, subject = '']) =>
      cached(this.#commits, id, () => {
        const commit: Commit = { id, subject, time: Number(time), paths: [] };
        this.#parents.set(id, parent);
        fresh.push(commit);
        return commit;
      }),
    );
    if (fresh.length > 0) this.#readPaths(fresh);
    return commits;
  }

  /** Needs only trees, so it also works in a clone without file contents. */
  #readPaths(commits: Commit[]): void {
    const fields = this.#git([...DIFF_EACH, '--raw', '--no-renames', '-z'], commits).split('\0');
    let commit: Commit | undefined;
    for (let index = 0; index < fields.length; index++) {
      const field = fields[index] ?? '';
      if (field.startsWith(':')) commit?.paths.push(fields[++index] ?? '');
      else commit = this.#commits.get(field);
    }
  }

  *#patches(commits: Commit[], paths: string[]): Iterable<[id: string, patch: string]> {
    const pathspecs = paths.map((path) => `:(top,literal)${path}`);
    const parts = this.#git([...DIFF_EACH, ...PATCH_OPTIONS, '--', ...pathspecs], commits).split(COMMIT_LINE);
    for (let index = 1; index < parts.length; index += 2) yield [parts[index] ?? '', parts[index + 1] ?? ''];
  }

  /** Empty where the clone lacks an object, or the answer is too large. */
  #git(args: string[], commits: Commit[] = []): string {
    const input = commits.map((commit) => `${commit.id} ${this.#parentOf(commit)}\n`).join('');
    return (
      orUndefined(() => decodeText(runGit(this.clone.directory, args, { input, maxBytes: LIMITS.diffBytes }))) ?? ''
    );
  }

  #parentOf({ id }: Commit): string {
    const parent = this.#parents.get(id);
    if (parent === undefined) throw new Error(`The commit ${id} was not listed by this history.`);
    return parent;
  }
}

function inBatches(paths: string[]): string[][] {
  const batches: string[][] = [];
  let characters = Infinity;
  for (const path of paths) {
    const cost = path.length + 20;
    if (characters + cost > PATH_CHARACTERS_PER_CALL) {
      batches.push([]);
      characters = 0;
    }
    batches.at(-1)?.push(path);
    characters += cost;
  }
  return batches;
}

/** A file whose edit could not be read is still listed, with no hunks. */
function withUnread(files: ChangedFile[], paths: string[]): Change {
  const read = new Set(files.flatMap(pathsOf));
  const unread = paths
    .filter((path) => !read.has(path))
    .map((path): ChangedFile => ({ path, oldPath: path, status: 'modified', hunks: undefined }));
  return unread.length > 0
    ? { files: [...files, ...unread], gap: trusted('the contents of some files could not be read') }
    : { files };
}
