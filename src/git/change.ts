import { parseDiff } from '../change/parse-diff.ts';
import { type Change, type ChangedFile, type Hunk, pathsOf, unknownChange } from '../model/change.ts';
import { inMiB, LIMITS } from '../model/limits.ts';
import { decodeText } from '../text/encoding.ts';
import { say } from '../text/prose.ts';
import type { BlobStore } from './blobs.ts';
import { blobsIn, type Difference } from './listing.ts';
import { orUndefined, runGit } from './run-git.ts';

const DIFF = ['diff-tree', '-r', '--find-renames', '--no-ext-diff', '--no-textconv', '--ignore-submodules=none'];
/** A change of more files is read in parts of this size, as far as the rules look at its lines. */
const FILES_PER_PART = 100;
/** Windows allows a command line of 32,767 characters. */
const PATH_CHARACTERS_PER_PART = 24_000;
const STATUSES: Partial<Record<string, ChangedFile['status']>> = { A: 'added', D: 'removed', R: 'renamed' };

/** What differs between two commits. */
export class ChangeReader {
  readonly #byPath: Map<string, Difference>;
  readonly #hunks = new Map<string, Hunk[] | undefined>();
  #bytesLeft: number = LIMITS.diffBytes;

  constructor(
    private readonly directory: string,
    private readonly commits: [base: string, head: string],
    private readonly differences: Difference[],
    private readonly blobs: BlobStore,
  ) {
    this.#byPath = new Map(differences.map((difference) => [difference.path, difference]));
  }

  read(): Change {
    if (this.differences.length === 0) return unknownChange(say`the base and the head have the same files`);
    if (this.differences.length > FILES_PER_PART) return { files: this.#lazyFiles() };
    this.blobs.prefetch(blobsIn(this.differences));
    return this.#patch([]) ?? unknownChange(say`the diff is over the limit of ${inMiB(LIMITS.diffBytes)}`);
  }

  #lazyFiles(): ChangedFile[] {
    // Git compares the contents of added and removed files to find those that were renamed.
    const added = this.differences.filter(({ before }) => !before);
    const removed = this.differences.filter(({ after }) => !after);
    if (added.length > 0 && removed.length > 0) this.blobs.prefetch(blobsIn([...added, ...removed]));
    const fields = runGit(this.directory, [...DIFF, '--name-status', '-z', ...this.commits])
      .toString()
      .split('\0');
    const files: ChangedFile[] = [];
    for (let at = 0; at + 1 < fields.length;) {
      const status = STATUSES[fields[at++]?.[0] ?? ''] ?? 'modified';
      const oldPath = fields[at++] ?? '';
      const path = status === 'renamed' ? (fields[at++] ?? '') : oldPath;
      const { before, after } = this.#byPath.get(path) ?? {};
      const isSubmodule = [before, after].every((entry) => !entry || entry.kind === 'submodules');
      const index = files.length;
      const hunksOf = (): Hunk[] | undefined => this.#hunksOf(files, index);
      files.push({
        path,
        oldPath,
        status,
        isSubmodule,
        get hunks() {
          return hunksOf();
        },
      });
    }
    return files;
  }

  /** Reads the files that follow too, because a rule usually goes through them in order. */
  #hunksOf(files: ChangedFile[], index: number): Hunk[] | undefined {
    const { path } = files[index] as ChangedFile;
    if (this.#hunks.has(path)) return this.#hunks.get(path);
    let characters = 0;
    // The parts grow, so that to read all of a very large change takes few downloads.
    const ahead = files.slice(index, index + Math.max(FILES_PER_PART, 4 * this.#hunks.size));
    const unread = ahead.filter((file) => !this.#hunks.has(file.path));
    const idsOf = (some: ChangedFile[]): string[] =>
      blobsIn(some.flatMap(pathsOf).flatMap((each) => this.#byPath.get(each) ?? []));
    const part = unread
      .slice(0, FILES_PER_PART)
      .filter((file, at) => (characters += pathsOf(file).join('').length + 40) < PATH_CHARACTERS_PER_PART || at === 0);
    // Where git fails, the files count as changed in ways that are not shown, which excuses nothing.
    const patch = orUndefined(() => {
      if (this.#bytesLeft > 0) this.blobs.prefetch(idsOf(part), () => idsOf(unread));
      return this.#patch(part.flatMap(pathsOf));
    });
    const read = new Map(patch?.files.map((file) => [file.path, file]));
    for (const file of part) {
      const found = read.get(file.path);
      this.#hunks.set(file.path, found?.oldPath === file.oldPath ? found.hunks : undefined);
    }
    return this.#hunks.get(path);
  }

  /** With no paths, it is the whole change. Undefined past the limit on a diff's size. */
  #patch(paths: string[]): Change | undefined {
    if (this.#bytesLeft <= 0) return undefined;
    const args = [...DIFF, '-p', ...this.commits, '--', ...paths.map((path) => `:(top,literal)${path}`)];
    const diff = runGit(this.directory, args, { maxBytes: this.#bytesLeft, mayBeCut: true });
    return (this.#bytesLeft -= diff.length) < 0 ? undefined : parseDiff(decodeText(diff));
  }
}
