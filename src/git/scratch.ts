import { mkdtempSync, rmSync } from 'node:fs';
import path from 'node:path';
import { onExit } from 'signal-exit';
import { once } from '../model/collections.ts';
import { runGit } from './run-git.ts';

const inUse = new Set<string>();

/**
 * A scratch repository may hold copies of private files. If another part of the program handles a signal, this waits for
 * the exit. It is never withdrawn, because that would lose a signal that has arrived and not yet been handled.
 */
const removeOnExit = once(() => onExit(() => inUse.forEach(removeScratch)));

/** Makes an empty bare repository whose ids have the same form as `commit`, whatever git's default is. */
export function makeScratch(temporaryFolder: string, commit: string): string {
  removeOnExit();
  const directory = mkdtempSync(path.join(temporaryFolder, 'premerge-triage-git-'));
  inUse.add(directory);
  const format = commit.length === 64 ? 'sha256' : 'sha1';
  runGit(directory, ['init', '--quiet', '--bare', '--template=', `--object-format=${format}`]);
  return directory;
}

export function removeScratch(directory: string): void {
  rmSync(directory, { recursive: true, force: true, maxRetries: 3 });
  inUse.delete(directory);
}
