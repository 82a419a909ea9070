// The text of what a command starts, as far as names show it.
import path from 'node:path';
import { memoize } from '../model/memoize.ts';
import { scriptsIn } from './narrow/rewrite.ts';
import type { Command } from './process.ts';
import type { Checkout } from './work-tree/checkout.ts';

export interface Started {
  /** The command, with the scripts of package.json that it names. */
  line: string;
  files: [path: string, text: string][];
}

/** The tracked files that a script names, with their text. */
export function filesNamedIn(script: string, cwd: string, checkout: Checkout): Started['files'] {
  const tracked = checkout.repository.tree(checkout.head).files;
  return (script.match(/[\w./-]+/g) ?? [])
    .map((word) => path.relative(checkout.top, path.resolve(cwd, word)))
    .flatMap((file) => (tracked.has(file) ? [[file, checkout.textOf(checkout.head, file)]] : []));
}

export const startedBy = memoize(
  ({ checkout, command, cwd }: { checkout: Checkout; command: Command; cwd: string }): Started => {
    const own = [command].flat().join(' ');
    const [[, manifest] = []] = /\b(?:p?npm|yarn)\b/.test(own) ? filesNamedIn('package.json', cwd, checkout) : [];
    const scripts = Object.entries(scriptsIn(manifest)).flatMap(([name, script]) =>
      own.includes(name.replace(/^post(?=.)/, '')) ? String(script) : [],
    );
    const line = [own, ...scripts].join('\n');
    return { line, files: filesNamedIn(line, cwd, checkout) };
  },
);

const CHECKS_FOR_EDITS = /\bgit (?:--no-pager )?diff(?: --[\w-]+)* --(?:exit-code|quiet)\b/;

/** As after a generator or a formatter. With the user's index, it would take the base's files for such edits. */
export function checksForEdits(job: Parameters<typeof startedBy>[0]): boolean {
  const { line, files } = startedBy(job);
  return [line, ...files.map(([, text]) => text)].some((text) => CHECKS_FOR_EDITS.test(text));
}
