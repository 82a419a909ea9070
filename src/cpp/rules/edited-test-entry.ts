import type { Claim } from '../../model/claim.ts';
import { baseName } from '../../model/text/paths.ts';
import { say, trusted } from '../../model/text/prose.ts';
import { specificWords } from '../../model/text/specific-words.ts';
import { TheChange } from '../../model/text/subject.ts';
import { citeEdit } from '../../triage/facts/evidence.ts';
import type { Facts } from '../../triage/facts/facts.ts';
import { type FailureOf, rule } from '../../triage/rule.ts';
import { blame, hint } from '../../triage/rules/test/claims.ts';
import { wordsOfFailure } from '../../triage/rules/test/failing-part.ts';
import { declaredTest } from '../tests/declared-test.ts';
import { entryChange } from '../tests/entry-changes.ts';

const ADD_TEST = /^\s{0,80}add_test\s{0,4}\(\s{0,4}(?:NAME\s{1,40})?"?([^\s")]{1,200})/i;
const RENAMES = say`${TheChange} adds the test to CTest and removes another, so it may only rename the test.`;

export const editedEntry = rule({
  id: 'test/edited-entry',
  stage: 'change',
  appliesTo: ['test'],
  claims(failure, facts): Claim[] {
    if (facts.filesThatAre('cmake').length === 0) return [];
    const name = failure.target ?? '';
    if (!facts.repository) return failure.detail.framework === 'ctest' ? fromDiff(facts, name) : [];
    const test = declaredTest(facts, failure);
    if (!test) return [];
    const build = test.entry && test.uses?.()?.build;
    const change = test.entry && build && entryChange(facts, build, test.entry, /timeout/i.test(failure.detail.status));
    if (!change) return [];
    const { kind, differing, edit } = change;
    if (kind === 'renamed') return [hint('editsOtherCase', edit ? citeEdit(edit, RENAMES) : { text: RENAMES })];
    const text = say`${TheChange} ${trusted(kind === 'new' ? 'makes CTest run' : 'changes how CTest runs')} the test.`;
    if (!edit) return [hint('editsFailingCase', { text })];
    const isTied = kind === 'new' || explains(differing, failure, test.entry?.words[0]);
    return [isTied ? blame(citeEdit(edit, text)) : hint('editsFailingCase', citeEdit(edit, text))];
  },
});

/** The failure names the new argument, or the difference is in what runs or in what counts as a pass. */
function explains(differing: string[], failure: FailureOf<'test'>, program = ''): boolean {
  const said = wordsOfFailure(failure);
  const isNamed = (word: string): boolean => {
    const parts = specificWords(baseName(word));
    return parts.length > 0 && parts.every((part) => said.includes(part));
  };
  const isByPattern = failure.excerpt.some((line) => /regular expression (?:not )?found/i.test(line));
  const hasNewLimit = /timeout/i.test(failure.detail.status) && differing.some((word) => /^[\d.]+$/.test(word));
  return (
    hasNewLimit ||
    differing.some(
      (word) =>
        word === program ||
        /^(?:WILL_FAIL|DISABLED|SKIP_\w+)$/.test(word) ||
        isNamed(word) ||
        (isByPattern && failure.excerpt.some((line) => line.includes(`[${word}`))),
    )
  );
}

function fromDiff(facts: Facts, name: string): Claim[] {
  const declares = (text: string): boolean => ADD_TEST.exec(text)?.[1] === name;
  const [added, removed] = [facts.findEdit('+', ['cmake'], declares), facts.findEdit('-', ['cmake'], declares)];
  if (!added) return [];
  const dropsAnother = !removed && facts.findEdit('-', ['cmake'], (text) => /\badd_test\b/i.test(text));
  if (dropsAnother) return [hint('editsOtherCase', citeEdit(added, RENAMES))];
  // A rewritten entry may run the same command as before, and only the repository can show that.
  return removed
    ? [hint('editsFailingCase', citeEdit(added, say`${TheChange} rewrites the test's entry in CMake.`))]
    : [blame(citeEdit(added, say`${TheChange} makes CTest run the test.`))];
}
