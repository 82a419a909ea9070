import { createHash } from 'node:crypto';
import type { Change } from '../../model/change.ts';
import type { Report, Verdict } from '../../model/finding.ts';
import { type MarkdownOptions, renderMarkdown } from '../../report/markdown.ts';
import type { GitHub } from '../client.ts';
import { CHECK_NAME } from '../identity.ts';
import { annotationsFor } from './diff-lines.ts';

/** GitHub takes no more in one request. */
const MOST_ANNOTATIONS = 50;
/** GitHub's limit is 65,535 bytes, and a character may take three. */
const LONGEST_SUMMARY = 21_000;

/** Only a proof fails the check, and only a pass makes it succeed. */
const CONCLUSIONS = { related: 'failure', passed: 'success', infrastructure: 'neutral', unknown: 'neutral' } as const;

function titleOf({ verdict, leans, subject, findings }: Report): string {
  if (verdict === 'unknown' && findings.length === 0) return 'There is no result yet (unknown)';
  const name = subject?.name ?? 'this PR';
  const titles: Record<Verdict, string> = {
    related: `Caused by ${name}`,
    infrastructure: `Not caused by ${name}`,
    passed: 'The checks pass',
    unknown: leans ? `Probably ${leans === 'related' ? '' : 'not '}caused by ${name}` : 'The cause is not known',
  };
  return `${titles[verdict]} (${verdict})`;
}

/** Annotations cannot be taken off a check run, so a new result is a new run. GitHub shows the latest of a name. */
export async function writeCheckRun(
  github: GitHub,
  commit: string,
  { report, change }: { report: Report; change: Change },
  links: MarkdownOptions,
): Promise<void> {
  const output = {
    title: titleOf(report),
    summary: renderMarkdown(report, { ...links, maxLength: LONGEST_SUMMARY }),
    annotations: annotationsFor(report, change).slice(0, MOST_ANNOTATIONS),
  };
  const digest = createHash('sha256').update(JSON.stringify(output)).digest('hex');
  async function exists(): Promise<boolean> {
    const query = { ref: commit, check_name: CHECK_NAME, filter: 'latest' } as const;
    const earlier = await github.firstPage('list the check runs', 'checks.listForRef', query);
    return earlier.toSorted((a, b) => b.id - a.id)[0]?.external_id === digest;
  }
  const result = { status: 'completed', conclusion: CONCLUSIONS[report.verdict], output } as const;
  const run = { name: CHECK_NAME, head_sha: commit, external_id: digest, ...result };
  if (!(await exists())) await github.callOnce('create the check run', 'checks.create', run, exists);
}
