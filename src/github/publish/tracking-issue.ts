import { uniqueBy } from '../../model/collections.ts';
import { type Finding, trackingKey, verdictOf } from '../../model/finding.ts';
import type { OpenIssue } from '../../model/history.ts';
import { issueBody, issueTitle, SIGHTINGS_HEADING, sightingsList } from '../../report/issue-text.ts';
import { issueHeader, type IssueRecord, readIssueRecord } from '../../triage/history/record.ts';
import { isOldIssueFor } from '../../triage/history/tracking.ts';
import { type GitHub, ONCE } from '../client.ts';
import { listOpenIssues } from '../read/comments.ts';
import type { Identity } from '../types.ts';
import { createOnce } from './create-once.ts';

const PERMISSION = 'issues: write';
const MOST_PER_RUN = 3;
const MOST_PAGES = 3;

type Visit = IssueRecord['pullRequests'][number];

/** Files one issue for each infrastructure failure that has none, and adds this pull request to those that we filed. */
export async function trackFailures(
  github: GitHub,
  identity: Identity,
  findings: Finding[],
  visit: Visit,
): Promise<Finding[]> {
  const trackable = uniqueBy(
    // An experiment is the pull request's own word, and an issue speaks to all of them.
    findings.filter((each) => verdictOf(each) === 'infrastructure' && each.distinctive && !each.failure.observation),
    trackingKey,
  ).slice(0, MOST_PER_RUN);
  if (trackable.length === 0) return findings;
  // Listed by creator, not searched for: the search index lags, and a label may have been dropped.
  const listOurs = async (): Promise<OpenIssue[]> =>
    (await listOpenIssues(github, identity, { creator: identity.botLogin }, MOST_PAGES))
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
      await createOnce(() => create(github, finding, identity.issueLabel, visit), exists);
      // The listing also shows whether another run filed it too.
      ours = await listOurs();
    }
    const [kept, ...duplicates] = matching();
    if (!kept) continue;
    await addVisits(github, kept, key, [
      ...duplicates.flatMap(({ body }) => readIssueRecord(body)?.pullRequests ?? []),
      visit,
    ]);
    for (const { number } of duplicates)
      await github.call('close a duplicate issue', PERMISSION, (rest, repo) =>
        rest.issues.update({ ...repo, issue_number: number, state: 'closed', state_reason: 'not_planned' }),
      );
    filed.set(key, kept);
  }
  return findings.map((finding) => {
    const issue = verdictOf(finding) === 'infrastructure' ? filed.get(trackingKey(finding)) : undefined;
    return issue ? { ...finding, issue: { number: issue.number, url: issue.url } } : finding;
  });
}

async function create(github: GitHub, finding: Finding, label: string, visit: Visit): Promise<void> {
  const record: IssueRecord = { version: 2, key: trackingKey(finding), pullRequests: [visit] };
  const body = `${issueHeader(record)}${issueBody(finding)}\n\n${sightingsList(record.pullRequests)}`;
  await github.call('file the tracking issue', PERMISSION, (rest, repo) =>
    rest.issues.create({ ...repo, ...ONCE, title: issueTitle(finding), body, labels: [label] }),
  );
}

/** Only the record, its key and the list are rewritten, so that what maintainers add to the text stays. */
async function addVisits(github: GitHub, issue: OpenIssue, key: string, visits: Visit[]): Promise<void> {
  const before = readIssueRecord(issue.body);
  if (!before) return;
  const pullRequests = uniqueBy([...before.pullRequests, ...visits], ({ number }) => number);
  if (before.key === key && pullRequests.length === before.pullRequests.length) return;
  const record: IssueRecord = { version: 2, key, pullRequests };
  const text = issue.body
    .replaceAll('\r\n', '\n')
    .split('\n')
    .slice(2)
    .join('\n')
    .trim()
    .replace(`Fingerprint: \`${before.key}\``, `Fingerprint: \`${key}\``);
  const start = text.lastIndexOf(`\n${SIGHTINGS_HEADING}`);
  const [above, below] =
    start < 0
      ? [text, '']
      : [
          text.slice(0, start).trimEnd(),
          text.slice(start + 1 + SIGHTINGS_HEADING.length).replace(/^\n+(?:- #\d+ on [\d-]+(?:\n|$))*/, ''),
        ];
  const body = `${issueHeader(record)}${above}\n\n${sightingsList(record.pullRequests)}\n${below}`;
  await github.call('update the tracking issue', PERMISSION, (rest, repo) =>
    rest.issues.update({ ...repo, issue_number: issue.number, body }),
  );
}
