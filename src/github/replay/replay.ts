// Replays a repository's failed runs, newest first, for as long as time and the rate limit allow. It writes nothing.
import { cached } from '../../model/collections.ts';
import { ExplainedError, InputError, reasonOf } from '../../model/errors.ts';
import { LIMITS } from '../../model/limits.ts';
import type { Replay, ReplayedRun, SkippedRun } from '../../model/replay.ts';
import { count, type Prose, say } from '../../model/text/prose.ts';
import { pendingSignals } from '../../model/time-limit.ts';
import { GitHub, type Host } from '../client.ts';
import { Deadline } from '../deadline.ts';
import type { Pull, Run } from '../endpoints.ts';
import { listJobs, REQUESTS_PER_JOB, SPARE_REQUESTS } from '../read/jobs.ts';
import { pullsOfBranch, pullsOpenFor } from '../read/pulls.ts';
import { countsForPullRequest, headOwnerOf, watchWorkflows } from '../read/runs.ts';
import { SnapshotSource } from '../read/snapshots.ts';
import { type ExamineOptions, Examiner } from '../subjects/examiner.ts';
import { examinePullRequest } from '../subjects/pull-request.ts';
import { outcomeOf, type PastFailure } from './outcome.ts';
import { asItWasAt, baseAt, firstFailedAttempt, mayHaveFailed, pullAsItWas, runsSince } from './past.ts';

/** The action's default for one triage. */
const SECONDS_PER_RUN = 300;
/** More than one run needs, apart from the requests for each failed job. */
const REQUESTS_PER_RUN = 70;
/** Logs expire by age, so after this many in a row the older ones are not worth a request. */
const MOST_EXPIRED_IN_A_ROW = 10;
/** The action's default for how far back history goes. */
const HISTORY_MS = 7 * 24 * 3_600_000;
const RATE_LIMITED = say`The token has too few requests left for now.`;

export interface ReplayOptions extends ExamineOptions {
  since: Date;
  workflows: string[];
  /** For the whole replay. */
  timeoutSeconds: number;
  /** Ends the replay with what it has so far. */
  interrupted: AbortSignal;
  showProgress(text: string): void;
}

export async function replay(host: Host, repository: string, options: ReplayOptions): Promise<Replay> {
  const replayer = new Replayer(host, repository, options);
  return replayer.replayAll().finally(() => replayer.snapshots.cleanUp());
}

class Replayer {
  readonly snapshots: SnapshotSource;
  readonly #github: GitHub;
  readonly #pulls = new Map<string, Promise<Pull[]>>();
  /** The clients of the run that is being replayed. */
  #clients: GitHub[] = [];

  constructor(
    host: Host,
    repository: string,
    private readonly options: ReplayOptions,
  ) {
    this.#github = new GitHub(host, repository, new Deadline(options.timeoutSeconds, options.interrupted));
    this.snapshots = new SnapshotSource(this.#github, { ...options, hidesLaterCommits: true });
  }

  async replayAll(): Promise<Replay> {
    const { since, workflows, showProgress } = this.options;
    const { fullName: repository, repositoryUrl } = this.#github;
    const result: Pick<Replay, 'runs' | 'skipped' | 'incomplete'> = { runs: [], skipped: [], incomplete: null };
    const later: Run[] = [];
    let expiredInARow = 0;
    let shown = '';
    try {
      showProgress('Listing the runs');
      const watch = await watchWorkflows(this.#github, workflows);
      if (watch.warnings[0]) throw new InputError(watch.warnings[0]);
      for await (const run of runsSince(this.#github, since)) {
        if (!countsForPullRequest(run, watch)) continue;
        if (mayHaveFailed(run)) {
          const text = `Replayed ${count(result.runs.length, 'failed run')}, back to ${run.created_at.slice(0, 10)}`;
          if (text !== shown) showProgress((shown = text));
          const one = await this.#replayOrSkip(run, later);
          if (one && 'report' in one) {
            result.runs.push(one);
            expiredInARow = 0;
          } else if (one) {
            result.skipped.push(one);
            if (one.why === 'expired' && ++expiredInARow === MOST_EXPIRED_IN_A_ROW)
              throw new Stop(say`The logs of older runs have expired.`);
          }
        }
        later.push(withoutBulk(run));
        this.#stopIfNeeded();
      }
    } catch (error) {
      const reason = this.#reasonToStop();
      const hasNothing = result.runs.length + result.skipped.length === 0;
      if (!(error instanceof ExplainedError) || (hasNothing && !reason && !(error instanceof Stop))) throw error;
      result.incomplete = reason ?? say`${reasonOf(error)}.`;
    }
    return { repository, repositoryUrl, since: since.toISOString(), ...result };
  }

  /** A run whose replay was disturbed is dropped, because its answer would be worse than the action's. */
  async #replayOrSkip(run: Run, later: Run[]): Promise<ReplayedRun | SkippedRun | undefined> {
    const result = await this.#replay(run, later).catch((error: unknown): SkippedRun => {
      // An old config file may be invalid.
      if (error instanceof Stop || !(error instanceof ExplainedError || error instanceof InputError)) throw error;
      return { url: run.html_url, why: 'unreadable', error: reasonOf(error).prose };
    });
    await pendingSignals();
    this.#stopIfNeeded();
    return result;
  }

  async #replay(run: Run, later: Run[]): Promise<ReplayedRun | SkippedRun | undefined> {
    const github = this.#github;
    const branch = `${run.head_repository?.full_name} ${headOwnerOf(run)}:${run.head_branch}`;
    const [pull, rival] = pullsOpenFor(run, await cached(this.#pulls, branch, () => pullsOfBranch(github, run, 'all')));
    if (!pull) return run.event === 'push' ? undefined : { url: run.html_url, why: 'no-pull-request' };
    const attempt = firstFailedAttempt({ ...run, mayBeOfPull: rival?.number }, await listJobs(github, run, 'all'));
    if (!attempt) return undefined;
    const needed = REQUESTS_PER_RUN + REQUESTS_PER_JOB * Math.min(attempt.failed.length, LIMITS.failedJobs);
    if (github.requestsLeftThisHour < SPARE_REQUESTS + needed) throw new Stop(RATE_LIMITED);
    const replayed = await this.#judge({ ...attempt, pull, laterRuns: later.toReversed() });
    return replayed ?? { url: run.html_url, why: 'expired' };
  }

  /** Judges from what was known then, and looks up what happened next. Undefined where a failed job's log has expired. */
  async #judge(failure: Omit<PastFailure, 'base'>): Promise<ReplayedRun | undefined> {
    const { run, endedAt, pull } = failure;
    const { host, fullName, deadline: overall } = this.#github;
    const options = { ...this.options, snapshots: this.snapshots };
    const deadline = new Deadline(Math.min(SECONDS_PER_RUN, overall.secondsLeft), options.interrupted);
    this.snapshots.startOver(deadline.at);
    const present = new GitHub(host, fullName, deadline);
    this.#clients = [present];
    const base = await baseAt(present, pull, run);
    const expiredLogs = new Set<number>();
    const past = new GitHub(host, fullName, deadline, asItWasAt(run, endedAt, base, expiredLogs));
    this.#clients.push(past);

    const state = { pull: pullAsItWas(pull, run, base), runs: [run] };
    const historySince = options.historySince && new Date(Date.parse(endedAt) - HISTORY_MS);
    const { report } = await new Examiner(past, { ...options, historySince }).run(examinePullRequest, state);
    if (failure.failed.some(({ id }) => expiredLogs.has(id))) return undefined;
    return {
      url: `${run.html_url}/attempts/${run.run_attempt}`,
      workflow: run.name ?? '',
      failedAt: endedAt,
      pullRequest: pull.number,
      author: pull.user?.login ?? '',
      commits: { base: base.sha, head: run.head_sha },
      report,
      outcome: await outcomeOf(new Examiner(present, options), { ...failure, base }, report.findings),
    };
  }

  #stopIfNeeded(): void {
    const reason = this.#reasonToStop();
    if (reason) throw new Stop(reason);
  }

  #reasonToStop(): Prose | undefined {
    if (this.options.interrupted.aborted) return say`It was interrupted.`;
    // In the last eighth of its time, a triage no longer downloads logs.
    if (this.#github.deadline.secondsLeft < Math.min(this.options.timeoutSeconds, SECONDS_PER_RUN) / 8)
      return say`The time limit was reached.`;
    const isLimited = (client: GitHub): boolean => client.wasLimited || client.requestsLeftThisHour <= SPARE_REQUESTS;
    return [this.#github, ...this.#clients].some(isLimited) ? RATE_LIMITED : undefined;
  }
}

class Stop extends ExplainedError {}

/** A month of a busy repository has many thousands of runs, and most of each is two copies of the repository's record. */
function withoutBulk(run: Run): Run {
  const { id, owner } = run.head_repository ?? {};
  const slim = { repository: {}, head_repository: { id, owner: { login: owner?.login } }, head_commit: null };
  return { ...run, ...slim, actor: undefined, triggering_actor: undefined } as Run;
}
