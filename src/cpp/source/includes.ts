import { posix } from 'node:path';
import { cached } from '../../model/collections.ts';
import { isCode } from '../../model/file-roles.ts';
import type { Platform } from '../../model/platform.ts';
import { folderOf, withoutLeadingDots, withSlashes } from '../../model/text/paths.ts';
import type { Tree } from '../../model/tree.ts';
import { FileIndex } from '../../triage/facts/file-index.ts';
import { Conditionals, EVERYWHERE, includesPlatform, type Platforms } from './conditionals.ts';
import { IncludeWalker, type Reached } from './include-walk.ts';

// Each pattern starts with fixed text and then looks back, which is several times quicker than to try every line.
const DIRECTIVE =
  /#(?<=^(?:\xef\xbb\xbf)?[ \t]{0,80}#)[ \t]{0,80}(include(?:_next)?|import|embed|if(?:n?def)?|elif(?:n?def)?|else|endif)\b[ \t]{0,80}(.{0,500})/gm;
/** TableGen's, Fortran's and the assembler's ways to take in a file, and a test for a header. */
const OTHER_INCLUDE =
  /inc(?:lude(?<=^[ \t]{0,80}include|\.include)|bin(?<=\.incbin)|lude(?<=__has_include)[ (]{1,3})[ \t]{0,9}\\?["<]([^">\\\n]{1,500})/gm;
/** A macro that stands for a header's name, for `#include MACRO`. */
const NAMED_FILE =
  /define(?<=^[ \t]{0,80}#[ \t]{0,80}define)[ \t]{1,80}(\w{1,200})[ \t]{1,80}(?:\w{1,80}\()?["<]?([^\s"<>()]{1,300}\.[A-Za-z]\w{0,9})\b/gm;
const MAY_INCLUDE = /#|include|incbin/;
const HEADER_NAME = /\.(?:h|hh|hpp|inc|def)$/;
const ONLY_A_MACRO = /^(\w+)\s*(?:$|\/[/*])/;
const NAME = /^["<]([^">]+)[">]/;

interface Include {
  /** Empty where a macro gives the name. */
  name: string;
  /** With no name, the macro of `#include MACRO`. With one, the macro that is defined as that name. */
  macro?: string;
  isQuoted: boolean;
  platforms: Platforms;
}

/** `text` has one character for each byte. */
function scanIncludes(text: string): Include[] {
  const conditionals = new Conditionals();
  const includes: Include[] = [];
  const add = (name: string, isQuoted: boolean, platforms: Platforms, macro?: string): void =>
    void includes.push({ name: withSlashes(Buffer.from(name, 'latin1').toString()), isQuoted, platforms, macro });
  for (const [, directive = '', rest = ''] of text.matchAll(DIRECTIVE)) {
    if (/^(?:if|el|end)/.test(directive)) conditionals.read(directive, rest);
    else {
      const isQuoted = directive !== 'include_next' && rest[0] === '"';
      add(NAME.exec(rest)?.[1] ?? '', isQuoted, conditionals.active, ONLY_A_MACRO.exec(rest)?.[1]);
    }
  }
  for (const [, name = ''] of text.matchAll(OTHER_INCLUDE)) add(name, true, EVERYWHERE);
  for (const [, macro, name = ''] of text.matchAll(NAMED_FILE))
    if (HEADER_NAME.test(name) || includes.some((include) => include.macro === macro))
      add(name, true, EVERYWHERE, macro);
  return conditionals.isSound ? includes : includes.map((include) => ({ ...include, platforms: EVERYWHERE }));
}

/** The names in a file's `#include` lines, whatever conditions they stand under. */
export const includesIn = (text: string): string[] =>
  MAY_INCLUDE.test(text) ? scanIncludes(text).flatMap(({ name, macro }) => (name === '' && macro ? [] : [name])) : [];

export interface ResolvedInclude extends Omit<Include, 'platforms'> {
  files: string[];
}

/** Each file reached, with the file that includes it. */
export type Included = Map<string, string | undefined>;

/** Follows `#include` lines with no search path: a name leads to every file that ends in it. */
export class IncludeGraph {
  readonly #index: FileIndex;
  /** The includes of each blob. */
  readonly #scans: Map<string, Include[]>;
  readonly #byName = new Map<string, string[]>();
  readonly #walker = new IncludeWalker((paths) => {
    this.load(paths);
    return paths.map((path) => this.#scanOf(path).flatMap(({ name, isQuoted }) => this.#resolve(name, isQuoted, path)));
  });

  /** `nearby` is the graph of another commit. A file that both have is scanned once. */
  constructor(
    private readonly tree: Tree,
    nearby?: IncludeGraph,
  ) {
    this.#index = new FileIndex(tree);
    this.#scans = nearby ? nearby.#scans : new Map();
  }

  /** Reads these files in one batch, so that `includesOf` can answer for them. */
  load(paths: string[]): void {
    for (const [path, content] of this.tree.read(this.#unscanned(paths))) this.#scan(path, content);
  }

  /** The same for thousands of files: git unpacks the next ones meanwhile. */
  async loadMany(paths: string[]): Promise<void> {
    for await (const [path, content] of this.tree.stream(this.#unscanned(paths))) this.#scan(path, content);
  }

  #unscanned(paths: string[]): string[] {
    const { files, unreadable } = this.tree;
    return paths.filter((path) => !this.#scans.has(files.get(path) ?? '') && !unreadable.has(path));
  }

  #scan(path: string, content: Buffer): void {
    this.#scans.set(this.tree.files.get(path) ?? '', scanIncludes(content.toString('latin1')));
  }

  #scanOf(path: string): Include[] {
    return this.#scans.get(this.tree.files.get(path) ?? '') ?? [];
  }

  includesOf(path: string, platform?: Platform): ResolvedInclude[] {
    const compiled = this.#scanOf(path).filter(({ platforms }) => !platform || includesPlatform(platforms, platform));
    return compiled.map(({ name, macro, isQuoted }) => ({
      name,
      macro,
      isQuoted,
      files: this.#resolve(name, isQuoted, path),
    }));
  }

  reach(starts: string[]): Reached {
    return this.#walker.reach(starts);
  }

  #resolve(name: string, isQuoted: boolean, includer: string): string[] {
    const beside = isQuoted ? pathBeside(includer, name) : '';
    if (this.tree.files.has(beside)) return [beside];
    return cached(this.#byName, name, () => {
      const files = this.#index.looselyEndingIn(withoutLeadingDots(posix.normalize(name)));
      // A standard header such as <list> is not some script of that name.
      return files.filter((path) => isCode(path) || /[./]/.test(name) || /(?:^|\/)include\//.test(path));
    });
  }
}

/** Most names need no tidying, which takes most of the time of a join. */
export const pathBeside = (includer: string, name: string): string =>
  /^\w[\w-]*(?:[/.]\w[\w-]*){0,20}$/.test(name)
    ? includer.slice(0, includer.lastIndexOf('/') + 1) + name
    : posix.join(folderOf(includer), name);

/** From a starting file down to one that it reaches. */
export function includeChain(reached: Reached, path: string): string[] {
  const chain: string[] = [];
  for (let step: string | undefined = path; step !== undefined; step = reached.get(step)) chain.unshift(step);
  return chain;
}
