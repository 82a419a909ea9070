// The logs of other runs' jobs, and how each compares with a job of ours.
import { type JobOutput, type Likeness, likenessOf, namesakesOf } from '../../logs/compare/likeness.ts';
import { stable } from '../../logs/compare/masks.ts';
import { failingSteps, type Printout, printoutOf, stepOf } from '../../logs/compare/printout.ts';
import { passesOf } from '../../logs/compare/what-is-new.ts';
import { readJob } from '../../logs/extract.ts';
import { LogKeeper } from '../../logs/input/keeper.ts';
import { best, cached } from '../../model/collections.ts';
import type { Config } from '../../model/config.ts';
import type { Failure, Job, KeptLog } from '../../model/failure.ts';
import { memoize } from '../../model/memoize.ts';
import type { JobInput } from '../../model/sources.ts';
import { type Prose, say, trusted } from '../../model/text/prose.ts';
import { theBase } from '../../model/text/subject.ts';

/** One of the jobs or logs that show a failure. A file on the command line has no job, and a test report no log. */
export interface Occurrence {
  job?: Job;
  log?: KeptLog;
}

export interface OtherJob extends JobOutput {
  name?: string;
  /** How a message names its log. */
  source: Prose;
  hasPassed: boolean;
}

export interface Compared {
  /** `passed` is said of the job, or of the step that fails now. */
  result: 'passed' | 'failed alike' | 'failed otherwise' | 'not known';
  other: OtherJob;
  likeness?: Likeness;
  /** It has another name or platform, or it failed in another step. */
  isOtherJob: boolean;
}

export function occurrencesOf({ jobs, logs = [] }: Failure): Occurrence[] {
  if (logs.some((log) => !log.job)) return logs.map((log) => ({ log }));
  return jobs.length > 0 ? jobs.map((job) => ({ job, log: logs.find((log) => log.job?.name === job.name) })) : [{}];
}

const outputOfLog = memoize((log: KeptLog): JobOutput => ({ failures: log.failures, printout: printoutOf(log) }));
const NO_OUTPUT: JobOutput = { failures: [] };
export const outputOf = ({ log }: Occurrence): JobOutput => (log ? outputOfLog(log) : NO_OUTPUT);

const differ = <T>(one: T | undefined, other: T | undefined): boolean =>
  one !== undefined && other !== undefined && one !== other;

/** The whole logs are compared only if both are there. */
const comparable = memoize((output: JobOutput): JobOutput =>
  output.printout?.isTooLarge ? { failures: output.failures } : output,
);

function isAnotherJob(place: Occurrence, { name, printout }: OtherJob): boolean {
  const ours = outputOf(place).printout;
  return differ(place.job?.name ?? ours?.jobName, name) || differ(ours?.platform, printout?.platform);
}

/** Then it has the change too. */
const isOfTheSameChange = (ours: Printout | undefined, theirs: Printout | undefined): boolean =>
  (['commit', 'pullRequest'] as const).some((key) => ours?.[key] !== undefined && ours[key] === theirs?.[key]) ||
  (!!ours?.startedAt?.includes('.') && ours.startedAt === theirs?.startedAt && ours.size === theirs?.size);

const titlesOf = ({ printout }: JobOutput): string[] => printout?.steps.map(({ title = '' }) => stable(title)) ?? [];

export class OtherJobs {
  readonly #read = new Map<JobInput, Promise<OtherJob[]>>();
  readonly #keeper = new LogKeeper();

  /** Logs that the user gave must be readable, and may be the wrong ones. */
  constructor(
    private readonly config: Config,
    private readonly notes: Set<Prose>,
    private readonly areGiven = false,
  ) {}

  /** An archive may hold the logs of several jobs. */
  in(unit: JobInput): Promise<OtherJob[]> {
    return cached(this.#read, unit, async () => {
      const options = { extraFaults: this.config.runnerFaults, keeper: this.#keeper, isStrict: this.areGiven };
      const { failures, logs = [], showsSuccess } = await readJob(unit, options);
      const source = unit.log?.name ?? say`a log`;
      const jobs = (logs.length > 0 ? logs : [undefined]).map((log): OtherJob => {
        const printout = log && printoutOf(log);
        const hasPassed = unit.outcome ? unit.outcome === 'passed' : printout?.result === 'passed' || showsSuccess;
        const own = logs.length > 1 ? (log?.failures ?? []) : failures;
        return {
          source,
          hasPassed,
          name: unit.job?.name ?? printout?.jobName,
          failures: hasPassed ? [] : own.filter(({ detail }) => detail.type !== 'unread'),
          printout: printout && hasPassed ? asPassed(printout) : printout,
        };
      });
      if (this.areGiven && jobs.every(({ hasPassed, failures: own }) => !hasPassed && own.length === 0))
        this.notes.add(say`We could not tell from ${trusted(source)} whether ${theBase} passed or failed.`);
      return jobs;
    });
  }

  /** Of several jobs that may be ours, the one with our steps, and then the one with our failures. */
  counterpart(place: Occurrence, jobs: OtherJob[]): OtherJob | undefined {
    const ours = outputOf(place);
    const titles = new Set(titlesOf(ours));
    const lines = new Set(ours.printout?.steps.flatMap((step) => step.lines.map(({ text }) => text)));
    const candidates = jobs.filter((other) => this.#isUsable(place, other) && !isAnotherJob(place, other));
    if (this.areGiven && jobs.length > 0 && jobs.every((other) => isAnotherJob(place, other)))
      this.notes.add(
        say`The log of ${theBase} is of another job or platform, so it proves nothing. Give the log of the same job.`,
      );
    if (candidates.length < 2) return candidates[0];
    const likeness = (other: OtherJob): number => {
      const theirs = other.printout?.steps.flatMap((step) => step.lines) ?? [];
      const shared = theirs.filter(({ text }) => lines.has(text)).length / (theirs.length + 1);
      return titlesOf(other).filter((title) => titles.has(title)).length + shared;
    };
    return best(candidates, likeness)[0];
  }

  /** Undefined for a log that says nothing about the base. */
  compare(narrowed: Failure, place: Occurrence, other: OtherJob): Compared | undefined {
    if (!this.#isUsable(place, other)) return undefined;
    const failure = narrowed.asLogged ?? narrowed;
    const ours = outputOf(place);
    const step = ours.printout && stepOf(ours.printout, failure);
    const { printout } = other;
    const likeness = likenessOf(failure, comparable(ours), comparable(other));
    const hasStep = (title: string): boolean =>
      !printout || failingSteps(printout).some((each) => !differ(each.title && stable(each.title), stable(title)));
    const isOtherStep = !!likeness && step?.title !== undefined && !hasStep(step.title);
    const twins = namesakesOf(failure, other);
    const isOtherPlatform = twins.length > 0 && twins.every((twin) => differ(twin.platform, failure.platform));
    const isOtherJob = isAnotherJob(place, other) || isOtherStep || isOtherPlatform;
    const passes = step && printout ? passesOf(step, printout).length > 0 : other.hasPassed;
    if (passes && !isAnotherJob(place, other)) return { result: 'passed', other, isOtherJob: false };
    if (likeness && likeness.degree !== 'partly' && likeness.degree !== 'similar')
      return { result: 'failed alike', other, likeness, isOtherJob };
    const isKnown = !!likeness || (other.failures.length > 0 && !printout?.isCutShort);
    return { result: isKnown ? 'failed otherwise' : 'not known', other, likeness, isOtherJob };
  }

  #isUsable(place: Occurrence, other: OtherJob): boolean {
    if (!this.areGiven || !isOfTheSameChange(outputOf(place).printout, other.printout)) return true;
    this.notes.add(
      say`We did not use ${trusted(other.source)}, because it is a log of this same change and not of ${theBase}.`,
    );
    return false;
  }
}

/** The job is known to have passed, whatever its text shows. A step that failed in it was allowed to. */
function asPassed(printout: Printout): Printout {
  const steps = printout.steps.map((step) => ({ ...step, result: step.result ?? ('passed' as const) }));
  return { ...printout, steps, result: 'passed', isCutShort: printout.isTooLarge };
}
