import { escaped, without, words } from '../words.ts';
import { hasLine, isTestOf, nameOf, type Runner } from '../runner.ts';

export const cargo: Runner = {
  // A documentation test is named by its line, and cannot be chosen by that name.
  handles: (failure) => isTestOf('cargo')(failure) && !nameOf(failure).includes(' '),
  isStartedBy: (name, rest) => name === 'cargo' && rest.slice(0, 2).some((word) => /^(?:test|t|nextest)$/.test(word)),
  narrow(args, tests) {
    const own = without(args, [], ['-q', '--quiet', '--exact', '--no-fail-fast', '--fail-fast']);
    const dashes = own.findIndex(({ value }) => value === '--');
    const [forCargo, forTests] = dashes < 0 ? [own, []] : [own.slice(0, dashes), own.slice(dashes + 1)];
    return [...forCargo, ...words('--no-fail-fast', '--'), ...forTests, ...words('--exact', ...tests.map(nameOf))];
  },
  showsPass({ output }, test) {
    const name = escaped(nameOf(test));
    return hasLine(output, String.raw`^test ${name}(?: - should panic)? \.\.\. ok$|^ *PASS \[.* ${name}$`);
  },
};
