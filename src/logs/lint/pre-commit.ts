import { lastContinuing, type Reader } from '../diagnostics/diagnostic.ts';
import { finding } from './finding.ts';

const HOOK_RESULT = /\.\.(?:\(no files to check\))?(Passed|Failed|Skipped)$/;

export function outputOfFailedHooks(lines: readonly string[]): string[] {
  let hasFailed = false;
  return lines.filter((line) => {
    const result = HOOK_RESULT.exec(line)?.[1];
    if (result) hasFailed = result === 'Failed';
    return hasFailed && !result;
  });
}

export const preCommit: Reader = {
  words: ['..Failed', 'hook id: '],
  recognise(lines, at) {
    const hook = /^- hook id: ([\w.-]{1,100})$/.exec(lines[at] ?? '')?.[1];
    // In verbose mode the hooks that passed are listed too.
    if (!hook || !lines[at - 1]?.endsWith('Failed')) return undefined;
    const last = lastContinuing(lines, at, (next) => /^- (?:exit code|files were modified|duration)/.test(next));
    return {
      ...finding({ tool: 'pre-commit', mend: 'pre-commit run --all-files' }, undefined),
      message: lines[at - 1]?.replace(/\.{4,200}/, '...'),
      first: at - 1,
      last,
    };
  },
};
