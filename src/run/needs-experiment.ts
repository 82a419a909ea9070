// Which failures an experiment can tell more about than reading has.
import { addedAt, type Change } from '../model/change.ts';
import { kindOf } from '../model/failure.ts';
import { type Finding, verdictOf } from '../model/finding.ts';
import { compileOnEditedLine, errorsOf } from '../triage/rules/compile-error.ts';

/** A build error that is tied to an edit is proved already. A test that is tied to one may still fail without it. */
export function needsExperiment(finding: Finding, change: Change): boolean {
  const { failure, rule } = finding;
  if (failure.detail.type === 'unread') return false;
  if (verdictOf(finding) !== 'related' || !/^(?:compile|link|configure|missing-input)$/.test(kindOf(failure)))
    return true;
  // An error on an old line may be the base's, and may have caused the rest.
  const hasOldLine = errorsOf(failure).some(({ locations: [place] }) => addedAt(place, change.files) === undefined);
  return rule === compileOnEditedLine.id && hasOldLine;
}
