import type { Change } from '../model/change.ts';
import type { Config } from '../model/config.ts';
import type { BuildSettings, Failure } from '../model/failure.ts';
import type { BuiltCommit, HistorySource, JobCheckouts } from '../model/history.ts';
import type { JobInput } from '../model/sources.ts';
import type { Prose } from '../model/text/prose.ts';
import type { Subject } from '../model/text/subject.ts';
import type { Snapshots } from '../model/tree.ts';
import type { BuildModel } from './build-model.ts';

export interface TriageInput {
  /** The top of the reader's own clone, in which the failures may have happened. */
  topFolder?: string;
  jobs: JobInput[];
  /** Takes the place of `jobs`, for failures that an earlier call has read. */
  failures?: Failure[];
  change: Change;
  config: Config;
  settings: BuildSettings;
  model: BuildModel;
  /** How the sentences name what is examined. By default it is a pull request. A name that is left out stays open. */
  subject?: Partial<Subject>;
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
