// What the repository's other runs, comments and issues say about a pull request or a push.
import { firstOf, once, uniqueBy } from '../../model/collections.ts';
import { ExplainedError } from '../../model/errors.ts';
import { type HistorySource, type PullRequestFacts, NO_PULL_REQUEST } from '../../model/history.ts';
import { say } from '../../model/text/prose.ts';
import type { GitHub } from '../client.ts';
import type { Pull, Run } from '../endpoints.ts';
import { orElse } from '../errors.ts';
import type { CheckState } from './check-state.ts';
import { listOpenIssues, recentBotComments, searchOpenIssues } from './comments.ts';
import { OtherRuns } from './other-runs.ts';
import { readPull } from './pulls.ts';
import { type PushRange, subjectOf } from './push-range.ts';
import { hasPassed, headOwnerOf } from './runs.ts';

/** The whole repository shares 1,000 requests an hour. */
const BUDGET = 30;
/** Kept back for the tracking issue, which is looked for last. */
const FOR_ISSUES = 3;
const MOST_COMMENT_PAGES = 12;
/** How far "shortly before the base" goes, in commits. */
const NEAR_COMMITS = 20;
const MOST_EARLIER_PUSHES = 3;
/** GitHub's search takes five operators. */
const MOST_SEARCH_TERMS = 6;

async function factsOf(github: GitHub, { number, user, title, body }: Pull): Promise<PullRequestFacts> {
  const purpose = `list the commits of pull request ${number}`;
  const listed = await github.list(purpose, 'pulls.listCommits', { pull_number: number });
  const commits = listed.flatMap(({ sha, commit: { author, message } }) =>
    author?.date ? [sha, `${author.email} ${author.date} ${message}`] : [sha],
  );
  return { number, author: user?.login ?? '', title, body: body ?? '', commits };
}

/** `wasBuiltOn` says that the jobs are known to have merged the pull request into that very commit of the base. */
type Base = { sha: string; wasBuiltOn: boolean };
type RunFilter = { branch?: string; event?: string; head_sha?: string };

export function historyOfPull(github: GitHub, since: Date, { pull, runs }: CheckState, base: Base): HistorySource {
  let spent = 0;
  async function spend<T>(work: () => Promise<T>, allowance = BUDGET - FOR_ISSUES): Promise<T> {
    const before = github.requests;
    return github.within(before + allowance - spent, work).finally(() => (spent += github.requests - before));
  }
  const others = new OtherRuns(github, runs, spend);
  const own = once(() => spend(() => factsOf(github, pull)));
  const baseCommits = once(() =>
    spend(() => github.firstPage("list the base's commits", 'repos.listCommits', { sha: base.sha })),
  );

  /** The runs of the same workflow that passed or failed, newest first. */
  async function finishedRuns({ workflow_id }: Run, filter: RunFilter): Promise<Run[]> {
    const query = { ...filter, workflow_id, status: 'completed' } as const;
    const all = await spend(() => github.firstPage("list the workflow's runs", 'actions.listWorkflowRuns', query));
    return all.filter((run) => hasPassed(run) || run.conclusion === 'failure').sort((a, b) => b.id - a.id);
  }

  return {
    since,
    own,
    pullRequest: (number) => spend(async () => factsOf(github, await readPull(github, number))),
    baseSubjects: async () => (await baseCommits()).map(subjectOf),
    earlierAttempts: (runId) => others.earlierAttemptsOf(runId),
    issueUrl: (number) => `${github.repositoryUrl}/issues/${number}`,

    async baseRun(runId) {
      const run = others.currentRun(runId);
      if (!run) return undefined;
      // In a merge queue the base is the entry ahead, which ran on a branch of its own.
      const inQueue = { event: 'merge_group', head_sha: base.wasBuiltOn ? base.sha : undefined };
      const [ahead] = run.event === inQueue.event ? await finishedRuns(run, inQueue) : [];
      if (ahead) return others.asBase(run, ahead, true);
      const near = (await baseCommits()).slice(0, NEAR_COMMITS).map(({ sha }) => sha);
      // A fork's branch may have the base branch's name.
      const list = async (head_sha?: string): Promise<Run[]> => {
        const all = await finishedRuns(run, { head_sha, branch: pull.base.ref });
        return all.filter(({ event }) => !event.startsWith('pull_request'));
      };
      const nearestIn = (some: Run[]): Run | undefined =>
        firstOf(near, (sha) => some.find((each) => each.head_sha === sha));
      const recent = await list();
      const nearest = nearestIn(recent) ?? (recent.length > 0 ? nearestIn(await list(near[0])) : undefined);
      if (!nearest) return undefined;
      const [latest] = recent;
      const lastGreen = recent.find((each) => each.id <= nearest.id && hasPassed(each))?.id ?? 0;
      const red = recent.filter(({ id }) => id <= nearest.id && id > lastGreen);
      // Without the repository, the base that was built is not known for sure, and it may be any later commit.
      const later = recent.filter(({ id }) => id > nearest.id).slice(0, base.wasBuiltOn ? 1 : undefined);
      const isRecent = Date.parse(nearest.created_at) >= since.getTime();
      return {
        ...others.of(run, nearest),
        standsForTheBase: nearest.head_sha === near[0] && isRecent && later.every(hasPassed),
        greenSince: latest && hasPassed(latest) ? latest.html_url : undefined,
        redStreak: { runs: red.length, since: (red.at(-1) ?? nearest).created_at },
      };
    },

    async earlierPushes(runId) {
      const run = others.currentRun(runId);
      if (run?.event !== 'pull_request' || !run.head_branch) return [];
      const earlier = (await finishedRuns(run, { branch: run.head_branch }))
        .filter((each) => each.id < run.id && each.event === run.event && each.head_sha !== run.head_sha)
        .filter((each) => headOwnerOf(each) === headOwnerOf(run) && each.created_at >= pull.created_at);
      if (earlier.length === 0) return [];
      const [[tip], { commits }] = [await baseCommits(), await own()];
      const baseTime = Date.parse(tip?.commit.committer?.date ?? '');
      // A job that builds the branch as it is gets a newer base from a rebase too.
      const hasSameBase = ({ created_at: time, head_sha: commit }: Run): boolean =>
        baseTime < Date.parse(time) && (base.wasBuiltOn || commits.includes(commit));
      return uniqueBy(earlier, (each) => each.head_sha)
        .slice(0, MOST_EARLIER_PUSHES)
        .map((each) => ({ ...others.of(run, each), hasSameBase: hasSameBase(each) }));
    },

    async *recentComments() {
      const pages = recentBotComments(github, since)[Symbol.asyncIterator]();
      for (let read = 0; read < MOST_COMMENT_PAGES; read++) {
        const { done, value } = await spend(() => pages.next());
        if (done) return;
        yield value;
      }
      throw new ExplainedError(say`only the latest ${MOST_COMMENT_PAGES * 100} comments were read.`);
    },

    openIssues: (keys) =>
      spend(async () => {
        const labelled = await listOpenIssues(github, FOR_ISSUES - 1);
        // Someone without rights cannot label the issue that they open.
        const sought = keys.filter((key) => !labelled.some(({ body }) => body.includes(key)));
        return [...labelled, ...(await searchOpenIssues(github, sought.slice(0, MOST_SEARCH_TERMS)).catch(orElse([])))];
      }, BUDGET),
  };
}

const MOST_ISSUE_PAGES = 2;

/** What a branch's own runs say about a push. Pull requests say nothing: they fail too when the push broke their base. */
export function historyOfPush(github: GitHub, since: Date, runs: Run[], range: PushRange): HistorySource {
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
    openIssues: () => listOpenIssues(github, MOST_ISSUE_PAGES),
    issueUrl: (number) => `${github.repositoryUrl}/issues/${number}`,
  };
}
