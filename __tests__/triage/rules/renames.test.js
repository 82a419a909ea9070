// A rename touches many lines, and some of them may have been broken before.
import { describe, expect, it } from 'vitest';
import { judge } from '../../support/core.js';
import { ninjaLog, stepLog, windowsLink } from '../../support/logs.js';
import { DROP_GRAIN, MILL } from '../../support/mill.js';

const renamed = (files, from, to) =>
  Object.fromEntries(
    Object.entries(files).flatMap(([name, text]) => (text.includes(from) ? [[name, text.replaceAll(from, to)]] : [])),
  );

describe('an error on a line that follows a rename', () => {
  const project = {
    'sack.go': 'package mill\n\nfunc Weigh(sacks, tare int) int {\n\treturn sacks - tare\n}\n',
    'cart.go': 'package mill\n\nfunc Load(sacks int) int {\n\treturn Weigh(sacks)\n}\n',
  };
  const verdictOn = async (message, edits) =>
    (await judge(stepLog('go build', `# mill\n./cart.go:4:9: ${message}`), edits, { project })).verdict;

  it('is not blamed', async () => {
    expect(await verdictOn('not enough arguments in call to Mass', renamed(project, 'Weigh', 'Mass'))).toBe('unknown');
  });

  it('nor is a call that moves to another file, whatever words the error has', async () => {
    const edits = {
      'cart.go': 'package mill\n\nfunc Load(sacks int) int {\n\treturn Weigh(sacks)\n}\n',
      'old.go': 'package mill\n',
    };
    const files = { 'cart.go': 'package mill\n', 'old.go': 'package mill\n\nvar one = Weigh(1)\n' };
    const log = stepLog('go build', '# mill\n./cart.go:4:9: too many return values');
    expect((await judge(log, edits, { project: files })).verdict).toBe('unknown');
  });

  it('is blamed where only the use gets the new name', async () => {
    expect(await verdictOn('undefined: Mass', { 'cart.go': ['Weigh', 'Mass'] })).toBe('related');
  });

  it('is blamed where the declaration changes in another way too', async () => {
    const edits = { 'sack.go': ['Weigh(sacks,', 'Mass(sacks, holes,'], 'cart.go': ['Weigh', 'Mass'] };
    expect(await verdictOn('not enough arguments in call to Mass', edits)).toBe('related');
  });
});

it.each([
  ['a rename', { 'a.py': ['spare', 'left'] }, 'a.py', 'unknown'],
  ['a move', { 'a.py': null, 'b.py': 'def load():\n    left: int = 2\n' }, 'b.py', 'unknown'],
  ['a new line', { 'a.py': ['    spare', '    left = 3\n    spare'] }, 'a.py', 'related'],
])('a finding of a linter after %s', async (_, edits, file, verdict) => {
  const log = stepLog('flake8', `${file}:2:5: F841 local variable 'left' is assigned to but never used`);
  const project = { 'a.py': 'def weigh():\n    spare: int = 2\n' };
  expect((await judge(log, edits, { project })).verdict).toBe(verdict);
});

it('a symbol that was not linked under its old name either is not blamed', async () => {
  const log = ninjaLog(windowsLink()).replaceAll('weigh', 'measure');
  const { verdict, says } = await judge(log, renamed(MILL, 'weigh(', 'measure('), { base: DROP_GRAIN });
  expect([verdict, says]).toEqual(['unknown', expect.stringContaining('only renames')]);
});
