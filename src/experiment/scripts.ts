// The text of what a command starts, as far as names show it.
import path from 'node:path';
import { memoize } from '../model/memoize.ts';
import { scriptsIn } from './narrow/rewrite.ts';
import type { Command } from './process.ts';
import type { Checkout } from './work-tree/checkout.ts';

export interface Started {
  /** The command, with the scripts of package.json that it names. */
  line: string;
  /** The tracked files that those name, with their text. */
  files: [path: string, text: string][];
}

export const startedBy = memoize(
  ({ checkout, command, cwd }: { checkout: Checkout; command: Command; cwd: string }): Started => {
    const tracked = checkout.repository.tree(checkout.head).files;
    const nameOf = (word: string): string => path.relative(checkout.top, path.resolve(cwd, word));
    const textOf = (file: string): string => checkout.contentOf(checkout.head, file)?.toString() ?? '';
    const own = [command].flat().join(' ');
    const scripts = /\b(?:p?npm|yarn)\b/.test(own)
      ? Object.entries(scriptsIn(textOf(nameOf('package.json')) || '{}'))
      : [];
    const line = [own, ...scripts.flatMap(([name, script]) => (own.includes(name) ? String(script) : []))].join('\n');
    const named = (line.match(/[\w./-]+/g) ?? []).map(nameOf).filter((file) => tracked.has(file));
    return { line, files: named.map((file) => [file, textOf(file)]) };
  },
);
