import type { Failure } from '../../../model/failure.ts';
import { verdictOf } from '../../../model/finding.ts';
import { say } from '../../../model/text/prose.ts';
import type { History } from '../../history/history.ts';
import { rule } from '../../rule.ts';
import { historyOf } from './history-of.ts';

/** The number of attempts that we looked at, this one included, if it failed in the same way on them all. Otherwise 0. */
export async function attemptsFailedAlike(history: History, failure: Failure): Promise<number> {
  const earlier = await history.onEarlierAttempts(failure);
  if (earlier.some(({ result }) => result === 'passed')) return 0;
  return 1 + new Set(earlier.filter(({ result }) => result === 'failed alike').map(({ run }) => run)).size;
}

/** A fault of the runner is left out: the next attempt gets another machine. */
export const failsEveryTime = rule({
  id: 'history/fails-every-time',
  stage: 'history',
  appliesTo: 'any',
  async claims(failure, facts, soFar) {
    const isSettled = verdictOf(soFar) === 'related' || soFar.cause === 'broken-base';
    const history = isSettled || failure.detail.type === 'runner-fault' ? undefined : await historyOf(facts, failure);
    const attempts = history ? await attemptsFailedAlike(history, failure) : 0;
    if (attempts < 2) return [];
    const evidence = [{ text: say`The job failed in the same way on ${attempts} attempts, and passed on none.` }];
    return [{ type: 'remark', repeats: true, evidence }];
  },
});
