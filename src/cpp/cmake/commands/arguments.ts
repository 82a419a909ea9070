// Reads the arguments of a command: its keywords, and the paths that it names.
import type { FileUse } from '../graph/model.ts';
import type { Token } from '../language/parser.ts';
import { isUnknown } from '../language/unknown.ts';
import { type Argument, type Item, nonEmpty, type Value } from '../language/value.ts';
import { resolvePath, SOURCE_ROOT } from '../project-files.ts';
import type { Evaluation } from './evaluation.ts';

const PATH_IN_TEXT = new RegExp(`${SOURCE_ROOT}(?![\\w.-])[^\\s;"',:>]*`, 'g');

export const wordsOf = (args: readonly Item[]): string[] => args.map((arg) => arg.text);
export const argumentsOf = (words: string[], origin?: Token): Argument[] => words.map((text) => ({ text, origin }));

/** For lists of names, which read best as CMake's manual writes them. */
export const names = (spaceSeparated: string): string[] => spaceSeparated.split(/\s+/);

export const wordAfter = (words: string[], keyword: string): string | undefined =>
  words.includes(keyword) ? words[words.indexOf(keyword) + 1] : undefined;

/** The arguments before a keyword, and those after it. Without the keyword, none is before it. */
export function splitAt(args: Argument[], keyword: string): [before: Argument[], after: Argument[]] {
  const at = wordsOf(args).indexOf(keyword);
  return [args.slice(0, Math.max(at, 0)), args.slice(at + 1)];
}

/** Reads `NAME value NAME value…`. */
export const pairsOf = (args: Argument[]): [name: string, value: Argument[]][] =>
  args.flatMap((arg, at): [string, Argument[]][] => (at % 2 === 0 ? [[arg.text, args.slice(at + 1, at + 2)]] : []));

interface ParsedArguments {
  /** What followed each keyword that was given; for a flag, the flag itself. */
  values: Map<string, Item[]>;
  rest: Item[];
  /** The values of all these keywords together. */
  after(...keywords: string[]): Item[];
}

/** The rules of `cmake_parse_arguments`. */
export function parseKeywords(
  args: readonly Argument[],
  { flags = [], single = [], multiple = [] }: Partial<Record<'flags' | 'single' | 'multiple', string[]>>,
): ParsedArguments {
  const values = new Map<string, Item[]>();
  const rest: Item[] = [];
  let into = rest;
  let takesOne = false;
  for (const arg of args) {
    if (flags.includes(arg.text)) {
      values.set(arg.text, [arg]);
      into = rest;
    } else if (single.includes(arg.text) || multiple.includes(arg.text)) {
      takesOne = single.includes(arg.text);
      into = (!takesOne && values.get(arg.text)) || [];
      values.set(arg.text, into);
    } else {
      into.push(arg);
      if (takesOne) into = rest;
    }
  }
  return { values, rest, after: (...keywords) => keywords.flatMap((keyword) => values.get(keyword) ?? []) };
}

export const inSourceDir = (cmake: Evaluation, path: string): string => resolvePath(cmake.model.directory.source, path);
export const inBinaryDir = (cmake: Evaluation, path: string): string => resolvePath(cmake.model.directory.binary, path);

/** Notes that the file which an argument names is read. A quoted argument may name several. */
export function noteRead(cmake: Evaluation, arg: Argument | undefined): void {
  for (const { text } of nonEmpty(arg ? [arg] : [])) cmake.model.noteUse(inSourceDir(cmake, text), 'content');
}

/** Notes the paths among the words of a command whose use of them is not understood. */
export function notePathsAmong(cmake: Evaluation, args: Value, how: FileUse['how'], folder?: string): void {
  const base = folder ?? cmake.model.directory.source;
  for (const { text } of nonEmpty(args)) {
    if (isUnknown(text)) cmake.model.noteUnsureUse(text, how, base);
    if (cmake.files.exists(resolvePath(base, text))) cmake.model.noteUse(resolvePath(base, text), how);
    else for (const [path] of text.matchAll(PATH_IN_TEXT)) cmake.model.noteUse(path, how);
  }
}
