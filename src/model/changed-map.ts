/** A map with sorted keys, seen with a few entries changed. Nothing is copied, because the map may be very large. */
export class ChangedMap implements ReadonlyMap<string, string> {
  readonly size: number;
  readonly #added: string[];
  readonly #removed: Set<string>;
  #keys: string[] | undefined;

  /** A key that `changes` maps to undefined is removed. */
  constructor(
    readonly original: ReadonlyMap<string, string>,
    readonly changes: ReadonlyMap<string, string | undefined>,
  ) {
    const keys = [...changes.keys()];
    this.#added = keys.filter((key) => !original.has(key) && this.has(key)).sort();
    this.#removed = new Set(keys.filter((key) => original.has(key) && !this.has(key)));
    this.size = original.size + this.#added.length - this.#removed.size;
  }

  get hasSameKeys(): boolean {
    return this.#added.length + this.#removed.size === 0;
  }

  get(key: string): string | undefined {
    return this.changes.has(key) ? this.changes.get(key) : this.original.get(key);
  }

  has(key: string): boolean {
    return this.get(key) !== undefined;
  }

  keys(): MapIterator<string> {
    if (this.hasSameKeys) return this.original.keys();
    return (this.#keys ??= this.#mergedKeys()).values();
  }

  *values(): MapIterator<string> {
    for (const [, value] of this) yield value;
  }

  *entries(): MapIterator<[string, string]> {
    for (const key of this.keys()) yield [key, this.get(key) as string];
  }

  [Symbol.iterator](): MapIterator<[string, string]> {
    return this.entries();
  }

  forEach(action: (value: string, key: string, map: ReadonlyMap<string, string>) => void): void {
    for (const [key, value] of this) action(value, key, this);
  }

  #mergedKeys(): string[] {
    const merged: string[] = [];
    let next = 0;
    for (const key of this.original.keys()) {
      while (next < this.#added.length && (this.#added[next] as string) < key)
        merged.push(this.#added[next++] as string);
      if (!this.#removed.has(key)) merged.push(key);
    }
    return merged.concat(this.#added.slice(next));
  }
}

/** The keys that two maps do not agree on. Two views of one map are compared by their changes alone. */
export function differingKeys(one: ReadonlyMap<string, string>, other: ReadonlyMap<string, string>): string[] {
  const [first, second] = [one, other].map((map) =>
    map instanceof ChangedMap ? map : new ChangedMap(map, new Map()),
  ) as [ChangedMap, ChangedMap];
  const suspects = first.original === second.original ? [first.changes, second.changes] : [one, other];
  return [...new Set(suspects.flatMap((map) => [...map.keys()]))].filter((key) => one.get(key) !== other.get(key));
}
