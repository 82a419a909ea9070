// CTest, lit, GoogleTest and Catch2.
import { unique } from '../../../model/collections.ts';
import type { Failure } from '../../../model/failure.ts';
import { stemOf } from '../../../model/text/paths.ts';
import { escaped, exactly, without, withoutOperands, words } from '../words.ts';
import { hasLine, isTestOf, nameOf, type Runner, testOf } from '../runner.ts';

export const ctest: Runner = {
  handles: isTestOf('ctest'),
  isStartedBy: (name) => name === 'ctest',
  narrow: (args, tests) => [
    ...without(args, ['-R', '--tests-regex', '-I', '--repeat'], ['--rerun-failed', '--stop-on-failure', '--progress']),
    ...words('-R', exactly(tests.map(nameOf))),
  ],
  fromLog(tests, { log }) {
    const [folder, another] = unique([...log.matchAll(/^Test project (.+)$/gm)].map(([, path]) => path));
    return folder && !another ? ['ctest', '--test-dir', folder, '-R', exactly(tests.map(nameOf))] : undefined;
  },
  showsPass: ({ output }, test) => hasLine(output, String.raw`Test +#\d+: ${escaped(nameOf(test))} \.* +Passed`),
};

/** Lit runs a GoogleTest program in shards, whose numbers change with the number of its cases. */
const programInLit = (test: Failure): string | undefined =>
  /^.+ :: (?:.*\/)?\.\/[^/]+\//.exec(testOf(test)?.listedAs ?? '')?.[0];

const litFilter = (tests: Failure[]): string =>
  unique(tests.map((test) => `^${escaped(programInLit(test) ?? nameOf(test))}${programInLit(test) ? '' : '$'}`)).join(
    '|',
  );

/** Its variables reach it through `ninja check-all` too, which then still builds what the tests need. */
export const lit: Runner = {
  handles: (failure) => isTestOf('lit')(failure) || programInLit(failure) !== undefined,
  throughScripts: (tests, { env }) => ({
    LIT_FILTER: litFilter(tests),
    LIT_OPTS: `${env.LIT_OPTS ?? ''} --show-pass --allow-empty-runs`,
  }),
  showsPass({ output }, test) {
    const program = programInLit(test);
    const name = program ? program + nameOf(test).replace('.', '/') : nameOf(test);
    const lists = [...output.matchAll(/^Passed Tests \(\d+\):\n((?: {2}.*\n)+)/gm)];
    return lists.some(([, list = '']) => list.includes(`  ${name}\n`));
  },
};

const gtestFilter = (tests: Failure[]): Record<string, string> => ({
  GTEST_FILTER: tests.map(nameOf).join(':'),
  GTEST_BRIEF: '0',
});

export const gtest: Runner = {
  handles: isTestOf('gtest'),
  isStartedBy: (_, rest) => rest.some((word) => word.startsWith('--gtest_')),
  narrow: (args) => args.filter(({ value }) => !/^--gtest_(?:filter|brief|fail_fast)/.test(value)),
  variables: gtestFilter,
  throughScripts: gtestFilter,
  showsPass: ({ output }, test) => hasLine(output, String.raw`\[ {7}OK \] ${escaped(nameOf(test))}(?: |$)`),
};

export const catch2: Runner = {
  handles: isTestOf('catch2'),

  isStartedBy: (name, _, { log }) =>
    [...log.matchAll(/^(\S+) is a Catch2? v[\d.]+ host application/gm)].some(([, own = '']) => stemOf(own) === name),
  narrow: (args, tests) => [
    ...words(tests.map((test) => nameOf(test).replace(/[\\,[\]*~"]/g, '\\$&')).join(',')),
    ...withoutOperands(without(args, ['-d', '--durations'], ['-a', '--abort']), /^-[sbei]$|^--success$/),
    ...words('--durations', 'yes'),
  ],
  showsPass: ({ output }, test) =>
    hasLine(output, String.raw`^[\d.]+ s: ${escaped(nameOf(test))}$`) &&
    hasLine(output, '^(?:All tests passed|test cases: (?!.*skipped))'),
};
