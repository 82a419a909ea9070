import type { Reader } from '../diagnostics/diagnostic.ts';
import { finding } from './finding.ts';

const FINDING = /^(\S{1,1000}):(\d{1,9}): {2}\S.{0,1000} {2}\[[a-z]{1,20}\/[\w+]{1,60}\] \[[1-5]\]$/;

export const cpplint: Reader = {
  words: ['  [build/', '  [legal/', '  [readability/', '  [runtime/', '  [whitespace/'],
  recognise(lines, at) {
    const [, file, line] = FINDING.exec(lines[at] ?? '') ?? [];
    return file ? finding({ tool: 'cpplint' }, file, line) : undefined;
  },
};
