// What a shell script does when one of its commands fails.

const KEEPS_A_STATUS = /\|\| {0,9}\{? {0,9}\w{1,40}=|^\s{0,40}set \+\w{0,9}e|\bexit "?\$\{?[A-Za-z]/;
/** As in `if ! check; then failed=1; fi`. */
const SETS_A_FLAG =
  /(?:\b(?:then|else) |^\s)\s{0,40}(?:\w{0,20}(?:fail|err|status|bad|problem)\w{0,20}|rc|ret|result|ok)=(?:[1-9]\b|true|false|\$\(\()/i;
const READS_A_STATUS = /\w=\$\?/;
const DROPS_A_STATUS = /\|\| {0,9}(?:true|:|echo)(?:\s|;|$)|--exit-zero/;

/** As with `check || status=$?`. How such a script ended does not show that its earlier commands passed. */
export function goesOnAfterFailure(script: readonly string[]): boolean {
  const has = (pattern: RegExp): boolean => script.some((line) => pattern.test(line));
  // A trap reads the status of the command that ended the script.
  return has(KEEPS_A_STATUS) || has(SETS_A_FLAG) || (has(READS_A_STATUS) && !has(/^\s{0,40}trap /));
}

export const ignoresAFailure = (script: readonly string[]): boolean => script.some((line) => DROPS_A_STATUS.test(line));

/** Whether the script runs this tool, and never lets it fail the step. */
export function runsOnlyForAdvice(script: readonly string[], tool: string): boolean {
  const runs = script.filter((line) => line.toLowerCase().includes(tool.toLowerCase()) && !/\binstall\b/.test(line));
  // `git diff` after a formatter is what fails the step.
  const checksForEdits = script.some((line) => /\bgit diff\b/.test(line));
  return runs.length > 0 && runs.every((line) => DROPS_A_STATUS.test(line)) && !checksForEdits;
}

export const TRAP_WORDS = ['+ trap '];

const SETS_TRAP = /^\+{1,9} trap (?:-- )?'?(.{1,500}?)'?(?: \w{1,10}){0,9}? (?:EXIT|0)\b/;
const SAVES_STATUS = /^\+{1,9} (?:(?:local|declare|readonly)(?: -\w{1,9})? )?(\w{1,40})=(\d{1,3})$/;

export const isTrace = (line: string): boolean => /^\+{1,9} \S/.test(line);

/**
 * Finds where a script's exit trap starts, since what the trap prints is not how the script ended.
 * Only a shell that traces its commands (`set -x`) shows that.
 */
export class TrapWatch {
  /** The name of the function that the trap calls, or of the variable in which its text saves the status. */
  readonly #handlers = new Set<string>();
  /** The latest line calls such a function. */
  isAtHandler = false;

  /** Returns the script's exit status, on the line where its trap finds that it failed. */
  read(line: string): number | undefined {
    const wasAtHandler = this.isAtHandler;
    this.isAtHandler = false;
    if (!isTrace(line)) return undefined;
    const [, handler] = SETS_TRAP.exec(line) ?? [];
    const [name] = /^[\w:-]{1,100}(?:$|=\$\?)/.exec(handler ?? '') ?? [];
    if (name && this.#handlers.size < 100) this.#handlers.add(name);
    this.isAtHandler = this.#handlers.has(line.replace(/^\++ /, ''));
    const [, variable, status] = SAVES_STATUS.exec(line) ?? [];
    return wasAtHandler || this.#handlers.has(`${variable}=$?`) ? Number(status) || undefined : undefined;
  }
}
