import type { Command, Token } from '../language/parser.ts';

export interface Insertion {
  file: string;
  offset: number;
  text: string;
}

const newlineOf = (source: string): string => (source.includes('\r\n') ? '\r\n' : '\n');
const lineStart = (source: string, offset: number): number => source.lastIndexOf('\n', offset - 1) + 1;
const indentAt = (source: string, offset: number): string =>
  /^[ \t]*/.exec(source.slice(lineStart(source, offset), offset))?.[0] ?? '';
const startsLine = (source: string, offset: number): boolean =>
  source.slice(lineStart(source, offset), offset).trim() === '';

/** Past a comment that ends the line, so that it stays with what it describes. */
function afterComment(source: string, offset: number): number {
  const rest = /^[ \t]*(?:#(?!\[=*\[)[^\r\n]*)?(?=\r?\n|$)/.exec(source.slice(offset, offset + 2000))?.[0];
  return offset + (rest?.length ?? 0);
}

/** Adds words after a token: on a line of their own if the list is written so. */
export function insertAfter(source: string, token: Token, words: string): Insertion {
  const firstOnLine = token.command.tokens.find((other) => other.line === token.line) ?? token;
  const isOnePerLine = token.line > token.command.line && (firstOnLine === token || words.includes(' '));
  const { file } = token.command;
  if (!isOnePerLine) return { file, offset: token.end, text: ` ${words}` };
  return {
    file,
    offset: afterComment(source, token.end),
    text: newlineOf(source) + indentAt(source, token.start) + words,
  };
}

/** Adds a word to a list: in sorted place if the list is sorted, or nearly so; else last. */
export function insertInList(source: string, list: Token[], word: string): Insertion {
  const precedes = (a: string, b: string): boolean => a.toLowerCase() <= b.toLowerCase();
  const inversions = list.filter(
    (token, index) => index > 0 && !precedes(list[index - 1]?.text ?? '', token.text),
  ).length;
  const next = inversions <= list.length / 4 ? list.find((token) => !precedes(token.text, word)) : undefined;
  if (!next) return insertAfter(source, list.at(-1) as Token, word);
  const separator =
    startsLine(source, next.start) && list.filter((token) => token.line === next.line).length === 1
      ? newlineOf(source) + indentAt(source, next.start)
      : ' ';
  return { file: next.command.file, offset: next.start, text: word + separator };
}

/** Adds a keyword and its words at the end of a command. */
export function insertKeyword(source: string, command: Command, keyword: string, words: string[]): Insertion {
  const last = command.tokens.at(-1) as Token;
  if (last.line === command.line) return insertAfter(source, last, [keyword, ...words].join(' '));
  const lastKeyword =
    command.tokens.findLast((token) => /^[A-Z_]{3,}$/.test(token.text) && startsLine(source, token.start)) ?? last;
  const lines = [
    indentAt(source, lastKeyword.start) + keyword,
    ...words.map((word) => indentAt(source, last.start) + word),
  ];
  return {
    file: command.file,
    offset: afterComment(source, last.end),
    text: lines.map((line) => newlineOf(source) + line).join(''),
  };
}

/** Adds a whole command below another, in that one's letter case. */
export function insertCommand(source: string, below: Command, name: string, args: string[]): Insertion {
  const isUpperCase = /^[A-Z_]+\b/.test(source.slice(below.start, below.start + 60));
  const text = `${newlineOf(source)}${indentAt(source, below.start)}${isUpperCase ? name.toUpperCase() : name}(${args.join(' ')})`;
  return { file: below.file, offset: afterComment(source, below.end), text };
}

export function applyInsertions(source: string, insertions: Insertion[]): string {
  // From the end, so that earlier offsets stay true.
  return insertions
    .toReversed()
    .sort((a, b) => b.offset - a.offset)
    .reduce((text, { offset, text: added }) => text.slice(0, offset) + added + text.slice(offset), source);
}
