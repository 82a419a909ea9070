// A log does not say how each step concluded: one with `continue-on-error` logs the same error as one that fails the job,
// and a Docker action fails with no word at all. GitHub's API does say, and the times tell which of its steps a line is of.
import type { JobStep } from '../../model/failure.ts';
import type { StepResult } from '../../model/sources.ts';

/** The API cuts its times to whole seconds. */
const SECOND = 1000;
/** The runner ends a step within this time of its last line. */
const END_DELAY = 2 * SECOND;

interface MatchedResult {
  /** Undefined where the API does not tell. */
  conclusion?: 'passed' | 'failed';
  /** Other steps wrote to the log at the same time. */
  isMixed: boolean;
  /** Of the steps that it may be. */
  hasOnePassed: boolean;
}

const overlap = (a: StepResult, b: StepResult): boolean => a !== b && a.start < b.end && b.start < a.end;
const hasPassed = ({ conclusion }: StepResult): boolean => conclusion === 'passed';

export class StepResults {
  readonly #parallel: StepResult[];
  readonly #composite = new Set<StepResult>();
  /** Those whose failure the log has shown. */
  readonly #shown = new Set<StepResult>();
  /** The times of some step match those of the log. */
  fitsLog = false;

  constructor(private readonly steps: readonly StepResult[]) {
    this.#parallel = steps.filter((step) => steps.some((other) => overlap(step, other)));
  }

  /** The steps that failed, and of which the log has shown no failure. */
  get unexplained(): StepResult[] {
    const isUnexplained = (step: StepResult): boolean =>
      step.conclusion === 'failed' && !this.#shown.has(step) && !this.#parallel.includes(step);
    return this.fitsLog ? this.steps.filter(isUnexplained) : [];
  }

  /** How the step concluded that the log shows from its heading up to the time `end`. */
  resultOf(step: JobStep, end: number): MatchedResult {
    const start = step.startedAt ? Date.parse(step.startedAt) : end;
    const parallel = this.#parallel.filter((each) => each.start <= end && start < each.end + SECOND);
    const owners = parallel.length > 0 ? this.#during(start, end) : this.#likeliest(step, start, end);
    const all = [...new Set([...owners, ...parallel])];
    this.fitsLog ||= all.length > 0;
    const isFailed = all.every((each) => each.conclusion === 'failed' && !this.#composite.has(each));
    const conclusion = all.length === 0 ? undefined : all.every(hasPassed) ? 'passed' : isFailed ? 'failed' : undefined;
    return { conclusion, isMixed: parallel.length > 0, hasOnePassed: all.some(hasPassed) };
  }

  /** A composite action has a heading with no output, and then one for each of its own steps. */
  sawEmptyHeading({ name, runs, startedAt = '' }: JobStep): void {
    if (runs !== 'action' && !/^Run [.$]\//.test(name)) return;
    for (const step of this.#during(Date.parse(startedAt), Date.parse(startedAt))) this.#composite.add(step);
  }

  /** One step of the log has errors at these times. */
  sawFailure(times: readonly number[]): void {
    const ownerAt = (time: number): StepResult[] =>
      this.#during(time, time)
        .filter((step, _, all) => !hasPassed(step) && (all.length === 1 || step.end < time + END_DELAY))
        .filter((step) => !this.#shown.has(step))
        .slice(0, 1);
    for (const step of times.flatMap(ownerAt)) this.#shown.add(step);
  }

  #during(start: number, end: number): StepResult[] {
    return this.steps.filter((step) => step.start <= start && end < step.end + SECOND);
  }

  /** A step that takes less than a second also fits the time of its neighbours. */
  #likeliest({ name }: JobStep, start: number, end: number): StepResult[] {
    const fitting = this.#during(start, end);
    // Of two short steps, the failure that was shown may be either's.
    const isOver = (step: StepResult): boolean => this.#shown.has(step) && step.end - step.start >= END_DELAY;
    const likely = fitting.filter(
      (step) => step.name === name || this.#composite.has(step) || (step.end < end + END_DELAY && !isOver(step)),
    );
    return likely.length > 0 ? likely : fitting;
  }
}
