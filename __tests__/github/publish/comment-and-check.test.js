import { describe, expect, it } from 'vitest';
import { DOCS_FILES, minutesAgo, shaOf } from '../../support/github.js';
import { jobLog, ninjaLog, windowsLink } from '../../support/logs.js';
import { DROP_GRAIN } from '../../support/mill.js';
import { runAction } from '../../support/processes.js';
import { failedJob, failedLink, FULL_DISK, fullDisk, PASS } from '../../support/scenarios.js';

describe('the comment and the label', () => {
  it("labels a fork's flake with one comment, and a second run changes nothing", async () => {
    const { github } = await failedLink();
    const first = await runAction(github);
    expect(first.status).toBe(0);
    expect(first.outputs).toMatchObject({
      verdict: 'infrastructure',
      'pr-number': '7',
      'failing-targets': 'bin/miller.exe',
      'undefined-symbols': 'int __cdecl mill::weigh(int)',
      'missing-libraries': '',
    });
    expect(github.labels()).toEqual(['infrastructure']);
    expect(github.comments).toHaveLength(1);
    expect(github.comments[0].body).toContain('**The Windows failure is not caused by this PR, so re-run the job.**');
    expect(github.comments[0].body).toContain('`miller` → `wheel` → `grain`');
    expect(first.summary).toContain('not caused by this PR');
    expect(first.requests.length).toBeLessThanOrEqual(26);
    expect((await runAction(github)).writes).toEqual([]);
  });

  it('names a removed dependency with its line, and adds no label', async () => {
    const { github, repo } = await failedLink(DROP_GRAIN);
    const { outputs, stdout, report } = await runAction(github);
    expect(outputs).toMatchObject({ verdict: 'related', 'missing-libraries': 'grain' });
    expect(github.labels()).toEqual([]);
    expect(github.comments[0].body).toContain(`/blob/${repo.root}/wheel/CMakeLists.txt#L5`);
    expect(github.comments[0].body).toContain('+  Mill::Grain');
    expect(stdout).toMatch(/^::error title=[^,]+,file=wheel\/CMakeLists.txt,line=5::This PR removes `grain`/m);
    expect(report.failures[0].fix.target).toBe('wheel');
  });

  it.each([
    ['a later pass', {}, PASS, 'The checks pass.'],
    ['a real fault', DROP_GRAIN, undefined, 'This PR causes'],
  ])('clears its label after %s', async (_, edits, jobs, headline) => {
    const { github, pushAgain } = await failedLink();
    await runAction(github);
    pushAgain(edits, jobs);
    await runAction(github);
    expect(github.labels()).toEqual([]);
    expect(github.comments).toHaveLength(1);
    expect(github.comments[0].body).toContain(headline);
  });

  it.each(['author-b', 'github-actions[bot]'])('leaves a label that %s added before it', async (login) => {
    const { github, pull } = await fullDisk();
    github.addLabel(7, 'infrastructure', login, minutesAgo(29));
    await runAction(github);
    github.addRun(github.push(pull, shaOf(8)), PASS);
    await runAction(github);
    expect(github.labels()).toEqual(['infrastructure']);
  });

  it('leaves its label once a person has put it back', async () => {
    const { github, pull } = await fullDisk();
    await runAction(github);
    pull.labels = [];
    github.addLabel(7, 'infrastructure', 'author-b');
    github.addRun(github.push(pull, shaOf(8)), PASS);
    await runAction(github);
    expect(github.labels()).toEqual(['infrastructure']);
  });

  it('writes nothing on a pull request that has not failed', async () => {
    const { github } = await failedJob(PASS[0]);
    expect(await runAction(github)).toMatchObject({ outputs: { verdict: 'passed' }, writes: [] });
  });

  it('edits no comment that only quotes its marker, and finds its own on a later page', async () => {
    const { github, pull } = await fullDisk();
    const others = [
      github.addComment(7, '<!-- premerge-triage -->\nmine', { login: 'author-b' }),
      github.addComment(7, 'Format check\n<!-- premerge-triage -->'),
    ];
    const bodies = others.map(({ body }) => body);
    for (let index = 0; index < 120; index++) github.addComment(7, 'Ping', { login: 'author-b' });
    await runAction(github);
    github.addRun(github.push(pull, shaOf(8)), PASS);
    await runAction(github);
    expect(others.map(({ body }) => body)).toEqual(bodies);
    expect(github.ourComments()).toHaveLength(1);
  });

  it.each([
    [{ 'dry-run': true }, 0, []],
    [{ comment: false }, 0, ['infrastructure']],
    [{ label: false }, 1, []],
    [{ 'label-name': 'ci: flake' }, 1, ['ci: flake']],
  ])('obeys %j', async (inputs, comments, labels) => {
    const { github } = await fullDisk();
    expect((await runAction(github, { inputs })).outputs.verdict).toBe('infrastructure');
    expect(github.comments).toHaveLength(comments);
    expect(github.labels()).toEqual(labels);
  });

  it('fails the step only on the verdicts in fail-on', async () => {
    const { github } = await failedLink(DROP_GRAIN);
    expect((await runAction(github, { inputs: { 'dry-run': true, 'fail-on': 'unknown, related' } })).status).toBe(1);
    expect((await runAction(github, { inputs: { 'dry-run': true, 'fail-on': 'unknown' } })).status).toBe(0);
  });

  it('still reports with a read-only token, and names the permission', async () => {
    const { github } = await fullDisk();
    github.intercept = ({ route }) => (route.startsWith('GET') ? undefined : 403);
    const { status, stdout, summary, outputs } = await runAction(github);
    expect([status, outputs.verdict]).toEqual([0, 'infrastructure']);
    expect(stdout).toMatch(/::warning::.*`pull-requests: write`/);
    expect(summary).toContain('not caused by this PR');
  });

  it('does not pile up comments when the token writes under another name', async () => {
    const { github } = await fullDisk();
    github.writesAs = 'other-app[bot]';
    expect((await runAction(github)).stdout).toContain('Set the input "bot-login"');
    expect(github.comments).toEqual([]);
  });

  it('suggests the fix once, on a line of the diff', async () => {
    const { github, pull } = await failedLink(DROP_GRAIN);
    await runAction(github, { inputs: { suggest: true } });
    await runAction(github, { inputs: { suggest: true } });
    expect(github.reviewComments).toMatchObject([{ path: 'wheel/CMakeLists.txt', line: 4, commit_id: pull.head.sha }]);
    expect(github.reviewComments[0].body).toContain('```suggestion\n  axle\n  Mill::Grain\n```');
  });

  it('makes no suggestion outside the diff', async () => {
    const log = jobLog(
      ninjaLog(windowsLink({ symbol: 'int __cdecl mill::furl(void)', user: 'app/CMakeFiles/miller.dir/main.cpp.obj' })),
    );
    const { github } = await failedLink({ 'app/main.cpp': ['turn(3)', 'furl()'] }, { log });
    expect((await runAction(github, { inputs: { suggest: true } })).outputs['missing-libraries']).toBe('sail');
    expect(github.reviewComments).toEqual([]);
  });

  it('keeps the comment under the limit with a thousand different failures', async () => {
    const edges = Array.from({ length: 1000 }, (_, index) =>
      windowsLink({ target: `bin/tool${index}.exe`, symbol: `void __cdecl ${'long_name_'.repeat(15)}${index}(void)` }),
    );
    const { github } = await failedJob({ log: jobLog(ninjaLog(...edges)) }, { head: shaOf(9) });
    expect((await runAction(github)).report.failures).toHaveLength(1000);
    expect(github.comments[0].body.length).toBeLessThan(65_536);
    expect(github.comments[0].body).toContain('did not fit here');
  });
});

describe('the check run', () => {
  const inputs = { check: true };

  it('fails for a fault of the pull request, annotates its line, and is written once', async () => {
    const { github, pull } = await failedLink(DROP_GRAIN);
    await runAction(github);
    await runAction(github, { inputs: { ...inputs, 'dry-run': true } });
    expect(github.checkRuns).toEqual([]);
    await runAction(github, { inputs });
    await runAction(github, { inputs });
    expect(github.checkRuns).toMatchObject([{ head_sha: pull.head.sha, conclusion: 'failure' }]);
    expect(github.checkRuns[0].output).toMatchObject({
      title: 'Caused by this PR (related)',
      summary: expect.stringContaining('+  Mill::Grain'),
      annotations: [{ path: 'wheel/CMakeLists.txt', start_line: 5, annotation_level: 'failure' }],
    });
  });

  it.each([
    [{ log: FULL_DISK }, 'neutral', 'infrastructure'],
    [{ log: jobLog('oops') }, 'neutral', 'unknown'],
    [PASS[0], 'success', 'passed'],
  ])('follows the verdict (%#)', async (job, conclusion, verdict) => {
    const { github } = await failedJob(job, { files: DOCS_FILES });
    await runAction(github, { inputs });
    expect(github.checkRuns).toMatchObject([
      { conclusion, output: { title: expect.stringContaining(verdict), annotations: [] } },
    ]);
  });

  it('is not read as a failed job where GitHub lists it among the jobs', async () => {
    const { github, run } = await fullDisk();
    github.finishAttempt(run, [{ name: 'premerge-triage', steps: [] }]);
    expect((await runAction(github, { inputs })).outputs.verdict).toBe('infrastructure');
  });

  it('names the permission that it lacks, and still comments', async () => {
    const { github } = await failedJob({ log: jobLog('oops') });
    github.intercept = ({ route }) => (/^POST.*check-runs$/.test(route) ? 403 : undefined);
    const { status, stdout } = await runAction(github, { inputs });
    expect([status, github.comments.length]).toEqual([0, 1]);
    expect(stdout).toMatch(/::warning::.*`checks: write`/);
  });
});

describe('bad inputs', () => {
  it.each([
    ['pr-number', '12a'],
    ['comment', 'maybe'],
    ['fail-on', 'red'],
    ['since', '7'],
    ['max-attempts', '0'],
    ['mode', 'fix'],
    ['timeout', '5'],
    ['check', 'on'],
    ['source-dir', '../x'],
    ['cmake-options', 'FOO'],
    ['token', ''],
    ['label-name', 'a,b'],
    ['log-files', 'none/*.log'],
    ['config', 'none.yml'],
  ])('names %s', async (name, value) => {
    const { github } = await failedJob({ log: 'x' });
    const { status, stdout, writes } = await runAction(github, { inputs: { [name]: value } });
    expect([status, writes]).toEqual([1, []]);
    expect(stdout.match(/^::error::.*/gm)).toEqual([expect.stringContaining(`"${name}"`)]);
  });
});
