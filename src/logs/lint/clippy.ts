import type { Reader } from '../diagnostics/diagnostic.ts';
import { rustDiagnosticAt } from '../diagnostics/rustc.ts';
import { finding } from './finding.ts';

export const clippy: Reader = {
  words: ['--> '],
  recognise(lines, at) {
    const found = rustDiagnosticAt(lines, at);
    if (!found || !lines.slice(at, found.last + 1).some((line) => /^= .{0,80}(?:rust-clippy|clippy::)/.test(line)))
      return undefined;
    return { ...finding({ tool: 'Clippy', mend: 'cargo clippy --fix' }, undefined), ...found };
  },
};
