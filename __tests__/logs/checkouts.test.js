import { expect, it } from 'vitest';
import { extract } from '../../src/logs/extract.ts';
import { chunksOf } from '../support/core.js';
import { jobLog } from '../support/logs.js';

const [BUILT, OTHER] = ['1a'.repeat(20), '2b'.repeat(20)];
const START = ['##[group]Run actions/checkout@v5', '##[endgroup]', 'Syncing repository: acme/mill'];
const END = ['[command]/usr/bin/git log -1 --format=%H', BUILT];
const checkoutsIn = async (before, output = 'error: no') =>
  (await extract(chunksOf(jobLog(output, { before })))).checkouts;

it('finds the commit after a fetch of thousands of branches', async () => {
  const branches = Array.from({ length: 30_000 }, (_, at) => ` * [new branch]  users/b${at} -> origin/users/b${at}`);
  expect(await checkoutsIn([...START, ...branches, ...END])).toEqual([{ repository: 'acme/mill', commit: BUILT }]);
});

it('reads the whole commit that early versions of the action print', async () => {
  const checkouts = await checkoutsIn([...START, '[command]/usr/bin/git log -1', `commit ${BUILT}`, 'Author: A']);
  expect(checkouts).toEqual([{ repository: 'acme/mill', commit: BUILT }]);
});

it('does not take what the build prints for its checkout', async () => {
  const output = [
    `git fetch origin +${OTHER}:refs/remotes/pull/7/merge`,
    'Previous HEAD position was 3c3c3c3 A dependency',
    'HEAD is now at 2b2b2b2 Release',
    '[command]/usr/bin/git log -1 --format=%H',
    OTHER,
  ].join('\n');
  expect(await checkoutsIn([...START, ...END], output)).toEqual([{ repository: 'acme/mill', commit: BUILT }]);
});

it('has no commit for a checkout that failed before it fetched one', async () => {
  expect(await checkoutsIn([...START, '##[error]fatal: early EOF'])).toEqual([]);
});
