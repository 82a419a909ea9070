import { mkdtempSync, rmSync } from 'node:fs';
import path from 'node:path';
import { say } from '../text/prose.ts';
import { Repository } from './repository.ts';
import { GitError, runGit } from './run-git.ts';

export interface Remote {
  url: string;
  token?: string;
  /** When every download is given up, in milliseconds since the epoch. */
  deadline?: number;
  /** How long the server may send nothing. */
  stallSeconds?: number;
}

const STALL_SECONDS = 30;

export const isCommitId = (text: string): boolean => /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/.test(text);

/** An empty bare repository in a temporary folder, into which single commits are fetched. */
export class ScratchClone {
  readonly repository: Repository;

  constructor(
    temporaryFolder: string,
    private readonly remote: Remote,
  ) {
    const directory = mkdtempSync(path.join(temporaryFolder, 'premerge-triage-git-'));
    runGit(directory, ['init', '--quiet', '--bare', '--template=']);
    this.repository = new Repository(directory);
  }

  fetch(commits: string[], depth: number): void {
    const bad = commits.find((commit) => !isCommitId(commit));
    if (bad !== undefined) throw new GitError(say`${bad} is not a commit id`);
    const { url, token, deadline, stallSeconds = STALL_SECONDS } = this.remote;
    // A redirect could carry the header to another host.
    const config: Record<string, string> = {
      'protocol.http.allow': 'always',
      'protocol.https.allow': 'always',
      'http.followRedirects': 'false',
      'http.lowSpeedLimit': '1',
      'http.lowSpeedTime': String(stallSeconds),
    };
    if (token) config[`http.${url}.extraHeader`] = `Authorization: Basic ${basicCredentials(token)}`;
    const options = ['--quiet', '--no-tags', '--no-recurse-submodules', '--no-write-fetch-head', `--depth=${depth}`];
    runGit(this.repository.directory, ['fetch', ...options, '--end-of-options', url, ...commits], { config, deadline });
  }

  remove(): void {
    rmSync(this.repository.directory, { recursive: true, force: true, maxRetries: 3 });
  }
}

export const basicCredentials = (token: string): string => Buffer.from(`x-access-token:${token}`).toString('base64');
