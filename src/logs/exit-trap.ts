// A script's exit trap runs after the command that ended the script, so what it prints is not how the script ended.
// Only a shell that traces its commands (`set -x`) shows where the trap starts.

export const TRAP_WORDS = ['+ trap '];

const SETS_TRAP = /^\+{1,9} trap (?:-- )?'?(.{1,500}?)'?(?: \w{1,10}){0,9}? (?:EXIT|0)\b/;
const SAVES_STATUS = /^\+{1,9} (?:(?:local|declare|readonly)(?: -\w{1,9})? )?(\w{1,40})=(\d{1,3})$/;

export const isTrace = (line: string): boolean => /^\+{1,9} \S/.test(line);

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
