import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { DROP_GRAIN, EDIT_DOCS, EDIT_SAIL, MILL } from '../../support/mill.js';
import { EDIT_AXLE, failsTest, failsToLink, History, monthOfTheMill, PASSES } from '../../support/month.js';
import { cli, cliJson, ROOT, runAction, TOKEN } from '../../support/processes.js';
import { temporaryFolder } from '../../support/repo.js';

const envOf = ({ github }, more) => ({ ...github.env, GITHUB_TOKEN: TOKEN, ...more });
const replay = (history, ...flags) => cliJson(['replay', 'acme/mill', ...flags], { env: envOf(history) });
const rowsOf = ({ runs }) => runs.map((run) => [run.pullRequest, run.verdict, run.outcome.kind, run.grade]);

/** Pull requests 1 to `amount`, each of which drops a library. */
async function faults(amount) {
  const history = (await History.start()).daysAgo(5);
  for (let number = 1; number <= amount; number++) history.open(number, `author-${number}`, DROP_GRAIN, failsToLink);
  return history;
}

it('grades a month of failed runs against what happened next, and writes nothing', async () => {
  const history = await monthOfTheMill();
  const file = path.join(temporaryFolder(), 'comments.md');
  const result = await replay(history, '--output', file);
  expect(rowsOf(result)).toEqual([
    [9, 'infrastructure', 'passed-after-update', 'right'],
    [8, 'related', 'nothing-tells', 'unchecked'],
    [7, 'infrastructure', 'mended-by-push', 'wrong'],
    [6, 'unknown', 'base-failed-alike', expect.any(String)],
    [5, 'infrastructure', 'base-failed-alike', 'right'],
    [4, 'infrastructure', 'passed-on-rerun', 'right'],
    [3, 'related', 'mended-by-push', 'right'],
  ]);
  expect(result).toMatchObject({ incomplete: null, authors: { all: 6, toldNotYou: 3 }, skipped: [{ why: 'expired' }] });
  expect(history.github.requests.filter(({ route }) => !route.startsWith('GET'))).toEqual([]);

  const comments = fs.readFileSync(file, 'utf8');
  expect(comments.match(/^## \[Pull request \d+/gm)).toHaveLength(7);
  expect(comments).toContain('This PR causes the Windows failure');
  // These would come only from runs and commits that did not exist yet.
  expect(comments).not.toMatch(/has passed since|a later commit|another attempt|a replay cannot tell/);
}, 120_000);

it('prints the totals and each disagreement with its links, and keeps one clone', async () => {
  const history = (await History.start()).daysAgo(5);
  const { pull, run } = history.open(1, 'cy', EDIT_SAIL, failsToLink);
  const green = history.forcePush(pull, EDIT_AXLE, PASSES);
  history.rerun(history.open(2, 'di', EDIT_SAIL, failsToLink).run, PASSES);
  const folder = temporaryFolder();
  const clones = new Set();
  history.github.intercept = () => fs.readdirSync(folder).forEach((name) => clones.add(name));
  const { status, stdout } = await cli(['replay', `${history.github.url}/acme/mill.git`], {
    env: envOf(history, { TMPDIR: folder, TEMP: folder }),
  });
  expect(status).toBe(0);
  expect(stdout).toContain('Of 2 failed runs, we were right about 1, wrong about 1 and undecided about 0.');
  expect(stdout).toContain('Of 2 authors, 2 would have been told "not you"');
  expect(stdout).toContain(
    `Pull request 1 (${run.html_url}/attempts/1): we said "Not caused by the PR", but a later push with other edits passed (${green.html_url}).`,
  );
  expect([clones.size, fs.readdirSync(folder)]).toEqual([1, []]);
});

describe('what was not known at the time', () => {
  const FAILS = failsTest('expected 52, got 54');

  it('includes a later attempt that passed', async () => {
    const history = (await History.start()).daysAgo(5);
    history.rerun(history.open(1, 'ada', EDIT_AXLE, FAILS).run, PASSES);
    expect((await replay(history)).runs).toMatchObject([{ verdict: 'unknown', outcome: { kind: 'passed-on-rerun' } }]);
  });

  it('includes a run of the base that had not ended', async () => {
    const history = (await History.start()).daysAgo(5);
    const slow = history.pushToMain({ 'grain/weigh.cpp': ['25', '26'] }, FAILS);
    history.open(1, 'ada', EDIT_AXLE, FAILS);
    slow.updated_at = new Date().toISOString();
    expect((await replay(history)).runs).toMatchObject([
      { verdict: 'unknown', outcome: { kind: 'base-failed-alike' } },
    ]);
  });

  it('includes a config file that was added later', async () => {
    const history = (await History.start()).daysAgo(5);
    history.open(1, 'ada', EDIT_AXLE, FAILS);
    history.github.contents['main:.github/premerge-triage.yml'] = 'not: [valid';
    expect(await replay(history)).toMatchObject({ runs: [{ pullRequest: 1 }], skipped: [] });
  });
});

it('does not count a failure of the base that the merged pull request brought there', async () => {
  const history = (await History.start()).daysAgo(5);
  const { pull } = history.open(1, 'ada', DROP_GRAIN, failsToLink);
  pull.merged_at = history.pushToMain(DROP_GRAIN, failsToLink).created_at;
  expect(rowsOf(await replay(history))).toEqual([[1, 'related', 'nothing-tells', 'unchecked']]);
});

it("does not take the base's commits that started no run for the change", async () => {
  const history = (await History.start()).daysAgo(5);
  history.pushToMain(DROP_GRAIN);
  history.open(1, 'ada', EDIT_DOCS, failsToLink);
  expect((await replay(history)).runs).toMatchObject([{ verdict: 'infrastructure', causes: ['broken-base'] }]);
});

it('tells nobody "not you" whose commit also has a failure that is not excused', async () => {
  const history = (await History.start()).daysAgo(5);
  const { pull } = history.open(1, 'ada', EDIT_SAIL, failsToLink);
  history.run(pull, [{ log: 'It broke' }], { name: 'Docs', workflowId: 2 });
  const { runs, authors } = await replay(history);
  expect(runs.map(({ verdict }) => verdict)).toEqual(['unknown', 'infrastructure']);
  expect(authors).toEqual({ all: 1, toldNotYou: 0, toldProbablyNotYou: 0 });
});

it('judges an old test merge on its own base, and says so once GitHub has dropped it', async () => {
  const history = (await History.start()).daysAgo(5);
  const { pull } = history.open(1, 'ada', EDIT_DOCS, PASSES);
  history.pushToMain(DROP_GRAIN, PASSES);
  const broken = history.main;
  history.runMerged(pull, failsToLink);
  history.pushToMain({ 'wheel/CMakeLists.txt': MILL['wheel/CMakeLists.txt'] }, PASSES);
  history.forcePush(pull, EDIT_DOCS, PASSES);
  const file = path.join(temporaryFolder(), 'comments.md');
  expect(rowsOf(await replay(history, '--output', file))).toEqual([
    [1, 'infrastructure', 'passed-after-update', 'right'],
  ]);
  const comments = fs.readFileSync(file, 'utf8');
  expect(comments).toContain(`commit/${broken}`);
  expect(comments).not.toContain(history.main.slice(0, 7));

  history.repo.git('reflog', 'expire', '--expire=now', '--all');
  history.repo.git('prune');
  const { stdout } = await cli(['replay', 'acme/mill'], { env: envOf(history) });
  expect(stdout).toContain('For 1 run, we had only the diff');
});

it('stops where the logs have expired', async () => {
  const history = (await History.start()).daysAgo(5);
  const { pull } = history.open(1, 'ada', EDIT_DOCS, failsToLink);
  for (let run = 0; run < 11; run++) history.run(pull, failsToLink);
  history.github.intercept = ({ route }) => (route.endsWith('/logs') ? 410 : undefined);
  const { runs, skipped, incomplete } = await replay(history);
  expect([runs, skipped.length, incomplete]).toEqual([[], 10, 'The logs of older runs have expired.']);
});

it('finds a failed run behind more runs than GitHub lists at once', async () => {
  const history = await faults(1);
  for (let index = 0; index < 1100; index++) {
    const created = new Date(Date.now() - (1200 - index) * 1000).toISOString();
    history.github.addRun({ sha: history.main }, [], { event: 'schedule', created_at: created });
  }
  expect((await replay(history)).runs).toMatchObject([{ pullRequest: 1 }]);
});

it('stops while the token still has requests to spare', async () => {
  const history = await faults(4);
  history.github.requestsLeft = 245;
  const { runs, incomplete } = await replay(history);
  expect(incomplete).toContain('too few requests left');
  expect(runs[0]).toMatchObject({ pullRequest: 4, verdict: 'related' });
  expect(runs.length).toBeLessThan(4);
  expect(history.github.requestsLeft).toBeGreaterThan(150);
});

it('drops the run during which the rate limit is reached', async () => {
  const history = await faults(2);
  const older = String(history.github.jobs.at(-2).id);
  history.github.intercept = ({ route, id }) => (route.endsWith('/logs') && id === older ? 'limit' : undefined);
  expect(await replay(history)).toMatchObject({
    runs: [{ pullRequest: 2 }],
    incomplete: expect.stringContaining('too few'),
  });
});

it.skipIf(process.platform === 'win32')('reports what it has after Ctrl-C, and removes its clone', async () => {
  const history = await faults(2);
  const older = String(history.github.jobs.at(-2).id);
  const folder = temporaryFolder();
  const file = path.join(temporaryFolder(), 'comments.md');
  const child = spawn(process.execPath, [path.join(ROOT, 'dist/cli.js'), 'replay', 'acme/mill', '--output', file], {
    env: envOf(history, { PATH: process.env.PATH, TMPDIR: folder }),
  });
  history.github.intercept = ({ route, id }) =>
    route.endsWith('/logs') && id === older ? (child.kill('SIGINT'), child.kill('SIGINT'), 'silent') : undefined;
  const [output, [status]] = await Promise.all([child.stdout.toArray(), once(child, 'close')]);
  expect(output.join('')).toContain('does not cover the whole period. It was interrupted.');
  expect(output.join('')).toContain('Of 1 failed run,');
  expect([status, fs.readdirSync(folder)]).toEqual([130, []]);
  expect(fs.readFileSync(file, 'utf8')).toContain('Pull request 2');
});

it('is a mode of the action, which shows its progress and writes nothing to GitHub', async () => {
  const { github } = await faults(1);
  const inputs = { mode: 'replay', since: '30d' };
  const { status, stdout, summary, report, outputs, writes } = await runAction(github, {
    inputs,
    event: 'workflow_dispatch',
    payload: {},
  });
  expect([status, writes, report.runs.length]).toEqual([0, [], 1]);
  expect(stdout).toContain('Replayed 0 failed runs, back to');
  expect(summary).toContain('| Caused by the PR | 0 | 0 | 1 |');
  expect(fs.readFileSync(outputs['comments-path'], 'utf8')).toContain('This PR causes the Windows failure');
});

it.each([
  [['replay'], {}, 'replay needs one repository'],
  [['replay', '../..'], {}, 'replay needs one repository'],
  [['replay', 'acme/mill', '--since', 'May'], {}, '--since must be'],
  [['replay', 'acme/mill', '--output', 'no/such/folder.md'], {}, 'cannot be written'],
  [['replay', 'acme/mill', '--workflow', 'Nightly'], {}, 'No workflow is named `Nightly`'],
  [['replay', 'acme/mill'], { GITHUB_TOKEN: '' }, 'only with a token'],
  [['replay', 'acme/mill'], { GITHUB_TOKEN: 'another-token' }, 'not valid (401)'],
])('refuses %j with %j', async (args, env, message) => {
  const { status, stderr } = await cli(args, { env: envOf(await History.start(), env) });
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});
