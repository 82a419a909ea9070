import { uniqueBy } from '../model/collections.ts';
import { type Finding, verdictOf } from '../model/finding.ts';
import type { GuiltyHunk } from '../model/observation.ts';

const MOST_SHOWN = 5;

/** The lines of the change that cause a failure: those that an experiment found, or else those that a rule cites. */
export function guiltyOf(finding: Finding): GuiltyHunk[] | undefined {
  if (verdictOf(finding) !== 'related') return undefined;
  const cited = finding.evidence.flatMap(({ file, guiltyLine: line }) =>
    file && line ? [{ file, line, endLine: line }] : [],
  );
  const hunks = finding.failure.observation?.guilty ?? uniqueBy(cited, ({ file, line }) => `${file}:${line}`);
  return hunks.length > 0 ? hunks : undefined;
}

/** What an experiment found, as the lines of a diff. */
export function guiltyDiffOf(finding: Finding): string | undefined {
  const hunks = guiltyOf(finding)?.filter(({ diff }) => diff) ?? [];
  const parts = hunks
    .slice(0, MOST_SHOWN)
    .map(({ file, line, diff }) => `@@ ${file.replaceAll('\n', ' ')}:${line} @@\n${diff}`);
  return parts.join('\n') || undefined;
}
