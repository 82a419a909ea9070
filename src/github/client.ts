import { setTimeout } from 'node:timers/promises';
import { defaults } from '@actions/github/lib/utils';
import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import { Octokit } from '@octokit/rest';
import Bottleneck from 'bottleneck/light.js';
import { ExplainedError, InputError, reasonOf } from '../model/errors.ts';
import type { Bytes } from '../model/sources.ts';
import { say, trusted } from '../model/text/prose.ts';
import { type Deadline, fetchInTime, OutOfTimeError } from './deadline.ts';
import { type DataOf, type Endpoint, type ItemOf, listIn, type ParametersOf, permissionFor } from './endpoints.ts';
import { asGitHubError, BudgetError, explain } from './errors.ts';

/** Whose comments count, and which label marks the issues that track infrastructure failures. */
export const DEFAULT_IDENTITY = {
  botLogin: 'github-actions[bot]',
  advisorLogin: 'github-actions[bot]',
  issueLabel: 'infrastructure',
};

export type Addresses = { apiUrl: string; serverUrl: string };
/** Which GitHub we talk to, and as whom. */
export type Host = Addresses & typeof DEFAULT_IDENTITY & { token?: string };

/** Whether the token is `GITHUB_TOKEN`, which alone writes under this name. */
export const isWorkflowToken = ({ botLogin }: Host): boolean => botLogin === DEFAULT_IDENTITY.botLogin;

export type Answer = { data: unknown; headers: { link?: string } };

/** Stands between the client and the network. It may change the request before `send`, or answer by itself. */
export type Intercept = (
  request: { method: string; url: string; [parameter: string]: unknown },
  send: () => Promise<Answer>,
) => Promise<Answer>;

/** `purpose` words the error: "Could not list the jobs: the token lacks…". */
type Request<E extends Endpoint> = [purpose: string, endpoint: E, parameters: ParametersOf<E>];
type Listing<E extends Endpoint> = [...Request<E>, mostPages?: number];
type HasArrived = () => Promise<boolean>;

const PAGE_SIZE = 100;
const MOST_PAGES = 50;
/** A longer wait would hold a runner for nothing; the next event tries again. */
const LONGEST_WAIT_SECONDS = 60;
const SILENT = { debug: () => undefined, info: () => undefined, warn: () => undefined, error: () => undefined };

const TRIES = 3;
const PAUSE_MS = 250;
const NEVER_RETRIED = [400, 401, 403, 404, 406, 410, 422, 429, 451];

/** One repository on one host, for the action and the command line alike. */
export class GitHub {
  /** Requests sent so far, retries included. */
  requests = 0;
  /** Whether a request was given up because of a rate limit, the hourly one or that on bursts. */
  wasLimited = false;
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
    const bad = [host.apiUrl, host.serverUrl].find((url) => !/^https?:\/\//.test(url) || !URL.canParse(url));
    if (bad !== undefined)
      throw new InputError(`GITHUB_API_URL and GITHUB_SERVER_URL must be http(s) addresses; got "${bad}".`);
    this.repositoryUrl = `${host.serverUrl.replace(/\/$/, '')}/${fullName}`;
    const waitsOnce = (seconds: number, _options: unknown, _octokit: unknown, retries: number): boolean => {
      const waits = seconds <= Math.min(LONGEST_WAIT_SECONDS, deadline.secondsLeft) && retries === 0;
      this.wasLimited ||= !waits;
      return waits;
    };
    // The plugin's pauses between writes are for programs that make hundreds. A run makes a few, one after another.
    const unpaced = new Bottleneck.Group();
    const pacing = { write: unpaced, notifications: unpaced, search: unpaced };
    this.#octokit = new (Octokit.plugin(retry, throttling))({
      auth: host.token,
      baseUrl: host.apiUrl.replace(/\/$/, ''),
      userAgent: 'premerge-triage',
      log: SILENT,
      request: { fetch: (url: string, init: RequestInit) => this.#readWhole(url, init), log: SILENT },
      retry: { retries: TRIES - 1, retryAfterBaseValue: PAUSE_MS, doNotRetry: NEVER_RETRIED },
      throttle: { onRateLimit: waitsOnce, onSecondaryRateLimit: waitsOnce, ...pacing },
    });
    if (intercept)
      this.#octokit.hook.wrap('request', (send, request) => intercept(request, async () => send(request)) as never);
  }

  get requestsLeftThisHour(): number {
    return this.#hourlyCeiling - this.requests;
  }

  async call<E extends Endpoint>(...request: Request<E>): Promise<DataOf<E>> {
    return (await this.#request(...request)).data as DataOf<E>;
  }

  /**
   * For a request that must not take effect twice. Unless it was refused outright, one that fails may have got through,
   * so it is sent again only if `hasArrived` says that it did not. Gives undefined where only the answer was lost.
   */
  async callOnce<E extends Endpoint>(...request: [...Request<E>, HasArrived]): Promise<DataOf<E> | undefined> {
    const [purpose, endpoint, parameters, hasArrived] = request;
    for (let tries = 1; ; tries++) {
      try {
        return await this.call(purpose, endpoint, { ...parameters, request: { retries: 0 } });
      } catch (error) {
        if ((asGitHubError(error).status ?? 500) < 500) throw error;
        await setTimeout(PAUSE_MS * tries);
        if (await hasArrived()) return undefined;
        if (tries === TRIES) throw error;
      }
    }
  }

  /** Pages are counted here rather than taken from Link headers, so that no response chooses where the token goes. */
  async *pages<E extends Endpoint>(...listing: Listing<E>): AsyncIterable<ItemOf<E>[]> {
    const [purpose, endpoint, parameters, mostPages = Infinity] = listing;
    for (let page = 1; page <= mostPages; page++) {
      const { data, headers } = await this.#request(purpose, endpoint, { per_page: PAGE_SIZE, ...parameters, page });
      const items = listIn(data);
      if (!items) throw new ExplainedError(say`Could not ${trusted(purpose)}: the answer is not a list.`);
      yield items as ItemOf<E>[];
      if (!headers.link?.includes('rel="next"')) return;
    }
  }

  /** The whole list, or else only its first pages. */
  async list<E extends Endpoint>(...listing: Listing<E>): Promise<ItemOf<E>[]> {
    const pages: ItemOf<E>[][] = [];
    for await (const page of this.pages<E>(...listing))
      if (pages.push(page) > MOST_PAGES)
        throw new ExplainedError(say`Could not ${trusted(listing[0])}: there are more than ${MOST_PAGES * PAGE_SIZE}.`);
    return pages.flat() as ItemOf<E>[];
  }

  firstPage<E extends Endpoint>(...request: Request<E>): Promise<ItemOf<E>[]> {
    return this.list<E>(...request, 1);
  }

  /** Streams a log or an artifact. A download that is cut short throws as it is read. */
  async download<E extends Endpoint>(endpoint: E, parameters: ParametersOf<E>): Promise<Bytes> {
    const end = this.deadline.endOfDownload();
    const fetch = (url: string, init: RequestInit): Promise<Response> => this.#send(url, init, end);
    const request = { fetch, parseSuccessResponseBody: false };
    const { data: body } = await this.#request('', endpoint, { ...parameters, request });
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
    return work().finally(() => (this.#ceiling = outer));
  }

  async #request(purpose: string, endpoint: Endpoint, parameters: object): Promise<Answer> {
    if (this.requests >= this.#ceiling) throw new BudgetError();
    const [scope, name] = endpoint.split('.') as [keyof Octokit['rest'], never];
    const send: Octokit['request'] = this.#octokit.rest[scope][name];
    const { method, url } = send.endpoint.DEFAULTS;
    const [owner, repo] = this.fullName.split('/');
    try {
      return await send({ url: url as string, ...(scope !== 'search' && { owner, repo }), ...parameters });
    } catch (error) {
      throw explain(error, purpose, permissionFor(endpoint, method !== 'GET'));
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
