import { limited } from '../model/bytes.ts';
import { once } from '../model/collections.ts';
import type { Faults } from '../model/config.ts';
import { LimitError, reasonOf } from '../model/errors.ts';
import { type Extraction, type Failure, type JobStep, kindOf, undetailed, unread } from '../model/failure.ts';
import { inMiB, LIMITS } from '../model/limits.ts';
import { OWN_LINE } from '../model/run-step.ts';
import type { Bytes, StepResult } from '../model/sources.ts';
import { type Phrase, type Prose, say, trusted } from '../model/text/prose.ts';
import { CHECKOUT_WORDS, CheckoutReader, FOLDER_WORDS, FolderReader } from './checkouts.ts';
import { CallReader, CMAKE_TOOL_CALLS, SETTINGS_WORDS } from './cmake-calls.ts';
import { DIAGNOSTIC_WORDS } from './diagnostics/read.ts';
import { withSubjects } from './faults/outage.ts';
import { DockerRecap, logLine, type LogLine, stampOf } from './input/clean-line.ts';
import { KeywordSearch } from './input/keyword-search.ts';
import { LineFilter, type LineReader } from './input/line-filter.ts';
import { DIFF_WORDS } from './lint/printed-diff.ts';
import { platformShownBy } from './platform.ts';
import { showsAnError } from './ranking/rank.ts';
import { HINT_WORDS, isWrapper, SIGN_WORDS } from './ranking/signs.ts';
import { TRAP_WORDS } from './shell.ts';
import { CI_WORDS, endsInSuccess, type Mark, markOf } from './steps/ci-systems.ts';
import { isHookHeading, StepHeading } from './steps/github-heading.ts';
import { type FailuresByStep, jobFailures, ofParallelSteps, ofUnknownStep } from './steps/job-failures.ts';
import { LoggedStep } from './steps/logged-step.ts';
import { RollUpWatch } from './steps/roll-up.ts';
import { StepResults } from './steps/step-results.ts';
import { TEST_WORDS } from './tests/test-output.ts';

const SET_UP_WORDS = [...CHECKOUT_WORDS, ...FOLDER_WORDS, ...SETTINGS_WORDS, ...TRAP_WORDS];
const WORDS = [
  'ninja: ',
  ...CI_WORDS,
  ...DIAGNOSTIC_WORDS,
  ...DIFF_WORDS,
  ...SIGN_WORDS,
  ...TEST_WORDS,
  ...SET_UP_WORDS,
];
const keywords = once(() => new KeywordSearch(WORDS, CMAKE_TOOL_CALLS));
const keywordsWithHints = once(() => new KeywordSearch([...WORDS, ...HINT_WORDS], CMAKE_TOOL_CALLS));
/** Most steps are shorter than this, and are read whole. */
const LINES_ALWAYS_READ = 2000;
/** A step with more lines to read than this logs errors routinely, so similar lines are then skipped. */
const STEP_LINE_BUDGET = 10_000;
/** The same for the whole log, so that many short steps take no longer than one long one. */
const LOG_LINE_BUDGET = 50_000;
const MOST_ERROR_TIMES = 50;
/** A Docker action is taken to have failed if it has an error message among this many last lines. */
const LAST_LINES = 3;
const MOST_EXPERIMENTS = 50;
const TOO_MANY_ERRORS = say`The step printed too many similar errors to read them all, and one may be a real failure.`;

/** Splits a log into the CI system's steps, and collects what failed in each. */
class LogReader implements LineReader {
  /** The last line of JSON that the `run` action printed in each step. */
  readonly experiments = new Map<JobStep | undefined, string>();
  readonly #failures: FailuresByStep = { failed: [], passed: [], allowed: [], required: new Set() };
  #failureCount = 0;
  readonly #gaps = new Set<Prose>();
  readonly #settings = new CallReader();
  readonly #folders = new FolderReader();
  readonly #checkouts = new CheckoutReader();
  readonly #rollUp = new RollUpWatch();
  readonly #docker = new DockerRecap();
  #step: LoggedStep;
  #hookHeading: StepHeading | undefined;
  #heading = new StepHeading('Set up job', 1);
  #isGitHubLog = false;
  #linesInStep = 0;
  #linesInLog = 0;
  /** Counts from the last line that was the CI system's own, or that showed a build setting. */
  #linesSinceMark = 0;
  /** The latest line that may have a time stamp. */
  #lastStampedLine = '';
  #errorTimes: number[] = [];
  #hasParallelSteps = false;
  /** A step has ended, and neither the log nor the API says whether it passed. */
  #hasUnknownResult = false;
  #hasGuessed = false;
  #jobHasFailed = false;
  /** The CI system opened a step, and has not yet said that it or the job ended. */
  #isInOpenStep = false;
  #isCleaningUp = false;
  #isJustAfterFailedJob = false;
  #showsSuccess = false;

  constructor(
    private readonly extraFaults: Faults,
    private readonly results: StepResults,
  ) {
    this.#step = new LoggedStep(extraFaults);
  }

  get wantsEveryLine(): boolean {
    if (this.#linesInStep < LINES_ALWAYS_READ && !this.isOverLineBudget) return true;
    return this.#heading.isOpen || this.#step.output.isOpen || this.#settings.isInCall || this.#checkouts.awaitsCommit;
  }

  get keywords(): KeywordSearch {
    return this.isOverLineBudget ? keywords() : keywordsWithHints();
  }

  get isOverLineBudget(): boolean {
    return this.#linesInStep >= STEP_LINE_BUDGET || this.#linesInLog >= LOG_LINE_BUDGET;
  }

  get isInOversizedBlock(): boolean {
    return this.#step.output.isInOversizedBlock;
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
    this.#linesInLog++;
    this.#checkouts.read(line.text);
    this.#folders.read(line.text);
    this.#isGitHubLog ||= whole.startsWith('##[group]');
    this.#isJustAfterFailedJob &&= line.text === '' || mark === 'step failed';
    if (!line.isAnnotation && this.#readsHookHeading(whole)) return;
    if (mark === 'step starts') this.#startStep(whole, stampOf(raw));
    if (mark !== 'job passed' && raw.length > line.exact.length) this.#lastStampedLine = raw;
    if (line.isAnnotation) this.#errorTimes.splice(MOST_ERROR_TIMES, 1, this.#time);
    const isSetting = !this.#step.output.isOpen && this.#settings.read(line.text);
    this.#linesSinceMark = mark || isSetting || line.isAnnotation ? 0 : this.#linesSinceMark + 1;
    if (mark === 'step starts' || (!line.isAnnotation && this.#heading.read(line.line))) return;
    if (line.isAnnotation) for (const heading of [this.#heading, this.#hookHeading]) heading?.close();
    if (whole.startsWith(`${OWN_LINE}{`) && this.experiments.size < MOST_EXPERIMENTS)
      this.experiments.set(this.#jobStep, raw.slice(raw.indexOf(OWN_LINE) + OWN_LINE.length));
    if (mark) this.#readMark(mark, line);
    else if (!this.#isCleaningUp) this.#step.read(line, this.#docker.isRepeat);
    if (this.#failureCount + this.#step.output.failureCount > LIMITS.failures)
      throw new LimitError(say`it holds more than ${LIMITS.failures} failures`);
  }

  skip(): void {
    if (!this.#isCleaningUp) this.#step.output.skip();
  }

  skipByGuess(): void {
    this.#hasGuessed ||= !this.#isCleaningUp;
  }

  lineWasCut(): void {
    this.#gaps.add(say`A line of the log is over the limit of ${inMiB(LIMITS.lineLength)}, and its end was not read.`);
  }

  finish(stoppedBy?: Phrase): Extraction {
    if (stoppedBy) this.#gaps.add(say`The log was not read to its end: ${stoppedBy}.`);
    // CI systems other than GitHub's may end the log without a word when a step calls `exit`.
    this.#step.hasFailed ||= this.#isInOpenStep && !this.#isGitHubLog && !this.#jobHasFailed && !stoppedBy;
    this.#endStep(this.#jobHasFailed || this.#showsSuccess);
    const found = jobFailures(this.#failures, this.#showsSuccess && !this.#jobHasFailed);
    // The step that waits for parallel ones fails with them, and prints no error.
    for (const { name } of this.#hasParallelSteps || stoppedBy ? [] : this.results.unexplained)
      found.push(undetailed(say`The step ${name} failed, and the log does not show why.`));
    if (this.#isInOpenStep && this.#isGitHubLog && !stoppedBy && found.some((failure) => kindOf(failure) !== 'other'))
      this.#gaps.add(say`The log ends in the middle of a step.`);
    const failures = [...found.slice(0, LIMITS.failures), ...[...this.#gaps].map((gap) => unread(gap))];
    return {
      failures,
      showsSuccess: this.#showsSuccess && !this.#jobHasFailed && !this.#hasUnknownResult && failures.length === 0,
      checkouts: this.#checkouts.checkouts,
      isRollUp: this.#rollUp.isRollUp && this.#gaps.size === 0,
    };
  }

  /** Only GitHub's logs name their steps. */
  get #jobStep(): JobStep | undefined {
    return this.#isGitHubLog ? this.#heading.step : undefined;
  }

  get #time(): number {
    return Date.parse(stampOf(this.#lastStampedLine) ?? '');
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
    this.#isInOpenStep = !line.startsWith('Post job');
    this.#showsSuccess = false;
  }

  #readMark(mark: Mark, { text }: LogLine): void {
    // A step that ran a whole job inside it passes on that job's failure.
    if (mark === 'noise' || (mark === 'step failed' && this.#isJustAfterFailedJob && isWrapper(text))) return;
    if (mark === 'parallel steps') return this.#waitForParallelSteps();
    if (mark === 'step is allowed to fail') return void (this.#step.isAllowedToFail = true);
    this.#isCleaningUp = mark === 'clean-up starts';
    if (mark === 'clean-up starts') return;
    this.#isInOpenStep = false;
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
    const result = this.results.resultOf(heading, times.at(-1) ?? NaN);
    if (step.isDockerAction && !step.hasFailed) {
      const lastLines = output.transcript.slice(-LAST_LINES);
      step.hasFailed = result.conclusion ? result.conclusion === 'failed' : showsAnError(lastLines);
      this.#hasUnknownResult ||= !result.conclusion;
    }
    const isAllowed = step.hasFailed && (step.isAllowedToFail || result.conclusion === 'passed');
    const hasFailed = step.hasFailed && !isAllowed;
    if (isAllowed) this.#keep(roots(), this.#failures.allowed);
    else if (isKnownToEnd && !hasFailed) this.#keep(printed, this.#failures.passed);
    else {
      const isMixed = result.isMixed || step.isMixed;
      const found = isMixed ? ofParallelSteps(roots(), step.errors, result.hasOnePassed) : roots();
      // A skipped line may have shown another failure, so these excuse nothing.
      const failures = this.#hasGuessed ? found.map((each) => ({ ...each, unproven: TOO_MANY_ERRORS })) : found;
      this.#keep(failures, this.#failures.failed);
      if (result.conclusion === 'failed') this.#failures.required.add(heading);
      if (failures.length > 0) this.results.sawFailure(times);
      this.#showsSuccess =
        !hasFailed && !this.#isInOpenStep && output.unclaimed.length === 0 && endsInSuccess(output.tail);
    }
    this.#rollUp.stepEnded(this.#heading, hasFailed);
    this.#jobHasFailed ||= hasFailed;
    this.#hasGuessed = false;
    [this.#step, this.#errorTimes, this.#linesInStep] = [new LoggedStep(this.extraFaults), [], 0];
  }

  #keep(failures: Failure[], list: Failure[]): void {
    this.#failureCount += failures.length;
    const build = structuredClone(failures.length > 0 ? this.#settings.settings : undefined);
    const context = { step: this.#jobStep, build, folders: this.#folders.folders };
    for (const each of failures) list.push(withSubjects({ ...each, ...context, platform: platformShownBy(each) }));
  }
}

/** Streams a log in UTF-8. If it breaks off or passes a limit, the rest becomes an `unread` failure. */
export async function readLog(bytes: Bytes, extraFaults: Faults = [], steps: StepResult[] = []): Promise<Extraction> {
  const reader = new LogReader(extraFaults, new StepResults(steps));
  const filter = new LineFilter(reader);
  try {
    for await (const chunk of limited(bytes, LIMITS.logBytes, say`it`)) filter.write(chunk);
    filter.end();
  } catch (error) {
    return reader.finish(reasonOf(error));
  }
  const extraction = reader.finish();
  if (reader.experiments.size === 0) return extraction;
  const { withObservations } = await import('./experiment-line.ts');
  return { ...extraction, failures: withObservations(extraction.failures, reader.experiments) };
}
