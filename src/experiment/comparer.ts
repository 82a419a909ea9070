// Adds runs of both sides to series, and shows the progress.
import { groupBy } from '../model/collections.ts';
import { count, listOf, type Phrase, type Prose, say, trusted } from '../model/text/prose.ts';
import { compare } from './compare.ts';
import type { Series, Side } from './series.ts';
import type { Trials } from './trials.ts';

/** The counts are shown when nothing else has been said for this long. */
const QUIET_MS = 10_000;

export const namesOf = (some: Series[]): Phrase => {
  const names = some.flatMap(({ failure }) => failure.target ?? []);
  return names.length === some.length ? listOf(names, 2) : trusted('the command');
};

export class Comparer {
  #saidAt = 0;

  constructor(private readonly trials: Trials) {}

  async compare(some: Series[]): Promise<void> {
    if (some.length > 0) this.say(say`Comparing runs of ${namesOf(some)} with and without your change.`);
    for (const together of groupBy(some, ({ scope }) => scope).values()) await compare(together, this.#sides);
  }

  /** Compares the whole command, whose runs then answer for each series for which they are better. */
  async widen(some: Series[], isBetter: (whole: Series) => boolean = () => true): Promise<void> {
    if (some.length === 0) return;
    this.say(say`Comparing the whole command, as ${namesOf(some)} alone settled nothing.`);
    const wholes = new Map(some.map((series) => [series, series.anew('whole')]));
    try {
      await this.run('base', [...wholes.values()]);
      // Nothing but a pass there can turn a bare crash or another message into proof.
      const hopeful = [...wholes].flatMap(([{ comparison }, whole]) =>
        whole.base[0]?.type === 'failed' && comparison === 'says-nothing' ? [] : whole,
      );
      await compare(hopeful, this.#sides);
    } finally {
      for (const [series, whole] of wholes) {
        const isUnderWay = !whole.comparison && whole.hasFailedAgain;
        if (isUnderWay || isBetter(whole)) series.adopt(whole);
        else series.wholeOnBase = whole.base[0];
      }
    }
  }

  async run(side: Side, all: Series[]): Promise<void> {
    const { checkout, base } = this.trials.job;
    for (const [series, outcome] of await this.trials.run(side === 'head' ? checkout.head : base, all))
      series[side].push(outcome);
    if (!all[0] || Date.now() - this.#saidAt < QUIET_MS) return;
    const [withIt, without] = [all[0].tallyOf('head'), all[0].tallyOf('base')];
    this.say(
      say`So far it failed in ${withIt.failed} of ${count(withIt.runs, 'run')} with your change, and in ${without.failed} of ${without.runs} without it.`,
    );
  }

  say(sentence: Prose): void {
    this.#saidAt = Date.now();
    const seconds = Math.max(0, Math.round((this.trials.job.deadline - Date.now()) / 1000));
    this.trials.job.progress(say`${trusted(sentence)} (${seconds} s left)`);
  }

  readonly #sides = {
    run: (side: Side, series: Series[]) => this.run(side, series),
    switchCost: () => this.trials.switchCost,
  };
}
