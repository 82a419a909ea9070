// The order of work. Answers come before explanations, so that a short budget is spent on what matters most.
import { tmpdir } from 'node:os';
import path from 'node:path';
import { makeScratchFolder, removeScratch } from '../git/scratch.ts';
import { pathsOf } from '../model/change.ts';
import { groupBy } from '../model/collections.ts';
import { ExplainedError, reasonOf } from '../model/errors.ts';
import type { Failure } from '../model/failure.ts';
import type { Observation } from '../model/observation.ts';
import { count, listOf, type Phrase, type Prose, say, trusted } from '../model/text/prose.ts';
import { CarryOverCheck } from './carry-over/carry-over.ts';
import { oddsFor } from './chance.ts';
import { compare } from './compare.ts';
import { culpritOf, historyOf } from './culprit.ts';
import { findGuilty } from './guilty.ts';
import { sampleOf } from './sample.ts';
import { Series, type Side } from './series.ts';
import { type Job, OutOfTime, Trials } from './trials.ts';
import { isFileError } from './work-tree/files.ts';

export interface Observed {
  observations: Map<Failure, Observation>;
  notes: Prose[];
}

/** A failure that does not come back is looked for in this many rounds: some narrow runs, and then the whole command. */
const SEARCH = { rounds: 6, narrowRuns: 4 };

/** The counts are shown when nothing else has been said for this long. */
const QUIET_MS = 10_000;

const namesOf = (some: Series[]): Phrase => {
  const names = some.flatMap(({ failure }) => failure.target ?? []);
  return names.length === some.length ? listOf(names, 2) : trusted('the command');
};

const hasFailedAgain = (series: Series): boolean => series.hasFailedAgain;
const isAsOften = ({ comparison }: Series): boolean => comparison === 'as-often';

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
  #saidAt = 0;

  constructor(
    private readonly job: Job,
    scratch: string,
  ) {
    this.#trials = new Trials(job, scratch);
    this.#check = new CarryOverCheck(this.#trials);
  }

  async run(failures: Failure[]): Promise<Observed> {
    const canNarrow = (failure: Failure): boolean => this.#trials.canNarrow(failure);
    const sample = sampleOf(failures, canNarrow);
    const [odds, changed] = [oddsFor(sample.length), this.job.files.flatMap(pathsOf)];
    const all = sample.map((failure) => new Series(failure, canNarrow(failure) ? 'narrow' : 'whole', odds, changed));
    const notes = new Set<Prose>();
    if (sample.length < failures.length)
      notes.add(say`The experiment tried ${sample.length} of the ${failures.length} failures.`);
    for (const step of [() => this.#work(all), () => this.#trials.rebuildHead()])
      await step().catch((error) => notes.add(this.#whyStopped(error)));
    if (this.#trials.owesBuild)
      notes.add(
        say`If your build writes outside the work tree, run it again, because it last ran without your change.`,
      );
    const tried = all.filter(({ head }) => head.length > 0);
    return { observations: new Map(tried.map((each) => [each.failure, each.observation])), notes: [...notes] };
  }

  #whyStopped(error: unknown): Prose {
    if (this.job.signal.aborted) return say`The experiment was interrupted, and its counts are those so far.`;
    if (error instanceof OutOfTime)
      return say`The experiment ran out of time, and its counts are those so far. A larger ${'--budget'} lets it finish.`;
    if (error instanceof ExplainedError || isFileError(error)) return say`The experiment stopped: ${reasonOf(error)}.`;
    throw error;
  }

  async #work(all: Series[]): Promise<void> {
    this.#check.remakeCacheIfNeeded();
    this.#say(say`Repeating ${namesOf(all)} with your change.`);
    await this.#run('head', all);
    const missing = all.filter((series) => !series.hasFailedAgain);
    await this.#settle(all.filter(hasFailedAgain));
    await this.#findAgain(missing);
    await this.#settle(missing.filter(hasFailedAgain));

    const guilty = all.filter(({ comparison }) => comparison === 'more-often');
    if (guilty.length > 0) this.#say(say`It fails more often with your change. Looking for the edits that cause that.`);
    await findGuilty(guilty, this.#trials);
    await this.#bisect(all.filter(({ isBrokenAtBase, found }) => isBrokenAtBase && found.carryOver?.length === 0));
  }

  /** A failure may be rare, or need the tests around it. */
  async #findAgain(some: Series[]): Promise<void> {
    if (some.length === 0) return;
    this.#say(say`${namesOf(some)} did not fail again. Trying more often, and with the whole command.`);
    const wholes = new Map(some.map((series) => [series, series.scope === 'whole' ? series : series.anew('whole')]));
    // A narrow command that runs nothing, or fails in another way, will not do better.
    const mayFailAlone = ({ scope, head }: Series): boolean =>
      scope === 'narrow' && head.every(({ type }) => type === 'passed');
    for (let round = 0; round < SEARCH.rounds; round++) {
      for (let run = 0; run < SEARCH.narrowRuns; run++) await this.#run('head', some.filter(mayFailAlone));
      for (const series of some.filter(hasFailedAgain)) wholes.delete(series);
      await this.#run('head', [...wholes.values()]);
      for (const [series, whole] of wholes) {
        if (whole.tallyOf('head').failed > 0) series.adopt(whole);
        else if (whole !== series) series.wholePasses = whole.tallyOf('head').runs;
      }
    }
  }

  async #settle(some: Series[]): Promise<void> {
    await this.#compare(some);
    // The base lacks the test, or it fails there for want of its neighbours.
    const unsettled = some.filter(
      ({ scope, comparison = '' }) => scope === 'narrow' && /^(?:not-run|differently|says-nothing)$/.test(comparison),
    );
    await this.#widen(unsettled, ({ comparison = '' }) => /^(?:more-often|as-often|renamed)$/.test(comparison));
    await this.#checkBase(some.filter(isAsOften));
  }

  /** The same failure on the base excuses the change only if the base's runs held nothing of it. */
  async #checkBase(some: Series[]): Promise<void> {
    if (some.length === 0) return;
    this.#say(say`It fails without your change too. Checking that those runs held nothing of it.`);
    const { passing, needing } = await this.#check.withoutOutputs(some);
    needing.push(...(await this.#compareWithoutOutputs(passing)));
    const alone = some.filter(({ scope, isBrokenAtBase }) => scope === 'narrow' && isBrokenAtBase);
    const isWholeCheap = this.job.first.milliseconds < this.#trials.millisecondsLeft / 4;
    if (isWholeCheap) await this.#confirmInWhole(alone);
    const unconfirmed: Series[] = [];
    for (const [series, carryOver] of await this.#check.carryOversOf(some.filter(isAsOften), needing)) {
      if (!isWholeCheap && alone.includes(series) && carryOver.length === 0) unconfirmed.push(series);
      else series.found.carryOver = carryOver;
    }
    // A test that passes alone at an earlier commit does not need its neighbours.
    await this.#bisect(unconfirmed);
    await this.#confirmInWhole(unconfirmed.filter(({ found }) => !found.culprit));
    for (const { scope, found } of unconfirmed) if (scope === 'narrow') found.carryOver = [];
  }

  /** Returns those that then pass with the change too. Their failure lies in an output that the commands do not make. */
  async #compareWithoutOutputs(some: Series[]): Promise<Series[]> {
    if (some.length === 0) return [];
    this.#say(say`An old output may hold your change, so each build now starts without such outputs.`);
    this.#check.distrustOutputs();
    const fresh = new Map(some.map((series) => [series, series.anew()]));
    await this.#run('head', [...fresh.values()]);
    const passing = some.filter((series) => !fresh.get(series)?.hasFailedAgain);
    for (const [series, own] of fresh) if (own.hasFailedAgain) series.adopt(own);
    await this.#compare(some.filter((series) => !passing.includes(series)));
    return passing;
  }

  /** Alone, a test may fail on both sides only because it needs another, which the change took away. */
  async #confirmInWhole(some: Series[]): Promise<void> {
    const wholes = some.map((series) => series.anew('whole'));
    const outcomes = [...(await this.#trials.run(this.job.base, wholes)).values()];
    await this.#widen(some.filter((series, at) => !series.isSameAsFirst(outcomes[at])));
  }

  async #widen(some: Series[], isBetter: (whole: Series) => boolean = () => true): Promise<void> {
    if (some.length === 0) return;
    this.#say(say`Comparing the whole command, as ${namesOf(some)} alone settled nothing.`);
    const wholes = new Map(some.map((series) => [series, series.anew('whole')]));
    try {
      await this.#run('base', [...wholes.values()]);
      // Nothing but a pass there can turn a bare crash or another message into proof.
      const hopeful = [...wholes].flatMap(([{ comparison }, whole]) =>
        whole.base[0]?.type === 'failed' && comparison === 'says-nothing' ? [] : whole,
      );
      await compare(hopeful, this.#sides);
    } finally {
      for (const [series, whole] of wholes) {
        const isUnderWay = !whole.comparison && whole.hasFailedAgain;
        if (isUnderWay || isBetter(whole)) series.adopt(whole);
      }
    }
  }

  /** It is only for series whose runs of the base hold nothing of the change. */
  async #bisect(some: Series[]): Promise<void> {
    const open = some.filter(({ found }) => !found.culprit);
    if (open.length === 0) return;
    this.#say(say`Looking for the commit of the base that broke it.`);
    const history = historyOf(this.job);
    for (const series of open) {
      const culprit = await culpritOf(series, history, this.#trials.sharedBy(open));
      if (culprit) series.found = { culprit, carryOver: [] };
    }
  }

  async #compare(some: Series[]): Promise<void> {
    if (some.length > 0) this.#say(say`Comparing runs of ${namesOf(some)} with and without your change.`);
    for (const together of groupBy(some, ({ scope }) => scope).values()) await compare(together, this.#sides);
  }

  readonly #sides = {
    run: (side: Side, series: Series[]) => this.#run(side, series),
    switchCost: () => this.#trials.switchCost,
  };

  async #run(side: Side, all: Series[]): Promise<void> {
    const commit = side === 'head' ? this.job.checkout.head : this.job.base;
    for (const [series, outcome] of await this.#trials.run(commit, all)) series[side].push(outcome);
    if (!all[0] || Date.now() - this.#saidAt < QUIET_MS) return;
    const [head, base] = [all[0].tallyOf('head'), all[0].tallyOf('base')];
    this.#say(
      say`So far it failed in ${head.failed} of ${count(head.runs, 'run')} with your change, and in ${base.failed} of ${base.runs} without it.`,
    );
  }

  #say(sentence: Prose): void {
    this.#saidAt = Date.now();
    const seconds = Math.max(0, Math.round((this.job.deadline - Date.now()) / 1000));
    this.job.progress(say`${trusted(sentence)} (${seconds} s left)`);
  }
}
