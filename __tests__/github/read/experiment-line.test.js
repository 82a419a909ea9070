import { expect, test } from 'vitest';
import { experimentLine } from '../../../src/logs/experiment-line.ts';
import { runAction } from '../../support/processes.js';
import { mergedPull, RENAME_UNIT, stepLog } from '../../support/run-step.js';

const FAILED = '1..1\nnot ok 1 - limit\n# expected the limit to be 10, but it is 12\n';
const SEEN = { kind: 'test', target: 'limit', message: 'expected the limit to be 10, but it is 12', isWhole: true };
const EXCUSE = {
  ...SEEN,
  comparison: 'as-often',
  head: { runs: 5, failed: 5 },
  base: { runs: 5, failed: 5 },
  carryOver: [],
};
const BLAME = { ...SEEN, comparison: 'more-often', head: { runs: 5, failed: 5 }, base: { runs: 5, failed: 0 } };

const triaged = (...jobs) => triagedBeside([], jobs);

/** Each of `jobs` is a function from the commits to its line. */
async function triagedBeside(jobsOfTheBase, jobs) {
  const { github, pull, base, merge } = await mergedPull(RENAME_UNIT);
  github.baseCommits = [[base, 'Move the base']];
  if (jobsOfTheBase.length > 0) github.addRun({ sha: base }, jobsOfTheBase);
  const logOf = (lineOf) => {
    const line = lineOf({ version: 1, base, head: merge });
    const own = `[premerge-triage] error: quoted\n[premerge-triage] ${typeof line === 'string' ? line : JSON.stringify(line)}`;
    return stepLog(merge, `${FAILED}${own}\n::error::Process completed with exit code 3.`);
  };
  github.addRun(
    pull,
    jobs.map((lineOf, index) => ({ name: `Linux ${index}`, log: logOf(lineOf) })),
  );
  const { report } = await runAction(github);
  expect(report.failures.map(({ target }) => target)).toEqual(['limit']);
  return { report, comment: github.ourComments()[0].body };
}

const saying = (observation, more) => (line) => ({ ...line, observations: [observation], ...more });

test('a line of version 1 is read, with fields that a later release may add', async () => {
  expect((await triaged(saying({ ...EXCUSE, later: 1 }, { later: 1 }))).report.verdict).toBe('infrastructure');
});

test.each([
  ['is cut short', (line) => JSON.stringify(saying(EXCUSE)(line)).slice(0, -9)],
  ['has another version', saying(EXCUSE, { version: 2 })],
  ['compared with another base', saying(EXCUSE, { base: 'b'.repeat(40) })],
  ['is about another commit', saying(EXCUSE, { head: 'b'.repeat(40) })],
  ['is about another test', saying({ ...EXCUSE, target: 'unit' })],
  ['counts more failures than runs', saying({ ...EXCUSE, base: { runs: 1, failed: 5 } })],
  ['contradicts its counts', saying({ ...EXCUSE, base: { runs: 5, failed: 0 } })],
  ['has text for a number', saying({ ...EXCUSE, head: { runs: '[5](x)', failed: 5 } })],
])('a line that %s proves nothing', async (_, lineOf) => {
  expect((await triaged(lineOf)).report).toMatchObject({ verdict: 'unknown', failures: [{ verdict: 'unknown' }] });
});

test("one job's excuse does not cover another job, but its blame does", async () => {
  expect((await triaged(saying(EXCUSE), () => '')).report.verdict).toBe('unknown');
  expect((await triaged(saying(EXCUSE), saying(BLAME))).report.verdict).toBe('related');
});

test('a culprit must be a commit of the base, and its subject comes from the repository', async () => {
  const naming = (commitOf) => (line) =>
    saying({ ...EXCUSE, culprit: { commit: commitOf(line), subject: 'Lies' } })(line);
  expect((await triaged(naming(({ base }) => base))).report.failures[0].culprit.subject).toBe('Move the base');
  expect((await triaged(naming(({ head }) => head))).comment).not.toContain('Lies');
});

test("a pass of the base's own job contradicts a culprit, but not a failure that came from outside", async () => {
  const passed = [{ name: 'Linux 0', conclusion: 'success' }];
  const blaming = (line) => saying({ ...EXCUSE, culprit: { commit: line.base, subject: '' } })(line);
  const { report, comment } = await triagedBeside(passed, [blaming]);
  expect([report.verdict, report.failures[0].culprit]).toEqual(['unknown', undefined]);
  expect(comment).toContain('did not fail in its own job');
  expect((await triagedBeside(passed, [saying(EXCUSE)])).report.verdict).toBe('infrastructure');
});

test('a file outside the work tree that may hold the change reaches the comment', async () => {
  const carryOver = [{ route: 'earlier', file: '/opt/scale/limits' }];
  expect((await triaged(saying({ ...EXCUSE, carryOver }))).comment).toContain('/opt/scale/limits');
});

test("a hunk's text stays text, and its file must be in the change", async () => {
  const diff = '+```\n@acme/all <!-- premerge-triage -->';
  const inChange = await triaged(saying({ ...BLAME, guilty: [{ file: 'scale.sh', line: 9, endLine: 9, diff }] }));
  expect(inChange.comment).toMatch(/^ *````diff\n(?:.*\n){2} *@acme\/all <\u200b!--.*\n *````$/m);
  const outside = await triaged(saying({ ...BLAME, guilty: [{ file: 'test.sh', line: 1, endLine: 1, diff }] }));
  expect(outside.comment).not.toContain('@acme');
});

test('the line is short, plain ASCII that no runner obeys, and keeps a blame before an excuse', () => {
  const many = Array.from({ length: 500 }, (_, index) => ({ ...EXCUSE, target: `${index} ##[error]é\n` }));
  const line = experimentLine({ base: 'a'.repeat(40), head: 'b'.repeat(40) }, [...many, BLAME]);
  expect(line).toMatch(/^(?!.*##\[)[ -~]{1,16000}$/);
  expect(JSON.parse(line).observations.slice(0, 2)).toEqual([BLAME, many[0]]);
});
