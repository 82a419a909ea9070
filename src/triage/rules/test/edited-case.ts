import type { ChangedFile, DiffLine } from '../../../model/change.ts';
import type { Claim } from '../../../model/claim.ts';
import { firstOf, uniqueBy } from '../../../model/collections.ts';
import type { KnownTest, TestPlace } from '../../../model/known-test.ts';
import { memoize } from '../../../model/memoize.ts';
import { holds } from '../../../model/test-cases.ts';
import { say } from '../../../model/text/prose.ts';
import { TheChange } from '../../../model/text/subject.ts';
import { citeEdit, citeFile } from '../../facts/evidence.ts';
import type { Facts } from '../../facts/facts.ts';
import { isRewritten } from '../../facts/rewrites.ts';
import { type FailureOf, rule } from '../../rule.ts';
import { isInNamedCase } from '../../tests/diff-test.ts';
import { knownTest } from '../../tests/known-test.ts';
import { blame, hint } from './claims.ts';
import { expectedFileFollows } from './edited-input.ts';
import { bestToCite, codeLinesOf, isRealChange } from './edits.ts';
import { editOfFailingCheck, editShownBy } from './failing-part.ts';
import { areMoved, withoutRenames } from './renames.ts';

const SKIPS =
  /\bDISABLED_|GTEST_SKIP|[.@]skip|\bt\.Skip|xfail|expectedFailure|#\[ignore|@(?:Disabled|Ignore)|\bx(?:it|test)\(/;

export const editedCase = rule({
  id: 'test/edited-case',
  stage: 'change',
  appliesTo: ['test'],
  claims(failure, facts): Claim[] {
    const test = knownTest(facts, failure);
    const claims = test.places.flatMap((place) => {
      if (mayFail(facts, place)) return [];
      const file = facts.changedAt(place.file);
      const isOpen = place.line === undefined && expectedFileFollows(facts, failure);
      return file?.path === place.file
        ? claimAbout(facts, test, failure, file, isOpen ? { file: place.file } : place)
        : [];
    });
    return uniqueBy(claims, ({ type }) => type);
  },
});

/** Catch2 prints such a case like any other, though it is never what fails the run. */
function mayFail(facts: Facts, { file, lines }: TestPlace): boolean {
  if (!lines?.name || !facts.changedAt(file)) return false;
  const text = facts.repository?.lines(file) ?? [];
  return text.slice(lines.first - 1, lines.last).some((line) => line.includes('[!mayfail]'));
}

function claimAbout(
  facts: Facts,
  test: KnownTest,
  failure: FailureOf<'test'>,
  file: ChangedFile,
  place: TestPlace,
): Claim[] {
  const { path } = file;
  const { directives } = test;
  const added = addedCase(file, place);
  if (added && added.length > 0 && areMoved(facts, failure, file, added))
    return [hint('editsOtherCase', citeFile(file, say`${TheChange} moves or renames the test, in ${path}.`))];
  if (file.status === 'added') return [blame(citeFile(file, say`${TheChange} adds the test, in ${path}.`))];
  const written = withoutRewritten(directives?.editsIn(file) ?? codeLinesOf(facts, file), file);
  const edits = withoutRenames(failure, file, written);
  const script = directives?.editsToScript(edits) ?? [];
  const command = isRealChange(script) && bestToCite(script);
  if (command)
    return [blame(citeEdit({ file, line: command }, say`${TheChange} changes how the test ${path} is run.`))];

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
  const cause = firstOf(searches, (search) => {
    const causes = search();
    return isRealChange(causes) ? bestToCite(causes, place.line) : undefined;
  });
  if (cause)
    return [blame(citeEdit({ file, line: cause }, say`${TheChange} changes the test case that fails, in ${path}.`))];
  const near = isRealChange(earlier) && bestToCite(earlier);
  if (near) {
    const text = say`${TheChange} changes the test case that fails, in ${path}. The log does not show that the edited part is what fails.`;
    return [hint('editsFailingCase', citeEdit({ file, line: near }, text))];
  }

  const line = isRealChange(edits) && bestToCite(edits);
  if (!line)
    return file.status === 'renamed'
      ? [hint('editsOtherCase', citeFile(file, say`${TheChange} moves the test to ${path}.`))]
      : [];
  if (!place.lines && !place.line)
    return [
      hint(
        'editsFailingCase',
        citeEdit(
          { file, line },
          say`${TheChange} changes the test ${path}. The log does not show which of its cases failed.`,
        ),
      ),
    ];
  const helper = directives ? undefined : edits.find((edit) => isInSharedCode(facts, file, edit));
  return [
    helper
      ? hint(
          'editsTestFile',
          citeEdit({ file, line: helper }, say`${TheChange} changes code in ${path} that the failing case may use.`),
        )
      : hint(
          'editsOtherCase',
          citeEdit({ file, line }, say`${TheChange} changes ${path}, but not the part that failed.`),
        ),
  ];
}

const withoutRewritten = memoize((edits: DiffLine[], file: ChangedFile) =>
  edits.filter((edit) => !isRewritten(file, edit)),
);

const linesAtHead = memoize(({ hunks = [] }: ChangedFile) =>
  hunks.flatMap(({ lines }) => lines.filter(({ kind }) => kind !== '-')),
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

/** A fixture, a helper or a table, and not another case. An unchanged case cannot use one that is new. */
function isInSharedCode(facts: Facts, file: ChangedFile, edit: DiffLine): boolean {
  return edit.kind === '-' && !isInNamedCase(facts, file, edit.newLine);
}
