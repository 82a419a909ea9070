import { describe, expect, it } from 'vitest';
import { DOCS_FILES, minutesAgo, shaOf } from '../../support/github.js';
import { advisorBlock, advisorOnTests, compileEdge, jobLog, ninjaLog, windowsLink } from '../../support/logs.js';
import { cliJson, cli, runAction, TOKEN } from '../../support/processes.js';
import { CODE_FILES, failedJob, failedLink, FULL_DISK, testLog } from '../../support/scenarios.js';

const crash = (pid) => `error: the axle broke, and process ${pid} died at 0x7ffd${pid}a0 in /tmp/lit-tmp-x${pid}/turn`;
const fullDisk = () => failedJob({ log: FULL_DISK }, { files: DOCS_FILES });

async function firstFailure(github, inputs = {}, run = github.runs[0]) {
  const result = await runAction(github, { inputs: { 'dry-run': true, ...inputs }, payload: { workflow_run: run } });
  return { ...result.report.failures[0], result };
}

/** Another pull request, on which the advisor reported the same test. */
function witness(github, number, { message = crash(number * 101), updatedAt, ...pull } = {}) {
  github.addPull({ number, author: `author-${number}`, ...pull });
  return github.addComment(number, advisorOnTests('Linux', advisorBlock('Mill.turn/slow.test', message)), {
    updatedAt,
  });
}

describe('other pull requests', () => {
  it.each([
    ['it is seen for the first time', []],
    ['one other author hit it', [{}]],
    ["only the author's other pull requests have it", [{ author: 'author-a' }, { author: 'author-a' }]],
    ['both others are by one author', [{ author: 'author-b' }, { author: 'author-b' }]],
    ['the same test fails in another way', [{ message: 'error: expected 3' }, { message: 'error: expected 3' }]],
    [
      'the others are stacked on the same commits',
      [{ commits: [shaOf(7), shaOf(1)] }, { commits: [shaOf(7), shaOf(2)] }],
    ],
    ['the others are too old', [{ updatedAt: minutesAgo(8 * 1440) }, { updatedAt: minutesAgo(9 * 1440) }]],
    ['the others have no date', [{ updatedAt: 'soon' }, { updatedAt: 'soon' }]],
  ])('do not excuse a test when %s', async (_, others) => {
    const { github } = await failedJob({ log: testLog(crash(4242)) });
    others.forEach((other, index) => witness(github, 20 + index, other));
    expect((await firstFailure(github)).verdict).toBe('unknown');
  });

  it('excuse it once two other authors hit it, and are linked', async () => {
    const { github } = await failedJob({ log: testLog(crash(4242)) });
    const comments = [witness(github, 20), witness(github, 21, { updatedAt: minutesAgo(3 * 1440) })];
    const { cause, evidence } = await firstFailure(github);
    expect([cause, evidence.flatMap(({ url }) => url ?? [])]).toEqual([
      'flaky-test',
      comments.map((comment) => comment.html_url),
    ]);
    expect((await firstFailure(github, { since: '2d' })).verdict).toBe('unknown');
    expect((await firstFailure(github, { history: false })).verdict).toBe('unknown');
  });

  it("are known from the records in this action's own comments, even after they pass", async () => {
    const { github } = await failedJob({ log: testLog(crash(4242)) });
    for (const number of [20, 21]) {
      const pull = github.addPull({ number, author: `author-${number}`, files: CODE_FILES });
      github.addRun(pull, [{ name: 'Linux', log: testLog(crash(number * 101)) }]);
      await runAction(github);
      github.addRun(pull, [{ conclusion: 'success' }]);
      await runAction(github);
    }
    expect((await firstFailure(github)).cause).toBe('flaky-test');
  });

  it('never match on a generic line', async () => {
    const { github } = await failedJob({ log: testLog('Exit Code: 1') });
    for (const number of [20, 21]) witness(github, number, { message: 'Exit Code: 1' });
    expect((await firstFailure(github)).verdict).toBe('unknown');
  });

  it('never outvote evidence against the change', async () => {
    const { github } = await failedJob(
      { log: testLog(crash(4242)) },
      { files: [{ filename: 'test/turn/slow.test', status: 'added', patch: '@@ -0,0 +1 @@\n+RUN: miller' }] },
    );
    for (const number of [20, 21]) witness(github, number);
    expect((await firstFailure(github)).cause).toBe('test-failure');
  });

  it.each([
    ['its title', { title: 'Reland "Turn the wheel"' }, 'Base'],
    ["the base's commits", {}, 'Revert "Turn the wheel (#3)" (#4)'],
  ])('do not excuse a change that broke them itself, as %s shows', async (_, pull, subject) => {
    const { github } = await failedJob({ log: testLog(crash(4242)) }, pull);
    github.baseCommits = [[shaOf(0), subject]];
    for (const number of [20, 21]) witness(github, number);
    expect((await firstFailure(github)).verdict).toBe('unknown');
  });

  it('cost at most 30 requests, and the report says when that was not enough', async () => {
    const { github } = await failedJob({ log: testLog(crash(4242)) });
    for (let number = 20; number < 60; number++) witness(github, number, { author: 'author-a' });
    const without = (await firstFailure(github, { history: false })).result.requests.length;
    const { verdict, result } = await firstFailure(github);
    expect(result.requests.length - without).toBeLessThanOrEqual(30);
    expect([verdict, result.report.notes.at(-1)]).toEqual(['unknown', expect.stringContaining('budget')]);
  });
});

describe("the repository's runs", () => {
  it.each([
    [false, 'when the base branch is fixed'],
    [true, 'Update this branch'],
  ])('show a broken base, which is not re-run (green since: %s)', async (isGreen, step) => {
    const { github, run } = await failedJob({ log: testLog(crash(4242)) });
    github.baseCommits.push([shaOf(1), 'Earlier']);
    const broken = github.addRun({ sha: shaOf(1) }, [{ name: 'Linux', log: testLog(crash(777)) }]);
    if (isGreen) github.addRun({ sha: shaOf(2) }, [{ conclusion: 'success' }]);
    const { cause, nextStep, evidence, result } = await firstFailure(github, { 'dry-run': false, rerun: true }, run);
    expect([cause, nextStep]).toEqual(['broken-base', expect.stringContaining(step)]);
    expect(evidence[0].url).toContain(broken.html_url);
    expect(result.writes.join()).not.toContain('rerun');
  });

  it('do not count a failure that was fixed before the base', async () => {
    const { github } = await failedJob({ log: testLog(crash(4242)) });
    github.baseCommits.push([shaOf(1), 'Earlier']);
    github.addRun({ sha: shaOf(1) }, [{ name: 'Linux', log: testLog(crash(777)) }]);
    github.addRun({ sha: shaOf(0) }, [{ conclusion: 'success' }]);
    expect((await firstFailure(github)).verdict).toBe('unknown');
  });

  it.each([
    [testLog(crash(1)), 'flaky-test'],
    [
      jobLog(
        ninjaLog(
          compileEdge(
            'sail/CMakeFiles/sail.dir/sail.cpp.o',
            'sail/sail.cpp',
            "sail/sail.cpp:4:10: fatal error: 'winds.inc' file not found",
          ),
        ),
      ),
      'undetermined',
    ],
  ])('show a flake by a pass on another attempt, unless it is a race in the build (%#)', async (log, cause) => {
    // Without the repository, changed code may have made the test flaky.
    const { github, run } = await failedJob(
      { conclusion: 'success' },
      cause === 'flaky-test' ? { files: DOCS_FILES } : {},
    );
    run.run_attempt++;
    github.finishAttempt(run, [{ name: 'Linux', log }]);
    expect((await firstFailure(github)).cause).toBe(cause);
  });
});

describe('re-runs', () => {
  it('happen at most max-attempts times, however often the action is called', async () => {
    const { github, run } = await fullDisk();
    const inputs = { rerun: true, 'max-attempts': 2 };
    await runAction(github, { inputs });
    expect(github.comments[0].body).toMatch(/was started[^]*will probably not be updated/);
    for (let round = 0; round < 4; round++) {
      if (round % 2 === 1) github.finishAttempt(run, [{ name: 'Linux', log: FULL_DISK }]);
      await runAction(github, { inputs });
    }
    expect(github.requests.filter(({ route }) => route.includes('rerun'))).toHaveLength(2);
    expect(github.comments[0].body).toContain('the limit is 2 re-runs');
  });

  it('need every failure to be curable', async () => {
    const { github, run } = await fullDisk();
    const complaint = jobLog(`error: ${DOCS_FILES[0].filename} has no heading`);
    github.finishAttempt(run, [{ log: FULL_DISK }, { name: 'docs', log: complaint }]);
    expect((await runAction(github, { inputs: { rerun: true } })).writes.join()).not.toContain('rerun');
  });

  it('are not claimed when GitHub refuses', async () => {
    const { github } = await fullDisk();
    github.intercept = ({ route }) => (route.includes('rerun') ? 403 : undefined);
    await runAction(github, { inputs: { rerun: true } });
    expect(github.comments[0].body).toMatch(/did not start.*actions: write/);
    expect(github.comments[0].body).not.toContain('was started');
  });
});

describe('tracking issues', () => {
  const inputs = { 'tracking-issue': true };

  it('are one for ten pull requests that hit one link flake, and head the report', async () => {
    const { github, pull, repo } = await failedLink();
    const symbols = ['int __cdecl mill::weigh(int)', 'int __cdecl mill::grease(void)'];
    for (let number = 20; number < 30; number++) {
      const head = repo.commit({});
      const other = github.addPull({
        number,
        author: `author-${number}`,
        base: pull.base.sha,
        head,
        files: repo.listFiles(repo.root, head),
      });
      github.addRun(other, [{ log: jobLog(ninjaLog(windowsLink({ symbol: symbols[number % 2] }))) }]);
      expect((await runAction(github, { inputs })).requests.length).toBeLessThanOrEqual(30);
    }
    expect(github.issues).toMatchObject([{ labels: [{ name: 'infrastructure' }] }]);
    expect(github.issues[0].body.match(/^- #\d+ on/gm)).toHaveLength(10);
    expect(github.ourComments(29)[0].body).toMatch(
      new RegExp(`had a similar linker error[^]*${github.issues[0].html_url}`),
    );

    witness(github, 40);
    const env = { ...github.env, GITHUB_TOKEN: TOKEN };
    const { failures } = await cliJson(['report', 'acme/mill', '--since', '7d'], { env });
    expect(failures.map(({ pullRequests, issue }) => [pullRequests.length, issue?.number])).toEqual([
      [10, github.issues[0].number],
      [1, undefined],
    ]);
    const onTerminal = ['--import', 'data:text/javascript,process.stderr.isTTY=true'];
    expect((await cli(['report', 'acme/mill'], { env, nodeFlags: onTerminal })).stderr).toContain(
      'Reading comments: page 1',
    );
    const text = await cli(['report', 'acme/mill'], { env });
    expect([text.stdout, text.stderr]).toEqual([expect.stringMatching(/^10 .* flaky link/m), '']);
    expect((await runAction(github, { event: 'schedule', payload: {}, inputs: { mode: 'report' } })).summary).toMatch(
      /^\| 10 \|/m,
    );
  });

  it('are not filed twice when the answer is lost', async () => {
    const { github } = await fullDisk();
    github.intercept = ({ route }) => (/^POST.*issues$/.test(route) ? 'reset' : undefined);
    await runAction(github, { inputs });
    await runAction(github, { inputs });
    expect(github.issues).toHaveLength(1);
  });

  it("keep a maintainer's notes when a sighting is added", async () => {
    const { github } = await fullDisk();
    await runAction(github, { inputs });
    github.issues[0].body += '\n\nDisks are on order.';
    github.addRun(github.addPull({ number: 8 }), [{ name: 'Linux', log: FULL_DISK }]);
    await runAction(github, { inputs });
    expect(github.issues[0].body).toMatch(/- #7 on .*\n- #8 on .*\n\nDisks are on order.$/);
  });

  it('are offered as a filled-in form, and found again by the fingerprint in it', async () => {
    const { github } = await fullDisk();
    await runAction(github);
    const form = new URL(/\((\S+issues\/new\S+)\)/.exec(github.comments[0].body)[1]).searchParams;
    expect([form.get('title'), form.get('labels'), github.issues]).toEqual([
      expect.stringContaining('the disk is full'),
      'infrastructure',
      [],
    ]);
    const { number } = github.addIssue({ body: form.get('body') });
    expect((await firstFailure(github, { ...inputs, 'dry-run': false })).issue.number).toBe(number);
    expect(github.issues).toHaveLength(1);
  });

  it('are found by a quoted log under the label, or by the config file', async () => {
    const { github } = await failedLink();
    github.addIssue({ body: 'Something else', labels: ['infrastructure'] });
    const { number } = github.addIssue({
      title: 'Flaky links',
      body: `Seen again:\n\`\`\`\n${windowsLink({ symbol: 'void other(void)' })}\n\`\`\``,
      labels: ['infrastructure'],
    });
    expect((await firstFailure(github, { 'label-name': 'flake' })).issue.number).toBe(number);
    expect((await firstFailure(github, { 'issue-label': 'flake' })).issue).toBeUndefined();
    github.contents['main:.github/premerge-triage.yml'] =
      'known-issues:\n  - issue: 55\n    pattern: lld-link.*undefined\n';
    expect((await firstFailure(github)).issue.number).toBe(55);
  });
});
