// A real HTTP server on loopback that stands in for GitHub: its API, its download host and its git host.
import { spawn } from 'node:child_process';
import http from 'node:http';
import { cleanUps } from './clean-ups.js';
import { BOT, ROUTES } from './github-routes.js';
import { checkAgainstOpenApi, checkAgainstWebhook } from './openapi.js';
import { TOKEN } from './processes.js';

const servers = [];
const drift = new Set();
cleanUps.push(() => {
  for (const server of servers.splice(0)) server.close().closeAllConnections();
  const problems = [...drift];
  drift.clear();
  if (problems.length > 0) throw new Error(`Not as GitHub's API describes:\n${problems.join('\n')}`);
});

export async function listen(handler) {
  const server = http.createServer(handler);
  servers.push(server);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return Object.assign(server, { url: `http://127.0.0.1:${server.address().port}` });
}

export const minutesAgo = (minutes) => new Date(Date.now() - minutes * 60_000).toISOString();
export const shaOf = (number) => String(number).padStart(40, 'a');
export const DOCS_FILES = [{ filename: 'README.md', status: 'modified', patch: '@@ -1 +1 @@\n-one\n+two' }];
const MATCHERS = Object.keys(ROUTES).map((route) => [
  route,
  new RegExp(`^${route.replace('{owner}/{repo}', 'acme/mill').replace(/\{\w+\}/g, '([^/]+)')}$`),
]);

export class LoopbackGitHub {
  pulls = [];
  workflows = [];
  runs = [];
  checkRuns = [];
  jobs = [];
  artifacts = [];
  comments = [];
  reviewComments = [];
  issues = [];
  contents = {};
  /** Undefined where they are to be read from the repository. */
  baseCommits = [[shaOf(0), 'Base']];
  /** What GitHub holds but shows only through another route. */
  hidden = new Map();
  requests = [];
  downloads = [];
  gitRequests = [];
  writesAs = BOT;
  requestsLeft = 1000;
  /** May return a fault for a request: a status, or 'reset', 'limit', 'secondary', 'cut', 'silent' or 'trickle'. It may also wait. */
  intercept = () => undefined;
  #nextId = 100;

  static async start({ repo, prefix = '' } = {}) {
    const github = new LoopbackGitHub();
    const api = await listen((request, response) => github.#handle(request, response));
    const blobs = await listen((request, response) => github.#download(request, response));
    return Object.assign(github, {
      repo,
      prefix,
      url: api.url,
      blobUrl: blobs.url,
      env: { GITHUB_API_URL: api.url + prefix, GITHUB_SERVER_URL: api.url },
    });
  }

  /** The text of an event's file. */
  announce(event, payload) {
    for (const problem of checkAgainstWebhook(event, payload)) drift.add(problem);
    return JSON.stringify(payload);
  }

  add(list, item) {
    list.push({ id: this.#nextId++, ...item });
    return list.at(-1);
  }

  addPull({
    number = 7,
    author = 'author-a',
    title = 'Turn the wheel',
    base = shaOf(0),
    head = shaOf(number),
    files = DOCS_FILES,
    commits = [head],
  } = {}) {
    const ref = `topic-${number}`;
    const pull = this.add(this.pulls, {
      number,
      title,
      body: '',
      state: 'open',
      user: { login: author },
      labels: [],
      created_at: minutesAgo(60),
      base: { ref: 'main', sha: base, repo: { full_name: 'acme/mill' } },
      head: { ref, label: `${author}:${ref}` },
    });
    this.hidden.set(`events ${number}`, []).set(`commits ${number}`, commits);
    return this.push(pull, head, files);
  }

  push(pull, head, files = DOCS_FILES) {
    this.hidden.set(`files ${pull.number}`, files);
    return Object.assign(pull, { head: { ...pull.head, sha: head }, changed_files: files.length });
  }

  /** A run for a fork's pull request, or for a commit of main. Each job is `{ name, log, conclusion }`. */
  addRun(pull, jobs, { name = 'CI', title, workflowId = 1, ...rest } = {}) {
    const head = pull.head
      ? {
          event: 'pull_request',
          head_sha: pull.head.sha,
          head_branch: pull.head.ref,
          head_repository: { owner: pull.user },
        }
      : { event: 'push', head_sha: pull.sha, head_branch: 'main' };
    const path = `.github/workflows/${name.toLowerCase()}.yml`;
    if (!this.workflows.some(({ id }) => id === workflowId)) this.workflows.push({ id: workflowId, name, path });
    const run = this.add(this.runs, {
      name: title ?? name,
      workflow_id: workflowId,
      path,
      run_attempt: 1,
      pull_requests: [],
      repository: { id: 1 },
      created_at: minutesAgo(30),
      ...head,
    });
    run.html_url = `${this.url}/acme/mill/actions/runs/${run.id}`;
    return Object.assign(this.finishAttempt(run, jobs), rest);
  }

  finishAttempt(run, jobs) {
    for (const { name = 'Windows', log, annotations, steps, conclusion = 'failure', status = 'completed' } of jobs) {
      const job = this.add(this.jobs, {
        name,
        conclusion,
        status,
        run_id: run.id,
        run_attempt: run.run_attempt,
        labels: [],
        steps,
        started_at: minutesAgo(29),
        completed_at: minutesAgo(10),
      });
      Object.assign(job, {
        html_url: `${run.html_url}/job/${job.id}`,
        check_run_url: `${this.url}/repos/acme/mill/check-runs/${job.id}`,
      });
      this.hidden.set(`blob ${job.id}`, log).set(`annotations ${job.id}`, annotations);
    }
    return Object.assign(run, {
      status: 'completed',
      conclusion: jobs.some(({ conclusion = 'failure' }) => conclusion === 'failure') ? 'failure' : 'success',
    });
  }

  addArtifact(run, name, zip, createdAt = minutesAgo(11)) {
    this.hidden.set(
      `blob ${this.add(this.artifacts, { name, expired: false, created_at: createdAt, workflow_run: { id: run.id } }).id}`,
      zip,
    );
  }

  addComment(number, body, { login = BOT, updatedAt = new Date().toISOString() } = {}) {
    const comment = this.add(this.comments, {
      body,
      user: { login },
      updated_at: updatedAt,
      issue_url: `${this.url}/repos/acme/mill/issues/${number}`,
    });
    return Object.assign(comment, { html_url: `${this.url}/acme/mill/pull/${number}#issuecomment-${comment.id}` });
  }

  addLabel(number, name, login, time = new Date().toISOString()) {
    const { labels } = this.pulls.find((pull) => pull.number === Number(number));
    if (labels.some((label) => label.name === name)) return labels;
    labels.push({ name });
    this.hidden.get(`events ${number}`).push({ event: 'labeled', label: { name }, actor: { login }, created_at: time });
    return labels;
  }

  removeLabel(number, name, login, time = new Date().toISOString()) {
    const pull = this.pulls.find((each) => each.number === Number(number));
    this.hidden
      .get(`events ${number}`)
      .push({ event: 'unlabeled', label: { name }, actor: { login }, created_at: time });
    return (pull.labels = pull.labels.filter((label) => label.name !== name));
  }

  addIssue({ title = 'CI is broken', body, labels = [], login = 'author-z' }) {
    const issue = this.add(this.issues, {
      title,
      body,
      state: 'open',
      repository_url: `${this.url}/repos/acme/mill`,
      user: { login },
      labels: labels.map((name) => ({ name })),
    });
    return Object.assign(issue, { number: issue.id, html_url: `${this.url}/acme/mill/issues/${issue.id}` });
  }

  ourComments(number = 7) {
    return this.comments.filter(
      ({ body, user, issue_url: url }) =>
        user.login === BOT && body.startsWith('<!-- premerge-triage -->') && url.endsWith(`/${number}`),
    );
  }

  labels(number = 7) {
    return this.pulls.find((pull) => pull.number === number).labels.map(({ name }) => name);
  }

  redirectTo(key) {
    return this.hidden.get(key) === undefined
      ? { status: 404, body: { message: 'Not Found' } }
      : { status: 302, headers: { location: `${this.blobUrl}/${encodeURIComponent(key)}` } };
  }

  async #handle(request, response) {
    const url = new URL(request.url, this.url);
    if (url.pathname.startsWith('/acme/mill.git/')) return this.#serveGit(request, response, url);
    const text = Buffer.concat(await request.toArray()).toString();
    const [route, match] =
      MATCHERS.map(([name, pattern]) => [
        name,
        pattern.exec(`${request.method} ${url.pathname.slice(this.prefix.length)}`),
      ]).find(([, result]) => result) ?? [];
    const call = {
      route: route ?? `${request.method} ${url.pathname}`,
      url: request.url,
      id: match?.[1],
      second: match?.[2],
      query: url.searchParams,
      body: text && JSON.parse(text),
    };
    this.requests.push(call);
    const fault = await this.intercept(call);
    if (fault === 'silent') return;
    let answer =
      request.headers.authorization === `token ${TOKEN}`
        ? refusal(fault)
        : { status: 401, body: { message: 'Bad credentials' } };
    answer ??= route ? paged(ROUTES[route](this, call), url) : { status: 404, body: { message: 'Not Found' } };
    for (const problem of checkAgainstOpenApi(call, answer)) drift.add(problem);
    if (fault === 'reset') return request.socket.destroy();
    const headers =
      answer.status === 302 && typeof fault === 'string'
        ? { location: `${answer.headers.location}?${fault}` }
        : answer.headers;
    send(
      response,
      answer.status,
      { 'content-type': 'application/json', 'x-ratelimit-remaining': --this.requestsLeft, ...headers },
      Buffer.from(answer.body === undefined ? '' : JSON.stringify(answer.body)),
      fault,
    );
  }

  #download(request, response) {
    const [path, fault] = request.url.split('?');
    this.downloads.push(request.headers);
    send(
      response,
      200,
      { 'content-type': 'text/plain' },
      Buffer.from(this.hidden.get(decodeURIComponent(path.slice(1)))),
      fault,
    );
  }

  #serveGit(request, response, url) {
    this.gitRequests.push({ url: request.url, authorization: request.headers.authorization });
    if (this.isGitSilent) return;
    const isAllowed =
      request.headers.authorization === `Basic ${Buffer.from(`x-access-token:${TOKEN}`).toString('base64')}`;
    if (!this.repo || !isAllowed || this.isGitDown) return response.writeHead(403).end();
    const backend = spawn('git', ['http-backend'], {
      env: {
        PATH: process.env.PATH,
        GIT_PROJECT_ROOT: this.repo.dir,
        GIT_HTTP_EXPORT_ALL: '1',
        REQUEST_METHOD: request.method,
        PATH_INFO: url.pathname.replace('/acme/mill', '/'),
        QUERY_STRING: url.search.slice(1),
        CONTENT_TYPE: request.headers['content-type'] ?? '',
        GIT_PROTOCOL: request.headers['git-protocol'] ?? '',
        HTTP_CONTENT_ENCODING: request.headers['content-encoding'] ?? '',
      },
    });
    request.pipe(backend.stdin).on('error', () => undefined);
    backend.stdout.toArray().then((chunks) => {
      const output = Buffer.concat(chunks);
      const split = output.indexOf('\r\n\r\n');
      const headers = output
        .toString('latin1', 0, split)
        .split('\r\n')
        .map((line) => line.split(': '));
      response.writeHead(200, Object.fromEntries(headers)).end(output.subarray(split + 4));
    });
  }
}

function refusal(fault) {
  const reset = String(Math.ceil(Date.now() / 1000) + 1800);
  if (fault === 'limit')
    return {
      status: 403,
      body: { message: 'API rate limit exceeded' },
      headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': reset },
    };
  if (fault === 'secondary')
    return {
      status: 403,
      body: { message: 'You have exceeded a secondary rate limit' },
      headers: { 'retry-after': '1' },
    };
  return typeof fault === 'number'
    ? { status: fault, body: { message: fault === 403 ? 'Resource not accessible by integration' : 'Server Error' } }
    : undefined;
}

function paged(answer, url) {
  if (!answer.items) return answer;
  const [size, number] = [Number(url.searchParams.get('per_page') ?? 30), Number(url.searchParams.get('page') ?? 1)];
  const items = answer.items.slice((number - 1) * size, number * size);
  url.searchParams.set('page', number + 1);
  const headers = number * size < answer.items.length ? { link: `<${url}>; rel="next"` } : {};
  return { status: 200, headers, body: answer.key ? { total_count: answer.items.length, [answer.key]: items } : items };
}

function send(response, status, headers, body, fault) {
  response.writeHead(status, { ...headers, 'content-length': body.length });
  if (fault === 'trickle' && body.length > 0) {
    let sent = 0;
    const timer = setInterval(() => response.write(body.subarray(sent, ++sent)), 200);
    response.on('close', () => clearInterval(timer));
  } else if (fault === 'cut' && body.length > 0)
    response.write(body.subarray(0, Math.floor(body.length * 0.8)), () => response.destroy());
  else response.end(body);
}
