// `node --test`, Jest and Vitest.
import { unique } from '../../../model/collections.ts';
import type { Failure } from '../../../model/failure.ts';
import { escaped, exactly, without, withoutOperands, words } from '../words.ts';
import { hasLine, isTestOf, nameOf, type Runner, testOf } from '../runner.ts';

/** The file, the suites around the test, and its own name. */
const partsOf = (test: Failure): string[] => nameOf(test).split(testOf(test)?.framework === 'vitest' ? ' > ' : ' › ');
const fileOf = (test: Failure): string => partsOf(test)[0] ?? '';
const ownNameOf = (test: Failure): string => partsOf(test).at(-1) ?? '';
const isWholeFile = (test: Failure): boolean => partsOf(test).length === 1;

/** Versions differ in what they put between the name of a suite and that of its test. */
function nameFilter(tests: Failure[]): string[] {
  const names = tests.map((test) => partsOf(test).slice(1).map(escaped).join('(?: >)? '));
  return tests.some(isWholeFile) ? [] : ['-t', `^ ?(?:${unique(names).join('|')})$`];
}

export const nodeTest: Runner = {
  handles: isTestOf('node', 'tap'),
  isStartedBy: (name, rest) => /^(?:node|tsx)$/.test(name) && rest.includes('--test'),
  narrow(args, tests) {
    // The last place is where the test begins.
    const files = tests.map(({ locations }) => locations.at(-1)?.file);
    const own = without(args, ['--test-name-pattern']);
    const names = tests.map((test) => ownNameOf(test).replace(/\\([#\\])/g, '$1'));
    const filter = words(`--test-name-pattern=${exactly(names)}`);
    if (!files.every((file) => file !== undefined)) return [...filter, ...own];
    const switches = /^--(?:test|test-only|test-force-exit|no-.+|enable-.+|expose-.+|experimental-(?!loader).+)$/;
    return [...filter, ...withoutOperands(own, switches), ...words(...unique(files))];
  },
  isStoppedBy: ({ locations }, output) =>
    hasLine(output, `^Could not find '.*${escaped(locations.at(-1)?.file ?? '')}`),
  showsPass: ({ output }, test) =>
    hasLine(
      output,
      String.raw`^ *(?:ok \d+ - ${escaped(ownNameOf(test))}|✔ ${escaped(ownNameOf(test))} \([\d.]+ms\))$`,
    ),
};

export const jest: Runner = {
  handles: isTestOf('jest'),
  isStartedBy: (name) => name === 'jest',
  narrow: (args, tests) => [
    ...withoutOperands(
      without(args, ['-t', '--testNamePattern', '--shard', '--changedSince'], ['--bail', '-b', '-o', '--onlyChanged']),
      /^(?:-i|--(?:ci|runInBand|verbose|silent|coverage|forceExit|runTestsByPath|no-.+))$/,
    ),
    ...words(...nameFilter(tests), '--verbose', '--runTestsByPath', ...unique(tests.map(fileOf))),
  ],
  showsPass: ({ output }, test) =>
    isWholeFile(test)
      ? hasLine(output, `^ ?PASS .*${escaped(fileOf(test))}`)
      : hasLine(output, String.raw`^ *[✓√] ${escaped(ownNameOf(test))}(?: \([\d.]+ m?s\))?$`),
};

export const vitest: Runner = {
  handles: isTestOf('vitest'),
  isStartedBy: (name) => name === 'vitest',
  narrow: (args, tests) => [
    ...words('run', ...unique(tests.map(fileOf))),
    ...withoutOperands(
      without(args, ['-t', '--testNamePattern', '--shard', '--bail', '--reporter']),
      /^--(?:run|coverage|silent|globals|no-.+)$/,
    ),
    ...words(...nameFilter(tests), '--reporter=verbose'),
  ],
  showsPass: ({ output }, test) =>
    hasLine(output, String.raw`^ *✓ .*${escaped(nameOf(test))}${isWholeFile(test) ? ' > ' : '(?: [\\d.]+m?s)?$'}`),
};
