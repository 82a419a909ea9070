// One target of Ninja or Make, also where `cmake --build` starts them.
import { unique } from '../../../model/collections.ts';
import { kindOf } from '../../../model/failure.ts';
import { without, withoutOperands, type Word, words } from '../words.ts';
import { nameOf, type Runner } from '../runner.ts';

const SWITCHES = /^-(?:[vsBw]+|[jlkC].+)$|^--(?:verbose|silent|keep-going|no-.+)$/;

/** `--target` takes every word up to the next option. */
function withoutTargets(args: Word[]): Word[] {
  let isInList = false;
  return args.filter(({ value }) => {
    if (value.startsWith('-')) isInList = /^(?:-t|--target)(?:=|$)/.test(value);
    return !isInList;
  });
}

export const buildTarget: Runner = {
  handles: (failure) => failure.target !== null && /^(?:compile|link|missing-input)$/.test(kindOf(failure)),
  // A build stops at its first failure, and would hide the others.
  keyOf: nameOf,
  isStartedBy: (name, [first], { log }) =>
    name === 'cmake'
      ? first === '--build' && /^ninja: build stopped/m.test(log)
      : name === 'ninja' || (/^g?make$/.test(name) && !/^g?make\[\d+\]: \*{3}/m.test(log)),
  narrow(args, failures) {
    const targets = words(...unique(failures.map((failure) => nameOf(failure).replace(/^<builtin>: /, ''))));
    if (args[0]?.value === '--build') {
      const own = withoutTargets(without(args, [], ['--clean-first']));
      const end = own.findIndex(({ value }) => value === '--');
      return own.toSpliced(end < 0 ? own.length : end, 0, ...words('--target'), ...targets);
    }
    const options = withoutOperands(args, SWITCHES);
    return [...args.filter((word) => options.includes(word) || word.value.includes('=')), ...targets];
  },
  isBuild: true,
  // Both tools fail for a target that they do not know.
  showsPass: ({ hasSucceeded }) => hasSucceeded,
};
