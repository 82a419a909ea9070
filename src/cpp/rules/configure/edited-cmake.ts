import { type ChangedFile, editedLines } from '../../../model/change.ts';
import type { Claim } from '../../../model/claim.ts';
import { firstOf } from '../../../model/collections.ts';
import type { Evidence } from '../../../model/finding.ts';
import { baseName } from '../../../model/text/paths.ts';
import { say } from '../../../model/text/prose.ts';
import { TheChange } from '../../../model/text/subject.ts';
import type { Revision } from '../../../model/tree.ts';
import { citeEdit, citeFile, removalWithin } from '../../../triage/facts/evidence.ts';
import { type Facts, mentions } from '../../../triage/facts/facts.ts';
import { isRewritten } from '../../../triage/facts/rewrites.ts';
import { rule } from '../../../triage/rule.ts';
import { blame } from '../../../triage/rules/claims.ts';
import { spellingsOf } from '../../changes/from-diff.ts';
import { cmakeEditOf } from '../../cmake/hunks.ts';
import { buildOf } from '../../project/build.ts';
import { newLineInCMake, removalOfTarget } from '../../project/places.ts';
import { projectOf } from '../../project/project.ts';
import { type CMakeError, commandAround, describeError, sitesOf } from './error.ts';

const DECLARES = /^\s*(?:add_\w*(?:library|executable|tool|target|subdirectory|utility)|find_package|NAME|project)\b/i;

export const editedCMake = rule({
  id: 'configure/edited-cmake',
  stage: 'change',
  appliesTo: ['cmake-error'],
  claims(failure, facts): Claim[] {
    const remark = describeError(facts, failure);
    const tie =
      firstOf(failure.detail.subjects, (subject) => editOfSubject(facts, failure, subject)) ??
      editOfCommand(facts, failure) ??
      brokenSyntax(facts, failure) ??
      lostFile(facts, failure);
    if (!tie) return [remark];
    const cause = failure.detail.problem === 'missing-target' ? 'missing-target' : 'cmake-error';
    return [remark, blame(cause, tie, remark.nextStep)];
  },
});

/** The change adds the reference to, or takes away, the target, source or package that the error is about. */
function editOfSubject(facts: Facts, failure: CMakeError, subject: string): Evidence | undefined {
  const kind = failure.detail.problem;
  const name = kind === 'missing-source' ? baseName(subject) : subject;
  const comesOrGoes = ({ status, oldPath }: ChangedFile): boolean =>
    status !== 'modified' && baseName(oldPath) === name;
  const file = kind === 'missing-source' ? facts.change.files.find(comesOrGoes) : undefined;
  if (file?.status === 'added') return citeFile(file, say`${TheChange} adds ${file.path}.`);
  if (file) return citeFile(file, say`${TheChange} removes or renames ${file.oldPath}, which CMake still lists.`);

  const removal = kind === 'missing-target' && removalOfTarget(buildOf(facts, failure), name);
  if (removal) return removal;
  const names = (text: string): boolean =>
    (kind === 'cycle' ? spellingsOf(name) : [name]).some((each) => mentions(text, each));
  const added = newLineInCMake(facts, names);
  if (added) return citeEdit(added, say`${TheChange} adds the reference to ${name}.`);
  const defined = (text: string): boolean =>
    DECLARES.test(text) && (names(text) || mentions(text, name.split('::')[0] ?? ''));
  const removed = kind === 'missing-target' && facts.findEdit('-', ['cmake'], defined);
  if (!removed || isRewritten(removed.file, removed.line)) return undefined;
  return citeEdit(removed, say`${TheChange} removes the code that defined ${name}.`);
}

/** The change edits a command on the error's call stack. For an error about one name, another edit there is no tie. */
function editOfCommand(facts: Facts, failure: CMakeError): Evidence | undefined {
  const isAboutOneName = failure.detail.problem === 'missing-target' || failure.detail.problem === 'missing-source';
  return firstOf(sitesOf(facts, failure), (site) => {
    const file = facts.changedFile(site.file);
    if (!file || !cmakeEditOf(file).differs) return undefined;
    const { line: first, endLine: last } = commandAround(facts, file.path, site.line ?? 0);
    const added = editedLines(file).filter(({ kind, newLine }) => kind === '+' && newLine >= first && newLine <= last);
    const removed = isAboutOneName ? undefined : removalWithin(facts, file.path, first, last)?.line;
    const line = [...added, removed].find((each) => each && !isRewritten(file, each));
    // A variable may give the name.
    if (!line || (isAboutOneName && !line.text.includes('$'))) return undefined;
    return citeEdit({ file, line }, say`${TheChange} changes the command that fails.`);
  });
}

/** CMake reports a lost bracket or `endif` where the block began, which may be far from the edit. */
function brokenSyntax(facts: Facts, failure: CMakeError): Evidence | undefined {
  const isBroken = (side: Revision, path: string): boolean => !!projectOf(facts)?.files(side).scriptAt(path)?.error;
  const changed = sitesOf(facts, failure).flatMap((site) => facts.changedFile(site.file) ?? []);
  const file = changed.find(({ path, oldPath }) => isBroken('head', path) && !isBroken('base', oldPath));
  return file && citeFile(file, say`${TheChange} breaks the syntax of ${file.path}.`);
}

function lostFile(facts: Facts, { message, excerpt }: CMakeError): Evidence | undefined {
  const words = [message, ...excerpt].join(' ').split(/[\s"']+/);
  const file = firstOf(words, (word) => {
    const named = facts.changedFile(word.replace(/[.,:]$/, ''));
    const isGone = named?.status === 'removed' || (named?.status === 'renamed' && !word.includes(named.path));
    return isGone ? named : undefined;
  });
  return file && citeFile(file, say`${TheChange} removes or renames ${file.oldPath}, which is mentioned in the error.`);
}
