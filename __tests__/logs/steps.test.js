import { describe, expect, it } from 'vitest';
import { readJob } from '../../src/logs/extract.ts';
import { KeywordSearch } from '../../src/logs/input/keyword-search.ts';
import { failuresOfJobs } from '../../src/logs/steps/roll-up.ts';
import { chunksOf, failuresIn, reportOn } from '../support/core.js';
import { compileEdge, failedEdge, jobLog, litFailure, ninjaLog, stepLog, STOPPED } from '../support/logs.js';

const COMPILE = compileEdge('a.o', 'a.cpp', "a.cpp:3:1: error: unknown type name 'x'");
const typesIn = async (log) => (await failuresIn(log)).map(({ detail }) => detail.type);
const unitOf = (log, outcome) =>
  readJob(
    { outcome, log: { name: 'the log', format: 'log', open: async () => chunksOf(log) }, attachments: [] },
    { extraFaults: [] },
  );
const filler = (lines) => 'copying a sack\n'.repeat(lines);

describe('output in no known form', () => {
  it.each([
    [
      'a wrapper',
      'Task never defined: grind\nnpm ERR! code ELIFECYCLE\nnpm ERR! Test failed.\nmake: *** [all] Error 2',
      'Task never defined: grind',
    ],
    ['a count', `Grain::weighs [FAIL]\n  4 is not 5\n${filler(20)}12 tests, 1 failure\n# ERROR: 0`, '4 is not 5'],
    ['a warning', 'fatal: the wheel is stuck\nwarning: could not save the cache', 'fatal: the wheel is stuck'],
    ['passing tests', 'error: no sacks\n✓ reports an error: when it fails', 'error: no sacks'],
    [
      'a usage text',
      `Illegal option -j\nUsage: mill [options]\n${filler(30)}  -k  go on when a sack is missing`,
      'Illegal option -j',
    ],
    ['a heading', 'Failing tests:\n  Grain.weighs()\n** TEST FAILED **', 'Grain.weighs()'],
    [
      'later lines, for an annotation',
      `##[error]The title needs a prefix\n${filler(9)}could not post`,
      'The title needs a prefix',
    ],
    [
      'a count that is much nearer the end',
      `1) Grain weighs five\n  it weighs four\n${filler(900)}25 specs, 1 failure`,
      'it weighs four',
    ],
    [
      "Gradle's last words",
      `* What went wrong:\nExecution failed for task ':a'.\n> Three sacks are unused\nBUILD FAILED in 1s\n${filler(4)}`,
      'Three sacks are unused',
    ],
    [
      'an earlier, separate complaint',
      `No settings found.\n${filler(3)}Could not reach the mill.`,
      'Could not reach the mill.',
    ],
    [
      'the word that warnings are errors',
      `a.hs:3:1: Warning: unused\n${filler(50)}Failing due to -Werror.`,
      'a.hs:3:1: Warning: unused',
    ],
    ['the rows after it', `stone    FAIL:   turns=4\n${'wheel    PASS\n'.repeat(40)}`, 'stone    FAIL:   turns=4'],
    ['a long end', `${filler(5000)}GrindError: the wheel is stuck\n${filler(9000)}`, 'GrindError: the wheel is stuck'],
  ])('is led by its cause, and not by %s', async (_, output, message) => {
    const failures = await failuresIn(jobLog(output));
    expect(failures.map((failure) => failure.message)).toEqual([message]);
    expect(failures[0].excerpt.slice(0, 30).map((line) => line.trim())).toContain(message);
  });

  it('shows the script of a step that printed nothing', async () => {
    expect(await failuresIn(stepLog('set -e\ntest -f flour.txt'))).toMatchObject([{ message: 'test -f flour.txt' }]);
  });

  it('looks above a failed command that had the terminal', async () => {
    const log = `error: the wheel is stuck\n${failedEdge('CMakeFiles/grind', 'cd /b && ./grind')}\n${STOPPED}`;
    expect(await failuresIn(log)).toMatchObject([{ target: 'CMakeFiles/grind', message: 'error: the wheel is stuck' }]);
  });

  it('passes over earlier steps, probes and a program that was not needed', async () => {
    const probe = ninjaLog(compileEdge('CMakeFiles/cmTC_12/src.c.o', 'src.c', 'src.c:1:1: error: no'));
    const log =
      stepLog('./one', 'error: harmless', '') +
      stepLog('./two', `${probe}sh: 1: ccache: not found\n${filler(40)}error: no sacks`);
    expect(await failuresIn(log)).toMatchObject([{ message: 'error: no sacks' }]);
  });

  it.each([
    '##[error]The runner has received a shutdown signal.',
    'curl: (6) Could not resolve host: example.com',
    'E: Unable to locate package wheel',
  ])('is not hidden by %j', async (ending) => {
    const failures = await failuresIn(stepLog('./check', `Grain::weighs [FAIL]\n${filler(3)}${ending}`));
    expect(failures.map(({ message }) => message)).toEqual(['Grain::weighs [FAIL]', ending.replace('##[error]', '')]);
  });
});

it.each([
  'tests/test_a.py::test_holds FAILED [ 10%]',
  '[gw0] [ 10%] ERROR tests/test_a.py::test_holds',
  'tests/test_a.py ..F..   [ 10%]',
  '....F..                 [ 10%]',
  'test_holds (mill.Sack.test_holds) ... ERROR',
  '....F..',
])('reports %j, where the runner is lost before the summary of the tests', async (line) => {
  const log = stepLog(
    './check',
    `${filler(3000)}${line}\n${filler(100)}`,
    '##[error]The runner has received a shutdown signal.',
  );
  expect(await failuresIn(log)).toMatchObject([{ message: line }, { detail: { type: 'runner-fault' } }]);
});

describe('other CI systems', () => {
  it('a terminal', async () => {
    const message = 'the benchmark failed by 10%';
    expect(await failuresIn(`$ ./check\n${message}\n$ `)).toMatchObject([{ message }]);
  });

  const CLEAN_UP = 'error: no files to upload';
  const LOGS = {
    Travis: (output, code) =>
      `travis_time:start:1\r\x1b[0K$ a\nerror: harmless\ntravis_time:start:2\r\x1b[0K$ b\n${output}\nThe command "b" exited with ${code}.\ntravis_time:start:3\n${CLEAN_UP}\nDone. Your build exited with ${code}.`,
    GitLab: (output, code) =>
      `${output}\nsection_start:17:after_script\r\x1b[0K\n${CLEAN_UP}\n${code ? 'ERROR: Job failed: exit code 1' : 'Job succeeded'}`,
    Jenkins: (output, code) =>
      `[Pipeline] sh\n${output}\n[Pipeline] { (Declarative: Post Actions)\n${CLEAN_UP}\nFinished: ${code ? 'FAILURE' : 'SUCCESS'}`,
    Azure: (output, code) =>
      `##[section]Starting: Build\n${output}\n${code ? "##[error]Bash exited with code '1'." : ''}\n##[section]Starting: Upload\n${CLEAN_UP}\n##[section]Starting: Finalize Job\n##[section]Finishing: Job`,
  };

  it.each(Object.entries(LOGS))('%s', async (_, logOf) => {
    expect(await failuresIn(logOf('the wheel is stuck', 1))).toMatchObject([{ message: 'the wheel is stuck' }]);
    expect((await reportOn({ log: logOf('the wheel turns', 0) })).verdict).toBe('passed');
  });

  it.each(['mill> ', '#7 12.34 ', 'build-1  | ', '[CI/build]   | ', '\x1b_bk;t=1700000000\x07'])(
    'reads through the prefix %j',
    async (prefix) => {
      const log = `${ninjaLog(COMPILE)}${litFailure('Mill :: a.test', 'error: no')}`;
      expect(await typesIn(log.replace(/^/gm, prefix))).toEqual(['compile-error', 'test']);
    },
  );
});

describe('success', () => {
  it.each(['Illegal instruction', 'not ok 1 yield', '1c1\n< 3\n---\n> 4', '+ ./mill --check', 'the wheel is stuck'])(
    'is not shown by a build that is followed by %j',
    async (after) => {
      expect((await reportOn({ log: `[9/9] Linking mill\n${after}\n` })).verdict).toBe('unknown');
    },
  );

  it.each([
    "[100%] Built target mill\nmake: Leaving directory '/b'",
    '100% tests passed, 0 tests failed out of 4\n\nTotal Test time (real) = 1 sec',
  ])('is shown by %j', async (log) => {
    expect((await reportOn({ log })).verdict).toBe('passed');
  });
});

describe('a job', () => {
  it('says in which step each failure lies', async () => {
    const log = stepLog('./one', '', '') + stepLog('cd b\nninja', ninjaLog(COMPILE));
    const [{ step }] = await failuresIn(log.replace(/^(?=.)/gm, '2026-03-04T05:06:07.1234567Z '));
    expect(step).toEqual({
      name: 'Run cd b',
      ordinal: 3,
      shell: '/usr/bin/bash -e {0}',
      startedAt: '2026-03-04T05:06:07.1234567Z',
      runs: 'script',
      script: ['cd b', 'ninja'],
    });
  });

  it.each([
    [COMPILE, ['compile-error']],
    ['[3/9] Building', []],
    ['[ RUN      ] Grain.Weighs', []],
    [compileEdge('a.o', 'a.cpp', 'c++: fatal error: Terminated signal terminated program cc1plus'), []],
    ['make[2]: *** [a.o] Terminated', []],
  ])('that is cancelled after %j', async (output, types) => {
    const { failures, showsSuccess } = await unitOf(
      stepLog('ninja', output, '##[error]The operation was canceled.'),
      'cancelled',
    );
    expect([failures.map(({ detail }) => detail.type), showsSuccess]).toEqual([types, false]);
  });

  it.each([
    [stepLog('if [[ "failure" != "success" ]]; then\n  echo "A job failed"\n  exit 1\nfi'), true],
    [stepLog('for result in success failure; do\n  [ "$result" = success ] || exit 1\ndone'), true],
    [stepLog('exit 1'), true],
    [stepLog('re-actors/alls-green@release/v1', '', '') + stepLog('python -m normalize'), true],
    [stepLog('make || echo failure > result', '', '') + stepLog('exit 1'), false],
    [stepLog('MODE=failure ./check'), false],
    [stepLog('test "$(./check)" != failure'), false],
    [stepLog('echo "The title needs a prefix"\nexit 1'), false],
    [stepLog('grep -q Copyright a.cpp'), false],
  ])('is or is not a roll-up: %j', async (log, isRollUp) => {
    expect((await unitOf(log, 'failed')).isRollUp).toBe(isRollUp);
  });

  it("that runs inside a step is that step's only failure, unless the step says more", async () => {
    const inner = jobLog('curl: (6) Could not resolve host: example.com');
    expect(await typesIn(jobLog(inner))).toEqual(['runner-fault']);
    expect(await typesIn(jobLog(`${inner}the wheel is stuck`))).toEqual(['runner-fault', 'unrecognised']);
  });

  it('that is a roll-up counts only if no other failed', async () => {
    const [rollUp, build] = [
      await unitOf(stepLog('exit 1'), 'failed'),
      await unitOf(jobLog(ninjaLog(COMPILE)), 'failed'),
    ];
    expect(failuresOfJobs([rollUp, build])).toEqual(build.failures);
    expect(failuresOfJobs([rollUp, await unitOf(jobLog('fine', { fails: false }), 'passed')])).toHaveLength(1);
  });
});

describe('diagnostics that are cut, wrapped or have no line', () => {
  const TURN = 'mill::turn(std::vector<int, std::allocator<int> > const&)';
  const WRAPPED = TURN.replace(', ', ',\n');

  it.each([
    [`ld.lld: error: undefined symbol: ${WRAPPED}\n>>> referenced by main.o:(main)`, TURN],
    [
      `main.obj : error LNK2019: unresolved external symbol "${WRAPPED}" (?turn@millz) referenced in function main`,
      TURN,
    ],
    [`Undefined symbols for architecture arm64:\n  "${WRAPPED}", referenced from:\n    _main in main.o`, TURN],
    ["main.o: undefined reference to `mill::turn(std::vec\nmain.o: undefined reference to `mill::turn'", 'mill::turn'],
  ])('%j', async (log, name) => {
    expect(await failuresIn(log)).toMatchObject([
      { symbols: [{ name, referencedBy: [expect.stringContaining('main.o')] }] },
    ]);
  });

  it.each([
    ['main.o: undefined reference to `mill::tu', 'link-error'],
    ["cl : Command line error D8021 : invalid numeric argument '/Wextra'", 'compile-error'],
    ['fatal error C1047: The object was created by a different version of the compiler', 'compile-error'],
    ["RC : fatal error RC1015: cannot open include file 'mill.h'.", 'missing-file'],
  ])('%j', async (log, type) => {
    expect(await typesIn(log)).toEqual([type]);
  });

  it("ends CMake's message with the fence that quotes it", async () => {
    const log = '```\nCMake Error at CMakeLists.txt:3 (message):\n  No sacks\n```\nDoes anyone know why?';
    expect(await failuresIn(log)).toMatchObject([{ message: 'No sacks' }]);
  });

  it('keeps the source line, the notes and the including files of TableGen', async () => {
    const lines = [
      'Included from Mill.td:2:',
      'Parts.td:7:5: error: No such field',
      'def Wheel : Part;',
      '    ^',
      'Base.td:3:1: note: defined here',
    ];
    const [{ locations, excerpt }] = await failuresIn(lines.join('\n'));
    expect([locations.map(({ file }) => file), excerpt]).toEqual([['Parts.td', 'Mill.td', 'Base.td'], lines]);
  });
});

it.each(['FAIL', 'ERROR', 'Failure', 'CMake Error', '✗ '])('the filter finds %j at every offset', (word) => {
  const keywords = new KeywordSearch([word]);
  for (const filling of [' ', 'é', '\n'])
    for (let count = 0; count < 16; count++) {
      const bytes = Buffer.from(`${filling.repeat(count)}${word}${filling}\n`);
      expect(keywords.find(bytes, 0, bytes.length)).toBe(bytes.indexOf(word));
    }
});
