// One step of a job as its log shows it: what it printed, how the CI system says that it ended, and so what failed in it.
import type { Faults } from '../../model/config.ts';
import { type Failure, isUnrecognised, kindOf } from '../../model/failure.ts';
import { say } from '../../model/text/prose.ts';
import { exitStatusIn } from '../faults/proof.ts';
import type { LogLine } from '../input/clean-line.ts';
import { showsAnError } from '../ranking/rank.ts';
import { DEFINITE, weightOf } from '../ranking/signs.ts';
import { TrapWatch } from '../shell.ts';
import { comesFromOutside, type EndedStep, rootsOf, type StepOutput } from './root-causes.ts';
import { StepReader } from './step-reader.ts';

const MOST_ERRORS = 20;
const STARTS_A_CONTAINER = /^##\[command\]\S{0,200}docker run /;

export class LoggedStep {
  /** Reads the script's output, and from the start of its exit trap, that trap's. */
  output: StepReader;
  /** The CI system's own lines about the failure. */
  readonly errors: string[] = [];
  hasFailed = false;
  /** The log says that it has `continue-on-error`. */
  isAllowedToFail = false;
  isEmpty = true;
  /** Steps that ran in parallel printed some of its lines. */
  isMixed = false;
  /** The runner logs nothing when such an action fails. */
  isDockerAction = false;
  readonly #trap = new TrapWatch();
  #beforeTrap: { step: StepReader; status: number } | undefined;

  constructor(private readonly extraFaults: Faults) {
    this.output = new StepReader(extraFaults);
  }

  get overflow(): string | undefined {
    return this.#beforeTrap?.step.overflow ?? this.output.overflow;
  }

  read(line: LogLine, isRepeat: boolean): void {
    this.isEmpty = false;
    // A problem matcher puts `##[error]` before a compiler's own line, and the step goes on.
    this.hasFailed ||= line.isAnnotation;
    const [marker] = /^##\[(?:warning|command)\]/.exec(line.text) ?? [];
    if (isRepeat) this.output.readRepeated(line.text);
    else if (!marker) this.#readOutput(line);
    else if (marker === '##[warning]') this.output.note(`warning: ${line.text.slice(marker.length)}`);
    else this.isDockerAction ||= STARTS_A_CONTAINER.test(line.text);
  }

  fail(error: string): void {
    [this.hasFailed, this.isEmpty] = [true, false];
    if (this.errors.length < MOST_ERRORS) this.errors.push(error.replace(/^Error: (?=Process)/, ''));
  }

  /** `output` is that of the whole script, without its exit trap. */
  end(script: readonly string[]): { output: StepOutput; printed: Failure[]; roots: () => Failure[] } {
    const last = this.output.end();
    const { errors, extraFaults } = this;
    const status = exitStatusIn(errors);
    const rootsIn = (output: StepOutput, more?: Partial<EndedStep>): Failure[] =>
      rootsOf({ ...output, hasFailed: this.hasFailed, errors, status, script, extraFaults, ...more });
    const before = this.#beforeTrap;
    if (!before) return { output: last, printed: [...last.commands, ...last.tests], roots: () => rootsIn(last) };

    const output = before.step.end();
    const roots = (): Failure[] => {
      // The trap shows the status of the command that ended the script.
      const own = rootsIn(output, { hasFailed: true, status: before.status });
      // A trap may print the logs of what failed. Its own complaints come after the failure.
      const later = rootsIn(last, { hasFailed: false, errors: [] }).filter((failure) =>
        isUnrecognised(failure)
          ? weightOf(failure.message) >= DEFINITE || (own.every(isUnrecognised) && !showsAnError(output.transcript))
          : !['environment', 'missing-tool'].includes(kindOf(failure)),
      );
      // The script with the trap may have been called by another, which went on.
      if ((status ?? before.status) === before.status && !showsAnError(last.transcript)) return [...own, ...later];
      const unproven = say`The step went on after that error and failed in another way too.`;
      return [...own.map((failure) => (comesFromOutside(failure) ? { ...failure, unproven } : failure)), ...later];
    };
    return { output, printed: [output, last].flatMap((part) => [...part.commands, ...part.tests]), roots };
  }

  #readOutput(line: LogLine): void {
    if (this.#beforeTrap) return this.output.read(line);
    const status = this.#trap.read(line.text);
    if (status === undefined) return this.#trap.isAtHandler ? undefined : this.output.read(line);
    this.#beforeTrap = { step: this.output, status };
    this.output = new StepReader(this.extraFaults);
  }
}
