import type { Failure } from '../../../model/failure.ts';
import { escaped, exactly, without, withoutOperands, words } from '../words.ts';
import { hasLine, isTestOf, nameOf, type Runner, testOf } from '../runner.ts';

const SWITCHES = /^--?(?:v|x|a|race|msan|asan|short|cover|json|trimpath|fullpath|benchmem)$/;

/** Each level of a subtest has its own pattern. Several tests are chosen by their first level. */
function patternFor(tests: Failure[]): string {
  const levels = tests.map((test) => nameOf(test).split('/'));
  const [only = []] = levels;
  return levels.length === 1
    ? only.map((level) => exactly([level])).join('/')
    : exactly(levels.map(([top = '']) => top));
}

const packageOf = (test: Failure): string => testOf(test)?.program ?? '';

export const go: Runner = {
  handles: (failure) => isTestOf('go')(failure) && packageOf(failure) !== '' && nameOf(failure) !== packageOf(failure),
  keyOf: packageOf,
  isStartedBy: (name, [verb]) => name === 'go' && verb === 'test',
  narrow(args, tests) {
    const own = without(args.slice(1), ['-run', '--run', '-count'], ['-failfast', '-json']);
    const end = own.findIndex(({ value }) => value === '-args');
    return [
      ...words('test', ...tests.slice(0, 1).map(packageOf), '-v', '-count=1', '-run', patternFor(tests)),
      ...withoutOperands(end < 0 ? own : own.slice(0, end), SWITCHES),
      ...(end < 0 ? [] : own.slice(end)),
    ];
  },
  throughScripts: (tests, { env }) => ({ GOFLAGS: `${env.GOFLAGS ?? ''} -v -count=1 -run=${patternFor(tests)}` }),
  // A script may set `GOFLAGS` itself, and then a pass may come from the cache.
  showsPass: ({ output }, test) =>
    hasLine(output, String.raw`--- PASS: ${escaped(nameOf(test))} \(`) &&
    !output.includes(`${packageOf(test)}\t(cached)`),
};
