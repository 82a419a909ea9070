// Tests that CMake declares: their commands, their environment and the tests that prepare for them.
import { addTo } from '../../model/collections.ts';
import { isCode } from '../../model/file-roles.ts';
import { memoize } from '../../model/memoize.ts';
import { say } from '../../model/text/prose.ts';
import type { BuildGraph } from '../cmake/graph/build-graph.ts';
import type { Test } from '../cmake/graph/facts.ts';
import type { Target } from '../cmake/graph/model.ts';
import { isUnknown } from '../cmake/language/value.ts';
import { repositoryPath } from '../cmake/project-files.ts';
import { executablesNamed, withoutRunners } from './programs.ts';
import { pathsIn, type Uses } from './uses.ts';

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

export const entriesRunning = (graph: BuildGraph, program: Target): Test[] =>
  indexOf(graph).byProgram.get(program) ?? [];

/** The name of the case behind a test that was discovered in a program, if this entry can have made it. */
export function discoveredCase({ properties }: Test, name: string): string | undefined {
  const [prefix = '', suffix = ''] = ['TEST_PREFIX', 'TEST_SUFFIX'].map((key) => properties.get(key)?.[0]);
  if (!name.startsWith(prefix) || !name.endsWith(suffix)) return undefined;
  return name.slice(prefix.length, name.length - suffix.length);
}

/** How many entries have a file on their command line. */
export const entriesNaming = (graph: BuildGraph, path: string): number => indexOf(graph).byPath.get(path)?.length ?? 0;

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
