// The order of work. Answers come before explanations, so that a short budget is spent on what matters most.
import { tmpdir } from 'node:os';
import path from 'node:path';
import { makeScratchFolder, removeScratch } from '../git/scratch.ts';
import { type Change, pathsOf } from '../model/change.ts';
import { ExplainedError, reasonOf } from '../model/errors.ts';
import type { Failure } from '../model/failure.ts';
import type { Observation } from '../model/observation.ts';
import { count, type Prose, say, trusted } from '../model/text/prose.ts';
import { CarryOverCheck } from './carry-over/carry-over.ts';
import { oddsFor } from './chance.ts';
import { compare } from './compare.ts';
import { CulpritSearch } from './culprit.ts';
import { GuiltySearch } from './guilty.ts';
import { sampleOf } from './sample.ts';
import { byScope, type Scope, Series, type Side } from './series.ts';
import { type Job, type Limits, OutOfTime, Trials } from './trials.ts';
import { namesOf, observationOf, seriesOf, type TriedFailure } from './tried-failure.ts';
import type { Checkout } from './work-tree/checkout.ts';

export interface Plan extends Limits {
  job: Job;
  checkout: Checkout;
  base: string;
  change: Change;
  /** The project says that such a file cannot affect a build. */
  isIgnored(path: string): boolean;
  progress(sentence: Prose): void;
}

export interface Observed {
  observations: Map<Failure, Observation>;
  notes: Prose[];
}

/** A failure that does not come back is looked for in this many rounds: some narrow runs, and then the whole command. */
const SEARCH = { rounds: 6, narrowRuns: 4 };

/** The counts are shown when nothing else has been said for this long. */
const QUIET_MS = 10_000;

export async function experiment(failures: Failure[], plan: Plan): Promise<Observed> {
  const scratch = makeScratchFolder(path.join(tmpdir(), 'premerge-triage-'));
  try {
    return await new Experiment(plan, scratch).run(failures);
  } finally {
    removeScratch(scratch);
  }
}

class Experiment {
  readonly #trials: Trials;
  readonly #check: CarryOverCheck;
  readonly #changed: string[];
  #tried: TriedFailure[] = [];
  #odds = Infinity;
  #saidAt = 0;

  constructor(
    private readonly plan: Plan,
    scratch: string,
  ) {
    this.#changed = plan.change.files.flatMap(pathsOf);
    this.#trials = new Trials(plan.job, plan.checkout, plan, scratch, this.#changed);
    this.#check = new CarryOverCheck(
      this.#trials,
      plan.base,
      plan.change.files.filter((file) => !pathsOf(file).every(plan.isIgnored)),
      plan.job.since,
    );
  }

  async run(failures: Failure[]): Promise<Observed> {
    const sample = sampleOf(failures, (failure) => this.#trials.canNarrow(failure));
    this.#odds = oddsFor(sample.length);
    this.#tried = sample.map((failure) => ({
      series: this.#newSeries(failure, this.#trials.canNarrow(failure) ? 'narrow' : 'whole'),
      otherPasses: 0,
    }));
    const notes =
      sample.length < failures.length
        ? [say`The experiment tried ${sample.length} of the ${failures.length} failures.`]
        : [];
    for (const step of [() => this.#work(), () => this.#trials.rebuildHead()]) {
      try {
        await step();
      } catch (error) {
        if (error instanceof OutOfTime || this.plan.signal.aborted) notes.push(this.#whyStopped());
        else if (error instanceof ExplainedError) notes.push(say`The experiment stopped: ${reasonOf(error)}.`);
        else throw error;
      }
    }
    if (this.#trials.owesBuild)
      notes.push(
        say`If your build writes outside the work tree, run it again, because it last ran without your change.`,
      );
    const tried = this.#tried.filter(({ series }) => series.head.length > 0);
    return {
      observations: new Map(tried.map((each) => [each.series.failure, observationOf(each)])),
      notes: [...new Set(notes)],
    };
  }

  #whyStopped(): Prose {
    return this.plan.signal.aborted
      ? say`The experiment was interrupted, and its counts are those so far.`
      : say`The experiment ran out of time, and its counts are those so far. A larger ${'--budget'} lets it finish.`;
  }

  async #work(): Promise<void> {
    const all = this.#tried;
    this.#check.remakeCacheIfNeeded();
    this.#say(say`Repeating ${namesOf(all)} with your change.`);
    await this.#runHead(all);
    const missing = all.filter(({ series }) => !series.hasFailedAgain);
    await this.#settle(all.filter((each) => !missing.includes(each)));
    await this.#settle(await this.#findAgain(missing));

    const guilty = all.filter(({ series }) => series.comparison === 'more-often');
    if (guilty.length > 0) this.#say(say`It fails more often with your change. Looking for the edits that cause that.`);
    const hunks = new GuiltySearch(this.#trials, this.plan.base, this.plan.change.files, seriesOf(guilty));
    for (const tried of guilty) tried.guilty = await hunks.guiltyOf(tried.series);
    await this.#bisect(
      all.filter(
        ({ series, carryOver, isBisected }) => series.isBrokenAtBase && carryOver?.length === 0 && !isBisected,
      ),
    );
  }

  /** A failure may be rare, or need the tests around it. Returns those that came back. */
  async #findAgain(some: TriedFailure[]): Promise<TriedFailure[]> {
    if (some.length > 0)
      this.#say(say`${namesOf(some)} did not fail again. Trying more often, and with the whole command.`);
    const missing = (): TriedFailure[] => some.filter(({ series }) => !series.hasFailedAgain);
    const wholes = new Map(some.map((each) => [each, this.#wholeSeriesOf(each)]));
    for (let round = 0; round < SEARCH.rounds && missing().length > 0; round++) {
      // A narrow command that runs nothing, or fails in another way, will not do better.
      const narrow = (): TriedFailure[] =>
        missing().filter(
          ({ series }) => series.scope === 'narrow' && series.head.every(({ type }) => type === 'passed'),
        );
      for (let run = 0; run < SEARCH.narrowRuns; run++) await this.#runHead(narrow());
      const left = missing();
      await this.#run(
        'head',
        left.map((each) => wholes.get(each) as Series),
      );
      for (const tried of left) {
        const whole = wholes.get(tried) as Series;
        if (whole === tried.series) continue;
        if (whole.hasFailedAgain || whole.tallyOf('head').failed > 0) tried.series = whole;
        tried.otherPasses = tried.series === whole ? 0 : whole.tallyOf('head').runs;
      }
    }
    return some.filter(({ series }) => series.hasFailedAgain);
  }

  async #settle(some: TriedFailure[]): Promise<void> {
    await this.#compare(some);
    // The base lacks the test, or it fails there for want of its neighbours.
    const unsettled = some.filter(
      ({ series }) =>
        series.scope === 'narrow' && /^(?:not-run|differently|says-nothing)$/.test(series.comparison ?? ''),
    );
    await this.#widen(unsettled, (whole) => /^(?:more-often|as-often|renamed)$/.test(whole.comparison ?? ''));
    await this.#checkBase(some.filter(({ series }) => series.comparison === 'as-often'));
  }

  /** The same failure on the base excuses the change only if the base's runs held nothing of it. */
  async #checkBase(some: TriedFailure[]): Promise<void> {
    if (some.length === 0) return;
    this.#say(say`It fails without your change too. Checking that those runs held nothing of it.`);
    const { passing, needing } = await this.#check.withoutOutputs(seriesOf(some));
    if (passing.length > 0) {
      this.#say(say`An old output may hold your change, so each build now starts without such outputs.`);
      this.#check.distrustOutputs();
      const stale = some.filter(({ series }) => passing.includes(series));
      const fresh = stale.map(({ series }) => this.#newSeries(series.failure, series.scope));
      await this.#run('head', fresh);
      for (const [at, tried] of stale.entries()) {
        // If the change passes too, the failure lies in an output that the commands do not make.
        if (fresh[at]?.hasFailedAgain) tried.series = fresh[at];
        else needing.push(tried.series);
      }
      await this.#compare(stale.filter(({ series }) => fresh.includes(series)));
    }
    const left = (): TriedFailure[] => some.filter(({ series }) => series.comparison === 'as-often');
    const alone = left().filter(({ series }) => series.scope === 'narrow' && series.isBrokenAtBase);
    const isWholeCheap = this.plan.job.first.milliseconds < this.#trials.millisecondsLeft / 4;
    if (isWholeCheap) await this.#confirmInWhole(alone);
    const carried = await this.#check.carryOversOf(seriesOf(left()), needing);
    const isClean = ({ series }: TriedFailure): boolean => carried.get(series)?.length === 0;
    for (const tried of left())
      if (isWholeCheap || !alone.includes(tried) || !isClean(tried)) tried.carryOver = carried.get(tried.series);
    if (isWholeCheap) return;
    // A test that passes alone at an earlier commit does not need its neighbours.
    await this.#bisect(alone.filter(isClean));
    for (const tried of alone.filter(isClean)) if (tried.culprit) tried.carryOver = [];
    await this.#confirmInWhole(alone.filter((each) => isClean(each) && !each.culprit));
    for (const tried of alone.filter(isClean)) tried.carryOver = [];
  }

  /** Alone, a test may fail on both sides only because it needs another, which the change took away. */
  async #confirmInWhole(some: TriedFailure[]): Promise<void> {
    if (some.length === 0) return;
    const outcomes = await this.#trials.run(
      this.plan.base,
      seriesOf(some).map(({ failure }) => failure),
      'whole',
    );
    await this.#widen(
      some.filter(({ series }, at) => !series.isSameAsFirst(outcomes[at])),
      () => true,
    );
  }

  async #widen(some: TriedFailure[], isBetter: (whole: Series) => boolean): Promise<void> {
    if (some.length === 0) return;
    const wholes = some.map((each) => ({ series: this.#wholeSeriesOf(each), otherPasses: 0 }));
    this.#say(say`Comparing the whole command, as ${namesOf(some)} alone settled nothing.`);
    try {
      await this.#run('base', seriesOf(wholes));
      // Nothing but a pass there can turn a bare crash or another message into proof.
      const hopeful = wholes.filter(
        ({ series }, at) => series.base[0]?.type !== 'failed' || some[at]?.series.comparison !== 'says-nothing',
      );
      await compare(seriesOf(hopeful), this.#sides);
    } finally {
      for (const [at, tried] of some.entries()) {
        const whole = wholes[at]?.series as Series;
        const isUnderWay = !whole.comparison && whole.hasFailedAgain;
        if (isUnderWay || isBetter(whole)) tried.series = whole;
      }
    }
  }

  async #bisect(some: TriedFailure[]): Promise<void> {
    if (some.length === 0) return;
    this.#say(say`Looking for the commit of the base that broke it.`);
    const search = new CulpritSearch(this.#trials, this.plan.base, seriesOf(some));
    for (const tried of some) {
      tried.isBisected = true;
      tried.culprit = await search.culpritOf(tried.series);
    }
  }

  async #compare(some: TriedFailure[]): Promise<void> {
    if (some.length > 0) this.#say(say`Comparing runs of ${namesOf(some)} with and without your change.`);
    for (const together of byScope(seriesOf(some))) await compare(together, this.#sides);
  }

  readonly #sides = {
    run: (side: Side, series: Series[]) => this.#run(side, series),
    isSwitchSlow: () => this.#trials.isSwitchSlow,
  };

  async #runHead(some: TriedFailure[]): Promise<void> {
    await this.#run('head', seriesOf(some));
  }

  async #run(side: Side, all: Series[]): Promise<void> {
    const [first] = all;
    if (!first) return;
    const commit = side === 'head' ? this.plan.checkout.head : this.plan.base;
    const outcomes = await this.#trials.runEach(commit, all);
    for (const [at, outcome] of outcomes.entries()) all[at]?.[side].push(outcome);
    if (Date.now() - this.#saidAt < QUIET_MS) return;
    const [head, base] = [first.tallyOf('head'), first.tallyOf('base')];
    this.#say(
      say`So far it failed in ${head.failed} of ${count(head.runs, 'run')} with your change, and in ${base.failed} of ${base.runs} without it.`,
    );
  }

  #say(sentence: Prose): void {
    this.#saidAt = Date.now();
    const seconds = Math.max(0, Math.round((this.plan.deadline - Date.now()) / 1000));
    this.plan.progress(say`${trusted(sentence)} (${seconds} s left)`);
  }

  #newSeries(failure: Failure, scope: Scope): Series {
    return new Series(failure, scope, this.#odds, this.#changed);
  }

  #wholeSeriesOf({ series }: TriedFailure): Series {
    return series.scope === 'whole' ? series : this.#newSeries(series.failure, 'whole');
  }
}
