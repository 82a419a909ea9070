import { type BaseRun, type HistorySource, NO_PULL_REQUEST } from '../../model/history.ts';
import type { Source } from '../../model/sources.ts';

/** A history that holds one run of the base, made of the user's logs. Only their text says which jobs they are of. */
export function givenBase(logs: Source[]): HistorySource {
  const jobs = logs.map((log) => ({ log, attachments: [] }));
  const run: BaseRun = {
    standsForTheBase: true,
    passOf: async () => undefined,
    passedJobs: async () => [],
    failedJobs: async () => jobs,
  };
  return {
    isGiven: true,
    since: new Date(0),
    own: async () => NO_PULL_REQUEST,
    pullRequest: async () => NO_PULL_REQUEST,
    baseSubjects: async () => [],
    baseRun: async () => run,
    earlierAttempts: async () => [],
    earlierPushes: async () => [],
    async *recentComments() {},
    openIssues: async () => [],
    issueUrl: () => '',
  };
}
