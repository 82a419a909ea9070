import { editedLines } from '../../../model/change.ts';
import type { Claim } from '../../../model/claim.ts';
import { firstOf } from '../../../model/collections.ts';
import type { Evidence } from '../../../model/finding.ts';
import { baseName } from '../../../model/text/paths.ts';
import { say } from '../../../model/text/prose.ts';
import { TheChange } from '../../../model/text/subject.ts';
import { citeEdit, citeFile, removalWithin } from '../../../triage/facts/evidence.ts';
import { type Facts, mentions } from '../../../triage/facts/facts.ts';
import { isRewritten } from '../../../triage/facts/rewrites.ts';
import { type FailureOf, rule } from '../../../triage/rule.ts';
import { spellingsOf } from '../../changes/from-diff.ts';
import { commandAround } from '../../changes/missing-targets.ts';
import { cmakeEditOf } from '../../cmake/hunks.ts';
import { buildOf } from '../../project/build.ts';
import { changeInCMake } from '../../project/places.ts';
import { projectOf } from '../../project/project.ts';
import { describeError, sitesOf } from './wording.ts';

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
    return [remark, { type: 'blame', cause, evidence: [tie], nextStep: remark.nextStep }];
  },
});

/** The change adds the reference to, or takes away, the target, source or package that the error is about. */
function editOfSubject(facts: Facts, failure: FailureOf<'cmake-error'>, subject: string): Evidence | undefined {
  const kind = failure.detail.problem;
  const name = kind === 'missing-source' ? baseName(subject) : subject;
  const file =
    kind === 'missing-source'
      ? facts.change.files.find((changed) => changed.status !== 'modified' && baseName(changed.oldPath) === name)
      : undefined;
  if (file?.status === 'added') return citeFile(file, say`${TheChange} adds ${file.path}.`);
  if (file) return citeFile(file, say`${TheChange} removes or renames ${file.oldPath}, which CMake still lists.`);

  const names = (text: string): boolean =>
    (kind === 'cycle' ? spellingsOf(name) : [name]).some((each) => mentions(text, each));
  const build = kind === 'missing-target' ? buildOf(facts, failure) : undefined;
  const former = build && !build.head.find(name) ? build.base.find(name) : undefined;
  if (former) return changeInCMake(facts, 'base', former.site, say`${TheChange} removes the target ${name}.`);
  const added = facts.findEdit('+', ['cmake'], names);
  // A line that is rewritten around the same name adds no reference.
  const isNew = added && cmakeEditOf(added.file).added.some(({ text }) => names(text));
  if (added && isNew) return citeEdit(added, say`${TheChange} adds the reference to ${name}.`);
  const defined = (text: string): boolean =>
    DECLARES.test(text) && (names(text) || mentions(text, name.split('::')[0] ?? ''));
  const removed = kind === 'missing-target' ? facts.findEdit('-', ['cmake'], defined) : undefined;
  return removed && !isRewritten(removed.file, removed.line)
    ? citeEdit(removed, say`${TheChange} removes the code that defined ${name}.`)
    : undefined;
}

/** The change edits a command on the error's call stack. For an error about one name, another edit there is no tie. */
function editOfCommand(facts: Facts, failure: FailureOf<'cmake-error'>): Evidence | undefined {
  return firstOf(sitesOf(facts, failure), ({ file: path, line = 0 }) => {
    const file = facts.changedFile(path);
    if (!file || !cmakeEditOf(file).differs) return undefined;
    const command = commandAround(facts, file.path, line);
    const isAboutOneName = failure.detail.problem === 'missing-target' || failure.detail.problem === 'missing-source';
    const written = editedLines(file).find(
      (each) =>
        each.kind === '+' &&
        each.newLine >= command.line &&
        each.newLine <= command.endLine &&
        !isRewritten(file, each),
    );
    const removed = isAboutOneName ? undefined : removalWithin(facts, file.path, command.line, command.endLine);
    const edit = written ? { file, line: written } : removed && !isRewritten(file, removed.line) ? removed : undefined;
    const buildsNames = edit?.line.text.includes('$');
    return edit && (!isAboutOneName || buildsNames)
      ? citeEdit(edit, say`${TheChange} changes the command that fails.`)
      : undefined;
  });
}

/** CMake reports a lost bracket or `endif` where the block began, which may be far from the edit. */
function brokenSyntax(facts: Facts, failure: FailureOf<'cmake-error'>): Evidence | undefined {
  return firstOf(sitesOf(facts, failure), ({ file: path }) => {
    const file = facts.changedFile(path);
    const [before, after] = file
      ? [projectOf(facts)?.files('base').scriptAt(file.oldPath), projectOf(facts)?.files('head').scriptAt(file.path)]
      : [];
    return file && after?.error && !before?.error
      ? citeFile(file, say`${TheChange} breaks the syntax of ${file.path}.`)
      : undefined;
  });
}

function lostFile(facts: Facts, { message, excerpt }: FailureOf<'cmake-error'>): Evidence | undefined {
  const words = [message, ...excerpt].join(' ').split(/[\s"']+/);
  const file = firstOf(words, (word) => {
    const named = facts.changedFile(word.replace(/[.,:]$/, ''));
    return named?.status === 'removed' || (named?.status === 'renamed' && !word.includes(named.path))
      ? named
      : undefined;
  });
  return file && citeFile(file, say`${TheChange} removes or renames ${file.oldPath}, which is mentioned in the error.`);
}
