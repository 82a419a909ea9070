import { rule } from '../../../triage/rule.ts';
import { outOfReach } from '../../../triage/rules/out-of-reach.ts';
import { compileStep } from '../../project/build.ts';

export const untouchedCompile = rule({
  id: 'compile/untouched',
  stage: 'change',
  appliesTo: ['compile-error'],
  claims: (failure, facts) => [outOfReach(facts, compileStep(facts, failure))],
});
