// A very long step prints the same harmless things again and again. These classes learn which lines can be skipped.
import { cached } from '../../model/collections.ts';
import type { LineHasher, Outline } from './line-hasher.ts';

/** A kind of line is skipped after it has been read this many times in a row with nothing recognised. */
const READS_BEFORE_SKIPPING = 3;
/** A position in a line that has had this many different words is taken to hold free text, such as a name. */
const MOST_WORDS = 16;
const MOST_LAYOUTS = 4000;

interface LayoutHistory {
  /** How many times in a row such a line was read with nothing recognised. */
  unrecognisedReads: number;
  /** For each position in the line, the words that those lines had there. */
  words: number[][];
}

/**
 * Skippable lines that have the same punctuation and differ in their words. Punctuation alone does not tell
 * `mill: error: no grain left` from `gcc: error: no input files`, so a word that is new in its position makes a line new.
 */
class Layouts {
  readonly #known = new Map<number, LayoutHistory>();

  /** `guessed` is for a line that is new only in positions that hold free text. */
  compare({ layout, words, length }: Outline): 'new' | 'skippable' | 'guessed' {
    const known = this.#known.get(layout);
    if (!known || known.unrecognisedReads < READS_BEFORE_SKIPPING) return 'new';
    let isGuess = false;
    for (let place = 0; place < length; place++) {
      const seen = known.words[place] ?? [];
      if (seen.includes(words[place] as number)) continue;
      if (seen.length < MOST_WORDS) return 'new';
      isGuess = true;
    }
    return isGuess ? 'guessed' : 'skippable';
  }

  record({ layout, words, length }: Outline, wasRecognised: boolean): void {
    if (wasRecognised) return void this.#known.delete(layout);
    if (this.#known.size >= MOST_LAYOUTS) this.#known.clear();
    const known = cached(this.#known, layout, (): LayoutHistory => ({ unrecognisedReads: 0, words: [] }));
    known.unrecognisedReads++;
    words.subarray(0, length).forEach((word, place) => {
      const seen = (known.words[place] ??= []);
      if (seen.length < MOST_WORDS && !seen.includes(word)) seen.push(word);
    });
  }
}

const MOST_HASHES = 50_000;
const NO_ZEROS: readonly number[] = [];

/** Skippable lines that differ only in their digits. */
export class Repeats {
  /** How many times in a row a line with each hash was read with nothing recognised. */
  readonly #unrecognisedReads = new Map<number, number>();
  /** The hashes to skip, and where its lines have a zero, because `0 FAILED` must not stand for `1 FAILED`. */
  readonly #skippable = new Map<number, readonly number[]>();

  record(hash: number, wasRecognised: boolean): void {
    const reads = wasRecognised ? 0 : (this.#unrecognisedReads.get(hash) ?? 0) + 1;
    if (reads >= READS_BEFORE_SKIPPING) return this.markSkippable(hash);
    if (this.#unrecognisedReads.size >= MOST_HASHES) this.forget();
    this.#unrecognisedReads.set(hash, reads);
  }

  markSkippable(hash: number, zeros = NO_ZEROS): void {
    if (this.#skippable.size >= MOST_HASHES) this.forget();
    this.#skippable.set(hash, zeros.length > 0 ? zeros : NO_ZEROS);
  }

  forget(): void {
    if (this.#unrecognisedReads.size > 0) this.#unrecognisedReads.clear();
    if (this.#skippable.size > 0) this.#skippable.clear();
  }

  /** Where the first line begins that cannot be skipped. */
  endOfRun(hasher: LineHasher, start: number, end: number): number {
    let at = start;
    for (; at < end; at = hasher.nextLine) {
      const zeros = this.#skippable.get(hasher.ofText(at));
      if (!zeros || !hasher.hasZerosAt(at, zeros)) break;
    }
    return at;
  }
}

export class SkippablePatterns {
  readonly texts = new Repeats();
  readonly layouts = new Layouts();
  /** A line was skipped although it had a new word. */
  hasGuessed = false;
}
