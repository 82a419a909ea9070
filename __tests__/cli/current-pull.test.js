import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { DROP_GRAIN } from '../support/mill.js';
import { cli, cliJson, TOKEN } from '../support/processes.js';
import { temporaryFile, temporaryFolder } from '../support/repo.js';
import { failedLink } from '../support/scenarios.js';

/** A contributor's clone, on the branch of pull request 7. */
async function contributor(
  remotes = { origin: 'URL/author-a/mill.git', upstream: 'URL/acme/mill' },
  branch = 'topic-7',
) {
  const { github, repo } = await failedLink(DROP_GRAIN);
  repo.git('checkout', '--quiet', '-b', branch);
  for (const [name, url] of Object.entries(remotes)) repo.git('remote', 'add', name, url.replace('URL', github.url));
  return { github, repo, options: { cwd: path.join(repo.dir, 'wheel'), env: { ...github.env, GITHUB_TOKEN: TOKEN } } };
}

describe('with no arguments', () => {
  it("triages the current branch's pull request from the clone", async () => {
    const { github, options } = await contributor();
    const { verdict, notes } = await cliJson([], options);
    expect([verdict, notes]).toEqual(['related', ['This is pull request 7, from the branch `topic-7`.']]);
    expect(github.gitRequests).toEqual([]);
  });

  it.each([
    [
      'SSH remotes',
      { origin: 'git@127.0.0.1:author-a/mill.git', upstream: 'ssh://git@127.0.0.1:22/acme/mill.git' },
      'topic-7',
      {},
    ],
    [
      "a pull request's own ref",
      { origin: 'URL/acme/mill' },
      'review',
      { remote: 'origin', merge: 'refs/pull/7/head' },
    ],
    [
      "a fork's address",
      { origin: 'URL/acme/mill' },
      'topic-7',
      { remote: 'git@127.0.0.1:author-a/mill', merge: 'refs/heads/topic-7' },
    ],
    ['a branch that follows main', undefined, 'topic-7', { remote: 'upstream', merge: 'refs/heads/main' }],
  ])('finds it through %s', async (_, remotes, branch, settings) => {
    const { repo, options } = await contributor(remotes, branch);
    for (const [key, value] of Object.entries(settings)) repo.git('config', `branch.${branch}.${key}`, value);
    expect((await cliJson([], options)).verdict).toBe('related');
  });

  it('says so if the checks ran on another commit', async () => {
    const { repo, options } = await contributor();
    repo.commit({ 'README.md': 'Not pushed\n' });
    expect((await cliJson([], options)).notes[1]).toContain('not the commit that you have checked out');
  });

  it.each([
    ['no remote of this clone is on', (repo) => repo.git('remote', 'set-url', 'origin', '/srv/git/acme/mill')],
    ['no branch is checked out', (repo) => repo.git('checkout', '--quiet', '--detach')],
    ['the branch "other" has no pull request in acme/mill', (repo) => repo.git('checkout', '--quiet', '-b', 'other')],
    ['not in a git clone', (_, options) => (options.cwd = temporaryFolder())],
  ])('says that %s', async (message, prepare) => {
    const { repo, options } = await contributor({ origin: 'URL/acme/mill' });
    prepare(repo, options);
    expect(await cli([], options)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });
});

describe.skipIf(process.platform === 'win32')('the token of gh', () => {
  /** Stands in for `gh`, logged in to one host. Like the real one, it gives GH_ENTERPRISE_TOKEN for any other. */
  function withGh(host, env) {
    const script = `#!/bin/sh\n[ "$*" = "auth token --hostname ${host}" ] && echo ${TOKEN} || printenv GH_ENTERPRISE_TOKEN\n`;
    const program = temporaryFile(script, 'gh');
    fs.chmodSync(program, 0o755);
    return { env: { ...env, PATH: `${path.dirname(program)}${path.delimiter}${process.env.PATH}` } };
  }

  it('is used if the environment has none', async () => {
    const { github } = await failedLink(DROP_GRAIN);
    const { host } = new URL(github.url);
    expect((await cliJson(['acme/mill#7'], withGh(host, github.env))).verdict).toBe('related');
    const given = withGh(host, { ...github.env, GH_TOKEN: 'another-token' });
    expect((await cli(['acme/mill#7'], given)).stderr).toContain('(401)');
  });

  it('is an enterprise token only for the host in GH_HOST', async () => {
    const { github } = await failedLink(DROP_GRAIN);
    const statusFor = async (host) =>
      (await cli(['acme/mill#7'], withGh('none', { ...github.env, GH_HOST: host, GH_ENTERPRISE_TOKEN: TOKEN }))).status;
    expect([await statusFor('127.0.0.1:9'), await statusFor(new URL(github.url).host)]).toEqual([2, 0]);
  });

  it("is not sent to an API on another host than the login's", async () => {
    const [{ github }, { github: other }] = [await failedLink(), await failedLink()];
    const options = withGh(new URL(other.url).host, { ...github.env, GITHUB_SERVER_URL: other.url });
    expect((await cli(['acme/mill#7'], options)).stderr).toContain('(401)');
  });
});
