import type { FaultPattern } from '../model/config.ts';
import { type Failure, kindOf, newFailure } from '../model/failure.ts';
import { LIMITS } from '../model/limits.ts';
import { excerptOf, messageFrom } from './assemble.ts';
import { trimmed } from './diagnostics/read.ts';
import { faultAtEnd, faultIn } from './diagnostics/runner-faults.ts';
import { LooseOutput, MAKE_ERROR } from './drivers/make-and-msbuild.ts';
import { NINJA_FAILED, NINJA_PROGRESS, NINJA_STOPPED, readFailedEdge, unrecognised } from './drivers/ninja.ts';
import { TestOutput } from './tests/test-output.ts';

/** `unseen` is for a log that ends with no word from the runner, as a fragment does. */
export type Outcome = 'failed' | 'passed' | 'unseen';

const TAIL_LINES = 40;
const SUCCESS =
  /^\[(\d+)\/\1\] |^ninja: no work to do|^\[100%\] Built target|^100% tests passed|^Build succeeded\.|^\[ {2}PASSED {2}\]|^Passed {0,20}: {1,9}\d|^\*\* BUILD SUCCEEDED/;
const TROUBLE = /\b(?:error|fail(?:ed|ure)?|fatal|killed|abort(?:ed)?|segmentation|cancell?ed|traceback)\b/i;
const FAILED_BUILD =
  /^Build FAILED|^\*\* BUILD FAILED|Configuring incomplete|^ninja: (?:error|fatal)|error MSB\d|linker command failed|ld returned \d|^Errors while running CTest/;
const RUNS_TESTS =
  /\b(?:llvm-lit|lit\.py|lit|ctest|prove)\b|(?:^|\/)check[\w-]*$|test\.util$|test-suite\.log$|^(?:meson-\w*)?tests?(?:[.-]\w+)?$/;
const RUNS_A_BUILD = /cmake(?:\.exe)?"? --build|\b(?:ninja|g?make)\b|-(?:build|configure|install)$|build\.ninja$/;

const isFault = (failure: Failure): boolean => kindOf(failure) === 'environment';

/** The output of one step of a job, or of a whole log that has no steps. */
export class Step {
  readonly #tests = new TestOutput();
  readonly #loose: LooseOutput;
  readonly #failures: Failure[] = [];
  readonly #outer: Failure[] = [];
  #edge: { lines: string[]; characters: number } | undefined;
  #tail: string[] = [];
  #driverStops = 0;
  #announcedFailure: string | undefined;
  /** Why some of its output was not kept. */
  overflow: string | undefined;

  constructor(private readonly extraFaults: readonly FaultPattern[]) {
    this.#loose = new LooseOutput(extraFaults);
  }

  get isOpen(): boolean {
    return this.#edge !== undefined || this.#tests.isOpen;
  }

  get failureCount(): number {
    return this.#failures.length + this.#outer.length + this.#tests.count;
  }

  read(line: string, text: string): void {
    if (this.#tests.read(line, text)) {
      // What a test prints is not how the step ended, unless it is the runner's own summary.
      this.#tail = SUCCESS.test(text) ? [text] : [];
      return;
    }
    if (this.#tail.push(text) > 2 * TAIL_LINES) this.#tail = this.#tail.slice(-TAIL_LINES);
    const [opensEdge, hasStopped] = [NINJA_FAILED.test(text), NINJA_STOPPED.test(text)];
    const make = text.includes('*** [') ? MAKE_ERROR.exec(text) : null;
    if (opensEdge || hasStopped || (this.#edge && NINJA_PROGRESS.test(text))) this.#closeEdge();
    if (hasStopped || make) this.#driverStops++;
    if (hasStopped || (!this.#edge && FAILED_BUILD.test(text))) this.#announcedFailure ??= text;

    if (opensEdge) this.#edge = { lines: [line], characters: 0 };
    else if (this.#edge) this.#keepInEdge(this.#edge, line);
    else if (make) {
      const { failures, isOuter } = this.#loose.makeFailed(text, make[1] ?? '');
      (isOuter ? this.#outer : this.#failures).push(...failures);
    } else this.#loose.add(line);
  }

  skip(): void {
    this.#loose.flush();
    this.#tail = [];
  }

  /** `errors` are the runner's own `##[error]` lines. */
  end(outcome: Outcome, errors: string[]): { failures: Failure[]; showsSuccess: boolean } {
    this.#closeEdge();
    const leftovers = this.#loose.leftovers();
    if (this.#loose.isOverLimit) this.overflow = `a step prints more than ${LIMITS.blockLines} diagnostics`;
    const found = [...this.#failures, ...this.#tests.take()];
    if (outcome === 'passed') {
      // A step that passed may still hide a broken build behind `|| true`, but a fault in it was overcome.
      return {
        failures: found.filter((failure) => !isFault(failure) && kindOf(failure) !== 'other'),
        showsSuccess: false,
      };
    }
    const failures = this.#tests.withCrashes(this.#roots(found, leftovers, errors));
    if (failures.length === 0 && (outcome === 'failed' || this.#announcedFailure || this.#outer.length > 0)) {
      const lines = [...this.#lastLines.slice(-20), ...errors];
      failures.push(this.#outer[0] ?? unrecognised(lines, { excerpt: excerptOf(lines) }));
    }
    return { failures, showsSuccess: failures.length + leftovers.length === 0 && this.#endsInSuccess };
  }

  get #lastLines(): string[] {
    return this.#tail.slice(-TAIL_LINES).filter(Boolean);
  }

  get #endsInSuccess(): boolean {
    const lines = this.#lastLines;
    const sign = lines.findLastIndex((text) => SUCCESS.test(text));
    const undoesIt = (text: string): boolean =>
      TROUBLE.test(text) || NINJA_PROGRESS.test(text) || text.startsWith('Test project');
    return sign >= 0 && !lines.slice(sign + 1).some(undoesIt);
  }

  #roots(found: Failure[], leftovers: Failure[], errors: string[]): Failure[] {
    const ending = this.#endingFault(errors);
    // A fault that no driver pinned on a command counts only if nothing else explains a build that did fail.
    const keepsLooseFaults = !ending && found.length === 0 && this.#announcedFailure !== undefined;
    const all = [...found, ...leftovers.filter((failure) => keepsLooseFaults || !isFault(failure))];
    const roots = all.filter((failure) => !this.#onlyWraps(failure, all));
    return ending && !roots.some(({ message }) => message === ending.message) ? [...roots, ending] : roots;
  }

  #endingFault(errors: string[]): Failure | undefined {
    const tail = this.#tail.slice(-TAIL_LINES);
    const error = errors.find((text) => faultIn(text, this.extraFaults));
    const lines = error ? [error] : tail;
    // A failed command's output has been read already, and a fault in it belongs to that command.
    const ending = error || this.#failures.length === 0 ? faultAtEnd(lines, this.extraFaults) : undefined;
    if (!ending) return undefined;
    const excerpt = excerptOf(error ? [...tail.slice(-10), ...errors] : tail.slice(Math.max(0, ending.index - 5)));
    return newFailure({ type: 'runner-fault', fault: ending.fault }, messageFrom(lines[ending.index] ?? ''), {
      excerpt,
    });
  }

  /** A command that only ran another build, or the tests, and failed because they did. */
  #onlyWraps(failure: Failure, all: Failure[]): boolean {
    if (failure.detail.type !== 'unrecognised') return false;
    const runs = (pattern: RegExp): boolean =>
      pattern.test(failure.target ?? '') || pattern.test(trimmed(failure.command ?? ''));
    if (runs(RUNS_TESTS) && all.some((other) => kindOf(other) === 'test')) return true;
    const hasInnerFailure = (other: Failure): boolean =>
      kindOf(other) === 'configure' || (this.#driverStops > 1 && kindOf(other) !== 'other');
    return runs(RUNS_A_BUILD) && all.some(hasInnerFailure);
  }

  #keepInEdge(edge: { lines: string[]; characters: number }, line: string): void {
    edge.characters += line.length;
    if (edge.lines.length < LIMITS.blockLines && edge.characters < LIMITS.blockCharacters) edge.lines.push(line);
    else
      this.overflow = `a failed command prints more than ${LIMITS.blockLines} lines or ${LIMITS.blockCharacters} characters`;
  }

  #closeEdge(): void {
    if (this.#edge) this.#failures.push(...readFailedEdge(this.#edge.lines, this.extraFaults));
    this.#edge = undefined;
  }
}
