// The order of runs and the rule for stopping, on simulated tests.
import { describe, expect, it } from 'vitest';
import { oddsFor } from '../../src/experiment/chance.ts';
import { compare } from '../../src/experiment/compare.ts';
import { oldestFailing } from '../../src/experiment/culprit.ts';
import { fewestThatFail } from '../../src/experiment/guilty.ts';
import { failedIn } from '../../src/experiment/outcome.ts';
import { Series } from '../../src/experiment/series.ts';
import { newFailure } from '../../src/model/failure.ts';

/** Mulberry32. */
function seeded(seed) {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

const detail = { type: 'test', framework: 'pytest', status: 'FAILED', cases: [] };
const FAILURE = newFailure(detail, 'assert fetched_rate == 3', { target: 'a.py::test_rate' });
const [FAILED, PASSED] = [failedIn(FAILURE, ''), { type: 'passed' }];

/** One change with some failed tests. `fails` is asked with the side and the number of the run. */
async function trial(fails, { tests = 1, cost = 'low' } = {}) {
  const all = Array.from({ length: tests }, () => new Series(FAILURE, 'narrow', oddsFor(tests)));
  const order = [];
  await compare(all, {
    switchCost: () => cost,
    async run(side, open) {
      order.push(side);
      for (const series of open) series[side].push(fails(side, order.length) ? FAILED : PASSED);
    },
  });
  return { answers: all.map(({ comparison }) => comparison), order };
}

async function shareOf(answer, changes, rates, options) {
  const random = seeded(19);
  let hits = 0;
  for (let change = 0; change < changes; change++)
    hits += (await trial((side) => random() < rates[side], options)).answers.includes(answer);
  return hits / changes;
}

describe('an innocent change is blamed less than once in 200 times', () => {
  it.each([1, 5, 10, 30, 50, 70, 90])('for a test that fails in %i of 100 runs', async (percent) => {
    expect(await shareOf('more-often', 400, { head: percent / 100, base: percent / 100 })).toBeLessThan(1 / 200);
  });

  it('for four such tests at once', async () => {
    expect(await shareOf('more-often', 250, { head: 0.5, base: 0.5 }, { tests: 4 })).toBeLessThan(1 / 200);
  });

  it.each(['medium', 'high'])('where the cost of a switch is %s', async (cost) => {
    expect(await shareOf('more-often', 400, { head: 0.5, base: 0.5 }, { cost })).toBeLessThan(1 / 200);
  });
});

it.each(['low', 'medium', 'high'])(
  'never blames an outage or a rhythm, when the cost of a switch is %s',
  async (cost) => {
    const steps = Array.from({ length: 20 }, (_, step) => step + 1);
    const patterns = steps.flatMap((step) => [
      (_, run) => run <= step,
      (_, run) => run >= step,
      (_, run) => run % (step + 1) === 1,
      (_, run) => Math.floor(run / step) % 2 === 0,
    ]);
    for (const fails of patterns) expect((await trial(fails, { cost })).answers).not.toContain('more-often');
  },
);

describe('a change that makes a test fail more often', () => {
  it.each([
    [0, 1],
    [0, 0.5],
    [0.15, 1],
    [0.4, 1],
    [0.1, 0.7],
  ])('from %d to %d is found', async (base, head) => {
    expect(await shareOf('more-often', 400, { head, base })).toBeGreaterThan(0.99);
  });

  it('needs five runs a side where it always does', async () => {
    expect((await trial((side) => side === 'head')).order).toHaveLength(10);
  });

  it.each([
    ['low', 6],
    ['medium', 4],
    ['high', 2],
  ])('needs fewer switches as they cost more: at a %s cost, %i', async (cost, switches) => {
    const { order } = await trial((side) => side === 'head', { cost });
    expect(order.filter((side, at) => at > 0 && side !== order[at - 1])).toHaveLength(switches);
  });
});

it('switches only once for a broken base, where that needs a build', async () => {
  expect((await trial(() => true, { cost: 'medium' })).order.join()).toMatch(/^head,head(?:,base){8}$/);
});

it.each([0.1, 0.3, 0.9, 1])('proves most flakes of rate %d to be as frequent without the change', async (rate) => {
  expect(await shareOf('as-often', 60, { head: rate, base: rate })).toBeGreaterThan(0.7);
});

describe('the fewest hunks', () => {
  const hunks = Array.from({ length: 40 }, (_, at) => at);
  it.each([
    [[0], 1],
    [[25], 12],
    [[3, 30], 18],
    [[1, 2, 39], 25],
  ])('are %j, within %i tries', async (guilty, most) => {
    const tried = new Set();
    const found = await fewestThatFail(hunks, async (some) => {
      tried.add(some.toSorted().join());
      return guilty.every((hunk) => some.includes(hunk));
    });
    expect([found.toSorted((a, b) => a - b), tried.size <= most]).toEqual([guilty, true]);
  });

  it('leave out a hunk that only let an innocent one build', async () => {
    const fails = async (some) => some.includes(2) && some.includes(0) === some.includes(5);
    expect(await fewestThatFail([0, 1, 2, 3, 4, 5], fails)).toEqual([2]);
  });
});

describe('bisecting', () => {
  const STATES = { F: 'fails', p: 'does-not', '?': 'cannot-tell' };
  it.each([
    ['Fp', '0,1'],
    ['FFFFFFFFFFFppppppppp', '10,11'],
    ['F??FFFpp', '5,6'],
    ['FF?ppp', undefined],
    ['FFFF', undefined],
  ])('%s gives %s', async (history, expected) => {
    const found = await oldestFailing(
      [...history].map((_, at) => `${at}`),
      async (at) => STATES[history[at]],
    );
    expect(found?.join()).toBe(expected);
  });
});
