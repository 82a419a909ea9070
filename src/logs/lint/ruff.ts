import { lastContinuing, type Reader } from '../diagnostics/diagnostic.ts';
import { finding, quotesSource, type Tool } from './finding.ts';

export const RUFF_CHECK: Tool = { tool: 'ruff', mend: 'ruff check --fix {files}' };
const FORMAT: Tool = { tool: 'ruff', mend: 'ruff format {files}' };
const POINTER = /^--> (.{1,1000}\.(?:pyi?|ipynb|toml|md)):(?:cell \d{1,5}:)?(\d{1,9}):\d{1,9}$/;
/** Without the mark of a finding that it can fix, this form is flake8's too. */
const CONCISE = /^(\S{1,1000}\.pyi?):(\d{1,9}):\d{1,9}: [A-Z]{1,5}\d{3,4} \[\*\] /;

export const ruff: Reader = {
  words: ['--> ', ' [*] ', 'Would reformat: '],
  recognise(lines, at) {
    const text = lines[at] ?? '';
    const unformatted = /^Would reformat: (.{1,1000})/.exec(text)?.[1];
    if (unformatted) return finding(FORMAT, unformatted);
    const [, file, line] = CONCISE.exec(text) ?? POINTER.exec(text) ?? [];
    if (!file) return undefined;
    const last = lastContinuing(lines, at, quotesSource, 20);
    if (!text.startsWith('-->')) return { ...finding(RUFF_CHECK, file, line), last };
    const message = lines[at - 1] ?? '';
    if (!/^(?:[A-Z]{1,5}\d{3,4} |unformatted: |invalid-syntax: )/.test(message)) return undefined;
    return {
      ...finding(message.startsWith('unformatted') ? FORMAT : RUFF_CHECK, file, line),
      message,
      first: at - 1,
      last,
    };
  },
};
