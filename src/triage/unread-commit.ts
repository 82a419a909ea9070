// What can still be proved when the commit that a job built is not known, or cannot be read.
import type { SignedClaim } from '../model/claim.ts';
import type { Cause } from '../model/finding.ts';
import { say } from '../model/text/prose.ts';
import { theChange } from '../model/text/subject.ts';

/** These are tied to the change by the name of a symbol, a library or a package, which is the same on any base. */
const TIED_BY_NAME: Cause[] = ['missing-link-dependency', 'missing-definition', 'duplicate-symbol', 'dependency-error'];

const MAY_BE_OTHER_CODE = say`That is not proved, because we could not read the commit that the job built. Its lines may differ from ${theChange}'s.`;
const MAY_BE_OTHER_BASE = say`That is not proved, because we could not read the commit that the job built. It may have had another base.`;

/** Turns a proof that depends on that commit into a hint. Such a blame still stops every excuse. */
export function withoutTheCommit(claim: SignedClaim): SignedClaim[] {
  const { rule, problem } = claim;
  if (claim.type === 'blame' && !TIED_BY_NAME.includes(claim.cause))
    return [
      {
        type: 'doubt',
        strength: 'observed',
        rule,
        problem,
        evidence: [...claim.evidence, { text: MAY_BE_OTHER_CODE }],
      },
      { type: 'hint', rule, feature: 'editsCause', evidence: [] },
    ];
  if (claim.type === 'excuse' && claim.cause === 'broken-base')
    return [{ type: 'hint', rule, feature: 'sameAtBase', evidence: [...claim.evidence, { text: MAY_BE_OTHER_BASE }] }];
  return [claim];
}
