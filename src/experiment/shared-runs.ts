import type { Outcome } from './outcome.ts';
import type { Series } from './series.ts';
import type { Trials } from './trials.ts';

/** Lets one run serve every failure that is repeated in the same way, so that a search for the second is mostly free. */
export class SharedRuns {
  readonly #runs = new Map<string, Outcome[]>();

  constructor(
    private readonly trials: Trials,
    private readonly all: Series[],
  ) {}

  /** `key` stands for one commit and one repeat. */
  async outcome(series: Series, key: string, commit: () => string): Promise<Outcome> {
    const { scope } = series;
    const together = this.all.filter((each) => each.scope === scope);
    const outcomes = this.#runs.get(scope + key) ?? (await this.trials.runEach(commit(), together));
    this.#runs.set(scope + key, outcomes);
    return outcomes[together.indexOf(series)] as Outcome;
  }
}
