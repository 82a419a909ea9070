import { type ChangedFile, editedLines } from '../../../model/change.ts';
import type { Hint } from '../../../model/claim.ts';
import { firstOf, unique } from '../../../model/collections.ts';
import type { LintFinding } from '../../../model/failure.ts';
import { isSettingsFile } from '../../../model/file-roles.ts';
import type { Evidence } from '../../../model/finding.ts';
import { say } from '../../../model/text/prose.ts';
import { theBase, theChange, TheChange } from '../../../model/text/subject.ts';
import { citeEdit, citeFile } from '../../facts/evidence.ts';
import { type Facts, mentions } from '../../facts/facts.ts';
import { rule } from '../../rule.ts';
import { toolNamed } from './tools.ts';

const WEIGHTS = { sameFile: 1.5, sameName: 1.2, staleOutput: 1, elsewhere: -1.2 };
const QUOTED_NAME = /['"`‘]([\w./:-]{4,100})['"`’]/g;
const MOST_NAMES = 20;

function editOfQuotedName(files: ChangedFile[], findings: LintFinding[]): Evidence | undefined {
  const quoted = findings.flatMap(({ message = '' }) =>
    [...message.matchAll(QUOTED_NAME)].map(([, name = '']) => name),
  );
  const names = unique(quoted).slice(0, MOST_NAMES);
  return firstOf(names.length > 0 ? files : [], (file) =>
    firstOf(editedLines(file), (line) => {
      const name = names.find((each) => mentions(line.text, each));
      return name
        ? citeEdit(
            { file, line },
            say`The check complains about ${name}, and ${theChange} edits a line of ${file.path} that has it.`,
          )
        : undefined;
    }),
  );
}

const hint = (weight: number, evidence: Evidence): Hint[] => [{ type: 'hint', weight, evidence: [evidence] }];
const setsUpTheJob = (facts: Facts, file: ChangedFile): boolean =>
  isSettingsFile(file.path) ||
  (facts.roleOf(file) === 'other' && /(?:^|\/)\.[^/]+$|\.(?:sh|cfg|ini|json|ya?ml)$/.test(file.path));

export const lintNearby = rule({
  id: 'lint/nearby',
  stage: 'lean',
  appliesTo: ['lint'],
  claims({ detail: { tool, findings } }, facts) {
    const same = firstOf(findings, ({ file }) => facts.changedFile(file));
    if (same)
      return hint(WEIGHTS.sameFile, citeFile(same, say`The check fails on ${same.path}, which ${theChange} changes.`));
    const { reads } = toolNamed(tool);
    const read = facts.change.files.filter(({ path }) => reads?.test(path));
    const named = editOfQuotedName(read, findings);
    if (named) return hint(WEIGHTS.sameName, named);
    const input = tool === 'git diff' ? read.find((file) => facts.roleOf(file) !== 'docs') : undefined;
    if (input)
      return hint(
        WEIGHTS.staleOutput,
        citeFile(input, say`The outdated files may be generated from ${input.path}, which ${theChange} changes.`),
      );
    const mayMatter = read.length > 0 || facts.change.files.some((file) => setsUpTheJob(facts, file));
    if (mayMatter || findings.length === 0 || facts.change.gap) return [];
    const evidence = [
      { text: say`${TheChange} changes none of the files that the check complains about, and none of its settings.` },
    ];
    const nextStep = say`Check whether ${theBase} fails in the same way. A new release of ${tool} can cause this.`;
    return [{ type: 'hint', weight: WEIGHTS.elsewhere, evidence, nextStep }];
  },
});
