import type { Reader } from '../diagnostics/diagnostic.ts';
import { finding } from './finding.ts';

const FILE = /^(?:\[warn\] )?(\S{1,1000}\.\w{1,10})$/;
const MOST_FILES = 500;

export const prettier: Reader = {
  words: ['Code style issues'],
  recognise(lines, at) {
    if (!/^(?:\[warn\] )?Code style issues found in /.test(lines[at] ?? '')) return undefined;
    let first = at;
    while (at - first < MOST_FILES && FILE.test(lines[first - 1] ?? '')) first--;
    return {
      ...finding({ tool: 'Prettier', mend: 'npx prettier --write {files}' }, undefined),
      locations: lines.slice(first, at).map((line) => ({ file: line.replace('[warn] ', '') })),
      first,
    };
  },
};
