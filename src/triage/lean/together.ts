// Failures of one run mostly have one cause, so each is judged with the others in mind.
import type { Hint } from '../../model/claim.ts';
import { best, groupBy, sumOf } from '../../model/collections.ts';
import { type Failure, kindOf } from '../../model/failure.ts';
import { type Evidence, type Judgement, VERDICT_OF } from '../../model/finding.ts';
import { type Phrase, say, trusted } from '../../model/text/prose.ts';
import { specificWords } from '../../model/text/specific-words.ts';
import { theChange, TheChange } from '../../model/text/subject.ts';
import { hint } from '../rules/claims.ts';
import { fromReading } from './odds.ts';

/** A message with fewer words of its own could be any failure's. */
const FEWEST_WORDS = 2;
/** A failure with these log odds has ties of its own to the change. */
const TIED = 1;

export type Judged = [failure: Failure, judgement: Pick<Judgement, 'cause' | 'leans' | 'features' | 'reasons'>];

/** Failures with the same message, apart from its paths and numbers, have the same key. */
function keyOf([failure]: Judged): unknown {
  const words = failure.message.split(' ').filter((word) => !/[\\/]/.test(word));
  const own = specificWords(words.join(' ')).filter((word) => !/^\d/.test(word));
  const isFileCheck = /expected string not found|excluded string found/.test(failure.message);
  return failure.isOwnMessage || isFileCheck || own.length < FEWEST_WORDS ? failure : own.join(' ');
}

const isOpen = ([, { cause, features = [] }]: Judged): boolean => cause === 'undetermined' && features.length > 0;
const isBlamed = ([, { cause }]: Judged): boolean => VERDICT_OF[cause] === 'related';
const logOddsOf = ([, { features = [] }]: Judged): number => fromReading(features);

function nameOf([{ target, locations }]: Judged): Phrase {
  const name = target ?? locations[0]?.file.split(/[\\/]/).at(-1);
  return trusted(name ? say`in ${name}` : 'elsewhere');
}

/** A verdict on one failure speaks for the open ones with its message, and a blame also for the others of its kind. */
function hintFromVerdicts(twins: Judged[], isOneOfKindBlamed: boolean): Hint | undefined {
  const blamed = twins.find(isBlamed);
  if (blamed) return hint('sameAsBlamed', { text: say`The same error ${nameOf(blamed)} is caused by ${theChange}.` });
  const excused = twins.find(([, { cause }]) => VERDICT_OF[cause] === 'infrastructure');
  if (excused)
    return hint('sameAsExcused', { text: say`The same error ${nameOf(excused)} is not caused by ${theChange}.` });
  const text = say`${TheChange} causes another failure of this run, and this one may follow from the same edit.`;
  return isOneOfKindBlamed ? hint('besideBlamed', { text }) : undefined;
}

/** Moves a failure to the log odds that the others give it. */
function hintToward(logOdds: number, own: Judged, evidence: Evidence[]): Hint {
  const changesSide = logOddsOf(own) > 0 !== logOdds > 0;
  return {
    type: 'hint',
    feature: 'otherFailures',
    degree: logOdds - logOddsOf(own),
    evidence: changesSide ? evidence : [],
  };
}

/**
 * Where no verdict helps, a failure gets the odds of the likeliest failure with its message. Those are then drawn halfway to
 * the mean of its kind, because among hundreds of failures a few match any change by chance.
 */
export function hintsFromEachOther(all: Judged[]): Map<Failure, Hint> {
  const hints = new Map<Failure, Hint>();
  for (const ofKind of groupBy(all, ([failure]) => kindOf(failure)).values()) {
    const [undecided, blamed] = [ofKind.filter(isOpen), ofKind.some(isBlamed)];
    const mean = sumOf(undecided, logOddsOf) / undecided.length;
    for (const twins of groupBy(ofKind, keyOf).values()) {
      const open = twins.filter(isOpen);
      const [likeliest] = best(open, logOddsOf);
      if (!likeliest) continue;
      const fromVerdicts = hintFromVerdicts(twins, blamed);
      const shared = (logOddsOf(likeliest) + mean) / 2;
      const evidence = whyItFollows(likeliest, shared);
      for (const each of open.filter((one) => fromVerdicts || shared !== logOddsOf(one)))
        hints.set(each[0], fromVerdicts ?? hintToward(shared, each, evidence));
    }
  }
  return new Map([...hints, ...hintsFromEarlierFailures(all)]);
}

/** A script often goes on after an error. What then fails without saying where is most likely its aftermath. */
function hintsFromEarlierFailures(all: Judged[]): [Failure, Hint][] {
  const isVague = ([{ detail, isOwnMessage, locations }]: Judged): boolean =>
    (detail.type === 'unrecognised' || (detail.type === 'test' && isOwnMessage === true)) && locations.length === 0;
  return [...groupBy(all, ([{ jobs }]) => jobs[0]?.name).values()].flatMap(([first, ...later]) => {
    if (!first || isVague(first) || (first[1].cause === 'undetermined' && !isOpen(first))) return [];
    const logOdds = isOpen(first) ? logOddsOf(first) : isBlamed(first) ? TIED : -TIED;
    const evidence = [{ text: say`It comes after another failure of this job, and probably follows from that one.` }];
    return later
      .filter((each) => isOpen(each) && isVague(each) && logOddsOf(each) < TIED && logOddsOf(each) > 0 !== logOdds > 0)
      .map((each): [Failure, Hint] => [each[0], hintToward(logOdds, each, evidence)]);
  });
}

function whyItFollows(likeliest: Judged, logOdds: number): Evidence[] {
  if (logOdds <= 0)
    return [
      { text: say`The other failures of this run seem unrelated to ${theChange}, and they probably have one cause.` },
    ];
  return logOddsOf(likeliest) > 0
    ? [{ text: say`The same error occurs ${nameOf(likeliest)}.` }, ...(likeliest[1].reasons ?? []).slice(0, 1)]
    : [{ text: say`Other failures of this run point to ${theChange}, and they probably have one cause.` }];
}
