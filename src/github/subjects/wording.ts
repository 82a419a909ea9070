// The rules write for the author of a pull request. This adapts what they say to other subjects.
import type { Finding, Report } from '../../model/finding.ts';
import { CODE_SPAN, type Prose, say, trusted } from '../../model/text/prose.ts';

export type Rewording = [from: RegExp, to: string][];

/** For a change that is no pull request. */
export const AS_A_CHANGE: Rewording = [
  [/\b([Tt]h(?:is|e)) (?:PR|pull request)\b/g, '$1 change'],
  [/\bchange changes\b/g, 'change edits'],
];

/** A code span holds somebody else's text, and stays as it is. */
export function reword(prose: Prose, rewording: Rewording): Prose {
  const ours = (text: string): string => rewording.reduce((result, [from, to]) => result.replace(from, to), text);
  let [result, end] = ['', 0];
  for (const { 0: span, index } of prose.matchAll(CODE_SPAN)) {
    result += ours(prose.slice(end, index)) + span;
    end = index + span.length;
  }
  return (result + ours(prose.slice(end))) as Prose;
}

export const reworded = (report: Report, rewording: Rewording): Report => ({
  ...report,
  notes: report.notes.map((note) => reword(note, rewording)),
  findings: report.findings.map((finding) => ({
    ...finding,
    problem: reword(finding.problem, rewording),
    nextStep: reword(finding.nextStep, rewording),
    evidence: finding.evidence.map((each) => ({ ...each, text: reword(each.text, rewording) })),
  })),
});

export const shortId = (commit: string): string => commit.slice(0, 7);

export const theFailures = (findings: Finding[]): ReturnType<typeof trusted> =>
  trusted(findings.length === 1 ? say`the failure` : say`the failures`);
