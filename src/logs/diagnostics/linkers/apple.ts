// Apple's ld64, and the linker that replaced it in Xcode 15.
import { lastContinuing, type Reader } from '../diagnostic.ts';
import { leadingObject, unwrappedUpwards } from './names.ts';

const linker = 'apple';
const REFERENCED = ', referenced from:';
const NOT_FOUND =
  /^ld: (?:(?:library|framework) not found (?:for -l)?(\S+)|(?:library|framework) '([^']+)' not found|file not found: (\S+))/;

/** C names have an underscore before them; C++ names are already demangled. */
const symbolIn = (text: string): string => text.replace(/^["']|["']$/g, '').replace(/^_(?!_Z)(?=[\w$]+$)/, '');

export const appleLd: Reader = {
  words: ['referenced from', 'duplicate sym', 'ndefined', 'ot found'],
  recognise(lines, at) {
    const line = lines[at] ?? '';
    if (line.endsWith(REFERENCED)) {
      const last = lastContinuing(
        lines,
        at,
        (next) =>
          !next.endsWith(REFERENCED) &&
          !/^(?:ld|clang\S*|collect2): /.test(next) &&
          / in \S|^\.\.\.$|^\(maybe you meant|^NOTE: /.test(next),
      );
      const references = lines
        .slice(at + 1, last + 1)
        .flatMap((next) => leadingObject(next.slice(next.lastIndexOf(' in ') + 4)) ?? []);
      const { text, first } = unwrappedUpwards(lines, at);
      return {
        detail: { type: 'undefined-symbols', linker },
        message: text,
        symbol: symbolIn(text.slice(0, -REFERENCED.length)),
        references,
        first: /Undefined symbols/.test(lines[first - 1] ?? '') ? first - 1 : first,
        last,
      };
    }
    if (line.startsWith('duplicate symbol ') && line.endsWith(' in:')) {
      const last = lastContinuing(lines, at, (next) => /\.o\)?$/.test(next));
      const references = lines.slice(at + 1, last + 1).flatMap((next) => leadingObject(next) ?? []);
      return {
        detail: { type: 'duplicate-symbols', linker },
        symbol: symbolIn(line.slice('duplicate symbol '.length, -' in:'.length)),
        references,
        last,
      };
    }
    // Xcode's own summary.
    if (line.startsWith('Undefined symbol: '))
      return {
        detail: { type: 'undefined-symbols', linker },
        symbol: symbolIn(line.slice('Undefined symbol: '.length)),
        references: [],
      };
    const library = NOT_FOUND.exec(line)?.slice(1).find(Boolean);
    return library ? { detail: { type: 'library-not-found', linker, library } } : undefined;
  },
};
