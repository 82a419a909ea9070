// Lists of a commit's paths. A monorepo has more than 100,000, so each list is made once, and nearby commits share it.
import { ChangedMap } from './changed-map.ts';
import { cached } from './collections.ts';

type Files = ReadonlyMap<string, unknown>;
type PathTest = (path: string) => boolean;

const lists = new WeakMap<Files, Map<PathTest | 'sorted', readonly string[]>>();

function listOf(files: Files, key: PathTest | 'sorted', make: (paths: string[]) => string[]): readonly string[] {
  const owner = files instanceof ChangedMap && files.hasSameKeys ? files.original : files;
  if (!lists.has(owner)) lists.set(owner, new Map());
  return cached(lists.get(owner) ?? new Map(), key, () => make([...owner.keys()]));
}

/** The list is kept under `test`, so that must be the same function at each call. */
export const pathsWhere = (files: Files, test: PathTest): readonly string[] =>
  listOf(files, test, (paths) => paths.filter(test));

/** Finds the paths below a folder by halving a sorted list. */
export class SortedPaths {
  readonly #paths: readonly string[];

  constructor(files: Files) {
    this.#paths = listOf(files, 'sorted', (paths) => paths.sort());
  }

  hasFolder(folder: string): boolean {
    const [start, end] = this.#rangeBelow(folder);
    return end > start;
  }

  /** At any depth. */
  below(folder: string): string[] {
    return this.#paths.slice(...this.#rangeBelow(folder));
  }

  /** The files and the folders that lie directly in it. */
  entriesOf(folder: string): string[] {
    const entries: string[] = [];
    const [start, end] = this.#rangeBelow(folder);
    for (let at = start; at < end;) {
      const path = this.#paths[at] as string;
      const slash = path.indexOf('/', folder.length + 1);
      const entry = slash < 0 ? path : path.slice(0, slash);
      entries.push(entry);
      at = slash < 0 ? at + 1 : this.#rangeBelow(entry)[1];
    }
    return entries;
  }

  /** `0` is the character after the slash. */
  #rangeBelow(folder: string): [start: number, end: number] {
    return folder === '' ? [0, this.#paths.length] : [this.#countBefore(`${folder}/`), this.#countBefore(`${folder}0`)];
  }

  #countBefore(text: string): number {
    let [low, high] = [0, this.#paths.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.#paths[middle] as string) < text) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

/** The file itself, or every file below the folder. */
export const pathsWithin = (files: Files, path: string): string[] =>
  files.has(path) ? [path] : new SortedPaths(files).below(path);
