import type { Shapes } from './shapes.ts';

const FUTILE_READS = 3;
const MOST_SHAPES = 50_000;

/** A very long step says the same things again and again. This learns which shapes of line lead to nothing. */
export class Repeats {
  /** How many times in a row a line of each shape was read to no purpose. */
  readonly #futileReads = new Map<number, number>();

  isFutile(shape: number): boolean {
    return this.#futileReads.get(shape) === FUTILE_READS;
  }

  record(shape: number, wasOfUse: boolean): void {
    if (wasOfUse) this.#futileReads.delete(shape);
    else this.#set(shape, Math.min(FUTILE_READS, (this.#futileReads.get(shape) ?? 0) + 1));
  }

  markFutile(shape: number): void {
    this.#set(shape, FUTILE_READS);
  }

  forget(): void {
    if (this.#futileReads.size > 0) this.#futileReads.clear();
  }

  /** Where the first line begins whose text is not known to be futile. */
  endOfRun(shapes: Shapes, start: number, end: number): number {
    let at = start;
    while (at < end && this.isFutile(shapes.ofText(at))) at = shapes.nextLine;
    return at;
  }

  #set(shape: number, reads: number): void {
    if (this.#futileReads.size >= MOST_SHAPES) this.forget();
    this.#futileReads.set(shape, reads);
  }
}
