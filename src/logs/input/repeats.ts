import type { Shapes } from './shapes.ts';

const FUTILE_READS = 3;
const MOST_SHAPES = 50_000;
const NO_ZEROS: readonly number[] = [];

/** A very long step says the same things again and again. This learns which lines lead to nothing, whatever their digits. */
export class Repeats {
  /** How many times in a row a line of each shape was read to no purpose. */
  readonly #futileReads = new Map<number, number>();
  /** Each futile shape, and where its lines have a zero, because `0 FAILED` must not stand for `1 FAILED`. */
  readonly #futile = new Map<number, readonly number[]>();

  record(shape: number, wasOfUse: boolean): void {
    const reads = wasOfUse ? 0 : (this.#futileReads.get(shape) ?? 0) + 1;
    if (reads >= FUTILE_READS) return this.markFutile(shape);
    if (this.#futileReads.size >= MOST_SHAPES) this.forget();
    this.#futileReads.set(shape, reads);
  }

  markFutile(shape: number, zeros = NO_ZEROS): void {
    if (this.#futile.size >= MOST_SHAPES) this.forget();
    this.#futile.set(shape, zeros.length > 0 ? zeros : NO_ZEROS);
  }

  forget(): void {
    if (this.#futileReads.size > 0) this.#futileReads.clear();
    if (this.#futile.size > 0) this.#futile.clear();
  }

  /** Where the first line begins whose text is not known to be futile. */
  endOfRun(shapes: Shapes, start: number, end: number): number {
    let at = start;
    for (; at < end; at = shapes.nextLine) {
      const zeros = this.#futile.get(shapes.ofText(at));
      if (!zeros || !shapes.hasZerosAt(at, zeros)) break;
    }
    return at;
  }
}
