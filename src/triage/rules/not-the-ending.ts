import type { Claim } from '../../model/claim.ts';
import { rule } from '../rule.ts';

/** To excuse an error that did not end its step would hide whatever did. */
export const notTheEnding = rule({
  id: 'not-the-ending',
  stage: 'change',
  appliesTo: 'any',
  claims: ({ unproven }): Claim[] =>
    unproven ? [{ type: 'doubt', strength: 'observed', evidence: [{ text: unproven }] }] : [],
});
