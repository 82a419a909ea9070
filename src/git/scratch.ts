import { type ChildProcess, spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import type { Socket } from 'node:net';
import path from 'node:path';
import { onExit } from 'signal-exit';
import { once } from '../model/collections.ts';
import { runGit } from './run-git.ts';

/** Each folder, with the shell that removes it if we are killed outright. */
const inUse = new Map<string, ChildProcess | undefined>();

/**
 * A scratch folder may hold copies of private files. If another part of the program handles a signal, this waits for
 * the exit. It is never withdrawn, because that would lose a signal that has arrived and not yet been handled.
 */
const removeOnExit = once(() => onExit(() => [...inUse.keys()].forEach(removeScratch)));

/** The shell sees its input end when this program does. */
function removeAfterKill(directory: string): ChildProcess | undefined {
  if (process.platform === 'win32') return undefined;
  const guard = spawn('/bin/sh', ['-c', 'read line; rm -rf -- "$0"', directory], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  });
  guard.on('error', () => undefined).unref();
  (guard.stdin as Socket | null)?.unref();
  return guard;
}

/** Makes a folder that does not outlive this program. */
export function makeScratchFolder(prefix: string): string {
  removeOnExit();
  const directory = mkdtempSync(prefix);
  inUse.set(directory, removeAfterKill(directory));
  return directory;
}

/** Makes an empty bare repository whose ids have the same form as `commit`, whatever git's default is. */
export function makeScratch(temporaryFolder: string, commit: string): string {
  const directory = makeScratchFolder(path.join(temporaryFolder, 'premerge-triage-git-'));
  const format = commit.length === 64 ? 'sha256' : 'sha1';
  runGit(directory, ['init', '--quiet', '--bare', '--template=', `--object-format=${format}`]);
  return directory;
}

export function removeScratch(directory: string): void {
  rmSync(directory, { recursive: true, force: true, maxRetries: 3 });
  inUse.get(directory)?.kill('SIGKILL');
  inUse.delete(directory);
}
