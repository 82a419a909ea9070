import { limited } from '../model/bytes.ts';
import { once } from '../model/collections.ts';
import type { FaultPattern } from '../model/config.ts';
import { LimitError, reasonOf } from '../model/errors.ts';
import { type Extraction, type Failure, type JobStep, kindOf, newFailure, unread } from '../model/failure.ts';
import { inMiB, LIMITS } from '../model/limits.ts';
import { OWN_LINE } from '../model/run-step.ts';
import type { Bytes, StepResult } from '../model/sources.ts';
import { type Phrase, type Prose, say, trusted } from '../model/text/prose.ts';
import { CMAKE_TOOL_CALLS, platformShownBy, SETTINGS_WORDS, SettingsReader } from './build-settings.ts';
import { CHECKOUT_WORDS, CheckoutReader } from './checkouts.ts';
import { CI_WORDS, type Mark, markOf } from './ci-systems.ts';
import { DIAGNOSTIC_WORDS } from './diagnostics/read.ts';
import { TRAP_WORDS } from './exit-trap.ts';
import { withSubjects } from './faults/subjects.ts';
import { isHookHeading, StepHeading } from './github-steps.ts';
import { logLine, type LogLine, stampOf } from './input/clean-line.ts';
import { DockerRecap } from './input/docker-recap.ts';
import { type LineReader, Sieve } from './input/sieve.ts';
import { Triggers } from './input/triggers.ts';
import { DIFF_WORDS } from './lint/printed-diff.ts';
import { LoggedStep } from './logged-step.ts';
import { ofParallelSteps, ofUnknownStep } from './parallel-steps.ts';
import { type FailuresByStep, jobFailures } from './passed-steps.ts';
import { showsAnError } from './ranking/rank.ts';
import { HINT_WORDS, isWrapper, SIGN_WORDS } from './ranking/signs.ts';
import { RollUpWatch } from './roll-up.ts';
import { StepResults } from './step-results.ts';
import { endsInSuccess } from './success.ts';
import { TEST_WORDS } from './tests/test-output.ts';

const WORDS = [
  'ninja: ',
  ...CHECKOUT_WORDS,
  ...CI_WORDS,
  ...DIAGNOSTIC_WORDS,
  ...DIFF_WORDS,
  ...SIGN_WORDS,
  ...TEST_WORDS,
  ...SETTINGS_WORDS,
  ...TRAP_WORDS,
];
const triggers = once(() => new Triggers(WORDS, CMAKE_TOOL_CALLS));
const triggersWithHints = once(() => new Triggers([...WORDS, ...HINT_WORDS], CMAKE_TOOL_CALLS));
/** Most steps are shorter than this, and are read whole. */
const LINES_ALWAYS_READ = 2000;
/** A step that has had this many lines read prints errors as a matter of course. */
const LINES_READ_PATIENTLY = 10_000;
/** Many short steps must not take longer than one long one. */
const LINES_READ_PATIENTLY_IN_ALL = 50_000;
const MOST_ERROR_TIMES = 50;
const LAST_WORDS = 3;
const MOST_EXPERIMENTS = 50;

/** Splits a log into the CI system's steps, and collects what failed in each. */
class LogReader implements LineReader {
  /** The last line of JSON that the `run` action printed in each step. */
  readonly experiments = new Map<JobStep | undefined, string>();
  readonly #failures: FailuresByStep = { failed: [], passed: [], allowed: [] };
  #failureCount = 0;
  readonly #gaps = new Set<Prose>();
  readonly #settings = new SettingsReader();
  readonly #checkouts = new CheckoutReader();
  readonly #rollUp = new RollUpWatch();
  readonly #docker = new DockerRecap();
  #step: LoggedStep;
  #hookHeading: StepHeading | undefined;
  #heading = new StepHeading('Set up job', 1);
  #isOfGitHub = false;
  #linesInStep = 0;
  #linesInAll = 0;
  /** Since a word of the CI system, or a setting of the build. */
  #linesSinceMark = 0;
  /** The latest line that may have a time stamp, and the times of the step's errors. */
  #stamped = '';
  #errorTimes: number[] = [];
  #hasParallelSteps = false;
  /** A step has ended, and nothing says how. */
  #hasOpenResult = false;
  #hasGuessed = false;
  #jobHasFailed = false;
  /** The CI system opened a step, and has not yet said that it or the job ended. */
  #awaitsEnd = false;
  #isCleaningUp = false;
  #isJustAfterFailedJob = false;
  #showsSuccess = false;

  constructor(
    private readonly extraFaults: readonly FaultPattern[],
    private readonly results: StepResults,
  ) {
    this.#step = new LoggedStep(extraFaults);
  }

  get wantsEveryLine(): boolean {
    const isEarly = this.#linesInStep < LINES_ALWAYS_READ && !this.isOverLineBudget;
    return (
      isEarly ||
      this.#heading.isOpen ||
      this.#step.output.isOpen ||
      this.#settings.isInCall ||
      this.#checkouts.awaitsCommit
    );
  }

  get triggers(): Triggers {
    return this.isOverLineBudget ? triggers() : triggersWithHints();
  }

  get isOverLineBudget(): boolean {
    return this.#linesInStep >= LINES_READ_PATIENTLY || this.#linesInAll >= LINES_READ_PATIENTLY_IN_ALL;
  }

  get isInEndlessBlock(): boolean {
    return this.#step.output.isInEndlessBlock;
  }

  understoodAnyOfLast(lines: number): boolean {
    return this.#linesSinceMark < lines || (!this.#isCleaningUp && this.#step.output.understoodAnyOfLast(lines));
  }

  read(raw: string): void {
    const printed = logLine(raw);
    const original = this.#docker.original(printed.exact);
    const line = original === printed.exact ? printed : logLine(original);
    const whole = line.line.trimStart();
    const mark = markOf(line.isAnnotation ? `##[error]${line.text}` : whole.slice(0, 16_000));
    this.#linesInStep++;
    this.#linesInAll++;
    this.#checkouts.read(line.text);
    this.#isOfGitHub ||= whole.startsWith('##[group]');
    this.#isJustAfterFailedJob &&= line.text === '' || mark === 'step failed';
    if (!line.isAnnotation && this.#readsHookHeading(whole)) return;
    if (mark === 'step starts') this.#startStep(whole, stampOf(raw));
    if (mark !== 'job passed' && raw.length > line.exact.length) this.#stamped = raw;
    if (line.isAnnotation) this.#errorTimes.splice(MOST_ERROR_TIMES, 1, this.#time);
    const isSetting = !this.#step.output.isOpen && this.#settings.read(line.text);
    this.#linesSinceMark = mark || isSetting || line.isAnnotation ? 0 : this.#linesSinceMark + 1;
    if (mark === 'step starts' || (!line.isAnnotation && this.#heading.read(line.line))) return;
    if (line.isAnnotation) for (const heading of [this.#heading, this.#hookHeading]) heading?.close();
    if (whole.startsWith(`${OWN_LINE}{`) && this.experiments.size < MOST_EXPERIMENTS)
      this.experiments.set(
        this.#isOfGitHub ? this.#heading.step : undefined,
        raw.slice(raw.indexOf(OWN_LINE) + OWN_LINE.length),
      );
    if (mark) this.#readMark(mark, line);
    else if (!this.#isCleaningUp) this.#step.read(line, this.#docker.isRepeat);
    if (this.#failureCount + this.#step.output.failureCount > LIMITS.failures)
      throw new LimitError(say`it holds more than ${LIMITS.failures} failures`);
  }

  skip(): void {
    if (!this.#isCleaningUp) this.#step.output.skip();
  }

  guess(): void {
    this.#hasGuessed ||= !this.#isCleaningUp;
  }

  lineWasCut(): void {
    this.#gaps.add(say`A line of the log is over the limit of ${inMiB(LIMITS.lineLength)}, and its end was not read.`);
  }

  finish(stoppedBy?: Phrase): Extraction {
    if (stoppedBy) this.#gaps.add(say`The log was not read to its end: ${stoppedBy}.`);
    // A system other than GitHub's stops the job where a step calls `exit`, and may say nothing more.
    this.#step.hasFailed ||= this.#awaitsEnd && !this.#isOfGitHub && !this.#jobHasFailed && !stoppedBy;
    this.#endStep(this.#jobHasFailed || this.#showsSuccess);
    const found = jobFailures(this.#failures, this.#showsSuccess && !this.#jobHasFailed);
    // The step that waits for parallel ones fails with them, and prints no error.
    for (const { name } of this.#hasParallelSteps || stoppedBy ? [] : this.results.unexplained) {
      const message = say`The step ${name} failed, and the log does not show why.`;
      found.push(newFailure({ type: 'unrecognised' }, message, { isOwnMessage: true }));
    }
    if (this.#awaitsEnd && this.#isOfGitHub && !stoppedBy && found.some((failure) => kindOf(failure) !== 'other'))
      this.#gaps.add(say`The log ends in the middle of a step.`);
    const failures = [...found.slice(0, LIMITS.failures), ...[...this.#gaps].map((gap) => unread(gap))];
    return {
      failures,
      showsSuccess: this.#showsSuccess && !this.#jobHasFailed && !this.#hasOpenResult && failures.length === 0,
      checkouts: this.#checkouts.checkouts,
      isRollUp: this.#rollUp.isRollUp && this.#gaps.size === 0,
    };
  }

  get #time(): number {
    return Date.parse(stampOf(this.#stamped) ?? '');
  }

  #readsHookHeading(line: string): boolean {
    if (this.#hookHeading?.read(line)) return true;
    if (!this.#step.isEmpty || !isHookHeading(line)) return false;
    this.#hookHeading = new StepHeading(line, 0);
    return true;
  }

  #startStep(line: string, startedAt: string | undefined): void {
    this.#endStep(true);
    this.#heading = new StepHeading(line, this.#heading.step.ordinal + 1, startedAt);
    this.#isCleaningUp = false;
    this.#awaitsEnd = !line.startsWith('Post job');
    this.#showsSuccess = false;
  }

  #readMark(mark: Mark, { text }: LogLine): void {
    // A step that ran a whole job inside it passes on that job's failure.
    if (mark === 'noise' || (mark === 'step failed' && this.#isJustAfterFailedJob && isWrapper(text))) return;
    if (mark === 'parallel steps') return this.#waitForParallelSteps();
    this.#isCleaningUp = mark === 'clean-up starts';
    if (mark === 'clean-up starts') return;
    this.#awaitsEnd = false;
    if (mark === 'step failed' || (mark === 'job failed' && !this.#jobHasFailed)) this.#step.fail(text);
    if (mark === 'step failed') return;
    this.#endStep(true);
    this.#showsSuccess = mark === 'job passed';
    this.#isJustAfterFailedJob = this.#jobHasFailed;
  }

  #waitForParallelSteps(): void {
    this.#hasParallelSteps = this.#step.isMixed = true;
    if (!this.results.fitsLog) this.#failures.failed = this.#failures.failed.map(ofUnknownStep);
  }

  /** `isKnownToEnd` says that the step passed, unless the CI system said that it failed. */
  #endStep(isKnownToEnd: boolean): void {
    const [step, heading] = [this.#step, this.#heading.step];
    const { output, printed, roots } = step.end(heading.script);
    if (step.overflow) this.#gaps.add(say`Part of the log was not read: ${trusted(step.overflow)}.`);
    if (step.isEmpty) this.results.sawEmptyHeading(heading);
    const times = this.#errorTimes.length > 0 ? this.#errorTimes : [this.#time];
    const placing = this.results.place(heading, times.at(-1) ?? NaN);
    if (step.isDockerAction && !step.hasFailed) {
      const lastWords = output.transcript.slice(-LAST_WORDS);
      step.hasFailed = placing.conclusion ? placing.conclusion === 'failed' : showsAnError(lastWords);
      this.#hasOpenResult ||= !placing.conclusion;
    }
    const isAllowed = step.hasFailed && placing.conclusion === 'passed';
    const hasFailed = step.hasFailed && !isAllowed;
    if (isAllowed) this.#keep(roots(), this.#failures.allowed);
    else if (isKnownToEnd && !hasFailed) this.#keep(printed, this.#failures.passed);
    else {
      const failures =
        placing.isMixed || step.isMixed ? ofParallelSteps(roots(), step.errors, placing.hasOnePassed) : roots();
      this.#keep(failures, this.#failures.failed);
      if (failures.length > 0) this.results.sawFailure(times);
      // The runner is at fault only if nothing else failed, and a guess cannot show that.
      if (this.#hasGuessed && failures.length > 0 && failures.every((failure) => kindOf(failure) === 'environment'))
        this.#gaps.add(say`The step printed too many similar errors to read them all, and one may be a real failure.`);
      this.#showsSuccess =
        !hasFailed && !this.#awaitsEnd && output.leftovers.length === 0 && endsInSuccess(output.tail);
    }
    this.#rollUp.stepEnded(this.#heading, hasFailed);
    this.#jobHasFailed ||= hasFailed;
    this.#hasGuessed = false;
    [this.#step, this.#errorTimes, this.#linesInStep] = [new LoggedStep(this.extraFaults), [], 0];
  }

  #keep(failures: Failure[], list: Failure[]): void {
    this.#failureCount += failures.length;
    const build = structuredClone(failures.length > 0 ? this.#settings.settings : undefined);
    const step = this.#isOfGitHub ? this.#heading.step : undefined;
    for (const failure of failures) {
      const platform = platformShownBy(failure);
      list.push(withSubjects({ ...failure, step, build, platform }));
    }
  }
}

/** Streams a log in UTF-8. If it breaks off or passes a limit, the rest becomes an `unread` failure. */
export async function readLog(
  bytes: Bytes,
  extraFaults: readonly FaultPattern[] = [],
  steps: readonly StepResult[] = [],
): Promise<Extraction> {
  const reader = new LogReader(extraFaults, new StepResults(steps));
  const sieve = new Sieve(reader);
  try {
    for await (const chunk of limited(bytes, LIMITS.logBytes, say`it`)) sieve.write(chunk);
    sieve.end();
  } catch (error) {
    return reader.finish(reasonOf(error));
  }
  const extraction = reader.finish();
  if (reader.experiments.size === 0) return extraction;
  const { withObservations } = await import('./experiment-line.ts');
  return { ...extraction, failures: withObservations(extraction.failures, reader.experiments) };
}
