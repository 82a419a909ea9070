import { cached } from './collections.ts';

interface Entry<R> {
  next?: Map<unknown, Entry<R>>;
  result?: { value: R };
}

/**
 * Calls `compute` once for each list of arguments. The results are kept for as long as the first argument lives.
 * `keyOf` says which calls count as the same, where the other arguments are not the same objects each time.
 */
export function memoize<Owner extends object, Rest extends unknown[], R>(
  compute: (owner: Owner, ...rest: Rest) => R,
  keyOf: (...rest: NoInfer<Rest>) => unknown[] = (...rest) => rest,
): (owner: Owner, ...rest: Rest) => R {
  const owners = new WeakMap<Owner, Entry<R>>();
  return (owner, ...rest) => {
    let entry = owners.get(owner);
    if (!entry) owners.set(owner, (entry = {}));
    for (const key of keyOf(...rest))
      entry = cached((entry.next ??= new Map<unknown, Entry<R>>()), key, (): Entry<R> => ({}));
    return (entry.result ??= { value: compute(owner, ...rest) }).value;
  };
}
