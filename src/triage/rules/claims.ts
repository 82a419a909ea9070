// Short ways to write the claims that rest on one piece of evidence.
import type { Blame, Hint } from '../../model/claim.ts';
import type { Evidence } from '../../model/finding.ts';
import type { Feature } from '../../model/lean-weights.ts';
import { type Prose, say } from '../../model/text/prose.ts';

export const hint = (feature: Feature, evidence: Evidence): Hint => ({ type: 'hint', feature, evidence: [evidence] });

export function blame(cause: Blame['cause'], evidence: Evidence, nextStep: Prose): Blame {
  return { type: 'blame', cause, evidence: [evidence], nextStep };
}

export const blameTest = (evidence: Evidence, nextStep = say`Fix the test, or the code that it tests.`): Blame =>
  blame('test-failure', evidence, nextStep);
