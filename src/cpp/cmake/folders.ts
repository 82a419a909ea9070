import { RE2JS } from 're2js';
import { cached, unique } from '../../model/collections.ts';
import { SortedPaths } from '../../model/path-lists.ts';
import { baseName } from '../../model/text/paths.ts';
import type { Tree } from '../../model/tree.ts';
import { compileRe2 } from './language/regex.ts';

/** What each folder of a tree holds, by paths in the repository. */
export class Folders {
  readonly #lists: SortedPaths[];
  /** Every glob goes down from the top folder. */
  readonly #entries = new Map<string, string[]>();

  constructor({ files, symlinks }: Tree) {
    this.#lists = [new SortedPaths(files), new SortedPaths(symlinks)];
  }

  has(folder: string): boolean {
    return this.#lists.some((list) => list.hasFolder(folder));
  }

  entriesOf(folder: string): readonly string[] {
    return cached(this.#entries, folder, () => unique(this.#lists.flatMap((list) => list.entriesOf(folder))));
  }

  filesBelow(folder: string): string[] {
    return this.#lists.flatMap((list) => list.below(folder));
  }

  /** As `file(GLOB)` and `file(GLOB_RECURSE)`. */
  glob(pattern: string, recurse: boolean, spend: (work: number) => void): string[] {
    const segments = pattern.split('/');
    let found = [''];
    segments.forEach((segment, index) => {
      const isDeep = recurse && index === segments.length - 1;
      const matches = segmentMatcher(segment);
      const entries = found.flatMap((folder) => (isDeep ? this.filesBelow(folder) : this.entriesOf(folder)));
      spend(entries.length * 20);
      found = entries.filter((entry) => matches(baseName(entry)));
    });
    return found.sort();
  }
}

function segmentMatcher(segment: string): (name: string) => boolean {
  if (!/[*?[]/.test(segment)) return (name) => name === segment;
  if (/^\*[^*?[]*$/.test(segment)) return (name) => name.endsWith(segment.slice(1));
  const pattern = segment.replace(/\[[^\]]{1,100}\]|[^]/g, (part) =>
    part.length > 1 ? part.replace('[!', '[^') : part === '*' ? '.*' : part === '?' ? '.' : RE2JS.quote(part),
  );
  const regex = compileRe2(pattern);
  return (name) => regex?.matches(name) ?? false;
}
