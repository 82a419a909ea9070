import { posix } from 'node:path';
import { ChangedMap } from '../../model/changed-map.ts';
import { best, cached, groupBy, unique } from '../../model/collections.ts';
import { memoize } from '../../model/memoize.ts';
import { pathsWithin } from '../../model/path-lists.ts';
import { linksIn } from '../../model/symlinks.ts';
import { baseName, endsWithPath } from '../../model/text/paths.ts';
import type { Tree } from '../../model/tree.ts';

/** Windows and macOS ignore case, and macOS also how an accent is encoded. */
export const folded = (path: string): string =>
  /[^ -~]/.test(path) ? path.normalize().toLowerCase() : path.toLowerCase();

const keyOf = (path: string): string => folded(baseName(path));
const indexOf = memoize((files: ReadonlyMap<string, unknown>) => groupBy(files.keys(), keyOf));

/** Nearby commits share the index of the one that was listed whole. */
function filesNamed(files: ReadonlyMap<string, unknown>, key: string): string[] {
  if (!(files instanceof ChangedMap)) return indexOf(files).get(key) ?? [];
  const [before, changed] = [filesNamed(files.original, key), filesNamed(files.changes, key)];
  if (changed.length === 0) return before;
  return unique([...before, ...changed].filter((path) => files.has(path))).sort();
}

/** The paths by which symbolic links lead to files, by their last part. */
const aliasesIn = memoize((tree: Tree): Map<string, { alias: string; file: string }[]> => {
  const aliases = linksIn(tree).flatMap(({ link, destination }) =>
    pathsWithin(tree.files, destination).map((file) => ({
      alias: posix.join(link, file.slice(destination.length)),
      file,
    })),
  );
  return groupBy(aliases, ({ alias }) => keyOf(alias));
});

/** Finds the files of one commit by the ends of their paths. */
export class FileIndex {
  readonly #loose = new Map<string, string[]>();
  readonly #alike = new Map<string, string[]>();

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
      const linked = aliasesIn(this.tree).get(keyOf(tail)) ?? [];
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
}
