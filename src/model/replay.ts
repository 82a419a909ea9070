import type { Report, Side } from './finding.ts';
import type { Prose } from './text/prose.ts';

/** What happened after a failure, and the answer that it supports. */
export const SIDE_OF_OUTCOME = {
  'passed-on-rerun': 'infrastructure',
  'base-failed-alike': 'infrastructure',
  'passed-after-update': 'infrastructure',
  'mended-by-push': 'related',
  'nothing-tells': undefined,
} as const satisfies Record<string, Side | undefined>;

export interface Outcome {
  kind: keyof typeof SIDE_OF_OUTCOME;
  /** The run or job that shows it. */
  url?: string;
}

export interface ReplayedRun {
  url: string;
  workflow: string;
  /** When the attempt that failed ended. */
  failedAt: string;
  pullRequest: number;
  author: string;
  commits: { base: string; head: string };
  report: Report;
  outcome: Outcome;
}

export interface SkippedRun {
  url: string;
  why: 'expired' | 'no-pull-request' | 'unreadable';
  error?: Prose;
}

export interface Replay {
  repository: string;
  repositoryUrl: string;
  since: string;
  /** Newest first. */
  runs: ReplayedRun[];
  skipped: SkippedRun[];
  /** Why the replay ended before it reached the start of the period. */
  incomplete: Prose | null;
}
