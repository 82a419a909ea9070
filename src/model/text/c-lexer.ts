// Where the comments and literals of C, and of languages that look like it, begin and end.

/** What may open a comment or a literal. `[{` opens a block of code in TableGen. */
const OPENERS = {
  c: /\/[/*]|["']|\[\{/g,
  /** Rust's lifetimes have no closing apostrophe, and Go and JavaScript quote with backticks. */
  'any with braces': /\/[/*]|["`]|'(?=(?:[^'\\\n]|\\.{1,8}?)')/g,
};
const RAW_STRING = /"([^\s()\\]{0,16})\(/y;
const DIGIT_SEPARATOR = /(?<=\b\d[\w.']{0,99})'/y;
const [NEWLINE, BACKSLASH] = [10, 92];

/** The end of the line at `from`, past any lines that a backslash joins to it. */
export function logicalLineEnd(text: string, from: number): number {
  for (let end = text.indexOf('\n', from); end >= 0; end = text.indexOf('\n', end + 1)) {
    if (text.charCodeAt(text[end - 1] === '\r' ? end - 2 : end - 1) !== BACKSLASH) return end;
  }
  return text.length;
}

/** Just past the comment or literal at `start`. It is `start` if none opens there, and Infinity if the text ends first. */
export function endOfCommentOrLiteral(text: string, start: number): number {
  switch (text[start]) {
    case '/':
      if (text[start + 1] === '/') return unlessContinued(text, logicalLineEnd(text, start));
      return text[start + 1] === '*' ? past('*/', text, start + 2) : start;
    case '"': {
      RAW_STRING.lastIndex = start;
      const raw = text[start - 1] === 'R' && RAW_STRING.exec(text);
      return raw ? past(`)${raw[1]}"`, text, RAW_STRING.lastIndex) : endOfQuoted(text, start);
    }
    case "'":
      DIGIT_SEPARATOR.lastIndex = start;
      return DIGIT_SEPARATOR.test(text) ? start : endOfQuoted(text, start);
    case '`':
      return past('`', text, start + 1);
    default:
      return text.startsWith('[{', start) ? past('}]', text, start + 2) : start;
  }
}

/** `isOpen` says that the text ends inside a comment or a literal. */
export function replaceCommentsAndLiterals(
  text: string,
  replace: (piece: string, isComment: boolean) => string,
  language: keyof typeof OPENERS = 'c',
): { code: string; isOpen: boolean } {
  const opener = new RegExp(OPENERS[language]);
  let [code, copied] = ['', 0];
  for (let match = opener.exec(text); match; match = opener.exec(text)) {
    const end = endOfCommentOrLiteral(text, match.index);
    if (end === match.index) continue;
    code += text.slice(copied, match.index) + replace(text.slice(match.index, end), text[match.index] === '/');
    opener.lastIndex = copied = end;
  }
  return { code: code + text.slice(copied), isOpen: copied === Infinity };
}

function past(closer: string, text: string, from: number): number {
  const index = text.indexOf(closer, from);
  return index < 0 ? Infinity : index + closer.length;
}

/** A quote that is never closed ends with its line. */
function endOfQuoted(text: string, start: number): number {
  const quote = text.charCodeAt(start);
  for (let at = start + 1; at < text.length; at++) {
    const char = text.charCodeAt(at);
    if (char === quote) return at + 1;
    if (char === NEWLINE) return at;
    if (char === BACKSLASH) at += text.startsWith('\r\n', at + 1) ? 2 : 1;
  }
  return unlessContinued(text, text.length);
}

const unlessContinued = (text: string, end: number): number =>
  end === text.length && text.endsWith('\\') ? Infinity : end;
