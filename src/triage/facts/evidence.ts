// Evidence that points at the change's own lines.
import { type ChangedFile, type DiffLine, editedLines } from '../../model/change.ts';
import { uniqueBy } from '../../model/collections.ts';
import type { LogLocation } from '../../model/failure.ts';
import type { Evidence } from '../../model/finding.ts';
import { memoize } from '../../model/memoize.ts';
import type { Prose } from '../../model/text/prose.ts';
import type { Revision } from '../../model/tree.ts';
import type { EditedLine, Facts } from './facts.ts';
import { onlyRenames } from './renames.ts';
import { isRewritten } from './rewrites.ts';

const NO_CODE = /^\s*(?:$|#\s|\/[/*])/;

/** Cites a line that the change added or removed. `decide` keeps `guiltyLine` only for a blame. */
export function citeEdit({ file, line }: EditedLine, text: Prose): Evidence {
  const guiltyLine = file.status === 'removed' ? undefined : Math.max(1, line.newLine);
  if (line.kind === '-') return { text, file: file.oldPath, line: line.oldLine, side: 'base', guiltyLine };
  return { text, file: file.path, line: line.newLine, guiltyLine, quote: line.text };
}

/** Cites a file, at its first changed line. */
export function citeFile(file: ChangedFile, text: Prose): Evidence {
  const lines = editedLines(file);
  const line = lines.find((edited) => edited.kind === '+') ?? lines[0];
  if (line) return citeEdit({ file, line }, text);
  return file.status === 'removed' ? { text, file: file.oldPath, side: 'base' } : { text, file: file.path };
}

/** The change's own edit within some lines of a file, on one side. */
export function editWithin(
  facts: Facts,
  side: Revision,
  path: string,
  first: number,
  last = first,
): EditedLine | undefined {
  const file = facts.changedAt(path);
  if (!file || (side === 'base' ? file.oldPath : file.path) !== path) return undefined;
  const byNumber = editsByLineNumber(file, side);
  for (let number = first; number <= last; number++) {
    const line = byNumber.get(number);
    if (line) return { file, line };
  }
  return undefined;
}

const editsByLineNumber = memoize((file: ChangedFile, side: Revision): Map<number, DiffLine> => {
  const [kind, number] = side === 'base' ? (['-', 'oldLine'] as const) : (['+', 'newLine'] as const);
  const lines = editedLines(file).filter((line) => line.kind === kind);
  return new Map(uniqueBy(lines, (line) => line[number]).map((line) => [line[number], line]));
});

/** A line that the change takes out from between some lines of the head. It leaves no added line to point at. */
export function removalWithin(facts: Facts, path: string, first: number, last: number): EditedLine | undefined {
  const file = facts.changedAt(path);
  const lines = file?.path === path ? editedLines(file) : [];
  const within = lines.filter(({ kind, newLine }) => kind === '-' && newLine > first && newLine <= last);
  const line = within.find(({ text }) => !NO_CODE.test(text));
  return file && line && { file, line };
}

/** The added line at a place in the log. One that is only reformatted, or only follows a rename, is not the change's work. */
export function addedLineAt(facts: Facts, { file: path, line }: LogLocation): EditedLine | undefined {
  const file = facts.changedFile(path);
  const edit = file && line !== undefined ? editWithin(facts, 'head', file.path, line) : undefined;
  return edit && !isRewritten(edit.file, edit.line) && !onlyRenames(facts, edit.line.text) ? edit : undefined;
}
