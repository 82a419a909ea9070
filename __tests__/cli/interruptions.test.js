import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { ninjaLog, windowsLink } from '../support/logs.js';
import { DROP_GRAIN, MILL } from '../support/mill.js';
import { NO_HOST, ROOT } from '../support/processes.js';
import { Repo, temporaryFile, temporaryFolder, writeFiles } from '../support/repo.js';

const LOG = ninjaLog(windowsLink());

/** Starts the command line, which then waits for its log. */
function start(flags = [], { nodeFlags = [], stdout = 'pipe' } = {}) {
  const cwd = writeFiles(new Repo(MILL).dir, { ...DROP_GRAIN, '.env': 'PASSWORD=1\n' });
  const temporary = temporaryFolder();
  const args = [...nodeFlags, path.join(ROOT, 'dist/cli.js'), '--log', '-', '--worktree', ...flags];
  const env = { PATH: process.env.PATH, TMPDIR: temporary, ...NO_HOST };
  const child = spawn(process.execPath, args, { cwd, env, stdio: ['pipe', stdout, 'pipe'] });
  const left = (options) => fs.readdirSync(temporary, options);
  const hasCopied = () => vi.waitFor(() => expect(left()).toHaveLength(1), { timeout: 60_000 });
  return { child, ended: once(child, 'exit'), left, hasCopied };
}

describe.skipIf(process.platform === 'win32')('a signal', () => {
  it.each(['SIGINT', 'SIGTERM', 'SIGHUP'])('%s ends the program, and no copy of a file stays', async (signal) => {
    const { child, ended, left, hasCopied } = start();
    await hasCopied();
    child.kill(signal);
    expect([await ended, left()]).toEqual([[null, signal], []]);
  });

  it('that cannot be caught leaves no copy either', async () => {
    const { child, left, hasCopied } = start();
    await hasCopied();
    await vi.waitFor(() => expect(left({ recursive: true }).join()).toContain('.pack'), { timeout: 60_000 });
    child.kill('SIGKILL');
    await vi.waitFor(() => expect(left()).toEqual([]), { timeout: 60_000 });
  });

  it('that another part of the program handles lets it finish its work', async () => {
    const handler = temporaryFile("process.on('SIGINT', () => console.error('handled'));", 'handler.cjs');
    const { child, ended, left, hasCopied } = start(['--fail-on', 'related'], { nodeFlags: ['--require', handler] });
    await hasCopied();
    child.kill('SIGINT');
    await once(child.stderr, 'data');
    child.stdin.end(LOG);
    expect([await ended, left()]).toEqual([[1, null], []]);
  });
});

describe('output that nobody takes', () => {
  it.each([
    ['related', 1],
    ['infrastructure', 0],
  ])('leaves the status of --fail-on %s as it is', async (verdict, status) => {
    const { child, ended } = start(['--fail-on', verdict]);
    await once(child.stdout.destroy(), 'close');
    child.stdin.end(LOG);
    expect(await ended).toEqual([status, null]);
  });

  it.skipIf(process.platform !== 'linux')('is an error where the disk is full', async () => {
    const stdout = fs.openSync('/dev/full', 'w');
    const { child, ended } = start([], { stdout });
    fs.closeSync(stdout);
    child.stdin.end(LOG);
    const [message] = await once(child.stderr, 'data');
    expect([String(message), await ended]).toEqual([expect.stringContaining('no space left'), [2, null]]);
  });
});
