import { expect, it } from 'vitest';
import { cppModel } from '../../src/cpp/build-model.ts';
import { GitError } from '../../src/git/run-git.ts';
import { EMPTY_CONFIG } from '../../src/model/config.ts';
import { triage } from '../../src/triage/triage.ts';
import { chunksOf } from '../support/core.js';

const triageWith = (error) =>
  triage({
    model: cppModel,
    jobs: [{ log: { name: 'log', format: 'log', open: async () => chunksOf('a.c:1:1: error: no') }, attachments: [] }],
    change: { files: [{ path: 'a.c', oldPath: 'a.c', status: 'modified', hunks: [] }] },
    config: EMPTY_CONFIG,
    settings: { options: {} },
    openRepository: () => Promise.reject(error),
  });

it('a repository that cannot be had leaves the diff, and a note', async () => {
  expect((await triageWith(new GitError('git fetch failed'))).notes).toEqual([
    'The commit that was built could not be read, so only the diff was used: git fetch failed.',
  ]);
});

it('a programming error is not turned into a verdict', async () => {
  await expect(triageWith(new TypeError('a bug'))).rejects.toThrow('a bug');
});
