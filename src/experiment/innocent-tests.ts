// A change can make a fault of the base look like its own: by a new or stricter test, a new number for an old one, or a mended build.
import { addedAt, type ChangedFile } from '../model/change.ts';
import { groupBy, unique, uniqueBy } from '../model/collections.ts';
import { kindOf } from '../model/failure.ts';
import { isTestFile } from './carry-over/file-kinds.ts';
import { historyOf } from './culprit.ts';
import { isStoppedOnBase, onlyOnBase, wholeRunOfBase } from './not-run.ts';
import { failedIn, isNamedOtherwise } from './outcome.ts';
import { Series } from './series.ts';
import type { Trials } from './trials.ts';
import { runsWithout } from './without-fault.ts';

const IS_NUMBERED = /\d\W{0,2}$/;
/** One row of a table, as pytest and Go name it. */
const ROW = /\[.*\]$|(?<=^Test\w*)\/.*/;
const MOST_TRIED = 5;
/** A build is seldom broken for long. */
const COMMITS_BACK = [1, 2, 4, 8];

/** A row that is put into a table renumbers those after it, so the base's test of the same name is another test. */
export async function checkNumbering(all: Series[], trials: Trials): Promise<void> {
  if (!trials.job.files.some((file) => isTestFile(file.path))) return;
  const blamed = all.filter(
    ({ comparison, failure }) => comparison === 'more-often' && IS_NUMBERED.test(failure.target ?? ''),
  );
  const tables = groupBy(blamed, ({ failure }) => failure.target?.replace(ROW, '') ?? '');
  for (const [target, rows] of [...tables].slice(0, MOST_TRIED)) {
    const { failure } = rows[0] as Series;
    const table = { ...failure, target };
    const isNarrow = target !== failure.target && trials.canNarrow(table);
    if (!isNarrow && !trials.isWholeCheap) continue;
    const [run] = (await trials.run(trials.job.base, [new Series(table, isNarrow ? 'narrow' : 'whole', 1)])).values();
    const others = (run?.others ?? []).filter(
      (other) => !all.some(({ failure: own }) => own.target === other.target && isNamedOtherwise(own, other)),
    );
    for (const series of rows.filter((row) => others.some((other) => isNamedOtherwise(row.failure, other))))
      series.base = [{ type: 'not-run', others }];
  }
}

/** Whether it fails only with the change, which may have made its check stricter. */
export const mayBeStricter = ({ comparison, failure }: Series, files: ChangedFile[]): boolean =>
  comparison === 'more-often' &&
  kindOf(failure) === 'test' &&
  (files.some((file) => isTestFile(file.path)) ||
    failure.locations.some((place) => addedAt(place, files) !== undefined));

/** The tests that fail on the base in the place of the `added` ones, and that the change has renamed or rewritten. */
export function formerTests(added: Series[], all: Series[]): Series[] {
  const former = added.flatMap((series) => {
    const run = series.comparison === 'not-run' ? wholeRunOfBase(series) : undefined;
    return onlyOnBase(series, run).map((failure) => failedIn(failure, run?.printed?.output ?? ''));
  });
  return uniqueBy(former, ({ failure }) => failure.target)
    .filter(({ failure }) => kindOf(failure) === 'test' && !all.some((each) => each.failure.target === failure.target))
    .map((failed) => Object.assign(new Series(failed.failure, 'whole', 1), { head: [failed] }));
}

/** A test that the change adds or edits may only meet the faults that make the `broken` ones fail. */
export async function tryWithoutCulprits(added: Series[], broken: Series[], trials: Trials): Promise<void> {
  const culprits = broken.flatMap(({ found }) => found.culprit ?? []);
  if (culprits.length === 0) return;
  for (const { found } of added) found.culprit = culprits[0];
  const tallies = await runsWithout(
    unique(culprits.map(({ commit }) => commit)),
    added,
    trials,
    broken.filter(({ found }) => found.culprit),
  );
  for (const [{ found }, tally] of tallies) found.withoutCulprit = tally;
}

/** Where the base fails before it gets to a test, the last commit that did get there stands in for it. */
export async function tryBeforeTheBreak(all: Series[], trials: Trials): Promise<void> {
  let open = all.filter(isStoppedOnBase);
  const history = open.length > 0 ? historyOf(trials.job) : [];
  for (const { commit } of COMMITS_BACK.flatMap((steps) => history[steps] ?? [])) {
    const outcomes = await trials.run(commit, open);
    for (const [series, outcome] of outcomes) if (series.isSameAsHead(outcome)) series.found.alsoFailsAt = commit;
    open = open.filter((series) => outcomes.get(series)?.type === 'not-run');
  }
}
