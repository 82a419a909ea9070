import { own, type Phrase, type Prose } from '../text/prose.ts';

export interface DiffLine {
  kind: '+' | '-' | ' ';
  text: string;
  /** A line that one side lacks has the number of the next line on that side. */
  oldLine: number;
  newLine: number;
}

export interface Hunk {
  /** What git prints after the second `@@`: an earlier line, which often opens the enclosing command. */
  heading: string;
  lines: DiffLine[];
}

export interface ChangedFile {
  path: string;
  oldPath: string;
  status: 'added' | 'removed' | 'modified' | 'renamed';
  /** Undefined where the content changed in ways not shown: a binary, a mode or a very large change. */
  hunks: Hunk[] | undefined;
}

export interface Change {
  files: ChangedFile[];
  /** Why `files` is not the whole change, if it is not. */
  gap?: Phrase;
}

export const unknownChange = (gap: Prose): Change => ({ files: [], gap: own(gap) });

export const pathsOf = (file: ChangedFile): string[] =>
  file.path === file.oldPath ? [file.path] : [file.path, file.oldPath];

export const editedLines = (file: ChangedFile): DiffLine[] =>
  (file.hunks ?? []).flatMap((hunk) => hunk.lines.filter((line) => line.kind !== ' '));
