// Finds the pull request of the branch that a clone has checked out, much as `gh` does.
import { Repository } from '../git/repository.ts';
import { orUndefined } from '../git/run-git.ts';
import type { GitHub } from '../github/client.ts';
import { orElse } from '../github/errors.ts';
import { unique } from '../model/collections.ts';
import { InputError } from '../model/errors.ts';
import { WHAT_TO_GIVE } from './arguments.ts';

const PREFERRED_REMOTES = ['upstream', 'github', 'origin'];

export type PullName = { repository: string; number: number };

export interface CurrentBranch {
  clone: Repository;
  name: string;
  /** The repositories that may have the pull request, as OWNER/REPO, the likeliest first. */
  repositories: string[];
  /** How GitHub may know the branch, as OWNER:BRANCH. */
  heads: string[];
  /** Set where the branch follows a pull request's own ref, as after `gh pr checkout`. */
  pull?: PullName;
}

const nothingToTriage = (reason: string): InputError =>
  new InputError(`There is nothing to triage, because ${reason}. ${WHAT_TO_GIVE}`);

const REMOTE_URL =
  /^(?:[a-z+]+:\/\/)?(?:[^@/]+@)?(?:ssh\.)?([^:/]+)(?::\d+(?=\/[^/]+\/[^/]))?[:/]\/?([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/;

/** OWNER/REPO, for an HTTP or SSH address on this host. */
function repositoryAt(url: string, serverUrl: string): string | undefined {
  const [, host, name] = REMOTE_URL.exec(url) ?? [];
  return URL.canParse(serverUrl) && host?.toLowerCase() === new URL(serverUrl).hostname ? name : undefined;
}

export function currentBranch(folder: string, serverUrl: string): CurrentBranch {
  const clone = orUndefined(() => new Repository(folder));
  if (!clone) throw nothingToTriage('this folder is not in a git clone');
  const setting = (key: string): string | undefined => clone.answer(['config', '--get', key]);
  // In place of a remote's name, a branch's settings may have an address.
  const repositoryOf = (remote: string | undefined): string | undefined =>
    remote && repositoryAt(clone.answer(['remote', 'get-url', '--', remote]) ?? remote, serverUrl);
  const all = clone.answer(['remote'])?.split('\n') ?? [];
  const remotes = unique([...PREFERRED_REMOTES.filter((remote) => all.includes(remote)), ...all]);
  const chosen = remotes.filter((remote) => setting(`remote.${remote}.gh-resolved`) === 'base');
  const repositories = unique([...chosen, ...remotes].flatMap((remote) => repositoryOf(remote) ?? []));
  if (repositories.length === 0) throw nothingToTriage(`no remote of this clone is on ${serverUrl}`);
  const name = clone.answer(['symbolic-ref', '--quiet', 'HEAD'])?.replace('refs/heads/', '');
  if (!name) throw nothingToTriage('no branch is checked out');

  const [upstream, merge = ''] = [repositoryOf(setting(`branch.${name}.remote`)), setting(`branch.${name}.merge`)];
  const number = Number(/^refs\/pull\/(\d{1,9})\/head$/.exec(merge)?.[1]);
  const pushedTo = repositoryOf(setting(`branch.${name}.pushRemote`) ?? setting('remote.pushDefault'));
  const head = (repository: string, branch: string): string => `${repository.split('/')[0]}:${branch}`;
  const tracked = merge.replace('refs/heads/', '');
  // A branch that was started from the default branch follows it, but is not pushed to it.
  const isPushedThere = upstream && (tracked === name || /^(?:upstream|tracking)$/.test(setting('push.default') ?? ''));
  const likely = isPushedThere ? [head(upstream, tracked)] : repositories.map((repository) => head(repository, name));
  const pull = upstream && number ? { repository: upstream, number } : undefined;
  return { clone, name, repositories, heads: pushedTo ? [head(pushedTo, name)] : unique(likely), pull };
}

/** The open pull request, or else the latest closed one. */
export async function pullRequestOf(branch: CurrentBranch, connect: (name: string) => GitHub): Promise<PullName> {
  const { name, repositories, heads, pull } = branch;
  if (pull) return pull;
  let closed: PullName | undefined;
  for (const repository of repositories) {
    for (const head of heads) {
      const listing = connect(repository).call("find the branch's pull request", 'pulls.list', { head, state: 'all' });
      // Another remote may be somebody's deleted fork.
      const pulls = await (repository === repositories[0] ? listing : listing.catch(orElse([])));
      const open = pulls.find(({ state }) => state === 'open');
      if (open) return { repository, number: open.number };
      closed ??= pulls[0] && { repository, number: pulls[0].number };
    }
  }
  if (closed) return closed;
  throw nothingToTriage(`the branch "${name}" has no pull request in ${repositories.join(' or ')}`);
}
