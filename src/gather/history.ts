import type { GitHub } from '../github/client.ts';
import { asIs, type Identity, type Pull, type Run } from '../github/types.ts';
import { ExplainedError } from '../model/errors.ts';
import type { Job } from '../model/failure.ts';
import type { BaseRun, BotComment, HistorySource, OpenIssue, PullRequestFacts } from '../model/history.ts';
import type { Unit } from '../model/sources.ts';
import { own, say } from '../text/prose.ts';
import { type CheckState, readPull } from './check-state.ts';
import { listOpenIssues, recentBotComments, toOpenIssues } from './comments.ts';
import { failedJobsIn, jobOf, listJobs } from './jobs.ts';

/** The whole repository shares 1,000 requests an hour. */
const BUDGET = 30;
/** Kept back for the tracking issue, which is looked for last. */
const FOR_ISSUES = 3;
const MOST_COMMENT_PAGES = 12;
/** How far "shortly before the base" goes, in commits. */
const NEAR_COMMITS = 20;
const MOST_BASE_LOGS = 4;
/** GitHub's search takes five operators. */
const MOST_SEARCH_TERMS = 6;

export class GitHubHistory implements HistorySource {
  #spent = 0;
  #own: Promise<PullRequestFacts> | undefined;
  #baseCommits: Promise<{ sha: string; commit: { message: string } }[]> | undefined;

  /** `builtOn` gives the base that CI built on, once that is known. */
  constructor(
    private readonly github: GitHub,
    private readonly state: CheckState,
    private readonly identity: Identity,
    readonly since: Date,
    private readonly builtOn: () => string | undefined,
  ) {}

  own(): Promise<PullRequestFacts> {
    return (this.#own ??= this.#spend(() => this.#factsOf(this.state.pull)));
  }

  pullRequest(number: number): Promise<PullRequestFacts> {
    return this.#spend(async () => this.#factsOf(await readPull(this.github, number)));
  }

  async baseSubjects(): Promise<string[]> {
    return (await this.#commitsOfBase()).map(({ commit }) => commit.message.split('\n')[0] ?? '');
  }

  async failedBaseRuns(): Promise<BaseRun[]> {
    const near = (await this.#commitsOfBase()).slice(0, NEAR_COMMITS).map(({ sha }) => sha);
    const found: BaseRun[] = [];
    for (const run of this.#failedRuns) {
      const list = async (filter: { head_sha?: string }): Promise<Run[]> => {
        const query = {
          ...filter,
          workflow_id: run.workflow_id,
          branch: this.state.pull.base.ref,
          status: 'completed' as const,
          per_page: 100,
        };
        const { workflow_runs: runs } = await this.#spend(() =>
          this.github.call("list the base branch's runs", 'actions: read', (rest, repo) =>
            rest.actions.listWorkflowRuns({ ...repo, ...query }),
          ),
        );
        // A fork's branch may have the base branch's name.
        return runs
          .filter(
            ({ event, conclusion }) =>
              !event.startsWith('pull_request') && (conclusion === 'success' || conclusion === 'failure'),
          )
          .sort((a, b) => b.id - a.id);
      };
      const nearestIn = (runs: Run[]): Run | undefined =>
        near.flatMap((sha) => runs.filter((each) => each.head_sha === sha))[0];
      const recent = await list({});
      const nearest =
        nearestIn(recent) ?? (recent.length > 0 ? nearestIn(await list({ head_sha: near[0] })) : undefined);
      const [latest] = recent;
      if (nearest?.conclusion === 'failure')
        found.push({
          forRun: run.id,
          url: nearest.html_url,
          greenSince: latest?.conclusion === 'success' ? latest.html_url : undefined,
          failedJobs: () => this.#failedJobsOf(nearest),
        });
    }
    return found;
  }

  async passedAttempts(): Promise<Job[]> {
    const passed: Job[] = [];
    for (const run of this.#failedRuns.filter(({ run_attempt: attempt = 1 }) => attempt > 1)) {
      const jobs = await this.#spend(() => listJobs(this.github, run, 'all'));
      passed.push(...jobs.filter((job) => job.conclusion === 'success').map((job) => jobOf(job, run)));
    }
    return passed;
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
      const q = `repo:${github.fullName} is:issue is:open ${sought.join(' OR ')}`;
      const found =
        sought.length === 0
          ? undefined
          : await github
              .call('search the issues', 'issues: read', (rest) =>
                rest.search.issuesAndPullRequests({ q, per_page: 30 }),
              )
              .catch(() => undefined);
      return [...labelled, ...toOpenIssues(found?.items.filter((issue) => github.owns(issue)) ?? [], identity)];
    }, BUDGET);
  }

  issueUrl(number: number): string {
    return `${this.github.repositoryUrl}/issues/${number}`;
  }

  get #failedRuns(): Run[] {
    return this.state.runs.filter((run) => run.conclusion !== 'success');
  }

  async #failedJobsOf(run: Run): Promise<Unit[]> {
    const failed = failedJobsIn(this.github, run, await this.#spend(() => listJobs(this.github, run)));
    return failed.slice(0, MOST_BASE_LOGS).map(({ unit: { log, ...unit } }) => ({
      ...unit,
      annotations: undefined,
      log: log && { ...log, open: () => this.#spend(log.open) },
    }));
  }

  #commitsOfBase(): Promise<{ sha: string; commit: { message: string } }[]> {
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
