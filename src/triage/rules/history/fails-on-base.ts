import type { Failure } from '../../../model/failure.ts';
import { type Evidence, UPDATE_THE_BRANCH, UPDATE_TO_NEW_BASE, verdictOf } from '../../../model/finding.ts';
import type { BaseRun } from '../../../model/history.ts';
import { say, trusted } from '../../../model/text/prose.ts';
import { theBase, TheBase, theChange } from '../../../model/text/subject.ts';
import type { History, Outcome } from '../../history/history.ts';
import { rule } from '../../rule.ts';
import { dayOf, historyOf } from './history-of.ts';

export async function alikeOnTheBase(history: History, failure: Failure): Promise<Outcome<BaseRun> | undefined> {
  const alike = (await history.onTheBase(failure)).filter(({ result }) => result === 'failed alike');
  const same = alike.find(({ isSame }) => isSame) ?? alike[0];
  return same && !(await history.mayHaveLandedBefore()) ? same : undefined;
}

/** It also takes the place of an excuse that would advise a re-run in vain. */
export const failsOnBase = rule({
  id: 'history/fails-on-base',
  stage: 'history',
  appliesTo: 'any',
  async claims(failure, facts, soFar) {
    const isSettled =
      ['broken-base', 'flaky-test', 'runner-fault'].includes(soFar.cause) || verdictOf(soFar) === 'related';
    const history = isSettled || failure.detail.type === 'runner-fault' ? undefined : await historyOf(facts, failure);
    const same = history && (await alikeOnTheBase(history, failure));
    if (!same) return [];
    if (!same.isSame) {
      const text = say`${TheBase} has a similar failure, but the logs do not show that the same check fails there.`;
      return [
        { type: 'remark', evidence: [{ text, url: same.url }] },
        { type: 'hint', feature: 'mayFailWithoutChange', evidence: [] },
      ];
    }
    const { greenSince, redStreak } = same.run;
    const evidence: Evidence[] = [
      {
        text: say`${TheBase} fails in the same way, at or shortly before the commit that ${theChange} was built on.`,
        url: same.url,
      },
    ];
    if (redStreak.runs > 1)
      evidence.push({
        text: say`By then, ${theBase} had failed ${redStreak.runs} times in a row, starting on ${trusted(dayOf(redStreak.since))}.`,
      });
    if (greenSince) evidence.push({ text: say`${TheBase} has passed since then.`, url: greenSince });
    const nextStep = greenSince ? UPDATE_TO_NEW_BASE : UPDATE_THE_BRANCH;
    // Where a doubt stands against the excuse, the reader should still hear of the base.
    return soFar.doubt === 'observed'
      ? [{ type: 'remark', evidence }]
      : [{ type: 'excuse', strength: 'observed', cause: 'broken-base', evidence, nextStep }];
  },
});
