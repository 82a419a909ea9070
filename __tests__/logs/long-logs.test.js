// A long step is read only near certain words. Nothing that matters may be lost that way, and nothing made up.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { HarmlessLines } from '../../src/logs/input/finder.ts';
import { failuresIn } from '../support/core.js';
import { jobLog } from '../support/logs.js';

const FIXTURES = new URL('../fixtures/', import.meta.url);
const FILLER = 'copying a sack\n'.repeat(2500);
const gtestPass = (output) => `[ RUN      ] Sack.Fails\n${output}[       OK ] Sack.Fails (0 ms)\n`;
const gist = (failures) => failures.map(({ detail, target, message }) => [detail.type, target, message]);

describe.each(['logs', 'checks', 'test-logs'])('real output in %s', (folder) => {
  const names = readdirSync(new URL(folder, FIXTURES)).filter((name) => name.endsWith('.log'));

  it.each(names)('%s is read in the same way after many other lines', async (name) => {
    const log = readFileSync(new URL(`${folder}/${name}`, FIXTURES), 'utf8');
    const understood = async (text) =>
      gist((await failuresIn(jobLog(text))).filter(({ detail }) => detail.type !== 'unrecognised'));
    expect(await understood(FILLER + log)).toEqual(await understood(log));
  });
});

describe('a line', () => {
  const isHarmless = (line) => {
    const bytes = Buffer.from(`2026-03-04T05:06:07.1234567Z ${line}\r\n`);
    return new HarmlessLines(bytes, bytes.length).endOfLines(0) === bytes.length;
  };

  it.each([
    'XFAIL: Mill :: a.test (1 of 9)',
    ' 3/9 Test #3: Sack.Failure ......   Passed    0.01 sec',
    'tests/test_a.py::test_error[a b] \x1b[32mPASSED\x1b[0m [ 12%]',
    '[gw1] [ 12%] PASSED tests/test_a.py::test_error',
    '    sack_test.go:12: not found',
    'test sack::not_found ... ok',
    '  ✓ says that it is not found',
    '[3/9] Building CXX object Exception.cpp.o',
    "a.cpp:3:1: warning: 'X' is undefined [-Wundef]",
  ])('is passed over: %j', (line) => {
    expect(isHarmless(line)).toBe(true);
  });

  it.each([
    'XPASS: Mill :: a.test (1 of 9)',
    '    Test #3: again ......   Passed    0.01 sec',
    ' 3/9 Test #3: Passed ......***Failed    0.01 sec',
    'tests/test_a.py::test_a FAILED [ 12%]',
    'tests/test_a.py::test_a Fatal Python error: Aborted',
    './sack.go:12:3: undefined: weigh',
    'test sack::ok ... FAILED',
    '[ 12%] Building C object a.oa.c:3:1: error: no',
    "a.cpp:3:1: error: unused variable 'warning: x'",
    '##[error]a.cpp:3:1: warning: no',
    '| a.cpp:3:1: error: no',
  ])('is read: %j', (line) => {
    expect(isHarmless(line)).toBe(false);
  });
});

it.each([1000, 4096, Infinity])('takes no output of a passing test for an error, in chunks of %d', async (size) => {
  const tests = gtestPass('a.cpp:1:2: error: as intended\n'.repeat(30)).repeat(200);
  expect(gist(await failuresIn(jobLog(`${FILLER}${tests}error: no sacks`), size))).toEqual([
    ['unrecognised', null, 'error: no sacks'],
  ]);
});

it('finds a test that did not finish among many that passed', async () => {
  const passes = gtestPass('').repeat(3000);
  expect(await failuresIn(jobLog(`${passes}[ RUN      ] Sack.Dies\n${passes}`))).toMatchObject([
    { target: 'Sack.Dies', detail: { status: 'did not finish' } },
  ]);
});

it('finds a failing test and a compile error among errors that a program logs all the time', async () => {
  const noise = 'ERROR the request failed\n'.repeat(12_000);
  const shownFor = async (line) => (await failuresIn(jobLog(`${noise}${line}\n${noise}`)))[0].excerpt;
  for (const line of ['Grain::weighs [FAIL]', 'a.cpp(3): error C2065: undeclared'])
    expect(await shownFor(line)).toContain(line);
});
