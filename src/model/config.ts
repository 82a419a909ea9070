import type { RunnerFault } from './failure.ts';

export interface Pattern {
  test(text: string): boolean;
}

export interface FaultPattern extends RunnerFault {
  pattern: Pattern;
}

/** The faults that a project describes in its config, besides those that we know. */
export type Faults = readonly FaultPattern[];

export interface Config {
  runnerFaults: FaultPattern[];
  /** Whether the project says that a path cannot affect a build. */
  isIgnored(path: string): boolean;
  knownIssues: { issue: number; pattern?: Pattern; fingerprint?: string }[];
}

export const EMPTY_CONFIG: Config = { runnerFaults: [], isIgnored: () => false, knownIssues: [] };

export const DEFAULT_CONFIG_PATH = '.github/premerge-triage.yml';
