import type { Faults } from '../../model/config.ts';
import type { Failure } from '../../model/failure.ts';
import { LIMITS } from '../../model/limits.ts';
import { isOfProbe } from '../drivers/ignored.ts';
import { MAKE_ERROR, UnclaimedOutput } from '../drivers/make-and-msbuild.ts';
import { NINJA_FAILED, NINJA_PROGRESS, NINJA_STOPPED, readFailedEdge } from '../drivers/ninja.ts';
import type { LogLine } from '../input/clean-line.ts';
import { PrintedDiff } from '../lint/printed-diff.ts';
import { type Line, Transcript } from '../ranking/transcript.ts';
import { TestOutput } from '../tests/test-output.ts';
import { showsSuccess } from './ci-systems.ts';
import type { StepOutput } from './root-causes.ts';

const TAIL_LINES = 120;
const FAILED_BUILD =
  /^Build FAILED|^\*\* BUILD FAILED|Configuring incomplete|^ninja: (?:error|fatal)|error MSB\d|linker command failed|ld returned \d|^Errors while running CTest/;

/** A command that Ninja reports as failed. */
interface Edge {
  lines: string[];
  characters: number;
  /** Of its first line, in the transcript. */
  position: number;
}

/** Reads the output of one step of a job, or of a whole log that has no steps. */
export class StepReader {
  readonly #tests = new TestOutput();
  readonly #diff = new PrintedDiff();
  readonly #transcript = new Transcript();
  readonly #unclaimed: UnclaimedOutput;
  readonly #failures: Failure[] = [];
  readonly #outer: Failure[] = [];
  #edge: Edge | undefined;
  #tail: string[] = [];
  #driverStops = 0;
  #announcesFailure = false;
  #isInProbe = false;
  #linesSinceUnderstood = Infinity;
  /** Of the test or command that is printing now. */
  #linesInBlock = 0;
  #charactersInBlock = 0;
  /** Positions in the transcript. */
  #diffEnd = 0;
  #lastFailedCommand = 0;
  /** Why some of its output was not kept. */
  overflow: string | undefined;

  constructor(private readonly extraFaults: Faults) {
    this.#unclaimed = new UnclaimedOutput(extraFaults);
  }

  get isOpen(): boolean {
    return this.#edge !== undefined || this.#tests.isOpen || this.#diff.isOpen;
  }

  get failureCount(): number {
    return this.#failures.length + this.#outer.length + this.#tests.count;
  }

  get isInOversizedBlock(): boolean {
    return this.#linesInBlock > 2 * LIMITS.blockLines || this.#charactersInBlock > 2 * LIMITS.blockCharacters;
  }

  understoodAnyOfLast(lines: number): boolean {
    return this.#linesSinceUnderstood < lines || this.#unclaimed.hasDiagnosticInLast(lines);
  }

  read(line: LogLine): void {
    const [edge, changes, count] = [this.#edge, this.#tests.sectionChanges, this.failureCount];
    this.#linesSinceUnderstood = this.#understands(line) ? 0 : this.#linesSinceUnderstood + 1;
    const hasMovedOn = edge !== this.#edge || changes !== this.#tests.sectionChanges || count !== this.failureCount;
    const isSameBlock = this.isOpen && !this.#diff.isOpen && !hasMovedOn;
    this.#linesInBlock = isSameBlock ? this.#linesInBlock + 1 : 0;
    this.#charactersInBlock = isSameBlock ? this.#charactersInBlock + line.line.length : 0;
  }

  #understands({ exact, line, text, isAnnotation }: LogLine): boolean {
    const wasInDiff = this.#diff.isOpen;
    if (wasInDiff && this.#readDiff(exact)) return true;
    if (this.#tests.read(line, text)) {
      // What a test prints is not how the step ended, unless it is the runner's own summary.
      this.#tail = showsSuccess(text) ? [text] : [];
      return true;
    }
    if (!wasInDiff && this.#readDiff(exact)) return true;
    this.#keepInTail(text);
    this.#transcript.add(text, isAnnotation, line.search(/\S/));
    return this.#readBuild(line, text) || this.isOpen;
  }

  /** A line that may explain the failure, and is no output of a build or a test. */
  note(text: string): void {
    this.#transcript.add(text);
  }

  /** A line that has been read before. That it comes again says how the step ended. */
  readRepeated(text: string): void {
    this.#keepInTail(text);
    this.note(text);
  }

  skip(): void {
    this.#unclaimed.flush();
    this.#transcript.skip();
    this.#tail = [];
  }

  end(): StepOutput {
    this.#closeEdge();
    const unclaimed = this.#unclaimed.unclaimed().filter((failure) => !isOfProbe(failure));
    if (this.#unclaimed.isOverLimit) this.overflow = `a step prints more than ${LIMITS.blockLines} diagnostics`;
    return {
      commands: this.#failures,
      tests: this.#tests.take(),
      withCrashes: (failures) => this.#tests.withCrashes(failures),
      unclaimed,
      outer: this.#outer,
      diff: this.#diff,
      afterDiff: this.#transcript.since(this.#diffEnd),
      transcript: this.#transcript.lines,
      complaints: () => this.#transcript.complaints,
      tail: this.#tail.slice(-TAIL_LINES),
      driverStops: this.#driverStops,
      announcesFailure: this.#announcesFailure,
    };
  }

  #keepInTail(text: string): void {
    if (this.#tail.push(text) > 2 * TAIL_LINES) this.#tail = this.#tail.slice(-TAIL_LINES);
  }

  #readDiff(exact: string): boolean {
    if (!this.#diff.read(exact)) return false;
    this.#diffEnd = this.#transcript.position;
    this.#tail = [];
    return true;
  }

  /** Returns whether a build tool says on this line that something failed. */
  #readBuild(line: string, text: string): boolean {
    const [opensEdge, hasStopped] = [NINJA_FAILED.test(text), NINJA_STOPPED.test(text)];
    const make = text.includes('*** [') ? MAKE_ERROR.exec(text) : null;
    if (opensEdge || hasStopped || (this.#edge && NINJA_PROGRESS.test(text))) this.#closeEdge();
    if (opensEdge || make) this.#isInProbe = text.includes('cmTC_');
    if ((hasStopped || make) && !this.#isInProbe) this.#driverStops++;
    const announces = hasStopped ? !this.#isInProbe : !this.#edge && FAILED_BUILD.test(text);
    this.#announcesFailure ||= announces;

    if (opensEdge) this.#edge = { lines: [line], characters: 0, position: this.#transcript.position - 1 };
    else if (this.#edge) this.#keepInEdge(this.#edge, line);
    else if (make) this.#readMakeError(text, make[1] ?? '');
    else this.#unclaimed.add(line);
    return announces || make !== null;
  }

  #readMakeError(text: string, bracket: string): void {
    const output = this.#transcript.since(this.#lastFailedCommand);
    const { failures, isOuter } = this.#unclaimed.makeFailed(text, bracket, output);
    this.#lastFailedCommand = this.#transcript.position;
    if (!this.#isInProbe) (isOuter ? this.#outer : this.#failures).push(...failures);
  }

  #keepInEdge(edge: Edge, line: string): void {
    edge.characters += line.length;
    if (edge.lines.length < LIMITS.blockLines && edge.characters < LIMITS.blockCharacters) edge.lines.push(line);
    else
      this.overflow = `a failed command prints more than ${LIMITS.blockLines} lines or ${LIMITS.blockCharacters} characters`;
  }

  #closeEdge(): void {
    const edge = this.#edge;
    this.#edge = undefined;
    if (!edge || this.#isInProbe) return;
    const above = (): Line[] =>
      this.#transcript.since(this.#lastFailedCommand).filter((line) => line.position < edge.position);
    this.#failures.push(...readFailedEdge(edge.lines, this.extraFaults, above));
    this.#lastFailedCommand = this.#transcript.position - 1;
  }
}
