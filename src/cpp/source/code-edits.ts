import { type ChangedFile, type DiffLine, type Hunk, textsOfKind } from '../../model/change.ts';
import type { Platform } from '../../model/platform.ts';
import { identifiersIn } from '../../model/text/plain.ts';
import { codeLinesOf, compiledOn } from './code-lines.ts';

/** What a change does to a C or C++ file once comments and spacing are set aside. */
export interface CodeEdit {
  file: ChangedFile;
  /** Lines that add or remove code, with their comments taken out. */
  lines: DiffLine[];
  /** Names on added lines that no removed line has: what the file newly refers to. */
  newNames: Set<string>;
  lostNames: Set<string>;
  /** The change is not shown line by line, so it may do anything. */
  opaque: boolean;
}

/** Reads the hunks alone, which do not show a raw string that opens above them. Undefined where no code changes. */
export function codeEditOf(file: ChangedFile): CodeEdit | undefined {
  const results = (file.hunks ?? []).map((hunk) => {
    const [before, after] = [sideOf(hunk, '-'), sideOf(hunk, '+')];
    return { lines: editedCode(hunk, before.code, after.code), spillsOver: before.isOpen !== after.isOpen };
  });
  const lines = results.flatMap((result) => result.lines);
  return editFrom(file, lines, !file.hunks || results.some((result) => result.spillsOver));
}

/** The same from the file's whole text at both commits, for the code that one platform compiles. */
export function exactCodeEditOf(
  file: ChangedFile,
  texts: [before: string, after: string],
  platform: Platform | undefined,
): CodeEdit | undefined {
  const [before = [], after = []] = texts.map((text) => compiledOn(codeLinesOf(text).lines, platform));
  if (joined(before) === joined(after) && file.hunks) return editFrom(file, [], false);
  const hunks = file.hunks ?? [];
  const lines = hunks.flatMap((hunk) =>
    editedCode(
      hunk,
      hunk.lines.map((line) => (line.kind === '+' ? '' : (before[line.oldLine - 1] ?? ''))),
      hunk.lines.map((line) => (line.kind === '-' ? '' : (after[line.newLine - 1] ?? ''))),
    ),
  );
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
  if (lines.length === 0 && !opaque && file.status === 'modified') return undefined;
  const namesOn = (kind: '+' | '-'): Set<string> => new Set(textsOfKind(lines, kind).flatMap(identifiersIn));
  const without = (all: Set<string>, others: Set<string>): Set<string> =>
    new Set([...all].filter((name) => !others.has(name)));
  // Most edits of a large change are never asked for their names.
  let [newNames, lostNames]: (Set<string> | undefined)[] = [];
  return {
    file,
    lines,
    opaque,
    get newNames() {
      return (newNames ??= without(namesOn('+'), namesOn('-')));
    },
    get lostNames() {
      return (lostNames ??= without(namesOn('-'), namesOn('+')));
    },
  };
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
  const { lines, isOpen } = codeLinesOf(
    (startsInComment(shown) ? '/* ' : '') + shown.map(({ text }) => text).join('\n'),
  );
  let next = 0;
  return { code: hunk.lines.map((line) => (isShown(line) ? (lines[next++] ?? '') : '')), isOpen };
}

/** A hunk may open inside a ` * `-style comment that began above it. */
function startsInComment(lines: DiffLine[]): boolean {
  const end = lines.findIndex((line) => line.text.includes('*/'));
  const opening = end < 0 ? lines : lines.slice(0, end + 1);
  return (
    opening.length > 0 &&
    opening.every((line) => /^\s*\*(?:\s|\/|$)/.test(line.text) && !line.text.trimEnd().endsWith(';'))
  );
}
