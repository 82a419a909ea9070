import { describe, expect, it } from 'vitest';
import { issueTitle } from '../../src/report/issue-text.ts';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { renderText } from '../../src/report/terminal.ts';
import { DOCS_DIFF, reportOn } from '../support/core.js';
import { checkLog } from '../support/logs.js';
import { outsideCode } from '../support/render.js';

describe('a report with no failure', () => {
  it('says what a log lacks, and what to do', async () => {
    const report = await reportOn({ log: 'Counting the sacks\n', diff: DOCS_DIFF });
    for (const text of [renderText(report), renderMarkdown(report)])
      expect(text).toMatch(/^\W*We found no result in the log\.\W*\n[^]*Check that it is the whole log/);
  });

  it('has no result yet while checks are running', () => {
    const report = { verdict: 'unknown', findings: [], notes: ['`CI` is still running.'] };
    expect(renderText(report)).toMatch(/^There is no result yet\./);
  });
});

describe('a sentence of ours', () => {
  const reportOnDiff = () => reportOn({ log: checkLog('git-diff'), diff: DOCS_DIFF });

  it("is not code in an issue's title", async () => {
    expect(issueTitle((await reportOnDiff()).findings[0])).toBe('[CI] Failing: The step ends with a diff of `VERSION`');
  });

  it('is not code in a list of failures', async () => {
    const report = await reportOnDiff();
    const [finding] = report.findings;
    const markdown = renderMarkdown({ ...report, findings: [finding, finding, finding] });
    expect(outsideCode(markdown)).toContain('<li>The step ends with a diff of');
  });
});
