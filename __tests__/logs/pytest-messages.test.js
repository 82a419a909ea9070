import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { isSameFailure } from '../../src/logs/same-failure.ts';
import { failuresIn } from '../support/core.js';

const LOG = readFileSync(new URL('../fixtures/test-logs/pytest-helper.log', import.meta.url), 'utf8');

it("tells a helper's checks apart by the values that it printed last", async () => {
  const [[one], [again], [other]] = await Promise.all(
    [LOG, LOG, LOG.replaceAll('oat loaf', 'corn loaf')].map((log) => failuresIn(log)),
  );
  expect(one.detail).toMatchObject({ expected: "'wheat loaf'", actual: "'oat loaf'" });
  expect([isSameFailure(one, again), isSameFailure(one, other)]).toEqual([true, false]);
});

it('reads a message that starts below its exception', async () => {
  const [, { message, detail }] = await failuresIn(LOG);
  expect(message).toBe('AssertionError: The oven is too cold for sourdough.');
  expect(detail).toMatchObject({ expected: '200', actual: '180' });
});
