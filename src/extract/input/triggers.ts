import { addTo } from '../../text/collections.ts';

const GRAM = 4;
const STRIDE = 3;
/** At this length, wherever a word lies, one of the sampled grams lies wholly inside it. */
const SHORTEST_WORD = GRAM + STRIDE - 1;

function slotOf(gram: number): number {
  return Math.imul(gram, 0x2c1b3c6d) >>> 16;
}

/** The hot loop stands alone, so that it is compiled tightly. */
function nextUsedGram(view: DataView, isUsed: Uint8Array, start: number, last: number): number {
  const used = (at: number): number => isUsed[slotOf(view.getInt32(at, true))] as number;
  let at = start;
  // Four at a time, which halves the time.
  while (
    at + 3 * STRIDE <= last &&
    (used(at) | used(at + STRIDE) | used(at + 2 * STRIDE) | used(at + 3 * STRIDE)) === 0
  )
    at += 4 * STRIDE;
  while (at <= last && used(at) === 0) at += STRIDE;
  return at;
}

/**
 * Finds the first of many words in bytes, several times faster than a regular expression does. It reads four bytes at
 * every third position, and looks closer only where those are part of a word.
 */
export class Triggers {
  readonly #isUsed = new Uint8Array(1 << 16);
  readonly #candidates = new Map<number, { word: Buffer; offset: number }[]>();

  constructor(words: readonly string[]) {
    for (const word of words.map((text) => Buffer.from(text))) {
      if (word.length < SHORTEST_WORD)
        throw new RangeError(`the trigger "${word}" is shorter than ${SHORTEST_WORD} bytes`);
      for (let offset = 0; offset < STRIDE; offset++) {
        const slot = slotOf(word.readInt32LE(offset));
        this.#isUsed[slot] = 1;
        addTo(this.#candidates, slot, { word, offset });
      }
    }
  }

  /** The position of a word between `start` and `end`, or -1. */
  find(bytes: Buffer, start: number, end: number): number {
    const view = new DataView(bytes.buffer, bytes.byteOffset, end);
    const [isUsed, last] = [this.#isUsed, end - GRAM];
    for (
      let at = nextUsedGram(view, isUsed, start, last);
      at <= last;
      at = nextUsedGram(view, isUsed, at + STRIDE, last)
    ) {
      for (const { word, offset } of this.#candidates.get(slotOf(view.getInt32(at, true))) ?? []) {
        const first = at - offset;
        let matched = 0;
        while (matched < word.length && bytes[first + matched] === word[matched]) matched++;
        if (matched === word.length && first >= start && first + matched <= end) return first;
      }
    }
    return -1;
  }
}
