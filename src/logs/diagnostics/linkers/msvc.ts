// link.exe.
import { type Reader, splitAt } from '../diagnostic.ts';
import { unwrapped } from './names.ts';

const linker = 'link.exe';
const ERROR = / ?: (?:fatal )?error (LNK\d{4}): /;
/** Counts of the errors above them. */
const SUMMARIES = new Set(['LNK1120', 'LNK1169']);

/** `"demangled" (?mangled)`, or a C name. */
const symbolIn = (text: string): string =>
  text.startsWith('"') ? (splitAt(text.slice(1), /" \(|"$|" /)?.[0] ?? text.slice(1)) : (text.split(' ')[0] ?? '');

export const linkExe: Reader = {
  words: ['error LNK'],
  recognise(lines, at) {
    const line = lines[at] ?? '';
    const error = ERROR.exec(line);
    if (!error) return undefined;
    const object = line.slice(0, error.index).trim();
    const { text, last } = unwrapped(line.slice(error.index + error[0].length), lines, at);
    const code = error[1] ?? '';
    if (code === 'LNK2019' || code === 'LNK2001') {
      const symbol = symbolIn(text.replace(/^unresolved external symbol /, ''));
      return {
        detail: { type: 'undefined-symbols', linker },
        symbol,
        references: /\.(?:obj|dll|exp)\)?$/i.test(object) ? [object] : [],
        last,
      };
    }
    if (code === 'LNK2005') {
      const other = splitAt(text, ' already defined in ')?.[1].split(' [')[0];
      return {
        detail: { type: 'duplicate-symbols', linker },
        symbol: symbolIn(text),
        references: other ? [object, other] : [object],
        last,
      };
    }
    const file = /^cannot open (?:input )?file '([^']+\.lib)'/i.exec(text)?.[1];
    if (file) return { detail: { type: 'library-not-found', linker, library: file } };
    return SUMMARIES.has(code) ? undefined : { detail: { type: 'link-error' } };
  },
};
