import type { Reader } from '../diagnostics/diagnostic.ts';
import { finding } from './finding.ts';

export const black: Reader = {
  words: ['would reformat '],
  recognise(lines, at) {
    const file = /^would reformat (.{1,1000})/.exec(lines[at] ?? '')?.[1];
    return file ? finding({ tool: 'black', mend: 'black {files}' }, file) : undefined;
  },
};
