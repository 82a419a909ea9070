import { uniqueBy } from '../../model/collections.ts';
import { ExplainedError } from '../../model/errors.ts';
import type {
  BaseRun,
  BotComment,
  EarlierPush,
  HistorySource,
  OpenIssue,
  OtherRun,
  PullRequestFacts,
} from '../../model/history.ts';
import { say } from '../../model/text/prose.ts';
import type { GitHub } from '../client.ts';
import { orElse } from '../errors.ts';
import { asIs, type Identity, type Pull, type Run } from '../types.ts';
import { type CheckState, readPull } from './check-state.ts';
import { listOpenIssues, recentBotComments, toOpenIssues } from './comments.ts';
import { OtherRuns } from './other-runs.ts';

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

interface BaseCommit {
  sha: string;
  commit: { message: string; committer?: { date?: string } | null };
}

export class GitHubHistory implements HistorySource {
  #spent = 0;
  #own: Promise<PullRequestFacts> | undefined;
  #baseCommits: Promise<BaseCommit[]> | undefined;
  readonly #others: OtherRuns;

  /** `builtOn` gives the base that CI built on, once that is known. */
  constructor(
    private readonly github: GitHub,
    private readonly state: CheckState,
    private readonly identity: Identity,
    readonly since: Date,
    private readonly builtOn: () => string | undefined,
  ) {
    this.#others = new OtherRuns(github, (work) => this.#spend(work));
  }

  own(): Promise<PullRequestFacts> {
    return (this.#own ??= this.#spend(() => this.#factsOf(this.state.pull)));
  }

  pullRequest(number: number): Promise<PullRequestFacts> {
    return this.#spend(async () => this.#factsOf(await readPull(this.github, number)));
  }

  async baseSubjects(): Promise<string[]> {
    return (await this.#commitsOfBase()).map(({ commit }) => commit.message.split('\n')[0] ?? '');
  }

  async baseRun(runId: number | undefined): Promise<BaseRun | undefined> {
    const run = this.#run(runId);
    if (!run) return undefined;
    // In a merge queue the base is the entry ahead, which ran on a branch of its own.
    const [ahead] =
      run.event === 'merge_group' ? await this.#finishedRuns(run, { event: run.event, head_sha: this.builtOn() }) : [];
    if (ahead)
      return {
        ...this.#others.of(run, ahead),
        standsForTheBase: true,
        redStreak: { runs: 1, since: ahead.created_at },
      };
    const near = (await this.#commitsOfBase()).slice(0, NEAR_COMMITS).map(({ sha }) => sha);
    // A fork's branch may have the base branch's name.
    const list = async (filter: { head_sha?: string }): Promise<Run[]> =>
      (await this.#finishedRuns(run, { ...filter, branch: this.state.pull.base.ref })).filter(
        ({ event }) => !event.startsWith('pull_request'),
      );
    const nearestIn = (runs: Run[]): Run | undefined =>
      near.flatMap((sha) => runs.filter((each) => each.head_sha === sha))[0];
    const recent = await list({});
    const nearest = nearestIn(recent) ?? (recent.length > 0 ? nearestIn(await list({ head_sha: near[0] })) : undefined);
    if (!nearest) return undefined;
    const [latest] = recent;
    const lastGreen = recent.find(({ id, conclusion }) => id <= nearest.id && conclusion === 'success')?.id ?? 0;
    const red = recent.filter(({ id }) => id <= nearest.id && id > lastGreen);
    // Without the repository, the base that was built is not known for sure, and it may be any later commit.
    const later = recent.filter(({ id }) => id > nearest.id).slice(0, this.builtOn() ? 1 : undefined);
    return {
      ...this.#others.of(run, nearest),
      standsForTheBase:
        nearest.head_sha === near[0] &&
        Date.parse(nearest.created_at) >= this.since.getTime() &&
        later.every(({ conclusion }) => conclusion === 'success'),
      greenSince: latest?.conclusion === 'success' ? latest.html_url : undefined,
      redStreak: { runs: red.length, since: (red.at(-1) ?? nearest).created_at },
    };
  }

  async earlierAttempts(runId: number): Promise<OtherRun[]> {
    const run = this.#run(runId);
    return run ? this.#others.earlierAttemptsOf(run) : [];
  }

  async earlierPushes(runId: number): Promise<EarlierPush[]> {
    const run = this.#run(runId);
    if (run?.event !== 'pull_request' || !run.head_branch) return [];
    const earlier = (await this.#finishedRuns(run, { branch: run.head_branch })).filter(
      (each) =>
        each.id < run.id &&
        each.event === run.event &&
        each.head_sha !== run.head_sha &&
        each.head_repository?.owner?.login === run.head_repository?.owner?.login &&
        each.created_at >= this.state.pull.created_at,
    );
    if (earlier.length === 0) return [];
    const [[base], { commits }] = [await this.#commitsOfBase(), await this.own()];
    const baseTime = Date.parse(base?.commit.committer?.date ?? '');
    return uniqueBy(earlier, (each) => each.head_sha)
      .slice(0, MOST_EARLIER_PUSHES)
      .map((each) => ({
        ...this.#others.of(run, each),
        commit: each.head_sha,
        // A job that builds the branch as it is gets a newer base from a rebase too.
        hasSameBase:
          baseTime < Date.parse(each.created_at) && (this.builtOn() !== undefined || commits.includes(each.head_sha)),
      }));
  }

  async *recentComments(): AsyncIterable<BotComment[]> {
    const pages = recentBotComments(this.github, this.identity, this.since)[Symbol.asyncIterator]();
    for (let read = 0; ; read++) {
      if (read === MOST_COMMENT_PAGES)
        throw new ExplainedError(say`only the latest ${MOST_COMMENT_PAGES * 100} comments were read.`);
      const { done, value } = await this.#spend(() => pages.next());
      if (done) return;
      yield value;
    }
  }

  openIssues(keys: string[]): Promise<OpenIssue[]> {
    const { github, identity } = this;
    return this.#spend(async () => {
      const labelled = await listOpenIssues(github, identity, { labels: identity.issueLabel }, FOR_ISSUES - 1);
      // Someone without rights cannot label the issue that they open.
      const sought = keys.filter((key) => !labelled.some(({ body }) => body.includes(key))).slice(0, MOST_SEARCH_TERMS);
      // Without the brackets, each `OR` would leave the repository. Only the advanced search knows them.
      const q = `repo:${github.fullName} is:issue is:open (${sought.join(' OR ')})`;
      const found =
        sought.length === 0
          ? undefined
          : await github
              .call('search the issues', 'issues: read', (rest) =>
                rest.search.issuesAndPullRequests({ q, advanced_search: 'true', per_page: 30 }),
              )
              .catch(orElse(undefined));
      return [...labelled, ...toOpenIssues(found?.items.filter((issue) => github.owns(issue)) ?? [], identity)];
    }, BUDGET);
  }

  issueUrl(number: number): string {
    return `${this.github.repositoryUrl}/issues/${number}`;
  }

  #run(id: number | undefined): Run | undefined {
    return this.state.runs.find((run) => run.id === id);
  }

  /** The runs of the same workflow that passed or failed, newest first. */
  async #finishedRuns(
    { workflow_id }: Run,
    filter: { branch?: string; event?: string; head_sha?: string },
  ): Promise<Run[]> {
    const { workflow_runs: runs } = await this.#spend(() =>
      this.github.call("list the workflow's runs", 'actions: read', (rest, repo) =>
        rest.actions.listWorkflowRuns({ ...repo, ...filter, workflow_id, status: 'completed', per_page: 100 }),
      ),
    );
    return runs
      .filter(({ conclusion }) => conclusion === 'success' || conclusion === 'failure')
      .sort((a, b) => b.id - a.id);
  }

  #commitsOfBase(): Promise<BaseCommit[]> {
    const sha = this.builtOn() ?? this.state.pull.base.sha;
    return (this.#baseCommits ??= this.#spend(() =>
      this.github.call("list the base's commits", 'contents: read', (rest, repo) =>
        rest.repos.listCommits({ ...repo, sha, per_page: 100 }),
      ),
    ));
  }

  async #factsOf({ number, user, title, body }: Pull): Promise<PullRequestFacts> {
    const commits = await this.github.list(
      `list the commits of pull request ${number}`,
      'pull-requests: read',
      (rest, page) => rest.pulls.listCommits({ ...page, pull_number: number }),
      asIs,
    );
    const identities = commits.flatMap(({ sha, commit: { author, message } }) =>
      author?.date ? [sha, `${author.email} ${author.date} ${message}`] : [sha],
    );
    return { number, author: user?.login ?? '', title, body: body ?? '', commits: identities };
  }

  async #spend<T>(work: () => Promise<T>, allowance = BUDGET - FOR_ISSUES): Promise<T> {
    const before = this.github.requests;
    try {
      return await this.github.within(before + allowance - this.#spent, work);
    } finally {
      this.#spent += this.github.requests - before;
    }
  }
}
