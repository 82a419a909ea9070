// Replays a repository's failed runs, newest first, for as long as time and the rate limit allow. It writes nothing.
import { setImmediate } from 'node:timers/promises';
import { cached } from '../../model/collections.ts';
import { ExplainedError, InputError, reasonOf } from '../../model/errors.ts';
import { LIMITS } from '../../model/limits.ts';
import type { Replay, ReplayedRun, SkippedRun } from '../../model/replay.ts';
import { count, type Prose, say } from '../../model/text/prose.ts';
import { GitHub, type Host, type Intercept } from '../client.ts';
import { Deadline } from '../deadline.ts';
import { SPARE_REQUESTS } from '../read/gather-jobs.ts';
import { listJobs } from '../read/jobs.ts';
import { pullsOfBranch, pullsOpenFor } from '../read/run-owners.ts';
import { countsForPullRequest, watchWorkflows } from '../read/runs.ts';
import { SnapshotSource } from '../read/snapshots.ts';
import type { ExamineOptions } from '../subjects/examiner.ts';
import type { Pull, Run } from '../types.ts';
import { firstFailedAttempt, mayHaveFailed, runsSince } from './failed-runs.ts';
import { replayRun } from './replay-run.ts';

/** The action's default for one triage. */
const SECONDS_PER_RUN = 300;
/** More than one run needs, apart from two requests for each failed job. */
const REQUESTS_PER_RUN = 70;
/** Logs expire by age, so after this many in a row the older ones are not worth a request. */
const MOST_EXPIRED_IN_A_ROW = 10;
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
  try {
    return await replayer.replayAll();
  } finally {
    replayer.snapshots.cleanUp();
  }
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
    const result: Replay = {
      repository,
      repositoryUrl,
      since: since.toISOString(),
      runs: [],
      skipped: [],
      incomplete: null,
    };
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
    return result;
  }

  /** A run whose replay was disturbed is dropped, because its answer would be worse than the action's. */
  async #replayOrSkip(run: Run, later: Run[]): Promise<ReplayedRun | SkippedRun | undefined> {
    const result = await this.#replay(run, later).catch((error: unknown): SkippedRun => {
      // An old config file may be invalid.
      if (error instanceof Stop || !(error instanceof ExplainedError || error instanceof InputError)) throw error;
      return { url: run.html_url, why: 'unreadable', error: reasonOf(error).prose };
    });
    // Ctrl-C stops git at once, and reaches this process only after two turns of the event loop.
    await setImmediate();
    await setImmediate();
    this.#stopIfNeeded();
    return result;
  }

  async #replay(run: Run, later: Run[]): Promise<ReplayedRun | SkippedRun | undefined> {
    const { options, snapshots } = this;
    const github = this.#github;
    const branch = `${run.head_repository?.full_name} ${run.head_repository?.owner?.login}:${run.head_branch}`;
    const [pull, rival] = pullsOpenFor(run, await cached(this.#pulls, branch, () => pullsOfBranch(github, run, 'all')));
    if (!pull) return run.event === 'push' ? undefined : { url: run.html_url, why: 'no-pull-request' };
    const attempt = firstFailedAttempt({ ...run, mayBeOfPull: rival?.number }, await listJobs(github, run, 'all'));
    if (!attempt) return undefined;
    const needed = REQUESTS_PER_RUN + 2 * Math.min(attempt.failed.length, LIMITS.failedJobs);
    if (github.requestsLeftThisHour < SPARE_REQUESTS + needed) throw new Stop(RATE_LIMITED);

    const deadline = new Deadline(Math.min(SECONDS_PER_RUN, github.deadline.secondsLeft), options.interrupted);
    this.#clients = [];
    const connect = (intercept?: Intercept): GitHub => {
      const client = new GitHub(github.host, github.fullName, deadline, intercept);
      this.#clients.push(client);
      return client;
    };
    snapshots.startOver(deadline.at);
    const task = { attempt, pull, laterRuns: later.toReversed(), connect, options: { ...options, snapshots } };
    return (await replayRun(task)) ?? { url: run.html_url, why: 'expired' };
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
    const isLimited = [this.#github, ...this.#clients].some(
      (client) => client.wasLimited || client.requestsLeftThisHour <= SPARE_REQUESTS,
    );
    return isLimited ? RATE_LIMITED : undefined;
  }
}

class Stop extends ExplainedError {}

/** A month of a busy repository has many thousands of runs, and most of each is two copies of the repository's record. */
function withoutBulk(run: Run): Run {
  const { id, owner } = run.head_repository ?? {};
  const slim = { repository: {}, head_repository: { id, owner: { login: owner?.login } }, head_commit: null };
  return { ...run, ...slim, actor: undefined, triggering_actor: undefined } as Run;
}
