import { execFileSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { judge } from '../../support/core.js';
import { checkLog, stepLog } from '../../support/logs.js';

const GRAIN = 'int weigh(int sacks) {\n  return sacks*3;\n}\n\nint *spare() { return 0; }\n';
const PYTHON = 'import os\n\n\ndef weigh(sacks: int) -> str:\n    return sacks*3\n';
const PROJECT = {
  'README.md': 'Mill\n',
  'src/grain.cpp': GRAIN,
  'src/wheel.cpp': 'int turn() { return 1; }\n',
  'src/grain.py': PYTHON,
  'src/wheel.py': 'turns = 1\n',
  'other/.clang-format': 'BasedOnStyle: LLVM\n',
  '.clang-format': 'BasedOnStyle: LLVM\n',
  'pyproject.toml': '[project]\nname = "mill"\n\n[tool.ruff]\nline-length = 80\nselect = ["E", "F"]\n',
  'requirements.txt': 'sail==1.0\nmill-wheel==2.1\n',
  'meson.build': "project('mill')\nmessage(sacks)\n",
};
const WHEEL = { 'src/wheel.cpp': 'int turn() { return 2; }\n' };
const edited = (path, from, to) => ({ [path]: PROJECT[path].replace(from, to) });

/** The head is `PROJECT`, and the base differs from it by `before`. */
function judgeAfter(log, before, options) {
  const base = Object.fromEntries(Object.entries({ ...PROJECT, ...before }).filter(([, text]) => text !== undefined));
  const head = Object.fromEntries(Object.keys(before).map((path) => [path, PROJECT[path]]));
  return judge(log, head, { project: base, ...options });
}
const sideOf = ({ verdict, leans }) => (verdict === 'unknown' ? `leans ${leans}` : verdict);

describe.each([{ diffOnly: false }, { diffOnly: true }])('with %j', (options) => {
  it.each([
    ['clang-format', 'the line', edited('src/grain.cpp', 'sacks*3', 'sacks'), 'related'],
    ['clang-format', 'its settings', edited('.clang-format', 'LLVM', 'GNU'), 'related'],
    ['clang-format', 'another line', edited('src/grain.cpp', 'spare', 'extra'), 'leans related'],
    ['clang-format', 'a comment in its settings', edited('.clang-format', /^/, '# Style\n'), 'leans infrastructure'],
    ['clang-format', 'another file', WHEEL, 'leans infrastructure'],
    ['clang-tidy', 'a file that it may read', WHEEL, 'leans infrastructure'],
    ['black', 'a new file', { 'src/grain.py': undefined }, 'related'],
    ['ruff', 'another of its settings', edited('pyproject.toml', '80', '99'), 'leans related'],
    ['ruff', 'the list of checks', edited('pyproject.toml', '"E", "F"', '"E"'), 'related'],
    ['ruff', 'another entry in that list', edited('pyproject.toml', '"E", "F"', '"F"'), 'leans related'],
    ['flake8', 'the line', edited('src/grain.py', 'import os', 'import re'), 'related'],
    ['flake8', 'the spacing of the line', edited('src/grain.py', 'import os', 'import   os'), 'leans related'],
    ['flake8', 'another name on the line', edited('src/grain.py', 'import os', 'import os, re'), 'leans related'],
    ['clang-format', 'the spacing of the line', edited('src/grain.cpp', 'sacks*3', 'sacks * 3'), 'related'],
    ['ruff', 'another section', edited('pyproject.toml', 'mill', 'mil'), 'leans related'],
    ['meson-error', 'the line', edited('meson.build', 'sacks', "'hello'"), 'related'],
    ['meson-error', 'another line', edited('meson.build', 'mill', 'mil'), 'leans related'],
    ['pip-missing', 'the version', edited('requirements.txt', '2.1', '2.0'), 'leans infrastructure'],
    ['pip-missing', 'the name', edited('requirements.txt', 'mill-wheel', 'mill-wheels'), 'leans related'],
    ['pip-missing', 'the list of packages', { 'requirements.txt': 'sail==1.0\n' }, 'leans related'],
    ['pip-missing', 'another package', edited('requirements.txt', '1.0', '0.9'), 'leans infrastructure'],
    ['pip-missing', 'the order', { 'requirements.txt': 'mill-wheel==2.1\nsail==1.0\n' }, 'leans infrastructure'],
    ['pip-missing', 'the index', edited('requirements.txt', /^/, '--find-links other\n'), 'leans related'],
    ['pip-missing', 'a source file', WHEEL, 'infrastructure'],
    ['pip-missing', 'a script', edited('src/wheel.py', '1', '2'), 'leans infrastructure'],
  ])('%s after a change to %s', async (name, _, before, side) => {
    expect(sideOf(await judgeAfter(checkLog(name), before, options))).toBe(side);
  });

  it.each([
    ["the project's own program", stepLog('./mill fetch', 'curl: (22) The requested URL returned error: 404')],
    [
      'an artifact',
      stepLog(
        'actions/download-artifact@v4',
        '##[error]Unable to download artifact(s): Artifact not found for name: flour',
      ),
    ],
  ])('does not excuse a source file for what %s lacks', async (_, log) => {
    expect((await judgeAfter(log, WHEEL, options)).verdict).toBe('unknown');
  });

  it('gives the command, and a patch that git applies', async () => {
    const result = await judgeAfter(checkLog('black-diff'), { 'src/grain.py': undefined }, options);
    expect(result.report.findings[0].nextStep).toContain('`black src/grain.py`');
    const git = (args, input) => execFileSync('git', ['-C', result.repo.dir, ...args], { input, encoding: 'utf8' });
    git(['read-tree', result.report.commits?.head ?? 'HEAD']);
    git(['apply', '--cached'], result.fix.patch);
    expect(git(['show', ':src/grain.py'])).toBe(PYTHON.replace('*', ' * '));
  });

  it('offers no patch that does not fit the head', async () => {
    const log = checkLog('black-diff').replace(' import os', ' import sys');
    const result = await judgeAfter(log, { 'src/grain.py': undefined }, options);
    expect([result.verdict, result.fix?.patch]).toEqual(['related', undefined]);
  });
});

it('does not blame the settings of another folder', async () => {
  expect((await judgeAfter(checkLog('clang-format'), edited('other/.clang-format', 'LLVM', 'GNU'))).verdict).toBe(
    'unknown',
  );
});

it.each([
  ['fetchcontent-tag', 'GIT_TAG v2.0', 'GIT_TAG v2.1'],
  ['fetchcontent-hash', 'URL_HASH MD5=1', `URL_HASH MD5=${'0123456789abcdef'.repeat(2)}`],
  ['fetchcontent-missing', 'URL ${HOST}/wheel-2.0.tar.gz', 'URL ${HOST}/wheel-2.1.tar.gz'],
])('blames %s on the line that asks for it', async (name, before, after) => {
  const script = (source) => ({ 'CMakeLists.txt': `project(mill)\nFetchContent_Declare(wheel\n  ${source})\n` });
  const result = await judge(checkLog(name), script(after), { project: script(before) });
  expect(result).toMatchObject({ cause: 'dependency-error', evidence: [{ file: 'CMakeLists.txt', line: 3 }] });
});
