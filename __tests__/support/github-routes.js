// The routes of the loopback GitHub, under the names that GitHub's OpenAPI description gives them.
const REPO = '/repos/{owner}/{repo}';

const MOST_FILTERED_RUNS = 1000;

export const BOT = 'github-actions[bot]';
export const page = (items, key) => ({ items, key });
const withStatus = (status, body) => ({ status, body });
const found = (item) => (item ? withStatus(200, item) : withStatus(404, { message: 'Not Found' }));
const byId = (items, id, key = 'id') => items.find((item) => item[key] === Number(id));
const newestFirst = (runs) => runs.toSorted((a, b) => b.id - a.id);
const matches = (query, filters) => (item) =>
  Object.entries(filters).every(([name, valueOf]) => !query.has(name) || String(valueOf(item)) === query.get(name));
/** The filter is `<=TIME` or `TIME..TIME`, to the second. */
function createdFilter(run, filter) {
  const [from, to] = filter.startsWith('<=') ? [new Date(0).toISOString(), filter.slice(2)] : filter.split('..');
  const created = Math.floor(Date.parse(run.created_at) / 1000) * 1000;
  return created >= Date.parse(from) && created <= Date.parse(to) && filter;
}
const runFilter = (query) =>
  matches(query, {
    head_sha: (run) => run.head_sha,
    branch: (run) => run.head_branch,
    event: (run) => run.event,
    created: (run) => createdFilter(run, query.get('created')),
    // The filter takes a conclusion too.
    status: (run) => (query.get('status') === run.conclusion ? run.conclusion : run.status),
  });
const numberOf = (comment) => Number(comment.issue_url.split('/').at(-1));
const asIssue = ({ number, title, state, user, labels }) => ({ number, title, state, user, labels, pull_request: {} });

export const ROUTES = {
  [`GET ${REPO}/pulls`]: (gh, { query }) =>
    page(
      gh.pulls
        .filter(
          matches(query, {
            head: (pull) => pull.head.label,
            state: (pull) => (query.get('state') === 'all' ? 'all' : pull.state),
          }),
        )
        .map((pull) => ({ ...pull, changed_files: undefined })),
    ),
  [`GET ${REPO}/pulls/{pull_number}`]: (gh, { id }) => found(byId(gh.pulls, id, 'number')),
  [`GET ${REPO}/pulls/{pull_number}/files`]: (gh, { id }) => page(gh.hidden.get(`files ${id}`)),
  [`GET ${REPO}/pulls/{pull_number}/commits`]: (gh, { id }) =>
    page(gh.hidden.get(`commits ${id}`).map((sha) => ({ sha, commit: { author: null, message: 'Change' } }))),
  [`GET ${REPO}/pulls/{pull_number}/comments`]: (gh) => page(gh.reviewComments),
  [`POST ${REPO}/pulls/{pull_number}/comments`]: (gh, { body }) =>
    withStatus(201, gh.add(gh.reviewComments, { ...body, user: { login: BOT } })),
  [`GET ${REPO}/actions/runs`]: (gh, { query }) =>
    page(newestFirst(gh.runs).filter(runFilter(query)).slice(0, MOST_FILTERED_RUNS), 'workflow_runs'),
  [`GET ${REPO}/actions/workflows`]: (gh) => page(gh.workflows, 'workflows'),
  [`GET ${REPO}/actions/workflows/{workflow_id}/runs`]: (gh, { id, query }) =>
    page(
      newestFirst(gh.runs)
        .filter((run) => run.workflow_id === Number(id))
        .filter(runFilter(query)),
      'workflow_runs',
    ),
  [`GET ${REPO}/actions/runs/{run_id}/jobs`]: (gh, { id, query }) =>
    page(
      gh.jobs.filter(
        (job) =>
          job.run_id === Number(id) &&
          (query.get('filter') === 'all' || job.run_attempt === byId(gh.runs, id).run_attempt),
      ),
      'jobs',
    ),
  [`GET ${REPO}/actions/runs/{run_id}/artifacts`]: (gh, { id }) =>
    page(
      gh.artifacts.filter((artifact) => artifact.workflow_run.id === Number(id)),
      'artifacts',
    ),
  [`GET ${REPO}/actions/jobs/{job_id}/logs`]: (gh, { id }) => gh.redirectTo(`blob ${id}`),
  [`GET ${REPO}/actions/artifacts/{artifact_id}/{archive_format}`]: (gh, { id }) => gh.redirectTo(`blob ${id}`),
  [`POST ${REPO}/actions/runs/{run_id}/rerun-failed-jobs`](gh, { id }) {
    const run = byId(gh.runs, id);
    if (run.status !== 'completed') return withStatus(403, { message: 'This workflow is already running' });
    Object.assign(run, { status: 'queued', conclusion: null, run_attempt: run.run_attempt + 1 });
    return withStatus(201, {});
  },
  [`GET ${REPO}/check-runs/{check_run_id}/annotations`]: (gh, { id }) =>
    page((gh.hidden.get(`annotations ${id}`) ?? []).map((message) => ({ annotation_level: 'failure', message }))),
  [`GET ${REPO}/commits/{ref}/check-runs`]: (gh, { id, query }) =>
    page(
      gh.checkRuns
        .filter((check) => check.head_sha === id && check.name === query.get('check_name'))
        .slice(-1)
        .map((check) => ({ ...check, output: undefined })),
      'check_runs',
    ),
  [`POST ${REPO}/check-runs`]: (gh, { body }) =>
    Buffer.byteLength(body.output.summary) > 65_535 || body.output.annotations.length > 50
      ? withStatus(422, { message: 'Invalid request' })
      : withStatus(201, { id: gh.add(gh.checkRuns, body).id }),
  [`GET ${REPO}/commits/{commit_sha}/pulls`]: (gh, { id }) =>
    page((gh.hidden.get(`pulls ${id}`) ?? []).map((pull) => ({ ...pull, changed_files: undefined }))),
  [`GET ${REPO}/contents/{path}`](gh, { id, query }) {
    const text = gh.contents[`${query.get('ref')}:${decodeURIComponent(id)}`];
    return found(
      text !== undefined && { type: 'file', encoding: 'base64', content: Buffer.from(text).toString('base64') },
    );
  },
  [`GET ${REPO}/compare/{basehead}`]: (gh, { id }) => {
    const [from, head] = decodeURIComponent(id).split('...');
    // A base branch is where its pull request last saw it, unless a test has moved it.
    const base =
      gh.hidden.get(`tip ${from}`) ??
      gh.pulls.find((pull) => pull.base.ref === from && pull.head.sha === head)?.base.sha ??
      from;
    if (!gh.repo)
      return found(
        gh.pulls.some((pull) => pull.base.sha === base && pull.head.sha === head) && {
          merge_base_commit: { sha: base },
          behind_by: 0,
        },
      );
    const sha = gh.repo.git('merge-base', base, head).trim();
    // Only where the pull request's own list cannot serve, since each file costs a call of git.
    const isOfPull = gh.pulls.some((pull) => pull.head.sha === head && pull.state === 'open');
    return found({
      merge_base_commit: { sha },
      behind_by: sha === base ? 0 : 1,
      files: isOfPull ? undefined : gh.repo.listFiles(sha, head),
    });
  },
  [`GET ${REPO}/commits/{ref}`]: (gh, { id }) => found({ sha: gh.repo.git('rev-parse', id).trim() }),
  [`GET ${REPO}/commits`]: (gh, { query }) =>
    page(
      (gh.baseCommits ?? gh.repo.log(query.get('sha'))).map(([sha, message, parents = [], date]) => ({
        sha,
        commit: { message, committer: date ? { date } : null },
        parents: parents.map((parent) => ({ sha: parent })),
      })),
    ),
  [`GET ${REPO}/issues/comments`]: (gh, { query }) =>
    page(
      gh.comments
        .filter((comment) => comment.updated_at >= query.get('since'))
        .toSorted((a, b) => b.updated_at.localeCompare(a.updated_at)),
    ),
  [`PATCH ${REPO}/issues/comments/{comment_id}`]: (gh, { id, body }) =>
    found(
      byId(gh.comments, id) && Object.assign(byId(gh.comments, id), body, { updated_at: new Date().toISOString() }),
    ),
  [`DELETE ${REPO}/issues/comments/{comment_id}`](gh, { id }) {
    if (!byId(gh.comments, id)) return found();
    gh.comments = gh.comments.filter((comment) => comment.id !== Number(id));
    return withStatus(204);
  },
  [`GET ${REPO}/issues/{issue_number}/comments`]: (gh, { id }) =>
    page(gh.comments.filter((comment) => numberOf(comment) === Number(id))),
  [`POST ${REPO}/issues/{issue_number}/comments`]: (gh, { id, body }) =>
    body.body.length > 65_536
      ? withStatus(422, { message: 'Body is too long' })
      : withStatus(201, gh.addComment(id, body.body, { login: gh.writesAs })),
  [`GET ${REPO}/issues/{issue_number}/events`]: (gh, { id }) => page(gh.hidden.get(`events ${id}`)),
  [`POST ${REPO}/issues/{issue_number}/labels`]: (gh, { id, body }) =>
    withStatus(200, gh.addLabel(id, body.labels[0], BOT)),
  [`DELETE ${REPO}/issues/{issue_number}/labels/{name}`](gh, { id, second }) {
    const name = decodeURIComponent(second);
    return found(gh.labels(Number(id)).includes(name) && gh.removeLabel(id, name, BOT));
  },
  [`GET ${REPO}/issues`]: (gh, { query }) =>
    page(
      [...gh.issues, ...gh.pulls.map(asIssue)].filter(
        matches(query, {
          state: (issue) => issue.state,
          creator: (issue) => issue.user.login,
          labels: (issue) => issue.labels[0]?.name,
        }),
      ),
    ),
  [`POST ${REPO}/issues`]: (gh, { body }) => withStatus(201, gh.addIssue({ ...body, login: BOT })),
  [`PATCH ${REPO}/issues/{issue_number}`]: (gh, { id, body }) =>
    found(Object.assign(byId(gh.issues, id, 'number'), body)),
  'GET /search/issues': (gh, { query }) =>
    page(
      gh.issues.filter(
        (issue) =>
          issue.state === 'open' &&
          query
            .get('q')
            .match(/[\da-f]{16}/g)
            .some((key) => issue.body.includes(key)),
      ),
      'items',
    ),
};
