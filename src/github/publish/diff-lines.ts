// What is shown on the lines of the diff: suggested fixes, and the annotations of a job or of our check run.
import { createHash } from 'node:crypto';
import type { Change } from '../../model/change.ts';
import { uniqueBy } from '../../model/collections.ts';
import { type Finding, type Report, type Verdict, verdictOf } from '../../model/finding.ts';
import { printable, shorten, withoutMarkers } from '../../model/text/plain.ts';
import { type MarkdownOptions, renderMarkdown } from '../../report/markdown.ts';
import { fenced } from '../../report/markdown-parts.ts';
import type { GitHub } from '../client.ts';
import type { DataOf, Pull } from '../endpoints.ts';
import { CHECK_NAME } from '../read/jobs.ts';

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
export async function suggestFixes(github: GitHub, pull: Pull, change: Change, findings: Finding[]): Promise<void> {
  const { botLogin } = github.host;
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

type Annotation = { file: string; line: number; title: string; message: string };

/** One for each line of the change that is to blame. A lean gets none. */
export function annotationsFor({ findings }: Report, change: Change): Annotation[] {
  const blamed = findings.filter((finding) => verdictOf(finding) === 'related');
  const all = blamed.flatMap(({ evidence, nextStep, cause }) =>
    evidence.flatMap(({ file, guiltyLine, quote, text }): Annotation[] => {
      if (!file || !guiltyLine) return [];
      // A removed line is cited under the name that its file had before a rename.
      const path = change.files.find(({ oldPath }) => oldPath === file)?.path ?? file;
      const line = lineInDiff(change, file, guiltyLine, quote ?? '\n') ?? guiltyLine;
      const message = shorten(printable(`${text} ${nextStep}`), LONGEST_MESSAGE);
      return [{ file: path, line, title: `premerge-triage: ${cause}`, message }];
    }),
  );
  return uniqueBy(all, ({ file, line }) => `${file}:${line}`);
}

/** GitHub takes no more in one request. */
const MOST_ANNOTATIONS = 50;
/** GitHub's limit is 65,535 bytes, and a character may take three. */
const LONGEST_SUMMARY = 21_000;

/** Only a proof fails the check, and only a pass makes it succeed. */
const CONCLUSIONS = { related: 'failure', passed: 'success', infrastructure: 'neutral', unknown: 'neutral' } as const;

function titleOf({ verdict, leans, subject, findings }: Report): string {
  if (verdict === 'unknown' && findings.length === 0) return 'There is no result yet (unknown)';
  const name = subject?.name ?? 'this PR';
  const titles: Record<Verdict, string> = {
    related: `Caused by ${name}`,
    infrastructure: `Not caused by ${name}`,
    passed: 'The checks pass',
    unknown: leans ? `Probably ${leans === 'related' ? '' : 'not '}caused by ${name}` : 'The cause is not known',
  };
  return `${titles[verdict]} (${verdict})`;
}

/** Annotations cannot be taken off a check run, so a new result is a new run. GitHub shows the latest of a name. */
export async function writeCheckRun(
  github: GitHub,
  commit: string,
  { report, change }: { report: Report; change: Change },
  links: MarkdownOptions,
): Promise<void> {
  const annotations = annotationsFor(report, change)
    .slice(0, MOST_ANNOTATIONS)
    .map(({ file: path, line, ...text }) => {
      return { path, start_line: line, end_line: line, annotation_level: 'failure' as const, ...text };
    });
  const summary = renderMarkdown(report, { ...links, maxLength: LONGEST_SUMMARY });
  const output = { title: titleOf(report), summary, annotations };
  const digest = createHash('sha256').update(JSON.stringify(output)).digest('hex');
  async function exists(): Promise<boolean> {
    const query = { ref: commit, check_name: CHECK_NAME, filter: 'latest' } as const;
    const earlier = await github.firstPage('list the check runs', 'checks.listForRef', query);
    return earlier.toSorted((a, b) => b.id - a.id)[0]?.external_id === digest;
  }
  const result = { status: 'completed', conclusion: CONCLUSIONS[report.verdict], output } as const;
  const run = { name: CHECK_NAME, head_sha: commit, external_id: digest, ...result };
  if (!(await exists())) await github.callOnce('create the check run', 'checks.create', run, exists);
}
