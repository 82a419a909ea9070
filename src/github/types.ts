import type { RestEndpointMethodTypes as Endpoints } from '@octokit/rest';

export type Pull = Endpoints['pulls']['get']['response']['data'];
export type Run = Endpoints['actions']['getWorkflowRun']['response']['data'] & {
  /** Ours: the jobs that a later run on the same commit has done again. */
  redoneJobs?: number[];
  /** Ours: another pull request from the same branch, which may have started this run. */
  mayBeOfPull?: number;
};
export type RunJob = Endpoints['actions']['getJobForWorkflowRun']['response']['data'];
export type Artifact = Endpoints['actions']['getArtifact']['response']['data'];
export type Comment = Endpoints['issues']['getComment']['response']['data'];
export type Comparison = Endpoints['repos']['compareCommitsWithBasehead']['response']['data'];
export type Issue = Endpoints['issues']['get']['response']['data'];

/** Whose comments count, and which label marks the issues that track infrastructure failures. */
export interface Identity {
  botLogin: string;
  advisorLogin: string;
  issueLabel: string;
}

export const DEFAULT_IDENTITY: Identity = {
  botLogin: 'github-actions[bot]',
  advisorLogin: 'github-actions[bot]',
  issueLabel: 'infrastructure',
};

/** Whether the token is `GITHUB_TOKEN`, which alone writes under this name. */
export const isWorkflowToken = ({ botLogin }: Identity): boolean => botLogin === DEFAULT_IDENTITY.botLogin;

export const CHECK_NAME = 'premerge-triage';

export const asIs = <T>(items: T[]): T[] => items;
