import { createHash } from 'node:crypto';
import type { Change } from '../../model/change.ts';
import type { Report, Verdict } from '../../model/finding.ts';
import { type MarkdownOptions, renderMarkdown } from '../../report/markdown.ts';
import { type GitHub, ONCE } from '../client.ts';
import { CHECK_NAME } from '../types.ts';
import { annotationsOf } from './annotations.ts';
import { createOnce } from './create-once.ts';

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
    annotations: annotationsOf(report, change)
      .slice(0, MOST_ANNOTATIONS)
      .map(({ file, line, title, message }) => ({
        path: file,
        start_line: line,
        end_line: line,
        annotation_level: 'failure' as const,
        title,
        message,
      })),
  };
  const digest = createHash('sha256').update(JSON.stringify(output)).digest('hex');
  async function exists(): Promise<boolean> {
    const { check_runs: earlier } = await github.call('list the check runs', 'checks: read', (rest, repo) =>
      rest.checks.listForRef({ ...repo, ref: commit, check_name: CHECK_NAME, filter: 'latest' }),
    );
    return earlier.toSorted((a, b) => b.id - a.id)[0]?.external_id === digest;
  }
  const create = (): Promise<unknown> =>
    github.call('create the check run', 'checks: write', (rest, repo) =>
      rest.checks.create({
        ...repo,
        ...ONCE,
        name: CHECK_NAME,
        head_sha: commit,
        external_id: digest,
        status: 'completed',
        conclusion: CONCLUSIONS[report.verdict],
        output,
      }),
    );
  if (!(await exists())) await createOnce(create, exists);
}
