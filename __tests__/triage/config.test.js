import { describe, expect, it } from 'vitest';
import { parseConfig } from '../../src/triage/config.ts';
import { diffOf, reportOn } from '../support/core.js';

const causeOf = async (input) => (await reportOn(input)).findings[0].cause;

describe('the config file', () => {
  const read = (text) => parseConfig(Buffer.from(text), 'x.yml');

  it('names paths that cannot affect a build', async () => {
    const input = { log: 'ld.lld: error: undefined symbol: x', diff: diffOf('utils/bazel/BUILD', 'a', 'b') };
    expect([await causeOf(input), await causeOf({ ...input, config: read('ignore-paths: [utils/bazel/]') })]).toEqual([
      'undetermined',
      'out-of-reach',
    ]);
  });

  it.each([
    ['ignore-path: [a]', 'unknown key: ignore-path'],
    ['ignore-paths: a', 'ignore-paths must be a list'],
    ['ignore-paths: ["!src/**"]', 'negated'],
    ['runner-faults: [{name: a, pattern: "("}]', 'runner-faults.0.pattern is not a regular expression'],
    ['known-issues: [{issue: 3}]', 'needs a pattern or a fingerprint'],
    ['version: 2', 'version must be 1'],
    ['version: "1"', 'version must be 1, without quotes'],
    ['known-issues:\n  - { issue: "7", pattern: x }', 'must be an issue number, without quotes'],
    ['```yaml\nversion: 1\n```', 'line 1 is a Markdown code fence'],
    ['version:\u00a01\nignore-paths: [docs/]', 'line 1 has a no-break space'],
    ['ignore-paths:\n  -\u00a0docs/', 'line 2 has a no-break space'],
    ['a: [', 'x.yml is not valid'],
  ])('%j is refused', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });
});
