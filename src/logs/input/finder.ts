import { lineStart } from './breaks.ts';
import type { Layouts } from './layouts.ts';
import type { Repeats } from './repeats.ts';
import { Routine } from './routine.ts';
import { type Outline, Shapes } from './shapes.ts';
import type { Triggers } from './triggers.ts';

export interface Found {
  /** Where the line begins. It is the end of the bytes if there is no such line. */
  start: number;
  outline?: Outline;
  /** Nothing before this may be read, even as context, because a test that passed printed it. */
  floor: number;
}

/** What is known of the lines that led to nothing. */
export interface SkippablePatterns {
  texts: Repeats;
  layouts: Layouts;
  /** A line was passed over although it had a new word. */
  hasGuessed: boolean;
}

/** Finds the lines that have a word of failure and may report one, in bytes that do not change while it is in use. */
export class Finder {
  readonly #routine: Routine;
  readonly #shapes: Shapes;

  constructor(
    private readonly bytes: Buffer,
    private readonly end: number,
  ) {
    this.#routine = new Routine(bytes, end);
    this.#shapes = new Shapes(bytes, end);
  }

  /** With `futile`, it also passes over the lines that are like others which led to nothing. */
  next(from: number, triggers: Triggers, futile?: SkippablePatterns): Found {
    const { bytes, end } = this;
    let floor = 0;
    for (let at = from, word; (word = triggers.find(bytes, at, end)) >= 0;) {
      // A word may begin with the break before its line.
      const start = lineStart(bytes, word + 1);
      at = futile?.texts.endOfRun(this.#shapes, start, end) ?? start;
      if (at > start) continue;
      at = this.#routine.endOfPassedTests(start);
      if (at > start) {
        floor = at;
        continue;
      }
      at = this.#routine.endOfLines(start);
      let zeros: number[] | undefined;
      if (at === start) {
        if (!futile) return { start, floor };
        const outline = this.#outlineOf(start, word, triggers);
        const likeness = futile.layouts.compare(outline);
        if (likeness === 'new') return { start, floor, outline: { ...outline, words: outline.words.slice() } };
        at = this.#shapes.nextLine;
        futile.hasGuessed ||= likeness === 'guessed';
        zeros = outline.zeros;
      }
      // The next such line is then known by its text, which is quicker.
      futile?.texts.markFutile(this.#shapes.ofText(start), zeros);
    }
    return { start: end, floor };
  }

  #outlineOf(start: number, first: number, triggers: Triggers): Outline {
    const shapes = this.#shapes;
    const outline = shapes.outline(start, first);
    for (let word = first; (word = triggers.find(this.bytes, word + 1, shapes.nextLine)) >= 0;)
      outline.layout = shapes.withWord(outline.layout, word);
    return outline;
  }
}
