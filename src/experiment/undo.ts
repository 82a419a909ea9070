// Tries the change without the edits of the commit that broke the base.
import { applyPatch, structuredPatch } from 'diff';
import { type ChangedFile, editedLines, pathsOf, textsOfKind } from '../model/change.ts';
import { firstOf, unique } from '../model/collections.ts';
import { isUnrecognised } from '../model/failure.ts';
import type { Tally } from '../model/observation.ts';
import { stemOf } from '../model/text/paths.ts';
import { isInert } from './carry-over/file-kinds.ts';
import { untrustedOutputs } from './carry-over/old-outputs.ts';
import { newLinesIn } from './new-output.ts';
import type { Outcome } from './outcome.ts';
import type { Series } from './series.ts';
import type { Job, Trials } from './trials.ts';
import type { Checkout, Edit } from './work-tree/checkout.ts';

/** To undo a check would hide whatever else makes it fail. */
const MAY_HOLD_CHECKS = /test|spec|check|expect|golden|fixture|snap/i;

const RUNS = 3;
/** A flaky test may need several runs to pass. */
const MOST_TRIES = 8;
const MOST_NAMES = 200;

/** How a command ends once the base's fault is out of the way. */
export interface Ending {
  hasPassed: boolean;
  /** What it then says of its failure. */
  line?: string;
}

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

/** How these then end with the change. A failure counts only if they pass without the change. */
export async function endingWithout(
  culprits: string[],
  all: Series[],
  isWhole: boolean,
  trials: Trials,
): Promise<Ending | undefined> {
  const { checkout, base, files } = trials.job;
  const runs = all.map((series) => (isWhole ? series.anew('whole') : series));
  const isBad = ({ type, printed }: Outcome): boolean => (isWhole ? !printed?.hasSucceeded : type !== 'passed');
  const endingAt = async (start: string): Promise<Outcome | undefined> => {
    const commit = withoutCommits(culprits, start, checkout);
    for (let [run, failed] = [0, 0]; commit && run < MOST_TRIES; run++) {
      const settings = run === 0 ? { aside: untrustedOutputs(trials, files) } : {};
      const outcomes = [...(await trials.run(commit, runs, settings)).values()];
      const bad = outcomes.find(isBad);
      if (!bad) return outcomes[0];
      const isTheFlake = all.some((series, at) => !series.isBrokenAtBase && outcomes[at]?.type === 'failed');
      // Once may be another flake.
      if (!isTheFlake && ++failed === 2) return bad;
    }
    return undefined;
  };
  const own = await endingAt(checkout.head);
  if (!own || !isBad(own)) return own && { hasPassed: true };
  const theirs = culprits.some((culprit) => buildsOn(culprit, trials.job)) ? undefined : await endingAt(base);
  if (!theirs || isBad(theirs)) return undefined;
  const failure = own.type === 'failed' ? own.failure : own.others?.[0];
  const [line] = newLinesIn([own.printed?.output ?? ''], [theirs.printed?.output ?? ''], files);
  return { hasPassed: false, line: failure && !isUnrecognised(failure) ? failure.message : line };
}

const namesAddedBy = (files: ChangedFile[]): string[] =>
  unique(
    textsOfKind(files.flatMap(editedLines), '+')
      .join('\n')
      .match(/[a-z_]\w{2,}/gi) ?? [],
  );

/** Whether the change uses a name that the commit brought in. It then fails without that commit, however right it is. */
function buildsOn(commit: string, { checkout: { repository }, files }: Job): boolean {
  const [parent = commit] = repository.parentsOf(commit);
  const undone = repository.change(parent, commit).files.filter((file) => isUndone(file.path));
  const modules = undone.flatMap((file) => (file.status === 'modified' ? [] : stemOf(file.path)));
  const theirs = new Set([...namesAddedBy(undone), ...modules]);
  const shared = namesAddedBy(files)
    .filter((name) => theirs.has(name))
    .slice(0, MOST_NAMES);
  if (shared.length === 0) return false;
  const older = repository.answer(['grep', '-hoIFw', ...shared.flatMap((name) => ['-e', name]), parent, '--']);
  return new Set(older?.split('\n')).size < shared.length;
}

const isUndone = (file: string): boolean => !MAY_HOLD_CHECKS.test(file) && !isInert(file);

const withoutCommits = (commits: string[], target: string, checkout: Checkout): string | undefined =>
  commits.reduce<string | undefined>((last, each) => last && withoutCommit(each, last, checkout), target);

/** Undefined where the edits no longer apply, or there are none. */
function withoutCommit(commit: string, target: string, checkout: Checkout): string | undefined {
  const [parent] = checkout.repository.parentsOf(commit);
  if (!parent) return undefined;
  const paths = checkout.repository.change(parent, commit).files.flatMap(pathsOf);
  const edits = new Map<string, Edit>();
  for (const file of paths.filter(isUndone)) {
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
    const undone = firstOf([2, 0], (context) => {
      const patched = applyPatch(now, structuredPatch(file, file, after, before, '', '', { context }));
      return patched === false ? undefined : patched;
    });
    if (undone === undefined) return undefined;
    edits.set(file, Buffer.from(undone, 'latin1'));
  }
  return edits.size > 0 ? checkout.commitWith(target, edits) : undefined;
}
