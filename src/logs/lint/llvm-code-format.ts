// LLVM's code-format job, which runs clang-format and darker on the lines that a pull request changes.
import type { Reader } from '../diagnostics/diagnostic.ts';
import { finding } from './finding.ts';

const MEND: Record<string, string> = {
  'clang-format': 'git clang-format origin/main',
  darker: 'darker --revision origin/main... {files}',
};
const COMPLAINT = /^error: some formatters failed: .{0,100}?\b(clang-format|darker)\b/;

export const llvmCodeFormat: Reader = {
  words: ['formatters failed'],
  recognise(lines, at) {
    const tool = COMPLAINT.exec(lines[at] ?? '')?.[1];
    return tool ? finding({ tool, mend: MEND[tool] }, undefined) : undefined;
  },
};
