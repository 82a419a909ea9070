import type { ChangedFile } from '../../model/change.ts';
import type { Evidence } from '../../model/finding.ts';
import type { Feature, Seen } from '../../model/lean-weights.ts';
import { type Phrase, trusted } from '../../model/text/prose.ts';
import type { ChangeIndex } from './change-index.ts';
import type { Clues } from './clues.ts';
import { weightOf } from './odds.ts';
import type { Rarity } from './rarity.ts';

export interface Sighting {
  /** From 0 to 1. The default is 1. */
  degree?: number;
  /** `who` is "this PR" or a commit. A sighting that would not persuade a reader still counts, but has no reason. */
  reason?: ((who: Phrase) => Evidence | undefined) | undefined;
}

export type Found = Sighting & Seen;

/** Ways to look for features, by their names. */
export type Finders = Partial<
  Record<Feature, (clues: Clues, change: ChangeIndex, rarity: Rarity) => Sighting | false | undefined>
>;

export const featuresOf = (finders: Finders, clues: Clues, change: ChangeIndex, rarity: Rarity): Found[] =>
  Object.entries(finders).flatMap(([feature, find]) => {
    const sighting = find(clues, change, rarity);
    return sighting && sighting.degree !== 0 ? [{ ...sighting, feature: feature as Feature }] : [];
  });

/** A feature that adds less than this is not worth a reader's time. */
const LEAST_WEIGHT_SHOWN = 0.3;

export function reasonsFor(found: Found, who: Phrase): Evidence[] {
  const reason = Math.abs(weightOf(found)) >= LEAST_WEIGHT_SHOWN ? found.reason?.(who) : undefined;
  return reason ? [reason] : [];
}

/** Grows from 0 toward 1, and is a half at `half`. */
export const saturated = (amount: number, half: number): number => amount / (amount + half);

export const verbOf = ({ status }: ChangedFile): Phrase =>
  trusted({ added: 'adds', removed: 'removes', renamed: 'moves', modified: 'changes' }[status]);
