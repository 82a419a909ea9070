import { kindOf } from '../model/failure.ts';
import type { Observation } from '../model/observation.ts';
import { listOf, type Phrase, trusted } from '../model/text/prose.ts';
import type { Series } from './series.ts';

/** What is known so far of one failure. */
export interface TriedFailure extends Pick<Observation, 'carryOver' | 'guilty' | 'culprit'> {
  /** The series that answers for it. */
  series: Series;
  /** Runs with the change that were made in the other scope, and did not fail. */
  otherPasses: number;
  isBisected?: boolean;
}

export const seriesOf = (some: TriedFailure[]): Series[] => some.map(({ series }) => series);

export const namesOf = (some: TriedFailure[]): Phrase =>
  some.every(({ series }) => series.failure.target !== null)
    ? listOf(
        some.map(({ series }) => series.failure.target ?? ''),
        2,
      )
    : trusted('the command');

export function observationOf({ series, otherPasses, carryOver, guilty, culprit }: TriedFailure): Observation {
  const { failure } = series;
  const [head, base] = [series.tallyOf('head'), series.tallyOf('base')];
  const comparison =
    series.comparison ?? (head.failed === 0 && head.runs + otherPasses > 0 ? 'never-again' : 'undecided');
  return {
    kind: kindOf(failure),
    target: failure.target,
    message: failure.message,
    comparison: comparison === 'undecided' && series.isAlikeSoFar ? 'as-often' : comparison,
    isWhole: series.scope === 'whole' || otherPasses > 0,
    head: { ...head, runs: head.runs + otherPasses },
    base,
    baseMessage: comparison === 'differently' ? series.baseFailure?.message : undefined,
    carryOver: comparison === 'as-often' || series.isAlikeSoFar ? (carryOver ?? [{ route: 'unchecked' }]) : undefined,
    guilty,
    culprit: carryOver?.length === 0 ? culprit : undefined,
  };
}
