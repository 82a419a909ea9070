// Evidence that points at build code.
import type { FileRole } from '../../model/file-roles.ts';
import type { Evidence } from '../../model/finding.ts';
import { type Prose, say } from '../../model/text/prose.ts';
import { TheChange } from '../../model/text/subject.ts';
import type { Revision } from '../../model/tree.ts';
import { citeEdit, citeFile, editWithin } from '../../triage/facts/evidence.ts';
import type { EditedLine, Facts } from '../../triage/facts/facts.ts';
import { cmakeEditOf } from '../cmake/edits.ts';
import type { Source } from '../cmake/graph/model.ts';
import type { Command, Token } from '../cmake/language/parser.ts';
import type { Build } from './build.ts';

/** A command of the build code, or one word of it. */
type Place = Token | Command;

export const placeOf = (where: Place | undefined): Pick<Evidence, 'file' | 'line'> =>
  where ? { file: 'command' in where ? where.command.file : where.file, line: where.line } : {};

/** Points at build code on one side, and cites the edit if the change wrote or removed it. */
export function atCMake(facts: Facts, side: Revision, where: Place | undefined, text: Prose): Evidence {
  if (!where) return { text };
  const { file = '', line } = placeOf(where);
  const edit = editWithin(facts, side, file, where.line, 'endLine' in where ? where.endLine : where.line);
  return edit ? citeEdit(edit, text) : { text, file, line, side: side === 'base' ? side : undefined };
}

/**
 * For a sentence that says what the change did, which never cites a line that the change left alone. Where the place
 * itself is unchanged, a condition or a variable around it did the harm, and the nearest edit is cited.
 */
export function changeInCMake(facts: Facts, side: Revision, where: Place | undefined, text: Prose): Evidence {
  const evidence = atCMake(facts, side, where, text);
  if (evidence.guiltyLine !== undefined) return evidence;
  const edited = facts.filesThatAre('cmake').filter((file) => cmakeEditOf(file).differs);
  const file = edited.find(({ oldPath }) => oldPath === evidence.file) ?? (edited.length === 1 ? edited[0] : undefined);
  return file ? citeFile(file, text) : { text };
}

/** An added line of CMake code that passes a test. One that is only rewritten around the same words does not count. */
export function newLineInCMake(facts: Facts, test: (text: string) => boolean): EditedLine | undefined {
  const edit = facts.findEdit('+', ['cmake'], test);
  return edit && cmakeEditOf(edit.file).added.some(({ text }) => test(text)) ? edit : undefined;
}

/** Cites the declaration of a target that only the base has. */
export function removalOfTarget(build: Build | undefined, name: string): Evidence | undefined {
  const former = build && !build.head.find(name) ? build.base.find(name) : undefined;
  return (
    build && former && changeInCMake(build.facts, 'base', former.site, say`${TheChange} removes the target ${name}.`)
  );
}

/** Cites the word that puts a source into a target. */
export const additionOfSource = (facts: Facts, { path, origin }: Source, target: string): Evidence =>
  changeInCMake(facts, 'head', origin, say`${TheChange} adds ${path} to ${target}.`);

/** The first added line that passes a test, or else the first removed one. */
export function editedLineIn(facts: Facts, roles: FileRole[], test: (text: string) => boolean): EditedLine | undefined {
  return facts.findEdit('+', roles, test) ?? facts.findEdit('-', roles, test);
}
