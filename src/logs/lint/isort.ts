import type { Reader } from '../diagnostics/diagnostic.ts';
import { finding } from './finding.ts';

export const isort: Reader = {
  words: ['incorrectly sorted'],
  recognise(lines, at) {
    const file = /^ERROR: (.{1,1000}) Imports are incorrectly sorted/.exec(lines[at] ?? '')?.[1];
    return file ? finding({ tool: 'isort', mend: 'isort {files}' }, file) : undefined;
  },
};
