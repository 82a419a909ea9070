// The edited lines that can change what a file does.
import { type ChangedFile, type DiffLine, editedLines, textsOfKind } from '../../../model/change.ts';
import { memoize } from '../../../model/memoize.ts';
import type { Facts } from '../../facts/facts.ts';

const SLASHES = /\.(?:rs|go|java|kt|cs|swift|[cm]?[jt]sx?|td)$/;
const HASHES = /\.(?:py|sh|bash|pl|rb|cmake|ya?ml|toml|test|cfg)$/;
const ONLY_BRACKETS = /^[\s{}()[\];,]*$/;

/** Blank lines, comments and lone brackets are left out. Where two cases end alike, a diff may give one's bracket to the other. */
export const codeLinesOf = memoize((facts: Facts, file: ChangedFile): DiffLine[] => {
  const comment = SLASHES.test(file.path)
    ? /^\s*(?:\/[/*]|\*(?:\s|\/|$))/
    : HASHES.test(file.path)
      ? /^\s*#/
      : undefined;
  const keyOf = ({ kind, oldLine, newLine }: DiffLine): string => kind + (kind === '+' ? newLine : oldLine);
  const code = facts.build.editedCode(file);
  const edited = code && new Set(code.map(keyOf));
  return editedLines(file).filter(
    (line) => (edited?.has(keyOf(line)) ?? !comment?.test(line.text)) && !ONLY_BRACKETS.test(line.text),
  );
});

/** Whether the added lines say something else than the removed ones, apart from spacing and line breaks. */
export const isRealChange = memoize((lines: DiffLine[]): boolean => {
  const side = (kind: '+' | '-'): string =>
    textsOfKind(lines, kind)
      .map((text) => text.replace(/("(?:[^"\\]|\\.){0,1000}")|\s+/g, '$1'))
      .join('');
  return side('+') !== side('-');
});

/** An added line shows the reader more than a removed one. */
export const bestToCite = (lines: DiffLine[], near?: number): DiffLine | undefined =>
  lines.find(({ kind, newLine }) => kind === '+' && newLine === near) ??
  lines.find(({ kind }) => kind === '+') ??
  lines[0];
