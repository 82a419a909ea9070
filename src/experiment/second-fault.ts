// The change may add a fault behind the failures that the base has too: one that no reader knows, or that they keep from showing.
import { stable } from '../logs/compare/masks.ts';
import { DEFINITE, weightOf } from '../logs/ranking/signs.ts';
import { type ChangedFile, editedLines, editsIn, pathsOf, textsOfKind } from '../model/change.ts';
import { unique, uniqueBy } from '../model/collections.ts';
import { type Failure, kindOf } from '../model/failure.ts';
import type { CarryOver } from '../model/observation.ts';
import { say } from '../model/text/prose.ts';
import { joinsSeveralChecks, mayHaveStoppedEarly } from './after-failure.ts';
import type { BaseCheck } from './base-check.ts';
import { isInert, isScript, isTestFile } from './carry-over/file-kinds.ts';
import { CHECK, type CheckSite } from './check-site.ts';
import type { Comparer } from './comparer.ts';
import { historyOf } from './culprit.ts';
import { exactWordsOf, higherCountIn, newLinesIn, sharedLines } from './new-output.ts';
import type { Outcome } from './outcome.ts';
import type { Series } from './series.ts';
import type { Trials } from './trials.ts';
import { type Edits, editsBetween, editsOf, undone, withoutChecks } from './undo.ts';
import { type Ending, endingWithout } from './without-fault.ts';

const MOST_COMPARED = 3;
const NEAR = 10;
/** A flaky test may need several runs to pass, or to show that a line comes and goes. */
const MOST_REPEATS = 3;

const outputsOf = (outcomes: Outcome[]): string[] => outcomes.flatMap(({ printed }) => printed?.output ?? []);
const failedAmong = (outcomes: Outcome[]): Outcome[] =>
  outcomes.filter(({ type }) => type === 'failed').slice(0, MOST_COMPARED);

/** A value that is the same in all the runs of each side, and yet differs between the sides. */
function otherValueIn({ head, base }: Series): string | undefined {
  const [own = [], theirs = []] = [head, base].map((side) =>
    side.flatMap((each) => (each.type === 'failed' ? each.failure : [])),
  );
  const [ours = [], others = []] = [own, theirs].map((failures) => unique(failures.map(exactWordsOf)));
  const isSteady = Math.min(own.length, theirs.length) >= 2 && ours.length === 1 && others.length === 1;
  return isSteady && ours[0] !== others[0] ? own[0]?.message : undefined;
}

/** The edit may then be in the very code that the failure keeps from running. */
const stopsNearAnEdit = ({ detail, locations }: Failure, files: ChangedFile[]): boolean =>
  detail.type === 'test' &&
  [...locations, ...(detail.stack ?? [])].some(({ file = '', line = -Infinity }) =>
    editsIn(file, files).some(({ newLine }) => newLine > line && newLine <= line + NEAR),
  );

const siteOf = ({ base }: Series): CheckSite | undefined => base.find((outcome) => outcome.type === 'failed')?.site;

/** A whole file of tests fails where it cannot be loaded. */
const keepsChecksFromRunning = (series: Series): boolean =>
  siteOf(series)?.hidesChecks === true || (kindOf(series.failure) === 'test' && isScript(series.failure.target ?? ''));

/** To undo such edits takes checks out of the test. */
const addChecksTo = (all: Series[], edits: Edits[]): boolean => {
  const tests = new Set(all.map((series) => siteOf(series)?.file));
  // A failure that is in no one test may keep any of them from running.
  const edited = edits.flatMap(({ files }) =>
    files.filter(({ path }) => tests.has(path) || (tests.has(undefined) && isTestFile(path))),
  );
  return textsOfKind(edited.flatMap(editedLines), '+').some((text) => CHECK.test(text));
};

export class SecondFaultCheck {
  constructor(
    private readonly trials: Trials,
    private readonly comparer: Comparer,
    private readonly base: BaseCheck,
  ) {}

  /** `all` are the command's failures, and each has been excused. */
  async check(all: Series[]): Promise<void> {
    // The time may end here.
    for (const { found } of all) found.carryOver = undefined;
    const line =
      all.flatMap((series) => otherValueIn(series) ?? [])[0] ?? this.#inRepeats(all) ?? (await this.#inWhole(all));
    const doubts: CarryOver[] = line ? [{ route: 'prints-more', file: line }] : [];
    // Without such a line, the excuse stands if the time ends.
    for (const { found } of all) found.carryOver = doubts;
    const ending = await this.#withoutTheFault(all, line !== undefined);
    const hasCode = !this.trials.job.files.flatMap(pathsOf).every(isInert);
    for (const series of all) {
      const { found, isBrokenAtBase, failure } = series;
      if (ending?.type === 'fails') found.carryOver = [{ route: 'second-fault', file: line ?? ending.line }];
      const mayHide =
        (hasCode && (ending?.type === 'later-checks' || (!ending && keepsChecksFromRunning(series)))) ||
        (!ending && stopsNearAnEdit(failure, this.trials.job.files));
      if (isBrokenAtBase && mayHide) found.carryOver = [...doubts, { route: 'later-checks' }];
      if (ending?.type === 'needs-culprit') found.carryOver = [...doubts, { route: 'needs-culprit' }];
      if (ending?.type !== 'passes') continue;
      found.carryOver = [];
      if (isBrokenAtBase) found.withoutCulprit ??= { runs: 1, failed: 0 };
    }
  }

  /** `all` fail on the base too, which proves nothing. A second fault would turn the lean. */
  async checkUnproved(all: Series[]): Promise<void> {
    const ending = await this.#withoutTheFault(all, false);
    if (ending?.type === 'fails')
      for (const { found } of all) found.carryOver = [{ route: 'second-fault', file: ending.line }];
  }

  #mayHideAGate(all: Series[]): boolean {
    const { job } = this.trials;
    const own = all.find(({ scope }) => scope === 'whole');
    const [heads, bases] = own
      ? [outputsOf(own.head), outputsOf(own.base)]
      : [[job.first.output], outputsOf(this.base.wholeRuns)];
    return joinsSeveralChecks(job) || (bases.length > 0 && newLinesIn(heads, bases, job.files, stable).length > 0);
  }

  /** Even one test may hide a fault, because it stops at the first check that fails. */
  async #withoutTheFault(all: Series[], isSuspect: boolean): Promise<Ending | undefined> {
    const { job, isWholeCheap } = this.trials;
    const broken = all.filter((series) => series.isBrokenAtBase);
    const isWhole = isSuspect || (isWholeCheap && (mayHaveStoppedEarly(job) || this.#mayHideAGate(all)));
    if (!isWhole && broken.length === 0) return undefined;
    this.comparer.say(say`The base has this failure too. Checking that your change adds no second fault.`);
    await this.base.bisect(broken);
    const culprits = broken.flatMap((series) => this.base.breakers.get(series) ?? []);
    const edits = unique(culprits).map((culprit) => editsOf(culprit, job.checkout));
    const tried = isWhole ? all : broken;
    const ending =
      culprits.length > 0 || broken.length === 0
        ? await endingWithout(undone(edits, job), tried, isWhole, this.trials)
        : undefined;
    if (broken.length === 0 || (ending && (ending.type !== 'passes' || !addChecksTo(broken, edits)))) return ending;
    const earlier = ending ? { ending, keepsTests: false } : await this.#atAPass(all, broken, isWhole, isSuspect);
    if (earlier?.ending && (earlier.ending.type !== 'passes' || earlier.keepsTests)) return earlier.ending;
    // Without the base's fault, a test may lack its later checks too.
    const rest = await endingWithout(withoutChecks(broken, job), tried, isWhole, this.trials);
    const hasNoSite = broken.some((series) => !siteOf(series));
    return rest ?? (earlier?.ending && !isSuspect && hasNoSite ? { type: 'later-checks' } : undefined);
  }

  /** Several commits may have a part in the fault, so the change is moved onto one from before them all. */
  async #atAPass(
    all: Series[],
    broken: Series[],
    isWhole: boolean,
    isSuspect: boolean,
  ): Promise<{ ending?: Ending; keepsTests: boolean } | undefined> {
    const { job, isWholeCheap } = this.trials;
    const passes = [...(await this.base.recentPasses(broken)).values()];
    const oldest = historyOf(job).findLast(({ commit }) => passes.some((pass) => pass.commit === commit));
    const hasRunAll = passes.every(({ ranTheTest }) => ranTheTest);
    if (!oldest || passes.length < broken.length || !(hasRunAll || isWhole || isWholeCheap)) return undefined;
    const since = [editsBetween(oldest.commit, job.base, job.checkout)];
    const needsWhole = isWhole || !hasRunAll;
    const ending = await endingWithout(undone(since, job), needsWhole ? all : broken, needsWhole, this.trials);
    // That commit may lack the check that prints the line.
    return { ending, keepsTests: hasRunAll && !isSuspect && !addChecksTo(broken, since) };
  }

  #inRepeats(all: Series[]): string | undefined {
    // One command repeats many of them.
    return uniqueBy(all, ({ head }) => failedAmong(head)[0]?.printed).flatMap(({ head, base }) => {
      const outputs = outputsOf(failedAmong(head));
      const others = outputsOf([...failedAmong(base), ...base.slice(-MOST_COMPARED)]);
      return outputs.length >= 2
        ? [...newLinesIn(outputs, others, this.trials.job.files), ...higherCountIn(outputs, others)]
        : [];
    })[0];
  }

  /** The first run is compared with the base's whole command. A slow one is run only for a line that reads as a failure. */
  async #inWhole(all: Series[]): Promise<string | undefined> {
    const { first, files, checkout, base } = this.trials.job;
    if (all.some(({ scope }) => scope === 'whole') || !all[0]) return undefined;
    const [whole, heads] = [[all[0].anew('whole')], [first.output]];
    const runAt = async (commit: string): Promise<Outcome[]> => [
      ...(await this.trials.run(commit, whole, { isLikeFirst: true })).values(),
    ];
    // A run of one test may fail a gate, such as that for coverage, which the whole command passes.
    const alone = unique(outputsOf(all.flatMap((series) => failedAmong(series.base).slice(0, 1))));
    const bases = [...outputsOf(this.base.wholeRuns), sharedLines(first.output, alone)];
    if (this.base.wholeRuns.length === 0) {
      const known = all.flatMap(({ failure }) => [failure.message, ...failure.excerpt]);
      const unread = newLinesIn(heads, [...bases, ...known], files);
      if (!unread.some((line) => this.trials.isWholeCheap || weightOf(line) >= DEFINITE)) return undefined;
      bases.push(...outputsOf(await runAt(base)));
    }
    const repeats = all.every((series) => series.isBrokenAtBase) ? 1 : MOST_REPEATS;
    for (let run = 0; ; run++) {
      const [line] = newLinesIn(heads, bases, files);
      if (!line || run === repeats) return line;
      const outcomes = await runAt(checkout.head);
      if (outcomes[0]?.printed?.hasSucceeded) return undefined;
      heads.push(...outputsOf(outcomes));
    }
  }
}
