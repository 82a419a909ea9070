// From a failure to the test behind it: where it is written, what it runs and what it reads.
import { addTo, firstOf, groupBy, unique } from '../../model/collections.ts';
import type { Failure, LogLocation } from '../../model/failure.ts';
import { isCode, isInTestFolder } from '../../model/file-roles.ts';
import { type KnownTest, NOTHING_KNOWN, type TestPlace } from '../../model/known-test.ts';
import { memoize } from '../../model/memoize.ts';
import { hasCases, isTestLike, spellingsOf } from '../../model/test-cases.ts';
import type { TestDetail } from '../../model/test-detail.ts';
import { folderOf, withoutLeadingDots } from '../../model/text/paths.ts';
import type { Facts } from '../facts/facts.ts';
import type { RepositoryFiles } from '../facts/repository.ts';
import { diffTest } from './diff-test.ts';
import { caseNamesOf, placesByLine, placesByName, spotsOf, type TestText } from './places.ts';
import { commandsIn } from './shell.ts';

/** A repository with more test sources than this is not searched for a case by its name alone. */
const MOST_FILES_SEARCHED = 3000;
const DATA_NAME = /["']([\w./-]{1,200}\.\w{1,10})["']/g;

/** What a build system declares of a test, which narrows the search for it. */
export interface TestDeclaration {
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
