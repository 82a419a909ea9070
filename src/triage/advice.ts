import { type Judgement, type Side, UPDATE_NOW, verdictOf } from '../model/finding.ts';
import { type Prose, say } from '../model/text/prose.ts';
import { theBase, theChange } from '../model/text/subject.ts';

/** What would settle a failure, where no rule has said. */
export function nextStepWhenUnknown(leans: Side | undefined): Prose {
  if (leans === 'related') return say`Check whether the changes named above explain the failure.`;
  if (leans === 'infrastructure') return say`Check whether ${theBase} fails in the same way.`;
  return say`Run the same step on ${theBase}. If it passes there, ${theChange} is probably the cause.`;
}

/** The rule that excused a failure did not yet know that the base has been fixed, and would advise waiting for that. */
export const nextStepWhenExcused = ({ culprit }: Pick<Judgement, 'culprit'>, advised: Prose): Prose =>
  culprit?.mendedBy ? UPDATE_NOW : advised;

/** For a failure that a re-run has brought back. Advice that names the cause stands. */
export function nextStepWhenRepeated(judgement: Judgement): Prose {
  const { cause, leans, culprit, fix, nextStep } = judgement;
  if (verdictOf(judgement) === 'related' || cause === 'broken-base' || culprit || fix) return nextStep;
  if (cause === 'undetermined' && leans !== 'infrastructure') return nextStepWhenUnknown(leans);
  return say`Another re-run is unlikely to help. Check whether ${theBase} fails too, and update this branch when it is fixed.`;
}
