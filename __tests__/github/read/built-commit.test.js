import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { LoopbackGitHub } from '../../support/github.js';
import { compileEdge, failedEdge, jobLog, ninjaLog } from '../../support/logs.js';
import { runAction } from '../../support/processes.js';
import { Repo, temporaryFolder, writeFiles } from '../../support/repo.js';

const cmake = (link = '') => `cmake_minimum_required(VERSION 3.20)
project(app C)
enable_testing()
add_library(other other.c)
add_executable(app app.c)
add_test(NAME app COMMAND app)
${link}`;
const APP = ['int one = 1;', 'int two = 2;', 'int three = 3;', 'int main(void) { return 0; }', ''];
const PROJECT = {
  'CMakeLists.txt': cmake(),
  'app.c': APP.join('\n'),
  'other.c': 'int other(void) { return 0; }\n',
  'README.md': '# App\n',
};
const LINKS_OTHER = {
  'CMakeLists.txt': cmake('target_link_libraries(app other)\n'),
  'app.c': ['return 0;', 'int other(void); return other();'],
};
const BREAKS_OTHER = { 'other.c': ['return 0', 'return 1'] };
const APP_FAILS = '1/1 Test #1: app ....***Failed    0.1 sec\n0% tests passed, 1 tests failed out of 1';

const BREAKS_LINE_3 = { 'app.c': ['int one', '\n\nint broken = ;\n\nint one'] };
const EDITS_LINE_3 = { 'app.c': ['three = 3', 'three = 4'] };
const ERROR_ON_LINE_3 = ninjaLog(
  compileEdge('CMakeFiles/app.dir/app.c.o', 'app.c', "app.c:3:14: error: expected expression before ';' token"),
);

const checkout = (lines, repository = 'acme/mill') => [
  '##[group]Run actions/checkout@v5',
  '##[endgroup]',
  `Syncing repository: ${repository}`,
  ...lines,
];
const byGit = (commit, repository) => checkout(['[command]/usr/bin/git log -1 --format=%H', commit], repository);

/** A pull request, a main that has moved on since it was opened, and GitHub's test merge of the two. */
async function scene(onMain, inPull) {
  const repo = new Repo(PROJECT);
  const github = await LoopbackGitHub.start({ repo });
  repo.git('checkout', '--quiet', '-b', 'topic');
  const head = repo.commit(inPull);
  repo.git('checkout', '--quiet', 'main');
  const base = repo.commit(onMain);
  github.hidden.set('tip main', base);
  const mergeOf = (commit, into) => {
    repo.git('checkout', '--quiet', '-b', `merge-${commit}`, into);
    repo.git('merge', '--quiet', '--no-ff', '-m', `Merge ${commit} into ${into}`, commit);
    return repo.git('rev-parse', 'HEAD').trim();
  };
  const merge = mergeOf(head, base);
  const pull = github.addPull({ base: repo.root, head, files: repo.listFiles(repo.root, head) });
  const fail = (output, before, run) => github.addRun(pull, [{ name: 'Linux', log: jobLog(output, { before }) }], run);
  return { github, repo, pull, base, head, merge, mergeOf, fail };
}

describe('a job that built the test merge', () => {
  it.each([
    [
      'the refspec',
      ({ merge }) => checkout([`[command]/usr/bin/git fetch origin +${merge}:refs/remotes/pull/7/merge`]),
    ],
    [
      'git log, after a checkout of the ref by name',
      ({ merge }) =>
        checkout([
          '[command]/usr/bin/git fetch origin +refs/pull/7/merge:refs/remotes/pull/7/merge',
          '[command]/usr/bin/git log -1 --format=%H',
          merge,
        ]),
    ],
    [
      'an older checkout on Windows',
      ({ merge }) => checkout([`[command]"C:\\Program Files\\Git\\bin\\git.exe" log -1 --format='%H'`, `'${merge}'`]),
    ],
    [
      'the archive, in a container without git',
      ({ merge }) => checkout([`Resolved version acme-mill-${merge.slice(0, 7)}`]),
    ],
    [
      'a checkout by hand',
      ({ merge, head, base }) => [`HEAD is now at ${merge.slice(0, 9)} Merge ${head} into ${base}`],
    ],
    [
      'the last sign, on a runner that reuses its folder',
      ({ merge, head }) =>
        checkout([`HEAD is now at ${head.slice(0, 7)} Change`, `HEAD is now at ${merge.slice(0, 7)} Merge`]),
    ],
    [
      'its own checkout, among those of the base, of tools and of dependencies',
      ({ merge, base }) => [
        ...byGit('b'.repeat(40), 'acme/tools'),
        ...byGit(base),
        ...byGit(merge),
        '##[group]Run cmake -B build',
        '##[endgroup]',
        'HEAD is now at 1234567 Release 1.2',
      ],
    ],
  ])('is known by %s, and is not excused by the old merge base', async (_, signs) => {
    const given = await scene(LINKS_OTHER, BREAKS_OTHER);
    given.fail(APP_FAILS, signs(given));
    const { report } = await runAction(given.github);
    expect(report.failures[0].commits).toEqual({ base: given.base, head: given.merge });
    expect(report.verdict).not.toBe('infrastructure');
    expect(given.github.labels()).toEqual([]);
  });

  it('is not blamed for a line of the base that has the number of its own', async () => {
    const { github, merge, fail } = await scene(BREAKS_LINE_3, EDITS_LINE_3);
    fail(ERROR_ON_LINE_3, byGit(merge));
    expect((await runAction(github)).report.verdict).not.toBe('related');
  });
});

describe.each([
  ['git is down', ({ github, merge }) => ((github.isGitDown = true), byGit(merge)), '`git fetch` failed'],
  ['the merge is gone', () => byGit('c'.repeat(40)), '`git fetch` failed'],
  ['the log shows no checkout', () => [], 'shows no checkout'],
  ['only the base was checked out', ({ base }) => byGit(base), 'did not check out'],
  [
    'both the head and the merge were checked out',
    ({ head, merge }) => [...byGit(head), ...byGit(merge)],
    'more than one',
  ],
  [
    'the job merges by itself',
    ({ head }) => [
      ...byGit(head),
      '##[group]Run git merge origin/main',
      '##[endgroup]',
      "Merge made by the 'ort' strategy.",
    ],
    'after the checkout',
  ],
  [
    'the job leaves the merge',
    ({ merge }) => [
      ...byGit(merge),
      '##[group]Run git checkout HEAD^2',
      '##[endgroup]',
      `Previous HEAD position was ${merge.slice(0, 7)} Merge`,
    ],
    'after the checkout',
  ],
])('when %s', (_, signs, reason) => {
  it.each([
    ['excused', LINKS_OTHER, BREAKS_OTHER, APP_FAILS],
    ['blamed', BREAKS_LINE_3, EDITS_LINE_3, ERROR_ON_LINE_3],
  ])('the pull request is not %s, and the report says why', async (_, onMain, inPull, output) => {
    const given = await scene(onMain, inPull);
    given.fail(output, signs(given));
    const { report, summary } = await runAction(given.github);
    expect([report.verdict, report.commits, given.github.labels()]).toEqual(['unknown', undefined, []]);
    expect(summary).toContain(reason);
  });
});

describe('with git down', () => {
  const README = { 'README.md': '# Ap\n' };
  const NO_SYMBOL = ninjaLog(
    failedEdge('app', 'cc -o app', "/usr/bin/ld: app.c:(.text+0x5): undefined reference to `gone'"),
  );

  it.each([
    ['a test only leans', APP_FAILS, { verdict: 'unknown', leans: 'infrastructure' }],
    ['a compile is excused', ERROR_ON_LINE_3, { verdict: 'infrastructure' }],
    ['a link is excused', NO_SYMBOL, { verdict: 'infrastructure' }],
  ])('after an edit to a document, %s', async (_, output, expected) => {
    const { github, merge, fail } = await scene(LINKS_OTHER, README);
    fail(output, byGit(merge));
    github.isGitDown = true;
    expect((await runAction(github)).report).toMatchObject(expected);
  });

  it.each([
    ['head', { verdict: 'related' }],
    ['merge', { verdict: 'unknown', leans: 'related' }],
  ])(
    'an error on an edited line is proved only if the diff has the lines of what was built: %s',
    async (built, expected) => {
      const given = await scene(README, EDITS_LINE_3);
      given.fail(ERROR_ON_LINE_3, byGit(given[built]));
      given.github.isGitDown = true;
      expect((await runAction(given.github)).report).toMatchObject(expected);
    },
  );
});

describe('git being down does not turn a lean into an excuse', () => {
  it('for a full disk, in a script that goes on after a failed check', async () => {
    const script = { 'build.sh': '#!/bin/sh\n./check || status=1\ntar xf sdk.tar\nexit $status\n' };
    const { github, merge, fail } = await scene(script, { 'README.md': '# Ap\n' });
    fail('tar: No space left on device', byGit(merge));
    for (const isGitDown of [false, true])
      expect((await runAction(Object.assign(github, { isGitDown }))).report.verdict).toBe('unknown');
  });

  it('for a test of changed code that passed on an earlier attempt', async () => {
    const { github, pull, merge } = await scene(LINKS_OTHER, BREAKS_OTHER);
    const run = github.addRun(pull, [{ name: 'Linux', conclusion: 'success' }]);
    run.run_attempt++;
    github.finishAttempt(run, [{ name: 'Linux', log: jobLog(APP_FAILS, { before: byGit(merge) }) }]);
    for (const isGitDown of [false, true])
      expect((await runAction(Object.assign(github, { isGitDown }))).report.verdict).toBe('unknown');
  });
});

describe('several runs', () => {
  const PUSH = { event: 'push', name: 'Push', workflowId: 2 };

  it('are each judged against their own commit', async () => {
    const { github, repo, base, head, merge, fail } = await scene(LINKS_OTHER, BREAKS_OTHER);
    fail(APP_FAILS, [], PUSH);
    fail(APP_FAILS, byGit(merge));
    const { report, summary } = await runAction(github);
    expect(report.failures).toMatchObject([
      { verdict: 'infrastructure', commits: { base: repo.root, head } },
      { commits: { base, head: merge } },
    ]);
    expect(report.verdict).not.toBe('infrastructure');
    for (const commit of [head, merge]) expect(summary).toContain(`/blob/${commit}/other.c`);
  });

  it('show a failure once if its answer is the same at both commits', async () => {
    const { github, pull, head, merge } = await scene({ 'README.md': '# Ap\n' }, EDITS_LINE_3);
    github.addRun(pull, [{ name: 'Pushed', log: jobLog(ERROR_ON_LINE_3, { before: byGit(head) }) }], PUSH);
    github.addRun(pull, [{ name: 'Merged', log: jobLog(ERROR_ON_LINE_3, { before: byGit(merge) }) }]);
    const { report } = await runAction(github);
    expect(report.failures).toMatchObject([{ verdict: 'related', jobs: [{ name: 'Pushed' }, { name: 'Merged' }] }]);
  });

  it("lend a checkout to the other jobs of their own run, and not to another run's", async () => {
    const { github, pull, merge } = await scene(LINKS_OTHER, BREAKS_OTHER);
    const without = (name) => ({ name, log: jobLog(APP_FAILS.replace('app', name)) });
    github.addRun(pull, [{ log: jobLog(APP_FAILS, { before: byGit(merge) }) }, without('same')]);
    github.addRun(pull, [without('another')], { name: 'More', workflowId: 2 });
    const { report } = await runAction(github);
    expect(report.failures.map(({ target, commits }) => [target, commits?.head])).toEqual([
      ['app', merge],
      ['same', merge],
      ['another', undefined],
    ]);
  });
});

describe('in the run that builds', () => {
  const inOwnRun = ({ github, pull, merge }, runId, inputs, workspace) =>
    runAction(github, {
      event: 'pull_request',
      payload: { pull_request: pull },
      inputs,
      env: { GITHUB_SHA: merge, GITHUB_RUN_ID: String(runId), GITHUB_WORKSPACE: workspace },
    });

  it('a later job takes the head that the build checked out, and not its own commit', async () => {
    const given = await scene(BREAKS_LINE_3, EDITS_LINE_3);
    const run = given.fail(ERROR_ON_LINE_3, byGit(given.head), { status: 'in_progress', conclusion: null });
    const { report } = await inOwnRun(given, run.id, {}, given.repo.dir);
    expect(report).toMatchObject({ verdict: 'related', commits: { head: given.head } });
  });

  it.each([
    ['head', '.'],
    ['merge', '.'],
    ['merge', 'source'],
  ])('the job that failed takes the %s from its folder "%s"', async (built, folder) => {
    const given = await scene(BREAKS_LINE_3, EDITS_LINE_3);
    const workspace = temporaryFolder();
    given.repo.git('worktree', 'add', '--quiet', '--detach', path.join(workspace, folder), given[built]);
    writeFiles(workspace, { 'build.log': ERROR_ON_LINE_3 });
    const { report } = await inOwnRun(given, 999999, { 'log-files': 'build.log', 'job-status': 'failure' }, workspace);
    expect(report.commits.head).toBe(given[built]);
  });
});

it('does not tell a pull request in a stack that the base branch is broken, or name a test merge', async () => {
  const { github, repo, pull, base, head, mergeOf, fail } = await scene({ 'README.md': '# Ap\n' }, BREAKS_OTHER);
  repo.git('checkout', '--quiet', '-b', 'lower', repo.root);
  const lower = repo.commit({
    'CMakeLists.txt': cmake('add_library(late late.c)\n'),
    'late.c': 'int late;\n',
    'app.c': ['return 0', 'return late'],
  });
  const below = mergeOf(lower, base);
  repo.git('branch', '--move', `merge-${head}`, 'old');
  const merge = mergeOf(head, below);
  pull.stack = { base: { ref: 'main', sha: base }, position: 2 };
  pull.base.ref = 'lower';
  const link = failedEdge(
    'app',
    'cc CMakeFiles/app.dir/app.c.o -o app',
    "/usr/bin/ld: CMakeFiles/app.dir/app.c.o: in function `main':",
    "app.c:(.text+0x5): undefined reference to `late'",
  );
  fail(ninjaLog(link), byGit(merge));
  const { report, outputs } = await runAction(github);
  expect([report.failures[0].cause, outputs.culprit]).toEqual(['broken-base', '']);
  const { body } = github.ourComments()[0];
  expect(body).toContain(`the lower pull request whose latest commit was \`${lower.slice(0, 7)}\``);
  expect(body).not.toContain('base branch');
  expect(body).not.toContain(`commit/${below}`);
  expect(body).not.toContain('open an issue');
});
