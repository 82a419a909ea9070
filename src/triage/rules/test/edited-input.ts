import { type ChangedFile, type DiffLine, editedLines, textsOfKind } from '../../../model/change.ts';
import type { Claim } from '../../../model/claim.ts';
import { unique } from '../../../model/collections.ts';
import { memoize } from '../../../model/memoize.ts';
import { hasCases, isScript } from '../../../model/test-cases.ts';
import { baseName } from '../../../model/text/paths.ts';
import { say, trusted } from '../../../model/text/prose.ts';
import { wordsOf } from '../../../model/text/specific-words.ts';
import { TheChange } from '../../../model/text/subject.ts';
import { citeEdit, citeFile } from '../../facts/evidence.ts';
import { type Facts, mentions } from '../../facts/facts.ts';
import { isRewritten } from '../../facts/rewrites.ts';
import { type FailureOf, rule } from '../../rule.ts';
import { knownTest } from '../../tests/known-test.ts';
import { loggedPaths, pathsInText } from '../../tests/local-paths.ts';
import { blameTest, hint } from '../claims.ts';
import { bestToCite, codeLinesOf, isRealChange, NOT_SHOWN } from './edits.ts';
import { editShownBy } from './failing-part.ts';

type TestFailure = FailureOf<'test'>;

const EXPECTED_FILE =
  /expect|golden|baseline|reference|snapshot|approved|\.(?:ok|ref|exp|good|gold|snap|out|stdout|stderr)$/i;
const SHORTEST_PART = 4;

export const editedInput = rule({
  id: 'test/edited-input',
  stage: 'change',
  appliesTo: ['test'],
  claims: (failure, facts) =>
    changedInputs(facts, failure)
      .flatMap((file) => claimAbout(facts, failure, file) ?? [])
      .slice(0, 3),
});

/** The changed files that the test's commands or code name, and the changed data that its output names. */
const changedInputs = memoize((facts: Facts, failure: TestFailure): ChangedFile[] => {
  const { inputs, places, directives } = knownTest(facts, failure);
  const isData = ({ path }: ChangedFile): boolean =>
    !hasCases(path) && !isScript(path) && !facts.build.isOwnLanguage(path);
  const changed = (paths: string[]): ChangedFile[] => paths.flatMap((path) => facts.changedFile(path) ?? []);
  const logged = [
    ...changed(directives ? (failure.detail.commands ?? []).flatMap(pathsInText) : []),
    ...changed(loggedPaths(failure)).filter(isData),
  ];
  return unique([...inputs.flatMap((path) => facts.changedAt(path) ?? []), ...logged]).filter(
    (file) => !['cmake', 'ci'].includes(facts.roleOf(file)) && !places.some((place) => place.file === file.path),
  );
});

function claimAbout(facts: Facts, failure: TestFailure, file: ChangedFile): Claim | undefined {
  const { path, oldPath, status } = file;
  const fix = say`Correct that file, or change the test to match it.`;
  if (status === 'removed' || (status === 'renamed' && isNamed(facts, failure, oldPath))) {
    const text = say`${TheChange} removes or renames ${oldPath}, which the test reads.`;
    return blameTest({ text, file: oldPath, side: 'base' }, fix);
  }
  if (status === 'renamed' && editedLines(file).length === 0) return undefined;
  const changes = say`${TheChange} changes ${path}, which the test reads.`;
  const unproved = say`${trusted(changes)} ${NOT_SHOWN}`;
  if (status === 'added' || !file.hunks)
    return isWhatFailed(facts, failure, file)
      ? blameTest(citeFile(file, changes), fix)
      : hint('editsFailingCase', citeFile(file, unproved));

  const isCompared = (EXPECTED_FILE.test(path) || facts.roleOf(file) === 'docs') && showsDifference(failure);
  const isProgram = hasCases(path) || isScript(path);
  const edits = isProgram ? codeLinesOf(facts, file) : editedLines(file);
  if (isProgram && !isRealChange(edits)) return undefined;
  const fresh = edits.filter((edit) => !isRewritten(file, edit));
  const line = isCompared
    ? edits.find((edit) => isInDifference(edit, failure))
    : (editShownBy(facts, failure, file, fresh) ?? (isReplaced(facts, file, fresh) ? bestToCite(fresh) : undefined));
  const unshown = !line && !isCompared && bestToCite(edits);
  if (unshown) return hint('editsFailingCase', citeEdit({ file, line: unshown }, unproved));
  const elsewhere = say`${TheChange} changes ${path}, which the test reads, but not the part where the expected and actual output differ.`;
  if (!line) return hint('editsOtherCase', citeFile(file, elsewhere));
  const evidence = citeEdit({ file, line }, changes);
  // Many tests share a script or a source outside their own inputs, so an edit there is no more than an edit to a tool.
  return isProgram && !/(?:^|\/)Inputs\//.test(path) ? hint('editsFailingCase', evidence) : blameTest(evidence, fix);
}

/** A test may read many files, each of them a case. So the failure must name this one, or there must be no other. */
function isWhatFailed(facts: Facts, failure: TestFailure, file: ChangedFile): boolean {
  const { message, locations, target, detail } = failure;
  const { inputs, directives } = knownTest(facts, failure);
  const named = [message, target, directives ? detail.commands?.at(-1) : '', ...locations.map((place) => place.file)];
  return mentions(named.join('\n'), baseName(file.path)) || (file.status === 'added' && inputs.join() === file.path);
}

/** Nothing of the old content is left, so whichever part fails is the change's. */
function isReplaced(facts: Facts, file: ChangedFile, fresh: DiffLine[]): boolean {
  const lines = facts.repository?.text('head', file.path)?.split('\n');
  const old = new Set(textsOfKind(editedLines(file), '-').map((text) => wordsOf(text).join()));
  const added = textsOfKind(fresh, '+').filter((text) => text.trim() !== '');
  // One line may hold a whole list of cases.
  const keepsOld = (text: string): boolean => [...old].some((words) => wordsOf(text).join().includes(words));
  return added.length === lines?.filter((text) => text.trim() !== '').length && !added.some(keepsOld);
}

const isNamed = (facts: Facts, failure: TestFailure, path: string): boolean =>
  knownTest(facts, failure).inputs.includes(path) || loggedPaths(failure).some((logged) => logged.endsWith(`/${path}`));

const showsDifference = ({ detail }: TestFailure): boolean =>
  detail.expected !== undefined || detail.actual !== undefined;

function isInDifference({ text }: DiffLine, { detail, excerpt }: TestFailure): boolean {
  const edited = text.trim();
  const isMarked = excerpt.some((line) => /^[-+<>!]/.test(line) && line.slice(1).trim() === edited);
  const sides = [detail.expected ?? '', detail.actual ?? ''];
  const parts = sides
    .flatMap((side) => side.split(/\n|\{\{.{0,200}?\}\}|\[\[.{0,200}?\]\]/))
    .map((part) => part.trim());
  const isEdited = (part: string): boolean =>
    part === edited || (part.length >= SHORTEST_PART && edited.includes(part));
  return edited !== '' && (isMarked || parts.some(isEdited));
}

/** Whether the PR updates the expected output along with the test, and the output differs somewhere else. */
export const expectedFileFollows = (facts: Facts, failure: TestFailure): boolean =>
  showsDifference(failure) &&
  changedInputs(facts, failure)
    .filter(({ status, path }) => status === 'modified' && EXPECTED_FILE.test(path))
    .some((file) => !editedLines(file).some((edit) => isInDifference(edit, failure)));
