import { say } from '../model/text/prose.ts';
import { Repository } from './repository.ts';
import { GitError, runGit } from './run-git.ts';
import { makeScratch, removeScratch } from './scratch.ts';

export interface Remote {
  url: string;
  token?: string;
  /** When every download is given up, in milliseconds since the epoch. */
  deadline?: number;
  /** How long the server may send nothing. */
  stallSeconds?: number;
}

const STALL_SECONDS = 30;
const FILTER = 'blob:none';
/** With --progress, a server that is busy packing still sends something, and is not taken for a silent one. */
const FETCH = ['fetch', '--progress', '--no-tags', '--no-recurse-submodules', '--no-write-fetch-head', '--stdin'];
/** A name that no user's config gives to a remote of their own. */
const REMOTE = 'premerge-triage';

export const BRANCH_TIP = 'refs/tip';

export const isCommitId = (text: string): boolean => /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/.test(text);

/**
 * A bare repository in a temporary folder. Commits are fetched into it without the contents of their files, which are
 * downloaded when they are read. A server that does not allow this sends everything at once.
 */
export class ScratchClone {
  #directory: string | undefined;
  #repository: Repository | undefined;

  constructor(
    private readonly temporaryFolder: string,
    private remote: Remote,
  ) {}

  /** Fetches commits with their parents, `depth` generations in all. A branch's newest commit becomes BRANCH_TIP. */
  fetch(commits: string[], depth: number, branch?: string): Repository {
    const bad = commits.find((commit) => !isCommitId(commit));
    if (bad !== undefined) throw new GitError(say`${bad} is not a commit id`);
    if (branch !== undefined && /[\s:*]/.test(branch)) throw new GitError(say`${branch} is not the name of a branch`);
    this.#directory ??= makeScratch(this.temporaryFolder, commits[0] ?? '');
    this.#repository ??= new Repository(this.#directory, (blobs) =>
      // To name the commits that we have would tell the server that we have their files too.
      this.#ask(blobs, [], { 'fetch.negotiationAlgorithm': 'noop' }),
    );
    const wanted = commits.map((commit) => `${commit}:refs/fetched/${commit}`);
    this.#ask(branch === undefined ? wanted : [...wanted, `+refs/heads/${branch}:${BRANCH_TIP}`], [`--depth=${depth}`]);
    return this.#repository;
  }

  /** Keeps the downloaded objects, and forgets what was worked out from them. */
  startOver(deadline: number): void {
    this.remote = { ...this.remote, deadline };
    this.#repository = undefined;
  }

  remove(): void {
    if (this.#directory) removeScratch(this.#directory);
  }

  #ask(wanted: string[], options: string[], settings: Record<string, string> = {}): void {
    if (!this.#directory) throw new Error('Commits must be fetched first.');
    const { url, token, deadline, stallSeconds = STALL_SECONDS } = this.remote;
    // None of this is stored, so no other git command tries to download a missing file by itself.
    const config: Record<string, string> = {
      [`remote.${REMOTE}.url`]: url,
      [`remote.${REMOTE}.promisor`]: 'true',
      [`remote.${REMOTE}.partialCloneFilter`]: FILTER,
      'protocol.version': '2',
      'protocol.http.allow': 'always',
      'protocol.https.allow': 'always',
      // A redirect could carry the header to another host.
      'http.followRedirects': 'false',
      'http.lowSpeedLimit': '1',
      'http.lowSpeedTime': String(stallSeconds),
      ...settings,
    };
    if (token) config[`http.${url}.extraHeader`] = `Authorization: Basic ${basicCredentials(token)}`;
    const input = `${wanted.join('\n')}\n`;
    runGit(this.#directory, [...FETCH, `--filter=${FILTER}`, ...options, REMOTE], { config, deadline, input });
  }
}

export const basicCredentials = (token: string): string => Buffer.from(`x-access-token:${token}`).toString('base64');
