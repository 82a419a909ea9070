// What a failure is judged against besides the change: the commit that was built, and other runs, comments and issues.
import type { Checkout, Failure, Job } from './failure.ts';
import type { TrackingIssue } from './finding.ts';
import type { JobInput } from './sources.ts';
import type { Prose } from './text/prose.ts';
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

/** Another run, or another attempt, of the workflow in which a job failed. */
export interface OtherRun {
  /** Both are missing for logs that the user gave. */
  url?: string;
  commit?: string;
  /** The job's address, if every job of this name passed there, and ran the steps that fail now. */
  passOf(jobName: string): Promise<string | undefined>;
  /** The jobs of this name that passed there. Each call gives the same objects. */
  passedJobs(jobName: string): Promise<JobInput[]>;
  /** Also those for which only the log can tell. Each call gives the same objects. */
  failedJobs(): Promise<JobInput[]>;
}

export interface BaseRun extends OtherRun {
  /** It is a recent run of the very commit that the change was built on, and no later run says otherwise. */
  standsForTheBase: boolean;
  /** A later run on the base branch that passed, if the latest one did. */
  greenSince?: string;
  /** The branch's failed runs in a row up to this one, and when the first of them began. */
  redStreak?: { runs: number; since: string };
}

export interface EarlierPush extends OtherRun {
  commit: string;
  /** The base branch has not moved since, so that only the pull request differs. */
  hasSameBase: boolean;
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
  /** It holds only the base's logs, as the user gave them. */
  isGiven?: boolean;
  own(): Promise<PullRequestFacts>;
  pullRequest(number: number): Promise<PullRequestFacts>;
  /** The subjects of the commits at and before the pull request's base. */
  baseSubjects(): Promise<string[]>;
  /** The base branch's nearest finished run of the same workflow. */
  baseRun(runId: number | undefined): Promise<BaseRun | undefined>;
  earlierAttempts(runId: number): Promise<OtherRun[]>;
  /** The same workflow on the pull request's earlier commits, newest first. */
  earlierPushes(runId: number): Promise<EarlierPush[]>;
  /** Newest first, a page at a time. */
  recentComments(): AsyncIterable<BotComment[]>;
  openIssues(keys: string[]): Promise<OpenIssue[]>;
  issueUrl(number: number): string;
}

export interface Recurrence {
  fingerprint: string;
  title: string;
  kind: string;
  platform: string | null;
  pullRequests: number[];
  firstSeen: string;
  lastSeen: string;
  issue: TrackingIssue | null;
}

export interface RecurrenceReport {
  repository: string;
  since: string;
  failures: Recurrence[];
  /** Why older comments were not read, if they were not. */
  incomplete: Prose | null;
}

/** For a history that is not about a pull request. */
export const NO_PULL_REQUEST: PullRequestFacts = { number: 0, author: '', title: '', body: '', commits: [] };
