// LLVM's code-format job, which runs clang-format and darker on the lines that a pull request changes.
import type { Reader } from '../diagnostics/diagnostic.ts';
import { finding } from './finding.ts';

const MEND: Record<string, string> = {
  'clang-format': 'git clang-format origin/main',
  darker: 'darker --revision origin/main... {files}',
};
const COMPLAINT =
  /^(?:Warning: .{1,40} formatter, |error: some formatters failed: |error: )(clang-format|darker)(?: detected some issues| exited with code 1$|$| darker$| clang-format$)/;

export const llvmCodeFormat: Reader = {
  words: ['formatters failed', 'detected some issues', 'exited with code 1'],
  recognise(lines, at) {
    const tool = COMPLAINT.exec(lines[at] ?? '')?.[1];
    return tool ? finding({ tool, mend: MEND[tool] }, undefined) : undefined;
  },
};
