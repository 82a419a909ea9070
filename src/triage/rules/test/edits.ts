// The edited lines that can change what a file does.
import { type ChangedFile, type DiffLine, editedLines, textsOfKind } from '../../../model/change.ts';
import { memoize } from '../../../model/memoize.ts';
import { say, trusted } from '../../../model/text/prose.ts';
import type { Facts } from '../../facts/facts.ts';

export const NOT_SHOWN = trusted(say`The log does not show that the edited part is what fails.`);

const HAS_C_COMMENTS = /\.(?:rs|go|java|kt|cs|swift|[cm]?[jt]sx?)$/;
const HAS_HASH_COMMENTS = /\.(?:py|sh|bash|pl|rb|cmake|ya?ml|toml|test|cfg)$/;
const ONLY_BRACKETS = /^[\s{}()[\];,]*$/;

/** Blank lines, comments and lone brackets are left out. Where two cases end alike, a diff may give one's bracket to the other. */
export const codeLinesOf = memoize(
  (facts: Facts, file: ChangedFile): DiffLine[] => codeLinesIn(facts, [file])[0] ?? [],
);

/** The same for each of many files, which is far quicker than to ask for one after another. */
export function codeLinesIn(facts: Facts, files: ChangedFile[]): DiffLine[][] {
  const keyOf = ({ kind, oldLine, newLine }: DiffLine): string => kind + (kind === '+' ? newLine : oldLine);
  const exact = facts.build.editedCode(files);
  return files.map((file) => {
    const comment = commentIn(facts, file.path);
    const code = exact.has(file) ? new Set(exact.get(file)?.map(keyOf)) : undefined;
    const isCode = (line: DiffLine): boolean => code?.has(keyOf(line)) ?? !comment?.test(line.text);
    return editedLines(file).filter((line) => isCode(line) && !ONLY_BRACKETS.test(line.text));
  });
}

function commentIn({ build }: Facts, path: string): RegExp | undefined {
  if (HAS_C_COMMENTS.test(path) || build.isOwnLanguage(path)) return /^\s*(?:\/[/*]|\*(?:\s|\/|$))/;
  return HAS_HASH_COMMENTS.test(path) ? /^\s*#/ : undefined;
}

/** The lines of the head that a file's hunks show. */
export const linesAtHead = memoize(({ hunks = [] }: ChangedFile): DiffLine[] =>
  hunks.flatMap(({ lines }) => lines.filter(({ kind }) => kind !== '-')),
);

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
