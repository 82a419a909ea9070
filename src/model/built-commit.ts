import type { Checkout, Failure, Job } from './failure.ts';
import type { HistorySource } from './history.ts';
import type { Snapshots } from './tree.ts';

export interface JobCheckouts {
  job?: Job;
  checkouts: Checkout[];
}

/** What a job's failures are judged against. Jobs that built the same commit share one object. */
export interface BuiltCommit {
  /** Rejects with the reason, where the commit is not known. */
  openRepository?(failures: Failure[]): Promise<Snapshots>;
  history?: HistorySource;
  /** It is the change's own head, so that the diff describes it exactly even if the repository cannot be read. */
  isHead: boolean;
}
