import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { commandsOf } from '../../../src/triage/reach/shell-commands.ts';

const toleratedIn = (script, options = '-e') =>
  commandsOf(script, options)
    .filter(({ isTolerated }) => isTolerated)
    .map(({ words }) => words[0])
    .join(' ');

it.each([
  ['a\nb; c', ''],
  ['a || b\nc', 'a'],
  ['a && b\nc', 'a'],
  ['c\na && b', ''],
  ['a || exit 1\nb || { c; exit 2; }\nd', ''],
  ['a || exit 0\nb', 'a'],
  ['a | b', 'a'],
  ['set -o pipefail\na | b', ''],
  ['set +e\na\nset -e\nb\nc', 'a'],
  ['if a; then b; elif c; then d; fi\ne', 'a c'],
  ['until a; do b; done', 'a'],
  ['! a\nb &\nc "$(d)"', 'a b d'],
  ['f() { a; b; }\nf', ''],
  ['f() { a; b; }\nf || c', 'a b'],
  ["trap 'a' EXIT\nb", 'a'],
  ["sudo -E env X=1 sh -c 'a; b'\nc", 'a'],
  ["bash -ec 'a; b'\nc", ''],
])('in %j, the script goes on after a failure of "%s"', (script, expected) => {
  expect(toleratedIn(script)).toBe(expected);
});

it('takes its options from the shell, from the first line, and from a script that sources it', () => {
  expect(toleratedIn('a\nb', 'pwsh -command ". \'{0}\'"')).toBe('a');
  expect(toleratedIn('a | b\nc', 'bash --noprofile --norc -e -o pipefail {0}')).toBe('');
  expect(commandsOf('#!/bin/sh -eu\na\nb')[0].isTolerated).toBe(false);
  expect(toleratedIn('#!/bin/sh -eu\na\nb', '')).toBe('a');
  const options = commandsOf('. ./one\nbash ./two\nsh -e ./three', '-e').map(({ passesOn }) => passesOn);
  expect(options.map((each) => toleratedIn('a\nb', each))).toEqual(['', 'a', '']);
});

it.each(['if a; then', 'f() { f; f; }\nf', `${'( '.repeat(5000)}a${' )'.repeat(5000)}`])(
  'gives no answer for a script that is broken or endless (%#)',
  (script) => expect(commandsOf(script, '-e')).toBeUndefined(),
);

const { script } = fc.letrec((tie) => {
  const of = (write) => fc.tuple(tie('command'), tie('command')).map(([a, b]) => write(a, b));
  return {
    command: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom('work', 'fault'),
      ...['&&', '||', '|', ';'].map((operator) => of((a, b) => `{ ${a} ${operator} ${b}; }`)),
      of((a, b) => `if ${a}; then ${b}; fi`),
      of((a, b) => `( ${a}; ${b} )`),
      of((a, b) => `for x in 1 2; do ${a}; ${b}; done`),
      of((a, b) => `{ ${a} || exit 1; ${b}; }`),
    ),
    script: of((a, b) => `${a}\n${b}`),
  };
});

it('agrees with bash that a failure which is not tolerated ends the script', () => {
  const functions = 'work() { :; }; fault() { return 7; }; export -f work fault';
  fc.assert(
    fc.property(script, fc.constantFrom('-e', '+e', '-eo pipefail'), (text, options) => {
      const faults = commandsOf(text, options).filter(({ words }) => words[0] === 'fault');
      fc.pre(faults.length > 0 && faults.every(({ isTolerated }) => !isTolerated));
      const noting = functions.replace('return 7', 'echo ran >&2; return 7');
      const { status, stderr } = spawnSync('bash', ['-c', `${noting}; bash ${options} -c "$0"`, text]);
      expect(status !== 0).toBe(stderr.includes('ran'));
    }),
    { seed: 17, numRuns: 300 },
  );
});
