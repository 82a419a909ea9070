// The commands that declare CTest tests.
import type { TestDraft } from '../graph/drafts.ts';
import type { Command } from '../language/parser.ts';
import { type Argument, isUnknown, type Item, nonEmpty } from '../language/value.ts';
import { BUILD_ROOT, repositoryPath } from '../project-files.ts';
import { inBinaryDir, parseKeywords, wordsOf } from './arguments.ts';
import type { Evaluation, Handler, Handlers } from './evaluation.ts';

function newTest(cmake: Evaluation, name: string, words: string[], workingDirectory?: Item): TestDraft {
  const { source, binary } = cmake.model.directory;
  cmake.spend(400 * (1 + words.length));
  return {
    name,
    words,
    properties: new Map(),
    workingDirectory: workingDirectory && inBinaryDir(cmake, workingDirectory.text),
    folder: repositoryPath(source) ?? '',
    buildFolder: binary.slice(BUILD_ROOT.length + 1),
    site: cmake.stack[0] as Command,
  };
}

function setProperty(cmake: Evaluation, test: TestDraft, property: string, value: Argument[], adds: boolean): void {
  const words = wordsOf(nonEmpty(value));
  const kept = adds || cmake.guards.length > 0 ? (test.properties.get(property) ?? []) : [];
  cmake.spend(100 * (1 + kept.length + words.length));
  test.properties.set(property, [...kept, ...words]);
  if (property === 'WORKING_DIRECTORY' && words[0]) test.workingDirectory = inBinaryDir(cmake, words[0]);
}

/** A name that is not known may be that of any test in the folder. */
export function setTestProperty(
  cmake: Evaluation,
  name: string,
  property: string,
  value: Argument[],
  adds: boolean,
): void {
  const { tests, directory } = cmake.model;
  if (!isUnknown(name)) {
    const test = tests.get(name) ?? cmake.model.testLists.get(name);
    return test && setProperty(cmake, test, property, value, adds);
  }
  cmake.spend(tests.size * 20);
  const folder = repositoryPath(directory.source);
  for (const test of tests.values()) if (test.folder === folder) setProperty(cmake, test, property, value, true);
}

const pairsOf = (args: Argument[]): [string, Argument[]][] =>
  args.flatMap((arg, at): [string, Argument[]][] => (at % 2 === 0 ? [[arg.text, args.slice(at + 1, at + 2)]] : []));

const DISCOVERY_KEYWORDS = {
  flags: ['NO_PRETTY_TYPES', 'NO_PRETTY_VALUES', 'SKIP_DEPENDENCY', 'SKIP_IS_FAILURE', 'ADD_TAGS_AS_LABELS'],
  single: [
    ...['TARGET', 'WORKING_DIRECTORY', 'TEST_PREFIX', 'TEST_SUFFIX', 'TEST_LIST', 'TEST_FILTER', 'ADD_LABELS'],
    ...['DISCOVERY_TIMEOUT', 'DISCOVERY_MODE', 'XML_OUTPUT_DIR', 'JUNIT_OUTPUT_DIR', 'REPORTER'],
    ...['OUTPUT_DIR', 'OUTPUT_PREFIX', 'OUTPUT_SUFFIX'],
  ],
  multiple: ['EXTRA_ARGS', 'DISCOVERY_EXTRA_ARGS', 'PROPERTIES', 'SOURCES', 'TEST_SPEC', 'DL_PATHS'],
};

const discoverTests: Handler = (cmake, args, command) => {
  const { values, rest } = parseKeywords(args, DISCOVERY_KEYWORDS);
  const [target] = values.get('TARGET') ?? rest;
  if (!target) return;
  // The old form is gtest_add_tests(program extra-arguments files…).
  const extra = values.get('EXTRA_ARGS') ?? (command.name === 'gtest_add_tests' ? rest.slice(1, 2) : []);
  const name = cmake.model.find(target.text)?.name ?? target.text;
  const test = newTest(cmake, name, [name, ...wordsOf(nonEmpty(extra))], values.get('WORKING_DIRECTORY')?.[0]);
  for (const [property, value] of pairsOf(values.get('PROPERTIES') ?? []))
    setProperty(cmake, test, property, value, true);
  for (const keyword of ['TEST_PREFIX', 'TEST_SUFFIX', 'DL_PATHS'])
    if (values.has(keyword)) setProperty(cmake, test, keyword, values.get(keyword) ?? [], true);
  cmake.model.discoveredTests.push(test);
  // The list stands for all of them, so that properties set on it arrive.
  for (const list of values.get('TEST_LIST') ?? []) {
    cmake.set(list.text, `${name}.*`);
    cmake.model.testLists.set(`${name}.*`, test);
  }
};

/** Used even where the project carries its own copy of the module that defines them. */
export const discoveryCommands: Handlers = {
  gtest_discover_tests: discoverTests,
  gtest_add_tests: discoverTests,
  catch_discover_tests: discoverTests,
  doctest_discover_tests: discoverTests,
};

export const testCommands: Handlers = {
  add_test(cmake, args) {
    const { values, rest } =
      args[0]?.text === 'NAME'
        ? parseKeywords(args, {
            flags: ['COMMAND_EXPAND_LISTS'],
            single: ['NAME', 'WORKING_DIRECTORY'],
            multiple: ['COMMAND', 'CONFIGURATIONS'],
          })
        : parseKeywords(args, {});
    const [name, ...words] = [...(values.get('NAME') ?? []), ...(values.get('COMMAND') ?? []), ...rest];
    if (!name) return;
    const test = newTest(cmake, name.text, wordsOf(nonEmpty(words)), values.get('WORKING_DIRECTORY')?.[0]);
    const earlier = cmake.model.tests.get(name.text);
    if (earlier) earlier.words.push(...test.words, ...(test.workingDirectory ? [test.workingDirectory] : []));
    else cmake.model.tests.set(name.text, test);
  },

  set_tests_properties(cmake, args) {
    const split = wordsOf(args).indexOf('PROPERTIES');
    for (const test of nonEmpty(args.slice(0, Math.max(split, 0))))
      for (const [property, value] of pairsOf(args.slice(split + 1)))
        setTestProperty(cmake, test.text, property, value, false);
  },
};
