import { cached } from '../../../model/collections.ts';
import { LimitError } from '../../../model/errors.ts';
import { LIMITS } from '../../../model/limits.ts';
import { say } from '../../../model/text/prose.ts';
import { mergeValues, type Value } from './value.ts';

type Writes = Map<Scope, Map<string, Value | undefined>>;

/** Lets each branch of an undecided condition run from the same state, and then joins their results. */
export class Journal {
  /** For each branch under way, the values that it has overwritten. */
  readonly #frames: Writes[] = [];

  get depth(): number {
    return this.#frames.length;
  }

  note(scope: Scope, name: string): void {
    const frame = this.#frames.at(-1);
    // A scope that was created inside the branch ends with it.
    if (!frame || scope.createdAtDepth >= this.depth) return;
    const names = cached(frame, scope, () => new Map<string, Value | undefined>());
    if (!names.has(name)) names.set(name, scope.get(name));
  }

  explore(condition: string, branches: (() => void)[]): void {
    const results = branches.map((branch) => this.#runAndUndo(branch));
    for (const scope of new Set(results.flatMap((result) => [...result.keys()]))) {
      const writes = results.map((result) => result.get(scope));
      for (const name of new Set(writes.flatMap((each) => [...(each?.keys() ?? [])]))) {
        const outcomes = writes.map((each) => (each?.has(name) ? each.get(name) : scope.get(name)));
        scope.set(name, mergeValues(outcomes, condition));
      }
    }
  }

  #runAndUndo(branch: () => void): Writes {
    const frame: Writes = new Map();
    this.#frames.push(frame);
    branch();
    this.#frames.pop();
    for (const [scope, names] of frame) {
      for (const [name, before] of names) {
        names.set(name, scope.get(name));
        scope.restore(name, before);
      }
    }
    return frame;
  }
}

/** Variables of a directory or a function call; also serves for the cache and for properties. */
export class Scope {
  readonly createdAtDepth: number;
  /** Null stands for a variable that is unset here, so that one look-up tells it from one that is not mentioned. */
  readonly #values = new Map<string, Value | null>();

  constructor(
    private readonly journal: Journal,
    readonly parent?: Scope,
  ) {
    this.createdAtDepth = journal.depth;
  }

  get(name: string): Value | undefined {
    const value = this.#values.get(name);
    return value === undefined ? this.parent?.get(name) : (value ?? undefined);
  }

  /** Whether it has been set or unset, here or in an outer scope. */
  mentions(name: string): boolean {
    return this.#values.has(name) || (this.parent?.mentions(name) ?? false);
  }

  set(name: string, value: Value | undefined): void {
    this.journal.note(this, name);
    if (this.#values.set(name, value ?? null).size > LIMITS.cmakeVariables)
      throw new LimitError(say`the CMake code sets more than the limit of ${LIMITS.cmakeVariables} variables`);
  }

  /** CMake copies a scope on entry, so this one must not see the new value. */
  setInParent(name: string, value: Value | undefined): void {
    if (!this.#values.has(name)) this.#values.set(name, this.parent?.get(name) ?? null);
    this.parent?.set(name, value);
  }

  restore(name: string, value: Value | undefined): void {
    this.#values.set(name, value ?? null);
  }
}
