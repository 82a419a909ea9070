import { groupBy, unique, uniqueBy } from '../../model/collections.ts';
import { InputError } from '../../model/errors.ts';
import { trackingKey, VERDICT_OF } from '../../model/finding.ts';
import type { OpenIssue, Recurrence } from '../../model/history.ts';
import { isSightingOf } from './record.ts';
import type { SightingOnPullRequest } from './sightings.ts';
import { indexIssues } from './tracking.ts';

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
  const current = uniqueBy(
    counted.filter(({ isFromVersion1 }) => !isFromVersion1),
    trackingKey,
  );
  const keyOf = (old: SightingOnPullRequest): string =>
    trackingKey((old.isFromVersion1 && !old.family && current.find((each) => isSightingOf(old, each))) || old);
  const ranked = [...groupBy(counted, keyOf)].map(([fingerprint, group]): Recurrence => {
    const { title, kind, platform } = group[0] as SightingOnPullRequest;
    const times = group.flatMap(({ firstSeen, lastSeen }) => [firstSeen, lastSeen]).sort();
    const [issue] = group.flatMap((each) => index.get(trackingKey(each)) ?? []);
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
