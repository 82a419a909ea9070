import { describe, expect, it } from 'vitest';
import { BOT } from '../../support/github-routes.js';
import { minutesAgo, shaOf } from '../../support/github.js';
import { jobLog } from '../../support/logs.js';
import { runAction } from '../../support/processes.js';
import { failedJob, FULL_DISK, fullDisk, PASS } from '../../support/scenarios.js';

const BROKEN = [{ log: jobLog('the script broke') }];

async function labelled(inputs) {
  const { github, pull, run } = await fullDisk();
  await runAction(github, { inputs });
  expect(github.labels()).toEqual(['infrastructure']);
  const pushAgain = (jobs) =>
    github.addRun(github.push(pull, shaOf(8)), jobs, { created_at: new Date(Date.now() + 1000).toISOString() });
  return { github, run, pushAgain };
}

describe('without a comment to say whose it is', () => {
  it('goes when the comment was deleted', async () => {
    const { github, pushAgain } = await labelled();
    github.comments = [];
    pushAgain(BROKEN);
    await runAction(github);
    expect(github.labels()).toEqual([]);
  });

  it('is claimed again by the comment that replaces a deleted one', async () => {
    const { github, pushAgain } = await labelled();
    github.comments = [];
    await runAction(github);
    pushAgain(PASS);
    await runAction(github);
    expect(github.labels()).toEqual([]);
  });

  it('goes with "comment: false", also when the failed attempt has since passed', async () => {
    const inputs = { comment: false };
    const { github, run } = await labelled(inputs);
    run.run_attempt++;
    github.finishAttempt(run, PASS);
    await runAction(github, { inputs });
    expect([github.labels(), github.comments]).toEqual([[], []]);
  });

  it.each([
    ['a person added it', 'author-b', 1],
    ['another workflow added it before any job failed', BOT, 29],
  ])('stays where %s', async (_, login, minutes) => {
    const { github } = await failedJob(BROKEN[0]);
    github.addLabel(7, 'infrastructure', login, minutesAgo(minutes));
    await runAction(github, { inputs: { comment: false } });
    expect(github.labels()).toEqual(['infrastructure']);
  });

  it('stays where another workflow added it just after a push that followed a failure', async () => {
    const { github, pull } = await failedJob(BROKEN[0]);
    github.addRun(github.push(pull, shaOf(8)), PASS, { created_at: minutesAgo(5) });
    github.addLabel(7, 'infrastructure', BOT, minutesAgo(4));
    await runAction(github, { inputs: { comment: false } });
    expect(github.labels()).toEqual(['infrastructure']);
  });
});

describe('once a person has removed it', () => {
  it.each([true, false])('stays off for that commit, and comes back for the next (comment: %s)', async (comment) => {
    const inputs = { comment };
    const { github, pushAgain } = await labelled(inputs);
    github.removeLabel(7, 'infrastructure', 'author-b');
    await runAction(github, { inputs });
    await runAction(github, { inputs });
    expect(github.labels()).toEqual([]);
    pushAgain([{ log: FULL_DISK }]);
    await runAction(github, { inputs });
    expect(github.labels()).toEqual(['infrastructure']);
  });

  it('is not confused with its own removal', async () => {
    const { github, run } = await labelled();
    for (const jobs of [BROKEN, [{ log: FULL_DISK }]]) {
      run.run_attempt++;
      github.finishAttempt(run, jobs);
      await runAction(github);
    }
    expect(github.labels()).toEqual(['infrastructure']);
  });
});

describe('an error after a new push', () => {
  it.each([
    ['listing the comments', /^GET.*issue_number}\/comments$/, 500, 1, []],
    ['editing the comment', /^PATCH/, 500, 1, []],
    ['removing the label', /^DELETE/, 500, 1, ['infrastructure']],
    ['writing with a read-only token', /^(?!GET)/, 403, 0, ['infrastructure']],
  ])('in %s', async (_, routes, fault, status, labels) => {
    const { github, pushAgain } = await labelled();
    pushAgain(BROKEN);
    github.intercept = ({ route }) => (routes.test(route) ? fault : undefined);
    const result = await runAction(github);
    expect([result.status, github.labels()]).toEqual([status, labels]);
    expect(result.stdout.includes('may still show an earlier result')).toBe(status === 1);
    expect(result.summary).toContain('the script broke');
  });

  const breakConfig = (github) => (github.contents['main:.github/premerge-triage.yml'] = 'colour: red');
  const breakRuns = (github) => (github.intercept = ({ route }) => (route.endsWith('/runs') ? 500 : undefined));

  it.each([
    ['the config file', breakConfig],
    ['listing the runs', breakRuns],
  ])('in %s takes back the result of the earlier commit', async (_, breakIt) => {
    const { github, pushAgain } = await labelled();
    pushAgain(BROKEN);
    breakIt(github);
    expect([(await runAction(github)).status, github.labels()]).toEqual([1, []]);
    expect(github.comments[0].body).toContain('stopped with an error');
  });

  it('leaves a result that is about the same commit', async () => {
    const { github } = await labelled();
    breakConfig(github);
    expect(await runAction(github)).toMatchObject({ status: 1, writes: [] });
  });
});
