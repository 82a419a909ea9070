import { lastContinuing, type Reader } from '../diagnostics/diagnostic.ts';
import { finding } from './finding.ts';

const HEADING = /^Diff in (.{1,1000}\.rs)(?::| at line )(\d{1,9}):$/;

export const rustfmt: Reader = {
  words: ['Diff in '],
  recognise(lines, at) {
    const [, file, start] = HEADING.exec(lines[at] ?? '') ?? [];
    if (!file) return undefined;
    // The heading gives the line at which the context starts, which is up to three lines early.
    const context = lines.slice(at + 1, at + 5).findIndex((line) => /^[-+]/.test(line));
    return {
      ...finding({ tool: 'rustfmt', mend: 'cargo fmt --all' }, file, Number(start) + Math.max(context, 0)),
      last: lastContinuing(lines, at + Math.max(context, 0), (next) => /^[-+]/.test(next), 20),
    };
  },
};
