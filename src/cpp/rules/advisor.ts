import { tellsChecksApart } from '../../logs/same-failure.ts';
import type { Hint } from '../../model/claim.ts';
import { kindOf } from '../../model/failure.ts';
import { RERUN, UPDATE_THE_BRANCH } from '../../model/finding.ts';
import { say } from '../../model/text/prose.ts';
import { rule } from '../../triage/rule.ts';
import { knownTest } from '../../triage/tests/known-test.ts';

/** LLVM's advisor has seen the main branch. */
export const advisor = rule({
  id: 'advisor',
  stage: 'change',
  appliesTo: 'any',
  claims(failure, facts) {
    if (!failure.advisor) return [];
    if (kindOf(failure) === 'test' && !tellsChecksApart(failure)) {
      const text = say`LLVM's advisor saw this test fail with the same output on the main branch, but that output does not say which check failed.`;
      const failsWithoutChange: Hint = { type: 'hint', feature: 'failsWithoutChange', evidence: [] };
      return [{ type: 'remark', evidence: [{ text }] }, failsWithoutChange];
    }
    if (failure.advisor === 'failing-at-base') {
      const evidence = [{ text: say`LLVM's advisor saw the same failure at the base commit.` }];
      return [{ type: 'excuse', strength: 'observed', cause: 'broken-base', evidence, nextStep: UPDATE_THE_BRANCH }];
    }
    const evidence = [{ text: say`LLVM's advisor knows that this failure sometimes happens on the main branch too.` }];
    // The edit may be what makes the test fail this time, or fail more often.
    const editsTest = knownTest(facts, failure).places.some(({ file }) => facts.changedAt(file));
    if (editsTest) return [{ type: 'remark', evidence }];
    const cause = kindOf(failure) === 'link' ? 'link-flake' : 'flaky-test';
    return [{ type: 'excuse', strength: 'inferred', cause, evidence, nextStep: RERUN }];
  },
});
