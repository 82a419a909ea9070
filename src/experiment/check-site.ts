// Which check of a test failed, by the test's source. Many checks fail in the same words, such as "false is not true".
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { cached, groupBy, once } from '../model/collections.ts';
import { orNothing } from '../model/errors.ts';
import type { Failure, LogLocation } from '../model/failure.ts';
import { baseName, endsWithPath, withoutLeadingDots, withSlashes } from '../model/text/paths.ts';
import { indentOf } from '../model/text/plain.ts';
import type { Checkout } from './work-tree/checkout.ts';

export interface CheckSite {
  file: string;
  line: number;
  /** Its text, the blocks around it, and how many like it come before. Edits elsewhere in the file do not alter that. */
  id: string;
  /** It stands in the test itself, and in no loop. */
  runsOnce: boolean;
  /** A failure here ends the test, and checks follow it. */
  hidesChecks: boolean;
}

const LONGEST_CHECK = 50;
const LOOP = /\b(?:for|foreach|while|loop|do|each|map|times)\b|\.forEach\b/;
export const CHECK = /assert|expect|check|require|\bt\.(?:Fatal|Error)/i;
/** The test goes on after these have failed. */
const IS_NOT_FATAL = /\bt\.Error|\bEXPECT_|\bCHECK(?:_\w+)?\(/;
/** Go has no assertions, so each check stands in one of these. */
const CONDITION = /^if\b.*\{$/;

/** `line` counts from 1. `name` is the test's own, without its class or file. */
export function siteIn(source: string, line: number, name: string): Omit<CheckSite, 'file' | 'line'> | undefined {
  const [own, ...above] = source.split('\n', line).reverse();
  if (!own?.trim() || above.length !== line - 1) return undefined;
  const blocks: string[] = [];
  let [indent, twins] = [indentOf(own), 0];
  for (const text of above) {
    if (indent === 0 || blocks.at(-1)?.includes(name)) break;
    if (text.trim() === own.trim()) twins++;
    if (/^\s*(?:[{})]|#|\/\/|$)/.test(text) || indentOf(text) >= indent) continue;
    blocks.push(text.trim());
    indent = indentOf(text);
  }
  const isInTest = blocks.at(-1)?.includes(name) === true && blocks.slice(0, -1).every((each) => CONDITION.test(each));
  // The test's parameters are no part of the check.
  const around = blocks.map((block) => (block.includes(name) ? name : block));
  const below = source.split('\n').slice(line);
  const end = below.findIndex((text) => text.trim() !== '' && indentOf(text) <= indent);
  return {
    id: [twins, own.trim(), ...around].join('\n'),
    runsOnce: isInTest && CHECK.test(own) && !LOOP.test(own),
    hidesChecks: !IS_NOT_FATAL.test(own) && below.slice(0, end < 0 ? undefined : end).some((text) => CHECK.test(text)),
  };
}

/** The source without the check that starts at that line. The other lines keep their numbers. */
export function withoutCheck(source: string, { file, line }: CheckSite): string | undefined {
  const lines = source.split('\n');
  let open = 0;
  const last = lines.slice(line - 1, line + LONGEST_CHECK).findIndex((text) => {
    const brackets = text.replace(/"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/g, '');
    return (open += brackets.split(/[([{]/).length - brackets.split(/[)\]}]/).length) <= 0;
  });
  if (last < 0 || open < 0) return undefined;
  // A block of Python cannot be empty.
  const nothing = file.endsWith('.py') ? (lines[line - 1] ?? '').replace(/\S.*/, 'pass') : '';
  return lines.toSpliced(line - 1, last + 1, nothing, ...Array<string>(last).fill('')).join('\n');
}

export class CheckSites {
  readonly #files = new Map<string, string | undefined>();
  readonly #namesakes: () => Map<string, string[]>;

  constructor(private readonly checkout: Checkout) {
    this.#namesakes = once(() => groupBy(checkout.repository.tree(checkout.head).files.keys(), baseName));
  }

  /** By the work tree as it is now, so for a failure of the last run. */
  of({ detail, locations, target, isOwnMessage }: Failure): CheckSite | undefined {
    const [place, ...others] = locations;
    const file = detail.type === 'test' && !isOwnMessage && place?.line ? this.#tracked(place.file) : undefined;
    if (!file) return undefined;
    const name = target?.split(/::| [›>] |\.(?=\w+$)/).at(-1) || '\0';
    const source = orNothing(() => readFileSync(path.join(this.checkout.top, file), 'utf8'));
    const site = siteIn(source ?? '', place?.line ?? 0, name);
    // A second place is a helper, or a second check that failed, unless it is where the test begins.
    const isTheTest = (other: LogLocation): boolean =>
      this.#tracked(other.file) === file && source?.split('\n')[(other.line ?? 0) - 1]?.includes(name) === true;
    return site && { ...site, file, line: place?.line ?? 0, runsOnce: site.runsOnce && others.every(isTheTest) };
  }

  #tracked(logged: string): string | undefined {
    return cached(this.#files, logged, () => {
      const tail = withoutLeadingDots(withSlashes(logged));
      const namesakes = this.#namesakes().get(baseName(tail)) ?? [];
      const [file, another] = namesakes.filter((each) => endsWithPath(each, tail) || endsWithPath(tail, each));
      return another ? undefined : file;
    });
  }
}
