import type { RestEndpointMethodTypes as Endpoints } from '@octokit/rest';

export type Pull = Endpoints['pulls']['get']['response']['data'];
export type Run = Endpoints['actions']['getWorkflowRun']['response']['data'];
export type RunJob = Endpoints['actions']['getJobForWorkflowRun']['response']['data'];
export type Artifact = Endpoints['actions']['getArtifact']['response']['data'];
export type Comment = Endpoints['issues']['getComment']['response']['data'];
export type Issue = Endpoints['issues']['get']['response']['data'];

/** Whose comments count, and which label marks infrastructure. */
export interface Identity {
  botLogin: string;
  advisorLogin: string;
  label: string;
}

export const asIs = <T>(items: T[]): T[] => items;
