import type { Submodule, Tree } from '../model/tree.ts';
import { groupBy, unique } from '../text/collections.ts';
import { folderOf } from '../text/paths.ts';
import type { BlobStore } from './blobs.ts';
import type { Listing } from './listing.ts';

/** How many files may be downloaded before they are asked for, with one read. */
const MOST_NEIGHBOURS = 400;

/** Reads a commit's files from git's objects: nothing is checked out, so no filter runs. */
export class GitTree implements Tree {
  readonly unreadable = new Set<string>();
  #listed: Listing | undefined;
  #submodules: ReadonlyMap<string, Submodule> | undefined;
  #byFolder: Map<string, string[]> | undefined;

  constructor(
    readonly commit: string,
    private readonly list: () => Listing,
    private readonly blobs: BlobStore,
  ) {}

  get files(): ReadonlyMap<string, string> {
    return this.#listing.files;
  }

  get symlinks(): ReadonlyMap<string, string> {
    return this.#listing.symlinks;
  }

  get submodules(): ReadonlyMap<string, Submodule> {
    return (this.#submodules ??= new Map(
      [...this.#listing.submodules].map(([path, commit]) => [path, { commit, isRead: false }]),
    ));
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

  get #listing(): Listing {
    return (this.#listed ??= this.list());
  }

  #idsOf(paths: string[]): string[] {
    return paths.map((path) => this.files.get(path) ?? this.symlinks.get(path) ?? '');
  }

  /** The paths that exist, once their contents are in the clone. */
  #prepare(paths: Iterable<string>): string[] {
    const wanted = [...paths].filter((path) => this.files.has(path) || this.symlinks.has(path));
    this.blobs.prefetch(this.#idsOf(wanted), () => this.#idsOf(this.#neighboursOf(wanted)));
    return wanted;
  }

  /** A header usually includes the headers beside it, and one request costs more than a few small files. */
  #neighboursOf(paths: string[]): string[] {
    const byFolder = (this.#byFolder ??= groupBy(this.files.keys(), folderOf));
    const extensionOf = (path: string): string => path.slice(path.lastIndexOf('.'));
    const extensions = new Set(paths.map(extensionOf));
    const neighbours: string[] = [];
    for (const folder of unique(paths.map(folderOf))) {
      const alike = (byFolder.get(folder) ?? []).filter((path) => extensions.has(extensionOf(path)));
      if (neighbours.length + alike.length <= MOST_NEIGHBOURS) neighbours.push(...alike);
    }
    return neighbours;
  }
}
