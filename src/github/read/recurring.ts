import { ExplainedError, reasonOf } from '../../model/errors.ts';
import type { RecurrenceReport } from '../../model/history.ts';
import { type Prose, say } from '../../model/text/prose.ts';
import { rankRecurring } from '../../triage/history/recurring.ts';
import { type SightingOnPullRequest, sightingsIn } from '../../triage/history/sightings.ts';
import type { GitHub } from '../client.ts';
import type { Identity } from '../identity.ts';
import { listOpenIssues, recentBotComments } from './comments.ts';

/** Leaves most of the repository's hourly requests to its other workflows. */
const MOST_PAGES = 200;
const MOST_ISSUE_PAGES = 5;

export async function gatherRecurring(
  github: GitHub,
  identity: Identity,
  since: Date,
  showProgress?: (text: string) => void,
): Promise<RecurrenceReport> {
  const sightings: SightingOnPullRequest[] = [];
  let incomplete: Prose | null = null;
  let pages = 0;
  showProgress?.('Reading comments');
  try {
    for await (const page of recentBotComments(github, identity, since)) {
      for (const comment of page) sightings.push(...(await sightingsIn(comment, since)));
      pages++;
      showProgress?.(`Reading comments: page ${pages}, ${sightings.length} failures so far`);
      if (pages === MOST_PAGES) throw new ExplainedError(say`Only the latest ${MOST_PAGES * 100} comments were read.`);
    }
  } catch (error) {
    if (pages === 0) throw error;
    incomplete = reasonOf(error).prose;
  }
  const issues = await listOpenIssues(github, identity, MOST_ISSUE_PAGES).catch((error: unknown) => {
    incomplete ??= reasonOf(error).prose;
    return [];
  });
  const failures = await rankRecurring(sightings, issues);
  return { repository: github.fullName, since: since.toISOString(), failures, incomplete };
}
