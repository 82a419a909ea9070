// From a failure to the test behind it: where it is written, what it runs and what it reads. With only a diff, the hunks
// stand in for the files.
import type { ChangedFile, Hunk } from '../../model/change.ts';
import { addTo, firstOf, groupBy, unique } from '../../model/collections.ts';
import type { Failure, LogLocation } from '../../model/failure.ts';
import { isCode, isInTestFolder } from '../../model/file-roles.ts';
import { type KnownTest, NOTHING_KNOWN, type TestPlace } from '../../model/known-test.ts';
import { memoize } from '../../model/memoize.ts';
import {
  type Case,
  caseNamed,
  casesIn,
  hasCases,
  holds,
  isScript,
  isTestLike,
  spellingsOf,
} from '../../model/test-cases.ts';
import type { TestDetail } from '../../model/test-detail.ts';
import { folderOf, stemOf, withoutLeadingDots } from '../../model/text/paths.ts';
import type { Facts } from '../facts/facts.ts';
import type { RepositoryFiles } from '../facts/repository.ts';
import { commandsIn } from './shell.ts';

/** A repository with more test sources than this is not searched for a case by its name alone. */
const MOST_FILES_SEARCHED = 3000;
const DATA_NAME = /["']([\w./-]{1,200}\.\w{1,10})["']/g;

/** What a build system declares of a test, which narrows the search for it. */
interface TestDeclaration {
  /** Further names of the failing case. */
  names: string[];
  /** The sources of the test's programs. */
  sources: string[];
  /** Where the test is if no case is found. Undefined for a test that has no entry of its own. */
  places?: TestPlace[];
}

const NOT_DECLARED: TestDeclaration = { names: [], sources: [] };

export const knownTest = memoize((facts: Facts, failure: Failure): KnownTest => {
  const { detail } = failure;
  if (detail.type !== 'test') return NOTHING_KNOWN;
  const declared = facts.build.testOf(failure);
  return (
    declared ?? (facts.repository ? findTest(facts.repository, failure, detail) : diffTest(facts, failure, detail))
  );
});

export function findTest(
  repository: RepositoryFiles,
  failure: Failure,
  detail: TestDetail,
  declared = NOT_DECLARED,
): KnownTest {
  const spots = spotsOf(failure, detail).flatMap(({ file, line }): LogLocation[] => {
    const own = repository.fileNamed(file);
    return own ? [{ file: own, line }] : [];
  });
  const names = unique([...caseNamesOf(failure, detail), ...declared.names]);
  const textsOf = (files: string[]): TestText[] => {
    const wanted = unique(files).filter(hasCases);
    repository.texts('head', wanted);
    return wanted.map((file) => ({
      file,
      cases: repository.cases(file),
      lineAt: (line) => repository.lines(file)[line - 1],
    }));
  };
  const anywhere = (name: string): TestText[] =>
    textsOf(spellingsOf(name).flatMap((spelling) => filesByCase(repository).get(spelling) ?? []));
  const searches = [
    () => placesByName(names, () => textsOf(spots.map(({ file }) => file)), spots),
    () => placesByName(names, () => textsOf(declared.sources), spots),
    () => [
      ...placesByName(names, () => textsOf(goTestsBeside(repository, spots)), spots),
      ...placesByLine((file) => textsOf([file]), spots),
    ],
    () => declared.places ?? (declared.sources.length > 0 ? [] : placesByName(names, anywhere, spots)),
    () => spots.filter(({ file }) => isTestLike(file) && hasCases(file)).slice(0, 1),
  ];
  const places = firstOf(searches, (search) => [search()].find((found) => found.length > 0)) ?? [];
  const inputs = unique(places.flatMap((place) => dataNamedIn(repository, place)));
  return {
    places,
    commands: (detail.commands ?? []).flatMap((command) => commandsIn(command) ?? []),
    inputs: inputs.filter((path) => !places.some(({ file }) => file === path)),
    configs: [],
  };
}

/** Go names the line of a helper that fails, and the test that called it is in the same folder. */
function goTestsBeside(repository: RepositoryFiles, spots: LogLocation[]): string[] {
  const helper = spots.find(({ file }) => file.endsWith('_test.go'));
  return (helper && goTestsByFolder(repository).get(folderOf(helper.file))) ?? [];
}

const goTestsByFolder = memoize(({ snapshots }: RepositoryFiles): Map<string, string[]> => {
  const tests = [...snapshots.head.files.keys()].filter((path) => path.endsWith('_test.go'));
  return groupBy(tests, folderOf);
});

/** The test sources, by the names of the cases that they define. */
const filesByCase = memoize((repository: RepositoryFiles): Map<string, string[]> => {
  const index = new Map<string, string[]>();
  const all = [...repository.snapshots.head.files.keys()].filter((path) => hasCases(path) && isTestLike(path));
  for (const file of repository.texts('head', all.length > MOST_FILES_SEARCHED ? [] : all).keys())
    for (const { name } of repository.cases(file)) if (name) addTo(index, name, file);
  return index;
});

/** A bare name such as README.md may be only a sample, so it counts only among the tests' own files. */
function dataNamedIn(repository: RepositoryFiles, { file, lines }: TestPlace): string[] {
  const own = lines ? repository.lines(file).slice(lines.first - 1, lines.last) : [];
  return [...own.join('\n').matchAll(DATA_NAME)].flatMap(([, spelled = '']) => {
    const tail = withoutLeadingDots(spelled).replace(/^\/+/, '');
    const [only, another] = isCode(spelled) ? [] : repository.index.endingIn(tail);
    return only && !another && (spelled.includes('/') || isInTestFolder(only)) ? [only] : [];
  });
}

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

function diffTest(facts: Facts, failure: Failure, detail: TestDetail): KnownTest {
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
  const sameName = (byStem.get(failure.target ?? '') ?? []).filter(
    ({ path }) => isTestLike(path) && (hasCases(path) || isScript(path)),
  );
  const isWhole = logged.every(({ line }) => line === undefined) && detail.cases.length === 0;
  const searches = [
    placesByName(caseNamesOf(failure, detail), textsFor, spots),
    placesByLine((file) => textsOf(facts, facts.changedAt(file)), spots),
    spots.filter(({ file }) => isTestLike(file) && hasCases(file)).slice(0, 1),
    sameName.map((file) =>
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

/** A file, or with only a diff the part of it that the hunks show. */
interface TestText {
  file: string;
  cases: Case[];
  lineAt(line: number): string | undefined;
}

const MOST_CASES_PLACED = 20;
const LONGEST_STATEMENT = 30;

const caseNamesOf = (failure: Failure, { cases }: TestDetail): string[] =>
  cases.length > 0 ? cases.slice(0, MOST_CASES_PLACED) : [failure.target ?? ''];

/** The places that a failure names, as the log spells them. Some runners put the file into the test's name. */
export function spotsOf({ target, locations }: Failure, { stack = [] }: TestDetail): LogLocation[] {
  const inName = /^(\S{1,500}?\.\w{1,4})(?:::| [>›] |$)/.exec(target ?? '')?.[1];
  const frames = stack.flatMap(({ file, line }) => (file ? [{ file, line }] : []));
  return [...locations, ...frames, ...(inName ? [{ file: inName }] : [])];
}

function placeAt(text: TestText, lines: Case, spots: LogLocation[]): TestPlace {
  const failed = spots.flatMap(({ file, line }) => (file === text.file && line && holds(lines, line) ? [line] : []));
  if (failed.length === 0) return { file: text.file, lines };
  const start = Math.max(...failed);
  let line = start;
  const goesOn = (code = ';'): boolean =>
    text.file.endsWith('.py') ? /[,([{\\]\s*$/.test(code.slice(-80)) : !code.includes(';');
  while (line < Math.min(lines.last, start + LONGEST_STATEMENT) && goesOn(text.lineAt(line))) line++;
  return { file: text.file, line, lines };
}

/** The cases of these names. A name that several files define counts only in the file that the log names. */
function placesByName(names: string[], textsFor: (name: string) => TestText[], spots: LogLocation[]): TestPlace[] {
  return names.flatMap((name) => {
    const found = textsFor(name).flatMap((text) => {
      const match = caseNamed(text.cases, name);
      return match ? [placeAt(text, match, spots)] : [];
    });
    const logged = found.filter((place) => spots.some(({ file }) => file === place.file));
    if (logged.length > 0) return logged.slice(0, 1);
    return unique(found.map(({ file }) => file)).length === 1 ? found.slice(0, 1) : [];
  });
}

/** The function of a test source in which the log says that it failed. */
function placesByLine(textsOf: (file: string) => TestText[], spots: LogLocation[]): TestPlace[] {
  for (const { file, line } of spots.filter((spot) => isTestLike(spot.file))) {
    for (const text of textsOf(file)) {
      const around = text.cases.find((each) => holds(each, line ?? 0));
      if (around) return [placeAt(text, around, spots)];
    }
  }
  return [];
}

/** Where the log names no case, the whole file is the case, unless it defines several. */
export const wholeFile = (file: string, cases: Case[]): TestPlace => ({
  file,
  lines: cases.filter(({ name }) => name).length > 1 ? undefined : { first: 1, last: Infinity },
});
