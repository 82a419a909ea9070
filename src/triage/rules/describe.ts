import type { Remark } from '../../model/claim.ts';
import { type Failure, shownMessage } from '../../model/failure.ts';
import { say } from '../../model/text/prose.ts';
import { rule } from '../rule.ts';

/** Listed last, so that any rule that knows more words the problem instead. */
export const describe = rule({
  id: 'describe',
  stage: 'change',
  appliesTo: 'any',
  claims: (failure) => [{ type: 'remark', evidence: [], ...wordingOf(failure) }],
});

function wordingOf(failure: Failure): Partial<Remark> {
  const message = shownMessage(failure);
  switch (failure.detail.type) {
    case 'unread':
      return {
        problem: say`part of the input was not read`,
        evidence: [{ text: say`${message}.` }],
        nextStep: say`Read the log yourself, because the part that was not read may hold a real failure. If a download broke off, run the triage again.`,
      };
    case 'unrecognised':
      return { problem: say`a step failed: ${message}` };
    default:
      return { problem: say`${message}` };
  }
}
