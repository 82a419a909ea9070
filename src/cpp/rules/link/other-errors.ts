// Errors of a linker that are about no symbol.
import type { Blame, Claim } from '../../../model/claim.ts';
import type { Evidence } from '../../../model/finding.ts';
import { artifactStem } from '../../../model/text/paths.ts';
import { say } from '../../../model/text/prose.ts';
import { TheChange } from '../../../model/text/subject.ts';
import { addedLineAt, citeEdit } from '../../../triage/facts/evidence.ts';
import { mentions } from '../../../triage/facts/facts.ts';
import { rule } from '../../../triage/rule.ts';
import { blame } from '../../../triage/rules/claims.ts';
import { outOfReach } from '../../../triage/rules/out-of-reach.ts';
import { spellingsOf } from '../../changes/from-diff.ts';
import { newLineInCMake } from '../../project/places.ts';
import { linkStep } from '../../project/steps.ts';

export const missingLibrary = rule({
  id: 'link/missing-library',
  stage: 'change',
  appliesTo: ['library-not-found'],
  claims(failure, facts): Claim[] {
    const name = artifactStem(failure.detail.library);
    const problem = say`the linker cannot find the library ${name}`;
    const nextStep = say`Correct the name, or define ${name} or import it with ${'find_package()'}. If a name is not a target, CMake gives it to the linker unchanged.`;
    const names = (text: string): boolean => [...spellingsOf(name), `-l${name}`].some((each) => mentions(text, each));
    const added = newLineInCMake(facts, names);
    const blamed = (cause: Blame['cause'], tie: Evidence): Claim[] => [{ ...blame(cause, tie, nextStep), problem }];
    if (added) return blamed('missing-link-dependency', citeEdit(added, say`${TheChange} adds the link to ${name}.`));
    const defined = (text: string): boolean =>
      mentions(text, name) && /add_\w*library|NAME|find_|add_subdirectory/i.test(text);
    const removed = facts.findEdit('-', ['cmake'], defined);
    const text = say`${TheChange} removes or renames ${name}, and it is still linked.`;
    if (removed && !facts.findEdit('+', ['cmake'], defined)) return blamed('missing-target', citeEdit(removed, text));
    return [{ type: 'remark', problem, evidence: [] }, outOfReach(facts, linkStep(facts, failure))];
  },
});

export const otherLinkError = rule({
  id: 'link/other-error',
  stage: 'change',
  appliesTo: ['link-error'],
  claims(failure, facts): Claim[] {
    // A linker names the line of a linker script or a version script that it cannot read.
    const [, file = '', line] = /([^\s:]{1,500}):(\d{1,9}):/.exec(failure.message) ?? [];
    const edit = line === undefined ? undefined : addedLineAt(facts, { file, line: Number(line) });
    if (!edit) return [outOfReach(facts, linkStep(facts, failure))];
    const tie = citeEdit(edit, say`${TheChange} wrote the line that the error points at.`);
    return [blame('compile-error', tie, say`Fix the line that the linker reports.`)];
  },
});
