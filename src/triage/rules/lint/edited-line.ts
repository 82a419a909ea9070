import { type ChangedFile, type DiffLine, editedLines, textsOfKind } from '../../../model/change.ts';
import { uniqueBy } from '../../../model/collections.ts';
import type { LintFinding } from '../../../model/failure.ts';
import type { Evidence } from '../../../model/finding.ts';
import { memoize } from '../../../model/memoize.ts';
import { say } from '../../../model/text/prose.ts';
import { TheChange } from '../../../model/text/subject.ts';
import { citeEdit, citeFile } from '../../facts/evidence.ts';
import { type Facts, mentions } from '../../facts/facts.ts';
import { wasThereBefore } from '../../facts/renames.ts';
import { isRewritten } from '../../facts/rewrites.ts';
import { rule } from '../../rule.ts';
import { howToMend } from './mend.ts';
import { isAboutLayout } from './tools.ts';

const MOST_CITED = 3;
const ABOUT_A_NAME = /unused|never used|undefined|not defined|naming|invalid case style|==>/i;
/** A quoted name, or the word that codespell would correct. */
const NAME = /['"`‘](?:[\w.]{1,100}\.)?(\w{1,100})['"`’]|(\w{1,100}) ==>/;

/** A job builds the merge of the PR, whose lines may be numbered differently. A quoted line is found by its text. */
function isAt({ line, quote }: LintFinding, added: DiffLine): boolean {
  if (quote === undefined) return added.newLine === line;
  return added.text.trimEnd() === quote.trimEnd() && (added.newLine === line || quote.trim().length >= 12);
}

/** Whether the line had what the finding is about before the change, too. */
function isOld(facts: Facts, tool: string, finding: LintFinding, file: ChangedFile, line: DiffLine): boolean {
  const removed = textsOfKind(file.hunks?.find(({ lines }) => lines.includes(line))?.lines ?? [], '-');
  if (isAboutLayout(tool, finding)) return removed.includes(line.text);
  const name = ABOUT_A_NAME.test(finding.message ?? '')
    ? NAME.exec(finding.message ?? '')
        ?.slice(1)
        .find(Boolean)
    : '';
  return (
    isRewritten(file, line) ||
    wasThereBefore(facts, line.text) ||
    (!!name && removed.some((text) => mentions(text, name)))
  );
}

const linesAddedTo = memoize((file: ChangedFile) => editedLines(file).filter(({ kind }) => kind === '+'));

function tieOf(facts: Facts, tool: string, finding: LintFinding): Evidence | undefined {
  const file = facts.changedFile(finding.file);
  if (!file) return undefined;
  const added = linesAddedTo(file);
  const line = added.find((each) => isAt(finding, each));
  if (line && !isOld(facts, tool, finding, file, line))
    return citeEdit(
      { file, line },
      finding.message
        ? say`${TheChange} wrote line ${line.newLine} of ${file.path}, where the check reports ${finding.message}.`
        : say`${TheChange} wrote line ${line.newLine} of ${file.path}, which the check wants to be different.`,
    );
  return file.status === 'added' && !line
    ? citeFile(file, say`${TheChange} adds ${file.path}, which does not pass the check.`)
    : undefined;
}

export const lintOnEditedLine = rule({
  id: 'lint/edited-line',
  stage: 'change',
  appliesTo: ['lint'],
  claims({ detail }, facts) {
    const ties = detail.findings.flatMap((finding) => tieOf(facts, detail.tool, finding) ?? []);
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
