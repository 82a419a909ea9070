import { groupBy } from '../model/collections.ts';
import type { Submodule, Tree } from '../model/tree.ts';

/** A commit together with the files of some of its submodules, each below its folder. */
export class MountedTree implements Tree {
  readonly commit: string;
  readonly files: ReadonlyMap<string, string>;
  readonly symlinks: ReadonlyMap<string, string>;
  readonly submodules: ReadonlyMap<string, Submodule>;
  /** Each tree with what goes before its paths. The outer tree comes last, because its prefix fits every path. */
  readonly #parts: [prefix: string, tree: Tree][];

  constructor(outer: Tree, mounts: ReadonlyMap<string, Tree>) {
    this.commit = outer.commit;
    this.#parts = [...[...mounts].map(([folder, tree]): [string, Tree] => [`${folder}/`, tree]), ['', outer]];
    this.files = this.#joined((tree) => tree.files);
    this.symlinks = this.#joined((tree) => tree.symlinks);
    const submodules = this.#joined((tree) => tree.submodules);
    for (const [folder, { commit }] of mounts) submodules.set(folder, { commit, isRead: true });
    this.submodules = submodules;
  }

  get unreadable(): ReadonlySet<string> {
    return new Set(this.#parts.flatMap(([prefix, tree]) => [...tree.unreadable].map((path) => prefix + path)));
  }

  *read(paths: Iterable<string>): Iterable<[string, Buffer]> {
    for (const [prefix, tree, inner] of this.#shared(paths))
      for (const [path, content] of tree.read(inner)) yield [prefix + path, content];
  }

  async *stream(paths: Iterable<string>): AsyncIterable<[string, Buffer]> {
    for (const [prefix, tree, inner] of this.#shared(paths))
      for await (const [path, content] of tree.stream(inner)) yield [prefix + path, content];
  }

  #joined<T>(entriesOf: (tree: Tree) => ReadonlyMap<string, T>): Map<string, T> {
    const joined = new Map<string, T>();
    for (const [prefix, tree] of [...this.#parts].reverse())
      entriesOf(tree).forEach((value, path) => joined.set(prefix + path, value));
    return joined;
  }

  /** Shares the paths out among the trees that hold them. */
  *#shared(paths: Iterable<string>): Iterable<[prefix: string, tree: Tree, paths: string[]]> {
    for (const [part, own] of groupBy(paths, (path) => this.#parts.find(([prefix]) => path.startsWith(prefix))))
      if (part) yield [...part, own.map((path) => path.slice(part[0].length))];
  }
}
