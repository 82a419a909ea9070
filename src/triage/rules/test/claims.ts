import type { Blame, Hint } from '../../../model/claim.ts';
import type { Evidence } from '../../../model/finding.ts';
import { type Prose, say } from '../../../model/text/prose.ts';

/** Hints about edits to the test's own files. One of weight 1 is enough to lean. */
export const WEIGHTS = { thisCase: 2.5, mayBeThisCase: 1.5, anotherCase: 0.3 };

export const blame = (
  evidence: Evidence,
  nextStep: Prose = say`Fix the test, or the code that it tests.`,
  group?: string,
): Blame => ({
  type: 'blame',
  cause: 'test-failure',
  evidence: [evidence],
  nextStep,
  group,
});

export const hint = (weight: number, evidence: Evidence): Hint => ({ type: 'hint', weight, evidence: [evidence] });
