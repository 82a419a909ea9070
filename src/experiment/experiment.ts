// The order of work. Answers come before explanations, so that a short budget is spent on what matters most.
import { tmpdir } from 'node:os';
import path from 'node:path';
import { makeScratchFolder, removeScratch } from '../git/scratch.ts';
import { pathsOf } from '../model/change.ts';
import { ExplainedError, reasonOf } from '../model/errors.ts';
import type { Failure } from '../model/failure.ts';
import type { Observation } from '../model/observation.ts';
import { type Prose, say } from '../model/text/prose.ts';
import { BaseCheck } from './base-check.ts';
import { CarryOverCheck } from './carry-over/carry-over.ts';
import { oddsFor } from './chance.ts';
import { Comparer, namesOf } from './comparer.ts';
import { findGuilty } from './guilty.ts';
import { checkNumbering, formerTests, mayBeStricter, tryBeforeTheBreak, tryWithoutCulprits } from './innocent-tests.ts';
import { sampleOf } from './sample.ts';
import { SecondFaultCheck } from './second-fault.ts';
import { type Scope, Series } from './series.ts';
import { type Job, OutOfTime, Trials } from './trials.ts';
import { isFileError } from './work-tree/files.ts';

export interface Observed {
  observations: Map<Failure, Observation>;
  notes: Prose[];
}

/** A failure that does not come back is looked for in this many rounds: some narrow runs, and then the whole command. */
const SEARCH = { rounds: 6, narrowRuns: 4 };

/** The failures outside the sample take about this many runs of the whole command. */
const RUNS_FOR_THE_REST = 20;
const MOST_OF_THE_REST = 500;

const hasFailedAgain = (series: Series): boolean => series.hasFailedAgain;
const isExcused = ({ found }: Series): boolean => found.carryOver?.length === 0;

/** With these, older commits that run with the same setup also tell which way to lean. */
const OF_THE_SETUP =
  /^(?:packages|workflow|unused|copy|left-out|earlier|tool|step|installed-later|variable|option|configured)$/;

const isWorthBisecting = ({ isBrokenAtBase, found: { carryOver } }: Series): boolean =>
  isBrokenAtBase && carryOver?.every(({ route, found }) => !found && OF_THE_SETUP.test(route)) === true;

const observationsOf = (all: Series[]): Map<Failure, Observation> =>
  new Map(all.filter(({ head }) => head.length > 0).map((each) => [each.failure, each.observation]));

export async function experiment(failures: Failure[], job: Job): Promise<Observed> {
  const scratch = makeScratchFolder(path.join(tmpdir(), 'premerge-triage-'));
  try {
    return await new Experiment(job, scratch).run(failures);
  } finally {
    removeScratch(scratch);
  }
}

class Experiment {
  readonly #trials: Trials;
  readonly #check: CarryOverCheck;
  readonly #comparer: Comparer;
  readonly #base: BaseCheck;

  constructor(
    private readonly job: Job,
    scratch: string,
  ) {
    this.#trials = new Trials(job, scratch);
    this.#check = new CarryOverCheck(this.#trials);
    this.#comparer = new Comparer(this.#trials);
    this.#base = new BaseCheck(this.#trials, this.#comparer, this.#check);
  }

  async run(failures: Failure[]): Promise<Observed> {
    const canNarrow = (failure: Failure): boolean => this.#trials.canNarrow(failure);
    const sample = sampleOf(failures, canNarrow);
    const rest = failures.filter((failure) => !sample.includes(failure)).slice(0, MOST_OF_THE_REST);
    // The two groups share the chance of a wrong blame.
    const [groups, changed] = [rest.length > 0 ? 2 : 1, this.job.files.flatMap(pathsOf)];
    const seriesOf = (group: Failure[], scopeOf: (failure: Failure) => Scope): Series[] =>
      group.map((failure) => new Series(failure, scopeOf(failure), oddsFor(groups * group.length), changed));
    const sampled = seriesOf(sample, (failure) => (canNarrow(failure) ? 'narrow' : 'whole'));
    const others = seriesOf(rest, () => 'whole');
    const notes = new Set<Prose>();
    for (const step of [() => this.#work(sampled, others), () => this.#trials.rebuildHead()])
      await step().catch((error) => notes.add(this.#whyStopped(error)));
    if (this.#trials.owesBuild)
      notes.add(
        say`If your build writes outside the work tree, run it again, because it last ran without your change.`,
      );
    const observations = observationsOf([...sampled, ...others]);
    if (observations.size > 0 && observations.size < failures.length)
      notes.add(say`The experiment tried ${observations.size} of the ${failures.length} failures.`);
    return { observations, notes: [...notes] };
  }

  #whyStopped(error: unknown): Prose {
    if (this.job.signal.aborted) return say`The experiment was interrupted, and its counts are those so far.`;
    if (error instanceof OutOfTime)
      return say`The experiment ran out of time, and its counts are those so far. A larger ${'--budget'} lets it finish.`;
    if (error instanceof ExplainedError || isFileError(error)) return say`The experiment stopped: ${reasonOf(error)}.`;
    throw error;
  }

  async #work(sampled: Series[], others: Series[]): Promise<void> {
    this.#check.remakeCacheIfNeeded();
    await this.#answer(sampled);
    // One guilty failure decides the whole result, but an excuse needs them all. The whole command shows them at once.
    const hasTime = RUNS_FOR_THE_REST * this.job.first.milliseconds < this.#trials.millisecondsLeft;
    if (others.length > 0 && hasTime && sampled.every(isExcused)) await this.#answer(others);

    const all = [...sampled, ...others];
    const second = new SecondFaultCheck(this.#trials, this.#comparer, this.#base);
    if (all.every(isExcused)) await second.check(all);
    else if (all.every(isWorthBisecting)) await second.checkUnproved(all);
    await checkNumbering(all, this.#trials);
    await this.#tryEditedTests(all);
    const guilty = all.filter(({ isGuilty }) => isGuilty);
    if (guilty.length === 0) await this.#base.checkDifferent(all);
    const broken = all.filter((series) => isWorthBisecting(series) && !series.found.culprit);
    if (guilty.length + broken.length === 0) return;
    // The explanation may take much longer, and an interruption keeps the answer.
    await this.job.onAnswers(observationsOf(all));
    if (guilty.length > 0) this.#comparer.say(say`Looking for the edits that make ${namesOf(guilty)} fail.`);
    await findGuilty(guilty, this.#trials);
    await this.#base.bisect(broken);
  }

  async #tryEditedTests(all: Series[]): Promise<void> {
    const added = all.filter(
      (series) => /^(?:not-run|renamed)$/.test(series.comparison ?? '') || mayBeStricter(series, this.job.files),
    );
    if (added.length === 0) return;
    await tryBeforeTheBreak(added, this.#trials);
    const broken = [...all.filter(isWorthBisecting), ...(this.#trials.isWholeCheap ? formerTests(added, all) : [])];
    await this.#base.bisect(broken);
    await tryWithoutCulprits(added, broken, this.#trials);
  }

  async #answer(all: Series[]): Promise<void> {
    this.#comparer.say(say`Repeating ${namesOf(all)} with your change.`);
    await this.#comparer.run('head', all);
    const missing = all.filter((series) => !series.hasFailedAgain);
    await this.#settle(all.filter(hasFailedAgain));
    await this.#findAgain(missing);
    await this.#settle(missing.filter(hasFailedAgain));
    await this.#base.checkBare(all);
  }

  /** A failure may be rare, or need the tests around it. */
  async #findAgain(some: Series[]): Promise<void> {
    if (some.length === 0) return;
    this.#comparer.say(say`${namesOf(some)} did not fail again. Trying more often, and with the whole command.`);
    const wholes = new Map(some.map((series) => [series, series.scope === 'whole' ? series : series.anew('whole')]));
    const isWholeQuick = RUNS_FOR_THE_REST * this.job.first.milliseconds < this.#trials.millisecondsLeft / 4;
    // A narrow command that runs nothing, or fails in another way, will not do better.
    const mayFailAlone = ({ scope, head }: Series): boolean =>
      (scope === 'narrow' || isWholeQuick) && head.every(({ type }) => type === 'passed');
    for (let round = 0; round < SEARCH.rounds; round++) {
      for (let run = 0; run < SEARCH.narrowRuns; run++) await this.#comparer.run('head', some.filter(mayFailAlone));
      for (const series of some.filter(hasFailedAgain)) wholes.delete(series);
      await this.#comparer.run('head', [...wholes.values()]);
      for (const [series, whole] of wholes) {
        if (whole === series) continue;
        const [alone, { runs, failed }] = [series.tallyOf('head'), whole.tallyOf('head')];
        if (failed === 0) series.wholePasses = runs;
        else if (series.scope === 'narrow' && alone.failed === 0) series.passesAlone = alone.runs || undefined;
        if (failed > 0) series.adopt(whole);
      }
    }
  }

  async #settle(some: Series[]): Promise<void> {
    await this.#comparer.compare(some);
    // The base lacks the test, or it fails there for want of its neighbours.
    const unsettled = some.filter(
      ({ scope, comparison = '' }) => scope === 'narrow' && /^(?:not-run|differently|says-nothing)$/.test(comparison),
    );
    await this.#comparer.widen(unsettled, ({ comparison = '' }) =>
      /^(?:more-often|as-often|renamed)$/.test(comparison),
    );
    await this.#base.check(some);
  }
}
