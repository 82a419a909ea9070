import type { RestEndpointMethodTypes as Endpoints } from '@octokit/rest';

export type Pull = Endpoints['pulls']['get']['response']['data'];
export type Run = Endpoints['actions']['getWorkflowRun']['response']['data'];
export type RunJob = Endpoints['actions']['getJobForWorkflowRun']['response']['data'];
export type Artifact = Endpoints['actions']['getArtifact']['response']['data'];
export type Comment = Endpoints['issues']['getComment']['response']['data'];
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

export const CHECK_NAME = 'premerge-triage';

export const asIs = <T>(items: T[]): T[] => items;
