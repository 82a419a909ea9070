// The only place that creates a verdict.
import type { Change } from '../model/change.ts';
import type { Claim, Excuse, Hint, Reach, SignedClaim } from '../model/claim.ts';
import { uniqueBy } from '../model/collections.ts';
import type { Failure } from '../model/failure.ts';
import { type Evidence, type Judgement, type Side, STRENGTHS, type Verdict, verdictOf } from '../model/finding.ts';
import { say, trusted } from '../model/text/prose.ts';
import { theChange } from '../model/text/subject.ts';
import { OUT_OF_TIME } from '../model/time-limit.ts';
import { nextStepWhenExcused, nextStepWhenRepeated, nextStepWhenUnknown } from './advice.ts';
import { leanOf, weightOf } from './lean/odds.ts';
import { withoutTheCommit } from './unread-commit.ts';

/** A lean gives at most this many reasons. */
const MOST_REASONS = 3;
/** The whole result leans away if this many failures do for each that takes no side. */
const DECIDED_PER_UNDECIDED = 3;

type OfType<T extends Claim['type']> = Extract<SignedClaim, { type: T }>;

type Obstacle = Pick<Reach, 'why'> & Partial<Reach>;

const rankOf = ({ strength = 'inferred' }: Claim): number => STRENGTHS.indexOf(strength);

const strongestFirst = <T extends Claim>(claims: T[]): T[] => claims.toSorted((a, b) => rankOf(b) - rankOf(a));

/**
 * An experiment wins, then a blame, and then the strongest excuse. A doubt vetoes every excuse that is no stronger than
 * itself, and a change that is not wholly known vetoes them all. Hints make the lean.
 */
export function decide(claims: SignedClaim[], change: Change, isCommitUnread = false): Judgement {
  const tested = claims.find(({ strength }) => strength === 'tested');
  const judgement = tested
    ? weigh(overruled(claims, tested), { files: change.files })
    : weigh(isCommitUnread ? claims.flatMap(withoutTheCommit) : claims, change);
  const repeats = claims.some((claim) => claim.type === 'remark' && claim.repeats);
  return repeats ? { ...judgement, repeats, nextStep: nextStepWhenRepeated(judgement) } : judgement;
}

/** A blame from reading that the experiment confirms knows the cause better, and may have a fix. */
function overruled(claims: SignedClaim[], tested: SignedClaim): SignedClaim[] {
  const read = claims.find((claim) => claim.type === 'blame' && claim !== tested);
  const isConfirmed = tested.type === 'blame' && read?.type === 'blame';
  const deciding = isConfirmed
    ? { ...tested, cause: read.cause, ...(read.fix && { fix: read.fix, nextStep: read.nextStep }) }
    : tested;
  return [deciding, ...claims.filter((claim) => claim.type === 'remark')];
}

function weigh(claims: SignedClaim[], change: Change): Judgement {
  const all = <T extends Claim['type']>(type: T): OfType<T>[] =>
    claims.filter((claim): claim is OfType<T> => claim.type === type);
  const [[blame], doubts, hints, remarks] = [all('blame'), all('doubt'), all('hint'), all('remark')];
  if (blame) return { ...worded(blame, remarks), cause: blame.cause, nextStep: blame.nextStep, culprit: undefined };

  const obstacles: Obstacle[] = change.gap
    ? [{ why: { text: say`The change is not fully known: ${change.gap}.` } }]
    : [];
  const excuses = all('excuse').filter((excuse) => doubts.every((doubt) => rankOf(excuse) > rankOf(doubt)));
  for (const excuse of change.gap ? [] : strongestFirst(excuses)) {
    const obstacle = obstacleTo(excuse, change);
    if (!obstacle) {
      const wording = worded(
        excuse,
        remarks.filter(({ isReservation }) => !isReservation),
      );
      return unblamed({ ...wording, cause: excuse.cause, nextStep: nextStepWhenExcused(wording, excuse.nextStep) });
    }
    if (!obstacle.isAssumed) obstacles.push(obstacle);
    else hints.push({ type: 'hint', feature: 'outOfReach', rule: excuse.rule, evidence: [obstacle.why] });
  }

  const leans = leanOf(hints);
  const supporting = heaviestFirst(hints, leans);
  const reasons = [...doubts, ...supporting];
  const wording = worded(reasons[0], remarks);
  // Under "probably not this PR", what stands against that must not read as one of its reasons.
  const isAway = leans === 'infrastructure';
  // "Probably this PR" needs no account of why the change was not excused, and "probably not" none of what we cannot tell.
  const reservations = (leans === 'related' && supporting.length > 0 && !change.gap ? [] : obstacles)
    .slice(0, 1)
    .filter(({ answer }) => !isAway || answer !== 'unknown')
    .map(({ why: each }) =>
      isAway ? { ...each, text: say`We cannot be sure that ${theChange} is harmless. ${trusted(each.text)}` } : each,
    );
  return unblamed({
    ...wording,
    cause: 'undetermined',
    leans,
    features: hints.map(({ feature, degree }) => ({ feature, degree })),
    reasons: supporting.flatMap(({ evidence }) => evidence),
    doubt: strongestFirst(doubts)[0]?.strength,
    culprit: isAway ? wording.culprit : undefined,
    evidence: distinct([...[...remarks, ...reasons].flatMap((claim) => claim.evidence), ...reservations]),
    nextStep:
      [...reasons, ...remarks.filter(({ advisesFix }) => !(isAway && advisesFix))].find((claim) => claim.nextStep)
        ?.nextStep ?? nextStepWhenUnknown(leans),
  });
}

/** An excuse from the graph needs `cannot` for every changed file, with nothing assumed. */
function obstacleTo({ basis }: Excuse, { files }: Change): Obstacle | undefined {
  if (!basis) return undefined;
  if (files.length === 0)
    return { why: { text: say`The change edits no files, so we have nothing to compare the failure with.` } };
  let assumed: Reach | undefined;
  for (const file of files) {
    const reach = basis(file);
    if (reach.answer !== 'cannot') return { why: reach.why, answer: reach.answer };
    if (reach.isAssumed) assumed ??= reach;
  }
  return assumed;
}

/** With a lean, only the hints that support it are its reasons. */
function heaviestFirst<T extends Hint>(hints: T[], leans: Side | undefined): T[] {
  const telling = hints
    .filter(({ evidence, nextStep }) => evidence.length > 0 || nextStep)
    .filter((hint) => leans === undefined || weightOf(hint) > 0 === (leans === 'related'))
    .sort((a, b) => Math.abs(weightOf(b)) - Math.abs(weightOf(a)));
  const hasReason = telling.some(({ evidence, isLastResort }) => evidence.length > 0 && !isLastResort);
  // Several features often find the same edit.
  return uniqueBy(
    telling.filter(({ isLastResort }) => !(hasReason && isLastResort)),
    (hint) => {
      const [{ file = undefined, line = undefined } = {}] = hint.evidence;
      return line === undefined ? hint : `${file}:${line}`;
    },
  ).slice(0, MOST_REASONS);
}

/** The deciding claim's own words come first, and the remarks fill in the rest. */
function worded(deciding: SignedClaim | undefined, remarks: OfType<'remark'>[]): Omit<Judgement, 'cause' | 'nextStep'> {
  const sources: Partial<Judgement>[] = deciding ? [deciding, ...remarks] : remarks;
  const first = <K extends keyof Judgement>(key: K): Judgement[K] | undefined =>
    sources.find((source) => source[key] !== undefined)?.[key];
  const deciders = deciding?.evidence ?? [];
  const isCited = ({ file, line }: Evidence): boolean =>
    line !== undefined && deciders.some((other) => other.file === file && other.line === line);
  return {
    rule: deciding?.rule,
    problem: first('problem') ?? say`the step failed`,
    evidence: distinct([...remarks.flatMap((remark) => remark.evidence).filter((each) => !isCited(each)), ...deciders]),
    fix: first('fix'),
    group: first('group'),
    culprit: first('culprit'),
    reproduce: first('reproduce'),
  };
}

const distinct = (evidence: Evidence[]): Evidence[] => uniqueBy(evidence, ({ text }) => text);

/** Only a blame may mark a line as guilty. */
const unblamed = (judgement: Judgement): Judgement => ({
  ...judgement,
  evidence: judgement.evidence.map((each) => ({ ...each, guiltyLine: undefined })),
});

/** The result for all the failures together. */
export function decideOverall(
  judgements: (Judgement & { failure?: Failure })[],
  showsSuccess: boolean,
): { verdict: Verdict; leans?: Side } {
  const verdicts = judgements.map(verdictOf);
  if (verdicts.length === 0) return { verdict: showsSuccess ? 'passed' : 'unknown' };
  if (verdicts.includes('related')) return { verdict: 'related' };
  if (!verdicts.includes('unknown')) return { verdict: 'infrastructure' };
  const sides = judgements.map((judgement) => judgement.leans ?? verdictOf(judgement));
  if (sides.includes('related')) return { verdict: 'unknown', leans: 'related' };
  const undecided = judgements.filter((_, at) => sides[at] === 'unknown');
  // What was not read or not examined may hold anything.
  const isFew =
    undecided.length * DECIDED_PER_UNDECIDED <= sides.length - undecided.length &&
    undecided.every(({ failure, group }) => failure?.detail.type !== 'unread' && group !== OUT_OF_TIME);
  return { verdict: 'unknown', leans: isFew ? 'infrastructure' : undefined };
}
