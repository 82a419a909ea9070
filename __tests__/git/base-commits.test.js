import { beforeAll, expect, test } from 'vitest';
import { Repository } from '../../src/git/repository.ts';
import { editedLines } from '../../src/model/change.ts';
import { stagePadding } from '../support/padding.js';
import { Repo, temporaryFolder } from '../support/repo.js';

let repo, first, merge, base, tip;

beforeAll(() => {
  repo = new Repo({ 'a.c': 'one\n', 'b [é].c': 'two\n' });
  first = repo.commit({ 'a.c': 'uno\n', 'b [é].c': 'dos\n' });
  repo.git('checkout', '--quiet', '-b', 'side');
  repo.commit({ 'c.c': 'three\n' });
  repo.git('checkout', '--quiet', 'main');
  repo.git('merge', '--quiet', '--no-ff', '-m', 'Merge the side', 'side');
  merge = repo.git('rev-parse', 'HEAD').trim();
  base = repo.commit({});
  tip = repo.commit({ 'a.c': null });
  repo.git('config', 'uploadpack.allowFilter', 'true');
});

const historyIn = (directory) => new Repository(directory).snapshots(base, base, tip).commits;
const edits = (change) => change.files.flatMap((file) => editedLines(file).map((line) => line.kind + line.text));

function cloneWith(option) {
  const folder = temporaryFolder();
  repo.git('clone', '--quiet', '--bare', option, `file://${repo.dir}`, folder);
  return folder;
}

test('lists the first parents, with what each brought to the branch', () => {
  const history = historyIn(repo.dir);
  expect(history.recent(10)).toMatchObject({
    commits: [
      { id: base, subject: 'Change', paths: [] },
      { id: merge, subject: 'Merge the side', paths: ['c.c'] },
      { id: first, subject: 'Change', paths: ['a.c', 'b [é].c'] },
    ],
    isCutShort: false,
  });
  expect(history.later(10)).toMatchObject([{ id: tip, subject: 'Change', paths: ['a.c'] }]);
});

test('reads the edits of all paths or of some', () => {
  const history = historyIn(repo.dir);
  const { commits } = history.recent(10);
  expect([...history.changesOf(commits).values()].map(edits)).toEqual([
    [],
    ['+three'],
    ['-one', '+uno', '-two', '+dos'],
  ]);
  const some = history.changesOf(commits, (path) => path.startsWith('b'));
  expect([...some.values()].map(edits)).toEqual([[], [], ['-two', '+dos']]);
  expect(history.around(commits[1]).base.commit).toBe(first);
});

test('a shallow clone gives the commits that it can compare', () => {
  const { commits, isCutShort } = historyIn(cloneWith('--depth=3')).recent(10);
  expect(commits.map(({ id }) => id)).toEqual([base]);
  expect(isCutShort).toBe(true);
});

test('a clone without file contents gives the paths, and says that the edits are missing', () => {
  const history = historyIn(cloneWith('--filter=blob:none'));
  const { commits } = history.recent(10);
  const change = history.changesOf(commits).get(commits[1]);
  expect(change.files).toMatchObject([{ path: 'c.c', hunks: undefined }]);
  expect(change.gap).toBeDefined();
});

test('a part of a commit has a gap', () => {
  const history = historyIn(repo.dir);
  const { change, head } = history.around(history.recent(10).commits[2], (path) => path === 'a.c');
  expect([head.commit, edits(change)]).toEqual([first, ['-one', '+uno']]);
  expect(change.gap).toBeDefined();
});

test('the history ends before a commit with too many paths, and is not taken for a shallow one', () => {
  const large = new Repo({ 'a.c': 'one\n' });
  large.commit({ 'a.c': 'two\n' });
  stagePadding(large, 10_000, 'v'.repeat(200));
  large.git('commit', '--quiet', '-m', 'Import a library');
  const newest = large.commit({ 'a.c': 'three\n' });
  const history = new Repository(large.dir).history(newest);
  for (const most of [10, 20])
    expect(history.recent(most)).toMatchObject({ commits: [{ id: newest, paths: ['a.c'] }], isCutShort: false });
});
