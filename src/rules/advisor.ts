import { kindOf } from '../model/failure.ts';
import { RERUN, UPDATE_THE_BRANCH } from '../model/finding.ts';
import { say } from '../text/prose.ts';
import { rule } from './rule.ts';

/** LLVM's advisor has seen the main branch. */
export const advisor = rule({
  id: 'advisor',
  stage: 'change',
  appliesTo: 'any',
  claims(failure) {
    if (!failure.advisor) return [];
    if (failure.advisor === 'failing-at-base') {
      const evidence = [{ text: say`LLVM's advisor saw the same failure at the base commit.` }];
      return [{ type: 'excuse', basis: 'observed', cause: 'broken-base', evidence, nextStep: UPDATE_THE_BRANCH }];
    }
    const evidence = [{ text: say`LLVM's advisor knows that this failure comes and goes on the main branch.` }];
    const cause = kindOf(failure) === 'link' ? 'link-flake' : 'flaky-test';
    return [{ type: 'excuse', basis: 'observed', cause, evidence, nextStep: RERUN }];
  },
});
