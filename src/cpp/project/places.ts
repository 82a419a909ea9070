// Evidence that points at build code.
import type { Evidence } from '../../model/finding.ts';
import type { Prose } from '../../model/text/prose.ts';
import { citeEdit, citeFile, editWithin } from '../../triage/facts/evidence.ts';
import type { Facts } from '../../triage/facts/facts.ts';
import type { Revision } from '../../triage/facts/repository.ts';
import { cmakeEditOf } from '../cmake/hunks.ts';
import type { Command, Token } from '../cmake/language/parser.ts';

/** A command of the build code, or one word of it. */
export type Place = Token | Command;

export const placeOf = (where: Place | undefined): Pick<Evidence, 'file' | 'line'> =>
  where ? { file: 'command' in where ? where.command.file : where.file, line: where.line } : {};

/** Points at build code on one side, and cites the edit if the change wrote or removed it. */
export function atCMake(facts: Facts, side: Revision, where: Place | undefined, text: Prose): Evidence {
  const { file, line } = placeOf(where);
  const edit =
    where && editWithin(facts, side, file ?? '', where.line, 'endLine' in where ? where.endLine : where.line);
  return edit ? citeEdit(edit, text) : { text, file, line, side: side === 'base' && file ? side : undefined };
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
