import { expect, it } from 'vitest';
import { parseDiff } from '../../src/git/parse-diff.ts';
import { Repository } from '../../src/git/repository.ts';
import { diffOf, reportOn } from '../support/core.js';
import { jobLog } from '../support/logs.js';
import { Repo, writeFiles } from '../support/repo.js';

const EDIT = diffOf('src/turn.cpp', 'x = 1', 'x = 2');
const WITH_MODE = EDIT.replace('\n', '\nold mode 100755\nnew mode 100644\n');

it('is kept beside the hunks, also from a later patch of a series', () => {
  expect(parseDiff(WITH_MODE).files).toMatchObject([{ newMode: '100644', hunks: [{}] }]);
  expect(parseDiff(EDIT, WITH_MODE).files).toMatchObject([{ newMode: '100644', hunks: [{}, {}] }]);
});

it('is known in a change whose hunks are read on demand', () => {
  const many = (text) => Object.fromEntries(Array.from({ length: 101 }, (_, index) => [`f${index}`, text]));
  const repo = new Repo(many('1'));
  writeFiles(repo.dir, many('2'));
  repo.git('add', '--all');
  repo.git('update-index', '--chmod=+x', 'f7');
  repo.git('commit', '--quiet', '--message', 'Edit');
  const { files } = new Repository(repo.dir).change(repo.root, 'HEAD');
  expect(files.filter((file) => file.newMode).map((file) => file.path)).toEqual(['f7']);
});

it('keeps a fault of the runner from being excused, as it does without an edit', async () => {
  const log = jobLog('curl: (6) Could not resolve host: example.com').replaceAll('./build.sh', 'curl example.com');
  const verdictFor = async (diff) => (await reportOn({ log, diff })).verdict;
  expect([await verdictFor(EDIT), await verdictFor(WITH_MODE)]).toEqual(['infrastructure', 'unknown']);
});
