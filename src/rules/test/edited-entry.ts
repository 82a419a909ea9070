import { entryChange } from '../../build/tests/entry-changes.ts';
import { knownTest } from '../../build/tests/known-test.ts';
import { citeEdit } from '../../facts/evidence.ts';
import type { Facts } from '../../facts/facts.ts';
import type { Claim } from '../../model/claim.ts';
import { own, say } from '../../text/prose.ts';
import { rule } from '../rule.ts';
import { blame, hint, WEIGHTS } from './claims.ts';

const ADD_TEST = /^\s{0,80}add_test\s{0,4}\(\s{0,4}(?:NAME\s{1,40})?"?([^\s")]{1,200})/i;

export const editedEntry = rule({
  id: 'test/edited-entry',
  stage: 'change',
  appliesTo: ['test'],
  claims(failure, facts): Claim[] {
    if (facts.filesThatAre('cmake').length === 0) return [];
    const name = failure.target ?? '';
    if (!facts.project) return failure.detail.framework === 'ctest' ? fromDiff(facts, name) : [];
    const test = knownTest(facts, failure);
    const build = test.entry && test.uses()?.build;
    const change = test.entry && build && entryChange(facts, build, test.entry, /timeout/i.test(failure.detail.status));
    if (!change) return [];
    const text = say`This PR ${own(change.isNew ? 'makes CTest run' : 'changes how CTest runs')} the test.`;
    return [change.edit ? blame(citeEdit(change.edit, text)) : hint(WEIGHTS.mayBeThisCase, { text })];
  },
});

function fromDiff(facts: Facts, name: string): Claim[] {
  const declares = (text: string): boolean => ADD_TEST.exec(text)?.[1] === name;
  const [added, removed] = [facts.findEdit('+', ['cmake'], declares), facts.findEdit('-', ['cmake'], declares)];
  if (!added) return [];
  // A rewritten entry may run the same command as before, and only the repository can show that.
  return removed
    ? [hint(WEIGHTS.mayBeThisCase, citeEdit(added, say`This PR rewrites the test's entry in CMake.`))]
    : [blame(citeEdit(added, say`This PR makes CTest run the test.`))];
}
