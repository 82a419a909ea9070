// The policies that change what CMake code means. The others change only warnings, or things that are not modelled.
import type { Scope } from './scope.ts';
import type { Truth } from './truth.ts';
import { isUnknown } from './unknown.ts';
import { isSure, type Value, valueOf } from './value.ts';

/** Each with the version of CMake that brought its new behaviour. */
const INTRODUCED = {
  /** `if` does not take a quoted word for a variable. */
  CMP0054: [3, 1],
  /** `option` leaves a normal variable alone. */
  CMP0077: [3, 13],
  /** `set(CACHE)` leaves a normal variable alone. */
  CMP0126: [3, 21],
} as const;

export type Policy = keyof typeof INTRODUCED;
export type PolicySettings = readonly (Value | undefined)[];

const NAMES = Object.keys(INTRODUCED) as Policy[];

export class Policies {
  readonly #pushed: PolicySettings[] = [];

  /** They are kept in a scope, so that those set under an undecided condition become uncertain. */
  constructor(private readonly scope: Scope) {}

  isNew(policy: Policy): Truth {
    const value = this.scope.get(policy);
    return !value || (value.every(isSure) ? value[0]?.text === 'NEW' : undefined);
  }

  set(policy: string, behaviour: string): void {
    if (Object.hasOwn(INTRODUCED, policy)) this.scope.set(policy, valueOf(behaviour));
  }

  /** `range` is `3.10` or `3.10...3.28`. `defaultOf` gives what a policy is that the version does not know. */
  setVersion(range: string, defaultOf: (policy: Policy) => string): void {
    const [major = 0, minor = 0] = (range.split('...').at(-1) ?? '').split('.').map(Number);
    for (const policy of NAMES) {
      const [since, sinceMinor] = INTRODUCED[policy];
      const isNew = isUnknown(range) || major > since || (major === since && minor >= sinceMinor);
      this.set(policy, isNew ? 'NEW' : defaultOf(policy) || 'OLD');
    }
  }

  save(): PolicySettings {
    return NAMES.map((policy) => this.scope.get(policy));
  }

  restore(settings: PolicySettings): void {
    NAMES.forEach((policy, index) => {
      if (this.scope.get(policy) !== settings[index]) this.scope.set(policy, settings[index]);
    });
  }

  push(): void {
    this.#pushed.push(this.save());
  }

  pop(): void {
    this.restore(this.#pushed.pop() ?? this.save());
  }
}
