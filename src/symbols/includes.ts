import { posix } from 'node:path';
import { isCode } from '../change/file-roles.ts';
import type { Tree } from '../model/tree.ts';
import { groupBy } from '../text/collections.ts';
import { baseName, endsWithPath, folderOf, withoutLeadingDots } from '../text/paths.ts';
import { detached } from '../text/plain.ts';

const INCLUDE = /^[ \t]{0,80}#[ \t]{0,80}(?:include(?:_next)?|import)[ \t]{0,80}(?:["<]([^">\n]{1,500})[">]|\w)/gm;

/** The names in a file's `#include` lines, whatever conditions they stand under. A computed name is empty. */
export const includesIn = (text: string): string[] =>
  [...text.matchAll(INCLUDE)].map((match) => detached(match[1] ?? ''));

export interface Reach {
  /** Each file reached, with the file that includes it. */
  files: Map<string, string | undefined>;
  /** Included names that are not in the repository: system headers, and generated ones. */
  outside: Set<string>;
}

/** Follows `#include` lines with no search path: a name leads to every file that ends in it. */
export class IncludeGraph {
  readonly #includes = new Map<string, string[]>();
  #byName: Map<string, string[]> | undefined;

  constructor(private readonly tree: Tree) {}

  /** The files of the repository whose paths end in this one. */
  filesEndingIn(tail: string): string[] {
    this.#byName ??= groupBy(this.tree.files.keys(), baseName);
    return (this.#byName.get(baseName(tail)) ?? []).filter((path) => endsWithPath(path, tail));
  }

  reach(starts: string[]): Reach {
    const reach: Reach = { files: new Map(starts.map((path) => [path, undefined])), outside: new Set() };
    for (let level = starts; level.length > 0;) {
      for (const [path, content] of this.tree.read(level.filter((path) => !this.#includes.has(path)))) {
        this.#includes.set(path, includesIn(content.toString('latin1')));
      }
      level = level.flatMap((includer) =>
        (this.#includes.get(includer) ?? []).flatMap((name) => {
          const found = this.#resolve(name, includer);
          if (found.length === 0) reach.outside.add(name);
          const fresh = found.filter((path) => !reach.files.has(path));
          for (const path of fresh) reach.files.set(path, includer);
          return fresh;
        }),
      );
    }
    return reach;
  }

  #resolve(name: string, includer: string): string[] {
    const beside = posix.join(folderOf(includer), name);
    if (this.tree.files.has(beside)) return [beside];
    // A standard header such as <list> is not some script of that name.
    return this.filesEndingIn(withoutLeadingDots(name)).filter(
      (path) => isCode(path) || name.includes('.') || name.includes('/'),
    );
  }
}

/** From a starting file down to one that it reaches. */
export function includeChain({ files }: Reach, path: string): string[] {
  const chain: string[] = [];
  for (let step: string | undefined = path; step !== undefined; step = files.get(step)) chain.unshift(step);
  return chain;
}
