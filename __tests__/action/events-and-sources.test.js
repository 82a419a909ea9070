import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { DOCS_FILES, minutesAgo } from '../support/github.js';
import {
  advisorBlock,
  advisorComment,
  advisorOnBuild,
  advisorOnTests,
  jobLog,
  ninjaLog,
  windowsLink,
} from '../support/logs.js';
import { DROP_GRAIN } from '../support/mill.js';
import { runAction, TOKEN } from '../support/processes.js';
import { temporaryFolder, writeFiles } from '../support/repo.js';
import { failedJob, failedLink, fullDisk, LINK_LOG, testLog } from '../support/scenarios.js';

const DRY = { 'dry-run': true };
const verdictOf = async (github, options = {}) =>
  (await runAction(github, { ...options, inputs: { ...DRY, ...options.inputs } })).outputs.verdict;
const FLAKY = advisorOnTests(
  'Linux',
  advisorBlock('Mill.turn/slow.test', 'error: too slow', 'This test is flaky in main.'),
);

describe('triggers', () => {
  it('takes pr-number for any other event, and asks for it where it is missing', async () => {
    const { github } = await fullDisk();
    expect(await verdictOf(github, { event: 'workflow_dispatch', payload: {}, inputs: { 'pr-number': 7 } })).toBe(
      'infrastructure',
    );
    expect((await runAction(github, { event: 'workflow_dispatch', payload: {} })).stdout).toContain(
      'Set the input "pr-number"',
    );
  });

  it('does nothing for the run of a pull request that has been closed', async () => {
    const { github, pull } = await failedJob({ log: LINK_LOG });
    pull.state = 'closed';
    expect(await runAction(github)).toMatchObject({ status: 0, writes: [], outputs: { verdict: 'unknown' } });
  });

  it('refreshes the verdict for a comment on the pull request, and rejects one on an issue', async () => {
    const { github } = await fullDisk();
    const comment = { body: '/triage' };
    const issue = { number: 7, pull_request: { url: `${github.url}/repos/acme/mill/pulls/7` } };
    await runAction(github, { event: 'issue_comment', payload: { issue, comment } });
    expect(github.labels()).toEqual(['infrastructure']);
    const onIssue = await runAction(github, { event: 'issue_comment', payload: { issue: { number: 9 }, comment } });
    expect(onIssue).toMatchObject({ status: 1, requests: [] });
  });

  it('works as a later job of the run', async () => {
    const { github, pull, run } = await failedLink(DROP_GRAIN);
    github.finishAttempt(run, [{ name: 'triage', status: 'in_progress', conclusion: null }]);
    Object.assign(run, { status: 'in_progress', conclusion: null });
    const { report } = await runAction(github, {
      event: 'pull_request',
      payload: { pull_request: pull },
      env: { GITHUB_RUN_ID: run.id },
    });
    expect(report).toMatchObject({ verdict: 'related', notes: [] });
  });

  it.each([
    ['failure', ninjaLog(windowsLink()), 'related'],
    ['failure', '[9/9] Linking', 'unknown'],
    ['success', '[9/9] Linking', 'passed'],
  ])('works as a step, from log-files, in a job whose status is %s', async (status, log, verdict) => {
    const { github, pull, run } = await failedLink(DROP_GRAIN);
    github.jobs = [];
    Object.assign(github.finishAttempt(run, [{ status: 'in_progress', conclusion: null }]), {
      status: 'in_progress',
      conclusion: null,
    });
    const env = { GITHUB_RUN_ID: run.id, GITHUB_WORKSPACE: writeFiles(temporaryFolder(), { 'build/out.log': log }) };
    expect(
      await verdictOf(github, {
        event: 'pull_request',
        payload: { pull_request: pull },
        env,
        inputs: { 'log-files': '**/*.log', 'job-status': status },
      }),
    ).toBe(verdict);
  });
});

describe("the pull request's current state", () => {
  it('is not misled by a green workflow beside a red one', async () => {
    const { github, pull } = await failedLink(DROP_GRAIN);
    github.addRun(pull, [{ conclusion: 'success' }], { name: 'Docs', workflowId: 2 });
    expect(await verdictOf(github)).toBe('related');
    expect(await verdictOf(github, { inputs: { workflows: 'Docs' } })).toBe('passed');
  });

  it('judges the new head when told of a superseded run', async () => {
    const { github, run, pushAgain } = await failedLink();
    pushAgain(DROP_GRAIN);
    expect(await verdictOf(github, { payload: { workflow_run: run } })).toBe('related');
  });

  it.each([
    ['cancelled', { conclusion: 'cancelled' }, 'cancelled 1 job'],
    ['still running', { status: 'in_progress', conclusion: null }, 'still running'],
  ])('neither passes nor comments on a run that is %s', async (_, state, note) => {
    const { github, run } = await failedJob(state);
    Object.assign(run, state);
    expect(await runAction(github)).toMatchObject({
      writes: [],
      report: { verdict: 'unknown', notes: [expect.stringContaining(note)] },
    });
  });

  it('passes over a later run in which everything was skipped', async () => {
    const { github, pull } = await failedLink(DROP_GRAIN);
    github.addRun(pull, [], { conclusion: 'skipped' });
    expect(await verdictOf(github)).toBe('related');
  });

  it('does not call a run that failed with no job a pass', async () => {
    const { github, run } = await failedJob({ conclusion: 'success' });
    run.conclusion = 'startup_failure';
    expect(await verdictOf(github)).toBe('unknown');
  });

  it('reads every page of files, and excuses nothing if GitHub lists only some', async () => {
    const docs = Array.from({ length: 150 }, (_, index) => ({ ...DOCS_FILES[0], filename: `docs/${index}.md` }));
    const { github, pull } = await failedJob({ log: LINK_LOG }, { files: docs });
    expect(await verdictOf(github)).toBe('infrastructure');
    pull.changed_files = 3001;
    expect(await verdictOf(github)).toBe('unknown');
    github.push(pull, pull.head.sha, [...docs, { filename: 'big.cpp', status: 'modified' }]);
    expect(await verdictOf(github)).toBe('unknown');
  });
});

describe('the input "workflows"', () => {
  it.each(['Build', 'build.yml', '.github/workflows/build.yml'])(
    'finds a workflow with run-name as %s',
    async (workflows) => {
      const { github, pull } = await failedJob({ conclusion: 'success' });
      github.addRun(pull, [{ log: jobLog('oops') }], { name: 'Build', title: 'Building topic-7', workflowId: 2 });
      const { report, stdout } = await runAction(github, { inputs: { ...DRY, workflows } });
      expect(report.failures).toHaveLength(1);
      expect(stdout).not.toContain('::warning::');
    },
  );

  it('warns of a name that no workflow has, and lists the real ones', async () => {
    const { github, pull } = await failedJob({ log: jobLog('oops') });
    github.addRun(pull, [], { name: 'Lint', workflowId: 2 });
    expect((await runAction(github, { inputs: { workflows: 'CI, Lint' } })).stdout).toContain(
      '::warning::No workflow is named `CI, Lint`. This repository has `CI` and `Lint`. Give each name on its own.',
    );
  });

  it('goes by the names of the runs where the workflows cannot be listed', async () => {
    const { github } = await failedJob({ conclusion: 'success' });
    github.intercept = ({ route }) => (route.endsWith('/workflows') ? 500 : undefined);
    expect(await verdictOf(github, { inputs: { workflows: 'CI' } })).toBe('passed');
  });
});

describe('sources', () => {
  it.each(['Test Results (Linux *)', 'Test Results \\(Linux *\\)', '@(Test|Other) Results*'])(
    'matches an artifact with parentheses by %s',
    async (artifacts) => {
      const { github, run } = await failedJob({ log: jobLog('see the report') });
      const xml =
        '<testsuites><testcase classname="Axle" name="Greases"><failure message="no"/></testcase></testsuites>';
      github.addArtifact(run, 'Test Results (Linux X64)', zipSync({ 'a.xml': strToU8(xml) }));
      expect((await runAction(github, { inputs: { ...DRY, artifacts } })).outputs['failing-targets']).toBe(
        'Axle.Greases',
      );
    },
  );

  it("ignores a search result that is another repository's issue", async () => {
    const { github } = await fullDisk();
    const issueOf = async () => (await runAction(github, { inputs: DRY })).report.failures[0];
    const issue = github.addIssue({ body: `Fingerprint: ${(await issueOf()).fingerprint}` });
    expect((await issueOf()).issue.number).toBe(issue.number);
    issue.repository_url = `${github.url}/repos/acme/mill-fork`;
    expect((await issueOf()).issue).toBeUndefined();
  });

  it.each([
    ['a fresh comment by the bot', {}, 'infrastructure'],
    ['a stale comment', { updatedAt: minutesAgo(20) }, 'unknown'],
    ["a stranger's comment", { login: 'author-a' }, 'unknown'],
  ])("takes the advisor's word from %s: %j gives %s", async (_, options, verdict) => {
    const { github } = await failedJob({ log: testLog('error: too slow') });
    github.addComment(7, FLAKY, options);
    const { report } = await runAction(github, { inputs: DRY });
    expect([report.verdict, report.failures.length]).toEqual([verdict, 1]);
  });

  it("does not let the advisor's success outvote a failed job", async () => {
    const { github } = await failedJob({ log: jobLog('oops') });
    github.addComment(7, advisorComment('Linux', ':white_check_mark: The build succeeded and all tests passed.'));
    expect(await verdictOf(github)).toBe('unknown');
  });

  it.each([
    [11, 'infrastructure'],
    [50, 'unknown'],
  ])("reads the advisor's artifact only from this attempt (%d minutes old)", async (age, verdict) => {
    const { github, run } = await failedJob({ log: testLog('error: too slow') });
    github.addArtifact(
      run,
      'workflow-args-x86-linux',
      zipSync({ 'comments-Linux-x86_64': strToU8(JSON.stringify([{ body: FLAKY }])) }),
      minutesAgo(age),
    );
    expect(await verdictOf(github)).toBe(verdict);
  });

  it('counts a failure in the log and in the comment once', async () => {
    const { github } = await failedLink();
    github.addComment(7, advisorOnBuild('Windows', windowsLink()));
    expect((await runAction(github, { inputs: DRY })).report.failures).toHaveLength(1);
  });

  it('reads JUnit reports in the named artifacts', async () => {
    const { github, run } = await failedJob({ log: jobLog('see the report') });
    const xml =
      '<testsuites><testcase classname="Axle" name="Greases" file="wheel/axle.cpp"><failure message="no"/></testcase></testsuites>';
    github.addArtifact(
      run,
      'results',
      zipSync({ '../out/a.xml': strToU8(xml), 'sccache.log': strToU8('x.c:1:1: error: no') }),
    );
    expect((await runAction(github, { inputs: { ...DRY, artifacts: 'res*' } })).report.failures).toMatchObject([
      { target: 'Axle.Greases', kind: 'test' },
    ]);
  });

  it('finds a lost runner in the annotations of a job with no log', async () => {
    const { github } = await failedJob(
      { annotations: ['The hosted runner lost communication with the server.'] },
      { files: DOCS_FILES },
    );
    expect((await runAction(github, { inputs: DRY })).report).toMatchObject({
      verdict: 'infrastructure',
      failures: [{ cause: 'runner-fault' }],
    });
  });

  it('finds a time-out behind a cancelled job', async () => {
    const { github, run } = await failedJob(
      {
        conclusion: 'cancelled',
        log: jobLog('[1/9] x\n##[error]The operation was canceled.', { fails: false }),
        annotations: ['The job has exceeded the maximum execution time of 2h0m0s'],
      },
      { files: DOCS_FILES },
    );
    run.conclusion = 'cancelled';
    expect((await runAction(github, { inputs: DRY })).report.failures).toMatchObject([
      { problem: 'the job ran out of time', cause: 'runner-fault' },
    ]);
  });

  it('reads the config file from the base branch, never from the pull request', async () => {
    const { github, pull } = await failedJob({
      log: jobLog('licence server is away').replaceAll('./build.sh', 'make'),
    });
    const config = 'runner-faults:\n  - name: the licence server is down\n    pattern: licence server is away\n';
    for (const ref of [pull.head.ref, pull.head.sha]) github.contents[`${ref}:.github/premerge-triage.yml`] = config;
    expect(await verdictOf(github)).toBe('unknown');
    github.contents['main:.github/premerge-triage.yml'] = config;
    expect(await verdictOf(github)).toBe('infrastructure');
  });

  it('sends the token to no download host, and masks it in what it writes', async () => {
    const { github } = await failedJob({ log: jobLog(`fatal: bad ${TOKEN}`) });
    const { stdout, summary, report } = await runAction(github);
    expect(github.downloads.map((headers) => headers.authorization)).toEqual([undefined]);
    expect(summary).toContain('bad ***');
    expect(stdout + summary + JSON.stringify(report) + github.comments[0].body).not.toContain(TOKEN);
  });
});
