import { describe, expect, it } from 'vitest';
import { shaOf } from '../../support/github.js';
import { jobLog } from '../../support/logs.js';
import { cli, cliJson, runAction } from '../../support/processes.js';
import { temporaryFile } from '../../support/repo.js';
import { CODE_FILES, failedJob, testLog } from '../../support/scenarios.js';
import { diffOf } from '../../support/core.js';

const BROKEN = "Error: cannot resolve './rigging' from lib/mast.tpl";
const red = (output, name = 'Linux') => ({ name, log: jobLog(output) });
const green = (output, name = 'Linux') => ({ name, conclusion: 'success', log: jobLog(output, { fails: false }) });

async function triaged(github, run) {
  const { report } = await runAction(github, { payload: { workflow_run: run } });
  return { ...report, comment: github.ourComments().at(-1)?.body };
}

describe.concurrent("the action, with the base's log,", () => {
  it.each([
    [BROKEN, 'infrastructure', 'fails in the same way'],
    [`${BROKEN}\nError: cannot resolve './keel' from lib/hull.tpl`, 'unknown', 'was failing already'],
  ])('compares output that no reader knows (%#)', async (output, verdict, words) => {
    const { github, run } = await failedJob(red(output));
    github.addRun({ sha: shaOf(0) }, [red(BROKEN)]);
    expect(await triaged(github, run)).toMatchObject({ verdict, comment: expect.stringContaining(words) });
  });

  it('does not excuse a job that passes on the base because another fails there', async () => {
    const { github, run } = await failedJob(red(BROKEN));
    const jobs = ['Linux', 'Debug'].map((name) => ({ name, log: testLog('error: the wheel turned 3 times') }));
    run.run_attempt++;
    github.finishAttempt(run, jobs);
    github.addRun({ sha: shaOf(0) }, [jobs[0], green('fine', 'Debug')]);
    expect(await triaged(github, run)).toMatchObject({
      verdict: 'unknown',
      comment: expect.stringContaining('`Debug` does not fail'),
    });
  });

  it('says which version moved, and quotes only what is new', async () => {
    const noise = 'ERROR: could not load the optional plug-in';
    const { github, run } = await failedJob(red(`Installing rope 3.0.0\n${noise}\nrope has no knot named bowline`));
    github.addRun({ sha: shaOf(0) }, [green(`Installing rope 2.9.1\n${noise}`)]);
    const { leans, comment } = await triaged(github, run);
    expect([leans, comment]).toEqual(['infrastructure', expect.stringContaining('`rope` went from `2.9.1`')]);
    expect(comment).not.toContain('plug-in');
  });

  it('does not blame a test that fails every time with a new version that nobody asked for', async () => {
    const failing = {
      name: 'Linux',
      log: jobLog(
        `Installing rope 3.0.0\n${'FAIL: Mill :: a.test (1 of 1)'}\n${'*'.repeat(20)} TEST 'Mill :: a.test' FAILED ${'*'.repeat(20)}\nerror: rope has 3 strands\n${'*'.repeat(20)}`,
      ),
    };
    const verdicts = [];
    for (const version of ['3.0.0', '2.9.1']) {
      const { github, run } = await failedJob(failing);
      github.addRun({ sha: shaOf(0) }, [green(`Installing rope ${version}\nPASS: Mill :: a.test (1 of 1)`)]);
      github.jobs[0].started_at = '2026-01-01T00:00:00Z';
      run.run_attempt++;
      github.finishAttempt(run, [failing]);
      verdicts.push((await triaged(github, run)).verdict);
    }
    expect(verdicts).toEqual(['related', 'unknown']);
  });
});

it('finds output that no reader knows on other pull requests, unless this one adds to it', async () => {
  const { github, pull, run } = await failedJob(red(`took 3.2s\n${BROKEN}`));
  for (const number of [20, 21]) {
    const other = github.addPull({ number, author: `author-${number}`, files: CODE_FILES });
    await triaged(github, github.addRun(other, [red(`took ${number}.5s\n${BROKEN}`)]));
  }
  expect((await triaged(github, run)).failures).toMatchObject([
    { cause: 'broken-base', rule: 'history/seen-by-others' },
  ]);
  const more = github.addRun(pull, [red(`took 3.2s\n2 pages have no title\n${BROKEN}`)]);
  expect((await triaged(github, more)).verdict).toBe('unknown');
});

describe.concurrent('--base-log', () => {
  const log = () => temporaryFile(jobLog(BROKEN));

  it('may be standard input, and only leans without a change', async () => {
    const args = ['--log', log(), '--base-log', '-'];
    const input = jobLog(BROKEN).replaceAll('T05:', 'T04:');
    const diff = temporaryFile(diffOf('a.tpl', 'a', 'b'));
    expect(await cliJson([...args, '--diff', diff], { input })).toMatchObject({ verdict: 'infrastructure' });
    expect(await cliJson(args, { input })).toMatchObject({ verdict: 'unknown', leans: 'infrastructure' });
  });

  it.each([
    [() => 'absent.log', 'there is no such file'],
    [(own) => own, 'name the same file'],
  ])('refuses a wrong file (%#)', async (pathOf, words) => {
    const own = log();
    expect(await cli(['--log', own, '--base-log', pathOf(own)])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(words),
    });
  });
});
