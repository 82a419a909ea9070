import type { BuiltCommit, JobCheckouts } from './built-commit.ts';
import type { Change } from './change.ts';
import type { Config } from './config.ts';
import type { BuildSettings, Failure } from './failure.ts';
import type { HistorySource } from './history.ts';
import type { JobInput } from './sources.ts';
import type { Prose } from './text/prose.ts';
import type { Snapshots } from './tree.ts';

export interface TriageInput {
  units: JobInput[];
  /** Takes the place of `units`, for failures that an earlier call has read. */
  failures?: Failure[];
  change: Change;
  config: Config;
  settings: BuildSettings;
  /** Why the result cannot be `passed` even if no job failed, such as a run that has not ended. */
  unfinished?: Prose[];
  notes?: Prose[];
  /** A source that cannot be read is an error, not a gap in the evidence. */
  isStrict?: boolean;
  /** Called only if some failure needs the repository. */
  openRepository?(failures: Failure[]): Promise<Snapshots>;
  /** Which commit one of the jobs built. Without it, every job built the head that `openRepository` gives. */
  builtBy?(job: JobCheckouts, all: JobCheckouts[]): Promise<BuiltCommit>;
  history?: HistorySource;
}
