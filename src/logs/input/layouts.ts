import type { Outline } from './shapes.ts';

const FUTILE_READS = 3;
/** A place that has held this many different words holds a name, or other free text. */
const MOST_WORDS = 16;
const MOST_LAYOUTS = 4000;

interface Known {
  /** How many times in a row such a line was read to no purpose. */
  futileReads: number;
  /** For each place in the line, the words that those lines had there. */
  words: number[][];
}

/**
 * Learns which lines lead to nothing, where they differ in more than their digits. Punctuation alone does not tell
 * `mill: error: no grain left` from `gcc: error: no input files`, so a word that is new in its place makes a line new.
 */
export class Layouts {
  readonly #known = new Map<number, Known>();

  /** `guessed` is for a line that is new only in places that hold free text. */
  compare({ layout, words, length }: Outline): 'new' | 'futile' | 'guessed' {
    const known = this.#known.get(layout);
    if (!known || known.futileReads < FUTILE_READS) return 'new';
    let isGuess = false;
    for (let place = 0; place < length; place++) {
      const seen = known.words[place] ?? [];
      if (seen.includes(words[place] as number)) continue;
      if (seen.length < MOST_WORDS) return 'new';
      isGuess = true;
    }
    return isGuess ? 'guessed' : 'futile';
  }

  record({ layout, words, length }: Outline, wasOfUse: boolean): void {
    if (wasOfUse) return void this.#known.delete(layout);
    if (this.#known.size >= MOST_LAYOUTS) this.#known.clear();
    const known = this.#known.get(layout) ?? { futileReads: 0, words: [] };
    this.#known.set(layout, known);
    known.futileReads++;
    words.subarray(0, length).forEach((word, place) => {
      const seen = (known.words[place] ??= []);
      if (seen.length < MOST_WORDS && !seen.includes(word)) seen.push(word);
    });
  }
}
