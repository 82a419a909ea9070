// The lines in raw bytes: where they end, and hashes by which similar ones are recognised without decoding them.
// A carriage return ends a line too, so that nothing hides behind a rewritten progress line.

export const [LINE_FEED, CARRIAGE_RETURN] = [10, 13];

export const isBreak = (byte: number | undefined): boolean => byte === LINE_FEED || byte === CARRIAGE_RETURN;

export function lineEnd(bytes: Buffer, inside: number, limit: number): number {
  let at = inside;
  while (at < limit && !isBreak(bytes[at])) at++;
  return at;
}

export function afterBreak(bytes: Buffer, end: number, limit: number): number {
  let at = end;
  while (at < limit && bytes[at] === CARRIAGE_RETURN) at++;
  return at < limit && bytes[at] === LINE_FEED ? at + 1 : at;
}

export function lineStart(bytes: Buffer, inside: number): number {
  let at = inside;
  while (at > 0 && !isBreak(bytes[at - 1])) at--;
  return at;
}

/** A line as its punctuation and its words. */
export interface Outline {
  layout: number;
  /** `length` hashes, of which the last marks the end of the line. Digits are ignored, except for a lone `0`. */
  words: Int32Array;
  length: number;
  /** How far into the line each `0` is. */
  zeros: number[];
}

const [LETTER, DIGIT, SPACE, MARK, BREAK] = [0, 1, 2, 3, 4];
const KINDS = Uint8Array.from({ length: 256 }, (_, byte) =>
  [/[A-Za-z_\x80-\xff]/, /\d/, / /, /[^\r\n]/, /\s/].findIndex((kind) => kind.test(String.fromCharCode(byte))),
);
const ZERO = 0x30;
const END_OF_LINE = -1;
/** Any further words count as part of the last. */
const MOST_WORDS = 48;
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
export class LineHasher {
  readonly #view: DataView;
  readonly #outline: Outline = { layout: 0, words: new Int32Array(MOST_WORDS + 1), length: 0, zeros: [] };
  /** Where the break of the latest line is. */
  #lineEnd = 0;

  constructor(
    private readonly bytes: Buffer,
    private readonly end: number,
  ) {
    this.#view = new DataView(bytes.buffer, bytes.byteOffset);
  }

  /** The hash is the same for lines that differ only in which digits they have. */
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

  /** The layout includes the keyword at the offset `word`, and its position. The next call overwrites the result. */
  outline(start: number, word: number): Outline {
    const { bytes, end } = this;
    const outline = this.#outline;
    const { words } = outline;
    const zeros: number[] = [];
    let layout = 1;
    let length = 0;
    let place = 0;
    let at = start;
    while (at < end) {
      const first = at;
      let kind = KINDS[bytes[at] as number] as number;
      if (kind === BREAK) break;
      if (kind === SPACE || kind === MARK) {
        if (kind === MARK) layout = mixed(layout, bytes[at] as number);
        at++;
        continue;
      }
      let hash = length === MOST_WORDS ? (words[--length] as number) : 1;
      for (; kind <= DIGIT; kind = KINDS[bytes[++at] as number] as number)
        if (kind === LETTER) hash = (Math.imul(hash, 31) + (bytes[at] as number)) | 0;
      if (at === first + 1 && bytes[first] === ZERO) {
        hash = 0;
        zeros.push(first - start);
      }
      if (first <= word) place = length;
      words[length++] = hash;
    }
    this.#lineEnd = at;
    outline.layout = this.withWord(mixed(layout, place), word);
    words[length] = END_OF_LINE;
    outline.length = length + 1;
    outline.zeros = zeros;
    return outline;
  }

  withWord(hash: number, word: number): number {
    let result = hash;
    for (let at = word; at < word + WORD_BYTES && at < this.#lineEnd; at++)
      result = mixed(result, this.bytes[at] as number);
    return result;
  }

  hasZerosAt(start: number, offsets: readonly number[]): boolean {
    for (const offset of offsets) if (this.bytes[start + offset] !== ZERO) return false;
    return true;
  }

  /** Where the line after the latest one begins. */
  get nextLine(): number {
    return afterBreak(this.bytes, this.#lineEnd, this.end);
  }
}
