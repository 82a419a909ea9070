// Turns what an experiment saw into claims.
import { isAbsolute } from 'node:path';
import type { Claim, Hint } from '../../../model/claim.ts';
import { type Failure, type FailureKind, kindOf } from '../../../model/failure.ts';
import { isCMake, isCode } from '../../../model/file-roles.ts';
import { type CauseOf, type Evidence, RERUN, UPDATE_THE_BRANCH } from '../../../model/finding.ts';
import type { Feature } from '../../../model/lean-weights.ts';
import { memoize } from '../../../model/memoize.ts';
import type { CarryOver, Observation } from '../../../model/observation.ts';
import { count, type Prose, say, shortId, trusted } from '../../../model/text/prose.ts';
import { theBase, theChange } from '../../../model/text/subject.ts';
import type { Facts } from '../../facts/facts.ts';
import { differInNames } from '../../facts/renames.ts';
import { rule } from '../../rule.ts';
import { withoutPlace } from '../compile-error.ts';
import { historyOf } from '../history/history-of.ts';
import { whyNotTheBase } from '../history/reservations.ts';
import {
  beganWith,
  carryOverWording,
  countsOf,
  failedAsEarlyAs,
  FIND_SECOND_FAULT,
  guiltyEvidence,
  howItDiffers,
  NOT_TRIED_MENDED,
  ONLY_NAMES_DIFFER,
  PASSED_IN_ITS_OWN_JOB,
  PASSES_ONCE_MENDED,
  RUN_THE_BASE_AGAIN,
  tookNothingFrom,
} from './wording.ts';

/** Fewer tests than this say little about those that were not tried. */
const ENOUGH_TRIED = 8;

const SMALL_RISE = say`That speaks against a large rise in how often it fails, but these runs would not show a small one.`;

const DOUBT: Claim = { type: 'doubt', strength: 'observed', evidence: [] };

const CAUSES: Partial<Record<FailureKind, CauseOf<'related'>>> = {
  compile: 'compile-error',
  link: 'missing-definition',
  configure: 'cmake-error',
  'missing-tool': 'missing-tool',
  'missing-input': 'missing-build-dependency',
  lint: 'lint-error',
  dependency: 'dependency-error',
};

/** If the change leaked into the base's runs, they prove nothing, and it probably caused the failure on both sides. */
const FEATURES: Record<CarryOver['route'], { found?: Feature; possible?: Feature }> = {
  copy: { found: 'mayFailOnlyWithChange' },
  cache: { found: 'failsOnlyWithChange' },
  packages: { found: 'failsOnlyWithChange' },
  workflow: { found: 'failsOnlyWithChange' },
  outside: { found: 'failsOnlyWithChange' },
  service: { found: 'mayFailOnlyWithChange' },
  untraced: { possible: 'mayFailWithoutChange' },
  disturbed: { possible: 'mayFailWithoutChange' },
  earlier: {},
  tool: { possible: 'nearlyFailsWithoutChange' },
  process: {},
  git: {},
  unused: { possible: 'mayFailWithoutChange' },
  'left-out': { found: 'failsOnlyWithChange' },
  missing: {},
  step: {},
  variable: {},
  option: {},
  configured: {},
  'installed-later': {},
  'prints-more': {},
  'second-fault': { possible: 'failsOnlyWithChange' },
  'needs-culprit': {},
  'later-checks': { possible: 'nearlyFailsWithoutChange' },
  'never-passed': { possible: 'mayFailWithoutChange' },
  unchecked: { possible: 'mayFailWithoutChange' },
};

export const experiment = rule({
  id: 'experiment',
  stage: 'change',
  appliesTo: 'any',
  async claims(failure, facts): Promise<Claim[]> {
    const seen = failure.observation;
    if (!seen) return likeTheSample(failure, facts);
    return (await contradictedByTheBase(failure, seen, facts)) ?? claimsOf(failure, seen, facts);
  },
});

/** The base's own job had the culprit and a setup without the change. If that passed, the culprit is not the whole cause. */
async function contradictedByTheBase(failure: Failure, seen: Observation, facts: Facts): Promise<Claim[] | undefined> {
  const history = seen.comparison === 'as-often' && seen.culprit && (await historyOf(facts, failure));
  const outcomes = history ? await history.onTheBase(failure) : [];
  const isPass = (each: (typeof outcomes)[number]): boolean =>
    each.result === 'passed' && each.run.standsForTheBase && !whyNotTheBase(facts, each);
  if (outcomes.length === 0 || !outcomes.every(isPass)) return undefined;
  const evidence = [{ text: countsOf(seen) }, { text: PASSED_IN_ITS_OWN_JOB }];
  return [{ type: 'remark', evidence, nextStep: RUN_THE_BASE_AGAIN }, DOUBT];
}

const hint = (feature: Feature, texts: Prose[], nextStep?: Prose): Hint => ({
  type: 'hint',
  feature,
  evidence: texts.map((text) => ({ text })),
  nextStep,
});

function claimsOf(failure: Failure, seen: Observation, facts: Facts): Claim[] {
  const { head, base } = seen;
  const counts: Evidence = { text: countsOf(seen) };
  const remark = (...texts: Prose[]): Claim => ({
    type: 'remark',
    evidence: [counts, ...texts.map((text) => ({ text }))],
  });
  switch (seen.comparison) {
    case 'more-often':
      return passesOnceUndone(seen, remark()) ?? [blame(failure, seen, counts)];
    case 'as-often':
      return onBothSides(failure, seen, counts);
    case 'never-again': {
      const text = say`It did not fail again in ${count(head.runs, 'run')} with ${theChange}.`;
      // Until the whole command has passed, the test may only have lacked its neighbours.
      return [
        seen.isWhole
          ? hint(head.runs >= 3 ? 'failsWithoutChange' : 'mayFailWithoutChange', [text], RERUN)
          : { type: 'remark', evidence: [{ text }] },
      ];
    }
    case 'differently': {
      if (
        !seen.withoutCulprit &&
        differInNames(facts, withoutPlace(seen.message), withoutPlace(seen.baseMessage ?? ''))
      )
        return [remark(), hint('failsWithoutChange', [ONLY_NAMES_DIFFER], UPDATE_THE_BRANCH)];
      const lean = seen.withoutCulprit
        ? withTwoPossibleCauses(seen)
        : [hint('failsOnlyWithChange', [], FIND_SECOND_FAULT)];
      return [remark(howItDiffers(seen)), ...lean, DOUBT];
    }
    case 'says-nothing':
      return [
        remark(
          say`Its output does not show that the same check failed, so the two failures may have different causes.`,
        ),
        ...withTwoPossibleCauses(seen),
      ];
    case 'renamed':
      if (seen.culprit && seen.withoutCulprit?.failed) return [failsOnceUndone(seen.culprit.commit)];
      return [
        {
          ...hint(
            'failsWithoutChange',
            [say`Without ${theChange}, a test or file of another name fails in the same words.`],
            UPDATE_THE_BRANCH,
          ),
          strength: 'tested',
        },
      ];
    case 'not-run': {
      const why = remark(
        seen.baseMessage
          ? say`Without ${theChange} it gives no result, and the command fails with ${seen.baseMessage}.`
          : say`Without ${theChange} it gives no result. It may be new, skipped or expected to fail there, or the build may fail.`,
      );
      return (
        passesOnceUndone(seen, remark()) ?? [why, ...(seen.alsoFailsAt ? [failedBeforeTheBreak(seen.alsoFailsAt)] : [])]
      );
    }
    case 'undecided': {
      const isRise =
        base.runs > 0 &&
        head.failed >= Math.min(3, head.runs) &&
        head.failed / head.runs >= 0.25 &&
        base.failed / base.runs <= head.failed / head.runs / 3;
      const more = say`Allow the experiment more time with ${'--budget'}.`;
      if (isRise)
        return [hint('failsOnlyWithChange', [counts.text, say`That is too few runs to rule out chance.`], more), DOUBT];
      const isFlakyThere =
        base.failed >= 3 && base.failed < base.runs && base.failed / base.runs > head.failed / head.runs / 2;
      return isFlakyThere ? [hint('mayFailWithoutChange', [counts.text], RERUN)] : [remark()];
    }
  }
}

function passesOnceUndone({ culprit, withoutCulprit }: Observation, counts: Claim): Claim[] | undefined {
  if (!culprit || withoutCulprit?.failed !== 0) return undefined;
  const text = say`Commit ${shortId(culprit.commit)} breaks another test on ${theBase}. Once the commits that break tests there are undone, this one passes with ${theChange}, in all ${withoutCulprit.runs} runs.`;
  return [counts, { ...hint('failsWithoutChange', [text], UPDATE_THE_BRANCH), strength: 'tested' }];
}

const failsOnceUndone = (commit: string): Claim =>
  hint(
    'failsOnlyWithChange',
    [
      say`Commit ${shortId(commit)} makes another test fail in the same words. Once it is undone, that test passes, but this one still fails.`,
    ],
    FIND_SECOND_FAULT,
  );

const failedBeforeTheBreak = (commit: string): Claim => ({
  ...hint(
    'failsWithoutChange',
    [say`It fails in the same way at the earlier commit ${shortId(commit)} of ${theBase}, where it still runs.`],
    say`Check whether ${theChange} only uncovers an older fault, which needs a fix of its own.`,
  ),
  strength: 'tested',
});

/** Whether the experiment saw that the base's own fault may be this very failure. Reading can then prove no blame. */
export function mayBeOfTheBase({ observation: seen }: Failure): boolean {
  if (seen?.withoutCulprit) return seen.withoutCulprit.failed === 0;
  if (!seen || seen.comparison === 'more-often') return false;
  if (seen.comparison === 'renamed' || (seen.comparison === 'not-run' && (seen.alsoFailsAt ?? seen.baseMessage)))
    return true;
  if (seen.comparison === 'as-often' && !seen.carryOver?.some(({ found }) => found)) return true;
  return seen.culprit !== undefined || seen.comparison === 'says-nothing' || seen.baseMessage === seen.message;
}

function withTwoPossibleCauses({ base, culprit, withoutCulprit }: Observation): Claim[] {
  const nextStep = say`Make it print what failed, or run it again when ${theBase} is fixed.`;
  if (base.failed < base.runs) return [hint('mayFailWithoutChange', [], RERUN)];
  if (!culprit) return [{ type: 'remark', evidence: [], nextStep }];
  if (!withoutCulprit) return [hint('mayFailWithoutChange', [beganWith(culprit)], nextStep)];
  if (withoutCulprit.failed === 0) {
    const passed = say`Once that commit is undone, it passes with ${theChange}, in all ${withoutCulprit.runs} runs.`;
    return [{ ...hint('failsWithoutChange', [beganWith(culprit), passed], UPDATE_THE_BRANCH), strength: 'tested' }];
  }
  const text = say`Once ${shortId(culprit.commit)} is undone, it passes on ${theBase}, but still fails with ${theChange}.`;
  return [hint('failsOnlyWithChange', [text], FIND_SECOND_FAULT), DOUBT];
}

function blame(failure: Failure, seen: Observation, counts: Evidence): Claim {
  const { guilty = [], head } = seen;
  const edits = guilty.length === 0 ? theChange : trusted(guilty.length === 1 ? 'that edit' : 'those edits');
  return {
    type: 'blame',
    strength: 'tested',
    cause: CAUSES[kindOf(failure)] ?? 'test-failure',
    evidence: [counts, ...guiltyEvidence(guilty)],
    group: guilty.map(({ file, line }) => `${file}:${line}`).join() || undefined,
    nextStep:
      head.failed < head.runs
        ? say`Find out why ${edits} can make it fail. A re-run may pass, but the fault stays.`
        : kindOf(failure) === 'test'
          ? say`Fix ${edits}, or update the test if the new behaviour is intended.`
          : say`Fix ${edits}.`,
  };
}

function onBothSides(failure: Failure, seen: Observation, counts: Evidence): Claim[] {
  const { head, base, culprit, unreached } = seen;
  const [carried]: CarryOver[] = seen.carryOver ?? [{ route: 'unchecked' }];
  const isFlaky = head.failed < head.runs || base.failed < base.runs;
  if (!carried) {
    const isFault = failure.detail.type === 'runner-fault';
    const flake =
      kindOf(failure) === 'link'
        ? 'link-flake'
        : kindOf(failure) === 'test' || kindOf(failure) === 'other'
          ? 'flaky-test'
          : 'runner-fault';
    const more = [
      ...(head.failed < head.runs ? [SMALL_RISE] : []),
      ...(unreached ? [tookNothingFrom(unreached)] : []),
      ...(isFlaky || isFault ? [] : [seen.withoutCulprit?.failed === 0 ? PASSES_ONCE_MENDED : NOT_TRIED_MENDED]),
    ];
    return [
      {
        type: 'excuse',
        strength: 'tested',
        cause: isFault ? 'runner-fault' : isFlaky ? flake : 'broken-base',
        evidence: [counts, ...more.map((text) => ({ text }))],
        culprit: culprit && { ...culprit, isProved: true },
        nextStep: isFlaky || isFault ? RERUN : UPDATE_THE_BRANCH,
      },
    ];
  }
  const { text, nextStep } = carryOverWording(carried);
  const { feature, texts } = leanFrom(carried, seen);
  const evidence = [text, ...texts].map((each) => ({ text: each }));
  return [
    { type: 'remark', evidence: [counts] },
    { type: 'remark', evidence, nextStep, isReservation: true },
    ...(feature ? [hint(feature, [], nextStep)] : []),
    ...(seen.carryOver?.some(isHiddenFromReading) ? [DOUBT] : []),
  ];
}

/** The build graph knows what a build folder holds, but not what an earlier step put elsewhere or made of other files. */
const isHiddenFromReading = ({ route, file = '', found = file }: CarryOver): boolean =>
  /^(?:git|step|installed-later|prints-more|second-fault|needs-culprit|later-checks|missing|variable|option|configured)$/.test(
    route,
  ) ||
  (/^(?:copy|earlier)$/.test(route) && isAbsolute(found)) ||
  (route === 'copy' && !isCode(file) && !isCMake(file));

/** A base is seldom broken for long, while what an earlier step made of the change would fail every commit. */
function leanFrom(
  { route, found }: CarryOver,
  { base, culprit, alsoFailsAt }: Observation,
): { feature?: Feature; texts: Prose[] } {
  if (route === 'second-fault')
    return { feature: FEATURES[route].possible, texts: culprit ? [beganWith(culprit)] : [] };
  // That commit may only have begun to need what the change takes away, or the change may have a fault of its own.
  const mayNeedTheChange = route === 'left-out' || route === 'prints-more';
  if (culprit && !found)
    return { feature: mayNeedTheChange ? undefined : 'nearlyFailsWithoutChange', texts: [beganWith(culprit)] };
  // An earlier step seldom makes a test fail only now and then.
  if (base.failed < base.runs && !found && !mayNeedTheChange) return { feature: 'nearlyFailsWithoutChange', texts: [] };
  if (alsoFailsAt && /^(?:packages|left-out|earlier|step|installed-later|variable|option|configured)$/.test(route))
    return { feature: 'mayFailOnlyWithChange', texts: [failedAsEarlyAs(alsoFailsAt)] };
  return { feature: FEATURES[route][found ? 'found' : 'possible'], texts: [] };
}

const observationsIn = memoize((facts: Facts) => facts.failures.flatMap(({ observation }) => observation ?? []));

/** A failure that was left out of the sample probably has the cause that all of the sample has. */
function likeTheSample(failure: Failure, facts: Facts): Claim[] {
  const tried = observationsIn(facts);
  const alike = tried.filter(({ kind }) => kind === kindOf(failure));
  if (alike.length < ENOUGH_TRIED) return [];
  if (alike.every(({ comparison }) => comparison === 'more-often'))
    return [
      hint('failsOnlyWithChange', [
        say`This one was not tried, but ${theChange} causes all ${alike.length} failures that were.`,
      ]),
    ];
  return alike.every(({ comparison, carryOver }) => comparison === 'as-often' && carryOver?.length === 0)
    ? [
        hint('mayFailWithoutChange', [
          say`This one was not tried, but all ${alike.length} failures that were also happen without ${theChange}.`,
        ]),
      ]
    : [];
}
