// The logs are the real output of each tool, for a small project whose tests fail on purpose.
import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { extract } from '../../src/logs/extract.ts';
import { bytesOf } from '../../src/model/bytes.ts';
import { baseName } from '../../src/model/text/paths.ts';
import { failuresIn, judge } from '../support/core.js';
import { compileEdge, jobLog, ninjaLog } from '../support/logs.js';

const FOLDER = new URL('../fixtures/test-logs/', import.meta.url);
const logOf = (name) => readFileSync(new URL(name, FOLDER), 'utf8');
const placeOf = ({ locations: [first] }) => first && [baseName(first.file), first.line].filter(Boolean).join(':');
const targetsIn = async (log) => (await failuresIn(log)).map(({ target }) => target);
const PROGRESS = 'checking the next sack\n'.repeat(200);

/** For each failed test: its name, its place, part of its message, and what it expected and got. */
const FAILURES = {
  'lit.log': [
    ['Mill :: crash.c', undefined, 'crashed in `clang::Preprocessor::HandlePragmaDirective'],
    ['Mill :: diff.test', 'sack.expected', 'the output differs', 'five\nsacks', 'four'],
    ['Mill :: next.test', 'next.test:4', 'CHECK-NEXT: expected string not found', 'five sacks', 'four bags'],
    ['Mill :: verify.c', 'verify.c:2', 'expected but not seen', 'cannot divide', 'division by zero is undefined'],
  ],
  'lit-external.log': [
    ['Mill :: diff.test', 'sack.expected', 'the output differs', 'five\nsacks', 'four'],
    ['Mill :: next.test', 'next.test:4', 'CHECK-NEXT', 'five sacks', 'four bags'],
  ],
  ...Object.fromEntries(
    ['gtest.log', 'lit-gtest.log'].map((name) => [
      name,
      [
        ['Sack.Holds', 'gt.cpp:4', 'weigh(2) (which is 4) and 5', '5', '4'],
        ['Sack.Name', 'gt.cpp:6', 'Value of: weigh(1) == 3', 'true', 'false'],
        ['Wheel.Dies', 'gt.cpp:3', 'no negative sacks'],
      ],
    ]),
  ),
  'ctest.log': [
    ['grain', 'gt.cpp:4', 'Expected equality', '5', '4'],
    ['Sack.Holds', 'gt.cpp:4', 'Expected equality', '5', '4'],
    ['doc', 'doc.cpp:5', 'CHECK( weigh(2) == 5 )', '5', '4'],
    ['output', 'sack.expected', 'the output differs', 'five', 'four'],
    ['absent', undefined, 'could not be run'],
  ],
  'ctest-repeat.log': [['output', 'sack.expected', 'the output differs', 'five', 'four']],
  'ctest-verbose.log': [
    ['output', 'sack.expected', 'the output differs', 'five', 'four'],
    ['Sack.Holds', 'gt.cpp:4', 'Expected equality', '5', '4'],
  ],
  'cmocka.log': [['weighs', 'cm.c:6', '0x4 != 0x5']],
  'catch2.log': [
    ['A sack holds five', 'catch.cpp:10', 'REQUIRE( weigh(2) == 5 )', '5', '4'],
    ['May fail', 'catch.cpp:12', 'CHECK( 1 == 2 )'],
    ['The wheel turns', 'catch.cpp:13', 'jammed'],
    ['The stone cracks', 'catch.cpp:14', 'SIGSEGV'],
  ],
  'catch2-compact.log': [
    ['catch.cpp:4', 'catch.cpp:4', 'weigh(2) == 5', '5', '4'],
    ['catch.cpp:6', 'catch.cpp:6', 'jammed'],
    ['catch.cpp:7', 'catch.cpp:7', 'no yeast'],
  ],
  'catch2-v2.log': [
    [
      'Scenario: A loaf that has been left in the oven for much too long is taken out by the baker again',
      'c2.cpp:3',
      'CHECK_THAT',
    ],
    ['explicit', 'c2.cpp:5', 'no yeast'],
  ],
  'gtest-brief.log': [
    ['Bake.That', 'gt2.cpp:6', 'Value of', expect.stringContaining('equal to 3'), expect.stringContaining('{ 1, 2 }')],
  ],
  'cargo-nocapture.log': [
    ['tests::holds', 'lib.rs:7', 'assertion `left == right` failed', '5', '4'],
    ['tests::turns', 'lib.rs:4', 'no negative sacks'],
  ],
  'doctest.log': [
    ['a sack holds five', 'doc.cpp:5', 'CHECK( weigh(2) == 5 )', '5', '4'],
    ['the wheel turns', 'doc.cpp:8', 'jammed'],
  ],
  'boost.log': [
    ['sacks/holds', 'boost.cpp:5', 'check weigh(2) == 5 has failed', '5', '4'],
    ['sacks/turns', 'boost.cpp:6', 'jammed'],
  ],
  'meson.log': [
    ['Sack.Holds', 'gt.cpp:4', 'Expected equality', '5', '4'],
    ['mill / stone cracks', 'faults.c:20', "Assertion `c == 9' failed"],
    ['mill / slow', undefined, 'timed out'],
  ],
  'automake.log': [
    ['holds.sh', undefined, 'expected 5 sacks, got 4'],
    ['cracks.sh', 'faults.c:20', 'Assertion'],
  ],
  'automake-quiet.log': [
    ['holds.sh', undefined, 'gives no reason'],
    ['cracks.sh', undefined, 'gives no reason'],
  ],
  'bazel.log': [['//:holds', undefined, 'expected 5 sacks, got 4']],
  'tap.log': [['holds five', 'sack.t:3', 'not ok 2', "'5'", "'4'"]],
  'prove.log': [['holds five', 'sack.t:3', 'Failed test', "'5'", "'4'"]],
  'bats.log': [['holds five', 'sack.bats:2', '[ 4 -eq 5 ]']],
  'tap-node.log': [['holds five', 'sack.mjs:2', 'not ok 1', '5', '4']],
  'pytest.log': [
    ['tests/test_sack.py::test_holds', 'test_sack.py:8', 'assert 4 == 5', '5', '4'],
    ['tests/test_sack.py::TestWheel::test_turns[minus - one]', 'test_sack.py:4', 'ValueError: no negative sacks'],
    ['tests/test_sack.py::test_grinds', 'test_sack.py:15', 'OSError: cracked'],
  ],
  'pytest-short.log': [
    ['tests/test_sack.py::test_grinds', 'test_sack.py:15', 'OSError: cracked'],
    ['tests/test_sack.py::test_holds', 'test_sack.py:8', 'assert 4 == 5', '5', '4'],
    ['tests/test_sack.py::TestWheel::test_turns[minus - one]', 'test_sack.py:4', 'ValueError'],
    ['tests/test_sack.py::test_second_time', 'test_sack.py:21', 'assert 1 > 1'],
  ],
  'pytest-collect.log': [['tests/test_broken.py', 'test_broken.py:1', "No module named 'no_such_grain'"]],
  'pytest-crash.log': [['test_crash.py::test_cracks', 'test_crash.py:3', 'Segmentation fault']],
  'unittest.log': [
    ['__main__.Sack.test_turns', 'unit_sack.py:7', "KeyError: 'wheel'"],
    ['__main__.Sack.test_holds', 'unit_sack.py:5', 'AssertionError: 4 != 5', '5', '4'],
  ],
  'cargo.log': [
    ['tests::holds', 'lib.rs:7', 'assertion `left == right` failed', '5', '4'],
    ['tests::turns', 'lib.rs:4', 'no negative sacks'],
    ['src/lib.rs - weigh (line 1)', 'lib.rs:5', 'assertion', '3', '2'],
  ],
  ...Object.fromEntries(
    ['go.log', 'go-verbose.log'].map((name) => [
      name,
      [
        ['TestHolds/when_full', 'sack_test.go:5', 'got 4, want 5'],
        ['TestTurns', 'sack_test.go:8', 'index out of range'],
      ],
    ]),
  ),
  'jest.log': [
    ['./sack.test.js › a sack › holds five', 'sack.test.js:2', 'toBe(expected)', '5', '4'],
    ['./sack.test.js › turns', 'sack.test.js:5', 'TypeError'],
    ['./broken.test.js', 'broken.test.js:1', 'Cannot find module'],
  ],
  'vitest.log': [
    ['broken.test.js', 'broken.test.js:1', 'Cannot find module'],
    ['sack.test.js > a sack > holds five', 'sack.test.js:2', 'expected 4 to be 5', '5', '4'],
    ['sack.test.js > turns', 'sack.test.js:5', 'TypeError'],
  ],
  'mocha.log': [
    ['a sack holds five', 'sack.spec.js:3', 'AssertionError'],
    ['a sack turns', 'sack.spec.js:4', 'TypeError'],
  ],
  'maven.log': [
    ['mill.SackTest.holds', 'SackTest.java:5', 'AssertionError', '5', '4'],
    ['mill.SackTest.turns', 'SackTest.java:6', 'jammed'],
  ],
  'gradle.log': [
    ['mill.SackTest > holds', 'SackTest.java:5', 'AssertionError'],
    ['mill.SackTest > turns', 'SackTest.java:6', 'IllegalStateException'],
    ['mill.SackTest > secondTime', 'SackTest.java:7', 'AssertionError'],
  ],
  'asan.log': [['faults.c', 'faults.c:8', 'AddressSanitizer: heap-use-after-free']],
  'lsan.log': [['faults.c', 'faults.c:9', 'LeakSanitizer: detected memory leaks']],
  'msan.log': [['faults.c', 'faults.c:10', 'MemorySanitizer: use-of-uninitialized-value']],
  'tsan.log': [['faults.c', 'faults.c:19', 'ThreadSanitizer: data race']],
  'ubsan.log': [['faults.c', 'faults.c:11', 'signed integer overflow']],
  'assert.log': [['faults.c', 'faults.c:20', "Assertion `c == 9' failed"]],
  'traceback.log': [['test_broken.py', 'test_broken.py:1', 'ModuleNotFoundError']],
};

describe.each(Object.entries(FAILURES))('%s', (name, rows) => {
  const wanted = rows.map(([target, place, message, expected, actual]) => ({
    type: 'test',
    target,
    place,
    message: expect.stringContaining(message),
    expected,
    actual,
  }));

  it.each([
    ['alone', (log) => log],
    ['in a long job', (log) => jobLog(PROGRESS + log)],
  ])('is read %s', async (_, form) => {
    const failures = await failuresIn(form(logOf(name)));
    expect(
      failures.map((failure) => {
        const {
          target,
          message,
          detail: { type, expected, actual },
        } = failure;
        return { type, target, place: placeOf(failure), message, expected, actual };
      }),
    ).toEqual(wanted);
  });

  it('does not hide a compile error that follows', async () => {
    // Nothing marks the end of the output of a gtest case that crashed.
    const log = logOf(name === 'gtest.log' ? 'lit-gtest.log' : name);
    const failures = await failuresIn(`${log}\n${ninjaLog(compileEdge('a.o', 'a.cpp', 'a.cpp:1:2: error: no'))}`);
    expect(failures.map(({ detail }) => detail.type)).toContain('compile-error');
  });
});

describe('a failing test', () => {
  it('has the commands that lit ran, with either shell', async () => {
    for (const name of ['lit.log', 'lit-external.log']) {
      const { detail } = (await failuresIn(logOf(name))).find(({ target }) => target === 'Mill :: next.test');
      expect(detail.commands).toEqual(['true', expect.stringMatching(/^printf .* \| FileCheck \S+next\.test$/)]);
    }
  });

  it('keeps the program and the shard of a gtest case', async () => {
    expect((await failuresIn(logOf('lit-gtest.log')))[0].detail).toMatchObject({
      program: expect.stringMatching(/GrainTests$/),
      listedAs: 'Mill-Unit :: ./GrainTests/0/2',
    });
  });

  it.each([
    ['catch2.log', 'A sack holds five'],
    ['pytest.log', 'tests/test_sack.py::test_holds'],
    ['cargo.log', 'tests::holds'],
    ['boost.log', 'sacks/holds'],
  ])("keeps CTest's name, and lists the cases of %s", async (name, first) => {
    const log = `1/1 Test #1: all ....***Failed    0.20 sec\n${logOf(name)}\n0% tests passed, 1 tests failed out of 1\n`;
    const failures = await failuresIn(log);
    expect(failures.map(({ target, detail }) => [target, detail.cases[0]])).toEqual([['all', first]]);
  });

  it("marks a message of ours as such, also under CTest's name", async () => {
    const underCTest = (name) => `1/1 Test #1: all ....***Failed    0.20 sec\n${logOf(name)}\n0% tests passed\n`;
    expect(await failuresIn(underCTest('lit-external.log'))).toMatchObject([
      { message: 'the output differs: expected `five` and got `four`', isOwnMessage: true },
    ]);
    expect((await failuresIn(underCTest('doctest.log')))[0].isOwnMessage).toBeUndefined();
  });

  it('has what its script printed under prove', async () => {
    const log =
      't/a.t .. Cannot open the sack\nt/b.t .. ok\n\nTest Summary Report\nt/a.t (Wstat: 512 Tests: 0 Failed: 0)';
    expect(await failuresIn(log)).toMatchObject([{ target: 't/a.t', message: 't/a.t .. Cannot open the sack' }]);
  });

  it('has the frames below those that report the fault', async () => {
    const [{ detail }] = await failuresIn(logOf('lsan.log'));
    expect(detail.stack.slice(0, 2)).toMatchObject([
      { function: 'leak', line: 9 },
      { function: 'main', line: 16 },
    ]);
  });
});

it.each(['gtest-passes.log', 'catch2-may-fail.log', 'catch2-compact-may-fail.log', 'pytest-rerun.log'])(
  '%s shows no failure',
  async (name) => {
    expect(await failuresIn(logOf(name))).toEqual([]);
  },
);

it("takes the reason from pytest's JUnit report", async () => {
  expect(await failuresIn(logOf('pytest.xml'))).toMatchObject([{ message: 'assert 4 == 5' }]);
});

describe('a Catch2 case that is allowed to fail', () => {
  it('is left out of a JUnit report', async () => {
    expect(await targetsIn(logOf('catch2.xml'))).toEqual(['catch.global.A sack holds five']);
  });

  it('cannot be told from a real failure in a log, so the totals are shown', async () => {
    for (const { excerpt } of await failuresIn(logOf('catch2.log')))
      expect(excerpt[0]).toMatch(/1 failed as expected$/);
  });

  it.each([
    ['the repository', false],
    ['only the diff', true],
  ])('is not blamed beside a real failure, with %s', async (_, diffOnly) => {
    const source = (check) => ({
      'tests/catch.cpp': `${'\n'.repeat(11)}TEST_CASE("May fail", "[!mayfail]") { CHECK(${check}); }\n`,
    });
    const { failures } = await judge(logOf('catch2.log'), source('1 == 2'), { project: source('2 == 2'), diffOnly });
    expect(failures.find(({ target }) => target === 'May fail').verdict).toBe('unknown');
  });
});

it("does not take a home-made check with a comparison for one of Gradle's tests", async () => {
  expect(await targetsIn('12 sacks_in(store) > 1        - FAILED\n')).not.toContainEqual(expect.stringMatching(/ -$/));
});

it("lists only Go's subtest, also where its name has a slash of its own", async () => {
  const log =
    '--- FAIL: TestMill (0.02s)\n    --- FAIL: TestMill/wheel/turns (0.00s)\n        mill_test.go:7: got 2, want 3\n';
  expect(await targetsIn(`${log}FAIL\nFAIL\tmill\t0.1s\n`)).toEqual(['TestMill/wheel/turns']);
});

describe("Gradle's retries", () => {
  const failed = logOf('gradle.log');
  const passed = 'mill.SackTest > secondTime PASSED\n';
  const ALL = ['holds', 'turns', 'secondTime'].map((name) => `mill.SackTest > ${name}`);
  const succeeded = `${failed.slice(0, failed.indexOf(':test FAILED'))}BUILD SUCCESSFUL in 12s\n`;

  it.each([
    ['a pass in the same task', failed.replace('3 tests', `${passed}3 tests`), ALL.slice(0, 2)],
    ['a pass in another task', failed.replace('3 tests', `> Task :other\n${passed}3 tests`), ALL],
    ['a build that succeeds', succeeded, []],
    ['a later build that succeeds', failed + succeeded, ALL],
  ])('%s', async (_, log, targets) => {
    expect(await targetsIn(log)).toEqual(targets);
  });

  const PATH = 'src/test/java/mill/SackTest.java';
  const source = (holds, secondTime) => ({
    [PATH]: `package mill;\nclass SackTest {\n\n\n  @Test void holds() { ${holds} }\n  @Test void secondTime() { ${secondTime} }\n}\n`,
  });
  const project = source('assertEquals(4, 4);', 'assertTrue(++tries > 0);');
  const editsHolds = source('assertEquals(5, 4);', 'assertTrue(++tries > 0);');
  const editsSecondTime = source('assertEquals(4, 4);', 'assertTrue(++tries > 1);');
  const withHeadings = (log) => log.replace(/^:testWARNING.*/m, '> Task :test').replace(/^(?=:\w+ FAILED)/m, '> Task ');

  describe.each([
    ['an old Gradle', (log) => log],
    ['headings for the tasks', withHeadings],
  ])('with %s', (_, printed) => {
    it.each([
      ['blames a test that failed on every try', 'gradle-retries.log', editsHolds, 'related'],
      ['does not blame a test that failed on fewer tries', 'gradle-retries.log', editsSecondTime, 'unknown'],
      ['does not blame a test of a task that passed', 'gradle-other-task.log', editsHolds, 'unknown'],
    ])('%s', async (_, name, edits, verdict) => {
      expect((await judge(printed(logOf(name)), edits, { project })).verdict).toBe(verdict);
    });
  });
});

describe('a pass on a later try', () => {
  const run = (...results) =>
    [
      'Test project /b',
      ...results.map((result, at) => `${at + 1}/${results.length} Test #${at + 1}: ${result} 0.1 sec`),
      '50% tests passed',
    ].join('\n');
  const first = run('a ....   Passed', 'b ....***Failed', 'c ....***Failed');

  it('clears the failure where only the failed tests are run again', async () => {
    expect(await targetsIn(`${first}\n${run('b ....   Passed', 'c ....***Failed')}`)).toEqual(['c']);
  });

  it('clears it where CTest repeats the test much later', async () => {
    const others = Array.from(
      { length: 300 },
      (_, at) => `${at + 2}/400 Test #${at + 2}: t${at} ....   Passed 0.1 sec\n`,
    ).join('');
    const log = `Test project /b\n1/400 Test   #1: b ....***Failed 0.1 sec\n${others}        Test   #1: b ....   Passed 0.1 sec\n${others}`;
    expect(await targetsIn(log)).toEqual([]);
  });

  it('does not where all tests are run again, as for another configuration', async () => {
    expect(await targetsIn(`${first}\n${run('a ....   Passed', 'b ....   Passed', 'c ....   Passed')}`)).toEqual([
      'b',
      'c',
    ]);
  });
});

describe('a crash outside any framework', () => {
  it("takes the place of Make's word that the test target failed", async () => {
    const log = jobLog(`${logOf('asan.log')}make: *** [Makefile:8: test-asan] Error 1`);
    expect(await failuresIn(log)).toMatchObject([{ detail: { framework: 'sanitizer' } }]);
  });

  it('is no failure in a step that passed', async () => {
    expect(await failuresIn(jobLog(logOf('ubsan.log') + logOf('traceback.log'), { fails: false }))).toEqual([]);
  });

  it('is not a test where a build step or a plain script printed it', async () => {
    const script = logOf('traceback.log').replace('tests/test_broken.py', 'tools/generate.py');
    for (const log of [ninjaLog(`FAILED: table.inc\nmill-tblgen\n${logOf('assert.log')}`), jobLog(script)])
      expect((await failuresIn(log)).map(({ detail }) => detail.type)).not.toContain('test');
  });

  it('is passed over where the program carried on long after a traceback', async () => {
    const failures = await failuresIn(jobLog(`${logOf('traceback.log')}${PROGRESS}error: the sack is torn`));
    expect(failures.map(({ detail }) => detail.type)).not.toContain('test');
  });
});

describe("CTest's JUnit report", () => {
  const report = logOf('ctest-notrun.xml');

  it('fails a test that could not be started, and not one that is skipped or disabled', async () => {
    expect(await failuresIn(report)).toMatchObject([{ target: 'absent', detail: { status: 'Not Run' } }]);
  });

  it('shows no success where nothing ran', async () => {
    const skipped = report.replace('message="Unable to find executable"', 'message="SKIP_RETURN_CODE=77"');
    expect(await extract(bytesOf(skipped))).toMatchObject({ failures: [], showsSuccess: false });
  });
});

it('reads any mixture of these lines without an error of its own', async () => {
  const lines = readdirSync(FOLDER)
    .filter((name) => name.endsWith('.log'))
    .flatMap((name) => logOf(name).split('\n'));
  const piece = fc.tuple(fc.nat(lines.length), fc.nat(25)).map(([at, count]) => lines.slice(at, at + count));
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 8 }), async (pieces) => {
      const failures = await failuresIn(pieces.flat().join('\n'));
      expect(failures.filter(({ detail }) => detail.type === 'unread')).toEqual([]);
    }),
    { seed: 11, numRuns: 300 },
  );
});
