// Edits that touch the failing line, and leave the fault as the base had it.
import { expect, it } from 'vitest';
import { diffOf, judge, reportOn } from '../../support/core.js';
import {
  advisorBlock,
  advisorOnTests,
  compileEdge,
  failedEdge,
  litFailure,
  ninjaLog,
  stepLog,
} from '../../support/logs.js';

const PROJECT = {
  'CMakeLists.txt':
    'project(mill C)\nfind_package(Sails\n  REQUIRED)\nadd_executable(mill grind.c sift.c)\nset(SPEED 1)\n',
  'grind.c': 'int grind(void) {\n  return weigh(sacks,\n               2);\n}\nint spare(void) { return 1; }\n',
  'sift.c': 'int spare(void) { return 1; }\n',
  'package.json': '{\n  "scripts": { "test": "node t.js" },\n  "dependencies": { "sail": "^1.0.0" }\n}\n',
  '.github/workflows/ci.yml': 'jobs:\n  build:\n    steps:\n      - run: sifter --fine\n',
  'test/turn.ll': '; CHECK-LABEL: @slow(\n; CHECK: add\n; CHECK: ret i32 2\ndefine i32 @slow() {\n  ret i32 3\n}\n',
};
const undeclared = (file) =>
  ninjaLog(compileEdge(`CMakeFiles/mill.dir/${file}.o`, file, `${file}:2:16: error: 'sacks' undeclared`));
const LOGS = {
  compile: undeclared('grind.c'),
  renamed: undeclared('crush.c'),
  duplicate: ninjaLog(
    failedEdge(
      'mill',
      ': && /usr/bin/cc CMakeFiles/mill.dir/grind.c.o CMakeFiles/mill.dir/sift.c.o -o mill && :',
      'ld.lld: error: duplicate symbol: spare',
      '>>> defined at CMakeFiles/mill.dir/grind.c.o:(spare)',
      '>>> defined at CMakeFiles/mill.dir/sift.c.o:(.text+0x0)',
    ),
  ),
  cmake:
    'CMake Error at CMakeLists.txt:2 (find_package):\n  Something is wrong.\n\n-- Configuring incomplete, errors occurred!\n',
  tool: stepLog('sifter --coarse', '/home/runner/work/_temp/a.sh: line 1: sifter: command not found'),
  lock: stepLog(
    'npm ci',
    'npm error `npm ci` can only install packages when your package.json and package-lock.json or npm-shrinkwrap.json are in sync.',
  ),
  lit: litFailure(
    'Mill :: turn.ll',
    '/w/test/turn.ll:3:10: error: CHECK: expected string not found in input',
    '; CHECK: ret i32 2',
  ),
};
const lit = (change) => ({ 'test/turn.ll': change(PROJECT['test/turn.ll']) });

it.each([
  ['joins the lines of the failing call', 'compile', { 'grind.c': [',\n               2', ', 2'] }, false],
  ['passes the missing name to another function', 'compile', { 'grind.c': ['weigh(', 'count('] }, false],
  [
    'renames the source',
    'renamed',
    { 'grind.c': null, 'crush.c': PROJECT['grind.c'], 'CMakeLists.txt': ['grind.c', 'crush.c'] },
    false,
  ],
  ['edits the body of a duplicate', 'duplicate', { 'sift.c': ['return 1', 'return 2'] }, false],
  [
    'reformats the failing command of CMake',
    'cmake',
    { 'CMakeLists.txt': PROJECT['CMakeLists.txt'].replace('\n  REQ', ' REQ').replace('SPEED 1', 'SPEED 2') },
    false,
  ],
  ['edits the failing command of CMake', 'cmake', { 'CMakeLists.txt': ['REQUIRED', '2.0 REQUIRED'] }, true],
  ['changes an argument of a missing program', 'tool', { '.github/workflows/ci.yml': ['--fine', '--coarse'] }, false],
  [
    'adds a call of a missing program',
    'tool',
    { '.github/workflows/ci.yml': ['--fine\n', '--fine\n      - run: sifter\n'] },
    true,
  ],
  ['edits a script beside an outdated lock file', 'lock', { 'package.json': ['t.js', 'all.js'] }, false],
  ['edits a version beside an outdated lock file', 'lock', { 'package.json': ['1.0.0', '2.0.0'] }, true],
  ['renames the function of a lit case', 'lit', lit((text) => text.replaceAll('slow', 'lazy')), false],
  ['edits an earlier check of a lit case', 'lit', lit((text) => text.replace('add', 'add nsw')), false],
  ['edits the code of a lit case', 'lit', lit((text) => text.replace('i32 3', 'i32 4')), true],
])('a PR that %s', async (_, log, edits, isBlamed) => {
  const { verdict } = await judge(LOGS[log], edits, { project: PROJECT });
  expect(verdict === 'related').toBe(isBlamed);
});

it.each([
  ["turn: /w/turn.c:4: same: Assertion `got == want' failed.", { verdict: 'unknown', leans: 'infrastructure' }],
  ['error: the wheel turned 3 times', { verdict: 'infrastructure' }],
])("takes the advisor's match of %s for proof only if it tells checks apart", async (output, expected) => {
  const block = advisorBlock('Mill.turn/slow.test', output, 'This test is already failing at the base commit.');
  const input = { comment: advisorOnTests('Linux', block), diff: diffOf('wheel/axle.cpp', 'a', 'b') };
  expect(await reportOn(input)).toMatchObject(expected);
});
