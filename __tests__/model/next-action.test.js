import { expect, it } from 'vitest';
import { judge } from '../support/core.js';
import { jobLog, ninjaLog, windowsLink } from '../support/logs.js';
import { DROP_GRAIN, EDIT_DOCS, EDIT_SAIL } from '../support/mill.js';
import { runAction } from '../support/processes.js';
import { failedJob, fullDisk, PASS } from '../support/scenarios.js';
import { renderJson } from '../../src/report/json.ts';
import { UPDATE_NOW, UPDATE_TO_NEW_BASE } from '../../src/model/finding.ts';
import { about, PULL_REQUEST } from '../../src/model/text/subject.ts';

const LINK = ninjaLog(windowsLink());
const actionOf = (report) => JSON.parse(renderJson(report)).nextAction;

it.each([
  ['fix', LINK, DROP_GRAIN, 'Link `grain`'],
  ['rerun', LINK, EDIT_SAIL, 'Re-run the job.'],
  ['investigate', jobLog('It broke'), EDIT_SAIL, ''],
])('is %s where the advice says so', async (action, log, edits, advice) => {
  const { nextAction, nextStep, report } = await judge(log, edits);
  expect([nextAction, actionOf(report), nextStep]).toEqual([action, action, expect.stringContaining(advice)]);
});

it('is to wait for a broken base, and to update the branch once that is fixed', async () => {
  const { nextAction, report } = await judge(LINK, EDIT_DOCS, { base: DROP_GRAIN });
  expect(nextAction).toBe('wait');
  for (const advice of [UPDATE_NOW, UPDATE_TO_NEW_BASE])
    expect(actionOf({ ...report, findings: [{ ...report.findings[0], nextStep: about(PULL_REQUEST, advice) }] })).toBe(
      'update-branch',
    );
});

it('is no re-run while another failure needs a fix', async () => {
  const [flake, fault] = [await judge(LINK, EDIT_SAIL), await judge(LINK, DROP_GRAIN)];
  expect(actionOf({ ...fault.report, findings: [...flake.report.findings, ...fault.report.findings] })).toBe('fix');
});

it.concurrent.each([
  ['', PASS[0], {}],
  ['wait', { status: 'in_progress', conclusion: null }, { status: 'in_progress', conclusion: null }],
  ['investigate', { conclusion: 'cancelled' }, { conclusion: 'cancelled' }],
])('is the output "%s" where nothing failed and the job is %j', async (action, job, state) => {
  const { github, run } = await failedJob(job);
  Object.assign(run, state);
  expect((await runAction(github)).outputs['next-action']).toBe(action);
});

it('is to wait once the action has started the re-run itself', async () => {
  const { github } = await fullDisk();
  expect((await runAction(github)).outputs['next-action']).toBe('rerun');
  const { outputs, report } = await runAction(github, { inputs: { rerun: true } });
  expect([outputs['next-action'], report.failures[0].nextAction]).toEqual(['wait', 'wait']);
});
