import type { Claim, SignedClaim } from '../model/claim.ts';
import { LimitError, reasonOf } from '../model/errors.ts';
import type { Failure } from '../model/failure.ts';
import type { Judgement } from '../model/finding.ts';
import { say } from '../model/text/prose.ts';
import { decide } from './decide.ts';
import type { Facts } from './facts/facts.ts';
import { applies, type Rule, STAGES } from './rule.ts';

/** Puts one failure to the rules, stage by stage, and their claims to `decide`. */
export async function judge(
  failure: Failure,
  facts: Facts,
  rules: readonly Rule[],
  isCommitUnread = false,
): Promise<Judgement> {
  const claims: SignedClaim[] = [];
  let judgement = decide(claims, facts.change);
  for (const stage of STAGES) {
    if (stage === 'lean' && judgement.cause !== 'undetermined') continue;
    const before = claims.length;
    for (const rule of rules.filter((each) => each.stage === stage && applies(each, failure)))
      for (const claim of await claimsOf(rule, failure, facts, judgement)) claims.push({ ...claim, rule: rule.id });
    if (claims.length > before) judgement = decide(claims, facts.change, isCommitUnread);
  }
  return judgement;
}

/** A rule that meets a limit may have missed a blame, so nothing is excused after it. */
async function claimsOf(rule: Rule, failure: Failure, facts: Facts, soFar: Judgement): Promise<Claim[]> {
  try {
    return await rule.claims(failure, facts, soFar);
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    return [
      {
        type: 'doubt',
        strength: 'observed',
        evidence: [{ text: say`We could not analyse the build: ${reasonOf(error)}.` }],
      },
    ];
  }
}
