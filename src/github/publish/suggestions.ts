import type { Change } from '../../model/change.ts';
import { uniqueBy } from '../../model/collections.ts';
import { type Finding, verdictOf } from '../../model/finding.ts';
import { printable, withoutMarkers } from '../../model/text/plain.ts';
import { fenced } from '../../report/markdown-parts.ts';
import { type GitHub, ONCE } from '../client.ts';
import { asIs, type Pull } from '../types.ts';
import { createOnce } from './create-once.ts';

const MARKER = '<!-- premerge-triage suggestion -->';
const MOST_SUGGESTIONS = 3;

/** The number of a line in the pull request's own diff. The triage may have read the merge commit, whose numbers differ. */
export function lineInDiff({ files }: Change, path: string, near: number, text: string): number | undefined {
  const lines = files.find((file) => file.path === path)?.hunks?.flatMap((hunk) => hunk.lines) ?? [];
  const same = lines.filter((line) => line.kind !== '-' && line.text === text).map((line) => line.newLine);
  // A line such as `Support` or `)` stands in many lists, so only a nearby copy counts.
  return same.includes(near) ? near : same.length === 1 && Math.abs((same[0] ?? 0) - near) <= 3 ? same[0] : undefined;
}

/** Offers each fix as a review suggestion, once. GitHub takes one only on a line that lies in the diff. */
export async function suggestFixes(
  github: GitHub,
  pull: Pull,
  change: Change,
  findings: Finding[],
  botLogin: string,
): Promise<void> {
  const offers = findings
    .filter((finding) => verdictOf(finding) === 'related')
    .flatMap(({ fix, nextStep }) =>
      (fix?.edits ?? []).flatMap(({ file, line: near, before, after }) => {
        const line = lineInDiff(change, file, near, before);
        // Text that would have to be altered to be safe would be committed altered.
        const isVerbatim = withoutMarkers(printable(after)) === after;
        return line && isVerbatim
          ? [{ path: file, line, body: `${MARKER}\n${withoutMarkers(nextStep)}\n\n${fenced(after, 'suggestion')}` }]
          : [];
      }),
    );
  if (offers.length === 0) return;
  const listMade = (): Promise<{ user: { login: string } | null; path: string; body: string }[]> =>
    github.list(
      'list the review comments',
      'pull-requests: read',
      (rest, page) => rest.pulls.listReviewComments({ ...page, pull_number: pull.number }),
      asIs,
    );
  const made = await listMade();
  for (const offer of uniqueBy(offers, ({ path, line }) => `${path}:${line}`).slice(0, MOST_SUGGESTIONS)) {
    const isIn = (comments: typeof made): boolean =>
      comments.some(({ user, path, body }) => user?.login === botLogin && path === offer.path && body === offer.body);
    const create = (): Promise<unknown> =>
      github.call('suggest the fix', 'pull-requests: write', (rest, repo) =>
        rest.pulls.createReviewComment({
          ...repo,
          ...ONCE,
          ...offer,
          pull_number: pull.number,
          commit_id: pull.head.sha,
          side: 'RIGHT',
        }),
      );
    if (!isIn(made)) await createOnce(create, () => listMade().then(isIn));
  }
}
