import { expect, it } from 'vitest';
import { isSameFailure, tellsChecksApart } from '../../src/logs/same-failure.ts';
import { failuresIn } from '../support/core.js';

async function failureOf(status, ...output) {
  const log = [
    `1/1 Test #1: sums ..........${status}   0.01 sec`,
    ...output,
    '',
    '0% tests passed, 1 tests failed out of 1',
  ];
  const [failure] = await failuresIn(log.join('\n'));
  return failure;
}
const [FAILED, ABORTED] = ['***Failed', 'Subprocess aborted***Exception:'];

it.each([
  ['no output', FAILED],
  ['an exit code', FAILED, 'Error: the command exited with code 3'],
  ["a script's words for a status", FAILED, 'ERROR: "sums" exited with an unwanted exit status: 1'],
  ['a count', FAILED, 'FAILED: 2 of 14 checks failed'],
  ['a crash', '***Exception: SegFault', 'checking the error path'],
  ['a crash under a shell', FAILED, 'run.sh: line 3:  4711 Segmentation fault      (core dumped) ./sums'],
  ["a framework's word for a crash", FAILED, 'error: due to a fatal error condition: SIGSEGV'],
  ['a comparison without its values', FAILED, 'AssertionError [ERR_ASSERTION]: Expected values to be strictly equal:'],
  ['a timeout', '***Timeout', 'error: slow to start'],
  ["a framework's timeout", FAILED, 'Error: Timeout of 2000ms exceeded.'],
  ["a helper's assertion", ABORTED, "sums: /w/t.c:4: same: Assertion `got == want' failed."],
  ["a helper's assertion with a call", ABORTED, "sums: /w/t.c:4: alike: Assertion `strncmp(a, b, 9) == 0' failed."],
  ["a helper's assertion on macOS", ABORTED, 'Assertion failed: (got == want), function same, file t.c, line 4.'],
  ["a helper's assertion on Windows", ABORTED, 'Assertion failed: got == want, file D:\\w\\t.c, line 4'],
  ['an assertion that main repeats', ABORTED, "sums: /w/t.c:14: main: Assertion `status == 0' failed."],
  ["a header's assertion", ABORTED, "sums: /w/src/list.h:4: T &List::at(int): Assertion `index < size' failed."],
  ['a bare error of Python', FAILED, 'AssertionError: False is not true'],
])('%s does not tell checks apart', async (_, ...run) => {
  const failure = await failureOf(...run);
  expect([tellsChecksApart(failure), isSameFailure(failure, failure)]).toEqual([false, false]);
});

it.each([
  ['an assertion with its values', ABORTED, "sums: /w/t.c:9: main: Assertion `add(1, 2) == 3' failed."],
  ["an assertion in the product's code", ABORTED, "sums: /w/src/add.c:9: add: Assertion `carry < base' failed."],
  ['a message with values', FAILED, 'error: got 4, expected 3'],
  ['a home-made check', FAILED, '/w/t.c:9: add(1, 2) is 4, not 3'],
  [
    'an uncaught exception',
    ABORTED,
    "terminate called after throwing an instance of 'Overflow'",
    '  what():  too many sacks',
  ],
])('%s tells checks apart', async (_, ...run) => {
  const failure = await failureOf(...run);
  expect([tellsChecksApart(failure), isSameFailure(failure, await failureOf(...run))]).toEqual([true, true]);
});

it('does not take a crash in one function for a crash in another', async () => {
  const crashIn = (name) =>
    failureOf(FAILED, 'Stack dump:', `#0 0x000055d0c0de1234 ${name}(int) /w/src/sums.cpp:8:3`, 'Segmentation fault');
  const [add, mul] = [await crashIn('add'), await crashIn('mul')];
  expect([isSameFailure(add, add), isSameFailure(add, mul)]).toEqual([true, false]);
});
