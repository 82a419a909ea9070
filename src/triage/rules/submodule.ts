import { isSubmoduleBump, submoduleOf } from '../../model/change.ts';
import type { Hint } from '../../model/claim.ts';
import { firstOf, uniqueBy } from '../../model/collections.ts';
import { type Failure, kindOf } from '../../model/failure.ts';
import { memoize } from '../../model/memoize.ts';
import { liesIn, placeIn } from '../../model/submodule-paths.ts';
import { baseName, isLibraryFile } from '../../model/text/paths.ts';
import { type Prose, say, trusted } from '../../model/text/prose.ts';
import { TheChange } from '../../model/text/subject.ts';
import type { Facts } from '../facts/facts.ts';
import { rule, type Rule } from '../rule.ts';

const submoduleUpdates = memoize((facts: Facts) => uniqueBy(facts.files.filter(submoduleOf), submoduleOf));

export const submodule: Rule = rule({
  id: 'submodule',
  stage: 'lean',
  appliesTo: 'any',
  claims(failure, facts): Hint[] {
    if (kindOf(failure) === 'environment') return [];
    const updates = submoduleUpdates(facts);
    const hint = firstOf(updates, (file): Hint | undefined => {
      const folder = submoduleOf(file) ?? '';
      const tie = tieTo(folder, failure, facts);
      const verb = trusted(isSubmoduleBump(file) && file.status === 'added' ? 'adds' : 'updates');
      return (
        tie && {
          type: 'hint',
          feature: 'editsCause',
          group: `submodule ${folder}`,
          evidence: [{ text: say`${TheChange} ${verb} the submodule ${folder}, and ${trusted(tie)}.` }],
          nextStep: say`Look at what the new commit of ${folder} changes.`,
        }
      );
    });
    return hint ? [hint] : [];
  },
});

function tieTo(folder: string, failure: Failure, facts: Facts): Prose | undefined {
  const ownFiles = facts.repository?.snapshots.head.files;
  const place = placeIn(failure, folder, ownFiles);
  if (place) return say`${baseName(place)} is in that folder`;
  if (failure.detail.type !== 'undefined-symbols') return undefined;
  const library = failure.command?.split(/\s+/).find((word) => isLibraryFile(word) && liesIn(word, folder, ownFiles));
  return library ? say`this link uses libraries from it, such as ${baseName(library)}` : undefined;
}
