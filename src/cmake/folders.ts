import { RE2JS } from 're2js';
import type { Tree } from '../model/tree.ts';
import { addTo } from '../text/collections.ts';
import { baseName, folderOf } from '../text/paths.ts';

/** What each folder of a tree holds, by paths in the repository. */
export class Folders {
  readonly #entries = new Map<string, string[]>();

  constructor({ files, symlinks }: Tree) {
    let [folder, entries]: [string, string[] | undefined] = ['', undefined];
    for (const paths of [files.keys(), symlinks.keys()])
      for (const path of paths) {
        // Files come folder by folder.
        if (!entries || path.lastIndexOf('/') !== folder.length || !path.startsWith(folder))
          entries = this.#open((folder = folderOf(path)));
        entries.push(path);
      }
  }

  #open(folder: string): string[] {
    const known = this.#entries.get(folder);
    if (known) return known;
    const entries: string[] = [];
    this.#entries.set(folder, entries);
    for (let [path, isNew] = [folder, true]; isNew && path !== ''; path = folderOf(path)) {
      isNew = !this.#entries.has(folderOf(path));
      addTo(this.#entries, folderOf(path), path);
    }
    return entries;
  }

  has(folder: string): boolean {
    return this.#entries.has(folder);
  }

  entriesOf(folder: string): string[] {
    return this.#entries.get(folder) ?? [];
  }

  filesBelow(folder: string): string[] {
    return this.entriesOf(folder).flatMap((entry) => (this.has(entry) ? this.filesBelow(entry) : [entry]));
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
  try {
    const regex = RE2JS.compile(pattern);
    return (name) => regex.matches(name);
  } catch {
    return () => false;
  }
}
