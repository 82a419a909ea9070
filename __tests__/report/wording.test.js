import { describe, expect, it } from 'vitest';
import { cppModel } from '../../src/cpp/build-model.ts';
import { parseDiff } from '../../src/git/parse-diff.ts';
import { EMPTY_CONFIG } from '../../src/model/config.ts';
import { newFailure } from '../../src/model/failure.ts';
import { GitError } from '../../src/git/run-git.ts';
import { renderJson } from '../../src/report/json.ts';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { renderText } from '../../src/report/terminal.ts';
import { say } from '../../src/model/text/prose.ts';
import { triage } from '../../src/triage/triage.ts';
import { chunksOf, diffOf, DOCS_DIFF, judge, reportOn } from '../support/core.js';
import { compileEdge, jobLog, litFailure, ninjaLog, windowsLink } from '../support/logs.js';
import { DROP_GRAIN, EDIT_DOCS } from '../support/mill.js';
import { outsideCode, toHtml } from '../support/render.js';

const LINKS = { repositoryUrl: 'https://host.test/acme/mill' };
const firstLine = (text) => text.split('\n')[0];

const failedTest = (name, detail = {}, rest = {}) => ({
  failure: newFailure({ type: 'test', framework: 'lit', status: 'FAIL', cases: [], ...detail }, 'no', { target: name }),
  cause: 'undetermined',
  problem: say`the test failed`,
  evidence: [{ text: say`It runs ${name}.` }],
  nextStep: say`Look at ${name}.`,
  ...rest,
});
const reportOf = (findings, rest) => ({ verdict: 'unknown', findings, notes: [], ...rest });
const leaning = (findings, leans = 'related') =>
  reportOf(
    findings.map((finding) => ({ ...finding, leans })),
    { leans },
  );

describe('a failing test', () => {
  it('is told with its lean, what it expected, and how to reproduce it', () => {
    const report = leaning([failedTest('add.ll', { expected: 'add nsw', actual: 'add' }, { reproduce: 'lit add.ll' })]);
    expect(renderMarkdown(report)).toMatchInlineSnapshot(`
      "**Probably this PR: 1 test failed.**

      The test \`add.ll\` expected \`add nsw\` and got \`add\`.
      - It runs \`add.ll\`.
      - Reproduce: \`lit add.ll\`

      **Next:** Look at \`add.ll\`.
      "
    `);
    expect(renderText(report)).toMatchInlineSnapshot(`
      "Probably this PR: 1 test failed.

      The test \`add.ll\` expected \`add nsw\` and got \`add\`.
        - It runs \`add.ll\`.
        Reproduce: lit add.ll
        Next: Look at \`add.ll\`.
      "
    `);
  });

  it.each([
    ['has several lines', 'a\nb', 'a\nc'],
    ['differs only in spacing', 'a b', 'a  b'],
  ])('shows a value in a block where it %s', (_, expected, actual) => {
    expect(renderMarkdown(leaning([failedTest('t', { expected, actual })]))).toContain(
      `It expected:\n\n\`\`\`text\n${expected}\n\`\`\`\n\nIt got:\n\n\`\`\`text\n${actual}\n\`\`\``,
    );
  });

  it('keeps a long command whole', () => {
    const reproduce = `lit ${'folder/'.repeat(40)}a.ll`;
    expect(renderMarkdown(leaning([failedTest('t', {}, { reproduce })]))).toContain(`\`\`\`sh\n${reproduce}\n`);
  });

  it('names the culprit, its pull request and its fix, and mentions nobody', () => {
    const mendedBy = { commit: 'b'.repeat(40), subject: 'Revert it' };
    const culprit = { commit: 'a'.repeat(40), subject: 'Fold more, says @octo (#12)', pullRequest: 12, mendedBy };
    const markdown = renderMarkdown(leaning([failedTest('t', {}, { culprit })], 'infrastructure'), LINKS);
    expect(firstLine(markdown)).toBe('**Probably not this PR: 1 test failed.**');
    for (const page of [`commit/${culprit.commit}`, 'pull/12', `commit/${mendedBy.commit}`])
      expect(markdown).toContain(`](${LINKS.repositoryUrl}/${page})`);
    expect(outsideCode(markdown)).not.toMatch(/@|#12/);
  });

  it('makes a link of the file that a reason names, and gives two reasons for one file', () => {
    const evidence = [
      { text: say`Vague about ${'lib/a.c'}.`, file: 'lib/a.c' },
      { text: say`It edits ${'a.c'}.`, file: 'lib/a.c', line: 3 },
      { text: say`It removes a word.`, file: 'lib/a.c', line: 9, side: 'base' },
    ];
    const commits = { base: 'old', head: 'new' };
    expect(
      renderMarkdown(leaning([failedTest('t', {}, { evidence })]), { ...LINKS, commits }).match(/^- .*/gm),
    ).toEqual([
      `- It edits [\`a.c\`](${LINKS.repositoryUrl}/blob/new/lib/a.c#L3).`,
      `- It removes a word. ([\`a.c:9\`](${LINKS.repositoryUrl}/blob/old/lib/a.c#L9))`,
    ]);
  });

  it('links to the step of its job', () => {
    const finding = failedTest('t');
    finding.failure.jobs = [{ name: 'Linux', url: 'https://host.test/job', stepUrl: 'https://host.test/job#step:4:1' }];
    expect(renderMarkdown(reportOf([finding]))).toContain('[`Linux`](https://host.test/job#step:4:1)');
  });
});

describe('five hundred failing tests', () => {
  const culprit = { commit: 'c'.repeat(40), subject: 'Earlier' };
  const findings = Array.from({ length: 500 }, (_, index) =>
    failedTest(
      `suite/test-${index}.ll`,
      { expected: `value ${index}`, actual: 'other' },
      index < 480 ? { leans: 'related' } : { leans: 'infrastructure', culprit },
    ),
  );
  const report = reportOf(findings, { leans: 'related' });

  it('make a row for each cause, and fit on a screen until a list is unfolded', () => {
    const markdown = renderMarkdown(report);
    expect(firstLine(markdown)).toBe('**Probably this PR: 1 of the 2 problems below.**');
    expect(markdown.match(/^\| \d .*/gm)).toEqual([
      expect.stringContaining('480 tests failed'),
      expect.stringContaining('20 tests failed'),
    ]);
    expect(markdown.replace(/<details>[^]*?<\/details>/g, '').split('\n').length).toBeLessThan(30);
    expect(markdown).toContain('The JSON report lists the other 430.');
  });

  it('fit in a terminal', () => expect(renderText(report).split('\n').length).toBeLessThan(45));
});

it('gives the command for a formatter once, with its files', async () => {
  const log = jobLog('a.cpp:1:4: error: code should be clang-formatted [-Wclang-format-violations]');
  const report = await reportOn({ log, diff: diffOf('a.cpp', 'int a;', 'int  a;') });
  for (const text of [renderMarkdown(report), renderText(report), renderJson(report)])
    expect(text.match(/clang-format -i [^\s`"]+/g)).toEqual(['clang-format -i a.cpp']);
});

it("does not quote a test runner's own line of progress", async () => {
  const log = jobLog('1/1 Test #1: sacks ....***Timeout  9.1 sec\n0% tests passed');
  expect(renderText(await reportOn({ log, diff: DOCS_DIFF }))).toContain('The test `sacks` timed out.\n');
});

it('says what was checked and what would settle it, where it takes no side', async () => {
  const leaning = await reportOn({ log: jobLog('something odd'), diff: diffOf('tools/run.py', 'a', 'b') });
  const report = { ...leaning, leans: undefined, findings: [{ ...leaning.findings[0], leans: undefined }] };
  for (const text of [renderMarkdown(report), renderText(report)]) {
    expect(firstLine(text)).toContain('We cannot tell whether this PR causes');
    expect(text).toContain('We compared the log with the file that this PR edits');
    expect(text).toContain(report.findings[0].nextStep);
  }
});

describe('a code span holds only text from the input, and never a sentence of ours', () => {
  const link = ninjaLog(windowsLink());
  const compile = ninjaLog(compileEdge('a.o', 'a.cpp', 'a.cpp:3:1: error: no'));
  const withSource = (open, rest) =>
    triage({
      model: cppModel,
      jobs: [{ log: { name: say`the log`, format: 'log', open }, outcome: 'failed', attachments: [] }],
      change: parseDiff(DOCS_DIFF),
      config: EMPTY_CONFIG,
      settings: { options: {} },
      ...rest,
    });
  const failing = () => Promise.reject(new GitError(say`the server did not answer in time`));
  const judged = async (...args) => (await judge(...args)).report;

  it.each([
    ['an empty diff', link, () => reportOn({ log: link, diff: '' })],
    ['a diff that is cut short', compile, () => reportOn({ log: compile, diff: ` 2 files changed\n${DOCS_DIFF}` })],
    ['a log with no failure', '', () => withSource(async () => chunksOf('all is well\n'))],
    ['a log that cannot be read', '', () => withSource(failing)],
    ['a log in another format', '', () => withSource(async () => chunksOf('%PDF-1.7'))],
    ['a report that is cut short', '', () => withSource(async () => chunksOf('<testsuites><testsuite>'))],
    [
      'a repository that cannot be read',
      link,
      () => withSource(async () => chunksOf(link), { openRepository: failing }),
    ],
    ['CMake code that cannot be read', link, () => judged(link, { 'app/CMakeLists.txt': 'if(A)\nset(x' })],
    ['a crash', '', () => reportOn({ log: litFailure('a.test', 'Stack dump:', '#0 0x1 grind() /w/mill.c:3:1') })],
    ['a missing library', link, () => judged(link, DROP_GRAIN)],
    ['a failing test', 'Mill :: a.test', () => judged(litFailure('Mill :: a.test', 'error: no'), EDIT_DOCS)],
  ])('for %s', async (_, input, make) => {
    const html = toHtml(renderMarkdown(await make(), LINKS)).replace(/<pre>[^]*?<\/pre>/g, '');
    const spans = [...html.matchAll(/<code>([^<]*)<\/code>/g)].map((match) => match[1]);
    const sentences = spans.filter((span) => /\b[a-z]+ [a-z]+ [a-z]+\b/i.test(span) && !input.includes(span));
    expect(sentences).toEqual([]);
    expect(html).toMatch(/^<p><strong>[^.]{10,80}\.<\/strong>/);
  });
});
