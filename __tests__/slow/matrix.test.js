import { expect, it } from 'vitest';
import { runAction } from '../support/processes.js';
import { matrixOf } from '../support/scenarios.js';

it('reads all 256 jobs of a matrix, with about one request for each', async () => {
  const { requests, report } = await runAction(await matrixOf(256));
  expect(requests.filter(({ route }) => route.endsWith('/logs'))).toHaveLength(256);
  expect(requests.length).toBeLessThan(300);
  expect(report.verdict).toBe('related');
});
