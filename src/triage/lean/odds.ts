// From features to a lean.

import { best, groupBy, sumOf } from '../../model/collections.ts';
import type { Side } from '../../model/finding.ts';
import { isObserved, MOST_FROM_READING, type Seen, WEIGHTS } from '../../model/lean-weights.ts';

export const weightOf = ({ feature, degree = 1 }: Seen): number => WEIGHTS[feature] * degree;

/** A feature counts once, however many rules report it. */
export const strongestOfEach = (features: Seen[]): Seen[] =>
  [...groupBy(features, ({ feature }) => feature).values()].flatMap((same) =>
    best(same, ({ degree = 1 }) => degree).slice(0, 1),
  );

/** What the log, the change and the base's commits show, as the log of the odds that the change is the cause. */
export function fromReading(features: Seen[]): number {
  // A base that passed has no commit that could be the cause.
  const isBaseSound = features.some(({ feature }) => feature === 'passedOnBase');
  const read = features.filter(({ feature }) => !isObserved(feature) && !(isBaseSound && feature === 'baseCommits'));
  return Math.max(-MOST_FROM_READING, Math.min(sumOf(strongestOfEach(read), weightOf), MOST_FROM_READING));
}

export function leanOf(features: Seen[]): Side | undefined {
  const observed = strongestOfEach(features.filter(({ feature }) => isObserved(feature)));
  const logOdds = fromReading(features) + sumOf(observed, weightOf);
  if (logOdds === 0) return undefined;
  return logOdds > 0 ? 'related' : 'infrastructure';
}
