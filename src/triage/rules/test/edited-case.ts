import { type ChangedFile, type DiffLine, editedLines } from '../../../model/change.ts';
import type { Claim } from '../../../model/claim.ts';
import { firstOf, uniqueBy } from '../../../model/collections.ts';
import type { Failure } from '../../../model/failure.ts';
import type { Evidence } from '../../../model/finding.ts';
import type { TestPlace } from '../../../model/known-test.ts';
import { memoize } from '../../../model/memoize.ts';
import { holds, isTestLike } from '../../../model/test-cases.ts';
import { baseName } from '../../../model/text/paths.ts';
import { type Prose, say, trusted } from '../../../model/text/prose.ts';
import { TheChange } from '../../../model/text/subject.ts';
import { citeEdit, citeFile } from '../../facts/evidence.ts';
import type { Facts } from '../../facts/facts.ts';
import { isRewritten } from '../../facts/rewrites.ts';
import { type FailureOf, rule } from '../../rule.ts';
import { isInNamedCase, knownTest } from '../../tests/known-test.ts';
import { blameTest, hint } from '../claims.ts';
import { expectedFileFollows } from './edited-input.ts';
import { bestToCite, codeLinesOf, isRealChange, linesAtHead, NOT_SHOWN } from './edits.ts';
import { editOfFailingCheck, editShownBy } from './failing-part.ts';
import { areMoved, withoutRenames } from './renames.ts';

const SKIPS =
  /\bDISABLED_|GTEST_SKIP|[.@]skip|\bt\.Skip|xfail|expectedFailure|#\[ignore|@(?:Disabled|Ignore)|\bx(?:it|test)\(/;

export const editedCase = rule({
  id: 'test/edited-case',
  stage: 'change',
  appliesTo: ['test'],
  claims(failure, facts): Claim[] {
    const claims = knownTest(facts, failure).places.flatMap((place) => {
      if (mayFail(facts, place)) return [];
      const file = facts.changedAt(place.file);
      const isOpen = place.line === undefined && expectedFileFollows(facts, failure);
      if (file?.path !== place.file) return [];
      return claimAbout(facts, failure, file, isOpen ? { file: place.file } : place) ?? [];
    });
    const isShared = claims.length > 0 && stopsOfUneditedTests(facts).has(stopOf(failure));
    return uniqueBy(isShared ? claims.map(withoutBlame) : claims, ({ type }) => type);
  },
});

/** The error and the line at which a test stopped, if that is outside the tests. */
function stopOf({ detail, message }: Failure): string | undefined {
  const [{ file = '', line = undefined } = {}] = (detail.type === 'test' && detail.stack) || [];
  return line && !isTestLike(baseName(file)) ? `${file}:${line} ${message}` : undefined;
}

/** A new test that stops where old ones do may only have met a fault of the base. */
const stopsOfUneditedTests = memoize((facts: Facts): Set<string | undefined> => {
  const isUnedited = (place: TestPlace): boolean => {
    const file = facts.changedAt(place.file);
    return !file || (place.lines !== undefined && !editedLines(file).some((edit) => isInCase(edit, place)));
  };
  const unedited = facts.failures.filter((each) => stopOf(each) && knownTest(facts, each).places.some(isUnedited));
  return new Set(unedited.map(stopOf));
});

const withoutBlame = (claim: Claim): Claim =>
  claim.type === 'blame' ? { type: 'hint', feature: 'editsTestFile', evidence: claim.evidence } : claim;

/** Catch2 prints such a case like any other, though it is never what fails the run. */
function mayFail(facts: Facts, { file, lines }: TestPlace): boolean {
  if (!lines?.name || !facts.changedAt(file)) return false;
  const text = facts.repository?.lines(file) ?? [];
  return text.slice(lines.first - 1, lines.last).some((line) => line.includes('[!mayfail]'));
}

function claimAbout(facts: Facts, failure: FailureOf<'test'>, file: ChangedFile, place: TestPlace): Claim | undefined {
  const { path } = file;
  const { directives } = knownTest(facts, failure);
  const cite = (line: DiffLine, what: Prose): Evidence =>
    citeEdit({ file, line }, say`${TheChange} changes ${trusted(what)}`);
  const added = addedCase(file, place);
  if (added && added.length > 0 && areMoved(facts, failure, file, added))
    return hint('editsOtherCase', citeFile(file, say`${TheChange} moves or renames the test, in ${path}.`));
  if (file.status === 'added') return blameTest(citeFile(file, say`${TheChange} adds the test, in ${path}.`));
  const written = withoutRewritten(directives?.editsIn(file) ?? codeLinesOf(facts, file), file);
  const edits = withoutRenames(failure, file, written);
  const command = realEditAmong(directives?.editsToScript(edits) ?? []);
  if (command) return blameTest(cite(command, say`how the test ${path} is run.`));

  const inCase = edits.filter((edit) => isInCase(edit, place));
  const earlier = inCase.filter((edit) =>
    directives ? directives.canFailAt(edit, place.line) : edit.newLine <= (place.line ?? Infinity),
  );
  const searches = directives
    ? [() => earlier.filter((edit) => directives.isWhatFails(edit, place.line))]
    : [
        () => (place.lines ? editOfFailingCheck(facts, failure, file, place.lines, inCase) : []),
        () => (added ? inCase.filter(({ kind }) => kind === '+') : []),
        () => liftedSkip(edits, place),
        () => [editShownBy(facts, failure, file, earlier) ?? []].flat(),
      ];
  const failingCase = say`the test case that fails, in ${path}.`;
  const cause = firstOf(searches, (search) => realEditAmong(search(), place.line));
  if (cause) return blameTest(cite(cause, failingCase));
  const near = realEditAmong(earlier);
  if (near) return hint('editsFailingCase', cite(near, say`${trusted(failingCase)} ${NOT_SHOWN}`));

  const line = realEditAmong(edits);
  const moved = say`${TheChange} moves the test to ${path}.`;
  if (!line) return file.status === 'renamed' ? hint('editsOtherCase', citeFile(file, moved)) : undefined;
  const anyCase = say`the test ${path}. The log does not show which of its cases failed.`;
  if (!place.lines && !place.line) return hint('editsFailingCase', cite(line, anyCase));
  // A fixture, a helper or a table, and not another case. An unchanged case cannot use one that is new.
  const helper = !directives && edits.find(({ kind, newLine }) => kind === '-' && !isInNamedCase(facts, file, newLine));
  if (helper) return hint('editsTestFile', cite(helper, say`code in ${path} that the failing case may use.`));
  return hint('editsOtherCase', cite(line, say`${path}, but not the part that failed.`));
}

const realEditAmong = (edits: DiffLine[], near?: number): DiffLine | undefined =>
  isRealChange(edits) ? bestToCite(edits, near) : undefined;

const withoutRewritten = memoize((edits: DiffLine[], file: ChangedFile) =>
  edits.filter((edit) => !isRewritten(file, edit)),
);

/** A removed line has the number of the line after it, so one just above the case is not in it. */
const isInCase = ({ kind, newLine }: DiffLine, { lines }: TestPlace): boolean =>
  lines !== undefined &&
  newLine <= lines.last &&
  (newLine > lines.first || (newLine === lines.first && (kind === '+' || newLine === 1)));

/** The lines of the case, if the change adds every one of them. */
function addedCase(file: ChangedFile, { lines }: TestPlace): DiffLine[] | undefined {
  const span = lines ?? { first: 1, last: Infinity };
  const shown = linesAtHead(file).filter((line) => holds(span, line.newLine));
  if (file.status === 'added') return shown;
  const isWhole = lines?.name !== undefined && shown.length === span.last - span.first + 1;
  return isWhole && shown.every(({ kind, text }) => kind === '+' || !/\w/.test(text)) ? shown : undefined;
}

/** The removed mark that kept the case from running, or from counting. */
function liftedSkip(edits: DiffLine[], { lines }: TestPlace): DiffLine[] {
  const marks = edits.filter(({ newLine, text }) => lines?.name && holds(lines, newLine) && SKIPS.test(text));
  return marks.some(({ kind }) => kind === '+') ? [] : marks;
}
