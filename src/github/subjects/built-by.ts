// Which commit each job built, and so which repository and history its failures are judged against.
// Nothing is guessed: a job whose commit is not shown has none.
import { cached, unique } from '../../model/collections.ts';
import { ExplainedError } from '../../model/errors.ts';
import type { Checkout } from '../../model/failure.ts';
import type { BuiltCommit, HistorySource, JobCheckouts } from '../../model/history.ts';
import { say } from '../../model/text/prose.ts';
import type { TriageInput } from '../../triage/triage-input.ts';
import type { GitHub } from '../client.ts';
import type { Run } from '../endpoints.ts';

type BuiltBy = NonNullable<TriageInput['builtBy']>;

export const NOT_THE_HEAD = say`the job did not check out the commit that its run is for`;

/**
 * The commits of these repositories that a job checked out. A job that shows none, such as one that tests an artifact,
 * has those of the other jobs of its run.
 */
export function commitsOf(own: JobCheckouts, all: JobCheckouts[], repositories: (string | undefined)[]): string[] {
  const isOurs = ({ repository }: Checkout): boolean =>
    repository === undefined || repositories.some((name) => name?.toLowerCase() === repository.toLowerCase());
  const ofRun = all.filter(({ job }) => job?.runId === own.job?.runId);
  const checkouts = (own.checkouts.some(isOurs) ? [own] : ofRun).flatMap((each) => each.checkouts.filter(isOurs));
  if (checkouts.some(({ isLeft }) => isLeft))
    throw new ExplainedError(say`the job merged, rebased or changed its commit after the checkout`);
  return unique(checkouts.map(({ commit }) => commit));
}

/** `find` throws the reason why a job's commit is not known. Jobs with the same reason are judged together. */
export function orNotKnown(history: HistorySource | undefined, find: BuiltBy): BuiltBy {
  const byReason = new Map<string, BuiltCommit>();
  return (job, all) =>
    find(job, all).catch((error: unknown) => {
      if (!(error instanceof ExplainedError)) throw error;
      const openRepository = (): Promise<never> => Promise.reject(error);
      return cached(byReason, error.message, () => ({ openRepository, history, isHead: false }));
    });
}

/** A run for a push or a merge queue builds its own commit, unless a job's log shows otherwise. */
export function builtByRun(github: GitHub, run: Run | undefined, head: BuiltCommit): BuiltBy {
  return orNotKnown(head.history, async (job) => {
    const commits = run ? commitsOf(job, [], [github.fullName]) : [];
    if (commits.length === 0 || commits.some((commit) => run?.head_sha.startsWith(commit))) return head;
    throw new ExplainedError(NOT_THE_HEAD);
  });
}
