import { expect, it } from 'vitest';
import { siteIn } from '../../src/experiment/check-site.ts';
import { HEAVIER, run, SLOWER } from './mill.js';

const SOURCE = `class Mill:
    def helper(self):
        assert ok()

    def test_turns(self):
        assert ok()
        for wheel in wheels:
            assert ok()
        assert ok()
`;

it.each([
  [3, false],
  [6, true],
  [8, false],
  [9, true],
])('the check at line %i runs once in its test: %s', (line, expected) => {
  expect(siteIn(SOURCE, line, 'test_turns').runsOnce).toBe(expected);
});

it.each([
  [3, true],
  [7, false],
])("Go's check at line %i runs once in its test: %s", (line, expected) => {
  const check = (indent) => `${indent}if !turns() {\n${indent}\tt.Fatal("no")\n${indent}}\n`;
  const source = `func TestTurns(t *testing.T) {\n${check('\t')}\tfor range wheels {\n${check('\t\t')}\t}\n}\n`;
  expect(siteIn(source, line, 'TestTurns').runsOnce).toBe(expected);
});

it('tells checks of the same text apart, wherever their test has moved to', () => {
  const ids = (source, shift) => [3, 6, 8, 9].map((line) => siteIn(source, line + shift, 'test_turns').id);
  expect(new Set(ids(SOURCE, 0)).size).toBe(4);
  expect(ids(`import os\n${SOURCE}`, 1)).toEqual(ids(SOURCE, 0));
  expect(siteIn(SOURCE, 99, 'test_turns')).toBeUndefined();
});

const project = (checks) => ({
  files: {
    'mill.py': 'TURNS = True\nGRINDS = False\nSACKS = 1\n',
    'test_mill.py': `import unittest\nfrom mill import *\nclass Mill(unittest.TestCase):\n    def test_works(self):\n${checks}`,
  },
  command: ['python3', '-B', '-m', 'unittest'],
});

it('excuses a bare "False is not true" where the base fails at the same check', async () => {
  const { failure } = await run({ ...project('        self.assertTrue(GRINDS)\n'), change: { 'mill.py': ['1', '2'] } });
  expect(failure.cause).toBe('broken-base');
});

it('does not excuse an earlier check that fails in the same words', async () => {
  const checks = ['TURNS', 'GRINDS'].map(
    (name) => `        ok = ${name}\n        self.assertTrue(ok, "the mill stands still")\n`,
  );
  const { failure } = await run({ ...project(checks.join('')), change: { 'mill.py': ['True', 'False'] } });
  expect(failure).toMatchObject({ verdict: 'unknown', leans: 'related' });
});

it('excuses a failure that no reader knows, where both sides print the same difference', async () => {
  const check = `. lib/wheel.sh; . lib/sack.sh; [ $speed = 3 ] && exit
printf -- '--- expected\\n+++ actual\\n@@ -1 +1 @@\\n-3 turns\\n+%s turns\\n' $speed; exit 1`;
  const { failure } = await run({ history: [SLOWER], change: HEAVIER, command: ['sh', '-c', check] });
  expect(failure.cause).toBe('broken-base');
});
