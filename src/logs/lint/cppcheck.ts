import type { Reader } from '../diagnostics/diagnostic.ts';
import { finding } from './finding.ts';

const PLACE =
  /^(\S{1,1000}\.(?:[ch](?:pp|xx)?|cc|hh)):(\d{1,9}):\d{1,9}: (error|warning|style|performance|portability): /;
/** It prints as a compiler does, and ends with the name of its check. */
const CHECK = / \[(?:[a-z]{2,30}[A-Z]\w{1,60}|uninitvar|uninitdata|memleak|zerodiv|deallocuse)\]$/;

export const cppcheck: Reader = {
  words: ['error: ', 'arning: ', ': style: ', ': performance: ', ': portability: '],
  recognise(lines, at) {
    const text = lines[at] ?? '';
    const [, file, line, severity] = (CHECK.test(text.slice(-100)) && PLACE.exec(text)) || [];
    const last = lines[at + 2] === '^' ? at + 2 : at;
    return file ? { ...finding({ tool: 'Cppcheck' }, file, line), last, isWarning: severity !== 'error' } : undefined;
  },
};
