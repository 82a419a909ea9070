// Which other pull requests count as evidence.
import type { PullRequestFacts } from '../../model/history.ts';

export const INDEPENDENT_SIGHTINGS_NEEDED = 2;

const SAYS_RELAND = /\bre-?(?:land|appl(?:y|ie[sd])|commit|submit)(?:s|ed|ing)?\b|revert "revert/i;

const coreOf = (title: string): string =>
  title
    .replace(/ \(#\d+\)/g, '')
    .replace(/"/g, '')
    .trim()
    .toLowerCase();

/** A change that landed before and was reverted broke the base and everyone else itself, so their failures prove nothing. */
export function hasLandedBefore({ title, body }: PullRequestFacts, baseSubjects: string[]): boolean {
  const core = coreOf(title);
  const isLanding = (subject: string): boolean =>
    core.length >= 8 && (coreOf(subject) === core || coreOf(subject) === `revert ${core}`);
  return SAYS_RELAND.test(title) || SAYS_RELAND.test(body.slice(0, 300)) || baseSubjects.some(isLanding);
}

/** Two pull requests by one author, or stacked on the same commits, may share the fault itself. */
export function areIndependent(one: PullRequestFacts, other: PullRequestFacts): boolean {
  const commits = new Set(one.commits);
  return (
    one.author !== '' &&
    other.author !== '' &&
    one.author !== other.author &&
    !other.commits.some((commit) => commits.has(commit))
  );
}
