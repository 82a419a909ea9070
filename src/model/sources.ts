import type { Checkout, Job, JobStep } from './failure.ts';
import type { Platform } from './platform.ts';
import type { Prose } from './text/prose.ts';

export type Bytes = AsyncIterable<Uint8Array>;

/** Something to read failures from. It is opened only when its turn comes, as a download's address expires. */
export interface Source {
  /** How a message names it: "the log of Linux". */
  name: Prose;
  /** A `log` may also be a JUnit report, or an archive of either. */
  format: 'log' | 'comment';
  open(): Promise<Bytes>;
  /** Which entries of an archive to read. */
  wantsEntry?: (name: string) => boolean;
  /** The steps of the job whose log this is. */
  steps?: StepResult[];
  /** It repeats what another source holds, so that nothing is lost if it cannot be read. */
  isRedundant?: boolean;
}

/** A step that ran, as GitHub's API reports it. The times are in milliseconds. */
export interface StepResult {
  name: string;
  /** A step with `continue-on-error` has `passed` even if it failed. `stopped` is one that did not get to its end. */
  conclusion: 'passed' | 'failed' | 'stopped';
  start: number;
  end: number;
}

/** One job, or one file given on the command line. */
export interface JobInput {
  job?: Job;
  platform?: Platform;
  /** Undefined where only its own text can tell. */
  outcome?: 'failed' | 'passed' | 'cancelled';
  /** The exit status, where we ran the command ourselves. */
  status?: number;
  log?: Source;
  /** For a job whose log cannot show them. */
  checkouts?: Checkout[];
  /** Other accounts of the same job: the advisor's, or test reports. */
  attachments: Source[];
  /** The address of a step on the job's page. */
  urlOfStep?: (step: JobStep | undefined) => string | undefined;
  /** The check run's failure annotations, asked for only if the log explains nothing. */
  annotations?: () => Promise<string[]>;
}
