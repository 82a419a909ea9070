// A failure on the base excuses the change only if it has the same cause, and the base's runs held nothing of the change.
import { pathsOf } from '../model/change.ts';
import { cached, groupBy, unique } from '../model/collections.ts';
import type { CarryOver } from '../model/observation.ts';
import { say, shortId } from '../model/text/prose.ts';
import type { CarryOverCheck } from './carry-over/carry-over.ts';
import { isInert } from './carry-over/file-kinds.ts';
import type { Pass } from './carry-over/missing-check.ts';
import { untrustedOutputs } from './carry-over/old-outputs.ts';
import type { Comparer } from './comparer.ts';
import { culpritOf, historyOf, oldestIfFailing, recentPassIn } from './culprit.ts';
import type { Outcome } from './outcome.ts';
import type { Series } from './series.ts';
import { isSetupEditedAfter } from './carry-over/setup/later-edits.ts';
import type { Doubt } from './carry-over/setup/setup-check.ts';
import type { Trials } from './trials.ts';
import { untouchedAmong } from './untouched.ts';
import { runsWithout } from './without-fault.ts';

const MOST_REPORTED = 3;
/** A base is seldom broken for longer. An older failure is more likely one of this machine's setup. */
const RECENT_COMMITS = 32;

const isAsOften = ({ comparison }: Series): boolean => comparison === 'as-often';

const hasPassedOnBase = ({ base }: Series): boolean => base.some(({ type }) => type === 'passed');
const isOutage = ({ failure }: Series): boolean => failure.detail.type === 'runner-fault';

const reported = (doubts: Doubt[]): CarryOver[] =>
  doubts
    .toSorted((a, b) => Number(!a.found) - Number(!b.found))
    .slice(0, MOST_REPORTED)
    .map(({ route, file, found }) => ({ route, file, found }));

export class BaseCheck {
  /** Of the base's whole command, which then prints as much as it did in the first run. */
  readonly wholeRuns: Outcome[] = [];
  /** The commit at which each begins to fail on this machine, also where it may not be named. */
  readonly breakers = new Map<Series, string>();
  /** Whether each commit that the search has found may be named. Many failures share one. */
  readonly #culprits = new Map<string, Promise<boolean>>();
  readonly #bisected = new Set<Series>();

  constructor(
    private readonly trials: Trials,
    private readonly comparer: Comparer,
    private readonly carryOver: CarryOverCheck,
  ) {}

  /** Gives `carryOver` to those that fail as often without the change. */
  async check(all: Series[]): Promise<void> {
    const some = all.filter(isAsOften);
    if (some.length === 0) return;
    this.comparer.say(say`It fails without your change too. Checking that those runs held nothing of it.`);
    const { passing, needing } = await this.carryOver.withoutOutputs(some);
    needing.push(...(await this.#compareWithoutOutputs(passing)));
    const alone = some.filter(
      (series) => series.scope === 'narrow' && series.isBrokenAtBase && !needing.includes(series),
    );
    const { isWholeCheap } = this.trials;
    if (isWholeCheap) await this.#confirmInWhole(alone);
    const doubts = await this.carryOver.carryOversOf(some.filter(isAsOften), needing);
    const clean = [...doubts].flatMap(([series, own]) => (own.length === 0 ? series : []));
    for (const [series, own] of doubts) if (own.length > 0) series.found.carryOver = reported(own);
    await this.#checkForAPass(clean, isWholeCheap ? [] : alone.filter((series) => clean.includes(series)));
    await this.#checkSetup(
      new Map([...doubts].filter(([, own]) => own.length > 0 && own.every(({ source }) => source))),
    );
  }

  /**
   * Failures whose words cannot be compared may have two causes. That the change passes without the base's culprit only
   * leans, because it may break what the culprit has just put to use. For proof, the runs must take no changed file.
   */
  async checkBare(all: Series[]): Promise<void> {
    const bare = all.filter(({ comparison, needsOnlyBase }) => comparison === 'says-nothing' && needsOnlyBase);
    const originals = new Map(bare.map((series) => [series.takingAnyFailure(), series]));
    const copies = [...originals.keys()];
    await this.comparer.compare(copies);
    await this.check(copies);
    const broken = copies.filter((each) => each.isBrokenAtBase && each.found.carryOver?.every(({ found }) => !found));
    await this.bisect(broken);
    await this.#undoCulprits(broken);
    const clean = broken.filter(({ found }) => found.carryOver?.length === 0);
    const hasOnlyDocuments = this.trials.job.files.flatMap(pathsOf).every(isInert);
    const hopeful = clean.filter(
      ({ found }) => found.withoutCulprit?.failed === 0 || (hasOnlyDocuments && !found.withoutCulprit),
    );
    const untouched = await untouchedAmong(hopeful, this.trials);
    for (const [copy, series] of originals) {
      const { carryOver, culprit, withoutCulprit } = copy.found;
      if (untouched.includes(copy) || carryOver?.some(({ found }) => found)) series.adopt(copy);
      else series.found = { culprit, withoutCulprit };
    }
  }

  /** The change may only reword the base's failure, or meet it once more. It then passes without the base's culprit. */
  async checkDifferent(all: Series[]): Promise<void> {
    const different = all.filter(({ comparison, needsOnlyBase }) => comparison === 'differently' && needsOnlyBase);
    const ofTheBase = new Map(different.map((series) => [series, series.ofTheBase()]));
    await this.bisect([...ofTheBase.values()]);
    for (const [series, { found }] of ofTheBase) series.found.culprit = found.culprit;
    await this.#undoCulprits(different);
  }

  async #undoCulprits(all: Series[]): Promise<void> {
    for (const [commit, some] of groupBy(all, ({ found }) => found.culprit?.commit)) {
      if (!commit) continue;
      this.comparer.say(say`Trying your change without ${shortId(commit)}, which broke the base.`);
      for (const [{ found }, tally] of await runsWithout([commit], some, this.trials)) found.withoutCulprit = tally;
    }
  }

  /** Gives them their `culprit`. That is proof only for those whose runs of the base hold nothing of the change. */
  async bisect(some: Series[]): Promise<void> {
    const open = some.filter((series) => !series.found.culprit && !this.#bisected.has(series));
    if (open.length === 0) return;
    for (const series of open) this.#bisected.add(series);
    this.comparer.say(say`Looking for the commit of the base that broke it.`);
    const history = historyOf(this.trials.job);
    for (const series of open) {
      const commits = series.found.carryOver?.length ? history.slice(0, RECENT_COMMITS) : history;
      const outcomeAt = this.trials.sharedBy(open);
      const culprit = await culpritOf(series, commits, outcomeAt, this.trials.job);
      if (culprit) this.breakers.set(series, culprit.commit);
      if (culprit && (await cached(this.#culprits, culprit.commit, () => this.#mayBeNamed(culprit.commit, series))))
        series.found.culprit = culprit;
      if (!culprit && series.found.carryOver?.length)
        series.found.alsoFailsAt = await oldestIfFailing(series, commits, outcomeAt);
    }
  }

  /** Older commits run with what was made from newer ones, and so may fail before their time. */
  async #mayBeNamed(culprit: string, series: Series): Promise<boolean> {
    const { job } = this.trials;
    if (isSetupEditedAfter(culprit, this.carryOver.traces, job)) return false;
    // Where the change is not excused, the runs may need these outputs, and no culprit is called proved.
    const aside = series.found.carryOver?.length ? [] : untrustedOutputs(this.trials, job.files);
    const outcome = aside.length > 0 ? (await this.trials.run(culprit, [series], { aside })).get(series) : undefined;
    return !outcome || series.isSameAsHead(outcome);
  }

  /** A trace shows what a run takes, but not all that it lacks. A recent pass on this machine shows that it lacks nothing. */
  async #checkSetup(doubts: Map<Series, Doubt[]>): Promise<void> {
    const unreached: Series[] = [];
    for (const [series, left] of await this.carryOver.afterTrace(doubts)) {
      series.found.carryOver = left.length > 0 ? reported(left) : [{ route: 'never-passed' }];
      if (left.length === 0) unreached.push(series);
    }
    for (const [series, left] of await this.carryOver.missing.doubtsDespite(await this.recentPasses(unreached))) {
      series.found.carryOver = reported(left);
      if (left.length === 0) series.found.unreached = doubts.get(series)?.[0]?.file;
    }
  }

  /**
   * What an earlier step made of a guilty change fails every commit, while a broken base has a commit before the break.
   * An outage explains itself. The `unconfirmed` have not been seen to fail in the base's whole command.
   */
  async #checkForAPass(some: Series[], unconfirmed: Series[]): Promise<void> {
    const broken = some.filter((series) => series.isBrokenAtBase && !isOutage(series));
    const needing = broken.length > 0 && !this.carryOver.holdsWithoutAPass(broken) ? broken : [];
    const flaky = some.filter((series) => !isOutage(series) && hasPassedOnBase(series));
    const passes = await this.recentPasses(unique([...needing, ...unconfirmed, ...flaky]));
    // A test that passes alone at an earlier commit does not need its neighbours.
    await this.#confirmInWhole(unconfirmed.filter((series) => !passes.get(series)?.ranTheTest));
    const doubts = await this.carryOver.missing.doubtsDespite(
      new Map([...passes].filter(([series]) => !isOutage(series))),
    );
    for (const series of some.filter((each) => each.scope === 'narrow' || !unconfirmed.includes(each)))
      series.found.carryOver = reported(
        doubts.get(series) ?? (needing.includes(series) ? [{ route: 'never-passed' }] : []),
      );
  }

  /** For those that pass on the base now and then, or at one of its recent commits. */
  async recentPasses(some: Series[]): Promise<Map<Series, Pass>> {
    const passes = new Map<Series, Pass>();
    if (some.length === 0) return passes;
    const wholes = new Map(some.map((series) => [series, series.scope === 'whole' ? series : series.anew('whole')]));
    const outcomeAt = this.trials.sharedBy(unique([...some, ...wholes.values()]));
    const history = historyOf(this.trials.job).slice(0, RECENT_COMMITS);
    for (const [series, whole] of wholes) {
      const passAt = async (commit: string): Promise<Pass | undefined> => {
        const own = await outcomeAt(series, commit, 0);
        // The commit that broke the base may have added the test.
        const { type } = own.type === 'not-run' ? await outcomeAt(whole, commit, 0) : own;
        return type === 'passed' ? { commit, ranTheTest: own.type === 'passed' } : undefined;
      };
      const pass = hasPassedOnBase(series)
        ? { commit: this.trials.job.base, ranTheTest: true }
        : await recentPassIn(history, passAt);
      if (pass) passes.set(series, pass);
    }
    return passes;
  }

  /** Returns those that then pass with the change too. Their failure lies in an output that the commands do not make. */
  async #compareWithoutOutputs(some: Series[]): Promise<Series[]> {
    if (some.length === 0) return [];
    this.comparer.say(say`An old output may hold your change, so each build now starts without such outputs.`);
    this.carryOver.distrustOutputs();
    const fresh = new Map(some.map((series) => [series, series.anew()]));
    await this.comparer.run('head', [...fresh.values()]);
    const passing = some.filter((series) => !fresh.get(series)?.hasFailedAgain);
    for (const [series, own] of fresh) if (own.hasFailedAgain) series.adopt(own);
    await this.comparer.compare(some.filter((series) => !passing.includes(series)));
    return passing;
  }

  /** Alone, a test may fail on both sides only because it needs another, which the change took away. */
  async #confirmInWhole(some: Series[]): Promise<void> {
    const wholes = some.map((series) => series.anew('whole'));
    const outcomes = [...(await this.trials.run(this.trials.job.base, wholes, { isLikeFirst: true })).values()];
    this.wholeRuns.push(...outcomes.slice(0, 1));
    await this.comparer.widen(some.filter((series, at) => !series.isSameAsFirst(outcomes[at])));
  }
}
