import { describe, expect, it } from 'vitest';
import { DOCS_FILES } from '../../support/github.js';
import { jobLog, ninjaLog } from '../../support/logs.js';
import { runAction } from '../../support/processes.js';
import { COMPILE_ERROR, failedJob, matrixOf } from '../../support/scenarios.js';
import { actionHeading, exitLine, scriptHeading, timedJob } from '../../support/timed-job.js';

const FULL = 'tar: No space left on device';
const DOWN = 'curl: (22) The requested URL returned error: 503';
const BROKEN = ninjaLog(COMPILE_ERROR);
const allowed = (script, output, more) => ({ name: script, heading: scriptHeading(script), output, ...more });
const failed = (script, output, more) => allowed(script, output, { conclusion: 'failure', ...more });
const docker = (output, conclusion) => ({
  name: 'Check',
  heading: [...actionHeading('acme/check@v1'), '##[command]/usr/bin/docker run --rm 12ab:34cd'],
  output,
  conclusion,
});

/** The pull request wrote the line that does not compile, or changes only a document. */
async function resultOf(steps, pullOptions = { files: DOCS_FILES }) {
  const job = timedJob([
    { name: 'Set up job', output: ["Current runner version: '2.336.0'"] },
    ...steps,
    { name: 'Complete job', output: ['Cleaning up orphan processes'], seconds: 0.1 },
  ]);
  const { github } = await failedJob(job, pullOptions);
  const { report } = await runAction(github);
  return { ...report, kinds: report.failures.map(({ kind }) => kind), labels: github.labels() };
}

describe('a step with continue-on-error', () => {
  const DISK = failed('tar cf site.tar site', [FULL, exitLine()]);

  it.each([0.05, 20])('is no failure, before or after the step that is, if it takes %d seconds', async (seconds) => {
    const other = allowed('./report', ['error: no reports', exitLine()], { seconds });
    for (const steps of [
      [other, DISK],
      [DISK, other],
    ])
      expect(await resultOf(steps)).toMatchObject({ kinds: ['environment'], labels: ['infrastructure'] });
  });

  it('hides no failure of the same second', async () => {
    const steps = [
      allowed('fetch', [DOWN, exitLine(22)], { seconds: 0.1 }),
      failed('check', [exitLine()], { seconds: 0.1 }),
    ];
    expect(await resultOf(steps)).toMatchObject({ verdict: 'unknown', labels: [] });
  });

  it('blames nobody', async () => {
    const { verdict, kinds } = await resultOf([allowed('./try-new-compiler', [BROKEN, exitLine()]), DISK], {});
    expect([verdict, kinds]).toEqual(['unknown', ['environment']]);
  });

  it('explains a later step that only checks its outcome', async () => {
    const steps = [allowed('ninja', [BROKEN, exitLine()]), failed('exit 1', [exitLine()], { seconds: 0.05 })];
    expect((await resultOf(steps, {})).verdict).toBe('related');
  });

  it.each([
    ['a Docker action', docker(['3 pages lack a title'], 'failure'), '3 pages lack a title'],
    ['a step that logs nothing', { name: 'Check', conclusion: 'failure' }, 'The step `Check` failed'],
  ])('does not excuse the failure of %s', async (_, step, message) => {
    const result = await resultOf([allowed('fetch', [DOWN, exitLine(22)]), step]);
    expect(result).toMatchObject({
      verdict: 'unknown',
      labels: [],
      failures: [{ message: expect.stringContaining(message) }],
    });
  });

  it('is not confused with a Docker action that passed', async () => {
    expect((await resultOf([docker(['fatal: no tags'], 'success'), DISK])).kinds).toEqual(['environment']);
  });
});

it('keeps each failure inside a composite action', async () => {
  const composite = {
    name: 'Build',
    heading: [...actionHeading('./.github/actions/build'), ...scriptHeading('fetch')],
    output: [DOWN, exitLine(22), ...scriptHeading('test -f flour'), exitLine()],
    conclusion: 'failure',
  };
  expect(await resultOf([composite])).toMatchObject({ kinds: ['environment', 'other'], labels: [] });
});

describe('a step with continue-on-error inside a composite action', () => {
  const resultWith = (afterTheStep) =>
    resultOf(
      [
        {
          name: 'Build',
          heading: [...actionHeading('acme/build@v1'), ...scriptHeading('./try-new-compiler')],
          output: [BROKEN, exitLine(), ...afterTheStep, ...scriptHeading('pack'), FULL, exitLine()],
          conclusion: 'failure',
        },
      ],
      {},
    );

  it('is no failure where the runner marks it', async () => {
    const mark = '##[end-action id=build.try;outcome=failure;conclusion=success;duration_ms=81]';
    expect((await resultWith([mark])).kinds).toEqual(['environment']);
  });

  it('blames nobody where an older runner does not', async () => {
    expect(await resultWith([])).toMatchObject({ verdict: 'unknown', kinds: ['compile', 'environment'] });
  });
});

it('blames nobody for one of two short steps that failed in the same second', async () => {
  const steps = [
    allowed('./try-new-compiler', [BROKEN, exitLine()], { seconds: 0.1 }),
    failed('tar cf site.tar site', [FULL, exitLine()], { seconds: 0.1 }),
  ];
  expect((await resultOf(steps, {})).verdict).toBe('unknown');
});

describe('steps that run in parallel', () => {
  it("do not excuse one's silent failure with another's outage", async () => {
    const steps = [
      failed('check', [exitLine()], { at: 6, seconds: 9 }),
      allowed('fetch', [DOWN, exitLine(22)], { at: 6.1 }),
    ];
    expect(await resultOf(steps)).toMatchObject({ verdict: 'unknown', labels: [] });
  });

  it('blame nobody for an error that may be allowed', async () => {
    const steps = [
      failed('fetch', [DOWN, exitLine(22)], { at: 6, seconds: 9 }),
      allowed('./try-new-compiler', [BROKEN, exitLine()], { at: 6.1 }),
    ];
    expect((await resultOf(steps, {})).verdict).toBe('unknown');
  });

  it('blame the only error', async () => {
    const steps = [failed('ninja', [BROKEN, exitLine()], { at: 6, seconds: 9 }), allowed('./docs', [], { at: 6.1 })];
    expect((await resultOf(steps, {})).verdict).toBe('related');
  });

  it('do not weaken a later step', async () => {
    const steps = [
      allowed('./a', [], { at: 6 }),
      allowed('./b', [], { at: 6.1 }),
      allowed('./c', []),
      failed('tar cf site.tar site', [FULL, exitLine()]),
    ];
    expect((await resultOf(steps)).labels).toEqual(['infrastructure']);
  });
});

it('lists jobs in smaller pages where GitHub cannot give 100 at once', async () => {
  const github = await matrixOf(35);
  github.intercept = ({ route, query }) => (route.endsWith('/jobs') && query.get('per_page') > 30 ? 502 : undefined);
  expect((await runAction(github, { inputs: { 'dry-run': true } })).outputs.verdict).toBe('related');
});

it('finds the annotations of a job that a partial re-run carried over', async () => {
  const annotations = ['The self-hosted runner: oven lost communication with the server.'];
  const { github, run } = await failedJob({ annotations }, { files: DOCS_FILES });
  run.run_attempt = 2;
  github.finishAttempt(run, [
    { name: 'Linux' },
    { name: 'Windows', conclusion: 'success', log: jobLog('', { fails: false }) },
  ]);
  const [{ started_at, completed_at }, copy] = github.jobs;
  Object.assign(copy, { started_at, completed_at });
  expect((await runAction(github)).report.failures).toMatchObject([{ cause: 'runner-fault' }]);
});

describe('a broken build in a step that passed', () => {
  const hidden = allowed('ninja || true', [BROKEN]);

  it('is neither blamed for a later outage, nor excused by it', async () => {
    const result = await resultOf([hidden, failed('curl -f https://example.org/a', [DOWN, exitLine(22)])], {});
    expect(result).toMatchObject({ verdict: 'unknown', labels: [] });
    expect(JSON.stringify(result.failures)).toContain('The step that printed this passed');
  });

  it('is blamed if a later step lacks what it builds', async () => {
    const later = failed('build/mill', ['step.sh: line 1: build/mill: No such file or directory', exitLine(127)]);
    expect((await resultOf([hidden, later], {})).verdict).toBe('related');
  });
});
