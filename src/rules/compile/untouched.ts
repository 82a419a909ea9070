import { compileStep } from '../../build/step.ts';
import { outOfReach } from '../out-of-reach.ts';
import { rule } from '../rule.ts';

export const untouchedCompile = rule({
  id: 'compile/untouched',
  stage: 'change',
  appliesTo: ['compile-error'],
  claims: (failure, facts) => [outOfReach(facts, compileStep(facts, failure))],
});
