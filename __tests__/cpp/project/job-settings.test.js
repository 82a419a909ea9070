import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CallReader } from '../../../src/logs/cmake-calls.ts';
import { rowsOf } from '../../../src/triage/workflow/matrix.ts';
import { reachOfPresets } from '../../../src/cpp/changes/build-files.ts';
import { reachOfWorkflow } from '../../../src/triage/reach/workflow.ts';
import { settingsFor } from '../../../src/cpp/project/job-settings.ts';
import { treeOf } from '../../support/core.js';

function callsIn(text) {
  const reader = new CallReader();
  for (const line of text.split('\n')) reader.read(line);
  return reader.settings;
}

const failureOf = (log, job, more) => ({
  detail: { type: 'compile-error' },
  message: 'error: no',
  target: null,
  platform: 'linux',
  build: callsIn(log),
  jobs: job ? [{ name: job, workflowPath: CI }] : [],
  ...more,
});

const CI = '.github/workflows/ci.yml';
const FILES = {
  'CMakePresets.json': JSON.stringify({
    version: 6,
    include: ['cmake/common.json'],
    configurePresets: [
      { name: 'ci', inherits: ['strict', 'common'], displayName: 'For CI', cacheVariables: { GONE: null } },
      { name: 'desk', inherits: 'common', cacheVariables: { DESK: 'one' } },
    ],
    buildPresets: [{ name: 'all', configurePreset: 'ci' }],
  }),
  'cmake/common.json': JSON.stringify({
    version: 6,
    configurePresets: [
      { name: 'strict', cacheVariables: { LEVEL: { type: 'STRING', value: 'high' }, FLAG: true } },
      {
        name: 'common',
        generator: 'Ninja',
        toolchainFile: '${sourceDir}/cmake/tools.cmake',
        environment: { TAG: 'x-${presetName}' },
        cacheVariables: { LEVEL: 'low', GONE: '1', TAG: '$env{TAG}', HOME: '$env{HOME}' },
      },
    ],
  }),
  'cmake/tools.cmake': '',
  [CI]: `name: CI
on: { pull_request: { paths: [src] } }
env: { KIND: Release }
jobs:
  prepare:
    steps: [{ run: echo first }]
  build:
    needs: prepare
    strategy:
      matrix:
        os: [linux, windows]
        shared: [ON, OFF]
        include: [{ os: windows, extra: two }]
    steps:
      - uses: ./.github/actions/setup
      - run: cmake -B out -DBUILD_SHARED_LIBS=\${{ matrix.shared }} -DKIND=\${{ env.KIND }} -DKEY=\${{ secrets.KEY }}
  docs:
    name: Docs on \${{ matrix.os }}
    strategy: { matrix: { os: [mac] } }
    steps: [{ run: make html }]
  shared:
    uses: ./.github/workflows/called.yml
`,
  '.github/workflows/called.yml': 'jobs:\n  a:\n    steps: [{ run: echo a }]\n  b:\n    steps: [{ run: echo b }]\n',
  '.github/actions/setup/action.yml': 'runs:\n  steps: [{ run: install gcc }]\n',
};

describe('calls of cmake', () => {
  it.each([
    [
      '##[group]Run cmake -B out \\\ncmake -B out \\\n  -DA=1 \\\n  -G "Unix Makefiles"',
      { options: { A: '1', CMAKE_GENERATOR: 'Unix Makefiles' }, presets: [] },
    ],
    [
      '+ cd out && CC=gcc cmake .. -C ../c.cmake -DA=$X > log',
      { options: {}, sourceDir: '..', initialCaches: ['../c.cmake'], unknownOptions: ['A'], presets: [] },
    ],
    [
      'cmake --preset ci && cmake --build --preset=all\nctest --preset quick -C Debug',
      { options: {}, presets: ['ci', 'all', 'quick'] },
    ],
    [
      'cmake --toolchain $PWD/t.cmake -S llvm',
      { options: { CMAKE_TOOLCHAIN_FILE: './t.cmake' }, sourceDir: 'llvm', presets: [] },
    ],
    ['cmake version 3.28.1\ncmake is already the newest version\ncmake --build out\ncmake -E echo', { options: {} }],
  ])('%j', (log, expected) => {
    expect(callsIn(log)).toEqual(expected);
  });
});

describe("a job's settings", () => {
  const settingsOf = (...args) => settingsFor(failureOf(...args), treeOf(FILES), '/root');

  it('come from its preset, which the command line overrules', () => {
    const { options, unknownOptions } = settingsOf('cmake -DFLAG=OFF --preset ci');
    expect(options).toEqual({
      CMAKE_GENERATOR: 'Ninja',
      CMAKE_TOOLCHAIN_FILE: '/root/cmake/tools.cmake',
      LEVEL: 'high',
      FLAG: 'OFF',
      TAG: 'x-ci',
    });
    expect(unknownOptions).toEqual(['HOME']);
  });

  it('come from its row in the workflow, where the log shows no call', () => {
    expect(settingsOf('', 'build (linux, ON)')).toMatchObject({
      options: { BUILD_SHARED_LIBS: 'ON', KIND: 'Release' },
      unknownOptions: ['KEY'],
    });
  });

  it("spell the runner's paths as the repository's", () => {
    expect(settingsOf('cmake -DA=/srv/ci/cmake/tools.cmake -DB=-Wl,-T,/__w/p/p/x.ld -DC=/usr/lib').options).toEqual({
      A: '/root/cmake/tools.cmake',
      B: '-Wl,-T,/root/x.ld',
      C: '/usr/lib',
    });
  });

  it.each([
    ['C:\\mingw64\\bin\\c++.exe -c a.cpp', { MINGW: '1' }],
    ['C:\\VS\\cl.exe /nologo -c a.cpp', { MSVC: '1' }],
    ['', {}],
  ])('on Windows follow the compiler in %j', (command, expected) => {
    expect(settingsOf('', undefined, { platform: 'windows', command }).options).toEqual(expected);
  });
});

const reachOfJobSettings = (failure, file, trees) =>
  (file.path.endsWith('.json') ? reachOfPresets : reachOfWorkflow)(failure, file, trees);

describe('an edit to presets or workflows', () => {
  function answer(failure, path, before, after) {
    expect(FILES[path]).toContain(before);
    const trees = { base: treeOf(FILES), head: treeOf({ ...FILES, [path]: FILES[path].replace(before, after) }) };
    return reachOfJobSettings(failure, { path, oldPath: path, status: 'modified' }, trees)?.answer;
  }

  it.each([
    ['cmake --preset ci', 'cmake/common.json', 'high', 'top', 'reaches'],
    ['cmake --build --preset all', 'cmake/common.json', 'Ninja', 'Xcode', 'reaches'],
    ['cmake --preset desk', 'cmake/common.json', 'high', 'top', 'cannot'],
    ['cmake --preset ci', 'CMakePresets.json', 'one', 'two', 'cannot'],
    ['cmake --preset ci', 'CMakePresets.json', 'For CI', 'CI', 'cannot'],
    ['cmake --preset ci', 'CMakePresets.json', '"inherits":"common"', '"inherits":"absent"', 'unknown'],
    ['cmake --preset ci', 'CMakePresets.json', '"one"', 'one', 'unknown'],
    ['cmake --preset $NAME', 'CMakePresets.json', 'one', 'two', 'unknown'],
    ['cmake -S zlib\nPreset CMake variables:', 'CMakePresets.json', 'one', 'two', 'unknown'],
    ['./build.sh', 'CMakePresets.json', 'one', 'two', 'unknown'],
    ['cmake -B out', 'cmake/common.json', 'high', 'top', 'cannot'],
  ])('after %j, in %s from %s to %s: %s', (log, path, before, after, expected) => {
    expect(answer(failureOf(log), path, before, after)).toBe(expected);
  });

  it.each([
    ['build (linux, ON)', CI, 'make html', 'make pdf', 'cannot'],
    ['build (linux, ON)', CI, 'extra: two', 'extra: three', 'cannot'],
    ['build (linux, ON)', CI, '[linux, windows]', '[linux, mac]', 'cannot'],
    ['build (linux, ON)', CI, 'paths: [src]', 'paths: [lib]', 'cannot'],
    ['build (windows, ON)', CI, 'extra: two', 'extra: three', 'reaches'],
    ['build (mac, ON)', CI, '[linux, windows]', '[linux, mac]', 'reaches'],
    ['build (linux, ON)', CI, 'Release', 'Debug', 'reaches'],
    ['build (linux, ON)', CI, 'echo first', 'echo second', 'reaches'],
    ['build (linux, ON)', '.github/actions/setup/action.yml', 'gcc', 'clang', 'reaches'],
    ['Docs on mac', '.github/actions/setup/action.yml', 'gcc', 'clang', 'cannot'],
    ['Docs on mac', CI, 'make html', 'make pdf', 'reaches'],
    ['shared / a', '.github/workflows/called.yml', 'echo a', 'echo c', 'reaches'],
    ['shared / a', '.github/workflows/called.yml', 'echo b', 'echo c', 'cannot'],
    ['some other name', CI, 'make html', 'make pdf', 'unknown'],
    [undefined, CI, 'make html', 'make pdf', undefined],
  ])('for the job %j, in %s from %j to %j: %s', (job, path, before, after, expected) => {
    expect(answer(failureOf('', job), path, before, after)).toBe(expected);
  });

  it('is not judged for a linter, which may read those files', () => {
    expect(answer(failureOf('', 'Docs on mac', { detail: { type: 'lint' } }), CI, 'first', 'second')).toBeUndefined();
  });

  it('gets an answer whatever the files hold', () => {
    const keys = fc.constantFrom(
      'jobs',
      'a',
      'name',
      'steps',
      'run',
      'uses',
      'needs',
      'strategy',
      'matrix',
      'include',
      'configurePresets',
      'inherits',
      'cacheVariables',
      'toString',
    );
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { depthSize: 'large' },
        fc.constantFrom('a', null, 1),
        fc.array(tie('value'), { maxLength: 2 }),
        fc.dictionary(keys, tie('value'), { maxKeys: 5 }),
      ),
    }));
    fc.assert(
      fc.property(value, fc.constantFrom(CI, 'CMakePresets.json'), (document, path) => {
        const failure = failureOf('cmake --preset a', 'a');
        const head = treeOf({ [path]: JSON.stringify(document) });
        settingsFor(failure, head, '/root');
        const reach = reachOfJobSettings(failure, { path, oldPath: path, status: 'added' }, { base: treeOf({}), head });
        expect(reach.answer).toMatch(/^(?:reaches|cannot|unknown)$/);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

it('a matrix leaves out what it excludes, and adds what fits no row', () => {
  const matrix = { a: [1, 2], b: ['x', 'y'], exclude: [{ a: 2, b: 'y' }], include: [{ b: 'y', c: 0 }, { a: 3 }] };
  expect(rowsOf(matrix)).toEqual([{ a: 1, b: 'x' }, { a: 1, b: 'y', c: 0 }, { a: 2, b: 'x' }, { a: 3 }]);
  expect(rowsOf({ a: '${{ fromJSON(needs.x.outputs.a) }}' })).toBeUndefined();
});
