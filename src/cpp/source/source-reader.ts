import { endOfCommentOrLiteral, logicalLineEnd } from '../../model/text/c-lexer.ts';

export interface Directive {
  name: string;
  rest: string;
}

const [QUOTE, HASH, APOSTROPHE, SLASH, BACKSLASH, OPEN, CLOSE] = [...'"#\'/\\{}'].map((char) => char.charCodeAt(0));
const TOKEN = /[A-Za-z_$][\w$]*|\d[\w.']*|::|\.\.\.|->|[^]/y;
const NOTABLE_IN_BODY = /[{}"'#]|\/(?=[/*])/g;
const DIRECTIVE = /#[ \t]*(\w*)/y;

/** Reads C or C++ token by token, and skips function bodies without reading them. */
export class SourceReader {
  position = 0;
  /** Where the last token began. */
  tokenStart = 0;

  constructor(private readonly text: string) {}

  /** Comments are dropped, and every string is `""` except `"C"`. Undefined at the end. */
  next(): string | Directive | undefined {
    const { text } = this;
    while (this.position < text.length) {
      const char = text.charCodeAt(this.position);
      this.tokenStart = this.position;
      if (char <= 32 || char === BACKSLASH || char > 126) this.position++;
      else if (char === HASH) return this.#directive();
      else if ((char === QUOTE || char === APOSTROPHE) && this.#skipCommentOrLiteral()) {
        return text.startsWith('"C"', this.tokenStart) ? '"C"' : '""';
      } else if (char !== SLASH || !this.#skipCommentOrLiteral()) {
        TOKEN.lastIndex = this.position;
        const token = TOKEN.exec(text)?.[0] ?? '';
        this.position += token.length;
        return token;
      }
    }
    return undefined;
  }

  /** Moves past the brace that closes the one just read. Returns how many outer `#if`s ended on the way. */
  skipBlock(): number {
    const { text } = this;
    const depthsAtIf: number[] = [];
    let conditionsEnded = 0;
    for (let depth = 1; depth > 0;) {
      NOTABLE_IN_BODY.lastIndex = this.position;
      if (!NOTABLE_IN_BODY.test(text)) {
        this.position = text.length;
        break;
      }
      this.position = NOTABLE_IN_BODY.lastIndex - 1;
      const char = text.charCodeAt(this.position);
      if (char === OPEN || char === CLOSE) {
        depth += char === OPEN ? 1 : -1;
        this.position++;
      } else if (char !== HASH) {
        if (!this.#skipCommentOrLiteral()) this.position++;
      } else {
        // Each branch of an #if may open the same brace.
        const { name } = this.#directive();
        if (name.startsWith('if')) depthsAtIf.push(depth);
        else if (name.startsWith('el') && depthsAtIf.length > 0) depth = depthsAtIf.at(-1) ?? depth;
        else if (name.startsWith('el')) this.skipBranch();
        else if (name === 'endif' && depthsAtIf.pop() === undefined) conditionsEnded++;
      }
    }
    return conditionsEnded;
  }

  /** Moves to the `#else`, `#elif` or `#endif` that ends the current branch. */
  skipBranch(): void {
    let depth = 0;
    for (let token = this.next(); token !== undefined; token = this.next()) {
      if (typeof token === 'string') continue;
      if (token.name.startsWith('if')) depth++;
      else if (depth > 0) depth -= Number(token.name === 'endif');
      else if (token.name === 'endif' || token.name.startsWith('el')) {
        this.position = this.tokenStart;
        return;
      }
    }
  }

  #directive(): Directive {
    DIRECTIVE.lastIndex = this.position;
    const [whole = '#', name = ''] = DIRECTIVE.exec(this.text) ?? [];
    const start = this.position + whole.length;
    this.position = logicalLineEnd(this.text, start);
    const rest = this.text.slice(start, this.position);
    const comment = rest.lastIndexOf('/*');
    // A comment that opens on this line may run past it.
    if (comment >= 0 && !rest.includes('*/', comment) && !/"|\/\//.test(rest)) this.position = start + comment;
    return { name, rest: rest.trim() };
  }

  #skipCommentOrLiteral(): boolean {
    const start = this.position;
    this.position = Math.min(endOfCommentOrLiteral(this.text, start), this.text.length);
    return this.position > start;
  }
}
