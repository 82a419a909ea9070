import type { Command, Token } from '../cmake/language/parser.ts';
import { type ChangedFile, editedLines } from '../model/change.ts';
import type { Evidence, Judgement } from '../model/finding.ts';
import { type Phrase, type Prose, say } from '../text/prose.ts';
import type { Context, EditedLine } from './context.ts';

/** Blames a line that the change added or removed. */
export function blame({ file, line }: EditedLine, text: Prose): Evidence {
  const guiltyLine = file.status === 'removed' ? undefined : Math.max(1, line.newLine);
  if (line.kind === '-') return { text, file: file.oldPath, line: line.oldLine, side: 'base', guiltyLine };
  return { text, file: file.path, line: line.newLine, guiltyLine, quote: line.text };
}

/** Blames a file, at its first changed line. */
export function blameFile(file: ChangedFile, text: Prose): Evidence {
  const lines = editedLines(file);
  const line = lines.find((edited) => edited.kind === '+') ?? lines[0];
  if (line) return blame({ file, line }, text);
  return file.status === 'removed' ? { text, file: file.oldPath, side: 'base' } : { text, file: file.path };
}

/** Points at something that may be the cause, without blaming it. */
export const doubt = (evidence: Evidence): Evidence => ({ ...evidence, guiltyLine: undefined });

/** The change's own edit within some lines of a file, on one side. */
export function editWithin(
  context: Context,
  side: 'base' | 'head',
  path: string,
  first: number,
  last = first,
): EditedLine | undefined {
  const file = context.change.files.find((changed) => (side === 'base' ? changed.oldPath : changed.path) === path);
  const line =
    file &&
    editedLines(file).find(({ kind, oldLine, newLine }) => {
      const number = side === 'base' ? oldLine : newLine;
      return kind === (side === 'base' ? '-' : '+') && number >= first && number <= last;
    });
  return file && line && { file, line };
}

export const placeOf = (where: Token | Command | undefined): Pick<Evidence, 'file' | 'line'> =>
  where ? { file: 'command' in where ? where.command.file : where.file, line: where.line } : {};

/** Points at CMake code on one side, and blames it if the change wrote or removed it. */
export function atCMake(
  context: Context,
  side: 'base' | 'head',
  where: Token | Command | undefined,
  text: Prose,
): Evidence {
  const { file, line } = placeOf(where);
  const edit =
    where && editWithin(context, side, file ?? '', where.line, 'endLine' in where ? where.endLine : where.line);
  return edit ? blame(edit, text) : { text, file, line, side: side === 'base' && file ? side : undefined };
}

export const READ_THE_LOG = say`Read the log: the evidence shows neither that this PR caused it nor that it did not.`;

/** `missing` says what would settle it. */
export function undetermined(problem: Prose, missing: Evidence[], rest: Partial<Judgement> = {}): Judgement {
  return { cause: 'undetermined', problem, evidence: missing, nextStep: READ_THE_LOG, ...rest };
}

export const incompleteChange = (gap: Phrase): Evidence => ({ text: say`The change is not fully known: ${gap}.` });

/** Why a rule could not see further. */
export function whatIsMissing({ change, project }: Context): Evidence[] {
  if (change.gap) return [incompleteChange(change.gap)];
  return project
    ? []
    : [{ text: say`Only the diff was available. With the repository, the build graph could say more.` }];
}
