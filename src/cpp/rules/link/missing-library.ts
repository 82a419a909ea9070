import type { Claim } from '../../../model/claim.ts';
import { artifactStem } from '../../../model/text/paths.ts';
import { say } from '../../../model/text/prose.ts';
import { TheChange } from '../../../model/text/subject.ts';
import { citeEdit } from '../../../triage/facts/evidence.ts';
import { mentions } from '../../../triage/facts/facts.ts';
import { rule } from '../../../triage/rule.ts';
import { outOfReach } from '../../../triage/rules/out-of-reach.ts';
import { spellingsOf } from '../../changes/from-diff.ts';
import { cmakeEditOf } from '../../cmake/hunks.ts';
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
    const added = facts.findEdit('+', ['cmake'], names);
    // A line that is rewritten around the same name adds no link.
    if (added && cmakeEditOf(added.file).added.some(({ text }) => names(text))) {
      const evidence = [citeEdit(added, say`${TheChange} adds the link to ${name}.`)];
      return [{ type: 'blame', cause: 'missing-link-dependency', problem, evidence, nextStep }];
    }
    const defined = (text: string): boolean =>
      mentions(text, name) && /add_\w*library|NAME|find_|add_subdirectory/i.test(text);
    const removed = facts.findEdit('-', ['cmake'], defined);
    if (removed && !facts.findEdit('+', ['cmake'], defined)) {
      const evidence = [citeEdit(removed, say`${TheChange} removes or renames ${name}, and it is still linked.`)];
      return [{ type: 'blame', cause: 'missing-target', problem, evidence, nextStep }];
    }
    return [{ type: 'remark', problem, evidence: [] }, outOfReach(facts, linkStep(facts, failure))];
  },
});
