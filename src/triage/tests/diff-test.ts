// What the hunks alone show of a failing test.
import type { ChangedFile, Hunk } from '../../model/change.ts';
import { addTo, groupBy } from '../../model/collections.ts';
import type { Failure, LogLocation } from '../../model/failure.ts';
import { type KnownTest, NOTHING_KNOWN } from '../../model/known-test.ts';
import { memoize } from '../../model/memoize.ts';
import { type Case, casesIn, hasCases, holds, isScript, isTestLike, spellingsOf } from '../../model/test-cases.ts';
import type { TestDetail } from '../../model/test-detail.ts';
import { stemOf } from '../../model/text/paths.ts';
import type { Facts } from '../facts/facts.ts';
import { caseNamesOf, placesByLine, placesByName, spotsOf, type TestText, wholeFile } from './places.ts';

/** `above` stands for the unseen lines before the hunk. */
export function textOfHunk(
  file: ChangedFile,
  hunk: Hunk,
  above: string[],
  find: (lines: string[]) => Case[],
): TestText {
  const shown = hunk.lines.filter(({ kind }) => kind !== '-');
  const start = shown[0]?.newLine ?? 1;
  const lines = [...(start > 1 ? above : []), ...shown.map(({ text }) => text)];
  const offset = start - 1 - (lines.length - shown.length);
  return {
    file: file.path,
    cases: find(lines).map((each) => ({ ...each, first: each.first + offset, last: each.last + offset })),
    lineAt: (line) => lines[line - offset - 1],
  };
}

const textsOf = memoize((_: Facts, file: ChangedFile | undefined): TestText[] =>
  file?.hunks && hasCases(file.path)
    ? file.hunks.map((hunk) => textOfHunk(file, hunk, [hunk.heading], (lines) => casesIn(file.path, lines)))
    : [],
);

const textsByCase = memoize((facts: Facts): Map<string, TestText[]> => {
  const index = new Map<string, TestText[]>();
  for (const text of facts.change.files.filter(({ path }) => isTestLike(path)).flatMap((file) => textsOf(facts, file)))
    for (const { name } of text.cases) if (name) addTo(index, name, text);
  return index;
});

const filesByStem = memoize((facts: Facts) => groupBy(facts.change.files, ({ path }) => stemOf(path)));

export function diffTest(facts: Facts, failure: Failure, detail: TestDetail): KnownTest {
  const logged = spotsOf(failure, detail);
  const spots = logged.flatMap(({ file, line }): LogLocation[] => {
    const changed = facts.changedFile(file);
    return changed ? [{ file: changed.path, line }] : [];
  });
  // Where the log names the test's file, a case of the same name in another file is another test.
  const isPlacedElsewhere = (file: string): boolean =>
    logged.some((spot) => isTestLike(spot.file)) && !spots.some((spot) => spot.file === file);
  const textsFor = (name: string): TestText[] =>
    spellingsOf(name)
      .flatMap((spelling) => textsByCase(facts).get(spelling) ?? [])
      .filter(({ file }) => !isPlacedElsewhere(file));
  const byStem = filesByStem(facts);
  const namesakes = (byStem.get(failure.target ?? '') ?? []).filter(
    ({ path }) => isTestLike(path) && (hasCases(path) || isScript(path)),
  );
  const isWhole = logged.every(({ line }) => line === undefined) && detail.cases.length === 0;
  const searches = [
    placesByName(caseNamesOf(failure, detail), textsFor, spots),
    placesByLine((file) => textsOf(facts, facts.changedAt(file)), spots),
    spots.filter(({ file }) => isTestLike(file) && hasCases(file)).slice(0, 1),
    namesakes.map((file) =>
      isWhole && !textsOf(facts, file).some(({ cases }) => cases.some(({ name }) => name))
        ? wholeFile(file.path, [])
        : { file: file.path },
    ),
  ];
  return { ...NOTHING_KNOWN, places: searches.find((places) => places.length > 0) ?? [] };
}

/** Whether a line of a hunk lies in a test, as against a fixture or a helper. */
export function isInNamedCase(facts: Facts, file: ChangedFile, line: number): boolean {
  const cases = facts.repository
    ? facts.repository.cases(file.path)
    : textsOf(facts, file).flatMap((text) => text.cases);
  return cases.some((each) => each.name !== undefined && holds(each, line));
}
