import type { Failure } from '../../model/failure.ts';
import type { KnownTest } from '../../model/known-test.ts';
import { parseLitName } from '../../model/lit-names.ts';
import type { TestDetail } from '../../model/test-detail.ts';
import { withSlashes } from '../../model/text/paths.ts';
import { loggedPaths } from './logged.ts';
import { quoted } from './shell.ts';

interface Subject {
  name: string;
  /** The failing case, where the test holds several. */
  testCase: string;
  file?: string;
  program?: string;
}

const literally = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

const COMMANDS: Record<string, (subject: Subject) => (string | undefined)[]> = {
  lit: ({ file }) => ['llvm-lit', '-v', file],
  ctest: ({ name }) => ['ctest', '--output-on-failure', '-R', `^${literally(name)}$`],
  gtest: ({ program, testCase }) => [program, `--gtest_filter=${testCase}`],
  catch2: ({ program, testCase }) => [program, testCase.replace(/[\\,[\]*]/g, '\\$&')],
  doctest: ({ program, testCase }) => [program, `--test-case=${testCase.replace(/[\\,]/g, '\\$&')}`],
  boost: ({ program, testCase }) => [program, `--run_test=${testCase}`],
  meson: ({ name }) => ['meson', 'test', '--print-errorlogs', name.replace(/^.* \/ /, '')],
  pytest: ({ name }) => ['pytest', name],
  unittest: ({ name }) => ['python', '-m', 'unittest', name],
  cargo: ({ name }) => ['cargo', 'test', '--', '--exact', name],
  go: ({ name }) => [
    'go',
    'test',
    './...',
    '-run',
    name
      .split('/')
      .map((part) => `^${literally(part)}$`)
      .join('/'),
  ],
  jest: ({ testCase }) => [
    'npx',
    'jest',
    testCase.split(' › ')[0],
    '-t',
    literally(testCase.split(' › ').slice(1).join(' ')),
  ],
  vitest: ({ testCase }) => [
    'npx',
    'vitest',
    'run',
    testCase.split(' > ')[0],
    '-t',
    literally(testCase.split(' > ').at(-1) ?? ''),
  ],
};

/** A shell command that runs the one test again. */
export function reproduceCommand(failure: Failure, detail: TestDetail, test: KnownTest): string | undefined {
  const name = failure.target ?? '';
  const file =
    test.places[0]?.file ?? loggedPaths(failure).find((path) => path.endsWith(`/${parseLitName(name)?.path}`));
  const program = detail.program ?? test.builtProgram?.();
  const framework = test.directives ? 'lit' : detail.framework;
  const isShard = detail.listedAs === name;
  const write = Object.hasOwn(COMMANDS, framework) ? COMMANDS[framework] : undefined;
  const subject = { name, testCase: detail.cases[0] ?? name, file, program: program && withSlashes(program) };
  const words = isShard ? undefined : write?.(subject);
  // The names come from the log, so none may pass for an option or break the line.
  const isSafe = (text = ''): boolean => !/^-|[\x00-\x1f\x7f]|…$/.test(text);
  if (!words || words.some((word) => !word) || !Object.values(subject).every(isSafe)) return undefined;
  return words.map((word) => quoted(word ?? '')).join(' ');
}
