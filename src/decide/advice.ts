import type { Side } from '../model/finding.ts';
import { type Prose, say } from '../text/prose.ts';

/** What would settle a failure, where no rule has said. */
export function nextStepWhenUnknown(leans: Side | undefined): Prose {
  if (leans === 'related') return say`Look at the changes named above first.`;
  if (leans === 'infrastructure') return say`Check whether the base branch fails in the same way.`;
  return say`Run the same step on the base branch. If it passes there, this PR is probably the cause.`;
}
