// Makes GitHub's API answer as it would have when a run had just failed, so that the ordinary triage can be replayed.
import { ExplainedError } from '../../model/errors.ts';
import { say } from '../../model/text/prose.ts';
import type { Intercept } from '../client.ts';
import type { Artifact, Comment, Run, RunJob } from '../types.ts';

export interface Moment {
  /** The attempt that failed. */
  run: Run;
  /** When it ended. */
  time: string;
  /** The base branch, a commit that it had then, and one that holds every commit that it had then. */
  base: { ref: string; sha: string; tip: string };
  /** The pull request's files and commits as they were. */
  files: unknown[];
  commits: unknown[];
  /** Is told of each job whose log GitHub no longer has. */
  onExpiredLog(jobId: number): void;
}

const GONE = 410;

/** Nothing that happened later changes these. */
const TIMELESS = [
  'actions/artifacts/{artifact_id}/{archive_format}',
  'check-runs/{check_run_id}/annotations',
  'commits',
  'commits/{ref}',
  'commits/{commit_sha}/pulls',
];

/** In the form that GitHub's filters take. */
export const timeFilter = (time: string | Date): string => new Date(time).toISOString().replace(/\.\d+Z$/, 'Z');

/** A request that is not listed here is refused, so that it can neither show the future nor write. */
export function asItWasAt({ run, time, base, files, commits, onExpiredLog }: Moment): Intercept {
  const isPast = (other: string | null | undefined): boolean => !(Date.parse(other ?? '') > Date.parse(time));
  const attemptOf = (each: Run | RunJob): number => each.run_attempt ?? 1;

  return async (request, send) => {
    const answer = (data: unknown): ReturnType<typeof send> => Promise.resolve({ data, headers: {} });
    async function keep<T>(test: (item: T) => boolean, key?: string): ReturnType<typeof send> {
      const response = await send();
      const items = ((key ? (response.data as Record<string, unknown>)[key] : response.data) as T[]).filter(test);
      return { ...response, data: key ? { [key]: items } : items };
    }

    const route = request.method === 'GET' ? request.url.replace('/repos/{owner}/{repo}/', '') : '';
    if (TIMELESS.includes(route)) return send();
    switch (route) {
      case 'actions/jobs/{job_id}/logs':
        return send().catch((error: unknown) => {
          if ((error as { status?: number }).status === GONE) onExpiredLog(Number(request.job_id));
          throw error;
        });
      case 'actions/runs':
      case 'actions/workflows/{workflow_id}/runs':
        request.created = `<=${timeFilter(time)}`;
        // A run that ended or was run again later shows only that later result.
        return keep<Run>((each) => each.id !== run.id && isPast(each.updated_at), 'workflow_runs');
      case 'actions/runs/{run_id}/jobs': {
        if (request.run_id !== run.id) return send();
        const first = request.filter === 'all' ? 1 : attemptOf(run);
        request.filter = 'all';
        return keep<RunJob>((job) => attemptOf(job) >= first && attemptOf(job) <= attemptOf(run), 'jobs');
      }
      case 'actions/runs/{run_id}/artifacts':
        return keep<Artifact>((artifact) => isPast(artifact.created_at) && !artifact.expired, 'artifacts');
      case 'issues/{issue_number}/comments':
        return keep<Comment>((comment) => isPast(comment.updated_at));
      // A later change of the base branch hides which one the run was built on, and so it still stops every excuse.
      case 'issues/{issue_number}/events':
        return send();
      case 'pulls/{pull_number}/files':
        return answer(files);
      case 'pulls/{pull_number}/commits':
        return answer(commits);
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
