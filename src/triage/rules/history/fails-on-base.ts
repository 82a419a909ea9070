import { rankOf } from '../../../logs/compare/likeness.ts';
import { shapeOf } from '../../../logs/compare/masks.ts';
import type { Claim } from '../../../model/claim.ts';
import { best, firstOf } from '../../../model/collections.ts';
import { type Failure, kindOf, shownMessage } from '../../../model/failure.ts';
import { type Evidence, UPDATE_THE_BRANCH, UPDATE_TO_NEW_BASE, verdictOf } from '../../../model/finding.ts';
import type { BaseRun } from '../../../model/history.ts';
import type { Seen } from '../../../model/lean-weights.ts';
import { baseName } from '../../../model/text/paths.ts';
import { listOf, type Prose, say, trusted } from '../../../model/text/prose.ts';
import { theBase, TheBase, theChange } from '../../../model/text/subject.ts';
import { type Facts, mentions } from '../../facts/facts.ts';
import type { History, Outcome } from '../../history/history.ts';
import { rule } from '../../rule.ts';
import { dayOf, historyOf } from './history-of.ts';
import { whyAnotherPlace, whyNotTheBase } from './reservations.ts';

type OnBase = Outcome<BaseRun>;

const MOST_NEW_LINES = 2;

const likeliestOf = (outcomes: OnBase[]): OnBase | undefined =>
  best(outcomes, ({ likeness, isOtherJob }) => rankOf(likeness) - (isOtherJob ? 0.5 : 0))[0];

export async function alikeOnTheBase(history: History, failure: Failure): Promise<OnBase | undefined> {
  const alike = likeliestOf((await history.onTheBase(failure)).filter(({ result }) => result === 'failed alike'));
  return alike && !(await history.mayHaveLandedBefore()) ? alike : undefined;
}

/** It also takes the place of an excuse that would advise a re-run in vain. */
export const failsOnBase = rule({
  id: 'history/fails-on-base',
  stage: 'history',
  appliesTo: 'any',
  async claims(failure, facts, soFar): Promise<Claim[]> {
    const isSettled = ['broken-base', 'flaky-test', 'runner-fault'].includes(soFar.cause);
    const isBlamed = verdictOf(soFar) === 'related';
    const history = isSettled || (isBlamed && !failure.logs) ? undefined : await historyOf(facts, failure);
    const outcomes = (await history?.onTheBase(failure)) ?? [];
    const alike = history && (await alikeOnTheBase(history, failure));
    if (!alike) return outcomes.some(({ result }) => result === 'failed alike') ? [] : whatDiffers(failure, outcomes);
    if (isBlamed) return [];
    const { url, likeness } = alike;
    if (likeness?.degree === 'vague' || failure.detail.type === 'runner-fault') {
      const text = say`${TheBase} has a similar failure, but the logs do not show that the same check fails there.`;
      // That the very same test fails says much, even if it does not say why.
      const isSameTest = failure.detail.type === 'test' && !alike.isOtherJob;
      const seen: Seen = isSameTest
        ? { feature: 'nearlyFailsWithoutChange', degree: 0.7 }
        : { feature: 'mayFailWithoutChange' };
      return leaning(seen, [{ text, url }, ...newIn(alike)]);
    }
    const reservation = whyNoProof(facts, failure, alike, outcomes);
    if (reservation) {
      const where = trusted(alike.isOtherJob ? 'Another job or step' : 'The same step');
      const text = say`${where} fails with the same error on ${theBase}.`;
      return leaning(reservation.seen, [{ text, url }, { text: reservation.text }], reservation.nextStep);
    }
    const evidence = evidenceOfTheSame(alike);
    const nextStep = alike.run.greenSince ? UPDATE_TO_NEW_BASE : UPDATE_THE_BRANCH;
    // Where a doubt or a gap stands against the excuse, the reader should still hear of the base.
    if (soFar.doubt === 'observed') return [{ type: 'remark', evidence }];
    if (soFar.leans === 'related' && mayBeOfTheChange(failure, alike)) {
      const text = say`That is no proof, because that log names no commit, and the failure has ties to ${theChange}.`;
      const check = say`Check that the log is of ${theBase}. If it is, update this branch when ${theBase} is fixed.`;
      return leaning({ feature: 'nearlyFailsWithoutChange' }, [...evidence, { text }], check);
    }
    if (facts.change.gap) return leaning({ feature: 'nearlyFailsWithoutChange' }, evidence, nextStep);
    return [{ type: 'excuse', strength: 'observed', cause: 'broken-base', evidence, nextStep }];
  },
});

/** Another run of the change prints the same. Only a commit in the log, or a line that has moved, tells the two apart. */
const mayBeOfTheChange = ({ locations }: Failure, { run, other, likeness }: OnBase): boolean =>
  (run.commit ?? other?.printout?.commit) === undefined &&
  (likeness?.twin?.locations ?? locations)[0]?.line === locations[0]?.line;

/** A hint's words are hidden when the lean goes the other way, and the author should always hear of the base. */
const leaning = (seen: Seen, evidence: Evidence[], nextStep?: Prose): Claim[] => [
  { type: 'remark', evidence },
  { type: 'hint', ...seen, evidence: [], nextStep },
];

function newIn({ likeness }: OnBase): Evidence[] {
  const lines = likeness?.newLines ?? [];
  return lines.length > 0 ? [{ text: say`Only the log of ${theChange} has ${listOf(lines, MOST_NEW_LINES)}.` }] : [];
}

function whyNoProof(
  facts: Facts,
  failure: Failure,
  alike: OnBase,
  all: OnBase[],
): { text: Prose; seen: Seen; nextStep?: Prose } | undefined {
  const strong = { feature: 'nearlyFailsWithoutChange' } as const;
  const weak = { feature: 'mayFailWithoutChange' } as const;
  const unlike = all.find(({ result }) => result === 'passed' || result === 'failed otherwise');
  if (unlike) {
    const name = unlike.place.job?.name ?? unlike.other?.name;
    const job = name ? say`The job ${name}` : say`Another of the jobs`;
    return {
      text: say`${trusted(job)} does not fail like that on ${theBase}, and does with ${theChange}.`,
      seen: { ...weak, degree: 0.5 },
    };
  }
  const moved = whyAnotherPlace(facts, failure.asLogged ?? failure, alike);
  const notTheBase = whyNotTheBase(facts, alike);
  if (moved) return { text: moved, seen: weak };
  if (alike.isOtherJob)
    return { text: say`That is no proof, because the two may build or test different things.`, seen: weak };
  const withNewLines = all.find(({ likeness }) => likeness?.newLines.length);
  const [added] = withNewLines ? newIn(withNewLines) : [];
  const lines = withNewLines?.likeness?.newLines.slice(0, 50) ?? [];
  const named = firstOf(facts.files, ({ path }) => lines.find((line) => mentions(line, baseName(path))));
  const nextStep = say`Check whether those lines show a second fault. If not, update this branch when ${theBase} is fixed.`;
  if (named)
    return {
      text: say`Only the log of ${theChange} has ${named}, which names a file that it changes.`,
      seen: weak,
      nextStep,
    };
  if (added) return { text: added.text, seen: strong, nextStep };
  return (
    notTheBase && {
      text: notTheBase,
      seen: strong,
      nextStep: say`Check whether ${theBase} still fails. If it does, update this branch when it is fixed.`,
    }
  );
}

function evidenceOfTheSame({ run: { greenSince, redStreak, commit }, url, other }: OnBase): Evidence[] {
  const text = commit
    ? say`${TheBase} fails in the same way, at or shortly before the commit that ${theChange} was built on.`
    : say`${TheBase} fails in the same way, as ${trusted(other?.source ?? '')} shows.`;
  const evidence: Evidence[] = [{ text, url }];
  if (redStreak && redStreak.runs > 1)
    evidence.push({
      text: say`By then, ${theBase} had failed ${redStreak.runs} times in a row, starting on ${trusted(dayOf(redStreak.since))}.`,
    });
  if (greenSince) evidence.push({ text: say`${TheBase} has passed since then.`, url: greenSince });
  return evidence;
}

/** The base fails too, but not like this. */
function whatDiffers(failure: Failure, outcomes: OnBase[]): Claim[] {
  const failed = likeliestOf(outcomes.filter(({ result, isOtherJob }) => result === 'failed otherwise' && !isOtherJob));
  const old = failed?.likeness?.twin ?? failed?.other?.failures[0];
  if (!failed || !old || failure.detail.type === 'runner-fault') return [];
  const { url, likeness } = failed;
  if (likeness?.degree === 'similar') {
    const text = say`This fails on ${theBase} too, but not in quite the same way. There it says ${shownMessage(old)}.`;
    const hasSameWords = shapeOf(old.message) === shapeOf(failure.message);
    return leaning({ feature: 'mayFailWithoutChange', degree: hasSameWords ? 0.7 : 0.2 }, [{ text, url }]);
  }
  const what =
    old.detail.type === 'test' && old.target && !likeness ? say`in ${old.target}` : say`with ${shownMessage(old)}`;
  // A log that no CI system ends may print an error and still be of a run that passed.
  const hasFailed = failed.other?.printout?.result === 'failed' || kindOf(old) !== 'other';
  const before = trusted(
    hasFailed
      ? say`${TheBase} was failing already, ${trusted(what)}`
      : say`The log of ${theBase} has ${shownMessage(old)}`,
  );
  const text = likeness
    ? say`${before}. New with ${theChange}: ${listOf(likeness.newLines, MOST_NEW_LINES)}.`
    : say`${before}, but this failure is not there.`;
  // An earlier failure of the base may hide this one, but a base that ran its tests has been built.
  const gotFurther =
    ['compile', 'link'].includes(kindOf(failure)) && failed.other?.failures.every((each) => kindOf(each) === 'test');
  return leaning({ feature: likeness || gotFurther ? 'mayFailOnlyWithChange' : 'isNotInBaseLog' }, [{ text, url }]);
}
