// The files and folders that scripts, commands and programs name. What they name, they may read.
import { addTo } from '../../model/collections.ts';
import { isCode } from '../../model/file-roles.ts';
import { baseName, endsWithPath, folderOf, withSlashes } from '../../model/text/paths.ts';
import { detached } from '../../model/text/plain.ts';
import { folded } from '../facts/file-index.ts';

/** Rust's attributes, Go's directives and the examples in Rust's documentation only look like comments. */
const COMMENT_LINE =
  /^[ \t]{0,200}(?:#(?!!?\[|[ \t]{0,9}(?:include|import))|\/\/(?!go:|[/!].{0,200}include_(?:str|bytes)!)|rem ).*$/gim;
const LITERAL = /"((?:[^"\\\n]|\\.){1,300})"/g;
const DIRECTIVE_LINE = /^[ \t]{0,80}#[ \t]{0,80}(?:include|import).*$/gm;
const VARIABLE =
  /\$\{?\{[^{}]{0,200}\}\}?|\$\([^()]{0,200}\)|\$\w+|%\w*|@\w+@|\{\w*\}|\ue000(?:@|ENV )?\w*|[\ue001-\uf8ff]/g;
const WORD = /(?<![#\p{L}\p{N}_./*$+-])[\p{L}\p{N}\p{M}_./*$+-]{2,400}(?![(\p{L}\p{N}_])/gu;
/** A program may pick or name documents by their extension alone: `".md"`, `/\.md$/` or `*.{md,rst}`. */
const EXTENSION =
  /(?:["'`}]\.|\\\.(?:\((?:\?:)?(?:\w{1,10}\|){0,9})?|\.\{(?:\w{1,10},){0,9})(md|markdown|rst|adoc)\b(?![./-])/g;

const SEARCH =
  /\b(?:os\.walk|rglob|GLOB_RECURSE|File::Find|Find\.find|recursive_directory_iterator|n?ftw|fts_open|filepath\.Walk\w{0,3}|WalkDir|Files\.walk\w{0,8}|ls-files)\b|["'/]\*\*\/\*|recursive[:=] ?[Tt]rue|\bfind ["$.]|\b(?:git grep|grep -\w{0,9}[rR])| -Recurse\b/;
const LISTING =
  /\b(?:iterdir|listdir|scandir|i?glob|opendir|read_?dir|listFiles|Files\.list|Dir\.\w{1,20}|directory_iterator)(?:Sync)?\b|\bDir\[/i;

export const searchesFolders = (text: string): boolean => SEARCH.test(text);
export const listsAFolder = (text: string): boolean => LISTING.test(text) || searchesFolders(text);

/** A path as some text spells it, without the start that only the running script knows. */
export interface Mention {
  /** May end in a pattern, such as `docs/*.md`. */
  path: string;
  /** The file that spells it. */
  from: string;
  /** It has no slash, so it may be an ordinary word. */
  isBare: boolean;
}

/** Included code is followed as code. Any other included file is named like data. */
function includedData(directive: string): string {
  const name = /["<]([^">]{1,300}\.\w{1,10})[">]/.exec(directive)?.[1];
  return name === undefined || isCode(name) ? '' : `"${name}"`;
}

export function mentionsIn(text: string, from: string): Mention[] {
  const spelled = isCode(from)
    ? [...text.replace(DIRECTIVE_LINE, includedData).matchAll(LITERAL)]
        .map((match) => match[1]?.replace(/\\[nt"]/g, ' '))
        .join('\n')
    : text.replace(COMMENT_LINE, '');
  const words = new Set(
    withSlashes(spelled.replace(/\w{1,9}:\/\/\S{0,400}/g, ' '))
      .replace(VARIABLE, '$')
      .match(WORD),
  );
  for (const [, extension] of (isCode(from) ? text : spelled).matchAll(EXTENSION)) words.add(`*.${extension}`);
  return [...words].flatMap((word) => {
    // A variable stands for any folder before it, or any name after it.
    const path = word
      .replace(/^(?:\$+\/|\.{0,2}\/)+/, '')
      .replace(/\$+/g, '*')
      .replace(/[./]+$/, '');
    return /[^*/.]/.test(path) ? [{ path: detached(folded(path)), from, isBare: !word.includes('/') }] : [];
  });
}

const isSameEnd = (one: string, other: string): boolean => endsWithPath(one, other) || endsWithPath(other, one);

/** Answers whether any of some texts names a file, or a folder or pattern that covers it. */
export class Mentions {
  readonly #byName = new Map<string, Mention[]>();
  readonly #byEnding = new Map<string, Mention[]>();

  add(mentions: Mention[]): void {
    for (const mention of mentions) {
      const star = mention.path.indexOf('*');
      const folder = folderOf(mention.path.slice(0, star));
      if (star < 0) addTo(this.#byName, baseName(mention.path), mention);
      else if (folder !== '') addTo(this.#byName, baseName(folder), { ...mention, path: folder });
      else addTo(this.#byEnding, /\.\w+$/.exec(mention.path)?.[0] ?? '', mention);
    }
  }

  ofFile(path: string): Mention | undefined {
    const file = folded(path);
    return this.#byName.get(baseName(file))?.find((mention) => isSameEnd(file, mention.path));
  }

  /** Such as `*.md`, with no folder. */
  ofPattern(path: string): Mention | undefined {
    const name = folded(baseName(path));
    const fits = ({ path: pattern }: Mention): boolean =>
      name.startsWith(baseName(pattern).split('*')[0] ?? '') && name.endsWith(pattern.split('*').at(-1) ?? '');
    return this.#byEnding.get(/\.\w+$/.exec(name)?.[0] ?? '/')?.find(fits);
  }

  /** `isTop` says which folders hold a whole project: to be handed one of those is not to read all of it. */
  ofFolderAbove(path: string, isTop: (folder: string) => boolean): Mention | undefined {
    for (let folder = folderOf(path); folder !== '' && !isTop(folder); folder = folderOf(folder)) {
      const wanted = folded(folder);
      // Words such as "lib" and "include" are too common to say that a program reads that code.
      const counts = ({ isBare, from }: Mention): boolean =>
        !isCode(path) || !isBare || (!isCode(from) && isTop(folderOf(folder)));
      const mention = this.#byName.get(baseName(wanted))?.find((each) => isSameEnd(wanted, each.path) && counts(each));
      if (mention) return mention;
    }
    return undefined;
  }
}
