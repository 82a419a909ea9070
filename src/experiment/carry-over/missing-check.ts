// Whether what the base's runs miss can be the change's doing. A run that passed without it speaks against that.
import { addedAt, type ChangedFile, editedLines, textsOfKind } from '../../model/change.ts';
import { cached, groupBy } from '../../model/collections.ts';
import { kindOf } from '../../model/failure.ts';
import type { CarryOver } from '../../model/observation.ts';
import type { Outcome } from '../outcome.ts';
import type { Series } from '../series.ts';
import type { Trace } from '../trace.ts';
import type { Trials } from '../trials.ts';
import { isInert, isTestFile } from './file-kinds.ts';
import { isInNewFolder, type Missing, missingIn, namedIn, withoutExtensions } from './missing.ts';
import { isInside } from './outside.ts';

const BUILT = /\/[^./]+(?:\.(?:o|a|so))?$/;

/** A commit at which the test passes, or else the whole command. */
export interface Pass {
  commit: string;
  ranTheTest: boolean;
}

function leftOutBy(file: ChangedFile, missing: Missing): CarryOver[] {
  const namedBy = (kind: '+' | '-'): string[] => namedIn(textsOfKind(editedLines(file), kind), missing);
  const added = namedBy('+');
  const dropped = namedBy('-').find((name) => !added.includes(name));
  if (dropped) return [{ route: 'left-out', file: file.path, found: dropped }];
  return added.slice(0, 1).map((name) => ({ route: 'missing', file: name }));
}

function addsTheFailingCheck(file: ChangedFile, run: Outcome | undefined): boolean {
  const places = run?.type === 'failed' && isTestFile(file.path) ? run.failure.locations : [];
  return places.some((place) => addedAt(place, [file]) !== undefined);
}

export class MissingCheck {
  readonly #ofBase = new Map<Series, { run: Outcome; missing: Missing }>();
  readonly #missing = new Map<Trace, Missing>();

  constructor(
    private readonly trials: Trials,
    private readonly files: ChangedFile[],
  ) {}

  /** Takes note of traced runs of the base, while that is in the work tree. */
  add(runs: Map<Series, Outcome>): void {
    const { base, checkout } = this.trials.job;
    for (const [series, run] of runs) {
      // Make looks for the very files that it then fails to build.
      const isUnbuilt = (name: string): boolean =>
        /^(?:compile|link)$/.test(kindOf(series.failure)) && isInside(name, checkout.top) && BUILT.test(name);
      const missing = [...this.#missingIn(run, base)].filter(([name]) => !isUnbuilt(name));
      this.#ofBase.set(series, { run, missing: new Map(missing) });
    }
  }

  missesAnything(series: Series): boolean {
    return this.#atBase(series).size > 0;
  }

  /** For each series, what it misses that its pass does not show to be harmless. */
  async doubtsDespite(passes: Map<Series, Pass>): Promise<Map<Series, CarryOver[]>> {
    const leftOut = (series: Series): CarryOver[] =>
      this.missesAnything(series) ? this.files.flatMap((file) => leftOutBy(file, this.#atBase(series))) : [];
    const doubts = new Map([...passes.keys()].map((series) => [series, leftOut(series)]));
    const open = [...passes].filter(([series]) => this.missesAnything(series) && doubts.get(series)?.length === 0);
    for (const [commit, some] of groupBy(open, ([, pass]) => pass.commit)) {
      if (commit === this.trials.job.base) continue;
      const runs = await this.trials.run(commit, [...new Map(some).keys()], { trace: 'build and run' });
      for (const [series, pass] of some) {
        const file = this.#notClearedBy(pass, this.#missingIn(runs.get(series), commit), series);
        if (file) doubts.set(series, [{ route: 'missing', file }]);
      }
    }
    return doubts;
  }

  /** A pass clears a thing only if it made the check that now fails, without that thing, and no later commit speaks of it. */
  #notClearedBy({ commit, ranTheTest }: Pass, missedThere: Missing, series: Series): string | undefined {
    const [{ job }, missing] = [this.trials, this.#atBase(series)];
    const later = job.checkout.repository.change(commit, job.base).files.filter((file) => !isInert(file.path));
    const isNewCheck = !ranTheTest || later.some((file) => addsTheFailingCheck(file, this.#ofBase.get(series)?.run));
    // The end of a name may differ in each run, as that of a temporary file does.
    const before = new Set([...missedThere.keys()].map(withoutExtensions));
    return (
      namedIn(textsOfKind(later.flatMap(editedLines), '+'), missing)[0] ??
      [...missing.keys()].find((name) => isNewCheck || !before.has(withoutExtensions(name)) || isInNewFolder(name, job))
    );
  }

  #atBase(series: Series): Missing {
    return this.#ofBase.get(series)?.missing ?? new Map();
  }

  #missingIn(run: Outcome | undefined, commit: string): Missing {
    const trace = run?.trace;
    return trace ? cached(this.#missing, trace, () => missingIn(trace, commit, this.trials)) : new Map();
  }
}
