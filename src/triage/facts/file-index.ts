import { posix } from 'node:path';
import { ChangedMap } from '../../model/changed-map.ts';
import { addTo, best, cached, groupBy, unique } from '../../model/collections.ts';
import { pathsWithin } from '../../model/path-lists.ts';
import { baseName, endsWithPath, folderOf } from '../../model/text/paths.ts';
import type { Tree } from '../../model/tree.ts';

/** Links that lead through more links than this are not followed. */
const MOST_HOPS = 4;

/** Windows and macOS ignore case, and macOS also how an accent is encoded. */
export const folded = (path: string): string =>
  /[^ -~]/.test(path) ? path.normalize().toLowerCase() : path.toLowerCase();

const keyOf = (path: string): string => folded(baseName(path));
const indexes = new WeakMap<object, Map<string, string[]>>();

/** Nearby commits share the index of the one that was listed whole. */
function filesNamed(files: ReadonlyMap<string, unknown>, key: string): string[] {
  if (files instanceof ChangedMap) {
    const [before, changed] = [filesNamed(files.original, key), filesNamed(files.changes, key)];
    if (changed.length === 0) return before;
    return unique([...before, ...changed])
      .filter((path) => files.has(path))
      .sort();
  }
  if (!indexes.has(files)) indexes.set(files, groupBy(files.keys(), keyOf));
  return indexes.get(files)?.get(key) ?? [];
}

/** Finds the files of one commit by the ends of their paths. */
export class FileIndex {
  readonly #loose = new Map<string, string[]>();
  readonly #alike = new Map<string, string[]>();
  #aliases: Map<string, { alias: string; file: string }[]> | undefined;

  constructor(private readonly tree: Tree) {}

  /** The files whose paths end in exactly this one. */
  endingIn(tail: string): string[] {
    return this.#named(tail).filter((path) => endsWithPath(path, tail));
  }

  /** The files that such a path could open on any system, also through a symbolic link. */
  looselyEndingIn(tail: string): string[] {
    return cached(this.#loose, tail, () => {
      const wanted = folded(tail);
      const matches = (path: string): boolean => endsWithPath(folded(path), wanted);
      const linked = (this.#aliases ??= this.#findAliases()).get(keyOf(tail)) ?? [];
      return unique([
        ...this.#named(tail).filter(matches),
        ...linked.filter(({ alias }) => matches(alias)).map(({ file }) => file),
      ]);
    });
  }

  /** For a path whose start is not known: the files of that name that share most of its folders. */
  mostLike(path: string): string[] {
    return cached(this.#alike, path, () => {
      const wanted = folded(path).split('/').reverse();
      const shared = (file: string): number =>
        [...folded(file).split('/').reverse(), '/'].findIndex((segment, index) => segment !== wanted[index]);
      return best(this.looselyEndingIn(baseName(path)), shared);
    });
  }

  #named(path: string): string[] {
    return filesNamed(this.tree.files, keyOf(path));
  }

  #findAliases(): Map<string, { alias: string; file: string }[]> {
    const links = new Map(
      [...this.tree.read(this.tree.symlinks.keys())].map(([link, text]) => [
        link,
        posix.join('/', folderOf(link), text.toString()).replace(/^\/|\/$/g, ''),
      ]),
    );
    const aliases = new Map<string, { alias: string; file: string }[]>();
    for (const link of links.keys()) {
      let destination = link;
      for (let hop = 0; hop < MOST_HOPS; hop++) destination = links.get(destination) ?? destination;
      for (const file of pathsWithin(this.tree.files, destination)) {
        const alias = posix.join(link, file.slice(destination.length));
        addTo(aliases, folded(baseName(alias)), { alias, file });
      }
    }
    return aliases;
  }
}
