import type { Recurrence, RecurrenceReport } from '../model/history.ts';
import type { Format } from '../model/options.ts';
import { code } from '../model/text/prose.ts';
import { toJson } from './json.ts';
import { link, page, tableAs } from './markdown-parts.ts';

const MOST_ROWS = 200;
const HEADER = ['PRs', 'First seen', 'Last seen', 'Issue', 'Failure'];

export function renderRecurring(report: RecurrenceReport, format: Format): string {
  if (format === 'json') return toJson({ version: 1, ...report });
  const isMarkdown = format === 'markdown';
  const quote = (text: string): string => (isMarkdown ? code(text) : text.replace(/\s+/g, ' '));
  const rowOf = ({ pullRequests, firstSeen, lastSeen, issue, title, platform }: Recurrence): string[] => [
    String(pullRequests.length),
    firstSeen.slice(0, 10),
    lastSeen.slice(0, 10),
    issue ? link(`#${issue.number}`, isMarkdown ? issue.url : undefined) : 'none',
    quote(platform ? `${title} (${platform})` : title),
  ];
  const rows = report.failures.slice(0, MOST_ROWS).map(rowOf);
  const left = report.failures.length - rows.length;
  return page(
    format,
    `Failures on pull requests of ${quote(report.repository)} since ${report.since.slice(0, 10)}`,
    rows.length === 0 ? 'No failure was found.' : tableAs(format, HEADER, rows),
    left > 0 && `${left} rarer failures did not fit here. The JSON report has them all.`,
    report.incomplete && `This list does not cover the whole period. ${report.incomplete}.`,
  );
}
