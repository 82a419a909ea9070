import fs from 'node:fs';
import path from 'node:path';
import { describe, test } from 'vitest';
import { runAction, TOKEN } from '../support/processes.js';
import { temporaryFolder, writeFiles } from '../support/repo.js';
import { BREAK_LIMIT, checkOut, mergedPull, RENAME_UNIT, runStep, stepLog } from '../support/run-step.js';

describe.concurrent('in place of a run step', () => {
  test.for([
    ['', 'false | true; echo on', 0, 'on\n'],
    ['', 'false; echo on', 1, ''],
    ['bash', 'false | true; echo on', 1, ''],
    ['sh', 'echo "a  b" >&2; exit 4', 4, 'a  b\n'],
    ['bash -u {0}', 'false; echo on; cat "$0" >/dev/null', 0, 'on\n'],
    ['node {0}', 'console.log(1 + 1)', 0, '2\n'],
  ])('the shell "%s" runs %j as the runner would', async ([shell, script, status, output], { expect }) => {
    const result = await runStep(temporaryFolder(), { run: script, shell });
    expect([result.status, result.stdout.split(/\n?\[premerge-triage\]/)[0]]).toEqual([status, output]);
    expect(result.stdout.includes(`::error::Process completed with exit code ${status}.`)).toBe(status !== 0);
  });

  test("the scripts get the job's environment and folder, and none of the action's tokens", async ({ expect }) => {
    const workspace = writeFiles(temporaryFolder(), { 'web/name': 'web\n' });
    const env = { ACTIONS_RUNTIME_TOKEN: 'runtime', ACTIONS_RESULTS_URL: 'runtime', INPUT_FILE: 'own' };
    const inputs = { build: 'cat name', run: 'env', 'working-directory': 'web' };
    const { stdout, read } = await runStep(workspace, inputs, { env });
    expect(stdout).toMatch(/^web\n/);
    expect(stdout.match(/^(?:INPUT|ACTIONS|GIT)_.*/gm)).toEqual(['INPUT_FILE=own']);
    expect(stdout).not.toContain(TOKEN);
    expect([read('output').trim(), read('summary')]).toEqual(['verdict=passed', '']);
  });

  test.for([
    [{ run: ' ' }, '"run" is empty'],
    [{ run: 'true', shell: 'zsh' }, '"shell" must be one of'],
    [{ run: 'true', budget: 'soon' }, '"budget" must be'],
    [{ run: 'true', 'working-directory': 'nowhere' }, '"working-directory" names no folder'],
  ])('%j is refused', async ([inputs, message], { expect }) => {
    const { status, stdout } = await runStep(temporaryFolder(), inputs);
    expect([status, stdout]).toEqual([1, expect.stringContaining(`::error::The input ${message}`)]);
  });
});

describe.concurrent('the base, under a checkout of depth 1', () => {
  const ofPull = ({ pull }) => ({ pull_request: pull });
  const push = (more) => ({ repository: { default_branch: 'main' }, ...more });
  test.for([
    ['a test merge', 'merge', 'base', 'pull_request', ofPull, {}],
    ['a test merge, with stored credentials', 'merge', 'base', 'pull_request', ofPull, { storesCredentials: true }],
    ['a sparse checkout', 'merge', 'base', 'pull_request', ofPull, { sparse: 'docs' }],
    ["a pull request's head", 'head', 'root', 'pull_request', ofPull, {}],
    [
      'a merge queue',
      'merge',
      'base',
      'merge_group',
      (at) => ({ merge_group: { head_sha: at.merge, base_sha: at.base } }),
    ],
    ['a push', 'merge', 'root', 'push', (at) => push({ before: at.root })],
    ['a new branch', 'head', 'root', 'push', () => push({ before: '0'.repeat(40) })],
  ])('is found for %s', async ([, built, base, event, payloadOf, options], { expect }) => {
    const made = await mergedPull(BREAK_LIMIT);
    const [at, { github }] = [{ ...made, root: made.repo.root }, made];
    const workspace = await checkOut(github, at[built], options);
    const job = { github, event, payload: payloadOf(at), sha: at[built] };
    const { status, stdout, read } = await runStep(workspace, { run: 'sh test.sh', budget: '0' }, job);
    const report = fs.readFileSync(/^\S+report\.json$/m.exec(read('output'))[0], 'utf8');
    expect([status, stdout]).toEqual([3, expect.not.stringContaining('No experiment was made')]);
    expect(JSON.parse(report).commits).toEqual({ base: at[base], head: at[built] });
    expect(fs.readFileSync(path.join(workspace, '.git/shallow'), 'utf8')).toBe(`${at[built]}\n`);
  });

  test('is not guessed where it cannot be fetched, or the job checked out something else', async ({ expect }) => {
    const { github, pull, base, merge } = await mergedPull(BREAK_LIMIT);
    const job = { github, payload: { pull_request: pull }, sha: merge };
    const denied = await runStep(await checkOut(github, merge), { run: 'sh test.sh', token: '' }, job);
    expect([denied.status, denied.stdout]).toEqual([3, expect.stringContaining('No experiment was made')]);
    const other = await runStep(await checkOut(github, base), { run: 'exit 3' }, job);
    expect(other.stdout.replace(/\n\S+ +/g, ' ')).toContain("not the event's commit");
  });
});

test('a tracked file that an earlier step made from the change does not excuse it', async ({ expect }) => {
  const { github, pull, merge } = await mergedPull(BREAK_LIMIT, { 'made.sh': 'limit=10\n' });
  const workspace = writeFiles(await checkOut(github, merge), { 'made.sh': 'limit=11\n' });
  const run = '. ./scale.sh; . ./made.sh; [ $limit = 10 ] || { echo "made.sh:1: error: the limit is $limit"; exit 1; }';
  const { line } = await runStep(workspace, { run }, { github, payload: { pull_request: pull }, sha: merge });
  expect(line.observations[0].carryOver[0]).toMatchObject({ route: 'copy', file: 'scale.sh' });
  expect(fs.readFileSync(path.join(workspace, 'made.sh'), 'utf8')).toBe('limit=11\n');
});

describe.concurrent('with the triage action', () => {
  async function pair(edits, onBase, command = 'sh test.sh') {
    const { github, pull, merge, base } = await mergedPull(edits, onBase);
    const workspace = await checkOut(github, merge);
    const script = `echo "ran=yes" >> "$GITHUB_ENV"\n${command}`;
    const step = await runStep(workspace, { run: script }, { github, payload: { pull_request: pull }, sha: merge });
    github.addRun(pull, [{ name: 'Linux', log: stepLog(merge, step.stdout, script) }]);
    const { report } = await runAction(github, { inputs: { check: true, 'tracking-issue': true } });
    return { github, step, report, base };
  }

  test('a regression gets its counts and its hunk in the summary, the comment and the check', async ({ expect }) => {
    const { github, step, report } = await pair(BREAK_LIMIT);
    expect([step.status, step.stdout.match(/^not ok/gm).length, step.read('env')]).toEqual([3, 1, 'ran=yes\n']);
    expect(step.stdout).toContain('::error file=scale.sh,line=1,endLine=1::');
    expect(report.failures).toMatchObject([{ verdict: 'related', guilty: [{ file: 'scale.sh', line: 1 }] }]);
    for (const text of [step.read('summary'), github.ourComments()[0].body]) {
      expect(text).toMatch(/failed in (\d+) of \1 runs[^.]* with this PR, and in 0 of \d+ without it/);
      expect(text).toContain('+limit=11');
    }
    expect(github.checkRuns.at(-1).output.annotations).toMatchObject([{ path: 'scale.sh', start_line: 1 }]);
    expect(github.labels()).toEqual([]);
  });

  test.for(['exit 1', 'kill -SEGV $$'])(
    'the proof reaches the comment after a silent `%s`',
    async (end, { expect }) => {
      const { report } = await pair(BREAK_LIMIT, undefined, `sh test.sh >/dev/null || ${end}`);
      expect(report.failures).toMatchObject([{ verdict: 'related', rule: 'experiment' }]);
    },
  );

  test("a broken base labels the pull request, and is no other's history", async ({ expect }) => {
    const { github, report, base } = await pair(RENAME_UNIT, { 'scale.sh': ['limit=10', 'limit=12'] });
    expect(report.failures).toMatchObject([{ cause: 'broken-base', culprit: { commit: base } }]);
    expect([github.labels(), github.issues]).toEqual([['infrastructure'], []]);
    const record = Buffer.from(/record: (\S+)/.exec(github.ourComments()[0].body)[1], 'base64').toString();
    expect(JSON.parse(record).sightings.map(({ cause, leans }) => [cause, leans])).toEqual([
      ['undetermined', undefined],
    ]);
  });
});
