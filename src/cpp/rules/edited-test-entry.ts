// What a change does to a failing test's entry in CMake.
import type { Claim } from '../../model/claim.ts';
import { firstOf } from '../../model/collections.ts';
import type { Evidence } from '../../model/finding.ts';
import { baseName } from '../../model/text/paths.ts';
import { type Prose, say, trusted } from '../../model/text/prose.ts';
import { specificWords } from '../../model/text/specific-words.ts';
import { TheChange } from '../../model/text/subject.ts';
import { citeEdit, editWithin } from '../../triage/facts/evidence.ts';
import { type Facts, mentions } from '../../triage/facts/facts.ts';
import { type FailureOf, rule } from '../../triage/rule.ts';
import { blameTest, hint } from '../../triage/rules/claims.ts';
import { wordsOfFailure } from '../../triage/rules/test/failing-part.ts';
import type { Test } from '../cmake/graph/model.ts';
import { isUnknown } from '../cmake/language/unknown.ts';
import type { Build } from '../project/build.ts';
import { editedLineIn } from '../project/places.ts';
import { sameEntry } from '../tests/ctest.ts';
import { declaredTest } from '../tests/step.ts';

const ADD_TEST = /^\s{0,80}add_test\s{0,4}\(\s{0,4}(?:NAME\s{1,40})?"?([^\s")]{1,200})/i;
const DECIDES_THE_RESULT =
  /^(?:ENVIRONMENT\w*|FIXTURES_REQUIRED|DEPENDS|REQUIRED_FILES|WILL_FAIL|DISABLED|SKIP_\w+|(?:PASS|FAIL)_REGULAR_EXPRESSION)$/;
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
    const build = test?.entry && test.uses?.()?.build;
    return test?.entry && build ? fromGraphs(build, test.entry, failure) : [];
  },
});

function fromGraphs({ facts, base, head }: Build, entry: Test, failure: FailureOf<'test'>): Claim[] {
  const hasTimedOut = /timeout/i.test(failure.detail.status);
  const settingsOf = ({ words, workingDirectory = '', properties }: Test): string[] => {
    const counted = [...properties].filter(
      ([key]) => DECIDES_THE_RESULT.test(key) || (hasTimedOut && key === 'TIMEOUT'),
    );
    return [...words, workingDirectory, ...counted.sort().flat(2)];
  };
  const now = settingsOf(entry);
  const old = sameEntry(base, entry);
  const gone = old ? [] : [...base.facts.tests.values()].filter((test) => !sameEntry(head, test));
  if ((old ? [old] : gone).some((other) => settingsOf(other).join('\n') === now.join('\n'))) return [];

  const before = old && settingsOf(old);
  const differing = before
    ? [...now.filter((word) => !before.includes(word)), ...before.filter((word) => !now.includes(word))]
    : [entry.name];
  if (old && differing.every(isUnknown) && differing.length > 0) return [];
  const { file, line, endLine } = entry.site;
  const edit =
    editWithin(facts, 'head', file, line, endLine) ??
    firstOf(differing, (word) => editedLineIn(facts, ['cmake'], (text) => mentions(text, baseName(word))));
  const cite = (text: Prose): Evidence => (edit ? citeEdit(edit, text) : { text });
  if (gone.length > 0) return [hint('editsOtherCase', cite(RENAMES))];
  const evidence = cite(say`${TheChange} ${trusted(old ? 'changes how CTest runs' : 'makes CTest run')} the test.`);
  const isTied = edit && (!old || explains(differing, failure, entry.words[0]));
  return [isTied ? blameTest(evidence) : hint('editsFailingCase', evidence)];
}

/** The failure names the new argument, or the difference is in what runs or in what counts as a pass. */
function explains(differing: string[], failure: FailureOf<'test'>, program = ''): boolean {
  const said = wordsOfFailure(failure);
  const isNamed = (word: string): boolean => {
    const parts = specificWords(baseName(word));
    return parts.length > 0 && parts.every((part) => said.includes(part));
  };
  const isByPattern = failure.excerpt.some((line) => /regular expression (?:not )?found/i.test(line));
  const isCause = (word: string): boolean =>
    word === program ||
    /^(?:WILL_FAIL|DISABLED|SKIP_\w+)$/.test(word) ||
    isNamed(word) ||
    (isByPattern && failure.excerpt.some((line) => line.includes(`[${word}`)));
  const hasNewLimit = /timeout/i.test(failure.detail.status) && differing.some((word) => /^[\d.]+$/.test(word));
  return hasNewLimit || differing.some(isCause);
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
    : [blameTest(citeEdit(added, say`${TheChange} makes CTest run the test.`))];
}
