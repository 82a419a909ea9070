import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { SnapshotSource } from '../../src/github/read/snapshots.ts';
import { urlOnSameHost } from '../../src/git/gitmodules.ts';
import { isSubmoduleBump } from '../../src/model/change.ts';
import { newFailure } from '../../src/model/failure.ts';
import { serveGit } from '../support/git-server.js';
import { Repo, temporaryFolder } from '../support/repo.js';

afterEach(() => vi.unstubAllEnvs());

const LARGE = 300_000;
const textOf = (tree, name) => [...tree.read([name])][0]?.[1].toString();

async function sourceOf(repositories, { server: serverOptions, ...options } = {}) {
  const server = await serveGit(repositories, path.join(temporaryFolder(), 'requests'), serverOptions);
  const github = { repositoryUrl: `${server.url}/acme/mill`, host: { token: 'token' } };
  const source = new SnapshotSource(github, { temporaryFolder: temporaryFolder(), ...options });
  onTestFinished(server.close);
  return {
    source,
    server,
    bytes: () => server.requests().reduce((sum, { bytes }) => sum + bytes, 0),
    packs: () => server.requests().filter(({ isPack }) => isPack).length,
  };
}

describe('fetching a change', () => {
  const repo = new Repo({ 'test/data.bin': randomBytes(LARGE), 'a.c': '0\n', 'inc/a.h': 'a\n', 'inc/b.h': 'b\n' });
  const older = ['1', '2', '3'].map((text) => repo.commit({ 'a.c': `${text}\n` }));
  const base = older.at(-1);
  const fix = repo.commit({ 'fix.c': '' });
  repo.git('checkout', '--quiet', '-b', 'topic', base);
  const head = repo.commit({ 'a.c': 'new\n' });
  const repositories = { 'acme/mill': repo.dir };

  it('downloads only the files that are read, with the ones beside them', async () => {
    const { source, bytes, packs } = await sourceOf(repositories);
    const snapshots = source.between(base, head);
    expect(snapshots.change.files[0].hunks[0].lines.map(({ text }) => text)).toEqual(['3', 'new']);
    expect([textOf(snapshots.head, 'inc/a.h'), textOf(snapshots.base, 'inc/b.h')]).toEqual(['a\n', 'b\n']);
    expect(packs()).toBe(3);
    expect(bytes()).toBeLessThan(LARGE / 10);
  });

  it('fetches the history when it is asked for, and the edits of all its commits in one batch', async () => {
    const { source, bytes, packs } = await sourceOf(repositories);
    const { commits: history } = source.between(base, head, [], 'main');
    const { commits, isCutShort } = history.recent(100);
    expect([commits.map(({ id }) => id), isCutShort]).toEqual([older.toReversed(), false]);
    expect(history.later(10).map(({ id }) => id)).toEqual([fix]);
    const before = packs();
    const changes = [...history.changesOf(commits).values()];
    expect(changes.map(({ files }) => files[0].hunks[0].lines.at(-1).text)).toEqual(['3', '2', '1']);
    expect(packs()).toBe(before + 1);
    expect(bytes()).toBeLessThan(LARGE / 10);
  });

  it('fetches the history that a shallow workspace lacks, also where the branch is gone', async () => {
    const workspace = temporaryFolder();
    repo.git('clone', '--quiet', '--depth=2', `file://${repo.dir}`, workspace);
    const { source, packs } = await sourceOf(repositories, { workspace });
    const { commits } = source.between(base, head, [], 'gone');
    expect(packs()).toBe(0);
    expect(commits.recent(100).commits).toHaveLength(3);
  });

  it('works with a server that refuses filters', async () => {
    const { source, packs } = await sourceOf(repositories, { server: { allowsFilters: false } });
    const snapshots = source.between(base, head);
    expect(textOf(snapshots.head, 'inc/a.h')).toBe('a\n');
    expect(packs()).toBe(1);
    expect(snapshots.commits.recent(100).commits).toHaveLength(3);
  });

  it('works where git makes SHA-256 repositories by default, and allows only explicit bare ones', async () => {
    const config = path.join(temporaryFolder(), 'config');
    fs.writeFileSync(config, '[safe]\nbareRepository = explicit\n');
    vi.stubEnv('GIT_CONFIG_GLOBAL', config);
    vi.stubEnv('GIT_DEFAULT_HASH', 'sha256');
    const { source } = await sourceOf(repositories);
    expect(textOf(source.between(base, head).head, 'a.c')).toBe('new\n');
  });

  it('works with a SHA-256 repository', async () => {
    vi.stubEnv('GIT_DEFAULT_HASH', 'sha256');
    const modern = new Repo({ a: '1' });
    vi.unstubAllEnvs();
    const { source } = await sourceOf({ 'acme/mill': modern.dir });
    expect(textOf(source.between(modern.root, modern.commit({ a: '2' })).head, 'a')).toBe('2');
  });

  it('fails, and does not pass a file over, when the server goes away', async () => {
    const { source, server } = await sourceOf(repositories);
    const snapshots = source.between(base, head);
    await server.close();
    expect(() => textOf(snapshots.head, 'inc/a.h')).toThrow('`git fetch` failed');
  });

  it.each([
    ['the stall limit', () => ({ stallSeconds: 1 }), 'too slow'],
    ['the deadline', () => ({ deadline: Date.now() + 500 }), 'time limit'],
  ])('gives a silent server up at %s', async (_, options, message) => {
    const { source } = await sourceOf(repositories, { server: { isSilent: true }, ...options() });
    expect(() => source.between(base, head)).toThrow(message);
  });
});

describe('fetching a submodule', () => {
  const stone = new Repo({ 'CMakeLists.txt': 'add_library(stone a.c)\n', 'a.c': 'old\n' });
  const newer = stone.commit({ 'a.c': 'new\n' });
  const declared = (url) => ({ '.gitmodules': `[submodule "stone"]\npath = lib/stone\nurl = ${url}\n` });

  async function open(url, { to = newer, headUrl = url, failures = [] } = {}) {
    const repo = new Repo({ 'main.c': '' });
    const base = repo.commitSubmodule('lib/stone', stone.root, declared(url));
    const head = repo.commitSubmodule('lib/stone', to, { ...declared(headUrl), 'main.c': 'edit' });
    const { source, server } = await sourceOf({ 'acme/mill': repo.dir, 'acme/stone': stone.dir });
    const snapshots = source.between(base, head, failures);
    return { ...snapshots, requests: server.requests().filter(({ name }) => name !== 'acme/mill') };
  }

  it('reads an update as the change between its two commits', async () => {
    const { base, head, change, requests } = await open('../stone.git');
    expect(change.files).toMatchObject([{ path: 'lib/stone/a.c', submodule: 'lib/stone' }, { path: 'main.c' }]);
    expect([base, head].map((tree) => textOf(tree, 'lib/stone/a.c'))).toEqual(['old\n', 'new\n']);
    expect(head.submodules.get('lib/stone')).toEqual({ commit: newer, isRead: true });
    expect(requests.every(({ hasToken }) => hasToken)).toBe(true);
  });

  it('leaves an unchanged one alone, unless a failure happens in it', async () => {
    expect((await open('../stone.git', { to: stone.root })).requests).toEqual([]);
    const failures = [newFailure({ type: 'compile-error' }, 'error', { locations: [{ file: '../lib/stone/a.c' }] })];
    expect((await open('../stone.git', { to: stone.root, failures })).head.files.has('lib/stone/a.c')).toBe(true);
  });

  it('sends no token to an address that only the change names', async () => {
    const { requests } = await open('../other.git', { headUrl: '../stone.git' });
    expect(new Set(requests.map(({ hasToken }) => hasToken))).toEqual(new Set([false]));
  });

  it('contacts no other host, and leaves the update unread', async () => {
    const other = await sourceOf({ 'acme/stone': stone.dir });
    const { head, change } = await open(`${other.server.url}/acme/stone.git`);
    expect(other.server.requests()).toEqual([]);
    expect(change.files.map(isSubmoduleBump)).toEqual([true, false]);
    expect(head.submodules.get('lib/stone').isRead).toBe(false);
  });

  it('leaves the update unread where its commit was never pushed', async () => {
    expect(isSubmoduleBump((await open('../stone.git', { to: '1'.repeat(40) })).change.files[0])).toBe(true);
  });

  it.each([
    ['https://host.test/acme/stone', 'https://host.test/acme/stone.git'],
    ['git@host.test:other/stone.js.git', 'https://host.test/other/stone.js.git'],
    ['ssh://git@host.test/acme/stone.git', 'https://host.test/acme/stone.git'],
    ['../../other/stone', 'https://host.test/other/stone.git'],
    ['https://host.test.example/acme/stone', undefined],
    ['https://host.test:8443/acme/stone', undefined],
    ['git@elsewhere.test:acme/stone.git', undefined],
    ['file:///acme/stone', undefined],
  ])('reads the address %s', (url, expected) =>
    expect(urlOnSameHost(url, 'https://host.test/acme/mill')).toBe(expected),
  );
});
