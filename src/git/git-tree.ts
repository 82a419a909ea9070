import { once } from '../model/collections.ts';
import type { Submodule, Tree } from '../model/tree.ts';
import type { BlobStore } from './blobs.ts';
import type { Listing } from './listing.ts';
import { likelyNext } from './read-ahead.ts';

/** Reads a commit's files from git's objects: nothing is checked out, so no filter runs. */
export class GitTree implements Tree {
  readonly unreadable = new Set<string>();
  readonly #listing = once(() => this.list());
  readonly #submodules = once(
    () => new Map([...this.#listing().submodules].map(([path, commit]) => [path, { commit, isRead: false }])),
  );

  constructor(
    readonly commit: string,
    private readonly list: () => Listing,
    private readonly blobs: BlobStore,
  ) {}

  get files(): ReadonlyMap<string, string> {
    return this.#listing().files;
  }

  get symlinks(): ReadonlyMap<string, string> {
    return this.#listing().symlinks;
  }

  get submodules(): ReadonlyMap<string, Submodule> {
    return this.#submodules();
  }

  *read(paths: Iterable<string>): Iterable<[string, Buffer]> {
    const wanted = this.#prepare(paths);
    let index = 0;
    for (const content of this.blobs.read(this.#idsOf(wanted))) {
      const path = wanted[index++] as string;
      if (content) yield [path, content];
      else this.unreadable.add(path);
    }
  }

  async *stream(paths: Iterable<string>): AsyncIterable<[string, Buffer]> {
    const wanted = this.#prepare(paths);
    let index = 0;
    for await (const content of this.blobs.stream(this.#idsOf(wanted))) {
      const path = wanted[index++] as string;
      if (content) yield [path, content];
      else this.unreadable.add(path);
    }
  }

  #idsOf(paths: string[]): string[] {
    return paths.map((path) => this.files.get(path) ?? this.symlinks.get(path) ?? '');
  }

  /** The paths that exist, once their contents are in the clone. */
  #prepare(paths: Iterable<string>): string[] {
    const wanted = [...paths].filter((path) => this.files.has(path) || this.symlinks.has(path));
    const ids = this.#idsOf(wanted);
    this.blobs.prefetch(ids, (missing) => {
      const lacking = wanted.filter((_, index) => missing.has(ids[index] ?? ''));
      return this.#idsOf(likelyNext(lacking, this.files));
    });
    return wanted;
  }
}
