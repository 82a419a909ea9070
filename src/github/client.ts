import { defaults } from '@actions/github/lib/utils';
import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import { Octokit } from '@octokit/rest';
import Bottleneck from 'bottleneck/light.js';
import { ExplainedError, InputError, reasonOf } from '../model/errors.ts';
import type { Bytes } from '../model/sources.ts';
import { say, trusted } from '../model/text/prose.ts';
import { type Deadline, fetchInTime, OutOfTimeError } from './deadline.ts';
import { BudgetError, explain } from './errors.ts';

export interface Host {
  apiUrl: string;
  serverUrl: string;
  token?: string;
}

/** Stands between the client and the network. It may change the request before `send`, or answer by itself. */
export type Intercept = (
  request: { method: string; url: string; [parameter: string]: unknown },
  send: () => Promise<{ data: unknown; headers: object }>,
) => Promise<{ data: unknown; headers: object }>;

type Rest = Octokit['rest'];
type Repo = { owner: string; repo: string };
type Page = Repo & { per_page: number; page: number };

const PAGE_SIZE = 100;
const MOST_PAGES = 50;
/** A longer wait would hold a runner for nothing; the next event tries again. */
const LONGEST_WAIT_SECONDS = 60;
const SILENT = { debug: () => undefined, info: () => undefined, warn: () => undefined, error: () => undefined };

/** A repeated POST could do its work twice, so its caller looks at what happened instead. */
export const ONCE = { request: { retries: 0 } };

/** One repository on one host, for the action and the command line alike. */
export class GitHub {
  /** Requests sent so far, retries included. */
  requests = 0;
  /** Whether a request was given up because of a rate limit, the hourly one or that on bursts. */
  wasLimited = false;
  readonly repo: Repo;
  readonly repositoryUrl: string;
  readonly #octokit: Octokit;
  #ceiling = Infinity;
  /** The count of `requests` at which the token's hourly limit would be reached. */
  #hourlyCeiling = Infinity;

  constructor(
    readonly host: Host,
    readonly fullName: string,
    readonly deadline: Deadline,
    intercept?: Intercept,
  ) {
    const [owner = '', repo = ''] = fullName.split('/');
    const bad = [host.apiUrl, host.serverUrl].find((url) => !/^https?:\/\//.test(url) || !URL.canParse(url));
    if (bad !== undefined)
      throw new InputError(`GITHUB_API_URL and GITHUB_SERVER_URL must be http(s) addresses; got "${bad}".`);
    this.repo = { owner, repo };
    this.repositoryUrl = `${host.serverUrl.replace(/\/$/, '')}/${fullName}`;
    const waitsOnce = (seconds: number, _options: unknown, _octokit: unknown, retries: number): boolean => {
      const waits = seconds <= Math.min(LONGEST_WAIT_SECONDS, deadline.secondsLeft) && retries === 0;
      this.wasLimited ||= !waits;
      return waits;
    };
    // The plugin's pauses between writes are for programs that make hundreds. A run makes a few, one after another.
    const unpaced = new Bottleneck.Group();
    this.#octokit = new (Octokit.plugin(retry, throttling))({
      auth: host.token,
      baseUrl: host.apiUrl.replace(/\/$/, ''),
      userAgent: 'premerge-triage',
      log: SILENT,
      request: { fetch: (url: string, init: RequestInit) => this.#readWhole(url, init), log: SILENT },
      retry: { retries: 2, retryAfterBaseValue: 250, doNotRetry: [400, 401, 403, 404, 406, 410, 422, 429, 451] },
      throttle: {
        onRateLimit: waitsOnce,
        onSecondaryRateLimit: waitsOnce,
        write: unpaced,
        notifications: unpaced,
        search: unpaced,
      },
    });
    if (intercept)
      this.#octokit.hook.wrap(
        'request',
        (send, request) => intercept(request, async () => send(request)) as ReturnType<typeof send>,
      );
  }

  get requestsLeftThisHour(): number {
    return this.#hourlyCeiling - this.requests;
  }

  /** Whether a result of a search is from this repository. */
  owns({ repository_url: url }: { repository_url: string }): boolean {
    return url.toLowerCase().endsWith(`/repos/${this.fullName.toLowerCase()}`);
  }

  /** `action` and `permission` word the error: "Could not list the jobs: the token lacks…". */
  async call<T>(
    action: string,
    permission: string,
    request: (rest: Rest, repo: Repo) => Promise<{ data: T }>,
  ): Promise<T> {
    if (this.requests >= this.#ceiling) throw new BudgetError();
    try {
      return (await request(this.#octokit.rest, this.repo)).data;
    } catch (error) {
      throw explain(error, action, permission);
    }
  }

  /** Pages are counted here rather than taken from Link headers, so that no response chooses where the token goes. */
  async *pages<D, T>(
    action: string,
    permission: string,
    request: (rest: Rest, page: Page) => Promise<{ data: D; headers: { link?: string } }>,
    itemsOf: (data: D) => T[],
  ): AsyncIterable<T[]> {
    for (let page = 1, hasNext = true; hasNext; page++) {
      const response = await this.call(action, permission, async (rest, repo) => ({
        data: await request(rest, { ...repo, per_page: PAGE_SIZE, page }),
      }));
      const items = itemsOf(response.data);
      if (!Array.isArray(items)) throw new ExplainedError(say`Could not ${trusted(action)}: the answer is not a list.`);
      hasNext = response.headers.link?.includes('rel="next"') ?? false;
      yield items;
    }
  }

  async list<D, T>(
    action: string,
    permission: string,
    request: (rest: Rest, page: Page) => Promise<{ data: D; headers: { link?: string } }>,
    itemsOf: (data: D) => T[],
  ): Promise<T[]> {
    const all: T[] = [];
    let pages = 0;
    for await (const items of this.pages(action, permission, request, itemsOf)) {
      if (++pages > MOST_PAGES)
        throw new ExplainedError(say`Could not ${trusted(action)}: there are more than ${MOST_PAGES * PAGE_SIZE}.`);
      all.push(...items);
    }
    return all;
  }

  /** Streams a log or an artifact. A download that is cut short throws as it is read. */
  async download(
    request: (rest: Rest, options: Repo & { request: object }) => Promise<{ data: unknown }>,
  ): Promise<Bytes> {
    const end = this.deadline.endOfDownload();
    const fetch = (url: string, init: RequestInit): Promise<Response> => this.#send(url, init, end);
    const body = await this.call('', 'actions: read', (rest, repo) =>
      request(rest, { ...repo, request: { fetch, parseSuccessResponseBody: false } }),
    );
    async function* stream(): Bytes {
      try {
        if (body) yield* body as Bytes;
      } catch (error) {
        if (error instanceof OutOfTimeError) throw error;
        throw new ExplainedError(say`the download was cut short (${reasonOf(error)})`, { cause: error });
      }
    }
    return stream();
  }

  /** Runs `work` with at most this many requests in all since the client was made. */
  async within<T>(ceiling: number, work: () => Promise<T>): Promise<T> {
    const outer = this.#ceiling;
    this.#ceiling = ceiling;
    try {
      return await work();
    } finally {
      this.#ceiling = outer;
    }
  }

  async #send(url: string, init: RequestInit, end: number): Promise<Response> {
    if (this.requests >= this.#ceiling) throw new BudgetError();
    if (Date.now() >= end) throw new OutOfTimeError();
    this.requests++;
    // This fetch honours the proxy variables, and drops the token when a redirect leaves the host.
    const send = defaults.request?.fetch as typeof fetch;
    const response = await fetchInTime((signal) => send(url, { ...init, signal }), this.deadline, end);
    const left = response.headers.get('x-ratelimit-remaining');
    // Searches have a limit of their own.
    if (left && response.headers.get('x-ratelimit-resource') !== 'search')
      this.#hourlyCeiling = this.requests + Number(left);
    return response;
  }

  /** Octokit would take a body that is cut short for an empty one. */
  async #readWhole(url: string, init: RequestInit): Promise<Response> {
    const response = await this.#send(url, init, this.deadline.at);
    if (!response.body) return response;
    const body = await response.text();
    if (response.ok && body !== '' && response.headers.get('content-type')?.includes('json')) JSON.parse(body);
    return new Response(body, response);
  }
}
