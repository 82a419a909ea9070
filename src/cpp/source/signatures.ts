import { closingIndex, isWord, looksLikeMacro } from '../../logs/diagnostics/linkers/declarator.ts';

/** `unsure` is for types whose names differ, since one may be an alias of the other. */
type Similarity = 'same' | 'unsure' | 'different';

type Comparison = { similarity: Similarity; agreeing: number };

interface ParameterType {
  /** A built-in type in one spelling, or the last name of any other. */
  base: string;
  isBuiltin: boolean;
  /** Its `*` and `&`, after `const` where they lead to one. */
  shape: string;
}

const BUILTIN =
  /^(?:void|bool|char|short|int|long|float|double|(?:un)?signed|wchar_t|char(?:16|32)_t|__int(?:64|128))$/;
const IGNORED =
  /^(?:class|struct|enum|union|typename|volatile|register|restrict|__restrict(?:__)?|_Nullable|_Nonnull)$/;
const UNSIGNED_WORD = ['long unsigned', 'long long unsigned', 'unsigned'];
const SIGNED_WORD = ['long', 'long long', ''];
/** Standard aliases, and what they may stand for. A plain `int` is the empty string. */
const ALIASES = new Map<string, string[]>([
  ...['size_t', 'uintptr_t'].map((name): [string, string[]] => [name, UNSIGNED_WORD]),
  ...['ssize_t', 'ptrdiff_t', 'intptr_t'].map((name): [string, string[]] => [name, SIGNED_WORD]),
  ['uint64_t', UNSIGNED_WORD.slice(0, 2)],
  ['int64_t', SIGNED_WORD.slice(0, 2)],
  ['uint32_t', ['unsigned']],
  ['int32_t', ['']],
  ['uint16_t', ['short unsigned']],
  ['int16_t', ['short']],
  ['uint8_t', ['char unsigned']],
  ['int8_t', ['char signed']],
  ...['string', 'string_view', 'ostream', 'istream'].map((name): [string, string[]] => [name, [`basic_${name}`]]),
]);

function typeOf(tokens: string[]): ParameterType {
  const builtins: string[] = [];
  let [base, marks, isConst] = ['', '', false];
  for (let at = 0; at < tokens.length && tokens[at] !== '='; at++) {
    const token = tokens[at] ?? '';
    if (token === '(') return { base: 'function', isBuiltin: false, shape: '' };
    if (token === '<' || token === '[') at = closingIndex(tokens, at);
    if (token === '*' || token === '&' || token === '[') marks += token === '&' ? '&' : '*';
    else if (token === 'const') isConst ||= marks === '';
    else if (BUILTIN.test(token) || token === '...') builtins.push(token === '__int64' ? 'long long' : token);
    else if (isWord(token) && !IGNORED.test(token) && marks === '' && builtins.length === 0) {
      const isAttribute = looksLikeMacro(base) && at < tokens.length - 1;
      if (base === '' || tokens[at - 1] === '::' || isAttribute) base = token;
    }
  }
  const words = builtins.filter((word) => word !== 'int' && (word !== 'signed' || builtins.includes('char')));
  const shape = (isConst && marks ? 'const' : '') + marks;
  const isBuiltin = builtins.length > 0;
  return { base: isBuiltin ? words.sort().join(' ') : base, isBuiltin, shape };
}

function compareTypes(symbol: ParameterType, source: ParameterType): Similarity {
  const meanings = ALIASES.get(source.base);
  if (symbol.base === source.base || meanings?.includes(symbol.base))
    return symbol.shape === source.shape ? 'same' : 'different';
  // Pointers to functions and to arrays have too many spellings to compare.
  if (symbol.base === 'function' && (source.shape !== '' || !source.isBuiltin)) return 'unsure';
  if (source.base === 'function') return 'unsure';
  // The symbol's type has its aliases resolved, so a known type in the source cannot stand for it.
  if (source.isBuiltin || (meanings && !source.base.startsWith('string'))) return 'different';
  return symbol.shape.includes(source.shape.replace('const', '')) ? 'unsure' : 'different';
}

const withoutVoid = (parameters: string[][]): string[][] =>
  parameters.length === 1 && parameters[0]?.join('') === 'void' ? [] : parameters;

/** How alike two parameter lists are, and how many of their types agree outright. */
export function compareParameters(ofSymbol: string[][], ofSource: string[][]): Comparison {
  const [wanted, found] = [withoutVoid(ofSymbol), withoutVoid(ofSource)];
  if (wanted.length !== found.length) {
    const mayExpand = (tokens: string[]): boolean =>
      (tokens.length > 1 && tokens.includes('...')) ||
      (looksLikeMacro(tokens[0]) && (tokens.length === 1 || tokens[1] === '('));
    return { similarity: found.some(mayExpand) ? 'unsure' : 'different', agreeing: 0 };
  }
  const results = wanted.map((tokens, index) => compareTypes(typeOf(tokens), typeOf(found[index] ?? [])));
  const similarity = results.includes('different') ? 'different' : results.includes('unsure') ? 'unsure' : 'same';
  return { similarity, agreeing: results.filter((result) => result === 'same').length };
}
