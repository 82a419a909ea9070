import { describe, expect, it } from 'vitest';
import { readCommentRecord } from '../../../src/triage/history/record.ts';
import { DOCS_FILES, minutesAgo, shaOf } from '../../support/github.js';
import { compileEdge, failingCase, jobLog, litFailure, ninjaLog, programLog } from '../../support/logs.js';
import { append, MILL } from '../../support/mill.js';
import { runAction } from '../../support/processes.js';
import { CODE_FILES, failedJob, failedLink, LINK_LOG, testLog } from '../../support/scenarios.js';

const RED = { name: 'Linux', log: testLog('error: the wheel turned 3 times') };
const GREEN = { name: 'Linux', conclusion: 'success', log: 'PASS: Mill :: turn/slow.test (1 of 1)\n' };
const asserts = (place) => testLog(`turn: /w/turn.c:${place} failed.`);
const IN_HELPER = { name: 'Linux', log: asserts("4: same: Assertion `got == want'") };
const NEW_TEST = [{ filename: 'test/turn/slow.test', status: 'added', patch: '@@ -0,0 +1 @@\n+RUN: miller' }];

async function triaged(github, run, inputs = { 'dry-run': true }) {
  const result = await runAction(github, { inputs, payload: { workflow_run: run } });
  const [first] = result.report.failures;
  return { ...first, said: first?.evidence.map(({ text }) => text).join(' '), result };
}

function attemptAgain(github, run, jobs) {
  for (const job of github.jobs.filter(({ run_id: id }) => id === run.id)) job.started_at = minutesAgo(45);
  run.run_attempt++;
  github.finishAttempt(run, jobs);
}

const shardLog = (...cases) =>
  jobLog(
    litFailure(
      'Mill-Unit :: ./SackTests/0/2',
      ...cases.flatMap((name) => [`/b/SackTests --gtest_filter=${name}`, ...failingCase(name).slice(1, -1)]),
    ),
  );

describe.concurrent('a pass on another attempt', () => {
  it('is not that of a green job with the same name', async () => {
    const { github, run } = await failedJob(RED);
    github.finishAttempt(run, [GREEN]);
    attemptAgain(github, run, [RED, GREEN]);
    expect((await triaged(github, run)).verdict).toBe('unknown');
  });

  it('is not that of a job which skipped the failing step', async () => {
    const steps = (conclusion) => [{ name: 'Test', number: 1, status: 'completed', conclusion }];
    for (const [conclusion, cause] of [
      ['skipped', 'undetermined'],
      ['success', 'flaky-test'],
    ]) {
      const { github, run } = await failedJob({ ...GREEN, steps: steps(conclusion) }, { files: DOCS_FILES });
      attemptAgain(github, run, [{ ...RED, steps: steps('failure') }]);
      expect((await triaged(github, run)).cause).toBe(cause);
    }
  });

  it('does not clear a change to the test', async () => {
    const { github, run } = await failedJob(GREEN, { files: NEW_TEST });
    attemptAgain(github, run, [RED]);
    expect(await triaged(github, run)).toMatchObject({
      verdict: 'related',
      said: expect.stringContaining('another attempt'),
    });
  });
});

describe.concurrent('a failure on the base', () => {
  it.each([
    [['Sack.A', 'Sack.C'], 'broken-base'],
    [['Sack.A', 'Sack.B', 'Sack.C'], 'undetermined'],
  ])('of cases A and C of one program, against %j here, gives %s', async (cases, cause) => {
    const { github, run } = await failedJob({ log: programLog(...cases) });
    github.addRun({ sha: shaOf(0) }, [{ name: 'Linux', log: programLog('Sack.A', 'Sack.C') }]);
    expect((await triaged(github, run)).cause).toBe(cause);
  });

  it.each([
    ['in a helper that many checks call', IN_HELPER.log, 'undetermined'],
    ['with a bare crash', testLog('Segmentation fault (core dumped)'), 'undetermined'],
    ['in a check of its own', asserts("9: main: Assertion `add(1, 2) == 3'"), 'broken-base'],
  ])('%s, as it fails here, gives the right cause', async (_, log, cause) => {
    const { github, run } = await failedJob({ log });
    github.addRun({ sha: shaOf(0) }, [{ name: 'Linux', log }]);
    expect(await triaged(github, run)).toMatchObject({ cause, said: expect.stringContaining('The base branch') });
  });

  it('excuses only its own cases of a shard', async () => {
    const { github, run } = await failedJob({ log: shardLog('Sack.A', 'Sack.B') });
    github.addRun({ sha: shaOf(0) }, [{ name: 'Linux', log: shardLog('Sack.A') }]);
    const { failures } = (await triaged(github, run)).result.report;
    expect(Object.fromEntries(failures.map(({ target, cause }) => [target, cause]))).toEqual({
      'Sack.A': 'broken-base',
      'Sack.B': 'undetermined',
    });
  });

  it('does not excuse a second error in the same source', async () => {
    const log = (...errors) => jobLog(ninjaLog(compileEdge('a.o', 'a.cpp', 'a.cpp:1:2: error: no wheel', ...errors)));
    const { github, run } = await failedJob({ log: log('a.cpp:7:2: error: no axle') });
    github.addRun({ sha: shaOf(0) }, [{ name: 'Linux', log: log() }]);
    expect((await triaged(github, run)).verdict).not.toBe('infrastructure');
  });

  it('takes the place of advice to re-run, and has its age', async () => {
    const { github, run } = await failedJob(RED, { files: DOCS_FILES });
    github.addRun({ sha: shaOf(1) }, [RED], { created_at: '2026-01-02T03:04:05Z' });
    github.addRun({ sha: shaOf(0) }, [RED]);
    expect(await triaged(github, run)).toMatchObject({
      cause: 'broken-base',
      nextStep: expect.stringContaining('will not help'),
      said: expect.stringMatching(/2 times in a row, starting on 2026-01-02/),
    });
  });
});

it('does not take the assertion of a shared helper on two other pull requests for a flaky test', async () => {
  const { github, run } = await failedJob(IN_HELPER);
  for (const number of [20, 21]) {
    const pull = github.addPull({ number, author: `author-${number}`, files: CODE_FILES });
    await triaged(github, github.addRun(pull, [IN_HELPER]), {});
  }
  expect(await triaged(github, run)).toMatchObject({
    verdict: 'unknown',
    said: expect.stringContaining('Other pull requests had a similar failure'),
  });
});

describe.concurrent('a test that passes on the base', () => {
  async function scene({ base = shaOf(0), attempts = [RED], baseRun, baseLog = GREEN.log } = {}) {
    const { github, run } = await failedJob(RED);
    github.baseCommits.push([shaOf(1), 'Earlier']);
    github.addRun({ sha: base }, [{ ...GREEN, log: baseLog }], baseRun);
    for (const job of attempts) attemptAgain(github, run, [job]);
    return { github, run };
  }

  it("is the change's fault when it fails on every attempt", async () => {
    const { github, run } = await scene();
    expect(await triaged(github, run)).toMatchObject({ verdict: 'related', cause: 'test-failure' });
  });

  it.each([
    ['it has failed only once', { attempts: [] }],
    ['it failed in another way before', { attempts: [{ ...RED, log: testLog('error: the sail tore') }] }],
    ['the base ran other tests only', { baseLog: 'PASS: Mill :: turn/slow.test.old (1 of 1)\n' }],
    ['the base skipped the test', { baseLog: 'UNSUPPORTED: Mill :: turn/slow.test (1 of 1)\nPassed: 3\n' }],
    ['the run is of an older commit', { base: shaOf(1) }],
    ['the run is old', { baseRun: { created_at: minutesAgo(30 * 1440) } }],
  ])('is not blamed when %s', async (_, options) => {
    const { github, run } = await scene(options);
    expect((await triaged(github, run)).verdict).toBe('unknown');
  });

  it('is not blamed when the base branch has failed since', async () => {
    const { github, run } = await scene();
    github.addRun({ sha: shaOf(2) }, [RED]);
    expect((await triaged(github, run)).verdict).toBe('unknown');
  });
});

describe.concurrent('a test that passed on an earlier push', () => {
  it.each([
    ['has not moved', 50, 'related'],
    ['has moved', 5, 'unknown'],
  ])('where the base %s', async (_, minutes, verdict) => {
    const commits = [11, 12, 13].map((number) => `${number}`.padEnd(40, 'b'));
    const { github, pull } = await failedJob(GREEN, { head: commits[0], commits });
    github.baseCommits = [[shaOf(0), 'Base', [], minutesAgo(minutes)]];
    const [, run] = commits.slice(1).map((commit) => github.addRun(github.push(pull, commit, CODE_FILES), [RED]));
    expect(await triaged(github, run)).toMatchObject({
      verdict,
      said: expect.stringMatching(/passed on .*11bbbbb.* since the push of `12bbbbb`/),
    });
  });
});

describe.concurrent('a failure that a re-run brought back', () => {
  it('is not re-run again, and nobody is told to', async () => {
    const { github, run } = await failedLink();
    attemptAgain(github, run, [{ log: LINK_LOG }]);
    const { verdict, nextStep, result } = await triaged(github, run, { rerun: true, 'max-attempts': 3 });
    expect([verdict, nextStep]).toEqual(['infrastructure', expect.stringContaining('unlikely to help')]);
    expect(result.writes.join()).not.toContain('rerun');
  });
});

describe.concurrent('a test of code that the change edits', () => {
  const log = jobLog(
    ['1/1 Test #1: miller ....***Failed  0.1 sec', 'error: grease() gave 3, expected 2', '0% tests passed'].join('\n'),
  );
  const scene = () =>
    failedLink(
      { 'wheel/axle.cpp': ['return 2', 'return 3'] },
      { log, files: { ...MILL, ...append('CMakeLists.txt', 'add_test(NAME miller COMMAND miller)') } },
    );

  it('may have been made flaky, where it passed on another attempt', async () => {
    const { github, run } = await scene();
    github.jobs[0].conclusion = 'success';
    attemptAgain(github, run, [{ log }]);
    expect(await triaged(github, run)).toMatchObject({
      verdict: 'unknown',
      said: expect.stringContaining('made the test flaky'),
    });
  });

  it('is excused by the same failure on the base, whatever the hints say', async () => {
    const { github, run } = await scene();
    expect((await triaged(github, run)).leans).toBe('related');
    github.addRun({ sha: shaOf(0) }, [{ log }]);
    expect((await triaged(github, run)).cause).toBe('broken-base');
  });
});

it('re-runs a failure that leans away from the change once, and says so when it comes back', async () => {
  const { github, run } = await failedJob(RED);
  const inputs = { rerun: true, 'max-attempts': 3 };
  expect(await triaged(github, run, inputs)).toMatchObject({ verdict: 'unknown', leans: 'infrastructure' });
  for (const job of github.jobs) job.started_at = minutesAgo(45);
  github.finishAttempt(run, [RED]);
  expect((await triaged(github, run, inputs)).nextStep).toContain('unlikely to help');
  expect(github.requests.filter(({ route }) => route.includes('rerun'))).toHaveLength(1);
});

describe.concurrent('a re-run that passes', () => {
  it.each([
    [CODE_FILES, 'is flaky', 'flaky-test'],
    [NEW_TEST, 'may have made the test flaky', 'test-failure'],
  ])('is explained in the comment, and recorded (%#)', async (files, words, cause) => {
    const { github, run } = await failedJob(RED, { files });
    await runAction(github);
    attemptAgain(github, run, [GREEN]);
    await runAction(github);
    const [{ body }] = github.ourComments();
    expect(body).toMatch(new RegExp(`\`Mill :: turn/slow.test\` failed on this commit earlier.*${words}`));
    expect(readCommentRecord(body).sightings).toMatchObject([{ cause }]);
  });
});
