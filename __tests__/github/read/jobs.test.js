import { describe, expect, it } from 'vitest';
import { mostDifferentFirst } from '../../../src/github/read/jobs.ts';
import { jobLog, ninjaLog } from '../../support/logs.js';
import { runAction } from '../../support/processes.js';
import { COMPILE_ERROR, failedJob, FULL_DISK, fullDisk, matrixOf } from '../../support/scenarios.js';

const inputs = { 'dry-run': true };
const step = (number, name, conclusion, start) => ({
  number,
  name,
  conclusion,
  status: 'completed',
  started_at: start,
});
const logsIn = (requests) => requests.filter(({ route }) => route.endsWith('/logs'));

describe('a large matrix', () => {
  it('is read in part when few requests are left, and the odd job is in that part', async () => {
    const github = await matrixOf(60);
    github.requestsLeft = 100;
    const { requests, report } = await runAction(github, { inputs });
    expect(logsIn(requests)).toHaveLength(10);
    expect(report.failures).toMatchObject([
      { kind: 'environment' },
      { kind: 'compile' },
      { verdict: 'unknown', message: expect.stringMatching(/50 more jobs.*too few requests/) },
    ]);
  });

  it('has a job that failed in another step read before one with another name', () => {
    const failedIn = (name, stepName) => ({ job: { name, steps: [step(1, stepName, 'failure')] } });
    const jobs = [failedIn('gcc', 'Test'), failedIn('clang', 'Test'), failedIn('gcc', 'Build')];
    expect(mostDifferentFirst(jobs, 2)).toEqual([jobs[0], jobs[2]]);
  });
});

describe('a job that fail-fast cancelled', () => {
  const cancelledAfter = (output) => jobLog(`${output}\n##[error]The operation was canceled.`, { fails: false });

  it.each([
    ['holds no error', { log: cancelledAfter('[3/9] Building') }],
    ['has no log', {}],
  ])('is no failure where it %s', async (_, job) => {
    const { github, run } = await fullDisk();
    github.finishAttempt(run, [{ ...job, conclusion: 'cancelled' }]).conclusion = 'failure';
    const { report } = await runAction(github);
    expect([report.failures.map(({ kind }) => kind), github.labels()]).toEqual([['environment'], ['infrastructure']]);
  });

  it("shows the pull request's own error beside another job's full disk", async () => {
    const { github, run } = await failedJob({ log: FULL_DISK });
    github.finishAttempt(run, [{ log: cancelledAfter(COMPILE_ERROR), conclusion: 'cancelled' }]).conclusion = 'failure';
    expect([(await runAction(github)).outputs.verdict, github.labels()]).toEqual(['related', []]);
  });

  it('allows no label while its log cannot be read', async () => {
    const { github, run } = await fullDisk();
    github.finishAttempt(run, [{ log: 'x', conclusion: 'cancelled' }]).conclusion = 'failure';
    github.intercept = ({ url }) => (url.endsWith(`/${github.jobs[1].id}/logs`) ? 500 : undefined);
    expect([(await runAction(github)).outputs.verdict, github.labels()]).toEqual(['unknown', []]);
  });
});

it('links a failure to the step in whose time it was logged', async () => {
  const steps = [
    step(1, 'Set up job', 'success', '2026-03-04T05:00:00Z'),
    step(2, 'Lint', 'failure', '2026-03-04T05:01:00Z'),
    step(4, 'Build', 'failure', '2026-03-04T05:06:07Z'),
    step(5, 'Upload', 'failure', '2026-03-04T05:09:00Z'),
  ];
  const { github } = await failedJob({ log: jobLog(ninjaLog(COMPILE_ERROR)), steps });
  const { summary, report } = await runAction(github, { inputs });
  const url = github.jobs[0].html_url;
  expect(report.failures[0].jobs).toEqual([{ name: 'Linux', url, stepUrl: `${url}#step:4:1` }]);
  expect(summary).toContain(`(${url}#step:4:1)`);
});
