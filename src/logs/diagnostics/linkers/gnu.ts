// GNU ld and gold.
import { type Reader, type Recognised, splitAt } from '../diagnostic.ts';
import { leadingObject } from './names.ts';

const linker = 'gnu';
const TOOL = /(?:^|[/\\-])(?:ld|ld\.bfd|ld\.gold|gold)(?:\.exe)?: /;
const QUOTED = /^ ?[`'‘"](.*?)['’"](?=$|;| follow|, version)/;
const LOOK_BACK = 200;
const MOST_WRAPPED_LINES = 6;

/** The quoted symbol at the start of `text`, which a mail or a terminal may have wrapped onto later lines. */
function quotedSymbol(
  text: string,
  lines: readonly string[],
  at: number,
): { symbol: string; rest: string; last: number } | undefined {
  let joined = text;
  for (let last = at; last <= at + MOST_WRAPPED_LINES && last < lines.length; joined += ` ${lines[++last]}`) {
    if (last > at && /undefined reference|multiple definition|ld returned|[iI]n function/.test(lines[last] ?? ''))
      break;
    const match = QUOTED.exec(joined.trimStart());
    if (match) return { symbol: match[1] ?? '', rest: joined.trimStart().slice(match[0].length), last };
  }
  return undefined;
}

/** GNU ld names the object once, on an "in function" line above all its references. */
function objectAbove(lines: readonly string[], at: number): string | undefined {
  for (let above = at - 1; above >= Math.max(0, at - LOOK_BACK); above--) {
    const before = splitAt(lines[above] ?? '', /[iI]n function [`'‘]/)?.[0];
    if (before !== undefined) return leadingObject(before) ?? leadingObject(lines[above - 1] ?? '');
  }
  return undefined;
}

/** A quote that never closes. The symbol is known by its name if that is whole, and its parameters are lost. */
function cutOff([before, quote]: [string, string], lines: readonly string[], at: number): Recognised {
  const name = /^.([^(]{1,2000})\(/.exec(quote)?.[1];
  if (!name || !lines[at]?.includes('undefined reference')) return { detail: { type: 'link-error' } };
  const user = leadingObject(before) ?? objectAbove(lines, at);
  return {
    detail: { type: 'undefined-symbols', linker, cutShort: true },
    symbol: name,
    references: user ? [user] : [],
  };
}

export const gnuLd: Reader = {
  words: ['ndefined', 'multiple def', "isn't defined", 'ld: ', 'ld.bfd: ', 'ld.exe: '],
  recognise(lines, at) {
    const line = lines[at] ?? '';
    const parts = splitAt(
      line,
      /undefined references? to(?: symbol)?(?: |$)|multiple definition of(?: |$)|hidden symbol (?=[`'].{1,2000}' isn't defined)/,
    );
    const quoted =
      parts && !parts[0].includes('warning: ')
        ? quotedSymbol(parts[1].replace(/ isn't defined$/, ''), lines, at)
        : undefined;
    if (parts && quoted) {
      const { symbol, last } = quoted;
      const next = lines[last + 1] ?? '';
      const user = leadingObject(parts[0]) ?? objectAbove(lines, at);
      const first = /[iI]n function [`'‘]/.test(lines[at - 1] ?? '') ? at - 1 : at;
      if (line.includes('multiple definition of')) {
        const namesOther =
          /previous definition here|first defined here/.test(next) && !next.includes('multiple definition');
        const other = leadingObject(namesOther ? next : quoted.rest.replace(/^; /, ''));
        return {
          detail: { type: 'duplicate-symbols', linker },
          symbol,
          references: [user, other].filter((object) => object !== undefined),
          first,
          last: last + Number(namesOther),
        };
      }
      const provider = next.includes('DSO missing from command line') ? leadingObject(next) : undefined;
      return {
        detail: { type: 'undefined-symbols', linker, provider },
        symbol,
        references: user ? [user] : [],
        first,
        last: last + Number(provider !== undefined),
      };
    }
    if (parts && /^[`'‘"]/.test(parts[1]) && !parts[0].includes('warning: ')) return cutOff(parts, lines, at);
    const text = splitAt(line, TOOL)?.[1].replace(/^(?:fatal )?error: /, '');
    const library = /^cannot (?:find|open) (?!output)(?:-l)?([^\s:]+)/.exec(text ?? '')?.[1];
    if (library) return { detail: { type: 'library-not-found', linker, library } };
    const isError =
      text !== undefined &&
      !text.includes('warning') &&
      /relocation|final link failed|error adding symbols|file (?:format )?not recognized|unrecognized option|unknown option|region .{1,100} overflowed|version node not found|cannot open output/.test(
        text,
      );
    return isError ? { detail: { type: 'link-error' } } : undefined;
  },
};
