// The runs of one failure with and without the change, and what they show so far.
import { tellsChecksApart } from '../logs/same-failure.ts';
import { cached, uniqueBy } from '../model/collections.ts';
import { type Failure, kindOf } from '../model/failure.ts';
import type { Comparison, Observation, Tally } from '../model/observation.ts';
import { evidenceOfNoRise, evidenceOfRise, ODDS } from './chance.ts';
import type { CheckSite } from './check-site.ts';
import { faultOfBase } from './not-run.ts';
import {
  differsOnlyAsTheHeadDoes,
  type Failed,
  failedIn,
  isAgain,
  isNamedOtherwise,
  type Likeness,
  likenessOf,
  newLineOf,
  type Outcome,
} from './outcome.ts';

export type Side = 'head' | 'base';
/** Only what failed, or the user's whole command. */
export type Scope = 'narrow' | 'whole';

const MOST_RUNS = 200;
/** A failure this rare would need more than the most runs. */
const RARE = { runs: 40, failed: 2 };

const isFailed = (outcome: Outcome): outcome is Failed => outcome.type === 'failed';
const hasNotPassed = ({ type }: Outcome): boolean => type !== 'passed';
const tally = (outcomes: Outcome[], fails: (outcome: Outcome) => boolean): Tally => ({
  runs: outcomes.length,
  failed: outcomes.filter(fails).length,
});

/** After this many failures on the base, what they say will not come to match. */
const MOST_UNMATCHED = 16;

export const saidBy = (all: Series[]): string =>
  all.flatMap(({ failure }) => [failure.target, failure.message, ...failure.excerpt]).join('\n');

export class Series {
  head: Outcome[] = [];
  base: Outcome[] = [];
  /** Its outcomes at other commits, by the commit and the number of the repeat. */
  elsewhere = new Map<string, Outcome>();
  /** What the steps after the comparison have found. */
  found: Pick<Observation, 'carryOver' | 'guilty' | 'culprit' | 'alsoFailsAt' | 'withoutCulprit' | 'unreached'> = {};
  /** Runs of the whole command with the change that did not fail, beside those of a narrow series. */
  wholePasses = 0;
  passesAlone?: number;
  /** A run of the base's whole command, beside those of a narrow series. */
  wholeOnBase?: Outcome;
  #takesAnyFailure = false;
  readonly #again = new Map<Outcome, boolean>();
  readonly #likenesses = new Map<Failed, Map<Failed, Likeness>>();

  /** `odds` is the evidence that a rise needs. */
  constructor(
    readonly failure: Failure,
    public scope: Scope,
    private readonly odds: number,
    private readonly changedFiles: string[] = [],
  ) {}

  /** The same failure, with no runs yet. */
  anew(scope = this.scope): Series {
    const series = new Series(this.failure, scope, this.odds, this.changedFiles);
    series.#takesAnyFailure = this.#takesAnyFailure;
    return series;
  }

  /** A copy for which all failures are alike. Other evidence must then show that they have one cause. */
  takingAnyFailure(): Series {
    const series = this.anew();
    [series.head, series.base, series.#takesAnyFailure] = [[...this.head], [...this.base], true];
    return series;
  }

  /** A series for the way in which the base fails. */
  ofTheBase(): Series {
    const series = this.anew();
    series.head = [...this.base];
    return series;
  }

  /** The other's runs answer for this failure from now on. */
  adopt(other: Series): void {
    const { scope, head, base, elsewhere, found, wholePasses } = other;
    Object.assign(this, { scope, head, base, elsewhere, found, wholePasses });
    this.#takesAnyFailure = other.#takesAnyFailure;
  }

  get observation(): Observation {
    const { failure, wholePasses, found } = this;
    const head = { ...this.tallyOf('head'), runs: this.tallyOf('head').runs + wholePasses };
    const soFar = head.failed === 0 && head.runs > 0 ? 'never-again' : 'undecided';
    const comparison = this.#isAlikeSoFar() ? 'as-often' : (this.comparison ?? soFar);
    return {
      kind: kindOf(failure),
      target: failure.target,
      message: failure.message,
      comparison,
      isWhole: this.scope === 'whole' || wholePasses > 0,
      head,
      base: this.tallyOf('base'),
      ...this.#difference(),
      passesAlone: this.passesAlone,
      ...found,
      carryOver: comparison === 'as-often' ? (found.carryOver ?? [{ route: 'unchecked' }]) : undefined,
    };
  }

  tallyOf(side: Side): Tally {
    return tally(
      this[side].filter(({ type }) => type !== 'not-run'),
      isFailed,
    );
  }

  get hasFailedAgain(): boolean {
    return this.head.some((outcome) => isAgain(outcome, this.failure));
  }

  /** A check that the change makes stricter may only meet a fault of the base. */
  get isGuilty(): boolean {
    return this.comparison === 'more-often' && this.found.withoutCulprit?.failed !== 0;
  }

  /** The head cannot fail more than always, so only runs of the base can tell more. */
  get needsOnlyBase(): boolean {
    return this.head.length >= 2 && this.base.length > 0 && [...this.head, ...this.base].every(isFailed);
  }

  /** The check at which the base fails. */
  get site(): CheckSite | undefined {
    return this.base.find(isFailed)?.site;
  }

  get isBrokenAtBase(): boolean {
    return this.comparison === 'as-often' && this.needsOnlyBase;
  }

  #difference(): Pick<Observation, 'baseMessage' | 'newLine'> {
    if (this.comparison === 'not-run') return { baseMessage: faultOfBase(this)?.message };
    const [own, other] = [this.head, this.base].map((side) => side.find(isFailed));
    if (this.comparison !== 'differently' || !own || !other) return {};
    // A repeat may print more than the first run did, so the first run's words stand for those of the head's repeats.
    return own.failure.message === other.failure.message
      ? { baseMessage: this.failure.message, newLine: newLineOf(own, other) }
      : { baseMessage: other.failure.message };
  }

  /** The runs ended without an answer, but the base has failed in the same way, and not much less often. */
  #isAlikeSoFar(): boolean {
    const [head, same] = [this.tallyOf('head'), tally(this.base, (outcome) => this.isSameAsHead(outcome))];
    return (
      (this.comparison ?? 'undecided') === 'undecided' &&
      same.failed > 0 &&
      same.failed / same.runs > head.failed / head.runs / 2
    );
  }

  /** Whether the base's own runs have had no such outcome. */
  isUnlikeBase(outcome: Outcome | undefined): boolean {
    if (outcome?.type === 'passed') return !this.base.some(({ type }) => type === 'passed');
    return !outcome || !this.isSameAsHead(outcome);
  }

  /** Whether a run of the whole command fails as the first run did, which may not be how the test fails alone. */
  isSameAsFirst(outcome: Outcome | undefined): boolean {
    if (outcome?.type !== 'failed') return false;
    const first = failedIn(this.failure, '');
    return (
      !tellsChecksApart(this.failure) ||
      this.isSameAsHead(first) ||
      /^(?:same|mute)$/.test(this.#compared(first, outcome))
    );
  }

  /** Whether it complains of something that no run of the base did. */
  addsToBase(outcome: Outcome | undefined): boolean {
    const own = this.base.filter(isFailed);
    return outcome?.type === 'failed' && own.every((each) => this.#likeness(outcome, each) === 'different');
  }

  /** Whether a run of another commit fails as the head does. */
  isSameAsHead(outcome: Outcome): boolean {
    return isFailed(outcome) && this.#headFailures().some((own) => this.#likeness(own, outcome) === 'same');
  }

  /** Undefined while more runs can tell more. */
  get comparison(): Comparison | undefined {
    const { head, base } = this;
    if (head.length === 0 || base.length === 0) return undefined;
    if (!base.some(isFailed) && this.#isRenamed()) return 'renamed';
    if (base.every(({ type }) => type === 'not-run')) return 'not-run';
    const pairs = Math.min(head.length, base.length);
    // A flaky check may come before the one that the change breaks, so any failure of the test counts.
    const isBack = head.some((outcome) => this.#isAgain(outcome));
    const again = tally(head.slice(0, pairs), (outcome) => isBack && isFailed(outcome));
    if (evidenceOfRise(again, tally(base.slice(0, pairs), hasNotPassed)) >= this.odds) return 'more-often';
    const failed = tally(base, isFailed);
    const mayBeOver = failed.failed === failed.runs || this.#isAsOften(failed);
    const isRare = pairs >= RARE.runs && again.failed <= RARE.failed && failed.failed === 0;
    return (mayBeOver ? this.#byText() : undefined) ?? (isRare || base.length >= MOST_RUNS ? 'undecided' : undefined);
  }

  /** Where the base fails about as often, what it says decides. */
  #byText(): Comparison | undefined {
    const [heads, bases] = [this.#headFailures(), this.base.filter(isFailed)];
    const like = (...wanted: Likeness[]): Tally =>
      tally(this.base, (each) => isFailed(each) && heads.some((own) => wanted.includes(this.#likeness(own, each))));
    const [same, alike] = [like('same'), like('same', 'mute')];
    const hasEach = heads.every((own) => bases.some((each) => this.#likeness(own, each) === 'same'));
    if (same.failed > 0 && hasEach && this.#isAsOften(same)) return 'as-often';
    if (same.failed > 0) return this.needsOnlyBase && bases.length >= MOST_UNMATCHED ? 'says-nothing' : undefined;
    // Words that differ between two runs of the head say nothing about the base.
    const varies = heads.some((own) => this.#likeness(heads[0] as Failed, own) === 'different');
    // A flaky command may stop at another place each time.
    const enough = this.head.every(isFailed) ? 2 : MOST_UNMATCHED;
    if (this.head.length >= 2 && bases.length >= enough && bases.length === this.base.length)
      return alike.failed > 0 || varies ? 'says-nothing' : 'differently';
    return bases.length >= MOST_UNMATCHED || this.#isAsOften(alike) ? 'says-nothing' : undefined;
  }

  #isAsOften(base: Tally): boolean {
    return base.failed > 0 && evidenceOfNoRise(tally(this.head, hasNotPassed), base) >= ODDS;
  }

  #isAgain(outcome: Outcome): boolean {
    return cached(this.#again, outcome, () => isAgain(outcome, this.failure));
  }

  #headFailures(): Failed[] {
    return uniqueBy(this.head.filter(isFailed), ({ failure }) => failure.message).slice(0, 5);
  }

  /** Values that differ between two runs of the head say nothing about the base. */
  #likeness(head: Failed, other: Failed): Likeness {
    if (this.#takesAnyFailure) return 'same';
    const likeness = this.#compared(head, other);
    if (likeness === 'same' || likeness === 'mute') return likeness;
    const heads = this.head.filter(isFailed).slice(0, 5);
    const varies = likeness === 'same-but-for-values' && heads.some((own) => this.#compared(head, own) === likeness);
    return varies || differsOnlyAsTheHeadDoes(heads, other) ? 'same' : 'different';
  }

  #compared(head: Failed, other: Failed): Likeness {
    const known = cached(this.#likenesses, head, () => new Map<Failed, Likeness>());
    return cached(known, other, () => likenessOf(head, other, this.changedFiles));
  }

  #isRenamed(): boolean {
    const others = this.base.flatMap((outcome) => (outcome.type === 'not-run' ? (outcome.others ?? []) : []));
    return this.#headFailures().some(({ failure }) => others.some((other) => isNamedOtherwise(failure, other)));
  }
}
