import type { HistorySource } from '../../model/history.ts';
import type { GitHub } from '../client.ts';
import type { Identity, Run } from '../types.ts';
import { listOpenIssues } from './comments.ts';
import { OtherRuns } from './other-runs.ts';
import type { PushRange } from './push-range.ts';

const MOST_EARLIER_PUSHES = 3;
const MOST_ISSUE_PAGES = 2;

/** What a branch's own runs say about a push. Pull requests say nothing: they fail too when the push broke their base. */
export function historyOfPush(
  github: GitHub,
  identity: Identity,
  since: Date,
  runs: Run[],
  { baseRuns, redRuns }: PushRange,
): HistorySource {
  const others = new OtherRuns(github, (work) => work());
  const runWith = (id: number | undefined): Run | undefined => runs.find((run) => run.id === id);
  const noPullRequest = { number: 0, author: '', title: '', body: '', commits: [] };
  return {
    since,
    own: async () => noPullRequest,
    pullRequest: async () => noPullRequest,
    baseSubjects: async () => [],
    async baseRun(runId) {
      const run = runWith(runId);
      const base = baseRuns.find((each) => each.workflow_id === run?.workflow_id);
      if (!run || !base) return undefined;
      // Over a longer time, the runner's image and the dependencies change too.
      const standsForTheBase = Date.parse(base.created_at) >= since.getTime();
      return { ...others.of(run, base), standsForTheBase, redStreak: { runs: 1, since: base.created_at } };
    },
    async earlierAttempts(runId) {
      const run = runWith(runId);
      return run ? others.earlierAttemptsOf(run) : [];
    },
    async earlierPushes(runId) {
      const run = runWith(runId);
      if (!run) return [];
      const earlier = redRuns.filter((each) => each.workflow_id === run.workflow_id).slice(-MOST_EARLIER_PUSHES);
      return earlier.reverse().map((each) => ({ ...others.of(run, each), commit: each.head_sha, hasSameBase: true }));
    },
    async *recentComments() {},
    openIssues: () => listOpenIssues(github, identity, { labels: identity.issueLabel }, MOST_ISSUE_PAGES),
    issueUrl: (number) => `${github.repositoryUrl}/issues/${number}`,
  };
}
