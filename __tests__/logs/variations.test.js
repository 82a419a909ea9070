// Each log in fixtures/variations is the output of a real tool, run with other options or under another tool.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { baseName } from '../../src/model/text/paths.ts';
import { diffOf, failuresIn, reportOn } from '../support/core.js';
import { jobLog, stepLog } from '../support/logs.js';

const logOf = (name) => readFileSync(new URL(`../fixtures/variations/${name}.log`, import.meta.url), 'utf8');
const prefixed = (prefix, lines) => lines.map((line) => prefix + line).join('\n');
const linesOf = (log) => log.trimEnd().split('\n');

/** Docker and Nix put a prefix before each line, and repeat the last ten after a failure. */
const FORMS = {
  'in a terminal': (log) => log,
  'in a job': jobLog,
  'under Docker': (log) =>
    jobLog(
      [
        prefixed('#7 1.234 ', linesOf(log)),
        '#7 ERROR: process "/bin/sh -c ./check" did not complete successfully: exit code: 1',
        '------\n > [4/4] RUN ./check:',
        prefixed('1.234 ', linesOf(log).slice(-10)),
        '------\nDockerfile:4\n--------------------\n   4 | >>> RUN ./check\n--------------------',
        'ERROR: failed to solve: process "/bin/sh -c ./check" did not complete successfully: exit code: 1',
      ].join('\n'),
    ),
  'under Nix': (log) =>
    [
      prefixed('mill> ', linesOf(log)),
      "error: builder for '/nix/store/abc-mill.drv' failed with exit code 1;\n       last 10 log lines:",
      prefixed('       > ', linesOf(log).slice(-10)),
      "       For full logs, run 'nix log /nix/store/abc-mill.drv'.\n",
    ].join('\n'),
};

/** The one failure of each log: its type, its name, its place and part of its message. */
const EXPECTED = {
  'tsan-vector': ['test', 'tsan.cpp', 'tsan.cpp:4', 'data race'],
  'pytest-line': ['test', 'test_sack.py::test_weighs[2]', 'test_sack.py:4', '(2 * 2) == 2'],
  'node-tap': ['test', 'weighs', 'sack.mjs:4', '4 != 5'],
  'node-spec': ['test', 'node/sack.mjs › weighs', 'sack.mjs:4', 'strictly equal'],
  'go-parallel': ['test', 'TestWeigh/two', 'sack_test.go:6', 'want 5'],
  'go-json': ['test', 'TestWeigh/two', 'sack_test.go:6', 'want 5'],
  'prove-verbose': ['test', 'weighs', 'sack.t:4', "'4' != '5'"],
  'prove-sub': ['test', 'weighs', 'sack.t:4', "'4' != '5'"],
  'ctest-progress': ['test', 'boost', 'boost.cpp:4', 'w == 5'],
  'ctest-rerun': ['test', 'doc', 'doc.cpp:6', 'CHECK_EQ'],
  'meson-verbose': ['test', 'a - mill:doc', 'doc.cpp:6', 'CHECK_EQ'],
  'meson-cat': ['test', 'a - mill:doc', 'doc.cpp:6', 'CHECK_EQ'],
  'make-ubsan': ['test', 'ubsan.c', 'ubsan.c:3', 'signed integer overflow'],
  'make-pytest': ['test', 'test_sack.py::test_weighs[2]', 'test_sack.py:4', '(2 * 2) == 2'],
  'clang-format-diff': ['lint', null, 'grain.cpp:3', 'src/grain.cpp'],
  'pre-commit-spell': ['lint', null, 'grain.py:7', '==> receive'],
  'ruff-github': ['lint', null, 'grain.py:3', 'imported but unused'],
  'ruff-diff': ['lint', null, 'grain.py:7', 'src/grain.py'],
  'pip-url-404': ['dependency', null, undefined, '404'],
  'pip-url-503': ['runner-fault', null, undefined, '503'],
  'submodule-503': ['runner-fault', null, undefined, '503'],
  'curl-tar': ['runner-fault', null, undefined, '503'],
  'rust-short': ['compile-error', null, 't.rs:1', 'mismatched types'],
  'conan-503': ['unrecognised', null, undefined, 'not resolved'],
};

describe.each(Object.entries(EXPECTED))('%s', (name, [type, target, place, message]) => {
  it.each(Object.entries(FORMS))('is read %s', async (_, form) => {
    const found = (await failuresIn(form(logOf(name)))).map(({ detail, target, locations: [first], message }) => [
      detail.type,
      target,
      first && `${baseName(first.file)}:${first.line}`,
      message,
    ]);
    expect(found).toEqual([[type, target, place, expect.stringContaining(message)]]);
  });
});

describe('a full disk at the end of a step', () => {
  const FULL_DISK = 'cp: mill.tar: No space left on device\n';

  it.each([
    ['bison', 'is used, but is not defined'],
    ['go-vet', 'wrong type'],
    ['make-separator', 'missing separator'],
    ['py-doctest', 'Failed example'],
    ['py-syntax', 'SyntaxError'],
    ['terminate', 'std::out_of_range'],
    ['valgrind', 'Invalid write'],
  ])('does not hide the failure in %s', async (name, message) => {
    expect(await failuresIn(jobLog(logOf(name) + FULL_DISK))).toMatchObject([
      { message: expect.stringContaining(message) },
      { detail: { type: 'runner-fault' } },
    ]);
  });

  it.each([
    ['7 passed, 2 failed', 2],
    ['Checks: 9, Failures: 1, Errors: 0', 2],
    ['9 passed, 0 failed', 1],
    ['attempt 2 failed', 1],
  ])('after %j gives %d failures', async (line, count) => {
    expect(await failuresIn(jobLog(`${line}\n${FULL_DISK}`))).toHaveLength(count);
  });

  it('is the only failure after tests that passed and logged errors', async () => {
    expect(await failuresIn(jobLog(logOf('jest-console') + FULL_DISK))).toHaveLength(1);
  });
});

describe('a step that only lists files', () => {
  it.each([
    ['npx prettier --list-different web', 'Prettier'],
    ['./generate.sh\ngit diff --name-only --exit-code', 'git diff'],
  ])('is a failed check after %s', async (script, tool) => {
    expect(await failuresIn(stepLog(script, 'web/grain.js'))).toMatchObject([
      { detail: { type: 'lint', tool, findings: [{ file: 'web/grain.js' }] } },
    ]);
  });

  it('is no check after another command', async () => {
    expect(await failuresIn(stepLog('./pack.sh', 'web/grain.js'))).toMatchObject([
      { detail: { type: 'unrecognised' } },
    ]);
  });
});

describe('what looks alike', () => {
  const typesIn = async (log) => (await failuresIn(jobLog(log))).map(({ detail }) => detail.type);

  it('does not prove a download to be why tar cannot pack', async () => {
    const log = logOf('curl-tar').replace('Child returned status 1', 'docs: Cannot stat');
    expect(await failuresIn(log)).toMatchObject([{ unproven: expect.any(String) }]);
  });

  it('does not take the expected output of a test for a source file', async () => {
    expect(await typesIn(logOf('clang-format-diff').replace('src/grain', 'expected/grain'))).toEqual(['unrecognised']);
  });

  it('keeps another target of Make that failed beside the tests', async () => {
    const log = `${logOf('make-pytest')}error: the manual is too long\nmake: *** [Makefile:3: manual] Error 1`;
    expect(await typesIn(log)).toEqual(['unrecognised', 'test']);
  });

  it('does not report the failed cases of a Meson test that should fail', async () => {
    const log = logOf('meson-verbose')
      .replace(/Summary of Failures[^]*/, '')
      .replace(' FAIL  ', ' EXPECTEDFAIL  ');
    expect(await typesIn(log)).not.toContain('test');
  });

  it('reports a Meson test that was cut off', async () => {
    expect(await typesIn(logOf('meson-verbose').replace(/\[doctest\] test cases[^]*/, ''))).toEqual(['test']);
  });
});

describe('pip, where its index lists no release at all', () => {
  const findingFor = async (before) =>
    (await reportOn({ log: jobLog(logOf('pip-503')), diff: diffOf('requirements.txt', before, 'mill-wheel==2.1') }))
      .findings[0];

  it('does not blame a new version, and allows that the index is down', async () => {
    expect(await findingFor('mill-wheel==2.0')).toMatchObject({
      cause: 'undetermined',
      nextStep: expect.stringContaining('may have been down'),
    });
  });

  it('differs from an index that lists other releases', async () => {
    const log = jobLog(logOf('pip-503').replace('versions: none', 'versions: 1.9, 2.0'));
    const { findings } = await reportOn({
      log,
      diff: diffOf('requirements.txt', 'mill-wheel==2.0', 'mill-wheel==2.1'),
    });
    expect(findings).toMatchObject([{ cause: 'dependency-error' }]);
  });

  it('only suspects a new name, because an outage gives the same words', async () => {
    expect(await findingFor('mill-whel==2.1')).toMatchObject({ cause: 'undetermined', leans: 'related' });
  });
});
