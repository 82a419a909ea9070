import type { Reader } from '../diagnostics/diagnostic.ts';
import { finding, type Tool } from './finding.ts';

export const CLANG_FORMAT: Tool = { tool: 'clang-format', mend: 'clang-format -i {files}' };
const VIOLATION = /^(.{1,1000}?):(\d{1,9}):\d{1,9}: (error|warning): code should be clang-formatted/;

export const clangFormat: Reader = {
  words: ['clang-formatted'],
  recognise(lines, at) {
    const [, file, line, severity] = VIOLATION.exec(lines[at] ?? '') ?? [];
    const last = lines[at + 2]?.startsWith('^') ? at + 2 : at;
    return file ? { ...finding(CLANG_FORMAT, file, line), last, isWarning: severity === 'warning' } : undefined;
  },
};
