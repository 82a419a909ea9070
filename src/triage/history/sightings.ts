import { readAdvisorComment } from '../../logs/advisor.ts';
import { fingerprintsOf } from '../../logs/fingerprint.ts';
import type { BotComment } from '../../model/history.ts';
import { readCommentRecord, type Sighting, sightingOf } from './record.ts';

export interface SightingOnPullRequest extends Sighting {
  pullRequest: number;
  url: string;
}

/** The failures that a comment says its pull request had since a time. One with no valid date counts for nothing. */
export async function sightingsIn(comment: BotComment, since: Date): Promise<SightingOnPullRequest[]> {
  const sightings =
    comment.by === 'action' ? (readCommentRecord(comment.body)?.sightings ?? []) : await advisorSightings(comment);
  const isRecent = (time: string): boolean => Date.parse(time) >= since.getTime();
  return sightings
    .filter(({ lastSeen }) => isRecent(lastSeen) && isRecent(comment.updatedAt))
    .map((sighting) => ({ ...sighting, pullRequest: comment.pullRequest, url: comment.url }));
}

async function advisorSightings({ body, updatedAt }: BotComment): Promise<Sighting[]> {
  const { failures } = await readAdvisorComment(body);
  return failures.flatMap((failure) => {
    const prints = fingerprintsOf(failure);
    const cause = failure.advisor === 'flaky' ? 'flaky-test' : failure.advisor ? 'broken-base' : 'undetermined';
    return prints.distinctive ? [sightingOf({ failure, cause, ...prints }, updatedAt)] : [];
  });
}
