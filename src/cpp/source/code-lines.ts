// The lines of C, C++ or TableGen text without their comments and outer spacing.
import type { Platform } from '../../model/platform.ts';
import { Conditionals, includesPlatform } from './conditionals.ts';

/** What opens a comment, a raw string, a TableGen code block or a literal. A digit separator is read with its number. */
const OPENING = /\/\/|\/\*|R"([^\s()\\]{0,16})\(|\[\{|\b\d[\w.']{0,99}|["']/g;
const CONDITIONAL = /^#\s{0,80}(if(?:n?def)?|elif(?:n?def)?|else|endif)\b(.*)/;
/** Marks the ends of a line whose spacing matters, so that trimming keeps it. */
const VERBATIM = '\u00b7';

export interface CodeLines {
  /** One for each line of the text. A line with no code is empty. */
  lines: string[];
  /** The text ends inside a comment or a raw string. */
  isOpen: boolean;
}

export function codeLinesOf(text: string): CodeLines {
  let code = '';
  let at = 0;
  let isOpen = false;
  for (let match = opening(text, 0); match; match = opening(text, at)) {
    const [start, token] = [match.index, match[0]];
    const end = endOf(text, match);
    isOpen = end < 0;
    const piece = text.slice(start, isOpen ? undefined : end);
    const isComment = token === '//' || token === '/*';
    code += text.slice(at, start);
    code += isComment ? ` ${piece.replace(/[^\n]+/g, '')}` : piece.replaceAll('\n', `${VERBATIM}\n${VERBATIM}`);
    at = start + piece.length;
  }
  // A blank line ends a macro whose last line has a backslash.
  const whole = (code + text.slice(at)).replace(/\\\n(?=[ \t]{0,200}\n)/g, `\\\n${VERBATIM}`);
  return { lines: whole.split('\n').map((line) => line.trim()), isOpen };
}

function opening(text: string, from: number): RegExpExecArray | null {
  OPENING.lastIndex = from;
  return OPENING.exec(text);
}

/** Just past the end of what a match opens, or -1 where the text ends first. */
function endOf(text: string, { 0: token, 1: delimiter, index }: RegExpExecArray): number {
  const from = index + token.length;
  if (/^\d/.test(token)) return from;
  const closer = delimiter === undefined ? { '/*': '*/', '[{': '}]' }[token] : `)${delimiter}"`;
  if (closer) return text.includes(closer, from) ? text.indexOf(closer, from) + closer.length : -1;
  for (let at = from; at < text.length; at++) {
    if (text[at] === '\n') return at;
    if (text[at] === token) return at + 1;
    if (text[at] === '\\' && (token !== '//' || text[at + 1] === '\n')) at++;
  }
  return text.endsWith('\\') ? -1 : text.length;
}

/** Empties the lines that a platform's compiler skips. */
export function compiledOn(lines: string[], platform: Platform | undefined): string[] {
  const conditionals = new Conditionals();
  const kept = lines.map((line) => {
    const [, directive, rest = ''] = CONDITIONAL.exec(line) ?? [];
    const before = conditionals.active;
    if (directive) conditionals.read(directive, rest);
    return includesPlatform(before | conditionals.active, platform) ? line : '';
  });
  return conditionals.isSound ? kept : lines;
}
