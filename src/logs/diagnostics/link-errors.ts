// The errors of link.exe, the LLD family, GNU ld and Apple's linker.
import type { Detail, Linker } from '../../model/failure.ts';
import { eitherOf, firstGroup } from '../../model/text/plain.ts';
import { type Diagnostic, lastContinuing, type Match, type Reader, splitAt } from './diagnostic.ts';

type Found = Partial<Diagnostic>;
const OTHER_ERROR: Found = { detail: { type: 'link-error' } };

type SymbolError = 'undefined-symbols' | 'duplicate-symbols';

function ofSymbol(type: SymbolError, linker: Linker, symbol = '', objects: (string | undefined)[] = []): Found {
  return { detail: { type, linker }, symbol, references: objects.filter((object) => object !== undefined) };
}

const notFound = (linker: Linker, library: string | undefined): Found | undefined =>
  library ? { detail: { type: 'library-not-found', linker, library } } : undefined;

const OBJECT_END = /\.(?:o|obj|lo|bc)(?:\)|(?=$|[:\s]))|\.(?:so(?:\.\w{1,20}){0,4}|dylib|DLL\))(?=$|:)/;

/** The object, or `archive(member)`, with which a linker's text begins. */
function leadingObject(text: string): string | undefined {
  const end = OBJECT_END.exec(text);
  if (!end) return undefined;
  const upToIt = text.slice(0, end.index + end[0].length);
  const object = upToIt.slice(upToIt.lastIndexOf(': ') + 1).trim();
  // Apple's newer linker numbers the members: libfoo.a[3](bar.o).
  return object.replace(/\[\w{1,10}\](?=[[(])/g, '');
}

const MOST_WRAPPED_LINES = 6;

/** How many brackets a C++ name leaves open. The brackets of an operator's name do not count. */
function openBrackets(text: string): number {
  const plain = text.replace(/operator ?(?:<=>|<<=?|>>=?|->\*?|[<>]=?)|->/g, '');
  return (plain.match(/[(<]/g)?.length ?? 0) - (plain.match(/[)>]/g)?.length ?? 0);
}

/** Joins the lines onto which a mail or a terminal has wrapped `text`, which ends `lines[at]`. */
function unwrapped(text: string, lines: readonly string[], at: number): { text: string; last: number } {
  let joined = text;
  for (let last = at; last <= at + MOST_WRAPPED_LINES && last < lines.length; joined += ` ${lines[++last]}`) {
    if (last > at && /^>>>|: (?:fatal )?error\b/.test(lines[last] ?? '')) break;
    if (openBrackets(joined) <= 0) return { text: joined, last };
  }
  return { text, last: at };
}

/** `"demangled" (?mangled)`, or a C name. */
const msvcSymbolIn = (text: string): string | undefined =>
  text.startsWith('"') ? text.slice(1).split(/" |"$/)[0] : text.split(' ')[0];

const linkExe: Reader = {
  words: ['error LNK'],
  pattern: /^(?<above>.*?) ?: (?:fatal )?error (?<code>LNK\d{4}): (?<rest>.*)/s,
  read({ lines, at, groups: { above = '', code, rest = '' } }) {
    const [object, { text, last }] = [above.trim(), unwrapped(rest, lines, at)];
    if (code === 'LNK2019' || code === 'LNK2001') {
      const symbol = msvcSymbolIn(text.replace(/^unresolved external symbol /, ''));
      const users = /\.(?:obj|dll|exp)\)?$/i.test(object) ? [object] : [];
      return { ...ofSymbol('undefined-symbols', 'link.exe', symbol, users), last };
    }
    if (code === 'LNK2005') {
      const other = splitAt(text, / already defined in /)?.[1].split(' [')[0] || undefined;
      return { ...ofSymbol('duplicate-symbols', 'link.exe', msvcSymbolIn(text), [object, other]), last };
    }
    const library = /^cannot open (?:input )?file '([^']+\.lib)'/i.exec(text)?.[1];
    const onlyCounts = code === 'LNK1120' || code === 'LNK1169';
    return notFound('link.exe', library) ?? (onlyCounts ? undefined : OTHER_ERROR);
  },
};

const LLD_UNDEFINED =
  /undefined (?:hidden |protected |internal )?symbol: |undefined reference(?: due to --no-allow-shlib-undefined)?: /;
const LLD_NOT_FOUND =
  /^(?:unable to find library (?:-l)?|library not found(?: for -l|: )|framework not found for -framework |could not open '|cannot open )([^\s':]+(?::[\\/][^\s':]+)?)/;

function objectInNote(line: string): string[] {
  const note = line.replace(/^>>>\s*(?:referenced by|defined (?:at|in))?\s*/, '');
  // ld.lld names an archive after its member: `a.o:(caller) in archive libx.a`.
  const [object, archive] = [leadingObject(note), splitAt(note, / in archive /)?.[1]];
  if (!object || /^(?:did you mean|defined in:|: |the vtable)/.test(note)) return [];
  return [archive ? `${archive}(${object})` : object];
}

/** Also mold, which prints alike. */
const lld: Reader = {
  words: ['error: ', 'fatal:'],
  pattern:
    /(?:^|[\s/\\-])(?<name>lld-link|ld\.lld|ld64\.lld|wasm-ld|(?:ld\.)?mold|lld|ld)(?:-\d{1,3})?(?:\.exe)?: (?:error|fatal): (?<rest>.*)/s,
  read({ lines, at, groups: { name = '', rest = '' } }) {
    const linker = (name === 'lld' || name === 'ld' ? 'ld.lld' : name.replace('ld.mold', 'mold')) as Linker;
    const { text, last: end } = unwrapped(rest, lines, at);
    const last = lastContinuing(lines, end, /^>>>/);
    const references = lines.slice(end + 1, last + 1).flatMap(objectInNote);
    const missing = splitAt(text, LLD_UNDEFINED);
    if (missing) {
      // wasm-ld, and older mold, name the object on the same line.
      const named = leadingObject(missing[0]) ?? leadingObject(missing[1].split(': ')[0] ?? '');
      const printed = named && missing[1].startsWith(named) ? missing[1].slice(named.length + 2) : missing[1];
      const symbol = linker === 'ld64.lld' ? printed.replace(/^_(?!_Z)(?=\w+$)/, '') : printed;
      return { ...ofSymbol('undefined-symbols', linker, symbol, named ? [named] : references), last };
    }
    const parts = splitAt(text, /^duplicate symbol: /)?.[1].split(': ');
    if (parts)
      return { ...ofSymbol('duplicate-symbols', linker, parts.at(-1), [...parts.slice(0, -1), ...references]), last };
    if (text.startsWith('too many errors emitted'))
      return { detail: { type: 'undefined-symbols', linker, cutShort: true } };
    const library = text.startsWith('cannot open output') ? undefined : LLD_NOT_FOUND.exec(text)?.[1];
    return notFound(linker, library) ?? (name === 'ld' ? undefined : { ...OTHER_ERROR, last });
  },
};

/** Emscripten lets wasm-ld leave symbols undefined, and reports them itself. */
const emscripten: Reader = {
  words: ['error: '],
  pattern: /^error: undefined symbol: (?<symbol>\S+)/,
  read: ({ groups }) => ofSymbol('undefined-symbols', 'wasm-ld', groups.symbol),
};

const GNU_SYMBOL_ERROR =
  /undefined references? to(?: symbol)?(?: |$)|multiple definition of(?: |$)|hidden symbol (?=[`'].{1,2000}' isn't defined)/;
const GNU_OTHER_ERROR =
  /relocation|final link failed|error adding symbols|file (?:format )?not recognized|unrecognized option|unknown option|region .{1,100} overflowed|version node not found|cannot open output/;
const ANOTHER_GNU_ERROR = /undefined reference|multiple definition|ld returned|[iI]n function/;
const IN_FUNCTION = /[iI]n function [`'‘]/;
const QUOTED = /^[`'‘"](.*?)['’"](?=$|;| follow|, version)(.*)/s;
const LOOK_BACK = 200;

/** The quoted symbol at the start of `text`, which a mail or a terminal may have wrapped onto later lines. */
function quotedSymbol(text: string, { lines, at }: Match): { symbol?: string; rest: string; last: number } | undefined {
  let joined = text;
  for (let last = at; last <= at + MOST_WRAPPED_LINES && last < lines.length; joined += ` ${lines[++last]}`) {
    if (last > at && ANOTHER_GNU_ERROR.test(lines[last] ?? '')) break;
    const [, symbol, rest] = QUOTED.exec(joined.trimStart()) ?? [];
    if (rest !== undefined) return { symbol, rest, last };
  }
  return undefined;
}

/** GNU ld names the object once, on an "in function" line above all its references. */
function objectAbove({ lines, at }: Match): string | undefined {
  for (let above = at - 1; above >= Math.max(0, at - LOOK_BACK); above--) {
    const before = splitAt(lines[above] ?? '', IN_FUNCTION)?.[0];
    if (before !== undefined) return leadingObject(before) ?? leadingObject(lines[above - 1] ?? '');
  }
  return undefined;
}

/** Also gold. */
const gnuSymbol: Reader = {
  words: ['ndefined', 'multiple def', "isn't defined"],
  read(match) {
    const { line, lines, at } = match;
    const [before, quote] = splitAt(line, GNU_SYMBOL_ERROR) ?? [];
    if (before === undefined || quote === undefined || before.includes('warning: ')) return undefined;
    const user = leadingObject(before) ?? objectAbove(match);
    const quoted = quotedSymbol(quote.replace(/ isn't defined$/, ''), match);
    if (!quoted) return /^[`'‘"]/.test(quote) ? cutOff(line, quote, user) : undefined;
    const { symbol, rest, last } = quoted;
    const [next = '', first] = [lines[last + 1], IN_FUNCTION.test(lines[at - 1] ?? '') ? at - 1 : at];
    if (line.includes('multiple definition of')) {
      const namesOther =
        /previous definition here|first defined here/.test(next) && !next.includes('multiple definition');
      const other = leadingObject(namesOther ? next : rest.replace(/^; /, ''));
      return { ...ofSymbol('duplicate-symbols', 'gnu', symbol, [user, other]), first, last: last + Number(namesOther) };
    }
    const provider = next.includes('DSO missing from command line') ? leadingObject(next) : undefined;
    const detail: Detail = { type: 'undefined-symbols', linker: 'gnu', provider };
    return { detail, symbol, references: user ? [user] : [], first, last: provider ? last + 1 : last };
  },
};

/** A quote that never closes. The symbol is known by its name if that is whole, and its parameters are lost. */
function cutOff(line: string, quote: string, user: string | undefined): Found {
  const symbol = /^.([^(]{1,2000})\(/.exec(quote)?.[1];
  if (!symbol || !line.includes('undefined reference')) return OTHER_ERROR;
  const detail: Detail = { type: 'undefined-symbols', linker: 'gnu', cutShort: true };
  return { detail, symbol, references: user ? [user] : [] };
}

const gnuOther: Reader = {
  words: ['ld: ', 'ld.bfd: ', 'ld.exe: '],
  pattern: /(?:^|[/\\-])(?:ld|ld\.bfd|ld\.gold|gold)(?:\.exe)?: (?:(?:fatal )?error: )?(?<text>.*)/s,
  read: ({ groups: { text = '' } }) =>
    notFound('gnu', /^cannot (?:find|open) (?!output)(?:-l)?([^\s:]+)/.exec(text)?.[1]) ??
    (!text.includes('warning') && GNU_OTHER_ERROR.test(text) ? OTHER_ERROR : undefined),
};

const REFERENCED = /, referenced from:$/;
const APPLE_USER = / in \S|^\.\.\.$|^\(maybe you meant|^NOTE: /;
const APPLE_NEXT = eitherOf(REFERENCED, /^(?:ld|clang\S*|collect2): /);
const APPLE_NOT_FOUND =
  /^ld: (?:(?:library|framework) not found (?:for -l)?(\S+)|(?:library|framework) '([^']+)' not found|file not found: (\S+))/;

/** C names have an underscore before them; C++ names are already demangled. */
const appleSymbolIn = (text = ''): string => text.replace(/^["']|["']$/g, '').replace(/^_(?!_Z)(?=[\w$]+$)/, '');

/** The line on which a quoted symbol starts that was wrapped, and ends on this one. */
function startOfQuote({ line, lines, at }: Match): number {
  if (/^["']/.test(line) || !line.includes('"')) return at;
  const above = lines.slice(Math.max(0, at - MOST_WRAPPED_LINES), at);
  const start = above.findLastIndex((each) => each.includes('"'));
  return /^"[^"]*$/.test(above[start] ?? '') ? at - above.length + start : at;
}

/** Apple's ld64, and the linker that replaced it in Xcode 15. */
const APPLE: Reader[] = [
  {
    words: ['referenced from'],
    pattern: REFERENCED,
    read(match) {
      const { lines, at } = match;
      const last = lastContinuing(lines, at, (next) => APPLE_USER.test(next) && !APPLE_NEXT.test(next));
      const users = lines
        .slice(at + 1, last + 1)
        .map((next) => leadingObject(next.slice(next.lastIndexOf(' in ') + 4)));
      const start = startOfQuote(match);
      const message = lines.slice(start, at + 1).join(' ');
      const symbol = appleSymbolIn(message.replace(REFERENCED, ''));
      const first = /Undefined symbols/.test(lines[start - 1] ?? '') ? start - 1 : start;
      return { ...ofSymbol('undefined-symbols', 'apple', symbol, users), message, first, last };
    },
  },
  {
    words: ['duplicate sym'],
    pattern: /^duplicate symbol (?<symbol>.*) in:$/,
    read({ lines, at, groups }) {
      const last = lastContinuing(lines, at, /\.o\)?$/);
      const owners = lines.slice(at + 1, last + 1).map(leadingObject);
      return { ...ofSymbol('duplicate-symbols', 'apple', appleSymbolIn(groups.symbol), owners), last };
    },
  },
  // Xcode's own summary.
  {
    words: ['ndefined'],
    pattern: /^Undefined symbol: (?<symbol>.*)/,
    read: ({ groups }) => ofSymbol('undefined-symbols', 'apple', appleSymbolIn(groups.symbol)),
  },
  { words: ['ot found'], read: ({ line }) => notFound('apple', firstGroup(APPLE_NOT_FOUND, line)) },
];

export const LINKERS = [linkExe, lld, emscripten, gnuSymbol, gnuOther, ...APPLE];
