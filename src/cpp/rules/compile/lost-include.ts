import type { Claim } from '../../../model/claim.ts';
import type { Failure } from '../../../model/failure.ts';
import { memoize } from '../../../model/memoize.ts';
import { baseName, stemOf } from '../../../model/text/paths.ts';
import { type Phrase, say, trusted } from '../../../model/text/prose.ts';
import { TheChange } from '../../../model/text/subject.ts';
import { citeEdit } from '../../../triage/facts/evidence.ts';
import type { EditedLine, Facts } from '../../../triage/facts/facts.ts';
import { rule } from '../../../triage/rule.ts';
import { hint } from '../../../triage/rules/claims.ts';
import { blameCompile } from '../../../triage/rules/compile-error.ts';
import { compileStep } from '../../project/build.ts';
import { projectOf } from '../../project/project.ts';
import type { CodeEdit } from '../../source/code-edits.ts';
import { includeChain, includesIn } from '../../source/includes.ts';
import { goesInto, includedAtBase, textEdits } from './edits.ts';
import { declarerAtBase, removalAtBase } from './gone-at-base.ts';
import { missingName } from './topic.ts';

type LostInclude = EditedLine & { header: string };

export const lostInclude = rule({
  id: 'compile/lost-include',
  stage: 'change',
  appliesTo: ['compile-error'],
  claims(failure, facts): Claim[] {
    const name = missingName(facts, failure);
    if (name === undefined) return [];
    const lost = textEdits(facts, failure).flatMap((edit) => includesLostBy(edit));
    const isInCompile = ({ file }: LostInclude): boolean => goesInto(facts, failure, file);
    const first = lost.find(isInCompile);
    if (!first || removalAtBase(facts, failure)) return [];
    const chain = chainToDeclaration(facts, failure, name);
    const provided = ({ file, header }: LostInclude): boolean =>
      stemOf(header) === name ||
      chain.some((path, index) => path === file.oldPath && baseName(chain[index + 1] ?? '') === baseName(header));
    const cut = lost.filter(provided).find(isInCompile);
    const removal = ({ header }: LostInclude): Phrase => trusted(say`${TheChange} removes the include of ${header}`);
    if (cut) return [blameCompile(failure, citeEdit(cut, say`${removal(cut)}, which provided ${name}.`))];
    return [hint('editsInput', citeEdit(first, say`${removal(first)}, which may have provided ${name}.`))];
  },
});

/** The `#include` lines that an edit removes, and does not write again in the same file. */
const includesLostBy = memoize(({ file, lines }: CodeEdit): LostInclude[] => {
  const includes = lines.flatMap((line) => includesIn(line.text).map((header) => ({ file, line, header })));
  const added = new Set(includes.filter(({ line }) => line.kind === '+').map(({ header }) => header));
  return includes.filter(({ line, header }) => line.kind === '-' && !added.has(header));
});

/** The includes by which the base reached a header that declares the name, and that the head no longer reaches. */
function chainToDeclaration(facts: Facts, failure: Failure, name: string): string[] {
  const project = projectOf(facts);
  if (!project) return [];
  const before = includedAtBase(facts, failure);
  const now = project.includes.reach(compileStep(facts, failure).sources ?? []);
  const lost = [...before.keys()].filter((path) => !now.has(path));
  const header = declarerAtBase(facts, name, lost);
  return header === undefined ? [] : includeChain(before, header);
}
