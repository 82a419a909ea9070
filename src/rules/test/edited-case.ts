import { knownTest } from '../../build/tests/known-test.ts';
import { isInNamedCase } from '../../build/tests/diff-test.ts';
import type { KnownTest, TestPlace } from '../../build/tests/model.ts';
import { citeEdit, citeFile } from '../../facts/evidence.ts';
import type { Facts } from '../../facts/facts.ts';
import type { ChangedFile, DiffLine } from '../../model/change.ts';
import type { Claim } from '../../model/claim.ts';
import type { TestDetail } from '../../model/test-detail.ts';
import { uniqueBy } from '../../text/collections.ts';
import { say } from '../../text/prose.ts';
import { rule } from '../rule.ts';
import { blame, hint, WEIGHTS } from './claims.ts';
import { expectedFileFollows } from './edited-input.ts';
import { bestToCite, codeLinesOf, isRealChange } from './edits.ts';
import { canFailAt, litEdits, scriptEdits } from './lit-edits.ts';

export const editedCase = rule({
  id: 'test/edited-case',
  stage: 'change',
  appliesTo: ['test'],
  claims(failure, facts): Claim[] {
    const test = knownTest(facts, failure);
    const claims = test.places.flatMap((place) => {
      const file = facts.changedAt(place.file);
      const isOpen = place.line === undefined && expectedFileFollows(facts, failure);
      return file?.path === place.file
        ? claimAbout(facts, test, failure.detail, file, isOpen ? { file: place.file } : place)
        : [];
    });
    return uniqueBy(claims, ({ type }) => type);
  },
});

function claimAbout(facts: Facts, test: KnownTest, detail: TestDetail, file: ChangedFile, place: TestPlace): Claim[] {
  const { path } = file;
  if (file.status === 'added' && !isMoved(facts, place))
    return [blame(citeFile(file, say`This PR adds the test, in ${path}.`))];
  const edits = test.isLit ? litEdits(file) : codeLinesOf(facts, file);
  const script = test.isLit ? scriptEdits(edits, test, detail) : [];
  const command = isRealChange(script) && bestToCite(script);
  if (command) return [blame(citeEdit({ file, line: command }, say`This PR changes how the test ${path} is run.`))];

  const inCase = edits.filter((edit) => isInCase(edit, place));
  const causes = inCase.filter((edit) =>
    test.isLit ? canFailAt(edit, place.line, detail) : edit.newLine <= (place.line ?? Infinity),
  );
  const cause = file.status !== 'added' && isRealChange(causes) && bestToCite(causes, place.line);
  if (cause)
    return [blame(citeEdit({ file, line: cause }, say`This PR changes the test case that fails, in ${path}.`))];

  const line = isRealChange(edits) && bestToCite(edits);
  if (!line)
    return file.status === 'renamed'
      ? [hint(WEIGHTS.anotherCase, citeFile(file, say`This PR moves the test to ${path}.`))]
      : [];
  if (!place.lines && !place.line)
    return [
      hint(
        WEIGHTS.mayBeThisCase,
        citeEdit(
          { file, line },
          say`This PR changes the test ${path}. The log does not show which of its cases failed.`,
        ),
      ),
    ];
  const helper = test.isLit ? undefined : edits.find((edit) => isInSharedCode(facts, file, edit));
  return [
    helper
      ? hint(
          WEIGHTS.mayBeThisCase,
          citeEdit({ file, line: helper }, say`This PR changes code in ${path} that the failing case may use.`),
        )
      : hint(
          WEIGHTS.anotherCase,
          citeEdit({ file, line }, say`This PR changes ${path}, but not the part that failed.`),
        ),
  ];
}

/** A removed line has the number of the line after it, so one just above the case is not in it. */
const isInCase = ({ kind, newLine }: DiffLine, { lines }: TestPlace): boolean =>
  lines !== undefined &&
  newLine <= lines.last &&
  (newLine > lines.first || (newLine === lines.first && (kind === '+' || newLine === 1)));

/** A case that the PR takes out of one file and puts into a new one is not a new case. */
function isMoved(facts: Facts, { file, lines }: TestPlace): boolean {
  const added = lines?.name && facts.changedAt(file)?.hunks?.[0]?.lines.slice(lines.first - 1, lines.last);
  if (!added) return false;
  const removed = facts.memo(
    isMoved,
    undefined,
    () =>
      new Set(
        facts.files.flatMap(({ hunks = [] }) =>
          hunks.flatMap((hunk) => hunk.lines.filter(({ kind }) => kind === '-').map(({ text }) => text.trim())),
        ),
      ),
  );
  return added.every(({ text }) => text.trim().length < 2 || removed.has(text.trim()));
}

/** A fixture, a helper or a table, as against another case. A new one cannot be used by a case that stayed the same. */
function isInSharedCode(facts: Facts, file: ChangedFile, edit: DiffLine): boolean {
  return edit.kind === '-' && !isInNamedCase(facts, file, edit.newLine);
}
