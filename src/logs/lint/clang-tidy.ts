import { lastContinuing, type Reader } from '../diagnostics/diagnostic.ts';
import { finding, quotesSource } from './finding.ts';

const PLACE = /^(.{1,1000}?):(\d{1,9}):\d{1,9}: (error|warning): /;
const CHECK = / \[((?!clang-diagnostic-error)[a-z]{3,20}-[\w.,-]{3,400})\]$/;

export const clangTidy: Reader = {
  words: ['error: ', 'arning: '],
  recognise(lines, at) {
    const text = lines[at] ?? '';
    const check = text.endsWith(']') && CHECK.exec(text.slice(-420))?.[1];
    const [, file, line, severity] = (check && PLACE.exec(text)) || [];
    if (!file || /\.pyi?$/.test(file)) return undefined;
    // Older releases quote the source with no bar before it.
    const quoted = /^[\^~ ]+$/.test(lines[at + 2] ?? '') ? at + 2 : at;
    return {
      ...finding({ tool: 'clang-tidy', mend: 'clang-tidy --fix -p build {files}' }, file, line),
      last: lastContinuing(lines, quoted, (next) => quotesSource(next) || next.includes(': note: '), 20),
      isWarning: severity === 'warning',
    };
  },
};
