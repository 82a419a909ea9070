// Each of thousands of errors may walk through thousands of headers, so a walk works on numbers and builds no map.
import { cached, unique } from '../../model/collections.ts';

/** The files that some sources include, directly or not. */
export interface Reached {
  has(path: string): boolean;
  /** The file that includes this one. */
  get(path: string): string | undefined;
  /** The sources, and then the other files, nearest first. */
  keys(): Iterable<string>;
}

export class IncludeWalker {
  readonly #numbers = new Map<string, number>();
  readonly #paths: string[] = [];
  readonly #included: (number[] | undefined)[] = [];

  /** `includedBy` gives the files that each of a batch of files includes. It is asked about each file once. */
  constructor(private readonly includedBy: (paths: string[]) => string[][]) {}

  reach(starts: string[]): Reached {
    const order = unique(starts).map((path) => this.#numberOf(path));
    // For each file: 0 if it is not reached, -1 if it is a start, and otherwise its includer's number plus one.
    let includers = new Int32Array(this.#paths.length);
    for (const start of order) includers[start] = -1;
    for (let next = 0; next < order.length;) {
      const level = order.slice(next);
      next = order.length;
      this.#learn(level.filter((file) => !this.#included[file]));
      includers = withLength(includers, this.#paths.length);
      for (const includer of level)
        for (const file of this.#included[includer] as number[]) {
          if (includers[file] !== 0) continue;
          includers[file] = includer + 1;
          order.push(file);
        }
    }
    const includerOf = (path: string): number => includers[this.#numbers.get(path) ?? includers.length] ?? 0;
    return {
      has: (path) => includerOf(path) !== 0,
      get: (path) => this.#paths[includerOf(path) - 1],
      keys: () => order.map((file) => this.#paths[file] as string),
    };
  }

  #learn(files: number[]): void {
    if (files.length === 0) return;
    const included = this.includedBy(files.map((file) => this.#paths[file] as string));
    for (const [index, file] of files.entries())
      this.#included[file] = unique(included[index] ?? []).map((path) => this.#numberOf(path));
  }

  #numberOf(path: string): number {
    return cached(this.#numbers, path, () => {
      this.#included.push(undefined);
      return this.#paths.push(path) - 1;
    });
  }
}

function withLength(numbers: Int32Array<ArrayBuffer>, length: number): Int32Array<ArrayBuffer> {
  if (numbers.length === length) return numbers;
  const longer = new Int32Array(length);
  longer.set(numbers);
  return longer;
}
