import type { Failure } from '../model/failure.ts';

/** Anything shorter is a placeholder, and masking it would mangle ordinary words. */
const SHORTEST_SECRET = 12;
const GITHUB_TOKEN = /\b(?:gh[pousr]_[A-Za-z\d]{20,255}|github_pat_\w{20,255})/g;

/** Masks the given secrets, and anything shaped like a GitHub token, in every text of a failure. */
export function redacted(failure: Failure, secrets: readonly string[]): Failure {
  const masked = secrets.filter((secret) => secret.length >= SHORTEST_SECRET);
  const mask = (value: unknown): unknown => {
    if (typeof value === 'string')
      return masked.reduce((text, secret) => text.replaceAll(secret, '***'), value).replace(GITHUB_TOKEN, '***');
    if (Array.isArray(value)) return value.map(mask);
    return typeof value === 'object' && value !== null
      ? Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, mask(inner)]))
      : value;
  };
  return mask(failure) as Failure;
}
