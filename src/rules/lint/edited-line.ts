import { citeEdit, citeFile } from '../../facts/evidence.ts';
import type { Facts } from '../../facts/facts.ts';
import { type DiffLine, editedLines } from '../../model/change.ts';
import type { LintFinding } from '../../model/failure.ts';
import type { Evidence } from '../../model/finding.ts';
import { uniqueBy } from '../../text/collections.ts';
import { say } from '../../text/prose.ts';
import { rule } from '../rule.ts';
import { howToMend } from './mend.ts';

const MOST_CITED = 3;

/** A job builds the merge of the PR, whose lines may be numbered differently. A quoted line is found by its text. */
function isAt({ line, quote }: LintFinding, added: DiffLine): boolean {
  if (quote === undefined) return added.newLine === line;
  return added.text.trimEnd() === quote.trimEnd() && (added.newLine === line || quote.trim().length >= 12);
}

function tieOf(facts: Facts, finding: LintFinding): Evidence | undefined {
  const file = facts.changedFile(finding.file);
  if (!file) return undefined;
  const added = facts.memo(tieOf, file, () => editedLines(file).filter(({ kind }) => kind === '+'));
  const line = added.find((each) => isAt(finding, each));
  if (line)
    return citeEdit(
      { file, line },
      finding.message
        ? say`This PR wrote line ${line.newLine} of ${file.path}, where the check reports ${finding.message}.`
        : say`This PR wrote line ${line.newLine} of ${file.path}, which the check wants to be different.`,
    );
  return file.status === 'added'
    ? citeFile(file, say`This PR adds ${file.path}, which does not pass the check.`)
    : undefined;
}

export const lintOnEditedLine = rule({
  id: 'lint/edited-line',
  stage: 'change',
  appliesTo: ['lint'],
  claims({ detail }, facts) {
    const ties = detail.findings.flatMap((finding) => tieOf(facts, finding) ?? []);
    if (ties.length === 0) return [];
    const evidence = uniqueBy(ties, ({ file, line }) => `${file}:${line}`);
    return [
      {
        type: 'blame',
        cause: 'lint-error',
        evidence: evidence.slice(0, MOST_CITED),
        nextStep: howToMend(facts, detail),
      },
    ];
  },
});
