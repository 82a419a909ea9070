import { messageOf } from '../model/errors.ts';

export class GitHubError extends Error {
  constructor(
    message: string,
    readonly status?: number,
  ) {
    super(message);
  }
}

/** An allowance of requests has been used up. */
export class BudgetError extends Error {}

interface FailedRequest {
  status?: number;
  response?: { headers?: Record<string, string | undefined> };
  cause?: unknown;
}

/** Says why a request failed, in terms of what to do about it. */
export function explain(error: unknown, action: string, permission: string): GitHubError {
  const { status, response, cause } = error as FailedRequest;
  const detail =
    messageOf(cause instanceof BudgetError ? cause : error)
      .split(/ - https?:|\n/)[0]
      ?.slice(0, 120) ?? '';
  const reason = (): string => {
    if (!response) return cause instanceof BudgetError ? detail : `the connection failed (${detail})`;
    if (status === 429 || response.headers?.['x-ratelimit-remaining'] === '0' || /rate limit/i.test(detail))
      return `GitHub's rate limit is reached (${status})`;
    if (status === 401) return 'the token is missing or not valid (401)';
    if (status === 403) return `the token lacks the "${permission}" permission (403: ${detail})`;
    if (status === 404) return `it does not exist, or the token lacks the "${permission}" permission (404)`;
    if (status === 410) return 'it has expired or is switched off (410)';
    return `GitHub answered ${status} (${detail})`;
  };
  return new GitHubError(action ? `Could not ${action}: ${reason()}.` : reason(), response && status);
}
