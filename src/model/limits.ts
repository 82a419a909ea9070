import { type Phrase, trusted } from './text/prose.ts';

const MiB = 1024 * 1024;

/** Bounds on untrusted input, each well above real use. docs/security.md lists them. */
export const LIMITS = {
  logBytes: 8192 * MiB,
  lineLength: MiB,
  /** Text kept for a comparison with other runs: of one log, and of all the logs of a run. */
  keptLogBytes: 8 * MiB,
  keptRunBytes: 64 * MiB,
  /** Output lines kept for one failed command or test. */
  blockLines: 20_000,
  blockCharacters: 16 * MiB,
  failures: 2000,
  symbolsPerFailure: 2000,
  lintFindings: 1000,
  failedJobs: 256,
  commentBytes: 16 * MiB,
  archiveBytes: 512 * MiB,
  archiveExpandedBytes: 8192 * MiB,
  archiveEntries: 20_000,
  diffBytes: 64 * MiB,
  /** The paths that the base's commits change, about 30,000. The history that is searched ends before it passes this. */
  historyPathBytes: 2 * MiB,
  configBytes: MiB,
  sourceFileBytes: 32 * MiB,
  cmakeFileBytes: 128 * MiB,
  cmakeSteps: 5_000_000,
  nesting: 400,
  cmakeTargets: 50_000,
  cmakeVariables: 300_000,
  /** Characters and list items that one evaluation may build. */
  cmakeWork: 400_000_000,
  cmakeValueLength: 4 * MiB,
} as const;

export const inMiB = (bytes: number): Phrase => trusted(`${bytes / MiB} MiB`);
