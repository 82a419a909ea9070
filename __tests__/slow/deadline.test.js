// Each of these would run for many minutes, or for ever, without a limit. As processes, they also show that nothing keeps one alive.
import { describe, expect, it } from 'vitest';
import { jobLog } from '../support/logs.js';
import { DROP_GRAIN } from '../support/mill.js';
import { cli, runAction, TOKEN } from '../support/processes.js';
import { failedJob, failedLink, FULL_DISK, fullDisk } from '../support/scenarios.js';

const within = (seconds) => ({ inputs: { timeout: `${seconds}s` }, asProcess: true });

describe.concurrent('the time limit', () => {
  it('ends a log that trickles, reads the next, and publishes both', async () => {
    const { github, run } = await failedJob({ log: jobLog('x\n'.repeat(500)) });
    github.finishAttempt(run, [{ log: FULL_DISK }]);
    github.intercept = ({ url }) => (url.endsWith(`/${github.jobs[0].id}/logs`) ? 'trickle' : undefined);
    const { status, report } = await runAction(github, within(12));
    expect([status, report.verdict, github.labels()]).toEqual([0, 'unknown', []]);
    expect(github.comments[0].body).toMatch(/time limit was reached[^]*disk/);
  });

  it('shows the logs that there was no time for as one problem', async () => {
    const { github, run } = await fullDisk();
    github.finishAttempt(
      run,
      Array.from({ length: 100 }, (_, shard) => ({ name: `test ${shard}`, log: FULL_DISK })),
    );
    github.intercept = ({ route }) => (route.endsWith('/logs') ? 'trickle' : undefined);
    const { report, summary } = await runAction(github, within(15));
    expect([report.verdict, report.failures.length]).toEqual(['unknown', 101]);
    expect(summary.split('<details>')[0].match(/time limit was reached/g)).toHaveLength(1);
  });

  it('tries a request again when the server falls silent', async () => {
    const { github } = await fullDisk();
    github.intercept = () => (github.requests.length === 2 ? 'silent' : undefined);
    expect((await runAction(github, within(29))).outputs.verdict).toBe('infrastructure');
  });

  it('gives up a silent git server, and publishes what the diff shows', async () => {
    const { github } = await failedLink(DROP_GRAIN);
    github.isGitSilent = true;
    expect((await runAction(github, within(12))).outputs).toMatchObject({ verdict: 'unknown', leans: 'related' });
    expect(github.comments[0].body).toContain('only the diff was used');
  });

  it('is a flag of the command line', async () => {
    const { github } = await fullDisk();
    github.intercept = () => 'trickle';
    const env = { ...github.env, GITHUB_TOKEN: TOKEN };
    expect(await cli(['acme/mill#7', '--timeout', '1s'], { env })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('the time limit was reached'),
    });
  });
});
