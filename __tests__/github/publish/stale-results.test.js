import { describe, expect, it } from 'vitest';
import { ROUTES } from '../../support/github-routes.js';
import { DOCS_FILES, minutesAgo, shaOf } from '../../support/github.js';
import { jobLog, ninjaLog } from '../../support/logs.js';
import { DROP_GRAIN } from '../../support/mill.js';
import { runAction } from '../../support/processes.js';
import {
  CODE_FILES,
  COMPILE_ERROR,
  failedJob,
  failedLink,
  FULL_DISK,
  fullDisk,
  PASS,
} from '../../support/scenarios.js';

const BROKEN = [{ log: jobLog('the script broke') }];
const GUILTY = { name: 'Linux', log: jobLog(ninjaLog(COMPILE_ERROR)) };
const DISK = { name: 'Linux', log: FULL_DISK };
const RUNS = /^GET.*actions\/runs$/;
const LOGS = /\/logs$/;
const LABEL = ['infrastructure'];

const failing = (github, routes) => (github.intercept = ({ route }) => (routes.test(route) ? 502 : undefined));
function once(github, routes, act) {
  github.intercept = (call) => {
    if (!routes.test(call.route)) return undefined;
    github.intercept = () => undefined;
    return act(call);
  };
}
const whileReading = (github, act) => once(github, LOGS, () => void act());

async function labelled(inputs) {
  const scene = await fullDisk();
  await runAction(scene.github, { inputs });
  expect(scene.github.labels()).toEqual(LABEL);
  return scene;
}

describe.concurrent('the label does not outlast a fault', () => {
  it('in finding the pull request after a push', async () => {
    const { github, pull } = await labelled();
    github.addRun(github.push(pull, shaOf(8), CODE_FILES), [GUILTY]);
    failing(github, /^GET.*\/pulls$/);
    expect([(await runAction(github)).outputs.verdict, github.labels()]).toEqual(['related', []]);
  });

  it("in finding another branch's pull request, which fails the step and touches nothing", async () => {
    const { github } = await labelled();
    github.addRun(github.addPull({ number: 8 }), BROKEN);
    failing(github, /^GET.*\/pulls$/);
    expect(await runAction(github)).toMatchObject({ status: 1, writes: [] });
  });

  it.each([
    ['listing the runs', RUNS, true],
    ['listing the runs', RUNS, false],
    ['reading the pull request', /^GET.*{pull_number}$/, true],
    ['reading the pull request', /^GET.*{pull_number}$/, false],
    ['listing the events', /events$/, true],
    ['listing the events', /events$/, false],
    ['listing the runs and the comments', /^GET.*(actions\/runs|comments)$/, true],
  ])('in %s (%s, comment: %s), after a second workflow fails', async (_, routes, comment) => {
    const { github, pull } = await labelled({ comment });
    github.addRun(pull, BROKEN, { name: 'Docs', workflowId: 2 });
    failing(github, routes);
    const { outputs } = await runAction(github, { inputs: { comment } });
    expect([outputs.verdict, github.labels()]).toEqual(['unknown', []]);
  });

  it('in the last reading before it writes', async () => {
    const { github, pull } = await labelled();
    github.addRun(pull, BROKEN, { name: 'Docs', workflowId: 2 });
    whileReading(github, () => failing(github, RUNS));
    expect([(await runAction(github)).status, github.labels()]).toEqual([1, []]);
    expect(github.comments[0].body).toContain('stopped with an error');
    github.intercept = () => undefined;
    github.runs.pop();
    await runAction(github);
    expect(github.labels()).toEqual(LABEL);
  });

  it('or a pull request that keeps changing', async () => {
    const { github, pull } = await labelled();
    let pushes = 20;
    github.intercept = ({ route }) =>
      void (LOGS.test(route) && github.addRun(github.push(pull, shaOf(pushes++)), [DISK]));
    expect([(await runAction(github)).outputs.verdict, github.labels()]).toEqual(['unknown', []]);
    expect(github.comments[0].body).toContain('kept changing');
  });

  it('but a comment that blames the same commit does', async () => {
    const { github } = await failedJob(GUILTY);
    await runAction(github);
    failing(github, RUNS);
    expect(await runAction(github)).toMatchObject({ status: 1, writes: [] });
  });
});

describe.concurrent('a pull request that changes under the action', () => {
  const moveBase = (github, event, minutes = 0) =>
    github.hidden.get('events 7').push({ event, created_at: minutesAgo(minutes) });

  it.each([
    ['retargeted', 'base_ref_changed', { ref: 'release' }],
    ['force-pushed', 'base_ref_force_pushed', { sha: shaOf(1) }],
  ])('is not excused by a run from before its base was %s', async (_, event, base) => {
    const { github, pull } = await labelled();
    whileReading(github, () => {
      moveBase(github, event);
      pull.base = { ...pull.base, ...base };
    });
    expect([(await runAction(github)).outputs.verdict, github.labels()]).toEqual(['unknown', []]);
    expect(github.comments[0].body).toContain('changed or force-pushed after the run began');
  });

  it.each([
    [5, 'unknown'],
    [45, 'infrastructure'],
  ])('with the repository at hand, retargeted %d minutes ago, is %s', async (minutes, verdict) => {
    const { github } = await failedLink();
    moveBase(github, 'base_ref_changed', minutes);
    expect((await runAction(github)).outputs.verdict).toBe(verdict);
  });

  it('is not blamed for commits that were part of it only on its old base', async () => {
    const { github, pull } = await failedLink(DROP_GRAIN);
    moveBase(github, 'base_ref_changed');
    github.push(pull, pull.head.sha, DOCS_FILES);
    expect((await runAction(github)).outputs.verdict).toBe('unknown');
  });

  it('is judged at its new head in a dry run', async () => {
    const { github, pull } = await fullDisk();
    whileReading(github, () => github.addRun(github.push(pull, shaOf(8), CODE_FILES), [GUILTY]));
    expect(await runAction(github, { inputs: { 'dry-run': true } })).toMatchObject({
      outputs: { verdict: 'related' },
      writes: [],
    });
  });

  it('gets no comment, label or re-run once it is closed', async () => {
    const { github, pull } = await fullDisk();
    whileReading(github, () => (pull.state = 'closed'));
    expect(await runAction(github, { inputs: { rerun: true } })).toMatchObject({ status: 0, writes: [] });
  });
});

describe.concurrent('a later run on the same commit', () => {
  const linux = (conclusion) => ({ name: 'Linux', conclusion });

  it.each([
    ['skips the job', [linux('skipped'), ...PASS], {}, 'related'],
    ['lacks the job', PASS, {}, 'related'],
    ['skips the job and fills a disk in another', [linux('skipped'), { log: FULL_DISK }], {}, 'related'],
    ['is cancelled', [linux('cancelled')], { conclusion: 'cancelled' }, 'related'],
    ['has not started', [], { status: 'queued', conclusion: null }, 'related'],
    ['passes the job', [linux('success')], {}, 'passed'],
  ])('that %s', async (_, jobs, rest, verdict) => {
    const { github, pull } = await failedJob(GUILTY);
    github.addRun(pull, jobs, rest);
    expect([(await runAction(github)).outputs.verdict, github.labels()]).toEqual([verdict, []]);
  });

  it('replaces only the jobs that it ran', async () => {
    const { github, pull, run } = await failedJob(GUILTY);
    github.finishAttempt(run, BROKEN);
    github.addRun(pull, [linux('skipped'), ...PASS]);
    expect((await runAction(github)).report.failures).toMatchObject([{ jobs: [{ name: 'Linux' }] }]);
  });

  it('that skips the job does not bring back a failure that a run in between passed', async () => {
    const { github, pull } = await failedJob(GUILTY);
    github.addRun(pull, [linux('success')]);
    github.addRun(pull, [linux('skipped'), ...PASS]);
    expect((await runAction(github)).outputs.verdict).toBe('passed');
  });

  async function twoFromOneBranch(job, titles) {
    const { github, pull, run } = await failedJob(job);
    const other = github.addPull({ number: 8, title: titles[1], head: pull.head.sha, files: CODE_FILES });
    Object.assign(other, { head: pull.head, base: { ...pull.base, ref: 'release' }, created_at: pull.created_at });
    pull.title = run.display_title = titles[0];
    github.addRun(other, [linux('success')], { display_title: titles[1] });
    return github;
  }

  it('for another pull request from the branch speaks only for that one', async () => {
    const github = await twoFromOneBranch(GUILTY, ['Grease the axle', 'Backport']);
    expect((await runAction(github)).outputs).toMatchObject({ 'pr-number': '8', verdict: 'passed' });
    expect((await runAction(github, { inputs: { 'pr-number': 7 } })).outputs.verdict).toBe('related');
  });

  it('that may be for either of two pull requests hides nothing and excuses neither', async () => {
    const github = await twoFromOneBranch(DISK, ['Grease the axle', 'Grease the axle']);
    await runAction(github);
    for (const number of [7, 8]) {
      expect(github.labels(number)).toEqual([]);
      expect(github.ourComments(number)[0].body).toContain('has the same branch');
    }
  });

  it('for another pull request that had the same title at the time hides nothing', async () => {
    const github = await twoFromOneBranch(GUILTY, ['Grease the axle', 'Grease the axle']);
    github.pulls[1].title = 'Backport';
    const { outputs } = await runAction(github, { inputs: { 'pr-number': 7 } });
    expect(outputs).toMatchObject({ verdict: 'unknown', leans: 'related' });
  });

  it('replaces one from before the title was edited', async () => {
    const { github, pull, run } = await failedJob(GUILTY);
    run.display_title = 'wip';
    github.addRun(pull, [linux('success')], { display_title: pull.title });
    expect((await runAction(github)).outputs.verdict).toBe('passed');
  });

  it("from another fork's branch is not counted", async () => {
    const { github, pull } = await failedJob(GUILTY);
    github.addRun(github.addPull({ number: 8, author: 'author-b', head: pull.head.sha }), [linux('success')]);
    expect((await runAction(github, { inputs: { 'pr-number': 7 } })).outputs.verdict).toBe('related');
  });
});

it("does not take a fork's branch for this repository's branch of the same name", async () => {
  const { github, pull, run } = await fullDisk();
  const upstream = github.addPull({ number: 3, author: 'acme' });
  Object.assign(upstream.head, { ref: 'develop', label: 'acme:develop', repo: { id: 1 } });
  Object.assign(pull.head, { ref: 'develop', label: 'author-a:develop', repo: { id: 2 } });
  Object.assign(run, {
    head_branch: 'develop',
    head_repository: { id: 2, owner: pull.user },
    pull_requests: [{ number: 3, head: { ref: 'develop', repo: { id: 1 } }, base: { repo: { id: 1 } } }],
  });
  expect([(await runAction(github)).outputs['pr-number'], github.labels()]).toEqual(['7', LABEL]);
});

describe.concurrent('a 502 on writing', () => {
  const inputs = { check: true, rerun: true, 'tracking-issue': true };

  describe.each([
    ['the comment', /^POST.*issues.*comments$/],
    ['the label', /^POST.*labels$/],
    ['the check run', /^POST.*check-runs$/],
    ['the tracking issue', /^POST.*issues$/],
    ['the re-run', /^POST.*rerun/],
  ])('%s', (_, routes) => {
    it.each([false, true])('leaves exactly one (it had arrived: %s)', async (hasArrived) => {
      const { github, run } = await fullDisk();
      once(github, routes, (call) => (hasArrived && ROUTES[call.route](github, call), 502));
      expect((await runAction(github, { inputs })).status).toBe(0);
      expect([github.comments.length, github.checkRuns.length, github.issues.length]).toEqual([1, 1, 1]);
      expect([github.labels(), run.run_attempt]).toEqual([LABEL, 2]);
      expect(github.comments[0].body).toContain('a re-run was started');
    });
  });

  it.each([false, true])('a suggestion leaves exactly one (it had arrived: %s)', async (hasArrived) => {
    const { github } = await failedLink(DROP_GRAIN);
    once(github, /^POST.*pulls.*comments$/, (call) => (hasArrived && ROUTES[call.route](github, call), 502));
    await runAction(github, { inputs: { suggest: true } });
    expect(github.reviewComments).toHaveLength(1);
  });

  it.each([[/^POST.*issues.*comments$/], [/^POST.*labels$/]])('fails the step if it lasts (%s)', async (routes) => {
    const { github } = await fullDisk();
    failing(github, routes);
    const { status, stdout, summary } = await runAction(github);
    expect(status).toBe(1);
    expect(stdout).toMatch(/::error::The result could not be written/);
    expect(summary).toContain('not caused by this PR');
  });
});

describe.concurrent('a re-run', () => {
  it("is started once for a fork's run whose first attempt only waited for approval", async () => {
    const { github, run } = await fullDisk();
    run.run_attempt = github.jobs[0].run_attempt = 2;
    await runAction(github, { inputs: { rerun: true } });
    expect(run.run_attempt).toBe(3);
    github.finishAttempt(run, [DISK]);
    await runAction(github, { inputs: { rerun: true } });
    expect(run.run_attempt).toBe(3);
  });

  it('is not started for a run that a newer one, still running, has followed', async () => {
    const { github, pull, run } = await fullDisk();
    github.addRun(pull, [], { status: 'queued', conclusion: null });
    await runAction(github, { inputs: { rerun: true } });
    expect(run.run_attempt).toBe(1);
  });

  it.each([
    ['github-actions[bot]', /will probably not be updated/, /of at most/, true],
    ['mill-app[bot]', /re-run 1 of at most 3/, /not be updated/, false],
  ])('by %s promises only what will happen', async (login, said, unsaid, warns) => {
    const { github } = await fullDisk();
    github.writesAs = login;
    const { stdout } = await runAction(github, { inputs: { rerun: true, 'max-attempts': 3, 'bot-login': login } });
    expect(github.comments[0].body).toMatch(said);
    expect(github.comments[0].body).not.toMatch(unsaid);
    expect(/::warning::.*"max-attempts"/.test(stdout)).toBe(warns);
  });
});

it('keeps every term of the search for an issue within this repository', async () => {
  const { github, run } = await fullDisk();
  github.finishAttempt(run, [{ log: FULL_DISK }]);
  const { query } = (await runAction(github)).requests.find(({ route }) => route.includes('search'));
  expect(query.get('q')).toMatch(/^repo:acme\/mill is:issue is:open \(\w+( OR \w+)+\)$/);
  expect(query.get('advanced_search')).toBe('true');
});
