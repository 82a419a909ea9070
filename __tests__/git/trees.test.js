import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { parseDiff } from '../../src/git/parse-diff.ts';
import { Repository } from '../../src/git/repository.ts';
import { orUndefined } from '../../src/git/run-git.ts';
import { isSubmoduleBump } from '../../src/model/change.ts';
import { LIMITS } from '../../src/model/limits.ts';
import { Repo, temporaryFolder } from '../support/repo.js';

afterEach(() => vi.unstubAllEnvs());

const sizes = (entries) => entries.map(([name, content]) => [name, content.length]);

async function streamed(tree, paths) {
  const entries = [];
  for await (const entry of tree.stream(paths)) entries.push(entry);
  return entries;
}

test('a listing that is worked out from another commit is the one that git gives, in the same order', () => {
  const names = ['a', 'a.c', 'a-b', 'b/a', 'b/c/d', 'b.h', 'é', 'with space', 'z/z'];
  const repo = new Repo({ keep: '' });
  const states = fc.sample(fc.dictionary(fc.constantFrom(...names), fc.constantFrom('1', '2')), {
    seed: 7,
    numRuns: 6,
  });
  const commits = states.map((files) => {
    repo.git('rm', '-rq', '.');
    return repo.commit({ keep: '', ...files });
  });
  const shared = new Repository(repo.dir);
  for (const commit of commits)
    expect([...shared.tree(commit).files]).toEqual([...new Repository(repo.dir).tree(commit).files]);
});

test.skipIf(process.platform === 'win32')('a file that becomes a symbolic link changes its list', () => {
  const repo = new Repo({ a: 'text' });
  fs.rmSync(path.join(repo.dir, 'a'));
  fs.symlinkSync('b', path.join(repo.dir, 'a'));
  const { base, head } = new Repository(repo.dir).snapshots(repo.root, repo.commit({}));
  expect([head, base].map(({ files, symlinks }) => [files.has('a'), symlinks.has('a')])).toEqual([
    [false, true],
    [true, false],
  ]);
});

test('files are read across batches, and one that is too large is passed over and noted', async () => {
  const MiB = 1 << 20;
  const files = {
    empty: '',
    first: Buffer.alloc(10 * MiB, 'a'),
    second: Buffer.alloc(20 * MiB, 'b'),
    huge: Buffer.alloc(LIMITS.sourceFileBytes + 1, 'c'),
    last: '12\n',
  };
  const repo = new Repo(files);
  const expected = sizes(Object.entries(files).filter(([name]) => name !== 'huge'));
  for (const read of [(tree, paths) => [...tree.read(paths)], streamed]) {
    const tree = new Repository(repo.dir).tree(repo.root);
    const entries = await read(tree, [...Object.keys(files), 'absent']);
    expect(sizes(entries)).toEqual(expected);
    expect(entries.every(([name, content]) => content.equals(Buffer.from(files[name])))).toBe(true);
    expect([...tree.unreadable]).toEqual(['huge']);
  }
});

test('a clone that is opened in a subfolder still shows the whole change', () => {
  const repo = new Repo({ 'sub/a': '1', b: '1' });
  const { change } = new Repository(path.join(repo.dir, 'sub')).snapshots(repo.root, repo.commit({ b: '2' }));
  expect(change.files.map((file) => file.path)).toEqual(['b']);
});

test('a bare clone is read where git allows only explicit bare repositories', () => {
  const repo = new Repo({ a: '1' });
  const bare = temporaryFolder();
  repo.git('clone', '--quiet', '--bare', '.', bare);
  const config = path.join(temporaryFolder(), 'config');
  fs.writeFileSync(config, '[safe]\nbareRepository = explicit\n');
  vi.stubEnv('GIT_CONFIG_GLOBAL', config);
  expect([...new Repository(bare).tree(repo.root).files.keys()]).toEqual(['a']);
});

test('a partial clone is never made to download the files that it lacks', () => {
  const repo = new Repo({ a: '1', b: '2' });
  const partial = temporaryFolder();
  repo.git('config', 'uploadpack.allowFilter', 'true');
  repo.git('clone', '--quiet', '--bare', '--filter=blob:none', `file://${repo.dir}`, partial);
  const tree = new Repository(partial).tree(repo.root);
  // Depending on its version, git either stops or says that they are missing.
  expect(orUndefined(() => [...tree.read(['a', 'b'])]) ?? []).toEqual([]);
});

test('a change of hundreds of files, which is read in parts, is the same as its whole diff', () => {
  const many = (text) =>
    Object.fromEntries(Array.from({ length: 230 }, (_, index) => [`d/${index} [x].c`, `${text}${index}\n`]));
  const moved = 'one\ntwo\nthree\nfour\nfive\n';
  const repo = new Repo({ ...many('old'), 'a/from': moved, gone: 'gone\n', image: '\0a' });
  const edits = { ...many('new'), 'a/from': null, 'z/to': `${moved}six\n`, gone: null, image: '\0b', é: 'é\n' };
  const head = repo.commitSubmodule('sub', repo.root, edits);
  const { files } = new Repository(repo.dir).change(repo.root, head);
  expect(files.filter(isSubmoduleBump).map((file) => file.path)).toEqual(['sub']);
  expect(files).toMatchObject(parseDiff(repo.git('diff', repo.root, head)).files);
});
