import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { placesIn } from '../../src/logs/places.ts';
import { isCount } from '../../src/logs/ranking/counts.ts';
import { failuresIn, judge } from '../support/core.js';
import { failingCase, litFailure, stepLog } from '../support/logs.js';

const logOf = (name) => readFileSync(new URL(`../fixtures/unknown/${name}.log`, import.meta.url), 'utf8');
const failuresOf = (output, script = './check') => failuresIn(stepLog(script, [output].flat().join('\n')));
const placeOf = ({ locations: [place] }) => place && `${place.file.split('/').at(-1)}:${place.line}`;
const gist = (failure) => [failure.target, placeOf(failure), failure.message];
const saying = (rows) => rows.map(([target, place, words]) => [target, place, expect.stringContaining(words)]);

describe('a test runner that no reader knows', () => {
  it.each(
    Object.entries({
      check: [
        ['test_weighs', 'check_sack.c:2', "Assertion '2 * 2 == 5' failed"],
        ['test_opens', 'check_sack.c:4', 'Received signal 11'],
      ],
      cppunit: [['SackTest::weighs', 'cppunit_sack.cpp:4', 'Expected: 5 Actual: 4']],
      cpputest: [['Sack, Weighs', 'cpputest_sack.cpp:4', 'LONGS_EQUAL(5, 2 * 2) failed']],
      criterion: [['sack::weighs', 'crit_sack.c:2', 'Assertion Failed']],
      cunit: [['weighs', 'cunit_sack.c:2', 'CU_ASSERT_EQUAL(2 * 2,5)']],
      jasmine: [['a sack weighs five', 'sackSpec.js:1', 'Expected 4 to be 5.']],
      minitest: [
        ['SackTest#test_weighs', 'minitest_test.rb:4', 'Expected: 5 Actual: 4'],
        ['SackTest#test_opens', 'sack.rb:3', 'NoMethodError'],
      ],
      phpunit: [
        ['SackTest::testOpens', 'SackTest.php:5', 'undefined function open_sack()'],
        ['SackTest::testWeighs', 'SackTest.php:3', '4 is identical to 5'],
      ],
      rspec: [
        ['Sack weighs five', 'sack_spec.rb:3', 'Expected: 5 Actual: 4'],
        ['Sack opens', 'sack.rb:3', 'nil.length'],
      ],
    }),
  )('is read in the output of %s', async (name, tests) => {
    expect((await failuresIn(logOf(name))).map(gist)).toEqual(saying(tests));
  });

  it.each([
    [
      'after the name',
      'sack.c:9:holds_five:FAIL: Expected 5 Was 4\n2 Tests 1 Failures',
      'holds_five',
      'sack.c:9',
      'Was 4',
    ],
    [
      'under it',
      'Test holds... [ FAILED ]\n  sack.c:9: a == 5... failed\nPass 3, Fail 1',
      'Test holds',
      'sack.c:9',
      'a == 5',
    ],
    [
      'above it',
      'weight is 4, not 5\nFAILED: test for a sack\nPASSED: 6\nFAILED: 1',
      'test for a sack',
      undefined,
      'not 5',
    ],
    ['with no result', 'tests/sack.c:9: test_holds: check failed: a == 5', 'test_holds', 'sack.c:9', 'a == 5'],
    ['in place of a name', '9 holds(sack, 5)   - FAILED\nTests failed: 1', 'holds(sack, 5)', undefined, 'no reason'],
    ['nowhere', '[pass] error: expected none\n[fail] Holds five\nPass 1, Fail 1', 'Holds five', undefined, 'no reason'],
  ])('may print its reason %s', async (_, output, ...test) => {
    expect((await failuresOf(output)).map(gist)).toEqual(saying([test]));
  });

  it('is judged by the rules for any test', async () => {
    const test = (weight) => `void test_holds(void) {\n  CHECK(weigh(2) == ${weight});\n}\n`;
    const log = stepLog('./check', 'tests/sack.c:2: check failed: weigh(2) == 5\nFAIL: test_holds\n2 tests, 1 failed');
    const result = await judge(log, { 'tests/sack.c': test(5) }, { project: { 'tests/sack.c': test(4) } });
    expect(result).toMatchObject({ verdict: 'related', cause: 'test-failure', target: 'test_holds' });
  });

  it('loses no test that passes later, unless it says that it tried again', async () => {
    const namesAfter = async (line) =>
      (await failuresOf(['test_a ... FAILED', 'test_b ... FAILED', line, 'test_a ... ok'])).map(({ target }) => target);
    expect(await namesAfter('Now with another compiler')).toEqual(['test_a', 'test_b']);
    expect(await namesAfter('Retrying test_a')).not.toContain('test_a');
  });

  it('may be in any file, if it counts its failures', async () => {
    const failures = await failuresOf('smoke.c:15 (5.0 != -3.0)\npass:154   fail: 1\nSOME TESTS FAILED (154/155)');
    expect(failures.map(gist)).toEqual([['smoke.c:15', 'smoke.c:15', 'smoke.c:15 (5.0 != -3.0)']]);
  });

  it('is in doubt where it counts more failures than it names', async () => {
    expect(await failuresOf('test_a ... FAILED\n9 tests, 2 failed')).toMatchObject([
      { unproven: expect.stringContaining('counts 2 failures') },
    ]);
  });

  it('is not hidden by a known framework in the same step', async () => {
    const failures = await failuresOf([
      ...failingCase('Sack.Holds'),
      'tests/wheel.c:3: test_turns: check failed: a == 1',
    ]);
    expect(failures.map(({ target }) => target)).toEqual(['Sack.Holds', 'test_turns']);
  });

  it('is led by its diff, and not by its count', async () => {
    const [{ message }] = await failuresOf('--- a.txt\n+++ a.out\n@@ -1 +1 @@\n-five\n+four\n8 passed, 1 failed');
    expect(message).toBe('the output differs: expected `five` and got `four`');
  });
});

describe('a linter that no reader knows', () => {
  it.each([
    ['biome', 'sack.js:2', 'noDoubleEquals'],
    ['jshint', 'sack.js:1', 'Missing semicolon'],
    ['luacheck', 'sack.lua:1', 'unused variable'],
    ['markdownlint', 'sack.md:1', 'MD022'],
    ['oxlint', 'sack.js:2', 'no-debugger'],
    ['phpcs', 'sack.php:1', 'Header blocks'],
    ['stylelint', 'sack.css:1', 'unknown property "colr"'],
  ])('is read in the output of %s', async (tool, place, words) => {
    const failures = await failuresIn(logOf(tool));
    expect(failures).toMatchObject([{ detail: { type: 'lint', tool } }]);
    expect(failures.map(gist)).toEqual(saying([[null, place, words]]));
  });

  it.each([
    ["a compiler's warnings", 'a.c:3:5: warning: unused variable [-Wunused]\n1 warning generated.', './check'],
    ['what a program logs', 'mill.go:12: listening on a port', './check'],
    ['findings before another error', 'a.js:1:1: no semicolon here\n1 problem\nError: the wheel is stuck', './check'],
    ['findings that the script ignores', 'a.js:1:1: no semicolon here', './advise || true\n./check'],
  ])('is not seen in %s', async (_, output, script) => {
    expect(await failuresOf(output, script)).toMatchObject([{ detail: { type: 'unrecognised' } }]);
  });
});

describe('an outage in unknown words', () => {
  const LOG = stepLog('grain sync', 'grain: error: cannot download https://silo.example.org/rye.tgz: connection reset');

  it('names its host, and excuses nothing', async () => {
    expect(await failuresIn(LOG)).toMatchObject([
      { detail: { subjects: expect.arrayContaining(['silo.example.org']) } },
    ]);
    const result = await judge(LOG, { 'grain.toml': 'kind = "rye"\n' });
    expect(result).toMatchObject({ verdict: 'unknown', leans: 'infrastructure' });
    expect(result.says).toContain('`silo.example.org`, which this PR does not name');
  });

  it('leans toward a change that names the host', async () => {
    expect((await judge(LOG, { 'grain.toml': 'from = "https://silo.example.org"\n' })).leans).toBe('related');
  });

  it('is the only failure where later commands lack what was not downloaded', async () => {
    const command = (output) => `travis_time:start:1\n${output}\nThe command "./ci" exited with 1.\n`;
    const log = command('error: cannot fetch https://example.org/a: connection reset') + command('cp: cannot stat a');
    expect(await failuresIn(log)).toMatchObject([{ detail: { type: 'runner-fault' } }]);
  });

  it('is not a service of the job that is down', async () => {
    expect(await failuresOf('Error: connection refused by localhost:8080')).toMatchObject([
      { detail: { type: 'unrecognised' } },
    ]);
  });
});

describe('a crash', () => {
  it('is told by the exit status alone', async () => {
    const [{ message }] = await failuresIn(
      stepLog('./mill', 'turning', '##[error]Process completed with exit code 139.'),
    );
    expect(message).toBe('a program crashed with the exit status `139`');
  });

  it("leads, and not FileCheck's complaint of empty input", async () => {
    const output = ['# executed command: bin/mill', '# error: command failed with exit status: -11'];
    const [{ message }] = await failuresOf(
      litFailure('Mill :: a.test', ...output, "# | FileCheck error: '<stdin>' is empty."),
    );
    expect(message).toBe('`mill` crashed (`exit status: -11`)');
  });
});

describe("a compiler's error", () => {
  it('is not the output that a test expected', async () => {
    const failures = await failuresOf(['FAIL: test_types', 'Expected:', '  main.c:1:2: error: no such type']);
    expect(failures.map(({ detail }) => detail.type)).toEqual(['test']);
  });

  it('keeps a note that comes after its own chain of includes', async () => {
    const [{ locations }] = await failuresOf([
      "a.c:3:6: error: conflicting types for 'weigh'",
      'In file included from b.h:1,',
      '                 from a.c:1:',
      "sack.h:2:5: note: previous declaration of 'weigh'",
    ]);
    expect(locations).toEqual([
      { file: 'a.c', line: 3 },
      { file: 'sack.h', line: 2 },
    ]);
  });

  it('has the name that Java cannot find', async () => {
    const [{ message }] = await failuresOf([
      'Mill.java:3: error: cannot find symbol',
      '  Sack s;',
      '  ^',
      '  symbol:   class Sack',
    ]);
    expect(message).toBe('Mill.java:3: error: cannot find symbol: class Sack');
  });
});

describe("LLVM's own checks", () => {
  it.each([
    ['undef deprecator', 'The following files introduce new uses of undef:\n - llvm/test/a.ll', 'llvm/test/a.ll'],
    ['ids-check', "llvm/include/A.h:8:1: remark: unexported public interface 'turn'", 'llvm/include/A.h'],
  ])('include %s', async (tool, output, file) => {
    expect(await failuresOf(output)).toMatchObject([{ detail: { tool, findings: [{ file }] } }]);
  });

  it("include the step that a buildbot's comment quotes", async () => {
    const comment = [
      'LLVM Buildbot has detected a new failure on builder `mill` while building `llvm` at step 6 "test".',
      '<details>\n<summary>Here is the relevant piece of the build log for the reference</summary>\n\n```',
      'Step 6 (test) failure: test (failure)',
      litFailure('LLVM :: a.ll', 'a.ll:3:1: error: no match'),
      '```\n</details>',
    ].join('\n');
    expect((await failuresIn(comment)).map(({ target }) => target)).toEqual(['LLVM :: a.ll']);
  });
});

it.each([
  ['Pass 513, Fail 9', true],
  ['FAILED (failures=2)', true],
  ['Synthesis: Tested: 2 | Passing: 1 | Failing: 1', true],
  ['Test 3 failed', false],
  ['assertion failed: 4 == 5', false],
  ['14 - weigh(1,1): FAILED', false],
])('tells whether "%s" is a count', (line, expected) => expect(isCount(line)).toBe(expected));

it.each([
  'a.c:7:2',
  'a.c(7)',
  'File "a.c", line 7',
  'at a.c line 7.',
  'a.c: line 7, col 2',
  'line 7 of a.c',
  'a.c 7:2',
])('finds the place in "%s"', (line) => expect(placesIn(line)).toEqual([{ file: 'a.c', line: 7 }]));

it.each(['list.at(7)', 'https://example.org:80/', 'example.com:443'])('finds no place in "%s"', (line) =>
  expect(placesIn(line)).toEqual([]),
);
