// A test that is a program or a case inside one, with or without an entry in CTest.
import { firstOf, unique } from '../../model/collections.ts';
import type { Failure } from '../../model/failure.ts';
import { isCode, isInTestFolder, isSource } from '../../model/file-roles.ts';
import type { TestDetail } from '../../model/test-detail.ts';
import { stemOf, withoutLeadingDots } from '../../model/text/paths.ts';
import { hasCases, isScript, isTestLike, spellingsOf } from '../../triage/tests/cases.ts';
import { type KnownTest, NOTHING_KNOWN, type TestPlace, type TestUses } from '../../triage/tests/known-test.ts';
import { caseNamesOf, placesByLine, placesByName, type Spot, spotsOf, type TestText, wholeFile } from '../../triage/tests/places.ts';
import { commandsIn } from '../../triage/tests/shell.ts';
import type { Test } from '../cmake/graph/facts.ts';
import type { Target } from '../inputs/graph.ts';
import type { Build } from '../project/build.ts';
import type { Catalogue } from './catalogue.ts';
import { addEntries, discoveredCase, entriesNaming, entriesRunning, programOf } from './ctest.ts';
import { programsNamed } from './programs.ts';
import { pathsIn, Uses } from './uses.ts';

/** The tests of any other framework are not programs that CMake builds. */
const NATIVE = new Set(['ctest', 'gtest', 'catch2', 'doctest', 'boost', 'junit']);
const DATA_NAME = /["']([\w./-]{1,200}\.\w{1,10})["']/g;

export function programTest(catalogue: Catalogue, failure: Failure, detail: TestDetail): KnownTest {
  const { project, sources } = catalogue;
  const name = failure.target ?? '';
  const spots = spotsOf(failure, detail).flatMap(({ file, line }): Spot[] => {
    const own = project.fileNamed(file);
    return own ? [{ file: own, line }] : [];
  });
  const isNative = NATIVE.has(detail.framework) && !/^\S+\.py::/.test(name);
  const build = isNative ? buildWith(catalogue, failure, detail) : undefined;
  const declared = /^(?:ctest|junit)$/.test(detail.framework) ? build?.head.facts.tests.get(name) : undefined;
  const named = build ? programsFor(build, declared, detail, name) : [];

  const discovered = declared ? [] : (build?.head.facts.discoveredTests ?? []);
  const names = unique([
    ...caseNamesOf(failure, detail),
    ...discovered.flatMap((test) => discoveredCase(test, name) ?? []),
  ]);
  const textOf = (file: string): TestText => ({
    file,
    cases: sources.cases(file),
    lineAt: (line) => sources.lines(file)[line - 1],
  });
  const textsOf = (files: string[]): TestText[] => {
    const wanted = unique(files).filter(hasCases);
    sources.load(wanted);
    return wanted.map(textOf);
  };
  const own = named.flatMap((program) => program.sources.map(({ path }) => path));
  const searches = [
    () => placesByName(names, () => textsOf(spots.map(({ file }) => file)), spots),
    () => placesByName(names, () => textsOf(own), spots),
    () => placesByLine((file) => textsOf([file]), spots),
    () =>
      declared || own.length > 0
        ? []
        : placesByName(
            names,
            (each) => textsOf(spellingsOf(each).flatMap((spelling) => catalogue.filesWithCase(spelling))),
            spots,
          ),
    () => (declared && build ? filesOfEntry(catalogue, build, declared, own) : []),
    () => spots.filter(({ file }) => isTestLike(file) && hasCases(file)).slice(0, 1),
  ];
  const places = firstOf(searches, (search) => [search()].find((found) => found.length > 0)) ?? [];

  const programs = named.length > 0 || declared || !build ? named : programsCompiling(build, places[0]?.file);
  const running = build ? programs.flatMap((program) => entriesRunning(build.head, program)) : [];
  const entry = declared ?? running.find((test) => discovered.includes(test));
  const commands = entry ? [entry.words] : (detail.commands ?? []).flatMap((command) => commandsIn(command) ?? []);
  const given = (entry?.words ?? []).flatMap(pathsIn).filter((path) => !sources.isFolder(path));
  let uses: TestUses | undefined;
  const findUses = (): TestUses | undefined => {
    if (!build || (!declared && programs.length === 0)) return undefined;
    const found = new Uses(build, sources);
    for (const program of programs) found.addTarget(program);
    addEntries(found, declared ? [declared] : running);
    return found.result;
  };
  return {
    ...NOTHING_KNOWN,
    places,
    commands,
    entry,
    inputs: unique([...given, ...places.flatMap((place) => dataNamedIn(catalogue, place))]).filter(
      (path) => !places.some(({ file }) => file === path),
    ),
    uses: () => (uses ??= findUses()),
  };
}

/** CI often switches on tests that are off by default. */
function buildWith({ project }: Catalogue, failure: Failure, { program }: TestDetail): Build | undefined {
  if (project.sourceDirs(failure.build?.sourceDir).length === 0) return undefined;
  const usual = project.buildFor(failure);
  const has = ({ head }: Build): boolean =>
    program ? programsNamed(head, program).length > 0 : head.facts.tests.has(failure.target ?? '');
  if (has(usual)) return usual;
  const wider = usual.with({ doubts: { disabledOptions: true } });
  return has(wider) || wider.head.targets.size > usual.head.targets.size ? wider : usual;
}

function programsFor({ head }: Build, entry: Test | undefined, { program }: TestDetail, name: string): Target[] {
  const direct = entry && programOf(head, entry);
  if (direct) return [direct];
  // A script usually runs a program that it is given, or one that has the test's name.
  const words = entry ? [...entry.words, name] : [program ?? ''];
  return unique(words.flatMap((word) => programsNamed(head, word))).filter(({ type }) => type === 'executable');
}

/** Every program that has a source, as its own or through a library. */
function programsCompiling({ head }: Build, file = ''): Target[] {
  const owners = head.ownersOf(file).map(({ target }) => target);
  const libraries = owners.filter(({ type }) => type !== 'executable');
  const users =
    libraries.length === 0
      ? []
      : [...head.targets.values()].filter((target) =>
          libraries.some(({ name }) => target.type === 'executable' && head.closureOf(target).has(name)),
        );
  return unique([...owners.filter(({ type }) => type === 'executable'), ...users]);
}

/** The source and the script that are written for this test alone. A tool that the test runs is not the test. */
function filesOfEntry({ sources }: Catalogue, { head }: Build, entry: Test, own: string[]): TestPlace[] {
  const compiled = own.filter((path) => isSource(path) && isTestLike(path));
  const main = compiled.length === 1 ? compiled : compiled.filter((path) => stemOf(path) === entry.name);
  const program = programOf(head, entry);
  const isShared = program !== undefined && entriesRunning(head, program).length > 1;
  const scripts = entry.words
    .flatMap(pathsIn)
    .filter((path) => isScript(path) && sources.tree.files.has(path) && entriesNaming(head, path) === 1);
  return [
    ...main.map((file) => (isShared ? { file } : wholeFile(file, sources.cases(file)))),
    ...scripts.map((file) => wholeFile(file, sources.cases(file))),
  ];
}

/** A bare name such as README.md may be only a sample, so it counts only among the tests' own files. */
function dataNamedIn({ sources, project }: Catalogue, { file, lines }: TestPlace): string[] {
  const text = lines
    ? sources
        .lines(file)
        .slice(lines.first - 1, lines.last)
        .join('\n')
    : '';
  return [...text.matchAll(DATA_NAME)].flatMap(([, spelled = '']) => {
    const [only, another] = isCode(spelled)
      ? []
      : project.includes.index.endingIn(withoutLeadingDots(spelled).replace(/^\/+/, ''));
    return only && !another && (spelled.includes('/') || isInTestFolder(only)) ? [only] : [];
  });
}
