// Finds the runs that failed in a period, also those that a re-run has since turned green, and makes GitHub answer as it
// did when one of them ended.
import { groupBy } from '../../model/collections.ts';
import { ExplainedError } from '../../model/errors.ts';
import { say } from '../../model/text/prose.ts';
import type { Answer, GitHub, Intercept } from '../client.ts';
import {
  type Artifact,
  type Comment,
  type Comparison,
  listIn,
  type Pull,
  type Run,
  type RunJob,
} from '../endpoints.ts';
import { changeIn, compare } from '../read/change.ts';
import { attemptOf, hasFailed } from '../read/runs.ts';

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

/** The base branch as it was when a run of a pull request began. */
export interface PastBase {
  ref: string;
  /** A commit that it had then, and one that holds every commit that it had then. */
  sha: string;
  tip: string;
  /** The runs for its pushes until then, newest first. */
  runs: Run[];
  /** The pull request's files and commits at that run. */
  comparison: Comparison;
}

const GONE = 410;
const MOST_COMMITS = 100;

/** Nothing that happened later changes these, unless a comment says otherwise. */
const TIMELESS = [
  'actions/artifacts/{artifact_id}/{archive_format}',
  'check-runs/{check_run_id}/annotations',
  'commits',
  'commits/{ref}',
  'commits/{commit_sha}/pulls',
  // A later change of the base branch hides which one the run was built on, and so it still stops every excuse.
  'issues/{issue_number}/events',
];

/** In the form that GitHub's filters take. */
const timeFilter = (time: string | Date): string => new Date(time).toISOString().replace(/\.\d+Z$/, 'Z');

export async function baseAt(github: GitHub, pull: Pull, run: Run): Promise<PastBase> {
  const { ref, sha: latest } = pull.base;
  const filter = { branch: ref, event: 'push', created: `<=${timeFilter(run.created_at)}` };
  const runs = await github.firstPage("list the base's runs", 'actions.listWorkflowRunsForRepo', filter);
  // Commit dates do not say when a branch moved, and its runs do.
  const tip = runs[0]?.head_sha;
  const comparison = await compare(github, latest, run.head_sha, MOST_COMMITS);
  const fork = comparison.merge_base_commit.sha;
  if (tip) {
    const then = tip === latest ? comparison : await compare(github, tip, run.head_sha, MOST_COMMITS);
    // Not every push starts a run. From a tip that is too old, other people's commits would count as the change.
    if (then.merge_base_commit.sha === fork || fork === run.head_sha)
      return { ref, sha: tip, tip, runs, comparison: then };
  }
  return { ref, sha: fork, tip: latest, runs, comparison };
}

export function pullAsItWas(pull: Pull, run: Run, { sha, comparison }: PastBase): Pull {
  const { files, gap } = changeIn(comparison);
  return {
    ...pull,
    state: 'open',
    title: run.display_title ?? pull.title,
    base: { ...pull.base, sha },
    head: { ...pull.head, sha: run.head_sha },
    // A comparison that is cut short does not say how many files it leaves out.
    changed_files: files.length + (gap ? 1 : 0),
  };
}

/**
 * `run` is the attempt that failed, and `time` its end. `expiredLogs` gets the jobs whose logs GitHub no longer has.
 * A request that is not listed here is refused, so that it can neither show the future nor write.
 */
export function asItWasAt(run: Run, time: string, base: PastBase, expiredLogs: Set<number>): Intercept {
  const isPast = (other: string | null | undefined): boolean => !(Date.parse(other ?? '') > Date.parse(time));

  return async (request, send) => {
    const answer = (data: unknown): Answer => ({ data, headers: {} });
    const keep = <T>(test: (item: T) => boolean): Promise<Answer> =>
      send().then(({ data, headers }) => ({ data: (listIn(data) as T[]).filter(test), headers }));

    const route = request.method === 'GET' ? request.url.replace('/repos/{owner}/{repo}/', '') : '';
    if (TIMELESS.includes(route)) return send();
    switch (route) {
      case 'actions/jobs/{job_id}/logs':
        return send().catch((error: unknown) => {
          if ((error as { status?: number }).status === GONE) expiredLogs.add(Number(request.job_id));
          throw error;
        });
      case 'actions/runs':
      case 'actions/workflows/{workflow_id}/runs':
        request.created = `<=${timeFilter(time)}`;
        // A run that ended or was run again later shows only that later result.
        return keep<Run>((each) => each.id !== run.id && isPast(each.updated_at));
      case 'actions/runs/{run_id}/jobs': {
        if (request.run_id !== run.id) return send();
        const first = request.filter === 'all' ? 1 : attemptOf(run);
        request.filter = 'all';
        return keep<RunJob>((job) => attemptOf(job) >= first && attemptOf(job) <= attemptOf(run));
      }
      case 'actions/runs/{run_id}/artifacts':
        return keep<Artifact>((artifact) => isPast(artifact.created_at) && !artifact.expired);
      case 'issues/{issue_number}/comments':
        return keep<Comment>((comment) => isPast(comment.updated_at));
      case 'pulls/{pull_number}/files':
        return answer(base.comparison.files ?? []);
      case 'pulls/{pull_number}/commits':
        return answer(base.comparison.commits ?? []);
      case 'compare/{basehead}':
        if (request.basehead === `${base.ref}...${run.head_sha}`) request.basehead = `${base.tip}...${run.head_sha}`;
        return send();
      case 'contents/{path}':
        request.ref = base.sha;
        return send();
      // Comments and issues are edited in place, so what they said then is lost.
      case 'issues/comments':
      case 'issues':
        return answer([]);
      case '/search/issues':
        return answer({ items: [] });
      default:
        throw new ExplainedError(say`a replay cannot tell what GitHub would have answered at that time`);
    }
  };
}
