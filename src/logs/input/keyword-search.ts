import { addTo, best } from '../../model/collections.ts';

/** A gram is four bytes of a word, read as one integer. */
const GRAM = 4;
const STRIDE = 3;
const SLOT_BITS = 20;
/** Tab, line breaks, escape and printable ASCII, and the first and last bytes of other characters. */
const NEIGHBOURS = [9, 10, 13, 27, ...Array.from({ length: 0xf5 - 32 }, (_, index) => 32 + index)];

/** A regular expression that finds any of the words in a line. */
export const anyOf = (words: readonly string[]): RegExp =>
  new RegExp(words.map((word) => word.replace(/[^\w\s]/g, '\\$&')).join('|'));

const SAMPLE_BYTES = 64 * 1024;
/** After this many false matches, it is cheaper to choose other grams. */
const FALSE_MATCH_LIMIT = 100_000;

function gramCounts(sample: Buffer): Map<number, number> {
  const counts = new Map<number, number>();
  for (let at = 0; at + GRAM <= sample.length; at++) {
    const gram = sample.readInt32LE(at);
    counts.set(gram, (counts.get(gram) ?? 0) + 1);
  }
  return counts;
}

/** The offsets of the rarest three grams in a row, one of which is sure to be sampled. They may overhang by a byte. */
function offsetsIn(word: Buffer, counts: ReadonlyMap<number, number>): number[] {
  if (counts.size === 0 && word.length >= GRAM + 2) return [0, 1, 2];
  const costs = Array.from({ length: word.length - 1 }, (_, index) =>
    gramsAt(word, index - 1).reduce((sum, gram) => sum + (counts.get(gram) ?? 0) + 0.01, 0),
  );
  const choices = Array.from({ length: word.length - GRAM + 1 }, (_, index) => [index - 1, index, index + 1]);
  return best(choices, (offsets) => -offsets.reduce((sum, offset) => sum + (costs[offset + 1] ?? 0), 0))[0] ?? [];
}

function gramsAt(word: Buffer, offset: number): number[] {
  if (offset < 0) return NEIGHBOURS.map((byte) => (word.readUIntLE(0, 3) << 8) | byte);
  if (offset + GRAM > word.length) return NEIGHBOURS.map((byte) => word.readUIntLE(offset, 3) | (byte << 24));
  return [word.readInt32LE(offset)];
}

function slotOf(gram: number): number {
  return Math.imul(gram, 0x2c1b3c6d) >>> (32 - SLOT_BITS);
}

function isAt(bytes: Buffer, first: number, word: Buffer): boolean {
  let matched = 0;
  while (matched < word.length && bytes[first + matched] === word[matched]) matched++;
  return matched === word.length;
}

/** The hot loop stands alone, so that it is compiled tightly. */
function nextUsedGram(view: DataView, isUsed: Uint8Array, start: number, last: number): number {
  const used = (at: number): number => isUsed[slotOf(view.getInt32(at, true))] as number;
  let at = start;
  // Four at a time, which halves the time.
  for (; at + 3 * STRIDE <= last; at += 4 * STRIDE)
    if ((used(at) | used(at + STRIDE) | used(at + 2 * STRIDE) | used(at + 3 * STRIDE)) !== 0) break;
  while (at <= last && used(at) === 0) at += STRIDE;
  return at;
}

/**
 * Finds the first of many words in bytes, several times faster than a regular expression does. It reads four bytes at
 * every third position, and looks closer only where those are part of a word. Where that happens too often, it chooses
 * other parts of the words, which are rare in this log.
 */
export class KeywordSearch {
  readonly #isUsed = new Uint8Array(1 << SLOT_BITS);
  readonly #candidates = new Map<number, { word: Buffer; offset: number }[]>();
  #view: DataView = new DataView(new ArrayBuffer(0));
  #viewed: Buffer | undefined;
  readonly #words: Buffer[];
  readonly #exceptions: Buffer[];
  #falseMatches = 0;
  #falseMatchLimit = FALSE_MATCH_LIMIT;

  /** `exceptions` are texts that begin with one of the words, and do not count. */
  constructor(words: readonly string[], exceptions: readonly string[] = []) {
    this.#exceptions = exceptions.map((text) => Buffer.from(text));
    this.#words = [...new Set(words)].map((text) => Buffer.from(text));
    const short = this.#words.find((word) => word.length < GRAM);
    if (short) throw new RangeError(`the keyword "${short}" is shorter than ${GRAM} bytes`);
    this.#chooseGrams(Buffer.alloc(0));
  }

  #chooseGrams(sample: Buffer): void {
    const counts = gramCounts(sample);
    this.#isUsed.fill(0);
    this.#candidates.clear();
    for (const word of this.#words) {
      for (const offset of offsetsIn(word, counts)) {
        const candidate = { word, offset };
        for (const gram of gramsAt(word, offset)) {
          this.#isUsed[slotOf(gram)] = 1;
          addTo(this.#candidates, gram, candidate);
        }
      }
    }
  }

  /** The position of a word between `start` and `end`, or -1. The bytes up to `end` are whole lines. */
  find(bytes: Buffer, start: number, end: number): number {
    if (this.#viewed !== bytes) [this.#viewed, this.#view] = [bytes, new DataView(bytes.buffer, bytes.byteOffset)];
    if (this.#falseMatches > this.#falseMatchLimit) {
      this.#chooseGrams(bytes.subarray(Math.max(0, end - SAMPLE_BYTES), end));
      [this.#falseMatches, this.#falseMatchLimit] = [0, 4 * this.#falseMatchLimit];
    }
    const view = this.#view;
    const last = end - GRAM;
    for (let at = start; (at = nextUsedGram(view, this.#isUsed, at, last)) <= last; at += STRIDE) {
      const first = this.#wordAround(bytes, at, view.getInt32(at, true), start, end);
      if (first >= 0) return first;
      this.#falseMatches++;
    }
    return -1;
  }

  #wordAround(bytes: Buffer, at: number, gram: number, start: number, end: number): number {
    const candidates = this.#candidates.get(gram);
    if (!candidates) return -1;
    for (const { word, offset } of candidates) {
      const first = at - offset;
      if (!isAt(bytes, first, word) || first < start || first + word.length > end) continue;
      if (!this.#exceptions.some((text) => isAt(bytes, first, text))) return first;
    }
    return -1;
  }
}
