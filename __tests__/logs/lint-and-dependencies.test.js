// Each log in fixtures/checks is the output of the real tool on a small project, as one step of a job.
import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { failuresIn } from '../support/core.js';
import { checkLog, CHECK_LOGS, jobLog, stepLog } from '../support/logs.js';

const lint = (tool, file, line) => ({
  type: 'lint',
  tool,
  findings: expect.arrayContaining([
    expect.objectContaining({ file: expect.stringMatching(file), ...(line && { line }) }),
  ]),
});
const dependency = (problem, subjects, versions = []) => ({ type: 'dependency', problem, subjects, versions });
const outage = (subject) => ({
  type: 'runner-fault',
  fault: { sensitiveTo: 'downloads', curedByRerun: true },
  subjects: expect.arrayContaining([expect.stringContaining(subject)]),
});
const ARCHIVE = [expect.stringContaining('/wheel-2.1.tar.gz')];

const EXPECTED = {
  'clang-format': [lint('clang-format', 'src/grain.cpp', 2), 'should be clang-formatted'],
  'clang-tidy': [lint('clang-tidy', 'src/grain.cpp', 5), 'use nullptr'],
  cppcheck: [lint('Cppcheck', 'src/grain.cpp', 3), 'out of bounds'],
  cpplint: [lint('cpplint', 'src/grain.cpp', 1), 'Missing space'],
  shellcheck: [lint('ShellCheck', 'grind.sh', 2), 'SC2086'],
  isort: [lint('isort', 'src/grain.py'), 'incorrectly sorted'],
  black: [lint('black', 'src/grain.py'), 'would reformat'],
  'black-diff': [lint('black', 'src/grain.py', 5), 'would reformat'],
  ruff: [lint('ruff', 'src/grain.py', 1), '`os` imported but unused'],
  'ruff-concise': [lint('ruff', 'src/grain.py', 1), '`os` imported but unused'],
  'ruff-format': [lint('ruff', 'src/grain.py', 5), 'would be reformatted'],
  flake8: [lint('flake8', 'src/grain.py', 1), 'F401'],
  mypy: [lint('mypy', 'src/grain.py', 5), 'Incompatible return value'],
  codespell: [lint('codespell', 'docs/index.rst', 4), '==> receive'],
  sphinx: [lint('Sphinx', 'docs/index.rst', 4), 'undefined label'],
  doxygen: [lint('Doxygen', 'src/grain.h', 2), "argument 'bags'"],
  eslint: [lint('ESLint', 'web/grain.js', 1), 'no-unused-vars'],
  prettier: [lint('Prettier', 'web/grain.js'), 'Code style issues'],
  rustfmt: [lint('rustfmt', 'src/lib.rs', 2), 'Diff in'],
  clippy: [lint('Clippy', 'src/lib.rs', 2), 'unneeded `return`'],
  gofmt: [lint('gofmt', 'grain.go', 4), 'grain.go'],
  'pre-commit': [lint('pre-commit', 'src/grain.cpp', 2), 'F401'],
  'git-diff': [lint('git diff', 'VERSION', 1), 'VERSION'],

  tsc: [{ type: 'compile-error' }, 'TS2322'],
  rustc: [{ type: 'compile-error' }, 'mismatched types'],
  'go-build': [{ type: 'compile-error' }, 'undefined: bags'],
  tablegen: [{ type: 'compile-error' }, "Couldn't find class 'Part'"],
  'meson-error': [{ type: 'build-script-error', tool: 'Meson' }, 'Unknown variable'],
  'meson-dependency': [{ type: 'build-script-error', tool: 'Meson' }, '"mill-wheel" not found'],
  'bazel-error': [{ type: 'build-script-error', tool: 'Bazel' }, "no such attribute 'bogus'"],

  'apt-missing': [dependency('not-found', ['libmill-wheel-dev']), 'Unable to locate'],
  'apt-version': [dependency('no-such-version', ['make'], ['99.1']), 'was not found'],
  'pip-missing': [dependency('not-found', ['mill-wheel']), 'No matching distribution'],
  'npm-missing': [dependency('not-found', ['mill-wheel']), 'could not be found'],
  'npm-version': [dependency('no-such-version', ['mill-wheel'], ['2.1.0']), 'No matching version'],
  'cargo-missing': [dependency('not-found', ['mill-wheel']), 'no matching package'],
  'conan-missing': [dependency('not-found', ['mill-wheel'], ['2.1']), 'not resolved'],
  'curl-missing': [dependency('not-found', ARCHIVE), '404'],
  submodule: [dependency('no-such-commit', ['vendor/wheel'], ['1234567890'.repeat(4)]), 'not our ref'],
  'fetchcontent-missing': [dependency('not-found', ARCHIVE), '404'],
  'fetchcontent-hash': [dependency('wrong-hash', ARCHIVE, ['0123456789abcdef'.repeat(2)]), 'Hash mismatch'],
  'fetchcontent-tag': [dependency('no-such-commit', [], ['v2.1']), 'invalid reference'],

  'pip-outage': [outage('127.0.0.1'), 'Connection refused'],
  'npm-outage': [outage('mill-wheel'), '503'],
  'wget-outage': [outage('wheel-2.1'), '503'],
  'fetchcontent-outage': [outage('wheel-2.1'), '503'],
};

describe('the output of a real tool', () => {
  it('has an expected result', () => {
    expect(fs.readdirSync(CHECK_LOGS).sort()).toEqual(
      Object.keys(EXPECTED)
        .map((name) => `${name}.log`)
        .sort(),
    );
  });

  it.each(Object.entries(EXPECTED))('%s', async (name, [detail, message]) => {
    const log = checkLog(name);
    const deep = log.replace('##[endgroup]\n', `$&${'[3/9] Building\n'.repeat(2500)}`);
    for (const form of [log, log.replace(/^(?=.)/gm, '2026-03-04T05:06:07.1234567Z ').replaceAll('\n', '\r\n'), deep])
      expect(await failuresIn(form)).toMatchObject([{ detail, message: expect.stringContaining(message) }]);
  });

  it.each(Object.keys(EXPECTED).filter((name) => !name.startsWith('fetchcontent')))(
    '%s is no failure in a step that passed',
    async (name) => {
      expect(await failuresIn(checkLog(name).replace(/##\[error\].*/, 'Cleaning up orphan processes'))).toEqual([]);
    },
  );
});

describe('tools that cannot run here, written in their form', () => {
  const SHA = 'ab'.repeat(64);
  const HALTED =
    'CMake Error at scripts/cmake/vcpkg_download_distfile.cmake:9 (message):\n  Download failed, halting portfile.\n\n';

  it.each([
    [
      'Warning: No available formula with the name "mill-whel".\n##[error]No formulae or casks found for mill-whel.',
      dependency('not-found', ['mill-whel']),
    ],
    [
      'PackagesNotFoundError: The following packages are not available:\n\n  - mill=9.1\n',
      dependency('not-found', ['mill'], ['9.1']),
    ],
    [
      'go: example.com/wheel@v9.0.0: invalid version: unknown revision v9.0.0',
      dependency('no-such-version', ['example.com/wheel'], ['v9.0.0']),
    ],
    ['error: no version database entry for wheel at 9.1.', dependency('no-such-version', ['wheel'], ['9.1'])],
    [
      `w.part: error: download from https://example.com/w.tgz had an unexpected hash\nnote: Expected: ${SHA}\n${HALTED}`,
      dependency('wrong-hash', ['https://example.com/w.tgz'], [SHA]),
    ],
    [`error: https://example.com/w.tgz: failed: status code 502\n${HALTED}`, outage('example.com')],
    [
      `error: https://example.com/w.tgz: failed: status code 502\nSuccessfully downloaded w.tgz\n${HALTED}`,
      { type: 'cmake-error' },
    ],
    [
      'Error response from daemon: manifest for mill:9.1 not found: manifest unknown',
      dependency('no-such-version', ['mill'], ['9.1']),
    ],
    [
      'ERROR: failed to solve: mill:9.1: failed to resolve source metadata for docker.io/library/mill:9.1: docker.io/library/mill:9.1: not found',
      dependency('no-such-version', ['mill'], ['9.1']),
    ],
    [
      'ERROR: failed to solve: mill:9: failed to authorize: unexpected status from POST request to https://example.com/token: 503 Service Unavailable',
      outage('example.com'),
    ],
    [
      '##[error]Unable to resolve action `mill/setup@v9`, unable to find version `v9`',
      dependency('no-such-version', ['mill/setup'], ['v9']),
    ],
    ['##[error]Unable to download artifact(s): Artifact not found for name: flour', dependency('not-found', ['flour'])],
    ['> Could not find com.example:wheel:9.1.', dependency('not-found', ['wheel'], ['9.1'])],
    ['error: some formatters failed: clang-format', { type: 'lint', mend: 'git clang-format origin/main' }],
    [
      "requests.exceptions.ConnectTimeout: HTTPConnectionPool(host='advisor.example', port=5000): Max retries exceeded",
      outage('advisor.example'),
    ],
    [
      "requests.exceptions.ConnectionError: HTTPConnectionPool(host='localhost', port=5000): Max retries exceeded",
      { type: 'unrecognised' },
    ],
    [
      'E: Failed to fetch http://mirror.example/libw_1.2-1_amd64.deb  404  Not Found',
      {
        fault: { curedByRerun: false, advice: expect.stringContaining('apt-get update') },
        subjects: expect.arrayContaining(['libw', '1.2-1']),
      },
    ],
    [
      '##[error]Failed to restore cache entry. Exiting as fail-on-cache-miss is set. Input key: flour',
      { fault: { curedByRerun: false } },
    ],
    [
      'Error: The `brew link` step did not complete successfully\n==> Pouring wheel.tar.gz',
      { fault: { curedByRerun: false } },
    ],
    [
      'curl: (22) The requested URL returned error: 503\nError: wheel: Failed to download resource "wheel"\nDownload failed: https://example.com/wheel',
      outage('example.com'),
    ],
    [
      "ERROR: Package 'wheel/2.1' not resolved: HTTPSConnectionPool(host='example.com', port=443): Max retries exceeded",
      outage('example.com'),
    ],
    [
      '[ERROR] Could not transfer artifact a:b:jar:1 from/to central (https://example.com): status code: 502\n[ERROR] \n[ERROR] Re-run Maven using the -X switch.',
      outage('example.com'),
    ],
    ...[
      [503, outage('example.com')],
      [404, dependency('not-found', ['https://example.com/w.tgz'])],
    ].flatMap(([status, detail]) => [
      [
        `ERROR: no such package '@w//': java.io.IOException: Error downloading [https://example.com/w.tgz] to /b/w.tgz: GET returned ${status} No\nERROR: Build did NOT complete successfully`,
        detail,
      ],
      [
        `Downloading wheel source from https://example.com/w.tgz\nHTTP Error ${status}: No\n\nmeson.build:4:7: ERROR: could not get https://example.com/w.tgz is the internet available?`,
        detail,
      ],
    ]),
    ...[
      '2. [L3] https://example.com',
      '[ERROR] https://example.com |',
      '(index: line   3) broken https://example.com -',
    ].map((entry) => [`${entry} Temporary failure in name resolution`, { type: 'unrecognised' }]),
    ['E: Unable to locate package libw\nSetting up libv (1.0) ...\nthe wheel is stuck', { type: 'unrecognised' }],
  ])('%j', async (output, detail) => {
    expect(await failuresIn(jobLog(output))).toMatchObject([{ detail }]);
  });

  it("names Bazel's target", async () => {
    const error = "src/a.cpp:1:2: error: no member named 'x'";
    const log = `ERROR: /w/src/BUILD:2:9: Compiling src/a.cpp failed: (Exit 1): gcc failed: error executing command (from target //src:mill) gcc -c\n${error}\nFAILED: Build did NOT complete successfully`;
    expect(await failuresIn(log)).toMatchObject([{ target: '//src:mill', message: error }]);
  });
});

describe("a step's script", () => {
  it('tells Ruff from flake8', async () => {
    expect(await failuresIn(checkLog('flake8').replaceAll('flake8', 'ruff check'))).toMatchObject([
      { detail: { tool: 'ruff' } },
    ]);
  });

  it.each([
    ['--quiet', 'writing sacks.h', 'lint'],
    ['--quiet', 'cannot write sacks.h', 'unrecognised'],
    ['--exit-code', 'writing sacks.h', 'unrecognised'],
  ])('ends in git diff %s, and prints %j', async (option, output, type) => {
    expect(await failuresIn(stepLog(`./generate\ngit diff ${option}`, output))).toMatchObject([{ detail: { type } }]);
  });
});

describe("Docker's repeat of the last lines", () => {
  const ENDING = 'ERROR: failed to solve: process "/bin/sh -c ./go" did not complete successfully: exit code: 2';

  it.each([
    ['E: Unable to locate package libw', 'dependency'],
    ['a.cpp:1:5: error: no', 'compile-error'],
    ['curl: (22) The requested URL returned error: 503', 'runner-fault'],
  ])('of %j is read once', async (message, type) => {
    const recap = `------\n > [2/3] RUN ./go:\n1.212 ${message}\n------\n${ENDING}`;
    for (const log of [recap, `#6 1.212 ${message}\n${recap}`])
      expect(await failuresIn(jobLog(log))).toMatchObject([{ message, detail: { type } }]);
  });
});

describe('a printed diff', () => {
  const diff = (from, to) => `--- ${from}\n+++ ${to}\n@@ -1,2 +1,2 @@\n > quoted \n-error: one  \n+error: one\n`;

  it('is kept with all its spacing', async () => {
    const [{ detail }] = await failuresIn(jobLog(diff('a/x.md', 'b/x.md')));
    expect(detail.diff).toBe(diff('a/x.md', 'b/x.md'));
  });

  it.each([
    ["compares a test's output", diff('expected.txt', 'actual.txt')],
    ['was printed long before the step failed', `${diff('a/x.md', 'b/x.md')}${'working\n'.repeat(30)}it broke`],
  ])('is no lint failure if it %s', async (_, output) => {
    expect((await failuresIn(jobLog(output))).map(({ detail }) => detail.type)).not.toContain('lint');
  });

  it('is not offered if it is cut short', async () => {
    const [{ detail }] = await failuresIn(jobLog(diff('a/x.md', 'b/x.md').replace('+error: one\n', 'and 9 more')));
    expect([detail.type, detail.diff]).toEqual(['lint', undefined]);
  });
});
