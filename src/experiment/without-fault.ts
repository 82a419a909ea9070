// Tries the change with the base's fault out of the way: its culprits are undone, and its flaky tests run until they pass.
import { isUnrecognised } from '../model/failure.ts';
import type { Tally } from '../model/observation.ts';
import { untrustedOutputs } from './carry-over/old-outputs.ts';
import { newLinesIn } from './new-output.ts';
import { isAmongPassed, type Outcome, passedTitlesIn } from './outcome.ts';
import type { Series } from './series.ts';
import type { Trials } from './trials.ts';
import { buildsOn, editsOf, type Mended, withoutEdits } from './undo.ts';

const RUNS = 3;
/** A flaky test may need several runs to pass. */
const MOST_TRIES = 8;

/**
 * `needs-culprit` is a failure that may only come from the undoing, and `later-checks` a pass that may only come from it.
 * `line` is what the failure says.
 */
export interface Ending {
  type: 'passes' | 'fails' | 'needs-culprit' | 'later-checks';
  line?: string;
}

/** An output of an older commit would hide what the change does. */
const anew = (trials: Trials): { aside: string[] } => ({ aside: untrustedOutputs(trials, trials.job.files) });

/**
 * A series has no count where it does not run, or where undoing the culprits is not seen to mend the base. For a test that
 * the base lacks, the `witnesses` show that.
 */
export async function runsWithout(
  culprits: string[],
  all: Series[],
  trials: Trials,
  witnesses: Series[] = [],
): Promise<Map<Series, Tally>> {
  const { checkout, base } = trials.job;
  const edits = culprits.map((culprit) => editsOf(culprit, checkout));
  const [withChange, withoutChange] = [checkout.head, base].map((start) => {
    const { commit, hasConflict } = withoutEdits(edits, start, checkout);
    return hasConflict || commit === start ? undefined : commit;
  });
  const tallies = new Map<Series, Tally>();
  if (!withChange || !withoutChange) return tallies;
  const failedAt = new Map<Series, number>();
  let passing = all;
  for (let run = 1; run <= RUNS; run++) {
    const outcomes = await trials.run(withChange, passing, run === 1 ? anew(trials) : {});
    for (const [series, { type }] of outcomes) if (type === 'failed') failedAt.set(series, run);
    passing = passing.filter((series) => outcomes.get(series)?.type === 'passed');
  }
  for (const series of passing) tallies.set(series, { runs: RUNS, failed: 0 });
  if (failedAt.size === 0 || edits.some((each) => buildsOn(each, trials.job))) return tallies;
  const onBase = await trials.run(withoutChange, witnesses.length > 0 ? witnesses : [...failedAt.keys()], anew(trials));
  const isMended = (series: Series): boolean =>
    (witnesses.length > 0 ? witnesses : [series]).every((each) => onBase.get(each)?.type === 'passed');
  for (const [series, runs] of failedAt) if (isMended(series)) tallies.set(series, { runs, failed: 1 });
  return tallies;
}

/** How these, or the whole command, then end with the change. A failure counts only if they pass without the change. */
export async function endingWithout(
  mended: Mended | undefined,
  all: Series[],
  isWhole: boolean,
  trials: Trials,
): Promise<Ending | undefined> {
  if (!mended) return undefined;
  const runs = all.map((series) => (isWhole ? series.anew('whole') : series));
  const isBad = ({ type, printed }: Outcome): boolean => (isWhole ? !printed?.hasSucceeded : type !== 'passed');
  const outcomeAt = async (commit: string): Promise<Outcome | undefined> => {
    for (let [run, failed] = [0, 0]; run < MOST_TRIES; run++) {
      const outcomes = [...(await trials.run(commit, runs, { goesOn: true, ...(run === 0 && anew(trials)) })).values()];
      const bad = outcomes.find(isBad);
      if (!bad) return outcomes[0];
      const isTheFlake = all.some((series, at) => !series.isBrokenAtBase && outcomes[at]?.type === 'failed');
      // Once may be another flake.
      if (!isTheFlake && ++failed === 2) return bad;
    }
    return undefined;
  };

  const own = await outcomeAt(mended.head);
  if (!own || !isBad(own)) return own && { type: 'passes' };
  const theirs = await outcomeAt(mended.base);
  if (!theirs || isBad(theirs)) return undefined;
  if (!passedAtFirst(own, trials) && !mended.isUnfair())
    return { type: 'fails', line: complaintIn(own, theirs, all, trials) };
  // With nothing undone, such a test is another flake.
  return mended.base === trials.job.base ? undefined : { type: 'needs-culprit' };
}

/** Whether all that fails is seen to pass in the first run. */
function passedAtFirst({ others = [] }: Outcome, { job }: Trials): boolean {
  const titles = passedTitlesIn(job.first.output);
  return others.length > 0 && others.every((failure) => isAmongPassed(failure, titles, new Set(), []));
}

function complaintIn(own: Outcome, passing: Outcome, all: Series[], { job }: Trials): string | undefined {
  const failure = own.type === 'failed' ? own.failure : own.others?.[0];
  const isAnother = failure?.target && !all.some((series) => series.failure.target === failure.target);
  if (failure && !isUnrecognised(failure)) return isAnother ? `${failure.target}: ${failure.message}` : failure.message;
  return newLinesIn([own.printed?.output ?? ''], [passing.printed?.output ?? ''], job.files)[0];
}
