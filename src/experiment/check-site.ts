// Which check of a test failed, by the test's source. Many checks fail in the same words, such as "false is not true".
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { cached, groupBy, once } from '../model/collections.ts';
import { orNothing } from '../model/errors.ts';
import type { Failure } from '../model/failure.ts';
import { baseName, endsWithPath, withoutLeadingDots, withSlashes } from '../model/text/paths.ts';
import { indentOf } from '../model/text/plain.ts';
import type { Checkout } from './work-tree/checkout.ts';

export interface CheckSite {
  file: string;
  /** Its text, the blocks around it, and how many like it come before. Edits elsewhere in the file do not alter that. */
  id: string;
  /** It stands in the test itself, and in no loop. */
  runsOnce: boolean;
}

const LOOP = /\b(?:for|foreach|while|loop|do|each|map|times)\b|\.forEach\b/;
const CHECK = /assert|expect|check|require|\bt\.(?:Fatal|Error)/i;
/** Go has no assertions, so each check stands in one of these. */
const CONDITION = /^if\b.*\{$/;

/** `line` counts from 1. `name` is the test's own, without its class or file. */
export function siteIn(source: string, line: number, name: string): Omit<CheckSite, 'file'> | undefined {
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
  return { id: [twins, own.trim(), ...around].join('\n'), runsOnce: isInTest && CHECK.test(own) && !LOOP.test(own) };
}

export class CheckSites {
  readonly #files = new Map<string, string | undefined>();
  readonly #namesakes: () => Map<string, string[]>;

  constructor(private readonly checkout: Checkout) {
    this.#namesakes = once(() => groupBy(checkout.repository.tree(checkout.head).files.keys(), baseName));
  }

  /** By the work tree as it is now, so for a failure of the last run. */
  of({ detail, locations, target, isOwnMessage }: Failure): CheckSite | undefined {
    const [place] = locations;
    const file = detail.type === 'test' && !isOwnMessage && place?.line ? this.#tracked(place.file) : undefined;
    if (!file) return undefined;
    const name = target?.split(/::| [›>] |\.(?=\w+$)/).at(-1) || '\0';
    const source = orNothing(() => readFileSync(path.join(this.checkout.top, file), 'utf8'));
    const site = siteIn(source ?? '', place?.line ?? 0, name);
    // A second place is a helper, or a second check that failed.
    return site && { file, id: site.id, runsOnce: site.runsOnce && locations.length === 1 };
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
