import { readAdvisorComment } from '../../logs/advisor/comment.ts';
import { looksLikeAdvisorText } from '../../logs/advisor/names.ts';
import { fingerprintsOf, linkFamilyOf } from '../../logs/fingerprint.ts';
import { readLog } from '../../logs/log.ts';
import { bytesOf } from '../../model/bytes.ts';
import { addTo, unique } from '../../model/collections.ts';
import type { Config } from '../../model/config.ts';
import { ExplainedError, reasonOf } from '../../model/errors.ts';
import type { Failure } from '../../model/failure.ts';
import { type Finding, trackingKey, verdictOf } from '../../model/finding.ts';
import type { HistorySource, OpenIssue } from '../../model/history.ts';
import { type Prose, say } from '../../model/text/prose.ts';

const CALLS_IT_FLAKY = /flak|intermittent|spurious|sporadic|non-?deterministic/i;

/** Open issues by the keys of the failures that they track: those that carry one, then those that quote a log. */
export async function indexIssues(issues: OpenIssue[]): Promise<Map<string, OpenIssue[]>> {
  const index = new Map<string, OpenIssue[]>();
  const oldestFirst = issues.toSorted((a, b) => a.number - b.number);
  for (const issue of oldestFirst) {
    for (const key of unique(`${issue.title}\n${issue.body}`.match(/\b[\da-f]{16}\b/g) ?? [])) addTo(index, key, issue);
  }
  for (const issue of oldestFirst.filter(({ hasLabel }) => hasLabel)) {
    for (const key of unique((await quotedFailures(issue.body)).flatMap((failure) => keysOf(failure, issue))))
      addTo(index, key, issue);
  }
  return index;
}

async function quotedFailures(body: string): Promise<Failure[]> {
  return (
    await (looksLikeAdvisorText(body)
      ? readAdvisorComment(body)
      : readLog(bytesOf(body.replace(/^\s{0,8}```.*$/gm, ''))))
  ).failures;
}

function keysOf(failure: Failure, { title, body }: OpenIssue): string[] {
  // A quoted log seldom shows its platform.
  const prints = (failure.platform ? [failure.platform] : ([undefined, 'linux', 'windows', 'macos'] as const)).map(
    (platform) => fingerprintsOf({ ...failure, platform }),
  );
  const family = CALLS_IT_FLAKY.test(`${title}\n${body}`) ? linkFamilyOf(failure) : undefined;
  return [
    ...prints.filter(({ distinctive }) => distinctive).map(({ fingerprint }) => fingerprint),
    ...(family ? [family] : []),
  ];
}

/** Links each failure that is not the change's own to the issue that tracks it. An issue is a pointer, never an excuse. */
export async function withTrackingIssues(
  findings: Finding[],
  source: HistorySource,
  config: Config,
): Promise<{ findings: Finding[]; notes: Prose[] }> {
  const isTrackable = (finding: Finding): boolean =>
    verdictOf(finding) !== 'related' && finding.failure.detail.type !== 'unread';
  const named = findings.map((finding) => {
    const {
      failure: { target, message, excerpt },
      fingerprint,
      family,
    } = finding;
    const known = config.knownIssues.find(
      (entry) =>
        (entry.fingerprint && [fingerprint, family].includes(entry.fingerprint)) ||
        entry.pattern?.test([target, message, ...excerpt].join('\n')),
    );
    return known && isTrackable(finding)
      ? { ...finding, issue: { number: known.issue, url: source.issueUrl(known.issue) } }
      : finding;
  });
  const sought = named.filter((finding) => isTrackable(finding) && finding.distinctive && !finding.issue);
  if (sought.length === 0) return { findings: named, notes: [] };
  let index: Map<string, OpenIssue[]>;
  try {
    index = await indexIssues(await source.openIssues(unique(sought.map(trackingKey))));
  } catch (error) {
    if (!(error instanceof ExplainedError)) throw error;
    return { findings: named, notes: [say`The open issues were not searched for these failures: ${reasonOf(error)}.`] };
  }
  const linked = named.map((finding) => {
    const [issue] = sought.includes(finding)
      ? (index.get(trackingKey(finding)) ?? index.get(finding.fingerprint) ?? [])
      : [];
    return issue ? { ...finding, issue: { number: issue.number, url: issue.url } } : finding;
  });
  return { findings: linked, notes: [] };
}
