// Finds the runs that failed in a period, also those that a re-run has since turned green.
import { groupBy } from '../../model/collections.ts';
import type { GitHub } from '../client.ts';
import type { Run, RunJob } from '../endpoints.ts';
import { attemptOf, hasFailed } from '../read/runs.ts';
import { timeFilter } from './past.ts';

/** GitHub lists no more for one filter. */
const MOST_LISTED = 1000;

export interface FailedAttempt {
  /** As it was when that attempt ended. */
  run: Run;
  endedAt: string;
  failed: RunJob[];
  /** The jobs of the attempts that came after it. */
  later: RunJob[];
}

/** Newest first. Each page is read when it is needed. */
export async function* runsSince(github: GitHub, since: Date): AsyncIterable<Run> {
  const seen = new Set<number>();
  for (let until = timeFilter(new Date()); ;) {
    const created = `${timeFilter(since)}..${until}`;
    const before = seen.size;
    let listed = 0;
    for await (const page of github.pages('list the workflow runs', 'actions.listWorkflowRunsForRepo', { created })) {
      for (const run of page.filter(({ id }) => !seen.has(id))) {
        seen.add(run.id);
        until = timeFilter(run.created_at);
        yield run;
      }
      if ((listed += page.length) >= MOST_LISTED) break;
    }
    if (listed < MOST_LISTED || seen.size === before) return;
  }
}

export const mayHaveFailed = (run: Run): boolean => hasFailed(run) || attemptOf(run) > 1;

/** `jobs` are those of all the run's attempts. */
export function firstFailedAttempt(run: Run, jobs: RunJob[]): FailedAttempt | undefined {
  const [attempt, ofAttempt = []] =
    [...groupBy(jobs, attemptOf)]
      .sort(([a], [b]) => a - b)
      .find(([number, group]) => group.some(hasFailed) && (number < attemptOf(run) || hasFailed(run))) ?? [];
  if (attempt === undefined) return undefined;
  const ends = ofAttempt.map((job) => job.completed_at ?? job.started_at).sort();
  return {
    run: { ...run, run_attempt: attempt, status: 'completed', conclusion: 'failure' },
    endedAt: ends.at(-1) ?? run.created_at,
    failed: ofAttempt.filter(hasFailed),
    later: jobs.filter((job) => attemptOf(job) > attempt),
  };
}
