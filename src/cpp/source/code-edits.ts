// What the change does to the code of C-like files, read from the repository where there is one.
import {
  type ChangedFile,
  type DiffLine,
  HUGE_CHANGE_FILES,
  type Hunk,
  pathsOf,
  textsOfKind,
} from '../../model/change.ts';
import type { FileRole } from '../../model/file-roles.ts';
import { memoize } from '../../model/memoize.ts';
import type { Platform } from '../../model/platform.ts';
import { identifiersIn } from '../../model/text/plain.ts';
import { type EditedLine, type Facts, mentions } from '../../triage/facts/facts.ts';
import { codeLinesOf, compiledOn } from './code-lines.ts';

/** What a change does to a C or C++ file once comments and spacing are set aside. */
export class CodeEdit {
  // Most edits of a large change are never asked for their names.
  #newNames: Set<string> | undefined;
  #lostNames: Set<string> | undefined;

  constructor(
    readonly file: ChangedFile,
    /** Lines that add or remove code, with their comments taken out. */
    readonly lines: DiffLine[],
    /** The change is not shown line by line, so it may do anything. */
    readonly opaque: boolean,
  ) {}

  /** Names on added lines that no removed line has: what the file newly refers to. */
  get newNames(): Set<string> {
    return (this.#newNames ??= this.#namesOnlyOn('+', '-'));
  }

  get lostNames(): Set<string> {
    return (this.#lostNames ??= this.#namesOnlyOn('-', '+'));
  }

  /** The added line with which the file begins to refer to a name. */
  firstUseOf(word: string): EditedLine | undefined {
    if (!this.newNames.has(word)) return undefined;
    const line = this.lines.find(({ kind, text }) => kind === '+' && mentions(text, word));
    return line && { file: this.file, line };
  }

  #namesOnlyOn(kind: '+' | '-', other: '+' | '-'): Set<string> {
    const names = new Set(textsOfKind(this.lines, kind).flatMap(identifiersIn));
    for (const name of textsOfKind(this.lines, other).flatMap(identifiersIn)) names.delete(name);
    return names;
  }
}

export const isCpp = (facts: Facts, file: ChangedFile): boolean => ['source', 'header'].includes(facts.roleOf(file));

/** Undefined where only comments or spacing change. */
export const codeEdit = (facts: Facts, file: ChangedFile): CodeEdit | undefined =>
  editInHunks(file) ?? codeEditOn(facts, file, undefined);

/** The same from the file's whole text, leaving out what a platform's compiler skips. */
export const codeEditOn = memoize((facts: Facts, file: ChangedFile, platform?: Platform): CodeEdit | undefined => {
  const { repository } = facts;
  if (!repository || file.status !== 'modified') return editInHunks(file);
  if (facts.files.length <= HUGE_CHANGE_FILES) readAllEdits(facts);
  const [before, after] = [repository.text('base', file.path), repository.text('head', file.path)];
  if (before === undefined || after === undefined) return codeEditOf({ ...file, hunks: undefined });
  return editInTexts(file, [before, after], platform);
});

/** The lines of `codeEditOn` for each C or C++ file among these, whose texts it reads in one batch. */
export function exactEditedCode(facts: Facts, files: ChangedFile[]): Map<ChangedFile, DiffLine[]> {
  const code = files.filter((file) => isCpp(facts, file));
  const modified = code.filter(({ status }) => status === 'modified');
  readTexts(facts, modified);
  return new Map(code.map((file) => [file, codeEditOn(facts, file, undefined)?.lines ?? []]));
}

export const codeEditsIn = memoize((facts: Facts, ...roles: FileRole[]): CodeEdit[] =>
  facts.filesThatAre(...roles).flatMap((file) => codeEdit(facts, file) ?? []),
);

/** Reads in a few batches all that `codeEdit` needs. A file whose hunks show no code is read whole. */
export function readEdits(facts: Facts, files: ChangedFile[]): void {
  facts.change.readHunks?.(files);
  const withoutCode = files.filter((file) => !editInHunks(file));
  readTexts(facts, withoutCode);
}

const readAllEdits = memoize((facts: Facts): void => readEdits(facts, facts.filesThatAre('source', 'header')));

function readTexts({ repository }: Facts, files: ChangedFile[]): void {
  for (const side of ['base', 'head'] as const) repository?.texts(side, files.flatMap(pathsOf));
}

const editInHunks = memoize(codeEditOf);

/** Reads the hunks alone, which do not show a raw string that opens above them. Undefined where no code changes. */
export function codeEditOf(file: ChangedFile): CodeEdit | undefined {
  const results = (file.hunks ?? []).map((hunk) => {
    const [before, after] = [sideOf(hunk, '-'), sideOf(hunk, '+')];
    return { lines: editedCode(hunk, before.code, after.code), spillsOver: before.isOpen !== after.isOpen };
  });
  const lines = results.flatMap((result) => result.lines);
  return editFrom(file, lines, !file.hunks || results.some((result) => result.spillsOver));
}

/** `texts` are those of the base and of the head. */
function editInTexts(file: ChangedFile, texts: string[], platform: Platform | undefined): CodeEdit | undefined {
  const [before = [], after = []] = texts.map((text) => compiledOn(codeLinesOf(text).lines, platform));
  if (joined(before) === joined(after) && file.hunks) return editFrom(file, [], false);
  const hunks = file.hunks ?? [];
  const lines = hunks.flatMap((hunk) => {
    const oldCode = hunk.lines.map((line) => (line.kind === '+' ? '' : (before[line.oldLine - 1] ?? '')));
    const newCode = hunk.lines.map((line) => (line.kind === '-' ? '' : (after[line.newLine - 1] ?? '')));
    return editedCode(hunk, oldCode, newCode);
  });
  const outsideHunks = (code: string[], absent: string, number: 'oldLine' | 'newLine'): string => {
    const shown = hunks.flatMap((hunk) => hunk.lines).filter((line) => line.kind !== absent);
    const numbers = new Set(shown.map((line) => line[number]));
    return joined(code.filter((_, index) => !numbers.has(index + 1)));
  };
  const spillsOver = outsideHunks(before, '+', 'oldLine') !== outsideHunks(after, '-', 'newLine');
  return editFrom(file, lines, spillsOver || lines.length === 0);
}

const joined = (code: string[]): string => code.filter(Boolean).join('\n');

function editFrom(file: ChangedFile, lines: DiffLine[], opaque: boolean): CodeEdit | undefined {
  return lines.length === 0 && !opaque && file.status === 'modified' ? undefined : new CodeEdit(file, lines, opaque);
}

/** `before` and `after` have the code of each of the hunk's lines on that side. */
function editedCode(hunk: Hunk, before: string[], after: string[]): DiffLine[] {
  if (joined(before) === joined(after)) return [];
  const lines: DiffLine[] = [];
  for (const [index, { oldLine, newLine }] of hunk.lines.entries()) {
    const [oldCode, newCode] = [before[index], after[index]];
    // An unchanged line counts too when the change comments it out, or back in.
    if (oldCode === newCode) continue;
    if (oldCode) lines.push({ kind: '-', text: oldCode, oldLine, newLine });
    if (newCode) lines.push({ kind: '+', text: newCode, oldLine, newLine });
  }
  return lines;
}

function sideOf(hunk: Hunk, side: '-' | '+'): { code: string[]; isOpen: boolean } {
  const isShown = ({ kind }: DiffLine): boolean => kind === ' ' || kind === side;
  const shown = hunk.lines.filter(isShown);
  const opening = startsInComment(shown) ? '/* ' : '';
  const { lines, isOpen } = codeLinesOf(opening + shown.map(({ text }) => text).join('\n'));
  let next = 0;
  return { code: hunk.lines.map((line) => (isShown(line) ? (lines[next++] ?? '') : '')), isOpen };
}

/** A hunk may open inside a ` * `-style comment that began above it. */
function startsInComment(lines: DiffLine[]): boolean {
  const end = lines.findIndex((line) => line.text.includes('*/'));
  const opening = end < 0 ? lines : lines.slice(0, end + 1);
  const isCommentLine = ({ text }: DiffLine): boolean =>
    /^\s*\*(?:\s|\/|$)/.test(text) && !text.trimEnd().endsWith(';');
  return opening.length > 0 && opening.every(isCommentLine);
}
