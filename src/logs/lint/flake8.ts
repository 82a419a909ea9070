// flake8, and pycodestyle and Pylint, which print alike.
import type { Reader } from '../diagnostics/diagnostic.ts';
import { finding } from './finding.ts';

const FINDING = /^(\S{1,1000}\.pyi?):(\d{1,9}):\d{1,9}: [A-Z]{1,5}\d{3,4}(:?) /;

export const flake8: Reader = {
  words: ['.py:', '.pyi:'],
  recognise(lines, at) {
    const [, file, line, colon] = FINDING.exec(lines[at] ?? '') ?? [];
    return file ? finding({ tool: colon ? 'pylint' : 'flake8' }, file, line) : undefined;
  },
};
