import { testStep, wholeTestStep } from '../../build/tests/step.ts';
import type { Excuse } from '../../model/claim.ts';
import { reachOf } from '../../reach/reach.ts';
import { listOf, say } from '../../text/prose.ts';
import { outOfReach } from '../out-of-reach.ts';
import { rule } from '../rule.ts';
import { fileThatMayAffect } from './obstacle.ts';

export const untouchedTest = rule({
  id: 'test/untouched',
  stage: 'change',
  appliesTo: ['test'],
  claims(failure, facts): Excuse[] {
    const named = testStep(facts, failure);
    // Most changes reach a program that the test names, and then no source needs to be read.
    const obstacle = facts.change.gap ? undefined : fileThatMayAffect(facts, named, facts.change.files);
    if (obstacle) return [{ ...outOfReach(facts, named), basis: () => reachOf(facts, named)(obstacle) }];
    const excuse = outOfReach(facts, facts.change.gap ? named : wholeTestStep(facts, failure));
    const runs = named.programs?.length ? [{ text: say`The test runs ${listOf(named.programs)}.` }] : [];
    return [{ ...excuse, evidence: [...runs, ...excuse.evidence] }];
  },
});
