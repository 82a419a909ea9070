import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { masked } from '../../src/logs/redact.ts';
import { failuresIn } from '../support/core.js';
import { jobLog } from '../support/logs.js';
import { cli } from '../support/processes.js';
import { Repo, temporaryFolder } from '../support/repo.js';

// Put together here, so that no scanner takes them for real.
const BODY = 'Zq7X'.repeat(9);
const CLASSIC = `ghp_${BODY}`;
const OF_AN_APP = `ghs_15368_eyJ${BODY}.eyJ${BODY}-${BODY}.${BODY}_${BODY}`;
const TOKENS = [CLASSIC, `ghs_${BODY.slice(0, 22)}`, OF_AN_APP, `github_pat_${BODY}_${BODY}`];

describe('a token', () => {
  it.each(['', ' ', 'token%3D', 'token%253D', 'a\\n', 'a\\u003d', 'TOKEN_', '\\033[1m'])(
    'is masked after "%s"',
    (before) => {
      for (const token of TOKENS) expect(masked(`${before}${token}. Next`)).toBe(`${before}***. Next`);
    },
  );

  it("is masked after a flag, and in git's header", () => {
    expect(masked(`-p${CLASSIC} basic ${btoa(`x-access-token:${CLASSIC}`)}`)).toBe('-p*** basic ***');
  });

  it('is not seen in the name of a function or folder', () => {
    const text = "undefined reference to `Highs_getNumPrimalInfeasibilities' in /opt/ghs_2020_1/lib";
    expect(masked(text)).toBe(text);
  });

  it.each([
    ['a job log', (text) => jobLog(`fatal: ${text}`)],
    ['a compiler error', (text) => `FAILED: a.o\ncc -c a.c\na.c:1:1: error: ${text}\n`],
    ['a coloured log', (text) => jobLog(`fatal: ${text.replace('ghp_', '\x1b[31mghp_\x1b[0m')}`)],
    [
      'a JUnit report',
      (text) => `<testsuite><testcase name="${text}"><failure message="${text}"/></testcase></testsuite>`,
    ],
  ])('leaves no part of itself where a line of %s is cut', async (_, logOf) => {
    const places = [200, 300, 400, 500, 1000, 2000, 16_000].flatMap((cut) => [cut - 38, cut - 28, cut - 18]);
    for (const place of places) {
      const failures = await failuresIn(logOf(`${'x '.repeat(place / 2)}${CLASSIC} was refused`));
      expect(failures).toHaveLength(1);
      expect(JSON.stringify(failures)).not.toContain('Zq7');
    }
  });
});

it('the command line masks the token of its environment, whatever its shape', async () => {
  const input = jobLog(`fatal: ${'x '.repeat(985)}${BODY}\nfatal: bad ${BODY}`);
  const { stdout } = await cli(['--log', '-', '--format', 'json'], { input, env: { GH_TOKEN: BODY } });
  expect(stdout).toContain('bad ***');
  expect(stdout).not.toContain('Zq7');
});

it.skipIf(process.platform === 'win32')("run masks a secret of the command's environment in its report", async () => {
  const cwd = new Repo({ 'deploy.sh': 'echo "fatal: bad $DEPLOY_API_KEY in $CACHE_KEY"; exit 1' }).dir;
  const env = { DEPLOY_API_KEY: BODY, CACHE_KEY: 'linux-x64-release' };
  const output = path.join(temporaryFolder(), 'report.json');
  await cli(['run', '--format', 'json', '--output', output, '--', 'sh', 'deploy.sh'], { cwd, env });
  expect(fs.readFileSync(output, 'utf8')).toContain('bad *** in linux-x64-release');
  expect(fs.readFileSync(output, 'utf8')).not.toContain('Zq7');
});
