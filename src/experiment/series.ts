// The runs of one failure on two sides, and what they show so far.
import { tellsChecksApart } from '../history/same-failure.ts';
import type { Failure } from '../model/failure.ts';
import type { Comparison, Tally } from '../model/observation.ts';
import { groupBy, uniqueBy } from '../text/collections.ts';
import { evidenceOfNoRise, evidenceOfRise, ODDS } from './chance.ts';
import { type Failed, isAgain, type Likeness, likenessOf, type Outcome, saysTheSame } from './outcome.ts';

export type Side = 'head' | 'base';
/** Only what failed, or the user's whole command. */
export type Scope = 'narrow' | 'whole';

const MOST_RUNS = 100;
/** A failure this rare would need more than the most runs. */
const RARE = { runs: 40, failed: 2 };

const isFailed = (outcome: Outcome): outcome is Failed => outcome.type === 'failed';
const tally = (outcomes: Outcome[], fails: (outcome: Outcome) => boolean): Tally => ({
  runs: outcomes.length,
  failed: outcomes.filter(fails).length,
});

export const byScope = (all: Series[]): Series[][] => [...groupBy(all, ({ scope }) => scope).values()];

export class Series {
  readonly head: Outcome[] = [];
  readonly base: Outcome[] = [];
  readonly #likenesses = new Map<Failed, Map<Failed, Likeness>>();

  /** `odds` is the evidence that a rise needs. */
  constructor(
    readonly failure: Failure,
    readonly scope: Scope,
    private readonly odds: number,
    private readonly changedFiles: string[] = [],
  ) {}

  tallyOf(side: Side): Tally {
    return tally(
      this[side].filter(({ type }) => type !== 'not-run'),
      isFailed,
    );
  }

  get hasFailedAgain(): boolean {
    return this.head.some((outcome) => isAgain(outcome, this.failure));
  }

  /** The head cannot fail more than always, so only runs of the base can tell more. */
  get needsOnlyBase(): boolean {
    return this.head.length >= 2 && this.base.length > 0 && [...this.head, ...this.base].every(isFailed);
  }

  get isBrokenAtBase(): boolean {
    return this.comparison === 'as-often' && this.needsOnlyBase;
  }

  /** The runs ended without an answer, but the base has failed in the same way, and not much less often. */
  get isAlikeSoFar(): boolean {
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

  get baseFailure(): Failure | undefined {
    return this.base.find(isFailed)?.failure;
  }

  /** Whether a run of another commit fails as the head does. */
  isSameAsHead(outcome: Outcome): boolean {
    return isFailed(outcome) && this.#headFailures().some((own) => this.#likeness(own, outcome) === 'same');
  }

  /** Undefined while more runs can tell more. */
  get comparison(): Comparison | undefined {
    const { head, base } = this;
    if (head.length === 0 || base.length === 0) return undefined;
    if (base.every(({ type }) => type === 'not-run')) return this.#isRenamed() ? 'renamed' : 'not-run';
    const pairs = Math.min(head.length, base.length);
    const again = tally(head.slice(0, pairs), (outcome) => isAgain(outcome, this.failure));
    const notPassed = tally(base.slice(0, pairs), ({ type }) => type !== 'passed');
    if (evidenceOfRise(again, notPassed) >= this.odds) return 'more-often';

    const heads = this.#headFailures();
    const like = (...wanted: Likeness[]): Tally =>
      tally(base, (each) => isFailed(each) && heads.some((own) => wanted.includes(this.#likeness(own, each))));
    const [same, alike] = [like('same'), like('same', 'mute')];
    const isAsOften = (count: Tally): boolean =>
      count.failed > 0 &&
      evidenceOfNoRise(
        tally(head, ({ type }) => type !== 'passed'),
        count,
      ) >= ODDS;
    if (
      isAsOften(same) &&
      heads.every((own) => base.some((each) => isFailed(each) && this.#likeness(own, each) === 'same'))
    )
      return 'as-often';
    if (pairs >= 2 && base.every(isFailed) && same.failed === 0)
      return alike.failed > 0 ? 'says-nothing' : 'differently';
    if (same.failed === 0 && isAsOften(alike)) return 'says-nothing';
    const isRare = pairs >= RARE.runs && again.failed <= RARE.failed && alike.failed === 0;
    return isRare || base.length >= MOST_RUNS ? 'undecided' : undefined;
  }

  #headFailures(): Failed[] {
    return uniqueBy(this.head.filter(isFailed), ({ failure }) => failure.message).slice(0, 5);
  }

  /** Numbers that differ between two runs of the head say nothing about the base. */
  #likeness(head: Failed, other: Failed): Likeness {
    const likeness = this.#compared(head, other);
    if (likeness !== 'same-but-for-numbers') return likeness;
    const varies = this.head
      .filter(isFailed)
      .slice(0, 5)
      .some((own) => this.#compared(head, own) === likeness);
    return varies ? 'same' : 'different';
  }

  #compared(head: Failed, other: Failed): Likeness {
    const known = this.#likenesses.get(head) ?? new Map<Failed, Likeness>();
    const likeness = known.get(other) ?? likenessOf(head, other, this.changedFiles);
    this.#likenesses.set(head, known.set(other, likeness));
    return likeness;
  }

  #isRenamed(): boolean {
    const others = this.base.flatMap((outcome) => (outcome.type === 'not-run' ? outcome.others : []));
    return this.#headFailures().some(
      ({ failure }) => tellsChecksApart(failure) && others.some((other) => saysTheSame(failure, other)),
    );
  }
}
