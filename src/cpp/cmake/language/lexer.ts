export interface Lexeme {
  kind: 'unquoted' | 'quoted' | 'bracket' | '(' | ')';
  /** Without its quotes or brackets, and with escapes and variables as written. */
  text: string;
  line: number;
  start: number;
  end: number;
}

const BRACKET_OPEN = /\[=*\[/y;
const isSpace = (char: string): boolean => char === ' ' || char === '\t' || char === '\n' || char === '\r';

/** Splits CMake text into arguments and parentheses, dropping comments. Text cut short ends the last one. */
export function lex(source: string): Lexeme[] {
  const lexemes: Lexeme[] = [];
  let line = 1;
  let at = source.startsWith('\ufeff') ? 1 : 0;
  const advanceTo = (end: number): void => {
    for (; at < end; at++) if (source.charCodeAt(at) === 10) line++;
  };
  const emit = (kind: Lexeme['kind'], text: string, end: number): void => {
    lexemes.push({ kind, text, line, start: at, end });
    advanceTo(end);
  };
  while (at < source.length) {
    const char = source.charAt(at);
    const bracket = char === '[' ? bracketAt(source, at) : undefined;
    if (isSpace(char)) advanceTo(at + 1);
    else if (char === '#') advanceTo(bracketAt(source, at + 1)?.end ?? indexOrEnd(source, '\n', at));
    else if (char === '(' || char === ')') emit(char, char, at + 1);
    else if (bracket) emit('bracket', bracket.text, bracket.end);
    else if (char === '"') {
      const close = closingQuote(source, at + 1);
      emit('quoted', source.slice(at + 1, close), close + 1);
    } else {
      const end = unquotedEnd(source, at);
      emit('unquoted', source.slice(at, end), end);
    }
  }
  return lexemes;
}

function indexOrEnd(source: string, text: string, from: number): number {
  const index = source.indexOf(text, from);
  return index < 0 ? source.length : index;
}

function bracketAt(source: string, start: number): { text: string; end: number } | undefined {
  BRACKET_OPEN.lastIndex = start;
  const open = BRACKET_OPEN.exec(source)?.[0];
  if (!open) return undefined;
  const close = indexOrEnd(source, open.replaceAll('[', ']'), start + open.length);
  return { text: source.slice(start + open.length, close).replace(/^\r?\n/, ''), end: close + open.length };
}

function closingQuote(source: string, from: number): number {
  let at = from;
  while (at < source.length && source[at] !== '"') at += source[at] === '\\' ? 2 : 1;
  return at;
}

const MAKE_VARIABLE = /\$\(\w{0,200}\)/y;

/** Besides plain words, the legacy forms `-Da="b c"` and `$(MAKEVAR)`. */
function unquotedEnd(source: string, start: number): number {
  let at = start;
  while (at < source.length) {
    const char = source.charAt(at);
    if (isSpace(char) || char === '(' || char === ')' || char === '#') break;
    MAKE_VARIABLE.lastIndex = at;
    if (char === '\\') at += 2;
    else if (char === '"') at = closingQuote(source, at + 1) + 1;
    else if (char === '$' && MAKE_VARIABLE.test(source)) at = MAKE_VARIABLE.lastIndex;
    else at++;
  }
  return at;
}
