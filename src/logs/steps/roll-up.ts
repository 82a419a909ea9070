// A roll-up job builds and tests nothing. It fails when a job that it needs did, so that one check can stand for all.
import type { Extraction, Failure } from '../../model/failure.ts';
import type { StepHeading } from './github-heading.ts';

const ROLL_UP_ACTION =
  /^Run \S{1,100}\/(?:alls-green|[\w-]{0,40}(?:workflow-conclusion|wait-for-status-checks|allcheckspassed)[\w-]{0,20})@/;
const HARMLESS_ACTION = /^Run (?:actions\/checkout|step-security\/harden-runner)@/;
/** What `needs.*.result` has become by the time that the runner prints the script. */
const JOB_RESULT = /(?<![\w-])(?:failure|cancelled)(?![\w-])/;
const SPEAKS_OF_JOBS = /\b(?:jobs?|needs|checks|dependenc(?:y|ies))\b.{0,80}\b(?:fail|cancel|succe|pass)/i;
const SHELL_WORD =
  /^(?:if|then|else|elif|fi|for|do|done|case|esac|while|read|echo|printf|exit|test|true|false|set|jq|grep|cat|tr|break|continue)$/;

/** Whether a script only compares values and prints them. */
export function runsNoProgram(script: readonly string[]): boolean {
  // Double quotes do not stop a command substitution.
  const text = script
    .join('\n')
    .replace(/'[^']{0,20000}'|"[^"]{0,20000}"|(?<![^\s])#.*/g, (part) => (/^".*(?:\$\(|`)/s.test(part) ? part : '""'));
  return text.split(/[\n;|&`]|\$\(|\b(?:then|do|else|if|elif)\b/).every((command) => {
    const words = command.split(/[\s!({]+/).filter((word) => word !== '' && !/^\w+=/.test(word));
    const program = words[0] ?? '';
    return SHELL_WORD.test(program) || /^(?:|\[\[?|""|[\d)}\\"]+|\S{1,100}\))$/.test(program);
  });
}

function checksOtherJobs({ step, environment }: StepHeading): boolean {
  if (ROLL_UP_ACTION.test(step.name)) return true;
  // With a bare `exit 1`, the condition is in the step's `if`, which the log does not show.
  const isBareExit = /^(?:exit 1|false)$/.test(step.script.join('\n').trim());
  const lines = [...step.script, ...environment];
  return isBareExit || lines.some((line) => JOB_RESULT.test(line) || SPEAKS_OF_JOBS.test(line));
}

/** Follows a job's steps, to tell whether it is a roll-up. */
export class RollUpWatch {
  #doesWork = false;
  #failsForOthers = false;
  #usesRollUpAction = false;

  get isRollUp(): boolean {
    return this.#failsForOthers && !this.#doesWork;
  }

  stepEnded(heading: StepHeading, hasFailed: boolean): void {
    const { name, runs, script } = heading.step;
    // Such an action may be a composite one, whose own steps follow it in the log.
    this.#usesRollUpAction ||= ROLL_UP_ACTION.test(name);
    if (this.#usesRollUpAction) this.#failsForOthers ||= hasFailed;
    else if (runs === 'action') this.#doesWork ||= hasFailed || !HARMLESS_ACTION.test(name);
    else if (runs === 'script' && !this.#doesWork) {
      this.#doesWork = !runsNoProgram(script) || (hasFailed && !checksOtherJobs(heading));
      this.#failsForOthers ||= hasFailed;
    }
  }
}

/** The failures of several jobs. Those of a roll-up count only if no other job explains them. */
export function failuresOfJobs(jobs: readonly Extraction[]): Failure[] {
  const own = jobs.filter((job) => !job.isRollUp).flatMap((job) => job.failures);
  return own.length > 0 ? own : jobs.flatMap((job) => job.failures);
}
