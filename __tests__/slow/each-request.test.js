import { describe, expect, it } from 'vitest';
import { DROP_GRAIN } from '../support/mill.js';
import { runAction } from '../support/processes.js';
import { failedLink } from '../support/scenarios.js';

async function labelledThenBroken() {
  const scenario = await failedLink();
  await runAction(scenario.github);
  scenario.pushAgain(DROP_GRAIN);
  return scenario;
}

describe.each([
  ['a flake', failedLink, [500, 'reset', 'limit', 'cut'], 'infrastructure', ['infrastructure']],
  ['a real fault after a flake', labelledThenBroken, ['reset'], 'related', []],
])('failing each request in turn, for %s', async (_, prepare, faults, verdict, labels) => {
  const { requests } = await runAction((await prepare()).github);

  it.each(faults.flatMap((fault) => requests.map((_, position) => [fault, position])))(
    '%s at request %d',
    async (fault, position) => {
      const { github } = await prepare();
      const start = github.requests.length;
      // Its retries fail too.
      github.intercept = ({ route, url }) =>
        github.requests.slice(start + position).every((call) => call.route === route && call.url === url) &&
        github.requests.length > start + position
          ? fault
          : undefined;
      const hurt = await runAction(github);
      expect([verdict, 'unknown']).toContain(hurt.outputs.verdict);
      expect(hurt.stdout + hurt.stderr).not.toMatch(/\n\s+at .*:\d+:\d+/);
      expect(github.ourComments().length).toBeLessThanOrEqual(1);
      if (hurt.outputs.verdict === 'unknown')
        expect(hurt.writes.filter((route) => /^POST.*labels$/.test(route))).toEqual([]);

      github.intercept = () => undefined;
      await runAction(github);
      expect(github.labels()).toEqual(labels);
      expect(github.ourComments()).toMatchObject([
        { body: expect.stringContaining(verdict === 'related' ? 'This PR causes' : 'not caused by this PR') },
      ]);
    },
  );
});
