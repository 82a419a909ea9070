import { describe, expect, it } from 'vitest';
import { fingerprintsOf } from '../../src/logs/fingerprint.ts';
import { failuresIn } from '../support/core.js';
import { compileEdge, failedEdge, jobLog, litFailure, ninjaLog } from '../support/logs.js';

const outline = async (log) =>
  (await failuresIn(log)).map(({ detail, target }) => [target, detail.status ?? detail.type]);
const NOISE = ['write: No space left on device', 'ld.lld: error: undefined symbol: x', 'FAILED: bin/x'];

describe('tests', () => {
  it("reads lit's results, once each, and not the ninja edge that ran them", async () => {
    const log = [
      litFailure('Mill :: a.test', ...NOISE),
      'XPASS: Mill :: b.test (4 of 9)',
      'TIMEOUT: Mill :: c.test (5 of 9)',
      'UNRESOLVED: Mill :: d.test (6 of 9)',
      'Failed Tests (2):',
      '  Mill :: a.test',
      '  Mill :: e.test',
      '',
      ninjaLog(failedEdge('test/CMakeFiles/check-mill', 'cd /b && python3 bin/llvm-lit -sv test')),
    ].join('\n');
    expect(await outline(jobLog(log))).toEqual([
      ['Mill :: a.test', 'FAIL'],
      ['Mill :: b.test', 'XPASS'],
      ['Mill :: c.test', 'TIMEOUT'],
      ['Mill :: d.test', 'UNRESOLVED'],
      ['Mill :: e.test', 'FAIL'],
    ]);
  });

  it('knows a gtest shard and the case in it for one failure', async () => {
    const log = `${litFailure('Mill-Unit :: Grain/./GrainTests/3/8', 'GrainTests --gtest_filter=Sack.Holds')}\nFailed Tests (1):\n  Mill-Unit :: Grain/./GrainTests/Sack/Holds`;
    expect(await failuresIn(log)).toMatchObject([{ detail: { cases: ['Sack.Holds'] } }]);
  });

  it('reads gtest, also when a test crashes', async () => {
    const log = [
      '[ RUN      ] A.Fine',
      ...NOISE,
      '[       OK ] A.Fine (0 ms)',
      '[ RUN      ] A.Bad',
      't/a.cpp:9: Failure',
      'Value of: x',
      '[  FAILED  ] A.Bad (1 ms)',
      '[ RUN      ] A.Dies',
      ...NOISE,
    ].join('\n');
    expect(await outline(log)).toEqual([
      ['A.Bad', 'FAILED'],
      ['A.Dies', 'did not finish'],
    ]);
    expect((await failuresIn(log))[0].locations).toEqual([{ file: 't/a.cpp', line: 9 }]);
  });

  it('reads ctest, with output on failure or verbose', async () => {
    const log = [
      'Test project /b',
      `1: ${NOISE[1]}`,
      '1/3 Test #1: fine .....   Passed    0.01 sec',
      '2/3 Test #2: bad .....***Failed    0.20 sec',
      ...NOISE,
      '    Start 3: slow',
      '3/3 Test #3: slow ....***Timeout  9.00 sec',
      '33% tests passed, 2 tests failed out of 3',
      'The following tests FAILED:',
      '\t  2 - bad (Failed)',
      'Errors while running CTest',
    ];
    expect(await outline(log.join('\n'))).toEqual([
      ['bad', 'Failed'],
      ['slow', 'Timeout'],
    ]);
  });

  it('reads JUnit XML with characters that XML forbids, and notices one that is cut short', async () => {
    const xml =
      '<?xml version="1.0"?><testsuites><testcase classname="Mill.dir" name="ok.ll"/><testcase classname="Mill.dir" name="a.ll"><failure><![CDATA[\x1b[31merror: no]]></failure></testcase></testsuites>';
    expect(await failuresIn(xml)).toMatchObject([{ target: 'Mill.dir/a.ll', message: 'error: no' }]);
    expect(await outline(xml.slice(0, 90))).toEqual([[null, 'unread']]);
  });
});

describe('runner faults', () => {
  const faultsIn = async (log) => (await failuresIn(log)).map(({ detail }) => detail.fault?.name ?? detail.type);

  it.each([
    ['##[error]The runner has received a shutdown signal.', 'lost'],
    ["##[error]The action 'Build' has timed out after 120 minutes.", 'time'],
    ["cp: error writing 'x': No space left on device", 'disk'],
    [
      ninjaLog(
        compileEdge(
          'a.o',
          'a.cpp',
          'LLVM ERROR: IO failure on output stream: No space left on device',
          'clang++: error: unable to execute command: Aborted',
        ),
      ),
      'disk',
    ],
    [
      ninjaLog(
        compileEdge(
          'a.obj',
          'a.cpp',
          "a.cpp : fatal error C1083: Cannot open compiler generated file: 'a.obj': Permission denied",
        ),
      ),
      'locked',
    ],
    ["Error: fatal: unable to access 'https://example.com/x/': The requested URL returned error: 503", 'checkout'],
    [
      ninjaLog(
        compileEdge('a.o', 'a.cpp', 'a.cpp:90:1: fatal error: error writing to /tmp/cc.s: No space left on device'),
      ),
      'disk',
    ],
    [
      ninjaLog(
        compileEdge(
          'a.o',
          'a.cpp',
          'clang++: error: unable to execute command: Killed',
          'clang++: error: clang frontend command failed due to signal',
        ),
      ),
      'memory',
    ],
    [
      ninjaLog(failedEdge('bin/x', 'c++ a.o -o bin/x', 'collect2: fatal error: ld terminated with signal 9 [Killed]')),
      'memory',
    ],
    [ninjaLog(compileEdge('a.obj', 'a.cpp', 'a.cpp(4): fatal error C1060: compiler is out of heap space')), 'memory'],
    [ninjaLog(compileEdge('[code=137] a.o', 'a.cpp')), 'memory'],
    ['cc1plus: out of memory allocating 65536 bytes\nmake[2]: *** [a.o] Error 1\nmake: *** [all] Error 2', 'memory'],
    ["fatal: unable to access 'https://example.com/x/': Could not resolve host: example.com", 'host name'],
    ['error: RPC failed; curl 56 Recv failure\nfatal: early EOF\nfatal: index-pack failed', 'checkout'],
    ['E: Failed to fetch http://mirror.example/x.deb  503\nE: Unable to fetch some archives', 'mirror'],
    [
      ninjaLog(compileEdge('a.o', 'a.cpp', 'sccache: error: Server startup failed: cache storage failed to read')),
      'cache',
    ],
    [
      ninjaLog(
        failedEdge('x.exe', 'link.exe /out:x.exe a.obj', 'LINK : fatal error LNK1168: cannot open x.exe for writing'),
      ),
      'locked',
    ],
    [
      'x.exe: Operation did not complete successfully because the file contains a virus or potentially unwanted software.',
      'antivirus',
    ],
  ])('count where they end the step: %j', async (log, word) => {
    for (const form of [log, jobLog(log)]) expect(await faultsIn(form)).toEqual([expect.stringContaining(word)]);
  });

  it.each([
    ['a warning', jobLog('warning: No space left on device')],
    [
      'an echoed script',
      jobLog('oops', { before: ['##[group]Run check', 'x || fail "No space left on device"', '##[endgroup]'] }),
    ],
    ['a shell trace', jobLog('+ grep "No space left on device" out.txt')],
    ['a retry that succeeded', jobLog('curl: (6) Could not resolve host: example.com\nSuccessfully downloaded\noops')],
    [
      'an earlier step that passed',
      jobLog('oops', { before: ['##[group]Run a', '##[endgroup]', 'curl: (6) Could not resolve host: example.com'] }),
    ],
    ['a later, different error', jobLog('curl: (7) Failed to connect\nERROR: 3 files are badly formatted')],
    ['an assertion', jobLog('AssertionError: wrong text\n  Could not resolve host: nowhere')],
    [
      "a compiler's quote of the source",
      jobLog(ninjaLog(compileEdge('a.o', 'a.cpp', 'a.cpp:1:2: error: "No space left on device"'))),
    ],
    ['a symbol', jobLog('ld.lld: error: undefined symbol: No space left on device')],
    ["sccache's statistics", jobLog('+ sccache --show-stats\nCache errors 0\nCache timeouts 0')],
  ])('do not count in %s', async (_, log) => {
    const failures = await failuresIn(log);
    expect(failures.length).toBeGreaterThan(0);
    expect(failures.filter(({ detail }) => detail.type === 'runner-fault')).toEqual([]);
  });

  it('do not hide a real error before them', async () => {
    expect(
      await faultsIn(
        jobLog(
          `${compileEdge('a.o', 'a.cpp', 'a.cpp:1:2: error: no')}\n##[error]The runner has received a shutdown signal.`,
          { fails: false },
        ),
      ),
    ).toEqual(['compile-error', expect.stringContaining('lost')]);
  });
});

it('a check that passed is not the headline of a test, whatever its words', async () => {
  const output = ['[pass] Error text is shown', '[fail] The sack is closed'];
  const log = ['1/1 Test #1: sacks ....***Failed    0.1 sec', ...output, '', '0% tests passed'].join('\n');
  expect(await failuresIn(log)).toMatchObject([{ message: '[fail] The sack is closed' }]);
});

it('a fault keeps its stored fingerprint when its name is reworded', async () => {
  const [failure] = await failuresIn('cc1plus: out of memory allocating 65536 bytes\nmake: *** [a.o] Error 1\n');
  expect(fingerprintsOf(failure).fingerprint).toBe('4784ef8b563630a0');
});
