import { ExplainedError, messageOf, reasonOf } from '../model/errors.ts';
import { type Prose, say, trusted } from '../model/text/prose.ts';

export class GitHubError extends ExplainedError {
  constructor(
    message: Prose,
    readonly status?: number,
    readonly lacksPermission = false,
  ) {
    super(message);
  }
}

/** An allowance of requests has been used up. */
export class BudgetError extends ExplainedError {
  constructor() {
    super(say`the budget of requests for this search is used up`);
  }
}

/** For a request that the triage can do without. Any other error is a fault of ours, and is thrown on. */
export const orElse =
  <T>(fallback: T) =>
  (error: unknown): T => {
    if (error instanceof ExplainedError) return fallback;
    throw error;
  };

/** For a `catch` that goes on with GitHub's error as its result. Any other error is thrown on. */
export function asGitHubError(error: unknown): GitHubError {
  if (error instanceof GitHubError) return error;
  throw error;
}

/** For the removal of something that may be gone already. */
export function unlessGone(error: unknown): void {
  if (asGitHubError(error).status !== 404) throw error;
}

type FailedRequest = { status?: number; response?: { headers?: Partial<Record<string, string>> }; cause?: unknown };

/** Says why a request failed, in terms of what to do about it. */
export function explain(error: unknown, purpose: string, permission: string): GitHubError {
  const { status = 0, response, cause } = error as FailedRequest;
  const detail = (messageOf(error).split(/ - https?:|\n/)[0] ?? '').slice(0, 120);
  const isLimited =
    status === 429 || response?.headers?.['x-ratelimit-remaining'] === '0' || /rate limit/i.test(detail);
  const reason = (): Prose => {
    const ours = [error, cause].find((each) => each instanceof ExplainedError);
    if (ours) return reasonOf(ours).prose;
    if (!response) return say`the connection failed (${detail})`;
    if (isLimited) return say`GitHub's rate limit is reached (${status})`;
    if (status === 401) return say`the token is missing or not valid (401)`;
    if (status === 403) return say`the token lacks the ${permission} permission (403: ${detail})`;
    if (status === 404) return say`it does not exist, or the token lacks the ${permission} permission (404)`;
    if (status === 410) return say`it has expired or is switched off (410)`;
    return say`GitHub answered ${status} (${detail})`;
  };
  const message = purpose ? say`Could not ${trusted(purpose)}: ${trusted(reason())}.` : reason();
  return new GitHubError(message, response && status, status === 403 && !isLimited);
}
