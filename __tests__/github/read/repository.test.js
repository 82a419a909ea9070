import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { listen, minutesAgo } from '../../support/github.js';
import { jobLog, ninjaLog, windowsLink } from '../../support/logs.js';
import { DROP_GRAIN, EDIT_DOCS } from '../../support/mill.js';
import { cli, cliJson, runAction, TOKEN } from '../../support/processes.js';
import { temporaryFolder } from '../../support/repo.js';
import { failedJob, failedLink, fullDisk } from '../../support/scenarios.js';

const inputs = { 'dry-run': true };
const onPosix = it.skipIf(process.platform === 'win32');

/** Merges the pull request into a main that has moved on, and makes its job's log name that merge. */
function buildMerge({ github, repo, pull }, mainEdits, head = pull.head.sha) {
  repo.git('checkout', '--quiet', '-b', 'trunk', repo.root);
  const base = repo.commit(mainEdits);
  repo.git('merge', '--quiet', '--no-ff', '-m', 'Merge', head);
  const merge = repo.git('rev-parse', 'HEAD').trim();
  const checkout = `[command]/usr/bin/git fetch --depth=2 origin +${merge}:refs/remotes/pull/7/merge`;
  github.addRun(pull, [{ log: jobLog(ninjaLog(windowsLink()), { before: [checkout] }) }]);
  return { base, merge };
}

describe('reading the repository', () => {
  it('fetches the head and the merge base, and leaves nothing behind', async () => {
    const { github, repo, pull } = await failedLink();
    const { report, folder } = await runAction(github, { inputs });
    expect(report.commits).toEqual({ base: repo.root, head: pull.head.sha });
    expect(github.gitRequests.length).toBeGreaterThan(0);
    expect(fs.readdirSync(folder).filter((name) => name.includes('-git-'))).toEqual([]);
  });

  it('prefers the merge that CI built, whose base may be the broken one', async () => {
    const scenario = await failedLink();
    const { base, merge } = buildMerge(scenario, DROP_GRAIN);
    const { report } = await runAction(scenario.github, { inputs });
    expect(report).toMatchObject({ commits: { base, head: merge }, failures: [{ cause: 'broken-base' }] });
  });

  it('names the commit that broke the base, its pull request and its revert, with no run on the base', async () => {
    const scenario = await failedLink();
    const { github, repo } = scenario;
    const { base } = buildMerge(scenario, { 'grain/weigh.cpp': ['int weigh(', 'int weighSacks('] });
    const merged = Object.assign(github.addPull({ number: 3 }), { state: 'closed', merged_at: minutesAgo(90) });
    github.hidden.set(`pulls ${base}`, [merged]);
    repo.git('checkout', '--quiet', '-b', 'later', base);
    repo.git('revert', '--no-edit', base);
    repo.git('branch', '--force', 'topic', 'main');
    repo.git('branch', '--force', 'main', 'later');
    const { outputs, report } = await runAction(github);
    expect(outputs).toMatchObject({ verdict: 'infrastructure', culprit: base, 'culprit-pr': '3' });
    expect(report.failures[0].culprit.mendedBy.commit).toBe(repo.git('rev-parse', 'main').trim());
    expect(github.comments[0].body).toContain('Update this branch, because');
  });

  it('does not believe a merge of some other head', async () => {
    const scenario = await failedLink();
    buildMerge(scenario, DROP_GRAIN, scenario.repo.commit(EDIT_DOCS));
    const { report } = await runAction(scenario.github, { inputs });
    expect([report.verdict, report.commits]).toEqual(['unknown', undefined]);
  });

  onPosix("uses the workspace's clone, and runs none of its hooks, filters or drivers", async () => {
    const { github, repo } = await failedLink({ ...DROP_GRAIN, '.gitattributes': '* filter=spy diff=spy\n' });
    const trace = path.join(temporaryFolder(), 'ran');
    for (const key of [
      'filter.spy.smudge',
      'filter.spy.clean',
      'diff.spy.textconv',
      'diff.spy.command',
      'diff.external',
      'core.fsmonitor',
    ])
      repo.git('config', key, `touch ${trace}`);
    const { report } = await runAction(github, { inputs, env: { GITHUB_WORKSPACE: repo.dir } });
    expect(report.failures[0].fix.patch).toContain('+  Mill::Grain');
    expect(github.gitRequests).toEqual([]);
    expect(fs.existsSync(trace)).toBe(false);
  });

  onPosix('gives git the token in no argument or address', async () => {
    const { github } = await failedLink();
    const trace = path.join(temporaryFolder(), 'trace');
    await runAction(github, { inputs, env: { GIT_TRACE: trace } });
    const commands = fs.readFileSync(trace, 'utf8');
    expect(commands).toContain('git fetch');
    for (const secret of [TOKEN, github.gitRequests[0].authorization.slice(6)])
      expect(commands + github.gitRequests.map(({ url }) => url)).not.toContain(secret);
  });

  it('falls back to the diff when git fails, and says so', async () => {
    const { github } = await failedLink(DROP_GRAIN);
    github.isGitDown = true;
    const { report, summary } = await runAction(github, { inputs });
    expect(report).toMatchObject({ verdict: 'unknown', leans: 'related' });
    expect(summary).toContain('removes `Mill::Grain`');
    expect(summary).toContain('only the diff was used');
  });

  it('does not fetch when no log could be read', async () => {
    const { github } = await failedJob({});
    expect((await runAction(github, { inputs })).outputs.verdict).toBe('unknown');
    expect(github.gitRequests).toEqual([]);
  });
});

describe('other hosts', () => {
  it('works with the URLs of GitHub Enterprise', async () => {
    const { github } = await failedLink(undefined, { prefix: '/api/v3' });
    const { requests } = await runAction(github);
    expect(requests.every(({ url }) => url.startsWith('/api/v3/'))).toBe(true);
    expect(github.labels()).toEqual(['infrastructure']);
  });

  it('goes through a proxy', async () => {
    const { github } = await fullDisk();
    const tunnels = [];
    const proxy = await listen();
    proxy.on('connect', (request, client) => {
      tunnels.push(request.url);
      const server = net.connect(request.url.split(':').at(-1), '127.0.0.1', () => {
        client.write('HTTP/1.1 200 OK\r\n\r\n');
        client.pipe(server).pipe(client);
      });
      for (const socket of [client, server]) socket.on('error', () => undefined);
    });
    // Still loopback, but not in a spelling that the client exempts from proxies.
    const env = { GITHUB_API_URL: github.url.replace('127.0.0.1', '[::ffff:127.0.0.1]'), http_proxy: proxy.url };
    expect((await runAction(github, { inputs, env, asProcess: true })).outputs.verdict).toBe('infrastructure');
    expect(tunnels[0]).toContain('ffff');
  });
});

describe('the command line on a pull request', () => {
  it('takes either spelling, and writes nothing', async () => {
    const { github } = await failedLink(DROP_GRAIN);
    const env = { ...github.env, GITHUB_TOKEN: TOKEN };
    for (const name of ['acme/mill#7', `${github.url}/acme/mill/pull/7/files`])
      expect((await cliJson([name], { env })).failures[0].fix.library).toBe('grain');
    expect(github.requests.filter(({ route }) => !route.startsWith('GET'))).toEqual([]);
  });

  it('does not take the token to a host that a URL names', async () => {
    const [{ github }, { github: other }] = [await failedJob({}), await failedJob({})];
    const { status, stderr } = await cli([`${other.url}/acme/mill/pull/7`], {
      env: { ...github.env, GITHUB_TOKEN: TOKEN },
    });
    expect([status, other.requests]).toEqual([2, []]);
    expect(stderr).toContain('is not the configured host');
  });
});
