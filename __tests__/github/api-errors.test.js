import { describe, expect, it } from 'vitest';
import { ROUTES } from '../support/github-routes.js';
import { DOCS_FILES, shaOf } from '../support/github.js';
import { jobLog } from '../support/logs.js';
import { checkAgainstOpenApi, checkAgainstWebhook, operationOf } from '../support/openapi.js';
import { runAction } from '../support/processes.js';
import { failedJob, fullDisk, LINK_LOG } from '../support/scenarios.js';

describe('a log that cannot be read', () => {
  it.each([
    [403, '`actions: read` permission'],
    [404, 'does not exist'],
    [410, 'has expired'],
    ['limit', 'rate limit'],
    ['cut', 'cut short'],
  ])('%s gives a clear message and no excuse', async (fault, message) => {
    const { github } = await failedJob({ log: LINK_LOG + jobLog('x\n'.repeat(500)) }, { files: DOCS_FILES });
    github.intercept = ({ route }) => (route.endsWith('/logs') ? fault : undefined);
    const { outputs, stdout } = await runAction(github);
    expect([outputs.verdict, github.labels()]).toEqual(['unknown', []]);
    expect(stdout.match(/^::warning::.*/m)[0]).toContain(message);
    expect(github.comments[0].body).toContain(message);
  });

  it('waits out a short secondary rate limit', async () => {
    const { github } = await fullDisk();
    github.intercept = () => (github.requests.length === 2 ? 'secondary' : undefined);
    expect((await runAction(github)).outputs.verdict).toBe('infrastructure');
  });
});

describe('two triages at once', () => {
  const isCreation = ({ route }) => /^POST.*issues.*comments$/.test(route);

  it('leave one comment, though both created one', async () => {
    const { github } = await fullDisk();
    const waiting = [];
    github.intercept = (call) =>
      isCreation(call)
        ? new Promise((resolve) => waiting.push(resolve) === 2 && waiting.forEach((release) => release()))
        : undefined;
    await Promise.all([runAction(github), runAction(github)]);
    expect(waiting).toHaveLength(2);
    expect(github.comments).toHaveLength(1);
    expect(github.labels()).toEqual(['infrastructure']);
  });

  it.each([
    ['is still reading', ({ route }) => route.endsWith('/logs')],
    ['is about to comment', isCreation],
    ['is about to label', ({ route }) => /^POST.*labels$/.test(route)],
  ])('leave the newer result when the older one %s', async (_, isHeld) => {
    const { github, pull } = await fullDisk();
    github.intercept = async (call) => {
      if (!isHeld(call)) return;
      github.intercept = () => undefined;
      github.addRun(github.push(pull, shaOf(8)), [{ log: jobLog('the script broke') }]);
      await runAction(github);
    };
    await runAction(github);
    expect(github.comments).toMatchObject([{ body: expect.stringContaining('the script broke') }]);
    expect(github.labels()).toEqual([]);
  });
});

describe("GitHub's description of its API", () => {
  it('has every route of the loopback GitHub', () => {
    expect(Object.keys(ROUTES).filter((route) => !operationOf(route))).toEqual([]);
  });

  it('would show a parameter, a field or a value that drifted', () => {
    const call = { route: 'GET /repos/{owner}/{repo}/pulls', query: new URLSearchParams('state=ajar&colour=red') };
    expect(checkAgainstOpenApi(call, { status: 200, body: [{ number: 'seven', size: 1 }] })).toHaveLength(4);
    expect(checkAgainstWebhook('merge_group', { merge_group: { base_sha: 1, pull_number: 7 } })).toHaveLength(2);
  });
});
