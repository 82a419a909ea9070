// The types of GitHub's REST API, and what each endpoint needs and gives.
import type { RestEndpointMethodTypes as Scopes } from '@octokit/rest';

/** The name of one of Octokit's methods, such as `pulls.get`. */
export type Endpoint = { [Scope in keyof Scopes]: `${Scope}.${keyof Scopes[Scope] & string}` }[keyof Scopes];

type TypesOf<E> = E extends `${infer Scope extends keyof Scopes}.${infer Name}`
  ? Extract<Scopes[Scope][Name & keyof Scopes[Scope]], { parameters: unknown; response: { data: unknown } }>
  : never;
type WithoutRepo<P> = { [Key in keyof P as Exclude<Key, 'owner' | 'repo'>]: P[Key] };

export type ParametersOf<E extends Endpoint> = WithoutRepo<TypesOf<E>['parameters']>;
export type DataOf<E extends Endpoint> = TypesOf<E>['response']['data'];
export type ItemOf<E extends Endpoint, D = DataOf<E>> = Extract<D | D[keyof D], unknown[]>[number];

export type Pull = DataOf<'pulls.get'>;
export type Run = DataOf<'actions.getWorkflowRun'> & {
  /** Ours: the jobs that a later run on the same commit has done again. */
  redoneJobs?: number[];
  /** Ours: another pull request from the same branch, which may have started this run. */
  mayBeOfPull?: number;
};
export type RunJob = DataOf<'actions.getJobForWorkflowRun'>;
export type Artifact = DataOf<'actions.getArtifact'>;
export type Comment = DataOf<'issues.getComment'>;
export type Comparison = DataOf<'repos.compareCommitsWithBasehead'>;

/** The first that matches counts. Any other endpoint needs the permission that is named like its scope. */
const PERMISSIONS: [RegExp, string][] = [
  [/^pulls\.|PullRequestsAssociated|^issues\..*(?:Comment|Event|Label)/, 'pull-requests'],
  [/^repos\./, 'contents'],
  [/^search\./, 'issues'],
];

/** As a workflow spells it, such as `actions: read`. */
export function permissionFor(endpoint: Endpoint, isWrite: boolean): string {
  const name = PERMISSIONS.find(([pattern]) => pattern.test(endpoint))?.[1] ?? endpoint.split('.')[0];
  return `${name}: ${isWrite ? 'write' : 'read'}`;
}

const LIST_KEYS = ['artifacts', 'check_runs', 'jobs', 'workflows', 'workflow_runs'];

/** An endpoint gives either a bare list, or an object that holds one. */
export const listIn = (data: unknown): unknown[] | undefined =>
  [data, ...LIST_KEYS.map((key) => (data as Record<string, unknown> | null)?.[key])].find(Array.isArray);
