// What is shown on the lines of the diff: annotations, and suggested fixes.
import type { Change } from '../../model/change.ts';
import { uniqueBy } from '../../model/collections.ts';
import { type Finding, type Report, verdictOf } from '../../model/finding.ts';
import { printable, shorten, withoutMarkers } from '../../model/text/plain.ts';
import { fenced } from '../../report/markdown-parts.ts';
import type { GitHub } from '../client.ts';
import type { DataOf, Pull } from '../endpoints.ts';

const MARKER = '<!-- premerge-triage suggestion -->';
const MOST_SUGGESTIONS = 3;
const LONGEST_MESSAGE = 2000;

/** The number of a line in the pull request's own diff. The triage may have read the merge commit, whose numbers differ. */
function lineInDiff({ files }: Change, path: string, near: number, text: string): number | undefined {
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
        const body = `${MARKER}\n${withoutMarkers(nextStep)}\n\n${fenced(after, 'suggestion')}`;
        return line && isVerbatim ? [{ path: file, line, body }] : [];
      }),
    );
  if (offers.length === 0) return;
  const listMade = (): Promise<DataOf<'pulls.listReviewComments'>> =>
    github.list('list the review comments', 'pulls.listReviewComments', { pull_number: pull.number });
  const made = await listMade();
  for (const offer of uniqueBy(offers, ({ path, line }) => `${path}:${line}`).slice(0, MOST_SUGGESTIONS)) {
    const isIn = (comments: typeof made): boolean =>
      comments.some(({ user, path, body }) => user?.login === botLogin && path === offer.path && body === offer.body);
    const comment = { ...offer, pull_number: pull.number, commit_id: pull.head.sha, side: 'RIGHT' } as const;
    if (!isIn(made))
      await github.callOnce('suggest the fix', 'pulls.createReviewComment', comment, () => listMade().then(isIn));
  }
}

/** As a check run takes it. */
interface Annotation {
  path: string;
  start_line: number;
  end_line: number;
  annotation_level: 'failure';
  title: string;
  message: string;
}

/** One for each line of the change that is to blame. A lean gets none. */
export function annotationsFor({ findings }: Report, change: Change): Annotation[] {
  const blamed = findings.filter((finding) => verdictOf(finding) === 'related');
  const all = blamed.flatMap(({ evidence, nextStep, cause }) =>
    evidence.flatMap(({ file, guiltyLine, quote, text }): Annotation[] => {
      if (!file || !guiltyLine) return [];
      // A removed line is cited under the name that its file had before a rename.
      const path = change.files.find(({ oldPath }) => oldPath === file)?.path ?? file;
      const line = lineInDiff(change, file, guiltyLine, quote ?? '\n') ?? guiltyLine;
      const [title, message] = [
        `premerge-triage: ${cause}`,
        shorten(printable(`${text} ${nextStep}`), LONGEST_MESSAGE),
      ];
      return [{ path, start_line: line, end_line: line, annotation_level: 'failure', title, message }];
    }),
  );
  return uniqueBy(all, ({ path, start_line: line }) => `${path}:${line}`);
}
