// What an earlier step may have done with the change, apart from writing a file that the runs take.
import { statSync } from 'node:fs';
import path from 'node:path';
import type { ChangedFile } from '../../model/change.ts';
import { orNothing } from '../../model/errors.ts';
import type { CarryOver } from '../../model/observation.ts';
import type { Trace } from '../trace.ts';
import { type Job, textOfCommands } from '../trials.ts';
import { firstReadOf, timeOfClone } from './change-time.ts';
import { unexplainedCacheIn } from './cmake-cache.ts';
import { isInert } from './file-kinds.ts';
import { isInCI, isPackageList } from './settings.ts';
import { Packages } from './setup/packages.ts';
import { areStepsKnown, stepThatMayUse } from './steps.ts';
import { unexplainedVariableIn } from './variables.ts';

const INSTALLS = /\b(?:install|sync|npm ci)\b/;
const MINUTE = 60_000;

export class EarlierSteps {
  /** A list of packages is meant for a step, and has checks of its own. */
  readonly #files: ChangedFile[];
  readonly #firstReads: Map<ChangedFile, number | undefined>;
  /** A file that a step rewrote has lost the time of its first read. */
  readonly #asCheckedOut: ChangedFile[];
  /** In an older one, a step may have read an earlier version of the change. */
  readonly #isNewCheckout: boolean;

  /** It must be made before any switch gives the files new times. */
  constructor(
    private readonly job: Job,
    files: ChangedFile[],
  ) {
    const { top, source } = job.checkout;
    const timeOf = (...parts: string[]): number => orNothing(() => statSync(path.join(...parts)).ctimeMs) ?? NaN;
    this.#isNewCheckout = isInCI(job.env) || timeOf(source.gitDirectory, 'HEAD') - timeOfClone(job) < MINUTE;
    this.#files = files.filter((file) => !isPackageList(file.path));
    this.#firstReads = new Map(this.#files.map((file) => [file, firstReadOf(job, file.path)]));
    this.#asCheckedOut = this.#files.filter((file) => timeOf(top, file.path) <= timeOf(source.gitDirectory, 'index'));
  }

  /** No step has read the file, and nothing that the first run made of it can be on the base: it is new, or was not read. */
  hasNoProduct(file: ChangedFile): boolean {
    const { first, since } = this.job;
    return (
      this.#isNewCheckout &&
      file.status !== 'renamed' &&
      this.#wasUnreadUntil(file.status === 'added' ? since : first.startedAt + first.milliseconds, file)
    );
  }

  /** `traces` are of the base. `isRuledOut` says that the job's steps are known, and that none of them saw the change. */
  doubts(traces: Trace[], isCacheRemade: boolean): { doubts: CarryOver[]; isRuledOut: boolean } {
    const { job } = this;
    // A step can see that a file is new or gone without reading it.
    const areUnread = this.#files.every((file) => file.status === 'modified' && this.#wasUnreadUntil(job.since, file));
    const step = stepThatMayUse(this.#files, areUnread, job);
    if (!step && areUnread && areStepsKnown(job) && !job.files.some((file) => isPackageList(file.path)))
      return { doubts: [], isRuledOut: true };
    const hasOnlyDocuments = job.files.every((file) => isInert(file.path));
    const doubts: CarryOver[] = [
      ...(step ? [{ route: 'step' as const, file: step }] : []),
      ...(isCacheRemade ? [] : unexplainedCacheIn(traces, this.#files, job)),
      ...(hasOnlyDocuments ? [] : [...unexplainedVariableIn(job), ...this.#installedAfterARead(traces)]),
    ];
    return { doubts, isRuledOut: false };
  }

  #wasUnreadUntil(time: number, file: ChangedFile): boolean {
    return this.#asCheckedOut.includes(file) && (this.#firstReads.get(file) ?? 0) >= time;
  }

  /** An install may run code that reads any file, and choose or generate packages by it. */
  #installedAfterARead(traces: Trace[]): CarryOver[] {
    const { checkout, since } = this.job;
    const read = [...this.#firstReads].filter(([{ path: name }, readAt = since]) => readAt < since && !isInert(name));
    if (read.length === 0 || INSTALLS.test(textOfCommands(this.job))) return [];
    const times = traces
      .flatMap((trace) => [...new Packages(trace, checkout.top).used])
      .flatMap(([{ origin, installedAt }, writtenAt]) => (origin ? [] : Math.max(installedAt, writtenAt)));
    const [file] = read.find(([, readAt = since]) => times.some((time) => time >= readAt && time < since)) ?? [];
    return file ? [{ route: 'installed-later', file: file.path }] : [];
  }
}
