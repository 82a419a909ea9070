import { unique } from '../../../model/collections.ts';
import type { Failure } from '../../../model/failure.ts';
import { escaped, without, withoutOperands, words } from '../words.ts';
import { hasLine, isTestOf, nameOf, type Runner } from '../runner.ts';

const PYTEST_SWITCHES =
  /^-(?:[vqxsl]+|[rnW].+)$|^--(?:verbose|quiet|exitfirst|strict.*|no-.+|doctest-modules|disable-.+)$/;
/** Lists the tests that passed, and goes on after one fails. */
const PYTEST_OPTIONS = ['-rfEp', '--maxfail=0'];

export const pytest: Runner = {
  handles: isTestOf('pytest'),
  isStartedBy: (name) => /^(?:pytest(?:-3)?|py\.test)$/.test(name),
  // At a lower verbosity it cuts long values short, which may hide a second fault.
  narrow: (args, tests) => [
    ...withoutOperands(without(args, ['-k'], ['--lf', '--last-failed', '--']), PYTEST_SWITCHES),
    ...words(...PYTEST_OPTIONS, '--verbosity=2', ...tests.map(nameOf)),
  ],
  throughScripts(tests, { env }) {
    const keywords = unique(tests.map((test) => /([\w.]+)(?:\[.*)?$/.exec(nameOf(test).split('[')[0] ?? '')?.[1]));
    return {
      PYTEST_ADDOPTS: `${env.PYTEST_ADDOPTS ?? ''} ${PYTEST_OPTIONS.join(' ')} -vvv -k "${keywords.join(' or ')}"`,
    };
  },
  inWhole: (env) => ({ PYTEST_ADDOPTS: `${env.PYTEST_ADDOPTS ?? ''} -vvv` }),
  // It names each test that it lacks, perhaps without the parameters, but only the first of a missing file.
  isStoppedBy(test, output) {
    const [id, file] = [nameOf(test), nameOf(test).replace(/::.*/, '')];
    const ids = [id, id.replace(/\[.*/, '')].map(escaped).join('|');
    return hasLine(output, `^ERROR: (?:.*(?:${ids})$|file or directory not found: ${escaped(file)}(?:$|::))`);
  },
  // A file that could not be collected has passed when a test in it has. A script may choose `-v` over the list.
  showsPass({ output }, test) {
    const id = `${escaped(nameOf(test))}${nameOf(test).includes('::') ? '' : '::.+'}`;
    return hasLine(output, `^PASSED ${id}$|^${id} PASSED`);
  },
};

/** Without the values of a subtest. */
const methodOf = (test: Failure): string => nameOf(test).split(' ')[0] ?? '';

export const unittest: Runner = {
  handles: isTestOf('unittest'),
  isStartedBy: (name) => name === 'unittest',
  narrow(args, tests) {
    const own = without(args, ['-k'], ['-q', '--quiet', '-f', '--failfast']);
    return [...own, ...words('-v', ...unique(tests.map(methodOf)).flatMap((name) => ['-k', `*${name}`]))];
  },
  showsPass({ output }, test) {
    const [, holder = '', method = ''] = /^(.*)\.(\w+)$/.exec(methodOf(test)) ?? [];
    const heading = new RegExp(String.raw`^${method} \(${escaped(holder)}(?:\.${method})?\)`);
    // What the test prints comes between its name and its result.
    return output
      .split(/^(?=\w+ \([\w.]+\)|={70}$|-{70}$)/m)
      .some((part) => heading.test(part) && /\bok\n+$/.test(part));
  },
};
