// When counts of failed runs say more than chance would.
import type { Tally } from '../model/observation.ts';

/** Chance may give a result once in this many changes. */
export const ODDS = 200;
/** A failure may be compared alone, and then once more: in the whole command, or without old outputs. */
const COMPARISONS = 2;

/** The evidence that each of several failures needs, because any one of them would blame the change. */
export const oddsFor = (failures: number): number => ODDS * COMPARISONS * failures;

const logLikelihood = ({ runs, failed }: Tally, rate: number): number =>
  (failed > 0 ? failed * Math.log(rate) : 0) + (runs > failed ? (runs - failed) * Math.log(1 - rate) : 0);

/** The ways in which a change may raise the rate of failure, with weights that add up to 1. */
const RISES: [head: number, base: number, weight: number][] = [
  [1, 0, 0.5],
  [1, 0.15, 0.08],
  [1, 0.45, 0.06],
  [0.75, 0, 0.08],
  [0.75, 0.2, 0.05],
  [0.5, 0, 0.08],
  [0.5, 0.1, 0.05],
  [0.25, 0, 0.07],
  [0.1, 0, 0.03],
];

/**
 * The evidence that the head fails more often, for equal numbers of runs. It is an e-value: if both sides fail at one
 * rate, whatever that is, it ever reaches N with a probability of at most 1/N. So it may be looked at after every run.
 * Each term compares two rates with their mean, which is the common rate that imitates them best.
 */
export function evidenceOfRise(head: Tally, base: Tally): number {
  return RISES.reduce((sum, [headRate, baseRate, weight]) => {
    const mean = (headRate + baseRate) / 2;
    const apart = logLikelihood(head, headRate) + logLikelihood(base, baseRate);
    return sum + weight * Math.exp(apart - logLikelihood(head, mean) - logLikelihood(base, mean));
  }, 0);
}

/** The least that counts as "clearly more often": twice the base's rate, and 30 points above it. */
const clearlyAbove = (rate: number): number => Math.max(2 * rate, rate + 0.3);

/** How much better the counts fit a head that is no worse than the base than they fit any clear rise. */
export function evidenceOfNoRise(head: Tally, base: Tally): number {
  const [headRate, baseRate] = [head.failed / head.runs, base.failed / base.runs];
  const common = (head.failed + base.failed) / (head.runs + base.runs);
  const noWorse =
    headRate <= baseRate
      ? logLikelihood(head, headRate) + logLikelihood(base, baseRate)
      : logLikelihood(head, common) + logLikelihood(base, common);
  let rise = -Infinity;
  for (let rate = 0.5; rate >= 0; rate -= 1 / 64)
    rise = Math.max(rise, logLikelihood(base, rate) + logLikelihood(head, Math.max(headRate, clearlyAbove(rate))));
  return Math.exp(noWorse - rise);
}
