import type { Target } from '../graph/model.ts';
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

/** New lines go after a comment at the end of the line, so that the comment stays with what it describes. */
function insertLines(source: string, file: string, after: number, lines: string[]): Insertion {
  const rest = /^[ \t]*(?:#(?!\[=*\[)[^\r\n]*)?(?=\r?\n|$)/.exec(source.slice(after, after + 2000))?.[0] ?? '';
  return { file, offset: after + rest.length, text: lines.map((line) => newlineOf(source) + line).join('') };
}

/** Adds words after a token: on a line of their own if the list is written so. */
export function insertAfter(source: string, token: Token, words: string): Insertion {
  const { file, tokens, line } = token.command;
  const firstOnLine = tokens.find((other) => other.line === token.line) ?? token;
  const isOnePerLine = token.line > line && (firstOnLine === token || words.includes(' '));
  if (!isOnePerLine) return { file, offset: token.end, text: ` ${words}` };
  return insertLines(source, file, token.end, [indentAt(source, token.start) + words]);
}

/** Adds a word to a list: in sorted place if the list is sorted, or nearly so; else last. */
export function insertInList(source: string, list: Token[], word: string): Insertion {
  const precedes = (a: string, b: string): boolean => a.toLowerCase() <= b.toLowerCase();
  const inversions = list.slice(1).filter((token, at) => !precedes(list[at]?.text ?? '', token.text)).length;
  const next = inversions <= list.length / 4 ? list.find((token) => !precedes(token.text, word)) : undefined;
  if (!next) return insertAfter(source, list.at(-1) as Token, word);
  const isAlone = startsLine(source, next.start) && list.filter((token) => token.line === next.line).length === 1;
  const separator = isAlone ? newlineOf(source) + indentAt(source, next.start) : ' ';
  return { file: next.command.file, offset: next.start, text: word + separator };
}

/** Adds a keyword and its words at the end of a command. */
export function insertKeyword(source: string, command: Command, keyword: string, words: string[]): Insertion {
  const last = command.tokens.at(-1) as Token;
  if (last.line === command.line) return insertAfter(source, last, [keyword, ...words].join(' '));
  const lastKeyword =
    command.tokens.findLast((token) => /^[A-Z_]{3,}$/.test(token.text) && startsLine(source, token.start)) ?? last;
  const lines = words.map((word) => indentAt(source, last.start) + word);
  return insertLines(source, command.file, last.end, [indentAt(source, lastKeyword.start) + keyword, ...lines]);
}

/** Adds a command about a target below another command, in that one's letter case. */
export function insertCommand(source: string, of: Target, name: string, args: string[], below = of.site): Insertion {
  // A target that is declared through a variable is named by it, so that the fix holds whatever its value.
  const declared = of.site.tokens[0]?.text ?? '';
  const target = /^add_(?:library|executable)$/.test(of.site.name) && declared.includes('${') ? declared : of.name;
  const isUpperCase = /^[A-Z_]+\b/.test(source.slice(below.start, below.start + 60));
  const call = `${isUpperCase ? name.toUpperCase() : name}(${[target, ...args].join(' ')})`;
  return insertLines(source, below.file, below.end, [indentAt(source, below.start) + call]);
}

export function applyInsertions(source: string, insertions: Insertion[]): string {
  // From the end, so that earlier offsets stay true.
  let result = source;
  for (const { offset, text } of insertions.toReversed().sort((a, b) => b.offset - a.offset))
    result = result.slice(0, offset) + text + result.slice(offset);
  return result;
}
