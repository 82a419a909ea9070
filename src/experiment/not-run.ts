// What the base fails with, where it gives no result for the test itself.
import { type Failure, isUnrecognised } from '../model/failure.ts';
import type { Comparison } from '../model/observation.ts';
import type { Outcome } from './outcome.ts';

/** What is needed here of a series. */
interface Runs {
  scope: 'narrow' | 'whole';
  comparison?: Comparison;
  head: Outcome[];
  base: Outcome[];
  wholeOnBase?: Outcome;
}

/** What a tool says when it is asked for a test or target that the base lacks. */
const FINDS_NO_TEST = /not found: |no (?:tests?|match)|could not find '|unknown target|no rule/i;

const faultsIn = (run: Outcome | undefined): Failure[] =>
  run?.others?.filter(({ message }) => !FINDS_NO_TEST.test(message)) ?? [];

/** The failures of a run of the base that the head does not have. */
export function onlyOnBase({ head }: Runs, run: Outcome | undefined): Failure[] {
  const own = new Set(head.flatMap(({ others = [] }) => others.map(({ message }) => message)));
  return faultsIn(run).filter(({ message }) => !own.has(message));
}

const obstacleTo = (series: Runs): Failure | undefined =>
  onlyOnBase(series, series.base[0]).find((failure) => !isUnrecognised(failure));

/** The base's build fails, or something else does before the test's turn. */
export const isStoppedOnBase = (series: Runs): boolean =>
  series.comparison === 'not-run' && (obstacleTo(series) !== undefined || !series.base[0]?.printed);

export const wholeRunOfBase = ({ scope, base, wholeOnBase }: Runs): Outcome | undefined =>
  scope === 'whole' ? base[0] : wholeOnBase;

/** Anything that shows the base to be broken. */
export const faultOfBase = (series: Runs): Failure | undefined =>
  obstacleTo(series) ?? faultsIn(wholeRunOfBase(series))[0];
