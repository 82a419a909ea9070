import { looksLikeAdvisorText, readAdvisorComment } from '../../logs/advisor.ts';
import { fingerprintsOf, linkFamilyOf, normalised } from '../../logs/fingerprint.ts';
import { readLog } from '../../logs/log.ts';
import { bytesOf } from '../../model/bytes.ts';
import { addTo, unique } from '../../model/collections.ts';
import type { Config } from '../../model/config.ts';
import { ExplainedError, reasonOf } from '../../model/errors.ts';
import { type Failure, kindOf } from '../../model/failure.ts';
import { type Finding, trackingKey, verdictOf } from '../../model/finding.ts';
import type { HistorySource, OpenIssue } from '../../model/history.ts';
import { code, type Prose, say } from '../../model/text/prose.ts';
import { specificWords, wordsOf } from '../../model/text/specific-words.ts';
import { readIssueRecord } from './record.ts';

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

/**
 * Whether an issue in our own form, but with a fingerprint of version 1, names this failure's target and quotes its
 * message. Links and runner faults are found by their keys, which are the same in both versions.
 */
export function isOldIssueFor({ title, body }: OpenIssue, { failure }: Finding): boolean {
  const { target, message, platform, isOwnMessage } = failure;
  const isOld = readIssueRecord(body)?.version !== 2 && /^Fingerprint: /m.test(body);
  if (!isOld || ['link', 'environment'].includes(kindOf(failure))) return false;
  const [, named = platform] = /\((linux|windows|macos|wasm)\)$/.exec(title) ?? [];
  if (named !== platform || (target !== null && !body.includes(`${code(target)}: `))) return false;
  // A message may be put together from several lines of the log, so its words are compared.
  const quoted = new Set(wordsOf(normalised(body)));
  return isOwnMessage ? target !== null : specificWords(normalised(message)).every((word) => quoted.has(word));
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
  let issues: OpenIssue[];
  try {
    issues = await source.openIssues(unique(sought.map(trackingKey)));
  } catch (error) {
    if (!(error instanceof ExplainedError)) throw error;
    return { findings: named, notes: [say`The open issues were not searched for these failures: ${reasonOf(error)}.`] };
  }
  const index = await indexIssues(issues);
  const linked = named.map((finding) => {
    const [issue] = sought.includes(finding)
      ? (index.get(trackingKey(finding)) ??
        index.get(finding.fingerprint) ??
        issues.filter((each) => isOldIssueFor(each, finding)))
      : [];
    return issue ? { ...finding, issue: { number: issue.number, url: issue.url } } : finding;
  });
  return { findings: linked, notes: [] };
}
