// The base is broken, and a change to the tests makes that fault look like its own.
import { describe, expect, it } from 'vitest';
import { run } from './mill.js';

const PYTEST = ['/usr/bin/python3', '-B', '-m', 'pytest', '-p', 'no:cacheprovider'];
const FILES = {
  'mill.py': 'def flour(sacks):\n    return sacks * 3\n',
  'test_mill.py': `import pytest
from mill import flour
ROWS = [
    [0, 0],
    [2, 6],
]
@pytest.mark.parametrize('row', ROWS)
def test_flour(row):
    assert flour(row[0]) == row[1]
`,
};
const broken = { files: FILES, history: [{ 'mill.py': ['* 3', '* 4'] }], command: PYTEST };
const bread = (loaves) => ({
  'test_bread.py': `from mill import flour\ndef test_bread():\n    assert flour(5) // 5 == ${loaves}\n`,
});

describe.concurrent('on a broken base', () => {
  it('a new test that passes without the culprit is not blamed', async () => {
    expect((await run({ ...broken, change: bread(3) })).report).toMatchObject({
      verdict: 'unknown',
      leans: 'infrastructure',
    });
  });

  it('a change that mends the build is not blamed for the older failure that it uncovers', async () => {
    const { report, failure } = await run({
      ...broken,
      history: [...broken.history, { 'test_mill.py': ['import pytest', 'import pytest, sieve'] }],
      change: { 'test_mill.py': [', sieve', ''] },
    });
    expect(report).toMatchObject({ verdict: 'unknown', leans: 'infrastructure' });
    expect(JSON.stringify(failure.evidence)).toContain("No module named 'sieve'");
  });

  it('a broken test that is written anew under another name is not blamed', async () => {
    const test =
      'import unittest, mill\nclass Mill(unittest.TestCase):\n    def test_flour(self):\n        self.assertEqual(mill.flour(2), 6)\n';
    const { report } = await run({
      ...broken,
      files: { ...FILES, 'test_mill.py': test },
      change: { 'test_mill.py': 'import mill\ndef test_sacks():\n    assert mill.flour(2) == 6\n' },
    });
    expect(report).toMatchObject({ verdict: 'unknown', leans: 'infrastructure' });
  });

  it("a change that rewords the base's failure leans away from itself", async () => {
    const { report } = await run({ ...broken, change: { 'test_mill.py': ['== row[1]', "== row[1], 'wrong weight'"] } });
    expect(report).toMatchObject({ verdict: 'unknown', leans: 'infrastructure' });
  });

  it('a change that only wraps the lines around the check is excused', async () => {
    const files = {
      ...FILES,
      'test_mill.py': 'import mill\ndef test_flour(sacks=2, expected=6):\n    assert mill.flour(sacks) == expected\n',
    };
    const change = { 'test_mill.py': ['(sacks=2, expected=6)', '(\n    sacks=2, expected=6,\n)'] };
    expect((await run({ ...broken, files, change })).failure.cause).toBe('broken-base');
  });

  it("a line that gets the first of the base's compile errors is not blamed", async () => {
    const { report } = await run({
      files: { 'sack.c': '#include <stdint.h>\nstruct sack {\n  uint32_t weight;\n};\n' },
      history: [{ 'sack.c': ['#include <stdint.h>\n', ''] }],
      change: { 'sack.c': ['{\n', '{\n  uint8_t holes;\n'] },
      command: ['cc', '-fsyntax-only', 'sack.c'],
    });
    expect(report).toMatchObject({ verdict: 'unknown', leans: 'infrastructure' });
  });

  it.each([
    [3, { verdict: 'unknown', leans: 'infrastructure' }],
    [2, { verdict: 'related' }],
  ])(
    'a check that is made stricter, to want %i, is blamed only if it fails without the culprit',
    async (loaves, answer) => {
      const files = { ...FILES, ...bread('flour(1)') };
      expect((await run({ ...broken, files, change: bread(loaves) })).report).toMatchObject(answer);
    },
  );

  it.each([
    ['a call that was broken before is not blamed', 'return weigh(sacks) * 2;', 'infrastructure'],
    ['a name that only the change misses is blamed without an experiment', 'return weigh(sacks, tare);', 'related'],
  ])('in a rewritten line, %s', async (_, line, side) => {
    const { report, failure } = await run({
      files: {
        'sack.h': 'int weigh(int sacks);\n',
        'sack.c': '#include "sack.h"\nint load(int sacks) {\n  int one = weigh(sacks);\n  return one + one;\n}\n',
      },
      history: [{ 'sack.h': ['sacks', 'sacks, int empty'] }],
      change: { 'sack.c': ['int one = weigh(sacks);\n  return one + one;', line] },
      command: ['cc', '-fsyntax-only', 'sack.c'],
    });
    expect([report.leans ?? report.verdict, 'experiment' in failure]).toEqual([side, side !== 'related']);
  });

  it('a new use of a name that a recent commit edits is tried on the base', async () => {
    const { failure } = await run({
      files: {
        'sack.h': 'int weigh_all(int sacks);\n',
        'sack.c': '#include "sack.h"\nint load(void) {\n  return 0;\n}\n',
      },
      history: [{ 'sack.h': ['sacks', 'sacks, int empty'] }],
      change: { 'sack.c': ['{\n', '{\n  weigh_all(1);\n'] },
      command: ['cc', '-fsyntax-only', 'sack.c'],
    });
    expect(failure).toMatchObject({ verdict: 'related', experiment: { base: { failed: 0 } } });
  });

  it('a new program that is the first to link a broken library is not blamed', async () => {
    const program = (name) => `add_executable(${name} main.c)\ntarget_link_libraries(${name} sack)\n`;
    const { report } = await run({
      files: {
        '.gitignore': 'out/\n',
        'CMakeLists.txt': `project(mill C)\nadd_library(sack sack.c)\ntarget_link_libraries(sack m)\n${program('mill')}`,
        'sack.c': '#include <math.h>\ndouble side(double area) { return sqrt(area); }\n',
        'main.c': 'double side(double);\nint main(int count, char **_) { return side(count); }\n',
      },
      history: [{ 'CMakeLists.txt': ['target_link_libraries(sack m)\n', ''] }],
      change: { 'CMakeLists.txt': ['add_executable', `${program('demo')}add_executable`] },
      command: ['sh', '-c', 'cmake -B out -G Ninja -Wno-dev && ninja -C out -j1'],
      env: { PATH: process.env.PATH },
    });
    expect(report.verdict).not.toBe('related');
  });

  it('nor is one that may meet a fault of the machine, although it fails in other words', async () => {
    const test = (name) =>
      `require('node:test')('${name}', () => require('assert').equal(process.env.GRAIN, '${name}'));\n`;
    const { report } = await run({
      files: { 'a.test.js': test('rye') },
      change: { 'b.test.js': test('oats') },
      command: [process.execPath, '--test'],
    });
    expect(report.verdict).toBe('unknown');
  });

  it('nor is one that meets the faults of two commits', async () => {
    const files = {
      ...FILES,
      'oven.py': 'HEAT = 1\n',
      'test_oven.py': 'import oven\ndef test_heat():\n    assert oven.HEAT == 1\n',
    };
    const history = [...broken.history, { 'oven.py': ['1', '2'] }];
    const change = { 'test_bread.py': `import oven\n${bread('4 - oven.HEAT')['test_bread.py']}` };
    expect((await run({ ...broken, files, history, change })).report.verdict).toBe('unknown');
  });

  it('nor is one that fails in the words of an old test, where no commit passes', async () => {
    const test = (name) => `require('node:test')('${name}', () => require('./licence.js').check());\n`;
    const { report } = await run({
      files: {
        'licence.js': "exports.check = () => { throw new Error('the licence has expired'); };\n",
        'a.test.js': test('grinds'),
      },
      change: { 'b.test.js': test('sifts') },
      command: [process.execPath, '--test'],
    });
    expect(report).toMatchObject({ verdict: 'unknown', leans: 'infrastructure' });
  });

  it("a test that a script runs only for the change's files is not blamed", async () => {
    const files = { ...FILES, 'all.sh': `git diff --quiet main -- mill.py || ${PYTEST.join(' ')}\n` };
    const { report } = await run({
      ...broken,
      files,
      change: { 'mill.py': ['def', '# Weighs.\ndef'] },
      command: ['sh', 'all.sh'],
    });
    expect(report.verdict).not.toBe('related');
  });

  it('a new test that fails without it too is blamed', async () => {
    expect((await run({ ...broken, change: bread(7) })).report.verdict).toBe('related');
  });

  it('a row that renumbers the broken one is not blamed', async () => {
    const { report } = await run({ ...broken, change: { 'test_mill.py': ['[2, 6],', '[0, 0],\n    [2, 6],'] } });
    expect(report).toMatchObject({ verdict: 'unknown', leans: 'infrastructure' });
  });

  it('nor is one that gives it the number of a row that passed', async () => {
    const files = { ...FILES, 'test_mill.py': FILES['test_mill.py'].replace('[2, 6],', '[2, 6],\n    [0, 0],') };
    const { report } = await run({ ...broken, files, change: { 'test_mill.py': ['[2, 6],', '[0, 0],\n    [2, 6],'] } });
    expect(report).toMatchObject({ verdict: 'unknown', leans: 'infrastructure' });
  });

  it('a row that the change breaks itself is blamed', async () => {
    expect((await run({ ...broken, change: { 'test_mill.py': ['[0, 0]', '[0, 1]'] } })).report.verdict).toBe('related');
  });

  it('a new wording of the line at which the test stops is not blamed', async () => {
    const { report } = await run({
      files: {
        'sacks.py': 'SACKS = {"rye": 1}\n',
        'mill.py': 'def rye(all):\n    return all["rye"]\n',
        'test_mill.py': 'from mill import rye\nfrom sacks import SACKS\ndef test_rye():\n    assert rye(SACKS) == 1\n',
      },
      history: [{ 'sacks.py': ['rye', 'oat'] }],
      change: { 'mill.py': 'def rye(store):\n    return int(store["rye"])\n' },
      command: PYTEST,
    });
    expect([report.verdict, report.leans]).not.toContain('related');
  });

  it("a test that moves into this job's shard is not blamed", async () => {
    const conftest = `def pytest_addoption(parser):
    parser.addoption('--shard')
def pytest_collection_modifyitems(items):
    items[:] = items[::2]
`;
    const { report } = await run({
      ...broken,
      files: { ...FILES, 'conftest.py': conftest },
      change: { 'test_a.py': 'def test_a():\n    pass\n' },
      command: [...PYTEST, '--shard=0'],
    });
    expect(report.verdict).not.toBe('related');
  });
});
