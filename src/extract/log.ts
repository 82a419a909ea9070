import type { FaultPattern } from '../model/config.ts';
import { LimitError, reasonOf } from '../model/errors.ts';
import { type Extraction, type Failure, kindOf, unread } from '../model/failure.ts';
import { inMiB, LIMITS } from '../model/limits.ts';
import type { Bytes } from '../model/sources.ts';
import { limited } from '../text/bytes.ts';
import { once } from '../text/collections.ts';
import { own, type Phrase, type Prose, say } from '../text/prose.ts';
import { CMAKE_TOOL_CALLS, platformShownBy, SETTINGS_WORDS, SettingsReader } from './build-settings.ts';
import { CI_WORDS, type Mark, markOf } from './ci-systems.ts';
import { DIAGNOSTIC_WORDS } from './diagnostics/read.ts';
import { withSubjects } from './faults/subjects.ts';
import { StepHeading } from './github-steps.ts';
import { type LogLine, logLine, stampOf } from './input/clean-line.ts';
import { DockerRecap } from './input/docker-recap.ts';
import { type LineReader, Sieve } from './input/sieve.ts';
import { Triggers } from './input/triggers.ts';
import { DIFF_WORDS } from './lint/printed-diff.ts';
import { jobFailures } from './passed-steps.ts';
import { HINT_WORDS, isWrapper, SIGN_WORDS } from './ranking/signs.ts';
import { RollUpWatch } from './roll-up.ts';
import { rootsOf } from './roots.ts';
import { Step } from './step.ts';
import { endsInSuccess } from './success.ts';
import { TEST_WORDS } from './tests/test-output.ts';

const WORDS = [
  'ninja: ',
  ...CI_WORDS,
  ...DIAGNOSTIC_WORDS,
  ...DIFF_WORDS,
  ...SIGN_WORDS,
  ...TEST_WORDS,
  ...SETTINGS_WORDS,
];
const triggers = once(() => new Triggers(WORDS, CMAKE_TOOL_CALLS));
const triggersWithHints = once(() => new Triggers([...WORDS, ...HINT_WORDS], CMAKE_TOOL_CALLS));
/** Most steps are shorter than this, and are read whole. */
const LINES_ALWAYS_READ = 2000;
/** A step that has had this many lines read prints errors as a matter of course. */
const LINES_READ_PATIENTLY = 10_000;
/** Many short steps must not take longer than one long one. */
const LINES_READ_PATIENTLY_IN_ALL = 50_000;
const MOST_ERRORS = 20;

/** Splits a log into the CI system's steps, and collects what failed in each. */
class LogReader implements LineReader {
  readonly #failures: Failure[] = [];
  /** What steps that passed printed, which looks like a failure. */
  readonly #tolerated: Failure[] = [];
  readonly #gaps = new Set<Prose>();
  readonly #settings = new SettingsReader();
  readonly #rollUp = new RollUpWatch();
  readonly #docker = new DockerRecap();
  #step: Step;
  #heading = new StepHeading('Set up job', 1);
  #isOfGitHub = false;
  #linesInStep = 0;
  #linesInAll = 0;
  /** Since a word of the CI system, or a setting of the build. */
  #linesSinceMark = 0;
  #errors: string[] = [];
  #stepHasFailed = false;
  #hasGuessed = false;
  #jobHasFailed = false;
  /** The CI system opened a step, and has not yet said that it or the job ended. */
  #awaitsEnd = false;
  #isCleaningUp = false;
  #isJustAfterFailedJob = false;
  #showsSuccess = false;

  constructor(private readonly extraFaults: readonly FaultPattern[]) {
    this.#step = new Step(extraFaults);
  }

  get wantsEveryLine(): boolean {
    const isEarly = this.#linesInStep < LINES_ALWAYS_READ && !this.isWeary;
    return isEarly || this.#heading.isOpen || this.#step.isOpen || this.#settings.isInCall;
  }

  get triggers(): Triggers {
    return this.isWeary ? triggers() : triggersWithHints();
  }

  get isWeary(): boolean {
    return this.#linesInStep >= LINES_READ_PATIENTLY || this.#linesInAll >= LINES_READ_PATIENTLY_IN_ALL;
  }

  get isInEndlessBlock(): boolean {
    return this.#step.isInEndlessBlock;
  }

  understoodAnyOfLast(lines: number): boolean {
    return this.#linesSinceMark < lines || (!this.#isCleaningUp && this.#step.understoodAnyOfLast(lines));
  }

  read(raw: string): void {
    const printed = logLine(raw);
    const original = this.#docker.original(printed.exact);
    const line = original === printed.exact ? printed : logLine(original);
    const whole = line.line.trimStart();
    const mark = markOf(line.isAnnotation ? `##[error]${line.text}` : whole.slice(0, 16_000));
    this.#linesInStep++;
    this.#linesInAll++;
    this.#isOfGitHub ||= whole.startsWith('##[group]');
    this.#isJustAfterFailedJob &&= line.text === '' || mark === 'step failed';
    if (mark === 'step starts') this.#startStep(whole, stampOf(raw));
    const isSetting = !this.#step.isOpen && this.#settings.read(line.text);
    this.#linesSinceMark = mark || isSetting || line.isAnnotation ? 0 : this.#linesSinceMark + 1;
    if (mark === 'step starts' || (!line.isAnnotation && this.#heading.read(line.line))) return;
    if (line.isAnnotation) this.#heading.close();
    if (mark) this.#readMark(mark, line);
    else if (!this.#isCleaningUp) this.#readOutput(line);
    if (this.#failures.length + this.#tolerated.length + this.#step.failureCount > LIMITS.failures)
      throw new LimitError(say`it holds more than ${LIMITS.failures} failures`);
  }

  skip(): void {
    if (!this.#isCleaningUp) this.#step.skip();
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
    this.#stepHasFailed ||= this.#awaitsEnd && !this.#isOfGitHub && !this.#jobHasFailed && !stoppedBy;
    this.#endStep(this.#jobHasFailed || this.#showsSuccess);
    const found = jobFailures(this.#failures, this.#tolerated, this.#showsSuccess && !this.#jobHasFailed);
    if (this.#awaitsEnd && this.#isOfGitHub && !stoppedBy && found.some((failure) => kindOf(failure) !== 'other'))
      this.#gaps.add(say`The log ends in the middle of a step.`);
    const failures = [...found.slice(0, LIMITS.failures), ...[...this.#gaps].map((gap) => unread(gap))];
    return {
      failures,
      showsSuccess: this.#showsSuccess && !this.#jobHasFailed && failures.length === 0,
      builtCommit: this.#settings.builtCommit,
      isRollUp: this.#rollUp.isRollUp && this.#gaps.size === 0,
    };
  }

  #startStep(line: string, startedAt: string | undefined): void {
    this.#endStep(true);
    this.#heading = new StepHeading(line, this.#heading.step.ordinal + 1, startedAt);
    this.#isCleaningUp = false;
    this.#awaitsEnd = !line.startsWith('Post job');
    this.#showsSuccess = false;
  }

  #readOutput(line: LogLine): void {
    // A problem matcher puts `##[error]` before a compiler's own line, and the step goes on.
    this.#stepHasFailed ||= line.isAnnotation;
    const [marker] = /^##\[(?:warning|command)\]/.exec(line.text) ?? [];
    if (this.#docker.isRepeat) this.#step.readRepeated(line.text);
    else if (!marker) this.#step.read(line);
    else if (marker === '##[warning]') this.#step.note(`warning: ${line.text.slice(marker.length)}`);
  }

  #readMark(mark: Mark, { text }: LogLine): void {
    // A step that ran a whole job inside it passes on that job's failure.
    if (mark === 'noise' || (mark === 'step failed' && this.#isJustAfterFailedJob && isWrapper(text))) return;
    this.#isCleaningUp = mark === 'clean-up starts';
    if (mark === 'clean-up starts') return;
    this.#awaitsEnd = false;
    if (mark === 'step failed' || (mark === 'job failed' && !this.#jobHasFailed)) {
      this.#stepHasFailed = true;
      if (this.#errors.length < MOST_ERRORS) this.#errors.push(text.replace(/^Error: (?=Process)/, ''));
    }
    if (mark === 'step failed') return;
    this.#endStep(true);
    this.#showsSuccess = mark === 'job passed';
    this.#isJustAfterFailedJob = this.#jobHasFailed;
  }

  /** `isKnownToEnd` says that the step passed, unless the CI system said that it failed. */
  #endStep(isKnownToEnd: boolean): void {
    const [output, hasFailed, { script }] = [this.#step.end(), this.#stepHasFailed, this.#heading.step];
    if (this.#step.overflow) this.#gaps.add(say`Part of the log was not read: ${own(this.#step.overflow)}.`);
    if (isKnownToEnd && !hasFailed) this.#keep([...output.commands, ...output.tests], this.#tolerated);
    else {
      const roots = rootsOf(output, { hasFailed, errors: this.#errors, script, extraFaults: this.extraFaults });
      this.#keep(roots, this.#failures);
      // The runner is at fault only if nothing else failed, and a guess cannot show that.
      if (this.#hasGuessed && roots.length > 0 && roots.every((failure) => kindOf(failure) === 'environment'))
        this.#gaps.add(say`The step printed too many similar errors to read them all, and one may be a real failure.`);
      this.#showsSuccess =
        !hasFailed && !this.#awaitsEnd && output.leftovers.length === 0 && endsInSuccess(output.tail);
    }
    this.#rollUp.stepEnded(this.#heading, hasFailed);
    this.#jobHasFailed ||= hasFailed;
    this.#hasGuessed = false;
    [this.#step, this.#errors, this.#stepHasFailed, this.#linesInStep] = [new Step(this.extraFaults), [], false, 0];
  }

  #keep(failures: Failure[], list: Failure[]): void {
    const build = structuredClone(failures.length > 0 ? this.#settings.settings : undefined);
    const step = this.#isOfGitHub ? this.#heading.step : undefined;
    for (const failure of failures) {
      // The platform is part of the stored fingerprint.
      const platform = platformShownBy({ ...failure, ...failure.fingerprinted });
      list.push(withSubjects({ ...failure, step, build, platform }));
    }
  }
}

/** Streams a log in UTF-8. If it breaks off or passes a limit, the rest becomes an `unread` failure. */
export async function readLog(bytes: Bytes, extraFaults: readonly FaultPattern[] = []): Promise<Extraction> {
  const reader = new LogReader(extraFaults);
  const sieve = new Sieve(reader);
  try {
    for await (const chunk of limited(bytes, LIMITS.logBytes, say`it`)) sieve.write(chunk);
    sieve.end();
  } catch (error) {
    return reader.finish(reasonOf(error));
  }
  return reader.finish();
}
