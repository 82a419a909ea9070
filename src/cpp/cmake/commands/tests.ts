// The commands that declare CTest tests.
import type { Test } from '../graph/model.ts';
import type { Command } from '../language/parser.ts';
import { isUnknown } from '../language/unknown.ts';
import { type Item, nonEmpty, type Value } from '../language/value.ts';
import { repositoryPath } from '../project-files.ts';
import { inBinaryDir, names, pairsOf, parseKeywords, splitAt, wordsOf } from './arguments.ts';
import { type Evaluation, handledBy, type Handler, type Handlers } from './evaluation.ts';

function newTest(cmake: Evaluation, name: string, words: string[], [given]: Item[]): Test {
  cmake.spend(400 * (1 + words.length));
  const workingDirectory = given && inBinaryDir(cmake, given.text);
  const folder = repositoryPath(cmake.model.directory.source) ?? '';
  return { name, words, properties: new Map(), workingDirectory, folder, site: cmake.stack[0] as Command };
}

function setProperty(cmake: Evaluation, test: Test, property: string, value: Value, adds: boolean): void {
  const words = wordsOf(nonEmpty(value));
  const kept = adds || cmake.guards.length > 0 ? (test.properties.get(property) ?? []) : [];
  cmake.spend(100 * (1 + kept.length + words.length));
  test.properties.set(property, [...kept, ...words]);
  if (property === 'WORKING_DIRECTORY' && words[0]) test.workingDirectory = inBinaryDir(cmake, words[0]);
}

/** A name that is not known may be that of any test in the folder. */
export function setTestProperty(cmake: Evaluation, name: string, key: string, value: Value, adds: boolean): void {
  const { tests } = cmake.model.facts;
  if (!isUnknown(name)) {
    const test = tests.get(name) ?? cmake.model.testLists.get(name);
    return test && setProperty(cmake, test, key, value, adds);
  }
  cmake.spend(tests.size * 20);
  const folder = repositoryPath(cmake.model.directory.source);
  for (const test of tests.values()) if (test.folder === folder) setProperty(cmake, test, key, value, true);
}

const TEST_KEYWORDS = {
  flags: ['COMMAND_EXPAND_LISTS'],
  single: ['NAME', 'WORKING_DIRECTORY'],
  multiple: ['COMMAND', 'CONFIGURATIONS'],
};

const DISCOVERY_KEYWORDS = {
  flags: names('NO_PRETTY_TYPES NO_PRETTY_VALUES SKIP_DEPENDENCY SKIP_IS_FAILURE ADD_TAGS_AS_LABELS'),
  single: names(`TARGET WORKING_DIRECTORY TEST_PREFIX TEST_SUFFIX TEST_LIST TEST_FILTER ADD_LABELS DISCOVERY_TIMEOUT
    DISCOVERY_MODE XML_OUTPUT_DIR JUNIT_OUTPUT_DIR REPORTER OUTPUT_DIR OUTPUT_PREFIX OUTPUT_SUFFIX`),
  multiple: names('EXTRA_ARGS DISCOVERY_EXTRA_ARGS PROPERTIES SOURCES TEST_SPEC DL_PATHS'),
};

const discoverTests: Handler = (cmake, args, command) => {
  const { values, rest, after } = parseKeywords(args, DISCOVERY_KEYWORDS);
  const [target] = values.get('TARGET') ?? rest;
  if (!target) return;
  // The old form is gtest_add_tests(program extra-arguments files…).
  const extra = values.get('EXTRA_ARGS') ?? (command.name === 'gtest_add_tests' ? rest.slice(1, 2) : []);
  const name = cmake.model.find(target.text)?.name ?? target.text;
  const test = newTest(cmake, name, [name, ...wordsOf(nonEmpty(extra))], after('WORKING_DIRECTORY'));
  for (const [property, value] of pairsOf(after('PROPERTIES'))) setProperty(cmake, test, property, value, true);
  for (const keyword of ['TEST_PREFIX', 'TEST_SUFFIX', 'DL_PATHS'])
    if (values.has(keyword)) setProperty(cmake, test, keyword, after(keyword), true);
  cmake.model.facts.discoveredTests.push(test);
  // The list stands for all of them, so that properties set on it arrive.
  for (const list of after('TEST_LIST')) {
    cmake.set(list.text, `${name}.*`);
    cmake.model.testLists.set(`${name}.*`, test);
  }
};

/** Used even where the project carries its own copy of the module that defines them. */
export const discoveryCommands = handledBy(
  discoverTests,
  names('gtest_discover_tests gtest_add_tests catch_discover_tests doctest_discover_tests'),
);

export const testCommands: Handlers = {
  add_test(cmake, args) {
    const { after, rest } = parseKeywords(args, args[0]?.text === 'NAME' ? TEST_KEYWORDS : {});
    const [name, ...words] = [...after('NAME', 'COMMAND'), ...rest];
    if (!name) return;
    const test = newTest(cmake, name.text, wordsOf(nonEmpty(words)), after('WORKING_DIRECTORY'));
    const earlier = cmake.model.facts.tests.get(name.text);
    if (earlier) earlier.words.push(...test.words, ...(test.workingDirectory ? [test.workingDirectory] : []));
    else cmake.model.facts.tests.set(name.text, test);
  },

  set_tests_properties(cmake, args) {
    const [tests, settings] = splitAt(args, 'PROPERTIES');
    for (const test of nonEmpty(tests))
      for (const [property, value] of pairsOf(settings)) setTestProperty(cmake, test.text, property, value, false);
  },
};
