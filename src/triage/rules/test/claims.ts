import type { Blame, Hint } from '../../../model/claim.ts';
import type { Evidence } from '../../../model/finding.ts';
import type { Feature } from '../../../model/lean-weights.ts';
import { type Prose, say } from '../../../model/text/prose.ts';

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

export const hint = (feature: Feature, evidence: Evidence): Hint => ({ type: 'hint', feature, evidence: [evidence] });
