import type { FaultPattern } from '../model/config.ts';
import { LimitError, reasonOf } from '../model/errors.ts';
import { type Extraction, type Failure, unread } from '../model/failure.ts';
import { inMiB, LIMITS } from '../model/limits.ts';
import type { Bytes } from '../model/sources.ts';
import { limited } from '../text/bytes.ts';
import { own, type Phrase, type Prose, say } from '../text/prose.ts';
import { platformShownBy, SETTINGS_WORDS, SettingsReader } from './build-settings.ts';
import { DIAGNOSTIC_WORDS, trimmed } from './diagnostics/read.ts';
import { cleanLine, stampOf } from './input/clean-line.ts';
import { withSubjects } from './faults/subjects.ts';
import { addToScript, setUpStep, stepHeadedBy } from './job-step.ts';
import { type LineReader, Sieve } from './input/sieve.ts';
import { Triggers } from './input/triggers.ts';
import { type Outcome, Step } from './step.ts';
import { TEST_WORDS } from './tests/test-output.ts';

const TRIGGERS = new Triggers([
  '##[group]Run',
  '##[error]',
  'ninja: ',
  'Post job cleanup',
  'Cleaning up orphan',
  ...DIAGNOSTIC_WORDS,
  ...TEST_WORDS,
  ...SETTINGS_WORDS,
]);
const STEP_START = /^##\[group\]Run |^Post job cleanup\.$|^Cleaning up orphan processes$/;
const STEP_ERROR =
  /^(?:##\[error\]|Error: )(Process completed with exit code \d+|The (?:process '|action |operation was canceled|runner has received|job running on))/;
const MOST_ECHOED_LINES = 2000;

/** Splits a log into the runner's steps, and collects what failed in each. */
class LogReader implements LineReader {
  readonly #failures: Failure[] = [];
  readonly #gaps = new Set<Prose>();
  readonly #settings = new SettingsReader();
  #step: Step;
  #heading = setUpStep();
  #isOfGitHub = false;
  #errors: string[] = [];
  #hasFailed = false;
  /** The runner opened a step, and has not yet said that it or the job ended. */
  #awaitsEnd = false;
  /** Lines left of the script that the runner prints before it runs a step. */
  #echo = 0;
  #showsSuccess = false;

  constructor(private readonly extraFaults: readonly FaultPattern[]) {
    this.#step = new Step(extraFaults);
  }

  get wantsEveryLine(): boolean {
    return this.#echo > 0 || this.#step.isOpen || this.#settings.isInCall;
  }

  read(raw: string): void {
    const line = cleanLine(raw);
    const whole = line.trimStart();
    const text = trimmed(whole);
    this.#isOfGitHub ||= whole.startsWith('##[');
    if (STEP_START.test(whole)) {
      this.#endStep(this.#hasFailed ? 'failed' : 'passed');
      this.#heading = stepHeadedBy(whole, this.#heading.ordinal + 1, stampOf(raw));
      this.#echo = whole.startsWith('##[group]') ? MOST_ECHOED_LINES : 0;
      this.#showsSuccess = whole.startsWith('Cleaning up');
      this.#awaitsEnd = this.#echo > 0;
    } else if (this.#echo > 0) addToScript(this.#heading, line);
    if (!this.#step.isOpen) this.#settings.read(text);
    if (this.#echo > 0 && !whole.startsWith('##[error]')) this.#echo = whole === '##[endgroup]' ? 0 : this.#echo - 1;
    else if (whole.startsWith('##[error]') || STEP_ERROR.test(whole)) this.#readError(line, whole, text);
    else if (!/^##\[(?:warning|debug|notice|group|endgroup|command|section)\]/.test(whole)) this.#step.read(line, text);
    if (this.#failures.length + this.#step.failureCount > LIMITS.failures)
      throw new LimitError(say`it holds more than ${LIMITS.failures} failures`);
  }

  skip(): void {
    this.#step.skip();
  }

  lineWasCut(): void {
    this.#gaps.add(say`A line of the log is over the limit of ${inMiB(LIMITS.lineLength)}, and its end was not read.`);
  }

  finish(stoppedBy?: Phrase): Extraction {
    if (stoppedBy) this.#gaps.add(say`The log was not read to its end: ${stoppedBy}.`);
    this.#endStep(this.#hasFailed ? 'failed' : 'unseen');
    if (this.#awaitsEnd && !stoppedBy && this.#failures.length > 0)
      this.#gaps.add(say`The log ends in the middle of a step.`);
    const failures = [...this.#failures.slice(0, LIMITS.failures), ...[...this.#gaps].map((gap) => unread(gap))];
    return {
      failures,
      showsSuccess: this.#showsSuccess && failures.length === 0,
      builtCommit: this.#settings.builtCommit,
    };
  }

  #readError(line: string, whole: string, text: string): void {
    this.#echo = 0;
    this.#hasFailed = true;
    // A problem matcher puts `##[error]` before a compiler's own line, and the step goes on.
    if (!STEP_ERROR.test(whole)) return this.#step.read(line.replace('##[error]', ''), text);
    this.#awaitsEnd = false;
    if (this.#errors.length < 20) this.#errors.push(text.replace(/^Error: (?=Process)/, ''));
  }

  #endStep(outcome: Outcome): void {
    const { failures, showsSuccess } = this.#step.end(outcome, this.#errors);
    if (this.#step.overflow) this.#gaps.add(say`Part of the log was not read: ${own(this.#step.overflow)}.`);
    const build = structuredClone(failures.length > 0 ? this.#settings.settings : undefined);
    const step = this.#isOfGitHub ? this.#heading : undefined;
    for (const failure of failures)
      this.#failures.push({ ...withSubjects(failure), step, build, platform: platformShownBy(failure) });
    this.#showsSuccess ||= showsSuccess;
    [this.#step, this.#errors, this.#hasFailed] = [new Step(this.extraFaults), [], false];
  }
}

/** Streams a log in UTF-8. If it breaks off or passes a limit, the rest becomes an `unread` failure. */
export async function readLog(bytes: Bytes, extraFaults: readonly FaultPattern[] = []): Promise<Extraction> {
  const reader = new LogReader(extraFaults);
  const sieve = new Sieve(reader, TRIGGERS);
  try {
    for await (const chunk of limited(bytes, LIMITS.logBytes, say`it`)) sieve.write(chunk);
    sieve.end();
    return reader.finish();
  } catch (error) {
    return reader.finish(reasonOf(error));
  }
}
