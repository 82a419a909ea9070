import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { processFacts } from '../../src/experiment/descendants.ts';
import { runCommand } from '../../src/experiment/process.ts';
import { temporaryFolder } from '../support/repo.js';
import { loadDriver } from './work-trees.js';

const run = async (command, options) => {
  const result = await runCommand(command, { cwd: temporaryFolder(), ...options });
  return { ...result, text: result.output.toString() };
};

test.each([
  ['exit 7', 7],
  ['false | true', 1],
  ['kill -SEGV $$', 139],
  [['no-such-program-anywhere'], 127],
  [['/dev/null'], 126],
])('%j ends with status %i', async (command, status) => expect((await run(command)).status).toBe(status));

test('arguments and the environment are handed on as they are', async () => {
  const env = { PATH: process.env.PATH, 'A-B': 'x' };
  expect((await run(['printenv', 'A-B'], { env })).text).toBe('x\n');
  expect((await run(['printenv', 'HOME'], { env })).text).toBe('');
  expect((await run(['echo', '$(id) *'])).text).toBe('$(id) *\n');
});

test('both streams are captured in order, also when they are opened by name', async () => {
  const { text } = await run('for i in $(seq 200); do echo out; echo err > /dev/stderr; done');
  expect(text).toBe('out\nerr\n'.repeat(200));
});

test('live output keeps to its stream', async () => {
  const drive = await loadDriver();
  const { stdout, stderr } = await drive(temporaryFolder(), { command: 'echo out; echo err >&2' });
  expect([stdout.split('\n')[0], stderr]).toEqual(['out', 'err\n']);
});

test('of a long output, the start and the end are kept', async () => {
  const { text } = await run('seq 200000', { maxBytes: 14 });
  expect(text).toBe('1\n2\n3\n4\n[premerge-triage left out the middle of this output.]\n200000\n');
});

test('no part of a long word stays where output is cut, because it may be a secret', async () => {
  const { text } = await run('echo a 0123456789abcdefghij 0123456789abcdefghij z', { maxBytes: 30 });
  expect(text).toBe('a \n[premerge-triage left out the middle of this output.]\n z\n');
});

test('a command that hangs is ended at the time limit, even if it ignores the request', async () => {
  const { hasTimedOut, status } = await run('trap "" TERM; sleep 600', { timeoutMs: 500 });
  expect([hasTimedOut, status]).toEqual([true, 137]);
});

test('an aborted command gets the signal, and has not passed', async () => {
  const [cwd, controller] = [temporaryFolder(), new AbortController()];
  const command = 'trap "echo got; exit 0" INT; touch ready; while :; do sleep 0.1 || true; done';
  const running = run(command, { cwd, signal: controller.signal });
  await expect.poll(() => fs.existsSync(path.join(cwd, 'ready')), { timeout: 60_000 }).toBe(true);
  controller.abort('SIGINT');
  expect(await running).toMatchObject({ text: 'got\n', isAborted: true, status: 130 });
});

test.runIf(process.platform === 'linux')('no background process or daemon outlives the command', async () => {
  const { text, status } = await run('env -i sleep 600 & echo $!; setsid sleep 600 & echo $!; sleep 0.1');
  expect([status, ...text.trim().split('\n').map(processFacts)]).toEqual([0, undefined, undefined]);
});
