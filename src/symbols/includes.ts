import { posix } from 'node:path';
import { isCode } from '../change/file-roles.ts';
import type { Platform } from '../model/platform.ts';
import type { Tree } from '../model/tree.ts';
import { cached } from '../text/collections.ts';
import { folderOf, withoutLeadingDots, withSlashes } from '../text/paths.ts';
import { Conditionals, EVERYWHERE, includesPlatform, type Platforms } from './conditionals.ts';
import { FileIndex } from './file-index.ts';

const DIRECTIVE =
  /^(?:\xef\xbb\xbf)?[ \t]{0,80}#[ \t]{0,80}(include(?:_next)?|import|embed|if(?:n?def)?|elif(?:n?def)?|else|endif)\b[ \t]{0,80}(.{0,500})/gm;
/** TableGen's, Fortran's and the assembler's ways to take in a file, and a test for a header. */
const OTHER_INCLUDE =
  /(?:^[ \t]{0,80}include|\.incbin|\.include|__has_include[ (]{1,3})[ \t]{0,9}\\?["<]([^">\\\n]{1,500})/gm;
/** A macro that stands for a header's name, for `#include MACRO`. */
const NAMED_HEADER =
  /^[ \t]{0,80}#[ \t]{0,80}define[ \t]{1,80}\w{1,200}[ \t]{1,80}(?:\w{1,80}\()?["<]?([\w./-]{1,300}\.(?:h|hh|hpp|inc|def))\b/gm;
const NAME = /^["<]([^">]+)[">]/;

export interface Include {
  /** Empty where a macro with arguments builds the name. */
  name: string;
  isQuoted: boolean;
  platforms: Platforms;
}

/** `text` has one character for each byte. */
function scanIncludes(text: string): Include[] {
  const conditionals = new Conditionals();
  const includes: Include[] = [];
  const add = (name: string, isQuoted: boolean, platforms: Platforms): void =>
    void includes.push({ name: withSlashes(Buffer.from(name, 'latin1').toString()), isQuoted, platforms });
  for (const [, directive = '', rest = ''] of text.matchAll(DIRECTIVE)) {
    if (/^(?:if|el|end)/.test(directive)) conditionals.read(directive, rest);
    else if (!/^\w+\s*(?:$|\/[/*])/.test(rest))
      add(NAME.exec(rest)?.[1] ?? '', directive !== 'include_next' && rest[0] === '"', conditionals.active);
  }
  for (const [, name = ''] of text.matchAll(OTHER_INCLUDE)) add(name, true, EVERYWHERE);
  for (const [, name = ''] of text.matchAll(NAMED_HEADER)) add(name, true, EVERYWHERE);
  return conditionals.isSound ? includes : includes.map((include) => ({ ...include, platforms: EVERYWHERE }));
}

/** The names in a file's `#include` lines, whatever conditions they stand under. */
export const includesIn = (text: string): string[] => scanIncludes(text).map(({ name }) => name);

export interface ResolvedInclude extends Include {
  files: string[];
}

/** Each file reached, with the file that includes it. */
export type Included = Map<string, string | undefined>;

/** Follows `#include` lines with no search path: a name leads to every file that ends in it. */
export class IncludeGraph {
  readonly index: FileIndex;
  readonly #resolved = new Map<string, ResolvedInclude[]>();
  readonly #byName = new Map<string, string[]>();

  /** `scans` holds the includes of each blob, and may be shared with the graph of another commit. */
  constructor(
    private readonly tree: Tree,
    private readonly scans = new Map<string, Include[]>(),
  ) {
    this.index = new FileIndex(tree);
  }

  /** Reads these files in one batch, so that `includesOf` can answer for them. */
  load(paths: string[]): void {
    const idOf = (path: string): string => this.tree.files.get(path) ?? '';
    for (const [path, content] of this.tree.read(paths.filter((path) => !this.scans.has(idOf(path)))))
      this.scans.set(idOf(path), scanIncludes(content.toString('latin1')));
  }

  includesOf(path: string, platform?: Platform): ResolvedInclude[] {
    return cached(this.#resolved, path, () =>
      (this.scans.get(this.tree.files.get(path) ?? '') ?? []).map((include) => ({
        ...include,
        files: this.#resolve(include, path),
      })),
    ).filter(({ platforms }) => includesPlatform(platforms, platform));
  }

  reach(starts: string[]): Included {
    const reached: Included = new Map(starts.map((path) => [path, undefined]));
    for (let level = starts; level.length > 0;) {
      this.load(level);
      level = level.flatMap((includer) => {
        const fresh = this.includesOf(includer)
          .flatMap(({ files }) => files)
          .filter((path) => !reached.has(path));
        for (const path of fresh) reached.set(path, includer);
        return fresh;
      });
    }
    return reached;
  }

  #resolve({ name, isQuoted }: Include, includer: string): string[] {
    const beside = isQuoted ? posix.join(folderOf(includer), name) : '';
    if (this.tree.files.has(beside)) return [beside];
    return cached(this.#byName, name, () =>
      this.index
        .looselyEndingIn(withoutLeadingDots(posix.normalize(name)))
        // A standard header such as <list> is not some script of that name.
        .filter((path) => isCode(path) || /[./]/.test(name) || /(?:^|\/)include\//.test(path)),
    );
  }
}

/** From a starting file down to one that it reaches. */
export function includeChain(reached: Included, path: string): string[] {
  const chain: string[] = [];
  for (let step: string | undefined = path; step !== undefined; step = reached.get(step)) chain.unshift(step);
  return chain;
}
