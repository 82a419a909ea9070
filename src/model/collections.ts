export const unique = <T>(items: Iterable<T>): T[] => [...new Set(items)];

export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) addTo(groups, keyOf(item), item);
  return groups;
}

export function addTo<K, T>(groups: Map<K, T[]>, key: K, item: T): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

export function cached<K, V>(cache: Map<K, V>, key: K, compute: () => V): V {
  const known = cache.get(key);
  if (known !== undefined || cache.has(key)) return known as V;
  const value = compute();
  cache.set(key, value);
  return value;
}

/** The same for large values: the cache drops its oldest entry once it has more than `most`. */
export function cachedUpTo<K, V>(most: number, cache: Map<K, V>, key: K, compute: () => V): V {
  const value = cached(cache, key, compute);
  if (cache.size > most) cache.delete(cache.keys().next().value as K);
  return value;
}

/** The first of the items that share a key. */
export function uniqueBy<T>(items: Iterable<T>, keyOf: (item: T) => unknown): T[] {
  return [...groupBy(items, keyOf).values()].flatMap((group) => group.slice(0, 1));
}

/** Every item that has the highest score. */
export function best<T>(items: readonly T[], scoreOf: (item: T) => number): T[] {
  const scores = items.map(scoreOf);
  const highest = scores.reduce((a, b) => Math.max(a, b), -Infinity);
  return items.filter((_, index) => scores[index] === highest);
}

/** The first answer that is not undefined. */
export function firstOf<T, R>(items: Iterable<T>, answer: (item: T) => R | undefined): R | undefined {
  for (const item of items) {
    const result = answer(item);
    if (result !== undefined) return result;
  }
  return undefined;
}

/** Puts off the work until its result is first wanted. */
export function once<T>(compute: () => T): () => T {
  let result: { value: T } | undefined;
  return () => (result ??= { value: compute() }).value;
}

export const sumOf = <T>(items: readonly T[], valueOf: (item: T) => number): number =>
  items.reduce((sum, item) => sum + valueOf(item), 0);
