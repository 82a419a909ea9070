import type { Argument, Item } from '../language/value.ts';
import { resolvePath } from '../project-files.ts';
import type { Evaluation } from './evaluation.ts';

export const wordsOf = (args: readonly Item[]): string[] => args.map((arg) => arg.text);

export interface Keywords {
  flags?: readonly string[];
  single?: readonly string[];
  multiple?: readonly string[];
}

export interface ParsedArguments {
  /** What followed each keyword that was given; for a flag, the flag itself. */
  values: Map<string, Item[]>;
  rest: Item[];
}

/** The rules of `cmake_parse_arguments`. */
export function parseKeywords(
  args: readonly Argument[],
  { flags = [], single = [], multiple = [] }: Keywords,
): ParsedArguments {
  const parsed: ParsedArguments = { values: new Map(), rest: [] };
  let into = parsed.rest;
  let takesOne = false;
  for (const arg of args) {
    if (flags.includes(arg.text)) {
      parsed.values.set(arg.text, [arg]);
      into = parsed.rest;
    } else if (single.includes(arg.text) || multiple.includes(arg.text)) {
      takesOne = single.includes(arg.text);
      into = (!takesOne && parsed.values.get(arg.text)) || [];
      parsed.values.set(arg.text, into);
    } else {
      into.push(arg);
      if (takesOne) into = parsed.rest;
    }
  }
  return parsed;
}

export const inSourceDir = (cmake: Evaluation, path: string): string => resolvePath(cmake.model.directory.source, path);
export const inBinaryDir = (cmake: Evaluation, path: string): string => resolvePath(cmake.model.directory.binary, path);
