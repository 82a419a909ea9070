import { lastContinuing, type Reader } from '../diagnostics/diagnostic.ts';
import { finding } from './finding.ts';

const ERROR = /^(\S{1,1000}\.pyi?):(\d{1,9})(?::\d{1,9}){0,3}: error: /;
const CODE_OR_COUNT = / {2}\[[a-z-]{3,40}\]$|^Found \d{1,9} errors? in \d{1,9} file/;

export const mypy: Reader = {
  words: ['error: '],
  recognise(lines, at) {
    const [, file, line] = ERROR.exec(lines[at] ?? '') ?? [];
    // Other tools report errors in Python files too.
    if (!file || !lines.slice(at, at + 30).some((next) => CODE_OR_COUNT.test(next))) return undefined;
    return {
      ...finding({ tool: 'mypy' }, file, line),
      last: lastContinuing(lines, at, (next) => next.includes(': note: '), 10),
    };
  },
};
