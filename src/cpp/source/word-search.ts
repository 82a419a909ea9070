import { addTo } from '../../model/collections.ts';

const IS_WORD_BYTE = Uint8Array.from({ length: 256 }, (_, byte) => Number(/\w/.test(String.fromCharCode(byte))));
const FILTER_MASK = (1 << 18) - 1;

/** Finds which of many identifiers a file spells, in one pass whose cost does not grow with their number. */
export class WordSearch {
  readonly #filter = new Uint8Array(FILTER_MASK + 1);

  readonly #byHash = new Map<number, string[]>();

  constructor(words: Iterable<string>) {
    for (const word of words) {
      const hash = Buffer.from(word).reduce((sum, byte) => (Math.imul(sum, 31) + byte) | 0, 0);
      this.#filter[hash & FILTER_MASK] = 1;
      addTo(this.#byHash, hash, word);
    }
  }

  /** A hash collision adds a word that is not there, which only costs a closer look. */
  wordsIn(content: Uint8Array): Set<string> {
    const found = new Set<string>();
    const filter = this.#filter;
    const length = content.length;
    for (let at = 0; at < length; at++) {
      let byte = content[at] as number;
      if (IS_WORD_BYTE[byte] === 0) continue;
      let hash = 0;
      do hash = (Math.imul(hash, 31) + byte) | 0;
      while (++at < length && IS_WORD_BYTE[(byte = content[at] as number)] === 1);
      if (filter[hash & FILTER_MASK] === 1) for (const word of this.#byHash.get(hash) ?? []) found.add(word);
    }
    return found;
  }
}
