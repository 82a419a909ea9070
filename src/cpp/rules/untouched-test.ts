import type { Claim } from '../../model/claim.ts';
import { listOf, say } from '../../model/text/prose.ts';
import { reachOf } from '../../triage/reach/reach.ts';
import { rule } from '../../triage/rule.ts';
import { outOfReach } from '../../triage/rules/out-of-reach.ts';
import { fileThatMayAffect } from '../tests/obstacle.ts';
import { reachOfTest } from '../tests/reach.ts';
import { testStep, wholeTestStep } from '../tests/step.ts';

export const untouchedTest = rule({
  id: 'test/untouched',
  stage: 'change',
  appliesTo: ['test'],
  claims(failure, facts): Claim[] {
    const named = testStep(facts, failure);
    if (facts.change.gap) return [outOfReach(facts, named)];
    // Most changes reach a program that the test names, and then no source needs to be read.
    const obstacle = fileThatMayAffect(facts, named, facts.change.files);
    if (obstacle) return [{ ...outOfReach(facts, named), basis: () => reachOf(facts, named)(obstacle) }];
    const step = wholeTestStep(facts, failure);
    const excuse = { ...outOfReach(facts, step), basis: reachOfTest(facts, step) };
    const writer = facts.files.find(
      (file) => reachOf(facts, step)(file).answer === 'cannot' && excuse.basis(file).answer === 'reaches',
    );
    if (writer) return [excuse, { type: 'hint', feature: 'editsCause', evidence: [excuse.basis(writer).why] }];
    const runs = named.programs?.length ? [{ text: say`The test runs ${listOf(named.programs)}.` }] : [];
    return [{ ...excuse, evidence: [...runs, ...excuse.evidence] }];
  },
});
