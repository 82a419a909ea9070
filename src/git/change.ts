import {
  type Change,
  type ChangedFile,
  HUGE_CHANGE_FILES,
  type Hunk,
  pathsOf,
  unknownChange,
} from '../model/change.ts';
import { unique } from '../model/collections.ts';
import { roleOf } from '../model/file-roles.ts';
import { inMiB, LIMITS } from '../model/limits.ts';
import { decodeText } from '../model/text/encoding.ts';
import { say } from '../model/text/prose.ts';
import type { BlobStore } from './blobs.ts';
import { holdHeapDown } from './engine.ts';
import { blobsIn, type Difference } from './listing.ts';
import { parseDiff } from './parse-diff.ts';
import { inCommandLines, orUndefined, runGit } from './run-git.ts';

const DIFF = ['diff-tree', '-r', '--find-renames', '--no-ext-diff', '--no-textconv', '--ignore-submodules=none'];
/** A change of more files is read in parts of this size, as far as the rules look at its lines. */
const FILES_PER_PART = 100;
/** A rule that has read this many usually wants them all, and one call to git is then quicker than many. */
const FILES_BEFORE_THE_REST = 300;
const STATUSES: Partial<Record<string, ChangedFile['status']>> = { A: 'added', D: 'removed', R: 'renamed' };

/** What differs between two commits. */
export class ChangeReader {
  readonly #byPath: Map<string, Difference>;
  readonly #hunks = new Map<string, Hunk[] | undefined>();
  #filesReadAhead = 0;
  #hasTriedWhole = false;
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
    if (this.differences.length > HUGE_CHANGE_FILES) holdHeapDown();
    if (this.differences.length > FILES_PER_PART)
      return { files: this.#lazyFiles(), readHunks: (files) => this.#readHunks(files) };
    this.blobs.prefetch(blobsIn(this.differences));
    return this.#patch([]) ?? unknownChange(say`the diff is over the limit of ${inMiB(LIMITS.diffBytes)}`);
  }

  #lazyFiles(): ChangedFile[] {
    // Git compares the contents of added and removed files to find those that were renamed.
    const added = this.differences.filter(({ before }) => !before);
    const removed = this.differences.filter(({ after }) => !after);
    if (added.length > 0 && removed.length > 0) this.blobs.prefetch(blobsIn([...added, ...removed]));
    const fields = String(runGit(this.directory, [...DIFF, '--name-status', '-z', ...this.commits])).split('\0');
    const files: ChangedFile[] = [];
    for (let at = 0; at + 1 < fields.length;) {
      const status = STATUSES[fields[at++]?.[0] ?? ''] ?? 'modified';
      const oldPath = fields[at++] ?? '';
      const path = status === 'renamed' ? (fields[at++] ?? '') : oldPath;
      const { before, after } = this.#byPath.get(path) ?? {};
      const isSubmodule = [before, after].every((entry) => !entry || entry.kind === 'submodules');
      const oldMode = this.#byPath.get(oldPath)?.before?.mode;
      const index = files.length;
      const hunksOf = (): Hunk[] | undefined => this.#hunksOf(files, index);
      files.push({
        path,
        oldPath,
        status,
        isSubmodule,
        newMode: oldMode && oldMode !== after?.mode ? after?.mode : undefined,
        get hunks() {
          return hunksOf();
        },
      });
    }
    return files;
  }

  /** Reads the files of the same kind that follow too, because a rule usually goes through those in order. */
  #hunksOf(files: ChangedFile[], index: number): Hunk[] | undefined {
    const { path } = files[index] as ChangedFile;
    if (this.#hunks.has(path)) return this.#hunks.get(path);
    const wantsAll = this.#filesReadAhead >= FILES_BEFORE_THE_REST && files.length <= HUGE_CHANGE_FILES;
    if (!wantsAll || this.#hasTriedWhole || !this.#readWhole(files)) {
      const role = roleOf(path);
      this.#readHunks(files.slice(index, index + FILES_PER_PART).filter((file) => roleOf(file.path) === role));
      this.#filesReadAhead += FILES_PER_PART;
    }
    return this.#hunks.get(path);
  }

  /** Where git fails, the files count as changed in ways that are not shown, which excuses nothing. */
  #readHunks(files: ChangedFile[]): void {
    const unread = unique(files).filter(({ path }) => this.#byPath.has(path) && !this.#hunks.has(path));
    const differences = unread.flatMap(pathsOf).flatMap((path) => this.#byPath.get(path) ?? []);
    if (this.#bytesLeft > 0) orUndefined(() => this.blobs.prefetch(blobsIn(differences)));
    for (const part of inCommandLines(unread, (file) => pathsOf(file).join('').length + 40)) {
      const patch = orUndefined(() => this.#patch(part.flatMap(pathsOf)));
      this.#keep(part, patch);
    }
  }

  /** A diff that is too large to read whole can still be read in parts, up to the same limit. */
  #readWhole(files: ChangedFile[]): boolean {
    this.#hasTriedWhole = true;
    const bytesLeft = this.#bytesLeft;
    const patch = orUndefined(() => {
      this.blobs.prefetch(blobsIn(this.differences));
      return this.#patch([]);
    });
    if (patch) this.#keep(files, patch);
    else this.#bytesLeft = bytesLeft;
    return patch !== undefined;
  }

  #keep(files: ChangedFile[], patch: Change | undefined): void {
    const read = new Map(patch?.files.map((file) => [file.path, file]));
    for (const file of files.filter(({ path }) => !this.#hunks.has(path))) {
      const found = read.get(file.path);
      this.#hunks.set(file.path, found?.oldPath === file.oldPath ? found.hunks : undefined);
    }
  }

  /** With no paths, it is the whole change. Undefined past the limit on a diff's size. */
  #patch(paths: string[]): Change | undefined {
    if (this.#bytesLeft <= 0) return undefined;
    const args = [...DIFF, '-p', ...this.commits, '--', ...paths.map((path) => `:(top,literal)${path}`)];
    const diff = runGit(this.directory, args, { maxBytes: this.#bytesLeft, mayBeCut: true });
    return (this.#bytesLeft -= diff.length) < 0 ? undefined : parseDiff(decodeText(diff));
  }
}
