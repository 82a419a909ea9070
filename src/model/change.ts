import { memoize } from './memoize.ts';
import { endsWithPath, withoutLeadingDots } from './text/paths.ts';
import { type Phrase, type Prose, trusted } from './text/prose.ts';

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
  /**
   * Undefined where the content changed in ways not shown: a binary, a mode or a very large change. In a change of
   * hundreds of files they are read when first asked for, so look at the path first.
   */
  hunks: Hunk[] | undefined;
  /** Set where its mode changes, such as `100644` for a script that stops being executable. */
  newMode?: string;
  /** Whether it is a submodule's commit, where that is known without reading `hunks`. Ask `isSubmoduleBump`. */
  isSubmodule?: boolean;
  /** The folder of the submodule that this file is in, where its update could be read file by file. */
  submodule?: string;
}

export interface Change {
  files: ChangedFile[];
  /** Why `files` is not the whole change, if it is not. */
  gap?: Phrase;
  /** Where hunks are read on demand, this reads those of several files in one batch. */
  readHunks?(files: ChangedFile[]): void;
}

/** A change of more files imports a library or sweeps over the project. Only those that a failure leads to are read. */
export const HUGE_CHANGE_FILES = 5000;

export const unknownChange = (gap: Prose): Change => ({ files: [], gap: trusted(gap) });

export const pathsOf = (file: ChangedFile): string[] =>
  file.path === file.oldPath ? [file.path] : [file.path, file.oldPath];

export const editedLines = memoize(
  (file: ChangedFile): DiffLine[] =>
    (file.hunks ?? []).flatMap((hunk) => hunk.lines.filter((line) => line.kind !== ' ')),
  // `flatMap` passes more arguments.
  () => [],
);

/** The added or the removed lines among these. */
export const textsOfKind = (lines: DiffLine[], kind: '+' | '-'): string[] =>
  lines.filter((line) => line.kind === kind).map(({ text }) => text);

/** The edited lines of a file that a log names, by a longer or a shorter path. */
export function editsIn(logged: string, files: ChangedFile[]): DiffLine[] {
  const name = withoutLeadingDots(logged);
  return files.filter(({ path }) => endsWithPath(name, path) || endsWithPath(path, name)).flatMap(editedLines);
}

/** The text of the line at a place in a log, if the change wrote it. */
export const addedAt = (place: { file: string; line?: number } | undefined, files: ChangedFile[]): string | undefined =>
  place && editsIn(place.file, files).find(({ kind, newLine }) => kind === '+' && newLine === place.line)?.text;

export const leavesOldPath = ({ status }: ChangedFile): boolean => status === 'removed' || status === 'renamed';

/** Whether this "file" is a submodule that moves to another commit, with changes that could not be read. */
export const isSubmoduleBump = (file: ChangedFile): boolean =>
  file.isSubmodule ??
  (file.hunks?.length === 1 &&
    file.hunks.every(({ lines }) =>
      lines.every(({ text }) => /^Subproject commit [0-9a-f]{7,64}(?:-dirty)?$/.test(text)),
    ));

/** The folder of the submodule whose update this file stands for, or is part of. */
export const submoduleOf = (file: ChangedFile): string | undefined =>
  isSubmoduleBump(file) ? file.path : file.submodule;
