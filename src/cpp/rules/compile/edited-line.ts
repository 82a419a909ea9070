import { extname } from 'node:path';
import { editedLines, textsOfKind } from '../../../model/change.ts';
import type { Claim } from '../../../model/claim.ts';
import { firstOf } from '../../../model/collections.ts';
import type { Failure } from '../../../model/failure.ts';
import type { Evidence } from '../../../model/finding.ts';
import { baseName } from '../../../model/text/paths.ts';
import { say } from '../../../model/text/prose.ts';
import { TheChange } from '../../../model/text/subject.ts';
import { addedLineAt, citeEdit, citeFile, editWithin, removalWithin } from '../../../triage/facts/evidence.ts';
import type { Facts } from '../../../triage/facts/facts.ts';
import { isRewritten } from '../../../triage/facts/rewrites.ts';
import { rule } from '../../../triage/rule.ts';
import {
  blameCompile,
  compileOnEditedLine,
  errorsOf,
  problemOf,
  writtenLine,
} from '../../../triage/rules/compile-error.ts';
import { ABOUT_ARGUMENTS, keepsAnOldUse } from '../../../triage/rules/old-use.ts';
import { mayDiffer } from '../../changes/targets.ts';
import { compileStep } from '../../project/build.ts';
import { changeInCMake } from '../../project/places.ts';
import { codeLinesOf } from '../../source/code-lines.ts';
import { includesIn } from '../../source/includes.ts';
import { removalAtBase } from './gone-at-base.ts';
import { topicOf } from './topic.ts';

const LONGEST_CALL = 30;

/** Replaces the core's rule, to add the ties that need a knowledge of C++ and of the build. */
export const editedLine = rule({
  id: compileOnEditedLine.id,
  stage: 'change',
  appliesTo: ['compile-error'],
  claims(failure, facts): Claim[] {
    const { file, line } = topicOf(facts, failure);
    const evidence = file ? [{ text: say`The compiler stops in ${baseName(file)}.`, file, line }] : [];
    const remark: Claim = { type: 'remark', problem: problemOf(failure), evidence };
    const tie =
      writtenLine(facts, failure) ??
      writtenReference(facts, failure) ??
      changedArguments(facts, failure) ??
      (isMovedUse(facts, failure) ? undefined : newlyCompiled(facts, failure));
    return tie && !removalAtBase(facts, failure) ? [remark, blameCompile(failure, tie)] : [remark];
  },
});

/** A new file may only have taken over a use that failed where it was. */
function isMovedUse(facts: Facts, failure: Failure): boolean {
  const edit = failure.locations[0] && addedLineAt(facts, failure.locations[0]);
  return edit !== undefined && keepsAnOldUse(facts, failure, edit);
}

/** A line that the first error's notes or its include stack point at. */
function writtenReference(facts: Facts, failure: Failure): Evidence | undefined {
  const { type, names } = topicOf(facts, failure);
  const [own, ...notes] = errorsOf(failure)[0]?.locations ?? [];
  return firstOf(notes, (place) => {
    const other = addedLineAt(facts, place);
    // A note may point at the error's own line, which has been judged already.
    if (!other || (place.file === own?.file && place.line === own.line)) return undefined;
    if (/^\s*#\s*include/.test(other.line.text)) {
      // An include that is only moved or renamed brought the same header before.
      const name = baseName(includesIn(other.line.text)[0] ?? '');
      const wasIncluded = editedLines(other.file).some(({ kind, text }) => kind === '-' && text.includes(name));
      const text = say`${TheChange} adds an ${'#include'} of the file that has the error.`;
      return wasIncluded ? undefined : citeEdit(other, text);
    }
    // For a name that is missing, a note only points at some other name that is spelled much the same.
    const isSuggestion =
      type === 'missing' && !other.line.text.includes(names[0] ?? '') && /did you mean/.test(failure.message);
    return isSuggestion ? undefined : citeEdit(other, say`${TheChange} wrote a line that the error refers to.`);
  });
}

/** An error about a call's arguments points at its first line, and the call may go on over many. */
function changedArguments(facts: Facts, failure: Failure): Evidence | undefined {
  const { file, line } = topicOf(facts, failure);
  const changed = file === undefined ? undefined : facts.changedAt(file);
  if (!changed || line === undefined || !ABOUT_ARGUMENTS.test(failure.message)) return undefined;
  const { lines } = codeLinesOf(facts.repository?.text('head', changed.path) ?? '');
  let open = 0;
  const length = lines
    .slice(line - 1, line + LONGEST_CALL)
    .findIndex((text) => (open += text.split('(').length - text.split(')').length) <= 0);
  const last = line + length;
  const cited = editWithin(facts, 'head', changed.path, line, last) ?? removalWithin(facts, changed.path, line, last);
  // Arguments that are only reworded are as many as before.
  const inCall = editedLines(changed).filter(({ newLine }) => newLine > line && newLine <= last);
  const commasIn = (kind: '+' | '-'): number => textsOfKind(inCall, kind).join('').split(',').length;
  return cited && !isRewritten(cited.file, cited.line) && commasIn('+') !== commasIn('-')
    ? citeEdit(cited, say`${TheChange} changes the number of arguments in the call that fails.`)
    : undefined;
}

export function newlyCompiled(facts: Facts, failure: Failure): Evidence | undefined {
  const { build, sources: [source = ''] = [], targets = [] } = compileStep(facts, failure);
  const file = facts.changedAt(source);
  if (file?.status === 'added') return citeFile(file, say`${TheChange} adds ${source}.`);
  if (!build || !mayDiffer(build)) return undefined;
  const listed = build.head.ownersOf(source).find(({ target }) => targets.includes(target.name));
  // A renamed source was compiled before, unless it is now another language's.
  const isSameLanguage = !file || extname(file.path) === extname(file.oldPath);
  const wasListed =
    isSameLanguage && build.base.ownersOf(file?.oldPath ?? source).some(({ target }) => targets.includes(target.name));
  return listed && !wasListed
    ? changeInCMake(facts, 'head', listed.source.origin, say`${TheChange} adds the file to ${listed.target.name}.`)
    : undefined;
}
