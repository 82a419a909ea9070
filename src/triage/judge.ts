import type { Blame, Claim, SignedClaim } from '../model/claim.ts';
import { LimitError, reasonOf } from '../model/errors.ts';
import type { Failure } from '../model/failure.ts';
import type { Judgement } from '../model/finding.ts';
import type { TestPlace } from '../model/known-test.ts';
import { MAY_BE_TAGGED } from '../model/test-detail.ts';
import { say, trusted } from '../model/text/prose.ts';
import { checkTime, checkTimeAndSignals, ifInTime, OUT_OF_TIME } from '../model/time-limit.ts';
import { decide } from './decide.ts';
import type { Facts } from './facts/facts.ts';
import { lean } from './lean/rule.ts';
import { hintsFromEachOther } from './lean/together.ts';
import { applies, type Rule, type Stage, STAGES } from './rule.ts';
import { mayBeOfTheBase } from './rules/experiment/rule.ts';
import { knownTest } from './tests/known-test.ts';
import { atTimeLimit } from './unfinished.ts';

/** Puts the failures of a run to the rules, stage by stage, and their claims to `decide`. */
export async function judge(
  facts: Facts,
  rules: readonly Rule[],
  isCommitUnread = false,
): Promise<Map<Failure, Judgement>> {
  const claims = new Map<Failure, SignedClaim[]>();
  const judgements = new Map(facts.failures.map((failure) => [failure, decide([], facts.change)]));
  const add = (failure: Failure, more: SignedClaim[]): void => {
    claims.set(failure, [...(claims.get(failure) ?? []), ...more]);
    const judgement = more.length > 0 && decide(claims.get(failure) ?? [], facts.change, isCommitUnread);
    // What was worked out after the time limit may rest on a git that was stopped.
    checkTime();
    if (judgement) judgements.set(failure, judgement);
  };
  const done = new Map<Failure, Stage>();
  async function runStage(stage: Stage): Promise<true> {
    for (const [failure, soFar] of judgements) {
      if (stage === 'lean' && soFar.cause !== 'undetermined') continue;
      const made: SignedClaim[] = [];
      for (const rule of rules.filter((each) => each.stage === stage && applies(each, failure)))
        for (const claim of await claimsOf(rule, failure, facts, soFar)) made.push({ ...claim, rule: rule.id });
      add(failure, made);
      done.set(failure, stage);
    }
    if (stage === 'lean')
      for (const [failure, hint] of hintsFromEachOther([...judgements])) add(failure, [{ ...hint, rule: lean.id }]);
    return true;
  }
  for (const stage of STAGES) {
    if (await ifInTime(() => runStage(stage))) continue;
    facts.notes.add(say`The analysis is not complete, because ${trusted(OUT_OF_TIME)}.`);
    for (const [failure, soFar] of judgements)
      judgements.set(failure, atTimeLimit(failure, soFar, done.get(failure), facts.history !== undefined));
    break;
  }
  return judgements;
}

const WENT_ON = say`The job went on after this step and failed in a later one, so this step may be allowed to fail.`;

/** Only its source shows that a case of Catch2 has no tag that lets it fail. */
function isUntagged(facts: Facts, failure: Failure): boolean {
  const { places } = knownTest(facts, failure);
  const hasNoTag = ({ file, lines }: TestPlace): boolean => {
    const source = lines?.name && facts.repository?.lines(file)?.slice(lines.first - 1, lines.last);
    return !!source && !source.some((line) => /\[!(?:may|should)fail\]/.test(line));
  };
  return places.length > 0 && places.every(hasNoTag);
}

const asHint = ({ evidence, nextStep }: Blame): Claim => ({ type: 'hint', feature: 'editsCause', evidence, nextStep });

/** The change may well have broken a step or a test that is allowed to fail, while the job fails for another reason. */
function unlessAllowed(claim: Claim, failure: Failure, facts: Facts): Claim[] {
  const text = failure.mayBeAllowed?.hasLaterFailure ? WENT_ON : failure.mayNotCount;
  if (claim.type !== 'blame' || !text || (text === MAY_BE_TAGGED && isUntagged(facts, failure))) return [claim];
  return [asHint(claim), { type: 'doubt', strength: 'observed', evidence: [{ text }] }];
}

/** A rule that meets a limit may have missed a blame, so nothing is excused after it. */
async function claimsOf(rule: Rule, failure: Failure, facts: Facts, soFar: Judgement): Promise<Claim[]> {
  await checkTimeAndSignals();
  try {
    const claims = await rule.claims(failure, facts, soFar);
    return claims.flatMap((claim) =>
      claim.type === 'blame' && mayBeOfTheBase(failure) ? asHint(claim) : unlessAllowed(claim, failure, facts),
    );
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
