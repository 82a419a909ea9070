import type { Reader } from '../diagnostics/diagnostic.ts';
import { finding } from './finding.ts';

const TYPO = /^(\S{1,1000}):(\d{1,9}): \S{1,100} {1,2}==> \S/;

export const codespell: Reader = {
  words: [' ==> '],
  recognise(lines, at) {
    const [, file, line] = TYPO.exec(lines[at] ?? '') ?? [];
    // Many projects run it only for advice.
    return file
      ? { ...finding({ tool: 'codespell', mend: 'codespell -w {files}' }, file, line), isWarning: true }
      : undefined;
  },
};
