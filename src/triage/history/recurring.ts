import { groupBy, unique } from '../../model/collections.ts';
import { InputError } from '../../model/errors.ts';
import { type TrackingIssue, trackingKey, VERDICT_OF } from '../../model/finding.ts';
import type { OpenIssue } from '../../model/history.ts';
import type { Prose } from '../../model/text/prose.ts';
import type { SightingOnPullRequest } from './sightings.ts';
import { indexIssues } from './tracking.ts';

export interface Recurrence {
  fingerprint: string;
  title: string;
  kind: string;
  platform: string | null;
  pullRequests: number[];
  firstSeen: string;
  lastSeen: string;
  issue: TrackingIssue | null;
}

export interface RecurrenceReport {
  repository: string;
  since: string;
  failures: Recurrence[];
  /** Why older comments were not read, if they were not. */
  incomplete: Prose | null;
}

const HOURS = new Map([
  ['h', 1],
  ['d', 24],
  ['w', 168],
]);

/** The start of a period such as `7d`. `name` is the flag or input that gave it. */
export function periodStart(period: string, name: string, now = new Date()): Date {
  const [, amount, unit] = /^([1-9]\d{0,3})([hdw])$/.exec(period) ?? [];
  if (!amount)
    throw new InputError(`${name} must be a number of hours, days or weeks, such as 12h, 7d or 2w; got "${period}".`);
  return new Date(now.getTime() - Number(amount) * (HOURS.get(unit ?? '') ?? 0) * 3_600_000);
}

/** Failures by the number of pull requests that they hit. A pull request's own faults are left out. */
export async function rankRecurring(sightings: SightingOnPullRequest[], issues: OpenIssue[]): Promise<Recurrence[]> {
  const index = await indexIssues(issues);
  // The advisor and this action may both have reported one failure, and only the action knows its family and cause.
  const judged = groupBy(sightings, ({ pullRequest, fingerprint }) => `${pullRequest} ${fingerprint}`);
  const counted = [...judged.values()]
    .filter((group) => group.every(({ cause }) => VERDICT_OF[cause] !== 'related'))
    .flatMap((group) => (group.some(({ family }) => family) ? group.filter(({ family }) => family) : group));
  const ranked = [...groupBy(counted, trackingKey)].map(([fingerprint, group]): Recurrence => {
    const { title, kind, platform } = group[0] as SightingOnPullRequest;
    const times = group.flatMap(({ firstSeen, lastSeen }) => [firstSeen, lastSeen]).sort();
    const [issue] = index.get(fingerprint) ?? [];
    return {
      fingerprint,
      title,
      kind,
      platform: platform ?? null,
      pullRequests: unique(group.map(({ pullRequest }) => pullRequest)).sort((a, b) => a - b),
      firstSeen: times[0] ?? '',
      lastSeen: times.at(-1) ?? '',
      issue: issue ? { number: issue.number, url: issue.url } : null,
    };
  });
  return ranked.sort((a, b) => b.pullRequests.length - a.pullRequests.length || b.lastSeen.localeCompare(a.lastSeen));
}
