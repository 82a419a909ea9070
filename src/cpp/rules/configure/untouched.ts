import { editedLines } from '../../../model/change.ts';
import type { Claim, Hint } from '../../../model/claim.ts';
import { stemOf } from '../../../model/text/paths.ts';
import { identifiersIn } from '../../../model/text/plain.ts';
import { say } from '../../../model/text/prose.ts';
import { theBase, theChange, TheChange } from '../../../model/text/subject.ts';
import { citeEdit } from '../../../triage/facts/evidence.ts';
import { type Facts, mentions } from '../../../triage/facts/facts.ts';
import { reachOf } from '../../../triage/reach/reach.ts';
import { rule } from '../../../triage/rule.ts';
import { hint } from '../../../triage/rules/claims.ts';
import { outOfReach } from '../../../triage/rules/out-of-reach.ts';
import { editedLineIn } from '../../project/places.ts';
import { configureStep } from '../../project/steps.ts';
import { type CMakeError, commandAround, sitesOf } from './error.ts';

/** How far above a failing command its conditions are looked for. */
const LINES_ABOVE = 3;
const USUAL_FOLDER = /^(?:CMAKE_(?:CURRENT_)?|PROJECT_)(?:SOURCE|BINARY|LIST)_DIR$/;

export const untouchedConfigure = rule({
  id: 'configure/untouched',
  stage: 'change',
  appliesTo: ['cmake-error'],
  claims(failure, facts): Claim[] {
    const excuse = outOfReach(facts, configureStep(facts, failure));
    const { problem, subjects } = failure.detail;
    // These depend on the repository alone. A package, or a target that one brings, depends on the runner too.
    const isOfTheBase =
      problem === 'cycle' ||
      problem === 'missing-source' ||
      (problem === 'missing-target' && !subjects[0]?.includes('::'));
    const lean = facts.change.gap ? undefined : hintFor(facts, failure);
    return [isOfTheBase ? { ...excuse, cause: 'broken-base' } : excuse, ...(lean ? [lean] : [])];
  },
});

function hintFor(facts: Facts, failure: CMakeError): Hint | undefined {
  const sites = sitesOf(facts, failure);
  const commands = sites.flatMap(({ file, line = 1 }) => {
    const { endLine } = commandAround(facts, file, line);
    return facts.repository?.lines(file).slice(Math.max(0, line - 1 - LINES_ABOVE), endLine) ?? [];
  });
  const variables = commands.flatMap((text) =>
    [...text.matchAll(/\$\{(\w+)\}|\bif\s?\((?:NOT )?(\w+)/g)].map((match) => match[1] ?? match[2] ?? ''),
  );
  // A source's name may be put together from a word in a list.
  const stems = failure.detail.subjects.map(stemOf);
  for (const name of [...variables, ...stems, ...identifiersIn(failure.message).filter((word) => word.includes('_'))]) {
    const edit = !USUAL_FOLDER.test(name) && editedLineIn(facts, ['cmake', 'ci'], (text) => mentions(text, name));
    const text = say`The failing command uses ${name}, and ${theChange} changes a line that contains that name.`;
    if (edit) return hint('editsInput', citeEdit(edit, text));
  }

  const reach = reachOf(facts, configureStep(facts, failure));
  const input = facts.filesThatAre('docs', 'other', 'header').find((file) => reach(file).answer === 'reaches');
  if (input) return hint('editsInput', reach(input).why);
  const editsAbove = sites.some(({ file: path, line = 0 }) => {
    const file = facts.changedFile(path);
    return file && editedLines(file).some(({ newLine }) => newLine <= line);
  });
  const editsCMakeAndNoCi = facts.filesThatAre('cmake').length > 0 && facts.filesThatAre('ci').length === 0;
  if (editsAbove || !facts.repository || !editsCMakeAndNoCi) return undefined;
  const text = say`${TheChange} changes neither the command that fails nor a variable that it uses.`;
  return { ...hint('outOfReach', { text }), nextStep: say`Check whether CMake fails in the same way on ${theBase}.` };
}
