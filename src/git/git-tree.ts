import { LIMITS } from '../model/limits.ts';
import type { Tree } from '../model/tree.ts';
import { say } from '../text/prose.ts';
import { type GitCall, GitError, runGit, streamGit } from './run-git.ts';

const BATCH_BYTES = 12 * 1024 * 1024;
/** One entry of `git ls-tree -z`, where it is a regular file or a symbolic link. */
const FILE_ENTRY = /^(100|120)\d{3} blob (\w+)\t(.*)$/s;

type Entries = Record<'files' | 'symlinks', Map<string, string>>;

interface Blob {
  path: string;
  id: string;
  size: number;
}

/** Reads a commit's files from git's objects: nothing is checked out, so no filter runs. */
export class GitTree implements Tree {
  readonly unreadable = new Set<string>();
  #listed: Entries | undefined;

  constructor(
    private readonly directory: string,
    readonly commit: string,
  ) {}

  get files(): ReadonlyMap<string, string> {
    return this.#entries.files;
  }

  get symlinks(): ReadonlyMap<string, string> {
    return this.#entries.symlinks;
  }

  get #entries(): Entries {
    if (!this.#listed) {
      this.#listed = { files: new Map(), symlinks: new Map() };
      for (const entry of runGit(this.directory, ['ls-tree', '-r', '-z', '--full-tree', this.commit])
        .toString()
        .split('\0')) {
        const [, mode, id, path] = FILE_ENTRY.exec(entry) ?? [];
        if (id && path && !path.split('/').includes('..'))
          this.#listed[mode === '100' ? 'files' : 'symlinks'].set(path, id);
      }
    }
    return this.#listed;
  }

  *read(paths: Iterable<string>): Iterable<[string, Buffer]> {
    let batch: Blob[] = [];
    let bytes = 0;
    for (const blob of this.#measure(paths)) {
      batch.push(blob);
      bytes += blob.size;
      if (bytes < BATCH_BYTES) continue;
      yield* this.#contents(batch);
      [batch, bytes] = [[], 0];
    }
    if (batch.length > 0) yield* this.#contents(batch);
  }

  async *stream(paths: Iterable<string>): AsyncIterable<[string, Buffer]> {
    const blobs = this.#measure(paths);
    // With an empty format, git prints each blob between two line feeds.
    let [next, pending, length] = [0, [] as Buffer[], 0];
    for await (const chunk of blobs.length > 0
      ? streamGit(this.directory, ['cat-file', '--batch=', '--buffer'], askingFor(blobs))
      : []) {
      pending.push(chunk);
      length += chunk.length;
      for (let blob = blobs[next]; blob && length >= blob.size + 2; blob = blobs[++next]) {
        const bytes = pending.length === 1 ? (pending[0] as Buffer) : Buffer.concat(pending);
        yield [blob.path, bytes.subarray(1, 1 + blob.size)];
        pending = [bytes.subarray(blob.size + 2)];
        length -= blob.size + 2;
      }
    }
    if (next < blobs.length) throw new GitError(say`git stopped before it had read ${blobs[next]?.path ?? ''}`);
  }

  #measure(paths: Iterable<string>): Blob[] {
    const wanted = [...paths].flatMap((path) => {
      const id = this.files.get(path) ?? this.symlinks.get(path);
      return id ? [{ path, id }] : [];
    });
    if (wanted.length === 0) return [];
    const sizes = this.#catFile('--batch-check=%(objectsize)', wanted).toString().split('\n');
    return wanted
      .map((blob, index) => ({ ...blob, size: Number(sizes[index]) }))
      .filter(({ path, size }) => {
        // The size of an object that the clone lacks is NaN.
        if (size <= LIMITS.sourceFileBytes) return true;
        this.unreadable.add(path);
        return false;
      });
  }

  *#contents(batch: Blob[]): Iterable<[string, Buffer]> {
    const output = this.#catFile('--batch', batch);
    let offset = 0;
    for (const { path, size } of batch) {
      const start = output.indexOf(0x0a, offset) + 1;
      yield [path, output.subarray(start, start + size)];
      offset = start + size + 1;
    }
  }

  #catFile(mode: string, blobs: { id: string }[]): Buffer {
    return runGit(this.directory, ['cat-file', mode, '--buffer'], askingFor(blobs));
  }
}

const askingFor = (blobs: { id: string }[]): GitCall => ({
  input: blobs.map(({ id }) => `${id}\n`).join(''),
  // Git would otherwise keep hundreds of megabytes of the pack in memory.
  config: { 'core.packedGitLimit': '64m', 'core.packedGitWindowSize': '8m', 'core.deltaBaseCacheLimit': '32m' },
});
