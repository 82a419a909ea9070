import { expect, it } from 'vitest';
import { cachedValueIn } from '../../src/experiment/carry-over/cmake-cache.ts';
import { settingIn } from '../../src/experiment/carry-over/settings.ts';
import { Repository } from '../../src/git/repository.ts';
import { Repo } from '../support/repo.js';

function edited(path, before, after, { commands = 'make test', env = {} } = {}) {
  const repo = new Repo({ [path]: before });
  const [file] = new Repository(repo.dir).change(repo.root, repo.commit({ [path]: after })).files;
  return [
    file,
    {
      commands,
      env,
      mentioned: () => new Set(['GEARS', 'gears']),
      textOf: (side) => (side === 'base' ? before : after),
    },
  ];
}

const lockOf = (own, gears) =>
  JSON.stringify(
    { version: own, packages: { '': { name: 'mill', version: own }, gears: { version: gears } } },
    null,
    2,
  );
const PIP = 'pip install -r requirements.txt';
it.each([
  ['requirements.txt', 'a==1\n', 'a==2\n', PIP, undefined],
  ['requirements.txt', 'a>=1\n', 'a==2\n', PIP, 'packages'],
  ['requirements.txt', 'a==1\n', 'a==1\nb==1\n', PIP, 'packages'],
  ['package-lock.json', '1\n', '2\n', 'npm ci', undefined],
  [
    'setup.py',
    'setup(name=N,\n      scripts=S,\n      )\n',
    'setup(\n  name=N,\n  scripts=S,\n)\n',
    'pytest',
    'settled',
  ],
  ['setup.cfg', '[bdist_wheel]\nuniversal = 1\n', '\n', 'pytest', 'settled'],
  ['package-lock.json', lockOf('1', '1'), lockOf('2', '1'), 'npm test', 'settled'],
  ['package-lock.json', lockOf('1', '1'), lockOf('2', '2'), 'npm test', 'packages'],
  ['package-lock.json', '1\n', '2\n', 'npm install -g jest', 'packages'],
  ['package-lock.json', '1\n', '2\n', 'npm test', 'packages'],
  ['package.json', '{"devDependencies":{"a":"1"}}', '{"devDependencies":{"a":"2"}}', 'npm test', 'packages'],
  ['package.json', '{"scripts":{"a":"1"}}', '{"scripts":{"a":"2"}}', 'npm test', undefined],
  ['package.json', '{"scripts":{"postinstall":"a"}}', '{"scripts":{}}', 'npm test', 'packages'],
  ['pyproject.toml', '[project]\n[tool.ruff]\na = 1\n', '[project]\n[tool.ruff]\na = 2\n', 'pytest', 'settled'],
  ['pyproject.toml', '[project]\n"gears>=1",\n', '[project]\n"gears>=2",\n', 'pytest', 'packages'],
  ['pyproject.toml', '[project]\nkeywords = [\n"a",\n]\n', '[project]\n[project.urls]\na = "b"\n', 'pytest', 'settled'],
  ['setup.py', 'setup(\n  version="1",\n)\n', '# a\nsetup(\n  classifiers=[\n  "A :: b"],\n)\n', 'pytest', 'settled'],
  ['setup.py', 'setup(\n  version="1", py_modules=a)\n', 'setup(\n  version="1", py_modules=b)\n', 'pytest', 'unused'],
  ['setup.cfg', '[metadata]\nurl = a\n[flake8]\nx = 1\n', '[metadata]\nurl = b\n', 'pytest', 'settled'],
  ['setup.py', 'zip_safe=True\n', 'zip_safe=False\n', 'pytest', 'unused'],
  ['pyproject.toml', '[project]\nversion = "1"\n', '[project]\nversion = "2"\n', 'pytest', 'settled'],
  ['pyproject.toml', '[tool.poetry.a]\nversion = "1"\n', '[tool.poetry.a]\nversion = "2"\n', 'pytest', 'unused'],
  ['Cargo.toml', 'a = 1\n', 'a = 2\n', 'cargo test', undefined],
])('an edit of %s from %j to %j under %j is %s', (path, before, after, commands, expected) => {
  const finding = settingIn(...edited(path, before, after, { commands }));
  expect(finding?.route ?? finding).toBe(expected);
});

it("finds a workflow's new value among the job's variables, and clears a workflow that is not running", () => {
  const texts = ['jobs:\n  PLACES: 2\n', 'jobs:\n  PLACES: 3\n'];
  const env = { PLACES: '3', GITHUB_WORKFLOW_REF: 'a/b/.github/workflows/ci.yml@refs/pull/1/merge' };
  expect(settingIn(...edited('.github/workflows/ci.yml', ...texts, { env })).found).toBe('PLACES');
  expect(settingIn(...edited('.github/workflows/release.yml', ...texts, { env }))).toBe('settled');
});

it.each([
  ['jobs:\n  test: {a: 1}\n  lint: {a: X}\n', 'settled'],
  ['jobs:\n  test: {a: 1} # X\n', 'settled'],
  ['jobs:\n  test: {a: X}\n', 'workflow'],
  ['env: {a: X}\njobs:\n  test: {a: 1}\n', 'workflow'],
  ['jobs:\n  test: {needs: build}\n  build: {a: X}\n', 'workflow'],
])('an edit in the running workflow %j is %s', (text, expected) => {
  const env = { GITHUB_JOB: 'test', GITHUB_WORKFLOW_REF: 'a/b/.github/workflows/ci.yml@refs/pull/1/merge' };
  const finding = settingIn(...edited('.github/workflows/ci.yml', text.replace('X', 1), text.replace('X', 2), { env }));
  expect(finding.route ?? finding).toBe(expected);
});

it("does not clear a project's new version where the failure speaks of versions", () => {
  const [file, known] = edited('pyproject.toml', '[project]\nversion = "1"\n', '[project]\nversion = "2"\n');
  expect(settingIn(file, { ...known, said: 'test_version' }).route).toBe('unused');
});

it.each([
  ['option(FAST "Go (fast)"\n  X)\n', 'FAST'],
  ['set(LEVEL X CACHE STRING "")\n', 'LEVEL'],
  ['set(USUAL X)\noption(FAST "" ${USUAL})\n', 'FAST'],
  ['option(FAST "" ON)\nset(SOURCES X)\n', undefined],
])('an edit in %j changes the cached value %s', (text, expected) => {
  expect(cachedValueIn(...edited('CMakeLists.txt', text.replace('X', 'ON'), text.replace('X', 'OFF')))).toBe(expected);
});

it("does not take a release's version for a cached value", () => {
  const texts = ['1.2', '1.3'].map((version) => `project(mill VERSION ${version} LANGUAGES C)\n`);
  expect(cachedValueIn(...edited('CMakeLists.txt', ...texts))).toBeUndefined();
});

it.each([
  ['uses: actions/checkout@vX', {}, 'settled'],
  ['uses: actions/checkout@vX', { CI: 'true' }, 'workflow'],
  ['OTHERS: X', {}, 'settled'],
  ['GEARS: X', {}, 'workflow'],
  ['run: cmake -DGEARS=X', {}, 'workflow'],
  ['run: pip install gears==X', {}, 'workflow'],
  ['run: pip install twine==X', {}, 'settled'],
])("an edit of a workflow's %j with the variables %j is %s", (text, env, expected) => {
  const finding = settingIn(...edited('.github/workflows/ci.yml', text.replace('X', 1), text.replace('X', 2), { env }));
  expect(finding.route ?? finding).toBe(expected);
});

it.each([
  [{ CI: 'true', GITHUB_ACTIONS: 'true' }, 'settled'],
  [{ CI: 'true' }, 'settled'],
  [{ CI: 'true', TRAVIS: 'true' }, 'workflow'],
])("an edit of Travis's settings with the variables %j is %s", (env, expected) => {
  const finding = settingIn(...edited('.travis.yml', 'dist: a\n', 'dist: b\n', { env }));
  expect(finding.route ?? finding).toBe(expected);
});
