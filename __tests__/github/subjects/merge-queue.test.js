import { describe, expect, it } from 'vitest';
import { LoopbackGitHub, minutesAgo, shaOf } from '../../support/github.js';
import { jobLog, ninjaLog, programLog, windowsLink } from '../../support/logs.js';
import { CALL_FURL, DROP_GRAIN, EDIT_DOCS, EDIT_SAIL, MILL } from '../../support/mill.js';
import { runAction } from '../../support/processes.js';
import { Repo, temporaryFolder, writeFiles } from '../../support/repo.js';
import { COMPILE_ERROR, FULL_DISK, LINK_LOG, PASS, testLog } from '../../support/scenarios.js';

const LINK = [{ log: LINK_LOG }];

/** Queues one pull request for each `[edits, jobs]`. The last is number 7, and each has passed by itself. */
async function queueOf(entries, files = MILL) {
  const repo = new Repo(files);
  const github = await LoopbackGitHub.start({ repo });
  let base = repo.root;
  const enqueue = (pull, edits, jobs) => {
    const [branch, head] = [`gh-readonly-queue/main/pr-${pull.number}-${base}`, repo.commit(edits, pull.title)];
    const group = { head_sha: head, head_ref: `refs/heads/${branch}`, base_sha: base, base_ref: 'refs/heads/main' };
    base = head;
    const run = github.addRun({ sha: head }, jobs, {
      event: 'merge_group',
      head_branch: branch,
      created_at: minutesAgo(20),
    });
    return { pull, run, group };
  };
  const queued = entries.map(([edits, jobs], index) => {
    const pull = github.addPull({ number: 8 - entries.length + index, author: `author-${index}`, base: repo.root });
    return { alone: github.addRun(pull, PASS), ...enqueue(pull, edits, jobs) };
  });
  return { github, queued, enqueue, ...queued.at(-1) };
}

const headline = (github) => /^\*\*(.*)\*\*$/m.exec(github.ourComments()[0].body)[1];

describe('a failure in the merge queue', () => {
  it("is the pull request's own", async () => {
    const { github, run } = await queueOf([
      [EDIT_DOCS, PASS],
      [DROP_GRAIN, LINK],
    ]);
    const { outputs } = await runAction(github, { inputs: { check: true } });
    expect(outputs).toMatchObject({ verdict: 'related', 'pr-number': '7', culprit: '' });
    expect(headline(github)).toBe('This PR failed in the merge queue because of its own change.');
    expect(github.comments[0].body).toContain('on top of `main` and pull request 6');
    expect(github.checkRuns).toMatchObject([{ head_sha: run.head_sha, conclusion: 'failure' }]);
  });

  it('is that of an entry ahead, which is named', async () => {
    const { github, queued } = await queueOf([
      [DROP_GRAIN, LINK],
      [EDIT_DOCS, LINK],
      [EDIT_SAIL, LINK],
    ]);
    const { outputs } = await runAction(github);
    expect(outputs).toMatchObject({ verdict: 'infrastructure', culprit: queued[0].run.head_sha, 'culprit-pr': '5' });
    expect(outputs['next-action']).toBe('wait');
    expect(headline(github)).toBe('This PR failed in the merge queue because of pull request 5, ahead of it.');
    expect(github.comments).toMatchObject([{ body: expect.stringContaining('Pull request 5 removes `grain`') }]);
  });

  it('is probably that of an entry ahead whose own run failed the same test', async () => {
    const failing = [{ log: testLog('error: expected 52, got 54') }];
    const { github } = await queueOf([
      [{ 'grain/weigh.cpp': ['25', '26'] }, failing],
      [{ 'wheel/axle.cpp': ['2', '1 + 1'] }, failing],
    ]);
    expect((await runAction(github)).outputs).toMatchObject({ verdict: 'infrastructure', 'culprit-pr': '6' });
    expect(github.comments[0].body).not.toContain('base branch');
    expect(headline(github)).toMatch(/because of pull request 6, ahead of it/);
  });

  it('is not that of an entry ahead in whose run fewer cases of the program failed', async () => {
    const { github } = await queueOf([
      [{ 'grain/weigh.cpp': ['25', '26'] }, [{ log: programLog('Sack.A', 'Sack.C') }]],
      [{ 'wheel/axle.cpp': ['2', '3'] }, [{ log: programLog('Sack.A', 'Sack.B', 'Sack.C') }]],
    ]);
    expect((await runAction(github)).outputs.verdict).toBe('unknown');
    expect(github.comments[0].body).not.toContain('failed in the same way');
  });

  it('is not excused because the entries behind it failed too', async () => {
    const failing = [{ log: testLog('error: expected 52, got 54') }];
    const edits = [{ 'grain/weigh.cpp': ['25', '26'] }, { 'wheel/axle.cpp': ['2', '1 + 1'] }, EDIT_SAIL];
    const { github, queued } = await queueOf(edits.map((edit) => [edit, failing]));
    const verdicts = [];
    for (const { run } of queued.toReversed())
      verdicts.push((await runAction(github, { payload: { workflow_run: run } })).outputs.verdict);
    expect(verdicts).toEqual(['infrastructure', 'infrastructure', 'unknown']);
  });

  it.each([
    ['is still queued', undefined, 'because it does not work together with pull request 6.'],
    ['has been merged since', minutesAgo(15), 'because it does not work together with pull request 6.'],
    ['was merged before this one was queued', minutesAgo(25), 'because of its own change.'],
  ])('needs a change that %s', async (_, mergedAt, ending) => {
    const log = jobLog(
      ninjaLog(windowsLink({ symbol: 'int __cdecl mill::furl(void)', user: 'app/CMakeFiles/miller.dir/main.cpp.obj' })),
    );
    const unlinkSail = { 'app/CMakeLists.txt': MILL['app/CMakeLists.txt'] };
    const { github, queued } = await queueOf(
      [
        [unlinkSail, PASS],
        [CALL_FURL, [{ log }]],
      ],
      {
        ...MILL,
        'app/CMakeLists.txt': MILL['app/CMakeLists.txt'].replace('wheel)', 'wheel sail)'),
      },
    );
    queued[0].pull.merged_at = mergedAt;
    expect((await runAction(github)).outputs.verdict).toBe('related');
    expect(headline(github)).toBe(`This PR failed in the merge queue ${ending}`);
    expect(github.comments[0].body).toContain('The same job passed on this PR outside the queue.');
  });

  it("is the infrastructure's, which earns no label and no re-run", async () => {
    const { github } = await queueOf([[EDIT_DOCS, [{ log: FULL_DISK }]]]);
    const { writes, outputs } = await runAction(github, { inputs: { rerun: true } });
    expect(outputs['next-action']).toBe('rerun');
    expect(headline(github)).toBe('This PR failed in the merge queue because of the infrastructure.');
    expect(github.ourComments()[0].body).toContain('**Next:** Add this PR to the merge queue again.');
    expect(github.comments[0].body).not.toMatch(/re-run/i);
    expect(writes).toHaveLength(1);
  });

  it('gets no issue while an entry ahead may be at fault', async () => {
    const { github } = await queueOf([
      [EDIT_DOCS, PASS],
      [{ 'NEWS.md': 'Harvest\n' }, [{ log: jobLog(ninjaLog(COMPILE_ERROR)) }]],
    ]);
    const { outputs } = await runAction(github, { inputs: { 'tracking-issue': true } });
    expect([outputs.verdict, outputs.culprit, github.issues]).toEqual(['infrastructure', '', []]);
    expect(github.comments[0].body).not.toContain('open an issue');
  });

  it('is examined by a step of the failing job itself', async () => {
    const { github, run, group } = await queueOf([[DROP_GRAIN, [{ status: 'in_progress', conclusion: null }]]]);
    Object.assign(run, { status: 'in_progress', conclusion: null });
    await runAction(github, {
      event: 'merge_group',
      payload: { merge_group: group },
      inputs: { 'log-files': 'build.log', 'job-status': 'failure' },
      env: {
        GITHUB_RUN_ID: run.id,
        GITHUB_WORKSPACE: writeFiles(temporaryFolder(), { 'build.log': ninjaLog(windowsLink()) }),
      },
    });
    expect(headline(github)).toContain('because of its own change');
  });

  it("excuses nothing where the branch's name gives a base that the commit is not built on", async () => {
    const { github, queued } = await queueOf([
      [DROP_GRAIN, LINK],
      [EDIT_DOCS, PASS],
    ]);
    const { run } = queued[0];
    run.head_branch = `gh-readonly-queue/main/pr-6-${queued[1].run.head_sha}`;
    expect((await runAction(github, { payload: { workflow_run: run } })).outputs.verdict).toBe('unknown');
  });
});

describe("the queue's comment", () => {
  it('outlasts a triage of the green pull request, and gives way to a pass in the queue', async () => {
    const { github, pull, alone, enqueue } = await queueOf([[EDIT_DOCS, [{ log: FULL_DISK }]]]);
    await runAction(github);
    expect((await runAction(github, { payload: { workflow_run: alone } })).writes).toEqual([]);
    enqueue(pull, {}, PASS);
    await runAction(github);
    expect(headline(github)).toBe('The checks pass in the merge queue.');
  });

  it.each([
    ['older', 25, /merge queue/],
    ['newer', 5, /^(?!.*merge queue)/],
  ])("meets a failure of the pull request's own checks that is %s, in either order", async (_, minutes, shown) => {
    const { github, pull, run } = await queueOf([[EDIT_DOCS, [{ log: FULL_DISK }]]]);
    const optional = { name: 'Docs', workflowId: 2, updated_at: minutesAgo(minutes) };
    github.addRun(github.push(pull, github.repo.commit(EDIT_SAIL)), [{ log: jobLog('oops') }], optional);
    const onRequest = { event: 'issue_comment', payload: { issue: { number: 7, pull_request: {} } } };
    await runAction(github, { payload: { workflow_run: run } });
    for (const trigger of [onRequest, { payload: { workflow_run: run } }]) {
      await runAction(github, trigger);
      expect(headline(github)).toMatch(shown);
    }
  });

  it('gives way to the result of a new push', async () => {
    const { github, pull } = await queueOf([[EDIT_DOCS, [{ log: FULL_DISK }]]]);
    await runAction(github);
    github.addRun(github.push(pull, shaOf(8)), PASS);
    await runAction(github);
    expect(headline(github)).toBe('The checks pass.');
  });

  it.each([
    ['entered the queue again', ({ enqueue, pull }) => enqueue(pull, {}, PASS)],
    [
      'had a push',
      ({ github, pull }) => github.addRun(github.push(pull, shaOf(8)), PASS, { created_at: minutesAgo(1) }),
    ],
  ])('is not written once the pull request has %s', async (_, moveOn) => {
    const scenario = await queueOf([[EDIT_DOCS, [{ log: FULL_DISK }]]]);
    moveOn(scenario);
    expect(await runAction(scenario.github, { payload: { workflow_run: scenario.run } })).toMatchObject({
      writes: [],
      outputs: { verdict: 'infrastructure' },
    });
  });

  it("is not written for a fork's branch that is named like the queue's", async () => {
    const { github, run } = await queueOf([[EDIT_DOCS, [{ log: FULL_DISK }]]]);
    run.event = 'pull_request';
    expect((await runAction(github)).writes).toEqual([]);
  });
});
