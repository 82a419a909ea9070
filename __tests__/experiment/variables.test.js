// An earlier step may have computed a variable from the change, and the base has only just begun to read it.
import { describe, expect, it } from 'vitest';
import { writeFiles } from '../support/repo.js';
import { HEAVIER, MILL, run, SLOWER } from './mill.js';

const reading = (line) => [{ 'check.sh': ['[ $((', `${line}\n[ $((`] }];
const workflow = (text) => ({ '.github/workflows/ci.yml': `jobs:\n  test:\n${text}\n` });

describe.concurrent('a variable that the project names', () => {
  const history = reading('speed=$MILL_SPEED');
  const env = { MILL_SPEED: '2' };

  it.each([
    ['nothing gives its value', {}, 'unknown'],
    ['a workflow gives it another value', workflow('    env:\n      MILL_SPEED: 3'), 'unknown'],
    ['a step computes it', workflow('    env:\n      MILL_SPEED: ${{ steps.gauge.outputs.speed }}'), 'unknown'],
    ['a step sets it in some cases', workflow('    run: is_slow && echo MILL_SPEED=2 >> $GITHUB_ENV'), 'unknown'],
    ['a workflow gives that value', workflow("    env:\r\n      MILL_SPEED: '2' # slow\r"), 'infrastructure'],
    ['a matrix gives its value', workflow('    env:\n      MILL_SPEED: ${{ matrix.speed }}'), 'infrastructure'],
  ])('where %s', async (_, more, verdict) => {
    const { failure } = await run({ files: { ...MILL, ...more }, history, change: HEAVIER, env });
    expect(failure.verdict).toBe(verdict);
    if (verdict === 'unknown') expect(JSON.stringify(failure.evidence)).toMatch(/variable \W*MILL_SPEED/);
  });

  it('is no obstacle where the command sets it', async () => {
    const command = ['env', 'MILL_SPEED=2', 'sh', 'check.sh'];
    expect((await run({ history, change: HEAVIER, env, command })).failure.cause).toBe('broken-base');
  });

  it('is no obstacle where the project only sets it to that value', async () => {
    const files = { ...MILL, 'tox.ini': '[testenv]\nsetenv =\n    MILL_SPEED = 2\n' };
    expect((await run({ files, history: [SLOWER], change: HEAVIER, env })).failure.cause).toBe('broken-base');
  });

  it('prevents an excuse where only its prefix is written', async () => {
    const byPrefix = reading('speed=$(printenv "MILL_"SPEED)');
    expect((await run({ history: byPrefix, change: HEAVIER, env })).failure.verdict).toBe('unknown');
  });
});

describe.concurrent('a file of variables that an earlier step wrote', () => {
  it.each([
    ['speed=2\n', 'infrastructure'],
    ['speed=1\n', 'unknown'],
  ])("is harmless only as a copy of the base's template: %j is %s", async (text, verdict) => {
    const { failure } = await run({
      files: { ...MILL, '.gitignore': '.env\n', '.env.example': 'speed=2\n' },
      history: reading('. ./.env'),
      change: HEAVIER,
      before: (dir) => writeFiles(dir, { '.env': text }),
    });
    expect(failure.verdict).toBe(verdict);
  });
});
