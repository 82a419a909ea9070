// Which commit a job's change starts from. A checkout of depth 1 lacks it, so it is fetched.
import fs from 'node:fs';
import { basicCredentials, isCommitId } from '../../git/fetch.ts';
import { blobsIn, parseDifferences, RAW_DIFF } from '../../git/listing.ts';
import type { Repository } from '../../git/repository.ts';
import { orUndefined, runGit } from '../../git/run-git.ts';
import { cloneAt } from '../../git/status.ts';
import { ExplainedError } from '../../model/errors.ts';
import { say } from '../../model/text/prose.ts';
import type { ChosenBase } from '../../run/request.ts';

interface Event {
  pull_request?: { head: { sha: string }; base: { sha: string } };
  merge_group?: { head_sha: string; base_sha: string };
  before?: string;
  forced?: boolean;
  repository?: { default_branch?: string };
}

/** The base comes with some history, in which to look for the commit that broke it. */
const DEPTH = 64;
const DEPTH_FOR_A_FORK = 1024;
const FETCH_MS = 120_000;
const FETCH = ['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', '--stdin'];

export function baseOfEvent(clone: Repository, given: string, token: string): ChosenBase {
  const fetcher = new Fetcher(clone, token, `${server()}/${process.env.GITHUB_REPOSITORY}`);
  const head = clone.resolve('HEAD') ?? '';
  const commit = given ? fetcher.forkOf(head, given) : fetcher.commit(baseOf(clone, head, fetcher));
  const differences = parseDifferences(runGit(clone.directory, [...RAW_DIFF, commit, head]));
  if (clone.isPartial) fetcher.blobs(blobsIn(differences));
  for (const { path, before } of differences) {
    const submodule = before?.kind === 'submodules' && cloneAt(clone, path);
    // If this fails, the experiment says which commit it lacks.
    if (submodule) orUndefined(() => new Fetcher(submodule, token).commit(before.id));
  }
  return { commit };
}

function baseOf(clone: Repository, head: string, fetcher: Fetcher): string {
  const { GITHUB_EVENT_PATH: file, GITHUB_SHA: announced } = process.env;
  const event = (file ? JSON.parse(fs.readFileSync(file, 'utf8')) : {}) as Event;
  const { pull_request: pull, merge_group: group, before, forced } = event;
  const [first, second] = clone.parentsOf(head);
  // The event's base can be hours older than the one that GitHub merged into.
  if (pull && first && second === pull.head.sha) return first;
  if (pull && head === pull.head.sha) return fetcher.forkOf(head, pull.base.sha);
  if (group && head === group.head_sha) return group.base_sha;
  if (pull || group || head !== announced)
    throw new ExplainedError(
      say`the job checked out ${head.slice(0, 7)}, which is not the event's commit, so the input ${'base'} must name the commit to compare with`,
    );
  if (before && /[^0]/.test(before) && !forced) return before;
  const branch = event.repository?.default_branch;
  const fork = branch ? fetcher.forkOf(head, `refs/heads/${branch}`) : head;
  if (fork !== head) return fork;
  if (!first) throw new ExplainedError(say`this is the repository's first commit`);
  return first;
}

const server = (): string => process.env.GITHUB_SERVER_URL ?? 'https://github.com';

class Fetcher {
  /** `url` is the project's own, as `origin` may be a fork, which lacks the base. */
  constructor(
    private readonly clone: Repository,
    private readonly token: string,
    private readonly url?: string,
  ) {}

  commit(id: string): string {
    if (!isCommitId(id)) throw new ExplainedError(say`${id} is not a commit id`);
    return this.clone.resolve(id) ?? this.#fetchTip(id, DEPTH);
  }

  /** Where the head left a branch. */
  forkOf(head: string, name: string): string {
    if (!/^\w[^\s:]*$/.test(name)) throw new ExplainedError(say`${name} is not the name of a commit`);
    const tip = (name.startsWith('refs/heads/') ? undefined : this.clone.resolve(name)) ?? this.#fetchTip(name, DEPTH);
    let fork = this.clone.mergeBase(head, tip);
    for (const depth of this.clone.isShallow ? [DEPTH, DEPTH_FOR_A_FORK] : []) {
      if (fork && this.#isWhole(head, fork)) break;
      this.#fetch([head, tip], [`--depth=${depth}`]);
      fork = this.clone.mergeBase(head, tip);
    }
    if (!fork) throw new ExplainedError(say`the commit at which the change left ${name} was not found`);
    return fork;
  }

  /** A sparse checkout has only the contents that it needed. */
  blobs(ids: string[]): void {
    if (ids.length > 0) this.#fetch(ids, ['--filter=blob:none'], { 'fetch.negotiationAlgorithm': 'noop' });
  }

  /** Where the history is cut off between the two, a later fork may be hidden. */
  #isWhole(head: string, fork: string): boolean {
    return !this.clone.answer(['rev-list', '--max-parents=0', head, `^${fork}`, '--']);
  }

  #fetchTip(name: string, depth: number): string {
    // A depth would make a full clone shallow.
    this.#fetch([name], this.clone.isShallow ? [`--depth=${depth}`] : []);
    return this.clone.resolve('FETCH_HEAD') ?? name;
  }

  #fetch(wanted: string[], options: string[], settings: Record<string, string> = {}): void {
    const origin = this.clone.answer(['config', 'remote.origin.url']) ?? '';
    const usesOrigin = !this.url || this.clone.isPartial;
    const url = usesOrigin ? origin : `${this.url}.git`;
    const config: Record<string, string> = {
      'protocol.version': '2',
      'protocol.http.allow': 'always',
      'protocol.https.allow': 'always',
      'protocol.ssh.allow': 'always',
      // A redirect could carry the header to another host.
      'http.followRedirects': 'false',
      ...settings,
    };
    // GitHub refuses a request with two such headers.
    const isStored = /^authorization:/im.test(
      this.clone.answer(['config', '--get-urlmatch', 'http.extraHeader', url]) ?? '',
    );
    if (this.token && !isStored)
      config[`http.${server()}/.extraHeader`] = `Authorization: Basic ${basicCredentials(this.token)}`;
    runGit(this.clone.directory, [...FETCH, ...options, usesOrigin ? 'origin' : url], {
      config,
      input: `${wanted.join('\n')}\n`,
      deadline: Date.now() + FETCH_MS,
    });
  }
}
