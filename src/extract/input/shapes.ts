// Hashes of the parts of a line that make it the same as another, taken from raw bytes.
import { afterBreak, isBreak, lineEnd } from './breaks.ts';

const bytesMatching = (pattern: RegExp): Uint8Array =>
  Uint8Array.from({ length: 256 }, (_, byte) => Number(pattern.test(String.fromCharCode(byte))));

const PUNCTUATION = bytesMatching(/[^\w \x80-\xff]/);
const PUNCTUATION_AND_SPACES = bytesMatching(/[^\w\x80-\xff]/);
/** Enough to tell the words apart, such as `FAIL` from `FAILED`. */
const WORD_BYTES = 6;

function mixed(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x2c1b3c6d);
  return product ^ (product >>> 15);
}

/** Four bytes, with each digit among them made zero. */
function withoutDigits(four: number): number {
  const shifted = four ^ 0x30303030;
  const others = (((shifted & 0x7f7f7f7f) + 0x76767676) | shifted) & 0x80808080;
  return shifted & Math.imul(others >>> 7, 0xff);
}

/** Whether one of four bytes is a carriage return or below it. */
const mayBreak = (four: number): boolean => ((four - 0x0e0e0e0e) & ~four & 0x80808080) !== 0;

/** Takes whole lines, each with its break. */
export class Shapes {
  readonly #view: DataView;
  /** Where the break of the latest line is. */
  #lineEnd = 0;

  constructor(
    private readonly bytes: Buffer,
    private readonly end: number,
  ) {
    this.#view = new DataView(bytes.buffer, bytes.byteOffset);
  }

  /** Is the same for lines that differ only in which digits they have. */
  ofText(start: number): number {
    const { bytes, end } = this;
    const view = this.#view;
    let hash = 1;
    let at = start;
    for (; at < end; at++) {
      for (; at + 4 <= end; at += 4) {
        const four = view.getInt32(at, true);
        if (mayBreak(four)) break;
        hash = mixed(hash, withoutDigits(four));
      }
      if (at === end || isBreak(bytes[at])) break;
      hash = mixed(hash, withoutDigits(bytes[at] as number));
    }
    this.#lineEnd = at;
    return hash;
  }

  /** Is the same for lines with the same punctuation, and the same word at `word` after as many others. */
  ofLayout(start: number, word: number): number {
    this.#lineEnd = lineEnd(this.bytes, word + 1, this.end);
    const before = this.#withMarks(1, start, word, PUNCTUATION_AND_SPACES);
    return this.#withMarks(this.withWord(before, word), word, this.#lineEnd, PUNCTUATION);
  }

  withWord(hash: number, word: number): number {
    let result = hash;
    for (let at = word; at < word + WORD_BYTES && at < this.#lineEnd; at++)
      result = mixed(result, this.bytes[at] as number);
    return result;
  }

  #withMarks(hash: number, start: number, end: number, counts: Uint8Array): number {
    const { bytes } = this;
    let result = hash;
    for (let at = start; at < end; at++) if (counts[bytes[at] as number]) result = mixed(result, bytes[at] as number);
    return result;
  }

  /** Where the line after the latest one begins. */
  get nextLine(): number {
    return afterBreak(this.bytes, this.#lineEnd, this.end);
  }
}
