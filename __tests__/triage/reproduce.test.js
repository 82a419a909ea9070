import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { expect, test } from 'vitest';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { judge } from '../support/core.js';
import { jobLog, litFailure } from '../support/logs.js';
import { cliJson, NO_HOST, ROOT } from '../support/processes.js';
import { Repo, temporaryFile } from '../support/repo.js';

const EDIT = { 'src/scale.c': 'int limit = 11;\n' };
const PROJECT = { 'src/scale.c': 'int limit = 10;\n' };
const ctestLog = (folder) =>
  `Test project ${folder}\n1/1 Test #1: a.b ....***Failed    0.01 sec\nthe limit is wrong\n0% tests passed, 1 tests failed out of 1\n`;
const judged = (log, more = {}) => judge(log, EDIT, { project: { ...PROJECT, ...more } });

test.each([
  ['/home/runner/work/mill/mill/b/debug', '', 'b/debug', 'b/debug'],
  ['D:/a/mill/mill/out/x64', '', 'out/x64', 'out/x64'],
  ['/home/runner/work/mill/mill', '', '.', '.'],
  ['/srv/job/obj/tests', "Working directory is '/srv/job'\n+ cmake -S . -B obj\n", 'obj/tests', 'obj'],
  ['/tmp/x1/tests', '-- Build files have been written to: /tmp/x1\n', 'build/tests', 'build'],
  ['/home/someone/mill/build-asan', '', 'build-asan', 'build-asan'],
])('CTest in %s is found from the top of the repository', async (folder, before, tests, build) => {
  const { reproduce, settle, nextStep } = await judged(before + ctestLog(folder));
  expect(reproduce).toBe(`ctest --test-dir ${tests} --no-tests=error --output-on-failure -R '^a\\.b$'`);
  expect(settle).toBe(`premerge-triage run --build 'cmake --build ${build}' -- ${reproduce}`);
  expect(nextStep).toContain(settle);
});

test.each([
  ['/home/gha/actions-runner/_work/llvm-project/llvm-project', 'llvm/test'],
  ['C:\\ws\\src', 'clang/test'],
  ['/__w/mill/mill', 'checks/lit'],
])("lit's command has no path of the machine %s", async (top, suite) => {
  const log = litFailure('Suite :: a/b.ll', `${top}/build/bin/opt < ${top}/${suite}/a/b.ll`, 'error: no match');
  expect((await judged(log)).reproduce).toBe(`build/bin/llvm-lit -v ${suite}/a/b.ll`);
});

test("a test of Node's own runner is repeated alone", async () => {
  const files = {
    'test/a.test.mjs':
      "import test from 'node:test';\ntest('a (b)', () => { throw new Error('jammed'); });\ntest('other', () => { throw new Error('dry'); });\n",
  };
  const { dir } = new Repo(files);
  const run = (line) => spawnSync('sh', ['-c', line], { cwd: dir, encoding: 'utf8' }).stdout;
  const output = run((await judged(run('node --test'), files)).reproduce);
  expect([output.includes('jammed'), output.includes('dry')]).toEqual([true, false]);
});

test("a test of Maven's is named by its class and method", async () => {
  const log = '[ERROR] mill.WheelTest.turns -- Time elapsed: 0.01 s <<< FAILURE!\njava.lang.AssertionError: jammed\n';
  expect((await judged(log)).reproduce).toContain("mvn test '-Dtest=mill.WheelTest#turns'");
});

test.each([
  ['src/test/java/mill', {}, "gradle :test --tests '*WheelTest.turns*'"],
  ['core/src/slowTest/java', { gradlew: '' }, "./gradlew -p core slowTest --tests '*WheelTest.turns*'"],
])("a test of Gradle's in %s is run by the task that has it", async (folder, others, command) => {
  const log = 'WheelTest > turns() FAILED\n    java.lang.AssertionError at WheelTest.java:3\n\nBUILD FAILED in 1s\n';
  const files = { [`${folder}/WheelTest.java`]: 'class WheelTest {}\n', ...others };
  expect((await judged(log, files)).reproduce).toBe(command);
});

test("a log from the reader's own clone keeps its build folder", async () => {
  const repo = new Repo(PROJECT);
  repo.commit(EDIT);
  const args = ['--log', temporaryFile(ctestLog(`${repo.dir}/obj`)), '--repo', repo.dir, '--base', repo.root];
  expect((await cliJson(args)).failures[0].reproduce).toContain('--test-dir obj ');
});

test('a folder cannot pass for an option, or end the quotes', async () => {
  expect((await judged(ctestLog('/__w/mill/mill/-S'))).reproduce).toBeUndefined();
  const { settle } = await judged(ctestLog("/__w/mill/mill/a'; b"));
  const words = spawnSync('sh', ['-c', settle.replace('premerge-triage', "printf '%s\\n'")], { encoding: 'utf8' });
  expect(words.stdout.split('\n').slice(2, 7)).toEqual([
    "cmake --build 'a'\\''; b'",
    '--',
    'ctest',
    '--test-dir',
    "a'; b",
  ]);
});

test("a step's short script is offered, unless it needs the job or sends something away", async () => {
  const withScript = async (script) =>
    (await judged(jobLog('the limit is wrong').replaceAll('./build.sh', script))).settle;
  expect(await withScript('./check.sh --all')).toBe('premerge-triage run -- ./check.sh --all');
  expect(await withScript('cd web && npm test')).toBe("premerge-triage run -- bash -ec 'cd web && npm test'");
  for (const script of ['make $TARGET', 'npm publish', 'check --token ***'])
    expect(await withScript(script)).toBeUndefined();
});

test('the command that a comment offers settles the failure, when it is pasted at the top', async () => {
  const project = {
    'tools/scale.py': 'def limit():\n    return 10\n',
    'tools/test_scale.py':
      'import unittest, scale\nclass Scale(unittest.TestCase):\n    def test_limit(self):\n        self.assertEqual(scale.limit(), 10)\n',
  };
  const edit = { 'tools/scale.py': ['10', '11'] };
  const env = { ...process.env, ...NO_HOST, PYTHONDONTWRITEBYTECODE: '1' };
  const clone = new Repo(project);
  clone.git('switch', '--quiet', '--create', 'topic');
  clone.commit(edit);
  const run = (line) => spawnSync('sh', ['-c', `${line} 2>&1`], { cwd: clone.dir, env, encoding: 'utf8' }).stdout;

  const { report, verdict, reproduce } = await judge(run('python3 -m unittest discover -s tools'), edit, { project });
  expect([verdict, run(reproduce)]).toEqual(['unknown', expect.stringContaining('11 != 10')]);
  const pasted = /```sh\npremerge-triage (.*)\n```/.exec(renderMarkdown(report))[1];
  expect(run(`node ${path.join(ROOT, 'dist/cli.js')} ${pasted}`)).toContain('One edit to `tools/scale.py`');
});
