// What the hunks alone show of a failing test.
import { catalogueOf } from '../../cpp/tests/catalogue.ts';
import { LIT_CONFIGS } from '../../cpp/tests/lit-suites.ts';
import type { ChangedFile, Hunk } from '../../model/change.ts';
import { addTo, groupBy } from '../../model/collections.ts';
import type { Failure } from '../../model/failure.ts';
import { flattened, parseLitName } from '../../model/lit-names.ts';
import type { TestDetail } from '../../model/test-detail.ts';
import { baseName, endsWithPath, folderOf, stemOf, withSlashes } from '../../model/text/paths.ts';
import type { Facts } from '../facts/facts.ts';
import { type Case, casesIn, hasCases, holds, isScript, isTestLike, litCases, spellingsOf } from './cases.ts';
import { type KnownTest, NOTHING_KNOWN, type TestPlace } from './known-test.ts';
import { loggedPaths } from './logged.ts';
import { caseNamesOf, placesByLine, placesByName, type Spot, spotsOf, type TestText, wholeFile } from './places.ts';

/** `above` stands for the unseen lines before the hunk. */
function textOf(file: ChangedFile, hunk: Hunk, above: string[], find: (lines: string[]) => Case[]): TestText {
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

function textsOf(facts: Facts, file: ChangedFile | undefined): TestText[] {
  if (!file?.hunks || !hasCases(file.path)) return [];
  const { hunks, path } = file;
  return facts.memo(textsOf, file, () =>
    hunks.map((hunk) => textOf(file, hunk, [hunk.heading], (lines) => casesIn(path, lines))),
  );
}

function textsByCase(facts: Facts): Map<string, TestText[]> {
  return facts.memo(textsByCase, undefined, () => {
    const index = new Map<string, TestText[]>();
    for (const text of facts.change.files
      .filter(({ path }) => isTestLike(path))
      .flatMap((file) => textsOf(facts, file)))
      for (const { name } of text.cases) if (name) addTo(index, name, text);
    return index;
  });
}

/** Two suites may have a test with the same path, so the log's own paths or the suite's name must agree. */
function isLitFileOf(failure: Failure, candidate: string): boolean {
  const { suite = '', path = '' } = parseLitName(failure.target ?? '') ?? {};
  if (!endsWithPath(flattened(candidate), flattened(path))) return false;
  const logged = loggedPaths(failure).filter((each) => flattened(each).endsWith(`/${flattened(path)}`));
  if (logged.length > 0) return logged.some((each) => endsWithPath(each, candidate));
  const project = flattened(suite).toLowerCase().split('_')[0] ?? '';
  const folders = candidate.slice(0, -path.length).toLowerCase().split('/').filter(Boolean);
  return folders.length === 1 || folders.some((folder) => flattened(folder).split('_')[0] === project);
}

/** The test's own file and the configs above it, as far as they are changed. */
function litFilesIn(facts: Facts, failure: Failure): { file?: ChangedFile; configs: string[] } {
  const { path = '' } = parseLitName(failure.target ?? '') ?? {};
  const byName = facts.memo(litFilesIn, undefined, () =>
    groupBy(facts.change.files, (file) => flattened(baseName(file.path))),
  );
  const named = (name: string): ChangedFile[] => byName.get(flattened(name)) ?? [];
  const tails = path.split('/').map((_, at, segments) => segments.slice(at).join('/'));
  return {
    file: named(baseName(path)).find((file) => isLitFileOf(failure, file.path)),
    configs: LIT_CONFIGS.flatMap(named)
      .map((config) => config.path)
      .filter((config) => tails.some((tail) => isLitFileOf(failure, `${folderOf(config)}/${tail}`))),
  };
}

function litPlaces(file: ChangedFile, { locations }: Failure): TestPlace[] {
  const failed = locations.flatMap((place) =>
    place.line && endsWithPath(withSlashes(place.file), file.path) ? [place.line] : [],
  );
  const cases = (file.hunks ?? []).flatMap((hunk) => textOf(file, hunk, ['define', ''], litCases).cases);
  const places = failed.map((line) => ({ file: file.path, line, lines: cases.find((each) => holds(each, line)) }));
  return places.length > 0 ? places : [{ file: file.path }];
}

export function diffTest(facts: Facts, failure: Failure, detail: TestDetail, isLit: boolean): KnownTest {
  if (isLit) {
    const { file, configs } = litFilesIn(facts, failure);
    return { ...NOTHING_KNOWN, isLit, configs, places: file ? litPlaces(file, failure) : [] };
  }
  const logged = spotsOf(failure, detail);
  const spots = logged.flatMap(({ file, line }): Spot[] => {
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
  const byStem = facts.memo(diffTest, undefined, () => groupBy(facts.change.files, ({ path }) => stemOf(path)));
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
  const cases = facts.project
    ? catalogueOf(facts, facts.project).sources.cases(file.path)
    : textsOf(facts, file).flatMap((text) => text.cases);
  return cases.some((each) => each.name !== undefined && holds(each, line));
}
