import { addTo, best } from '../../text/collections.ts';

const GRAM = 4;
const STRIDE = 3;
const SLOT_BITS = 20;
const SHORTEST_WORD = GRAM;
/** Tab, line breaks, escape and printable ASCII, and the first and last bytes of other characters. */
const NEIGHBOURS = [9, 10, 13, 27, ...Array.from({ length: 0xf5 - 32 }, (_, index) => 32 + index)];

/** A regular expression that finds any of the words in a line. */
export const anyOf = (words: readonly string[]): RegExp =>
  new RegExp(words.map((word) => word.replace(/[^\w\s]/g, '\\$&')).join('|'));

/** What most of a long log is made of. A gram that occurs here would stop the search on nearly every line. */
const PROGRESS = [
  '2026-01-01T00:00:00.0000000Z [1/9] Building CXX object lib/Support/CMakeFiles/x.dir/ErrorHandling.cpp.o',
  'Linking static library, shared executable; Compiling source file; Generating; Built target; Installing /usr/include',
  'PASS: Suite :: test/case.test (1 of 9) Start 1/9 Test #1: name ...... Passed sec [ OK ] tests/test_a.py PASSED',
  '2026-01-01T00:00:00.0000000Z [INFO] Tests run: 1; /home/runner/work/src/main.c; -Wall -Werror -O2 -o a.o',
].join(' ');
const PART_OF_A_WORD = /^[ A-Za-z][a-z]{3}$|^(.)\1{3}$/;

/** The offsets of three grams in a row, one of which is sure to be sampled. In a short word they overhang by a byte. */
function offsetsIn(word: Buffer): number[] {
  const from = (first: number): number[] => [first, first + 1, first + 2];
  if (word.length === GRAM) return from(-1);
  const choices = Array.from({ length: Math.max(1, word.length - GRAM - 1) }, (_, first) => from(first));
  const commonness = (offset: number): number => {
    const gram = word.toString('latin1', offset, offset + GRAM);
    return PROGRESS.includes(gram) ? 3 : Number(PART_OF_A_WORD.test(gram));
  };
  return best(choices, (offsets) => -offsets.reduce((sum, offset) => sum + commonness(offset), 0))[0] ?? from(0);
}

function gramsAt(word: Buffer, offset: number): number[] {
  if (offset < 0) return NEIGHBOURS.map((byte) => (word.readUIntLE(0, 3) << 8) | byte);
  if (offset + GRAM > word.length) return NEIGHBOURS.map((byte) => word.readUIntLE(offset, 3) | (byte << 24));
  return [word.readInt32LE(offset)];
}

function slotOf(gram: number): number {
  return Math.imul(gram, 0x2c1b3c6d) >>> (32 - SLOT_BITS);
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
  readonly #isUsed = new Uint8Array(1 << SLOT_BITS);
  readonly #candidates = new Map<number, { word: Buffer; offset: number }[]>();
  #view: DataView = new DataView(new ArrayBuffer(0));
  #viewed: Buffer | undefined;

  constructor(words: readonly string[]) {
    for (const word of [...new Set(words)].map((text) => Buffer.from(text))) {
      if (word.length < SHORTEST_WORD)
        throw new RangeError(`the trigger "${word}" is shorter than ${SHORTEST_WORD} bytes`);
      for (const offset of offsetsIn(word)) {
        for (const gram of gramsAt(word, offset)) {
          this.#isUsed[slotOf(gram)] = 1;
          addTo(this.#candidates, gram, { word, offset });
        }
      }
    }
  }

  /** The position of a word between `start` and `end`, or -1. */
  find(bytes: Buffer, start: number, end: number): number {
    if (this.#viewed !== bytes) [this.#viewed, this.#view] = [bytes, new DataView(bytes.buffer, bytes.byteOffset)];
    const view = this.#view;
    const isUsed = this.#isUsed;
    const last = end - GRAM;
    for (
      let at = nextUsedGram(view, isUsed, start, last);
      at <= last;
      at = nextUsedGram(view, isUsed, at + STRIDE, last)
    ) {
      const first = this.#wordAround(bytes, at, view.getInt32(at, true), start, end);
      if (first >= 0) return first;
    }
    return -1;
  }

  #wordAround(bytes: Buffer, at: number, gram: number, start: number, end: number): number {
    const candidates = this.#candidates.get(gram);
    if (!candidates) return -1;
    for (const { word, offset } of candidates) {
      const first = at - offset;
      let matched = 0;
      while (matched < word.length && bytes[first + matched] === word[matched]) matched++;
      if (matched === word.length && first >= start && first + matched <= end) return first;
    }
    return -1;
  }
}
