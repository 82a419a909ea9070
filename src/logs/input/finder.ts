import { lineStart } from './breaks.ts';
import { HarmlessLines } from './harmless-lines.ts';
import type { KeywordSearch } from './keyword-search.ts';
import { LineHasher, type Outline } from './line-hasher.ts';
import type { SkippablePatterns } from './skippable.ts';

export interface Found {
  /** Where the line begins. It is the end of the bytes if there is no such line. */
  start: number;
  outline?: Outline;
  /** Nothing before this may be read, even as context, because a test that passed printed it. */
  contextLimit: number;
}

/** Finds the lines that have a keyword and may report a failure. The bytes must not change while it is in use. */
export class Finder {
  readonly #harmless: HarmlessLines;
  readonly #hasher: LineHasher;

  constructor(
    private readonly bytes: Buffer,
    private readonly end: number,
  ) {
    this.#harmless = new HarmlessLines(bytes, end);
    this.#hasher = new LineHasher(bytes, end);
  }

  /** With `skippable`, it also skips lines like those in which nothing was recognised. */
  next(from: number, keywords: KeywordSearch, skippable?: SkippablePatterns): Found {
    const { bytes, end } = this;
    let contextLimit = 0;
    for (let at = from, word; (word = keywords.find(bytes, at, end)) >= 0;) {
      // A keyword may begin with the line break before it.
      const start = lineStart(bytes, word + 1);
      at = skippable?.texts.endOfRun(this.#hasher, start, end) ?? start;
      if (at > start) continue;
      at = this.#harmless.endOfPassedTests(start);
      if (at > start) {
        contextLimit = at;
        continue;
      }
      at = this.#harmless.endOfLines(start);
      let zeros: number[] | undefined;
      if (at === start) {
        if (!skippable) return { start, contextLimit };
        const outline = this.#outlineOf(start, word, keywords);
        const similarity = skippable.layouts.compare(outline);
        if (similarity === 'new') return { start, contextLimit, outline: { ...outline, words: outline.words.slice() } };
        at = this.#hasher.nextLine;
        skippable.hasGuessed ||= similarity === 'guessed';
        zeros = outline.zeros;
      }
      // The next such line can then be skipped by its hash, which is quicker.
      skippable?.texts.markSkippable(this.#hasher.ofText(start), zeros);
    }
    return { start: end, contextLimit };
  }

  #outlineOf(start: number, first: number, keywords: KeywordSearch): Outline {
    const hasher = this.#hasher;
    const outline = hasher.outline(start, first);
    for (let word = first; (word = keywords.find(this.bytes, word + 1, hasher.nextLine)) >= 0;)
      outline.layout = hasher.withWord(outline.layout, word);
    return outline;
  }
}
