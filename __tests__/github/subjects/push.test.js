import { describe, expect, it } from 'vitest';
import { LoopbackGitHub, minutesAgo } from '../../support/github.js';
import { jobLog, ninjaLog, windowsLink } from '../../support/logs.js';
import { DROP_GRAIN, EDIT_DOCS, EDIT_SAIL, MILL } from '../../support/mill.js';
import { runAction } from '../../support/processes.js';
import { Repo, temporaryFolder, writeFiles } from '../../support/repo.js';
import { FULL_DISK, LINK_LOG, PASS, testLog } from '../../support/scenarios.js';

const LINK = [{ log: LINK_LOG }];

/** Adds a commit to main for each `[edits, jobs]`, and a run where there are jobs. The first came from pull request 20. */
async function branchOf(steps, { isGreen = true } = {}) {
  const repo = new Repo(MILL);
  const github = Object.assign(await LoopbackGitHub.start({ repo }), { baseCommits: undefined });
  if (isGreen) github.addRun({ sha: repo.root }, [{ ...PASS[0], log: 'PASS: Mill :: turn/slow.test (1 of 1)' }]);
  const commits = steps.map(([edits, jobs], index) => {
    const sha = repo.commit(edits, `Change ${index}`);
    const pull = Object.assign(github.addPull({ number: 20 + index }), { state: 'closed', merged_at: minutesAgo(40) });
    github.hidden.set(`pulls ${sha}`, [pull]);
    if (jobs) github.addRun({ sha }, jobs);
    return sha;
  });
  return { github, repo, commits };
}

describe('a red run on a branch', () => {
  it('names the culprit among the commits since the last green one, and writes nothing', async () => {
    const { github, repo, commits } = await branchOf([[EDIT_DOCS], [DROP_GRAIN], [EDIT_SAIL, LINK]]);
    const { outputs, summary, stdout, writes } = await runAction(github);
    expect(outputs).toMatchObject({ verdict: 'related', culprit: commits[1], 'culprit-pr': '21' });
    expect(summary).toContain(`**Commit \`${commits[1].slice(0, 7)}\` caused the failure.**`);
    expect(summary).toContain(`the 3 commits after \`${repo.root.slice(0, 7)}\`, which is the last commit that passed`);
    expect(summary + stdout).not.toMatch(/this PR/i);
    expect([writes, outputs['pr-number']]).toEqual([[], undefined]);
  });

  it('does not name a later commit that only indents the guilty line', async () => {
    const log = jobLog(
      ninjaLog(windowsLink({ symbol: 'int __cdecl mill::furl(void)', user: 'app/CMakeFiles/miller.dir/main.cpp.obj' })),
    );
    const { github, commits } = await branchOf([
      [{ 'app/main.cpp': ['turn(3)', 'furl()'] }],
      [{ 'app/main.cpp': ['  return', '    return'] }, [{ log }]],
    ]);
    expect((await runAction(github)).outputs.culprit).toBe(commits[0]);
  });

  it('names the merge that brought the fault in', async () => {
    const { github, repo } = await branchOf([[EDIT_DOCS, PASS]]);
    repo.git('checkout', '--quiet', '-b', 'topic', repo.root);
    repo.commit(DROP_GRAIN);
    repo.git('checkout', '--quiet', 'main');
    repo.git('merge', '--quiet', '--no-ff', '-m', 'Merge', 'topic');
    const merge = repo.git('rev-parse', 'HEAD').trim();
    github.addRun({ sha: repo.commit(EDIT_SAIL) }, LINK);
    expect((await runAction(github)).outputs).toMatchObject({ culprit: merge, 'culprit-pr': '' });
  });

  it('names the commit at which a test began to fail', async () => {
    const failing = [{ log: testLog('error: expected 52, got 54') }];
    const { github, commits } = await branchOf([
      [{ 'grain/weigh.cpp': ['25', '26'] }, failing],
      [{ 'wheel/axle.cpp': ['2', '1 + 1'] }, failing],
    ]);
    const { outputs, summary } = await runAction(github);
    expect([outputs.verdict, outputs.culprit]).toEqual(['related', commits[0]]);
    expect(summary).toContain('already failed in the same way');
  });

  it('only leans on a test that has failed once, and tells nobody', async () => {
    const failing = [{ log: testLog('error: expected 52, got 54') }];
    const { github, commits } = await branchOf([[{ 'grain/weigh.cpp': ['25', '26'] }, failing]]);
    const { outputs, summary, writes } = await runAction(github, { inputs: { 'culprit-comment': true } });
    expect([outputs, writes]).toMatchObject([{ verdict: 'unknown', leans: 'related', culprit: commits[0] }, []]);
    expect(summary).toContain('probably caused the failure');
  });

  it('names no commit for a fault of the runner', async () => {
    const { github } = await branchOf([[EDIT_DOCS, [{ log: FULL_DISK }]]]);
    const { outputs, summary } = await runAction(github);
    expect(outputs).toMatchObject({ verdict: 'infrastructure', culprit: '' });
    expect(summary).toContain('not caused by this push');
  });

  it("tells the culprit's pull request once, however long the branch stays red", async () => {
    const inputs = { 'culprit-comment': true };
    const { github, repo } = await branchOf([[DROP_GRAIN, LINK]]);
    await runAction(github, { inputs });
    github.addRun({ sha: repo.commit(EDIT_DOCS) }, LINK);
    expect((await runAction(github, { inputs })).writes).toEqual([]);
    expect(github.comments).toMatchObject([
      { issue_url: expect.stringMatching(/\/20$/), body: expect.stringContaining('This PR broke `main`') },
    ]);
  });

  it('compares a new branch with the commit that passed on another', async () => {
    const { github, commits } = await branchOf([[DROP_GRAIN], [EDIT_DOCS, LINK]]);
    github.runs.at(-1).head_branch = 'release/2';
    expect((await runAction(github)).outputs.culprit).toBe(commits[0]);
  });

  it('blames no commit where the same one passed before', async () => {
    const { github, commits } = await branchOf([[DROP_GRAIN, PASS]]);
    github.addRun({ sha: commits[0] }, LINK);
    expect((await runAction(github)).outputs).toMatchObject({ verdict: 'unknown', culprit: '' });
  });

  it('excuses nothing where no earlier run says how much was pushed', async () => {
    const { github } = await branchOf([[DROP_GRAIN], [EDIT_DOCS, LINK]], { isGreen: false });
    expect((await runAction(github)).outputs.verdict).toBe('unknown');
  });

  it('is examined by a step of the failing job, against the commit before the push', async () => {
    const running = { status: 'in_progress', conclusion: null };
    const { github, repo, commits } = await branchOf([[DROP_GRAIN], [EDIT_DOCS, [running]]], { isGreen: false });
    const run = Object.assign(github.runs.at(-1), running);
    const { outputs } = await runAction(github, {
      event: 'push',
      payload: { ref: 'refs/heads/main', before: repo.root, after: commits[1], deleted: false },
      inputs: { 'log-files': 'build.log', 'job-status': 'failure' },
      env: {
        GITHUB_RUN_ID: run.id,
        GITHUB_WORKSPACE: writeFiles(temporaryFolder(), { 'build.log': ninjaLog(windowsLink()) }),
      },
    });
    expect(outputs).toMatchObject({ verdict: 'related', culprit: commits[0] });
  });
});

it('reads no history for a green run on a branch', async () => {
  const { github } = await branchOf([[EDIT_DOCS, PASS]]);
  const { outputs, requests } = await runAction(github);
  expect([outputs.verdict, requests.length]).toEqual(['passed', 1]);
});
