import type { HistorySource } from '../../model/history.ts';
import { GitHub } from '../client.ts';
import type { Run } from '../endpoints.ts';
import { listOpenIssues } from './comments.ts';
import { type HistoryOptions, MOST_EARLIER_PUSHES, OtherRuns } from './other-runs.ts';
import type { PushRange } from './push-range.ts';

const MOST_ISSUE_PAGES = 2;
const NO_PULL_REQUEST = { number: 0, author: '', title: '', body: '', commits: [] };

/** What a branch's own runs say about a push. Pull requests say nothing: they fail too when the push broke their base. */
export function historyOfPush(
  github: GitHub,
  options: HistoryOptions,
  runs: Run[],
  range: PushRange,
): HistorySource | undefined {
  const since = options.historySince;
  if (!since) return undefined;
  const others = new OtherRuns(github, runs);
  return {
    since,
    own: async () => NO_PULL_REQUEST,
    pullRequest: async () => NO_PULL_REQUEST,
    baseSubjects: async () => [],
    async baseRun(runId) {
      const run = others.currentRun(runId);
      const base = range.baseRuns.find((each) => each.workflow_id === run?.workflow_id);
      // Over a longer time, the runner's image and the dependencies change too.
      return run && base && others.asBase(run, base, Date.parse(base.created_at) >= since.getTime());
    },
    earlierAttempts: (runId) => others.earlierAttemptsOf(runId),
    async earlierPushes(runId) {
      const run = others.currentRun(runId);
      if (!run) return [];
      const earlier = range.redRuns.filter((each) => each.workflow_id === run.workflow_id).slice(-MOST_EARLIER_PUSHES);
      return earlier.reverse().map((each) => ({ ...others.of(run, each), hasSameBase: true }));
    },
    async *recentComments() {},
    openIssues: () => listOpenIssues(github, options, MOST_ISSUE_PAGES),
    issueUrl: (number) => `${github.repositoryUrl}/issues/${number}`,
  };
}
