// Reads the name and parameters out of a declaration. Source code and demangled symbols share this grammar.

export interface NamePart {
  name: string;
  /** The tokens between its angle brackets. */
  templateArguments?: string[];
}

export interface Declarator {
  /** The qualifiers, then the name itself. */
  parts: NamePart[];
  /** Written with a leading `::`. */
  isRooted: boolean;
  /** The tokens before the name: specifiers and a type. */
  before: string[];
  parameters?: string[][];
  after: string[];
}

export const isWord = (token: string | undefined): token is string => token !== undefined && /^[A-Za-z_~$]/.test(token);
export const looksLikeMacro = (token: string | undefined): boolean =>
  token !== undefined && /^_{0,2}[A-Z][A-Z\d_]{2,}$/.test(token);

const TAKES_PARENTHESES =
  /^(?:__attribute__|__declspec|alignas|_Alignas|decltype|__typeof__|typeof|requires|explicit|_Pragma|__pragma)$/;
const OPENING: Record<string, string> = { '(': ')', '[': ']', '<': '>' };
const NOT_A_QUALIFIER =
  /^(?:void|bool|char|short|int|long|float|double|unsigned|signed|auto|const|class|struct|template|__\w+)$/;

/** The index of the bracket that closes the one at `open`, or the last index. */
export function closingIndex(tokens: string[], open: number): number {
  const opener = tokens[open] ?? '';
  let depth = 0;
  for (let at = open; at < tokens.length; at++) {
    if (opener === '<' && tokens[at] === '(') at = closingIndex(tokens, at);
    else if (tokens[at] === opener) depth++;
    else if (tokens[at] === OPENING[opener] && --depth === 0) return at;
  }
  return tokens.length - 1;
}

export function splitAtCommas(tokens: string[], brackets = '(<['): string[][] {
  const groups: string[][] = [];
  let start = 0;
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] ?? '';
    if (token.length === 1 && brackets.includes(token)) at = closingIndex(tokens, at);
    else if (token === ',') {
      groups.push(tokens.slice(start, at));
      start = at + 1;
    }
  }
  return tokens.length === 0 ? [] : [...groups, tokens.slice(start)];
}

/** Drops attributes, and makes one token of each operator's or destructor's name. */
function simplified(tokens: string[]): string[] {
  const result: string[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] ?? '';
    const next = tokens[at + 1];
    const wrapsName = next === '(' && isWord(tokens[at + 2]) && tokens[at + 3] === ')' && tokens[at + 4] === '(';
    if (token === 'operator') {
      let end = next === '(' ? at + 3 : at + 2;
      while (end < tokens.length && tokens[end] !== '(') end++;
      result.push(operatorName(tokens.slice(at + 1, end)));
      at = end - 1;
    } else if (token === '~' && isWord(next)) result.push(`~${tokens[++at]}`);
    else if (token === '[' && next === '[') at = closingIndex(tokens, at);
    else if (next === '(' && TAKES_PARENTHESES.test(token)) at = closingIndex(tokens, at + 1);
    else if (wrapsName) {
      // `int (name)(…)` and `int EXPORTED(name)(…)`.
      result.push(...(looksLikeMacro(token) ? [] : [token]), tokens[at + 2] ?? '');
      at += 3;
    } else result.push(token);
  }
  return result;
}

function operatorName(tokens: string[]): string {
  const text = tokens.join('');
  if (!isWord(tokens[0]) || tokens[0] === '~')
    return `operator${/^(?:<=>|<<=?|[^A-Za-z_]+?(?=<\w|$))/.exec(text)?.[0] ?? text}`;
  // A conversion's type is spelled in too many ways to compare.
  return /^(?:new|delete)(?:\[\])?$/.test(text) ? `operator ${text}` : 'operator conversion';
}

export function readDeclarator(statement: string[]): Declarator | undefined {
  const tokens = simplified(statement);
  let parts: NamePart[] = [];
  let start = 0;
  let macroCall: Declarator | undefined;
  const found = (end: number, parameters?: string[][]): Declarator => {
    const [before, after] = [tokens.slice(0, start), tokens.slice(end)];
    return { parts, isRooted: before.at(-1) === '::', before, parameters, after };
  };

  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] ?? '';
    const last = parts.at(-1);
    if (isWord(token)) {
      if (tokens[at - 1] !== '::' || NOT_A_QUALIFIER.test(last?.name ?? 'void')) [parts, start] = [[], at];
      parts.push({ name: token });
    } else if (token === '<' && last) {
      const close = closingIndex(tokens, at);
      last.templateArguments = tokens.slice(at + 1, close);
      at = close;
    } else if (token === '(') {
      const close = closingIndex(tokens, at);
      const inside = tokens.slice(at + 1, close);
      const isPointerName =
        (tokens[close + 1] === '(' || tokens[close + 1] === '[') &&
        inside.slice(0, 2).some((word) => word === '*' || word === '&');
      const pointer = isPointerName && inside.length < 60 ? readDeclarator(inside) : undefined;
      if (pointer) return { ...pointer, before: tokens.slice(0, at), after: tokens.slice(close + 1) };
      // In `Wide(Header) *Image::first()`, a macro writes the return type.
      const writesType = inside.length === 1 && (tokens[close + 1] === '*' || tokens[close + 2] === '::');
      if (last && !writesType && (parts.length > 1 || !looksLikeMacro(last.name)))
        return found(close + 1, splitAtCommas(inside));
      // Perhaps an attribute that stands before the real name.
      if (last) macroCall ??= found(close + 1, splitAtCommas(inside));
      [parts, at] = [[], close];
    } else if (token === '=' || token === '[' || token === '{}' || token === ',' || token === ':') {
      return last ? found(at) : macroCall;
    } else if (token !== '::') parts = [];
  }
  const isQualifierOfMacro = macroCall && /^(?:const|noexcept)$/.test(parts[0]?.name ?? '');
  return parts.length > 0 && !isQualifierOfMacro ? found(tokens.length) : macroCall;
}
