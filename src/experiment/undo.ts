// Tries the change without the edits of the commit that broke the base.
import { applyPatch, structuredPatch } from 'diff';
import { pathsOf } from '../model/change.ts';
import { firstOf } from '../model/collections.ts';
import type { Tally } from '../model/observation.ts';
import { isInert } from './carry-over/file-kinds.ts';
import { untrustedOutputs } from './carry-over/old-outputs.ts';
import type { Series } from './series.ts';
import type { Trials } from './trials.ts';
import type { Checkout, Edit } from './work-tree/checkout.ts';

/** To undo a check would hide whatever else makes it fail. */
const MAY_HOLD_CHECKS = /test|spec|check|expect|golden|fixture|snap/i;

const RUNS = 3;

/** A series has no count where it does not run, or where undoing the culprit does not mend even the base. */
export async function runsWithout(culprits: string[], all: Series[], trials: Trials): Promise<Map<Series, Tally>> {
  const { checkout, base, files } = trials.job;
  const [withChange, withoutChange] = [checkout.head, base].map((each) => withoutCommits(culprits, each, checkout));
  const tallies = new Map<Series, Tally>();
  if (!withChange || !withoutChange) return tallies;
  // An output of an older commit would hide what the change does.
  const anew = (): { aside: string[] } => ({ aside: untrustedOutputs(trials, files) });
  const failedAt = new Map<Series, number>();
  let passing = all;
  for (let run = 1; run <= RUNS; run++) {
    const outcomes = await trials.run(withChange, passing, run === 1 ? anew() : {});
    for (const [series, { type }] of outcomes) if (type === 'failed') failedAt.set(series, run);
    passing = passing.filter((series) => outcomes.get(series)?.type === 'passed');
  }
  for (const series of passing) tallies.set(series, { runs: RUNS, failed: 0 });
  for (const [series, { type }] of await trials.run(withoutChange, [...failedAt.keys()], anew()))
    if (type === 'passed' || series.comparison === 'not-run')
      tallies.set(series, { runs: failedAt.get(series) ?? 1, failed: 1 });
  return tallies;
}

/** How the whole command then ends with the change. A failure counts only if it succeeds without the change. */
export async function commandWithout(
  culprits: string[],
  series: Series,
  trials: Trials,
): Promise<'passes' | 'fails' | undefined> {
  const { checkout, base, files } = trials.job;
  const passesAt = async (start: string): Promise<boolean | undefined> => {
    const commit = withoutCommits(culprits, start, checkout);
    const runs = commit
      ? await trials.run(commit, [series.anew('whole')], { aside: untrustedOutputs(trials, files) })
      : [];
    return [...runs][0]?.[1].printed?.hasSucceeded;
  };
  const withChange = await passesAt(checkout.head);
  if (withChange) return 'passes';
  return withChange === false && (await passesAt(base)) ? 'fails' : undefined;
}

const withoutCommits = (commits: string[], target: string, checkout: Checkout): string | undefined =>
  commits.reduce<string | undefined>((last, each) => last && withoutCommit(each, last, checkout), target);

/** Undefined where the edits no longer apply, or there are none. */
function withoutCommit(commit: string, target: string, checkout: Checkout): string | undefined {
  const [parent] = checkout.repository.parentsOf(commit);
  if (!parent) return undefined;
  const paths = checkout.repository.change(parent, commit).files.flatMap(pathsOf);
  const edits = new Map<string, Edit>();
  for (const file of paths.filter((each) => !MAY_HOLD_CHECKS.test(each) && !isInert(each))) {
    // As bytes, so that the encoding and the line ends stay.
    const [before, after, now] = [parent, commit, target].map((each) =>
      checkout.contentOf(each, file)?.toString('latin1'),
    );
    if (now === after) {
      edits.set(file, { from: parent });
      continue;
    }
    if (before === undefined || after === undefined || now === undefined) return undefined;
    // The change may edit the lines around them.
    const undone = firstOf(
      [2, 0],
      (context) => applyPatch(now, structuredPatch(file, file, after, before, '', '', { context })) || undefined,
    );
    if (undone === undefined) return undefined;
    edits.set(file, Buffer.from(undone, 'latin1'));
  }
  return edits.size > 0 ? checkout.commitWith(target, edits) : undefined;
}
