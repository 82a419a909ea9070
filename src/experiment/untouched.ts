// Runs that take none of the changed files are the same runs on both sides, whatever they print.
import path from 'node:path';
import { type ChangedFile, pathsOf } from '../model/change.ts';
import { isInert } from './carry-over/file-kinds.ts';
import { untrustedOutputs } from './carry-over/old-outputs.ts';
import type { Series } from './series.ts';
import type { Trace } from './trace.ts';
import type { Trials } from './trials.ts';

function takes({ files }: Trace, file: ChangedFile, top: string): boolean {
  return pathsOf(file).some((name) => {
    const use = files.get(path.join(top, name));
    const isListed = files.get(path.dirname(path.join(top, name))) === 'listed';
    // A search for tests looks at every document. Another file in a folder that is listed may have been next.
    return isInert(name) && file.status === 'modified' ? use === 'read' : isListed || use !== undefined;
  });
}

/** Those whose build and run fail on both sides without a changed file. */
export async function untouchedAmong(all: Series[], trials: Trials): Promise<Series[]> {
  const { checkout, base, files } = trials.job;
  let left = all;
  for (const commit of all.length > 0 ? [base, checkout.head] : []) {
    const outcomes = await trials.run(commit, left, { aside: untrustedOutputs(trials, files), trace: 'build and run' });
    left = left.filter((series) => {
      const { type, fullTrace: trace } = outcomes.get(series) ?? {};
      return type === 'failed' && trace && !trace.asksGit && !files.some((file) => takes(trace, file, checkout.top));
    });
  }
  return left;
}
