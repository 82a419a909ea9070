// A test that is a program or a case inside one, and its entry in CTest: command, environment and fixtures.
import { addTo, once, unique } from '../../model/collections.ts';
import type { Failure } from '../../model/failure.ts';
import { isCode, isSource } from '../../model/file-roles.ts';
import type { TestPlace } from '../../model/known-test.ts';
import { memoize } from '../../model/memoize.ts';
import { isScript, isTestLike } from '../../model/test-cases.ts';
import type { TestDetail } from '../../model/test-detail.ts';
import { stemOf } from '../../model/text/paths.ts';
import { say } from '../../model/text/prose.ts';
import { findTest, wholeFile } from '../../triage/tests/known-test.ts';
import type { BuildGraph } from '../cmake/graph/build-graph.ts';
import type { Target, Test } from '../cmake/graph/model.ts';
import { isUnknown } from '../cmake/language/unknown.ts';
import { repositoryPath } from '../cmake/project-files.ts';
import { type Build, buildFor, sourceDirsOf } from '../project/build.ts';
import type { Project } from '../project/project.ts';
import { type DeclaredTest, executablesNamed, pathsIn, programsNamed, Uses, withoutRunners } from './uses.ts';

/** The tests of any other framework are not programs that CMake builds. */
const NATIVE = new Set(['ctest', 'gtest', 'catch2', 'doctest', 'boost', 'junit']);
const OUTPUT_FOLDER =
  /(?:RUNTIME_OUTPUT_DIRECTORY|EXECUTABLE_OUTPUT_PATH)(?:\s+"?\$\{(?:CMAKE|PROJECT)_BINARY_DIR\}\/([\w/]+)["\s)])?/;

export function programTest(project: Project, failure: Failure, detail: TestDetail): DeclaredTest | undefined {
  const { repository } = project.facts;
  const name = failure.target ?? '';
  const isNative = NATIVE.has(detail.framework) && !/^\S+\.py::/.test(name);
  const build = isNative ? buildWith(project, failure, detail) : undefined;
  if (!build) return undefined;
  const declared = /^(?:ctest|junit)$/.test(detail.framework) ? build.head.facts.tests.get(name) : undefined;
  const named = programsFor(build, declared, detail, name);
  const discovered = declared ? [] : build.head.facts.discoveredTests;
  const sources = named.flatMap((program) => program.sources.map(({ path }) => path));
  const test = findTest(repository, failure, detail, {
    names: discovered.flatMap((each) => discoveredCase(each, name) ?? []),
    sources,
    places: declared && filesOfEntry(build, declared, sources),
  });

  const programs = named.length > 0 || declared ? named : programsCompiling(build, test.places[0]?.file);
  const running = programs.flatMap((program) => entriesRunning(build.head, program));
  const entry = declared ?? running.find((each) => discovered.includes(each));
  const given = (entry?.words ?? [])
    .flatMap(pathsIn)
    .filter((path) => !repository.isFolder(path) && !test.places.some(({ file }) => file === path));
  const uses = once((): Uses | undefined => {
    if (!declared && programs.length === 0) return undefined;
    const found = new Uses(build);
    for (const program of programs) found.addTarget(program);
    addEntries(found, declared ? [declared] : running);
    return found;
  });
  return {
    ...test,
    ...(entry && { entry, commands: [entry.words], isDeclared: true }),
    inputs: unique([...given, ...test.inputs]),
    uses,
    builtProgram() {
      const [target] = uses()?.targets ?? [];
      if (!target) return undefined;
      const files = [target.site.file, 'CMakeLists.txt'].map((file) => repository.text('head', file) ?? '');
      const [moved, folder] = OUTPUT_FOLDER.exec(files.join('\n')) ?? [];
      return moved && !folder ? undefined : [folder ?? target.buildFolder, target.outputName].filter(Boolean).join('/');
    },
  };
}

/** CI often switches on tests that are off by default. */
function buildWith(project: Project, failure: Failure, { program }: TestDetail): Build | undefined {
  if (sourceDirsOf(project.files('head'), failure.build?.sourceDir).length === 0) return undefined;
  const usual = buildFor(project, failure);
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
  return executablesNamed(head, entry ? [...entry.words, name] : [program ?? '']);
}

/** Every program that has a source, as its own or through a library. */
function programsCompiling({ head }: Build, file = ''): Target[] {
  const isProgram = ({ type }: Target): boolean => type === 'executable';
  const owners = head.ownersOf(file).map(({ target }) => target);
  const libraries = owners.filter((owner) => !isProgram(owner));
  const linksOne = (program: Target): boolean => libraries.some(({ name }) => head.closureOf(program).has(name));
  return unique([...owners.filter(isProgram), ...[...head.targets.values()].filter(isProgram).filter(linksOne)]);
}

/** The source and the script that are written for this test alone. A tool that the test runs is not the test. */
function filesOfEntry({ repository, head }: Build, entry: Test, own: string[]): TestPlace[] {
  const compiled = own.filter((path) => isSource(path) && isTestLike(path));
  const main = compiled.length === 1 ? compiled : compiled.filter((path) => stemOf(path) === entry.name);
  const program = programOf(head, entry);
  const isShared = program !== undefined && entriesRunning(head, program).length > 1;
  const scripts = entry.words
    .flatMap(pathsIn)
    .filter((path) => isScript(path) && repository.snapshots.head.files.has(path) && entriesNaming(head, path) === 1);
  return [
    ...main.map((file) => (isShared ? { file } : wholeFile(file, repository.cases(file)))),
    ...scripts.map((file) => wholeFile(file, repository.cases(file))),
  ];
}

const NAMES_INPUTS = ['ENVIRONMENT', 'ENVIRONMENT_MODIFICATION', 'REQUIRED_FILES', 'DL_PATHS'];

/** The program that an entry runs directly. */
export const programOf = (graph: BuildGraph, { words }: Test): Target | undefined =>
  executablesNamed(graph, [withoutRunners(words)[0] ?? ''])[0];

export const entriesIn = ({ facts }: BuildGraph): Test[] => [...facts.tests.values(), ...facts.discoveredTests];

interface Index {
  byProgram: Map<Target | undefined, Test[]>;
  byFixture: Map<string, Test[]>;
  byPath: Map<string, Test[]>;
}

const indexOf = memoize((graph: BuildGraph): Index => {
  const index: Index = { byProgram: new Map(), byFixture: new Map(), byPath: new Map() };
  for (const test of entriesIn(graph)) {
    addTo(index.byProgram, programOf(graph, test), test);
    for (const path of new Set(test.words.flatMap(pathsIn))) addTo(index.byPath, path, test);
    for (const property of ['FIXTURES_SETUP', 'FIXTURES_CLEANUP'])
      for (const fixture of test.properties.get(property) ?? []) addTo(index.byFixture, fixture, test);
  }
  return index;
});

const entriesRunning = (graph: BuildGraph, program: Target): Test[] => indexOf(graph).byProgram.get(program) ?? [];

/** The name of the case behind a test that was discovered in a program, if this entry can have made it. */
function discoveredCase({ properties }: Test, name: string): string | undefined {
  const [prefix = '', suffix = ''] = ['TEST_PREFIX', 'TEST_SUFFIX'].map((key) => properties.get(key)?.[0]);
  if (!name.startsWith(prefix) || !name.endsWith(suffix)) return undefined;
  return name.slice(prefix.length, name.length - suffix.length);
}

/** How many entries have a file on their command line. */
const entriesNaming = (graph: BuildGraph, path: string): number => indexOf(graph).byPath.get(path)?.length ?? 0;

const valuesOf = ({ properties }: Test, ...keys: string[]): string[] =>
  keys.flatMap((key) => properties.get(key) ?? []);

/** These tests, and those that must run before or after them. */
function withFixtures(graph: BuildGraph, entries: Test[]): Set<Test> {
  const tests = new Set(entries);
  for (const test of tests) {
    for (const name of valuesOf(test, 'DEPENDS')) tests.add(graph.facts.tests.get(name) ?? test);
    for (const fixture of valuesOf(test, 'FIXTURES_REQUIRED'))
      for (const other of indexOf(graph).byFixture.get(fixture) ?? []) tests.add(other);
  }
  return tests;
}

/** The entry of the same name, at either commit. */
export const sameEntry = ({ facts }: BuildGraph, { name }: Test): Test | undefined =>
  facts.tests.get(name) ?? facts.discoveredTests.find((test) => test.name === name);

/** A text that differs between two commits if they run these tests differently. */
export function describeEntries(graph: BuildGraph, entries: Test[]): string {
  const own = entries.flatMap((entry) => sameEntry(graph, entry) ?? []);
  const tests = [...withFixtures(graph, own)];
  return JSON.stringify(tests.map((test) => [test.name, test.words, test.workingDirectory, [...test.properties]]));
}

export function addEntries(uses: Uses, entries: Test[]): void {
  const { head } = uses.build;
  uses.entries = entries;
  for (const test of withFixtures(head, entries)) {
    const { words, workingDirectory = '', folder } = test;
    const values = [...valuesOf(test, ...NAMES_INPUTS), workingDirectory];
    uses.addCommand(words);
    for (const value of values) uses.addWord(value);
    const from = repositoryPath(workingDirectory);
    if (from !== undefined) uses.addRelativePaths(from, words);
    const others = valuesOf(test, 'DEPENDS', 'FIXTURES_REQUIRED');
    if ([...withoutRunners(words).slice(1), ...values, ...others].some(isUnknown))
      uses.gap ??= say`The CMake code that adds the test ${test.name} uses a value known only on the CI machine.`;
    // Data that the build writes beside a test needs no name on its command line.
    for (const rule of head.facts.rules) if (rule.folder === folder && !rule.outputs.every(isCode)) uses.addRule(rule);
  }
}
