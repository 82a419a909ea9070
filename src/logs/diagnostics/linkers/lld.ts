// The LLD family and mold, which print alike.
import type { Linker } from '../../../model/failure.ts';
import { lastContinuing, type Reader, type Recognised, splitAt } from '../diagnostic.ts';
import { leadingObject, unwrapped } from './names.ts';

const ERROR =
  /(?:^|[\s/\\-])(lld-link|ld\.lld|ld64\.lld|wasm-ld|(?:ld\.)?mold|lld|ld)(?:-\d{1,3})?(?:\.exe)?: (?:error|fatal): /;
const UNDEFINED =
  /undefined (?:hidden |protected |internal )?symbol: |undefined reference(?: due to --no-allow-shlib-undefined)?: /;
const NOT_FOUND =
  /^(?:unable to find library (?:-l)?|library not found(?: for -l|: )|framework not found for -framework |could not open '|cannot open )([^\s':]+(?::[\\/][^\s':]+)?)/;

/** ld.lld names an archive after its member: `a.o:(caller) in archive libx.a`. */
function objectIn(note: string): string | undefined {
  const object = leadingObject(note);
  const archive = splitAt(note, ' in archive ')?.[1];
  return object && archive ? `${archive}(${object})` : object;
}

/** Emscripten lets wasm-ld leave symbols undefined, and reports them itself. */
function emscripten(line: string): Recognised | undefined {
  const symbol = /^error: undefined symbol: (\S+)/.exec(line)?.[1];
  return symbol ? { detail: { type: 'undefined-symbols', linker: 'wasm-ld' }, symbol } : undefined;
}

export const lld: Reader = {
  words: ['error: ', 'fatal:'],
  recognise(lines, at) {
    const line = lines[at] ?? '';
    const tool = ERROR.exec(line);
    if (!tool) return emscripten(line);
    const name = tool[1]?.replace('ld.mold', 'mold');
    const linker = (name === 'lld' || name === 'ld' ? 'ld.lld' : name) as Linker;
    const { text, last: end } = unwrapped(line.slice(tool.index + tool[0].length), lines, at);
    const last = lastContinuing(lines, end, (next) => next.startsWith('>>>'));
    const notes = lines
      .slice(end + 1, last + 1)
      .map((note) => note.replace(/^>>>\s*(?:referenced by|defined (?:at|in))?\s*/, ''));
    const references = notes
      .filter((note) => !/^(?:did you mean|defined in:|: |the vtable)/.test(note))
      .flatMap((note) => objectIn(note) ?? []);

    const missing = splitAt(text, UNDEFINED);
    if (missing) {
      // wasm-ld, and older mold, name the object on the same line.
      const named = leadingObject(missing[0]) ?? leadingObject(missing[1].split(': ')[0] ?? '');
      const symbol = named && missing[1].startsWith(named) ? missing[1].slice(named.length + 2) : missing[1];
      const isMachOCName = linker === 'ld64.lld' && /^_\w+$/.test(symbol) && !symbol.startsWith('__Z');
      return {
        detail: { type: 'undefined-symbols', linker },
        symbol: isMachOCName ? symbol.slice(1) : symbol,
        references: named ? [named] : references,
        last,
      };
    }
    if (text.startsWith('duplicate symbol: ')) {
      const parts = text.slice('duplicate symbol: '.length).split(': ');
      return {
        detail: { type: 'duplicate-symbols', linker },
        symbol: parts.at(-1),
        references: [...parts.slice(0, -1), ...references],
        last,
      };
    }
    const library = NOT_FOUND.exec(text)?.[1];
    if (library && !text.startsWith('cannot open output'))
      return { detail: { type: 'library-not-found', linker, library } };
    if (text.startsWith('too many errors emitted'))
      return { detail: { type: 'undefined-symbols', linker, cutShort: true } };
    return name === 'ld' ? undefined : { detail: { type: 'link-error' }, last };
  },
};
