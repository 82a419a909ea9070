import { lineStart } from './breaks.ts';
import type { Repeats } from './repeats.ts';
import { Routine } from './routine.ts';
import { Shapes } from './shapes.ts';
import type { Triggers } from './triggers.ts';

export interface Found {
  /** Where the line begins. It is the end of the bytes if there is no such line. */
  start: number;
  layout?: number;
  /** Nothing before this may be read, even as context, because a test that passed printed it. */
  floor: number;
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

  /** With `repeats`, it also passes over the lines that are like others which led to nothing. */
  next(from: number, triggers: Triggers, repeats?: Repeats): Found {
    const { bytes, end } = this;
    let floor = 0;
    for (let at = from, word; (word = triggers.find(bytes, at, end)) >= 0;) {
      // A word may begin with the break before its line.
      const start = lineStart(bytes, word + 1);
      at = repeats?.endOfRun(this.#shapes, start, end) ?? start;
      if (at > start) continue;
      at = this.#routine.endOfPassedTests(start);
      if (at > start) {
        floor = at;
        continue;
      }
      at = this.#routine.endOfLines(start);
      if (at === start) {
        const layout = repeats && this.#layoutOf(start, word, triggers);
        if (layout === undefined || !repeats?.isFutile(layout)) return { start, layout, floor };
        at = this.#shapes.nextLine;
      }
      // The next such line is then known by its text, which is quicker.
      repeats?.markFutile(this.#shapes.ofText(start));
    }
    return { start: end, floor };
  }

  #layoutOf(start: number, first: number, triggers: Triggers): number {
    const shapes = this.#shapes;
    let layout = shapes.ofLayout(start, first);
    for (let word = first; (word = triggers.find(this.bytes, word + 1, shapes.nextLine)) >= 0;)
      layout = shapes.withWord(layout, word);
    return layout;
  }
}
