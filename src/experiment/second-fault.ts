// The change may add a fault behind the failures that the base has too: one that no reader knows, or that they keep from showing.
import { stable } from '../logs/compare/masks.ts';
import { DEFINITE, weightOf } from '../logs/ranking/signs.ts';
import { type ChangedFile, editsIn, pathsOf } from '../model/change.ts';
import { unique, uniqueBy } from '../model/collections.ts';
import { type Failure, kindOf } from '../model/failure.ts';
import type { CarryOver } from '../model/observation.ts';
import { say } from '../model/text/prose.ts';
import { joinsSeveralChecks, mayHaveStoppedEarly } from './after-failure.ts';
import type { BaseCheck } from './base-check.ts';
import { isInert, isScript } from './carry-over/file-kinds.ts';
import type { Comparer } from './comparer.ts';
import { endingOnceMended } from './mended.ts';
import { exactWordsOf, higherCountIn, newLinesIn, sharedLines } from './new-output.ts';
import type { Outcome } from './outcome.ts';
import type { Series } from './series.ts';
import type { Trials } from './trials.ts';
import type { Ending } from './without-fault.ts';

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

/** A whole file of tests fails where it cannot be loaded. */
const keepsChecksFromRunning = ({ site, failure }: Series): boolean =>
  site?.hidesChecks === true || (kindOf(failure) === 'test' && isScript(failure.target ?? ''));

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
    for (const { found } of all) found.carryOver = doubts;
    let ending: Ending | undefined;
    try {
      ending = await this.#withoutTheFault(all, line !== undefined);
    } finally {
      // If the time ends, the answer is that of a trial which could not be made.
      for (const series of all) {
        series.found.carryOver = this.#doubtsAfter(ending, doubts, series);
        if (ending?.type === 'passes' && series.isBrokenAtBase) series.found.withoutCulprit ??= { runs: 1, failed: 0 };
      }
    }
  }

  #doubtsAfter(ending: Ending | undefined, doubts: CarryOver[], series: Series): CarryOver[] {
    const { files } = this.trials.job;
    if (ending?.type === 'passes') return [];
    if (ending?.type === 'fails') return [{ route: 'second-fault', file: doubts[0]?.file ?? ending.line }];
    if (ending?.type === 'needs-culprit') return [...doubts, { route: 'needs-culprit' }];
    const hasCode = !files.flatMap(pathsOf).every(isInert);
    const mayHide =
      (hasCode && (ending !== undefined || keepsChecksFromRunning(series))) || stopsNearAnEdit(series.failure, files);
    return series.isBrokenAtBase && mayHide ? [...doubts, { route: 'later-checks' }] : doubts;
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
    const isWhole = isSuspect || (isWholeCheap && (mayHaveStoppedEarly(job) || this.#mayHideAGate(all)));
    if (!isWhole && !all.some((series) => series.isBrokenAtBase)) return undefined;
    this.comparer.say(say`The base has this failure too. Checking that your change adds no second fault.`);
    return endingOnceMended({ all, isWhole, isSuspect }, this.base, this.trials);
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
