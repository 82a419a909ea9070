import type { Job } from './failure.ts';
import type { Unit } from './sources.ts';

/** A comment by this action or by the advisor. Its author has been checked. */
export interface BotComment {
  by: 'action' | 'advisor';
  pullRequest: number;
  url: string;
  body: string;
  updatedAt: string;
}

export interface PullRequestFacts {
  number: number;
  author: string;
  title: string;
  body: string;
  /** Each commit's id, and its author and date, which survive a rebase. */
  commits: string[];
}

export interface BaseRun {
  /** The pull request's run of the same workflow. */
  forRun: number;
  url: string;
  failedJobs(): Promise<Unit[]>;
  /** A later run on the base branch that passed, if the latest one did. */
  greenSince?: string;
}

export interface OpenIssue {
  number: number;
  url: string;
  title: string;
  body: string;
  hasLabel: boolean;
  /** Filed by this action. */
  isOurs: boolean;
}

/** The repository's other runs, comments and issues. Any call may throw once the request budget is spent. */
export interface HistorySource {
  /** The start of the period that counts. */
  since: Date;
  own(): Promise<PullRequestFacts>;
  pullRequest(number: number): Promise<PullRequestFacts>;
  /** The subjects of the commits at and before the pull request's base. */
  baseSubjects(): Promise<string[]>;
  /** For each failed workflow, the base branch's nearest finished run, if that failed. */
  failedBaseRuns(): Promise<BaseRun[]>;
  /** Jobs that passed on another attempt of the same run. */
  passedAttempts(): Promise<Job[]>;
  /** Newest first, a page at a time. */
  recentComments(): AsyncIterable<BotComment[]>;
  openIssues(keys: string[]): Promise<OpenIssue[]>;
  issueUrl(number: number): string;
}
