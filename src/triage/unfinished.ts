// What is left of a judgement when the time limit ends the analysis.
import { type Failure, shownMessage } from '../model/failure.ts';
import { type Judgement, verdictOf } from '../model/finding.ts';
import { say, trusted } from '../model/text/prose.ts';
import { OUT_OF_TIME } from '../model/time-limit.ts';
import type { Stage } from './rule.ts';

/** `done` is the last stage that the failure went through. An answer stands only if no later rule could make it stricter. */
export function atTimeLimit(
  failure: Failure,
  soFar: Judgement,
  done: Stage | undefined,
  hasHistory: boolean,
): Judgement {
  const verdict = verdictOf(soFar);
  const isExcusedForGood = verdict === 'infrastructure' && !hasHistory;
  if ((soFar.leans ?? verdict) === 'related' || isExcusedForGood || done === 'history' || done === 'base') return soFar;
  return {
    cause: 'undetermined',
    group: OUT_OF_TIME,
    problem: done ? soFar.problem : say`${shownMessage(failure)}`,
    reproduce: soFar.reproduce,
    evidence: [{ text: say`We could not finish examining this, because ${trusted(OUT_OF_TIME)}.` }],
    nextStep: say`Run the triage again with a longer ${'timeout'}.`,
  };
}
