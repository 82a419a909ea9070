// The logs in fixtures/base-log are the output of real tools: on a base, with an innocent change, and with a faulty one.
import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { renderJson } from '../../../src/report/json.ts';
import { diffOf, judge, reportOn } from '../../support/core.js';
import { stepLog } from '../../support/logs.js';

const fixture = (name) => fs.readFileSync(new URL(`../../fixtures/base-log/${name}`, import.meta.url), 'utf8');
const END = 'Cleaning up orphan processes\n';
const failed = (output, { script = './check', before = '' } = {}) => `${before}${stepLog(script, output)}${END}`;
const passed = (output, { script = './check', before = '' } = {}) => `${before}${stepLog(script, output, '')}${END}`;
const CODE = diffOf('src/sail.py', 'size = 1', 'size = 2');

async function compared(log, base, diff = CODE) {
  const report = JSON.parse(renderJson(await reportOn({ log, baseLogs: [base].flat(), diff })));
  const said = report.failures.flatMap(({ evidence }) => evidence.map(({ text }) => text)).join('\n');
  return { ...report, said, side: report.leans ?? report.verdict, message: report.failures[0]?.message };
}

const pair = (tool, change, wrap = failed, wrapBase = wrap) =>
  compared(
    wrap(fixture(`${tool}.${change}.log`)),
    wrapBase(fixture(`${tool}.base.log`)),
    fixture(`${tool}.${change}.diff`),
  );

describe.each([
  ['a job', failed],
  ['a plain log', String],
])('in %s of a base that fails', (_, wrap) => {
  const TOOLS = ['unittest', 'go', 'node', 'prove', 'own-runner', 'make', 'eslint', 'prettier', 'two-checks'];

  it.each(TOOLS)('the same failure of %s excuses the change', async (tool) => {
    expect((await pair(tool, 'innocent', wrap)).failures).toMatchObject([{ cause: 'broken-base' }]);
  });

  it.each(TOOLS)('a second fault under %s points at the change', async (tool) => {
    expect((await pair(tool, 'faulty', wrap)).side).toBe('related');
  });
});

describe('what is new beside an old failure', () => {
  it.each([
    ['eslint', "'z' is assigned a value", "'foo' is not defined"],
    ['prettier', 'b.js', 'Code style issues'],
    ['links', 'b.page: dead link to lost.page', 'was failing already'],
    ['two-checks', '1 notes are left to do', 'test_add'],
  ])('leads the report of %s', async (tool, added, old) => {
    const { message, said } = await pair(tool, 'faulty');
    expect([message, said]).toEqual([expect.stringContaining(added), expect.stringContaining(old)]);
  });

  it('keeps the fingerprint that the failure has without a log of the base', async () => {
    const alone = await reportOn({ log: failed(fixture('eslint.faulty.log')), diff: CODE });
    expect((await pair('eslint', 'faulty')).failures[0].fingerprint).toBe(alone.findings[0].fingerprint);
  });
});

const BROKEN = "Error: cannot resolve './rigging' from lib/mast.tpl";

describe('output that no reader knows', () => {
  it('is the same whatever its times, folders, ids and order', async () => {
    const run = (id, ...steps) =>
      failed([`job ${id} in /tmp/w${id}/site`, ...steps, BROKEN, `took 1.${id}s`].join('\n'));
    expect((await compared(run(41, 'pages', 'feeds'), run(7, 'feeds', 'pages'))).verdict).toBe('infrastructure');
  });

  it.each([
    ['names no check', 'Error: the format check failed', 'Error: the format check failed'],
    ['is a bare exit', '', ''],
    ['is a bare crash', 'Segmentation fault (core dumped)', 'Segmentation fault (core dumped)'],
    [
      'has another value',
      'Error: app.js exceeds its limit by 4900 bytes',
      'Error: app.js exceeds its limit by 49 bytes',
    ],
    ['comes once more', `${BROKEN}\n${BROKEN}`, BROKEN],
    ['is about a namesake in another folder', BROKEN.replace('lib/', 'app/'), BROKEN],
    ['follows a new line', `2 pages have no title\n${BROKEN}`, BROKEN],
    [
      'is about a changed file as a whole',
      'Error: src/sail.py has an invalid header',
      'Error: src/sail.py has an invalid header',
    ],
  ])('is not excused if it %s', async (_, ours, theirs) => {
    expect((await compared(failed(ours), failed(theirs))).verdict).toBe('unknown');
  });

  it('is not excused by a plain log that printed the same error and went on', async () => {
    expect((await compared(BROKEN, `${BROKEN}\nThe site is written.`)).verdict).toBe('unknown');
  });
});

describe('a check that reads like another of its file', () => {
  const at = (line) => failed(fixture('own-runner.base.log').replace('t.c:6', `t.c:${line}`));
  const twoLinesMore = 'diff --git a/t.c b/t.c\n--- a/t.c\n+++ b/t.c\n@@ -1 +1,3 @@\n a\n+b\n+c\n';

  it.each([
    [8, twoLinesMore, 'infrastructure'],
    [6, twoLinesMore, 'unknown'],
    [8, CODE, 'unknown'],
  ])('is the same only where the change moved it (%#)', async (line, diff, verdict) => {
    expect((await compared(at(line), at(6), diff)).verdict).toBe(verdict);
  });
});

describe('a log that is not of this job on this base', () => {
  const job = (name, image = 'ubuntu-24.04') => ({ before: `Image: ${image}\nComplete job name: ${name}\n` });
  const of = (commit) => ({ before: `Syncing repository: acme/mill\nHEAD is now at ${commit} Work\n` });
  const pull = (number) => ({ before: `[command]/usr/bin/git fetch origin +refs/pull/${number}/merge\n` });
  const on = (day, log) => log.replace(/^(?=.)/gm, `2026-03-${day}T05:06:07.1234567Z `);

  it.each([
    ['another job', failed(BROKEN, job('docs')), failed(BROKEN, job('site')), 'Another job'],
    ['another platform', failed(BROKEN, job('site')), failed(BROKEN, job('site', 'windows-2022')), 'Another job'],
    ['another step', failed(BROKEN), failed(BROKEN, { script: './check --strict' }), 'Another job or step'],
    ['another pull request', failed(BROKEN, pull(7)), failed(BROKEN, pull(5)), 'pull request 5'],
    ['an earlier week', on('20', failed(BROKEN)), on('01', failed(BROKEN)), '19 days older'],
  ])('only leans if it is of %s', async (_, ours, theirs, reason) => {
    expect(await compared(ours, theirs)).toMatchObject({ verdict: 'unknown', said: expect.stringContaining(reason) });
  });

  it('only leans if it is of a commit that is not near the base', async () => {
    const { verdict, says } = await judge(
      failed(BROKEN),
      { 'a.tpl': 'a\n' },
      { baseLogs: [failed(BROKEN, of('abc1234'))] },
    );
    expect([verdict, says]).toEqual(['unknown', expect.stringContaining('commit `abc1234`, which is not the one')]);
  });

  it.each([[of('abc1234')], [pull(7)]])('is not used if it is of the change itself (%#)', async (run) => {
    expect(await compared(failed(BROKEN, run), failed(BROKEN, run))).toMatchObject({
      verdict: 'unknown',
      said: expect.not.stringContaining('base branch'),
      notes: [expect.stringContaining('this same change')],
    });
  });

  it('only leans if it names no commit, and may be another run of a change that the failure points to', async () => {
    const diff = diffOf('src/sail.py', 'load_rigging = 1', 'rigging = 1');
    const log = failed("Error: cannot resolve 'load_rigging' from lib/mast.tpl");
    expect(await compared(log, log, diff)).toMatchObject({
      verdict: 'unknown',
      said: expect.stringContaining('names no commit'),
    });
  });

  it('is pointed out if it passed in another job', async () => {
    expect(await compared(failed(BROKEN, job('docs')), passed('fine', job('site')))).toMatchObject({
      said: expect.not.stringContaining('passed'),
      notes: [expect.stringContaining('another job or platform')],
    });
  });

  it('is found among several by its job', async () => {
    const [site, docs] = [job('site'), job('docs')];
    const verdicts = [];
    for (const base of [
      [passed('fine', docs), failed(BROKEN, site)],
      [failed(BROKEN, docs), passed('fine', site)],
    ])
      verdicts.push((await compared(failed(BROKEN, site), base)).verdict);
    expect(verdicts).toEqual(['infrastructure', 'unknown']);
  });

  it('is not taken for a pass if it is cut short', async () => {
    expect(await compared(failed(`pages\n${BROKEN}`), stepLog('./check', 'pages', ''))).toMatchObject({
      verdict: 'unknown',
      said: expect.not.stringContaining('passed'),
    });
  });
});

describe('a line that the base prints when it passes', () => {
  it('leaves the message and the excerpt', async () => {
    const { side, failures } = await pair('noise', 'faulty', failed, passed);
    expect([side, failures.map(({ message }) => message)]).toEqual(['related', ['page about has no title']]);
    expect(failures[0].excerpt.join('\n')).not.toMatch(/redis|cache\.db/);
  });

  it('counts where it comes more often', async () => {
    const retry = 'ERROR: the lock on mast.db is held';
    expect((await compared(failed(`${retry}\n${retry}\nbye`), passed(`${retry}\nbye`))).message).toBe(retry);
  });

  it("leaves a test's message", async () => {
    const ctest = (status, ...lines) =>
      [`1/1 Test #1: sums ......${status}   0.01 sec`, 'ERROR: no cache, starting cold', ...lines].join('\n');
    const { failures } = await compared(
      failed(ctest('***Failed', 'the sum is off by two')),
      passed(ctest('   Passed')),
    );
    expect(failures).toMatchObject([{ target: 'sums', message: 'the sum is off by two' }]);
  });
});

describe('a version that differs', () => {
  it.each([
    ['pytest', '`pytest` went from `7.2.1` on the base branch to `9.0.3` here, and this PR did not ask for that.'],
    ['uuid', '`uuid` went from `3.4.0` on the base branch to `8.3.2` here, and this PR did not ask for that.'],
  ])('is named first, and points away from the change: %s', async (tool, sentence) => {
    const { verdict, leans, said } = await pair(tool, 'innocent', failed, passed);
    expect([verdict, leans, said.split('\n').find((line) => line.includes(' went '))]).toEqual([
      'unknown',
      'infrastructure',
      sentence,
    ]);
  });

  it.each([
    ['package.json', '"uuid": "^3.0.0"', '"uuid": "^8.0.0"', 'as this PR asks in `package.json`'],
    ['package.json', '"left-pad": "1"', '"left-pad": "2"', 'does not name it, but it changes `package.json`'],
  ])('may come from the change (%#)', async (path, before, after, words) => {
    const logs = [failed(fixture('uuid.innocent.log')), passed(fixture('uuid.base.log'))];
    expect(await compared(...logs, diffOf(path, before, after))).toMatchObject({
      side: 'related',
      said: expect.stringContaining(words),
    });
  });

  it('does not point away from the change if it is older than on the base', async () => {
    const base = passed(fixture('uuid.base.log').replace('3.4.0', '9.0.0'));
    const { side, said } = await compared(failed(fixture('uuid.innocent.log')), base, diffOf('i.js', 'a', 'b'));
    expect([side, said]).toEqual(['related', expect.stringContaining('`uuid` went from `9.0.0`')]);
  });

  it("is left out if it is another language's, or one among many with no tie to the failure", async () => {
    const run = (patch, major) => ({
      before: `ruby ${major}.1.0\ngit version 2.${major}.0\nInstalled six-1.1.${patch} rope-${major}.0.1\n`,
    });
    const trace = 'File "/v/site-packages/rope/knot.py", line 3, in tie\nValueError: no such knot';
    const { said } = await compared(failed(trace, run(2, 3)), passed('fine', run(1, 2)));
    expect(said.match(/`\w+` went/g)).toEqual(['`rope` went']);
  });
});
