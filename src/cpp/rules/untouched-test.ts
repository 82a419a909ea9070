import type { ChangedFile } from '../../model/change.ts';
import type { Claim } from '../../model/claim.ts';
import { listOf, say } from '../../model/text/prose.ts';
import type { Facts } from '../../triage/facts/facts.ts';
import { reachOf } from '../../triage/reach/reach.ts';
import { rule } from '../../triage/rule.ts';
import { hint } from '../../triage/rules/claims.ts';
import { outOfReach } from '../../triage/rules/out-of-reach.ts';
import { sourcePathsOf } from '../cmake/graph/build-graph.ts';
import { type Build, memoizeByGraph } from '../project/build.ts';
import type { CMakeStep } from '../project/steps.ts';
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
    const obstacle = fileThatMayAffect(facts, named);
    if (obstacle) return [{ ...outOfReach(facts, named), basis: () => reachOf(facts, named)(obstacle) }];
    const step = wholeTestStep(facts, failure);
    const excuse = { ...outOfReach(facts, step), basis: reachOfTest(facts, step) };
    const writer = facts.files.find(
      (file) => reachOf(facts, step)(file).answer === 'cannot' && excuse.basis(file).answer === 'reaches',
    );
    if (writer) return [excuse, hint('editsCause', excuse.basis(writer).why)];
    const runs = named.programs?.length ? [{ text: say`The test runs ${listOf(named.programs)}.` }] : [];
    return [{ ...excuse, evidence: [...runs, ...excuse.evidence] }];
  },
});

/** Sources of the test's programs are tried first, because they need no header to be read. */
function fileThatMayAffect(facts: Facts, step: CMakeStep): ChangedFile | undefined {
  const { build, programs = [] } = step;
  const compiled = build ? programs.flatMap((name) => changedSourcesOf(build, name)) : [];
  const mayAffect = (file: ChangedFile): boolean => reachOf(facts, step)(file).answer !== 'cannot';
  return compiled.find(mayAffect) ?? facts.change.files.find(mayAffect);
}

const changedSourcesOf = memoizeByGraph(({ facts, head }: Build, program: string): ChangedFile[] =>
  sourcePathsOf(head.linkedInto(program)).flatMap((path) => facts.changedAt(path) ?? []),
);
