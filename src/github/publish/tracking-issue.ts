import { uniqueBy } from '../../model/collections.ts';
import { type Finding, type Report, trackingKey, verdictOf } from '../../model/finding.ts';
import type { OpenIssue } from '../../model/history.ts';
import { issueBody, issueTitle, SIGHTINGS_HEADING, sightingsList } from '../../report/issue-text.ts';
import { issueHeader, type IssueRecord, readIssueRecord } from '../../triage/history/record.ts';
import { isOldIssueFor } from '../../triage/history/tracking.ts';
import type { GitHub } from '../client.ts';
import { listOpenIssues } from '../read/comments.ts';

const MOST_PER_RUN = 3;
const MOST_PAGES = 3;
const CLOSED = { state: 'closed', state_reason: 'not_planned' } as const;

type Visit = IssueRecord['pullRequests'][number];

/** Files one issue for each infrastructure failure that has none, and adds this pull request to those that we filed. */
export async function trackFailures(github: GitHub, report: Report, visit: Visit): Promise<Report> {
  // An experiment is the pull request's own word, and an issue speaks to all of them.
  const isTrackable = (finding: Finding): boolean =>
    verdictOf(finding) === 'infrastructure' && finding.distinctive && !finding.failure.observation;
  const trackable = uniqueBy(report.findings.filter(isTrackable), trackingKey).slice(0, MOST_PER_RUN);
  if (trackable.length === 0) return report;
  // Listed by creator, not searched for: the search index lags, and a label may have been dropped.
  const listOurs = async (): Promise<OpenIssue[]> =>
    (await listOpenIssues(github, MOST_PAGES, github.host.botLogin))
      .filter((issue) => issue.isOurs)
      .sort((a, b) => a.number - b.number);
  let ours = await listOurs();
  const filed = new Map<string, OpenIssue>();
  for (const finding of trackable) {
    const key = trackingKey(finding);
    const withKey = (): OpenIssue[] => ours.filter(({ body }) => readIssueRecord(body)?.key === key);
    // Two old issues may quote the same line and differ further down, so neither is closed as a duplicate.
    const old = ours.find(
      (issue) => ![...filed.values()].some(({ number }) => number === issue.number) && isOldIssueFor(issue, finding),
    );
    const matching = (): OpenIssue[] => (withKey().length === 0 && old ? [old] : withKey());
    if (matching().length === 0 && !finding.issue) {
      const exists = async (): Promise<boolean> => ((ours = await listOurs()), matching().length > 0);
      const header = issueHeader({ version: 2, key, pullRequests: [visit] });
      const body = `${header}${issueBody(finding)}\n\n${sightingsList([visit])}`;
      const issue = { title: issueTitle(finding), body, labels: [github.host.issueLabel] };
      await github.callOnce('file the tracking issue', 'issues.create', issue, exists);
      // The listing also shows whether another run filed it too.
      ours = await listOurs();
    }
    const [kept, ...duplicates] = matching();
    if (!kept) continue;
    const earlier = duplicates.flatMap(({ body }) => readIssueRecord(body)?.pullRequests ?? []);
    await addVisits(github, kept, key, [...earlier, visit]);
    for (const { number } of duplicates)
      await github.call('close a duplicate issue', 'issues.update', { issue_number: number, ...CLOSED });
    filed.set(key, kept);
  }
  const findings = report.findings.map((finding) => {
    const issue = verdictOf(finding) === 'infrastructure' ? filed.get(trackingKey(finding)) : undefined;
    return issue ? { ...finding, issue: { number: issue.number, url: issue.url } } : finding;
  });
  return { ...report, findings };
}

/** Only the record, its key and the list are rewritten, so that what maintainers add to the text stays. */
async function addVisits(github: GitHub, issue: OpenIssue, key: string, visits: Visit[]): Promise<void> {
  const before = readIssueRecord(issue.body);
  if (!before) return;
  const pullRequests = uniqueBy([...before.pullRequests, ...visits], ({ number }) => number);
  if (before.key === key && pullRequests.length === before.pullRequests.length) return;
  const [, , ...lines] = issue.body.split(/\r?\n/);
  const text = lines.join('\n').trim().replace(`Fingerprint: \`${before.key}\``, `Fingerprint: \`${key}\``);
  const start = text.lastIndexOf(`\n${SIGHTINGS_HEADING}`);
  const above = start < 0 ? text : text.slice(0, start).trimEnd();
  const rest = start < 0 ? '' : text.slice(start + 1 + SIGHTINGS_HEADING.length);
  const below = rest.replace(/^\n+(?:- #\d+ on [\d-]+(?:\n|$))*/, '');
  const body = `${issueHeader({ version: 2, key, pullRequests })}${above}\n\n${sightingsList(pullRequests)}\n${below}`;
  await github.call('update the tracking issue', 'issues.update', { issue_number: issue.number, body });
}
