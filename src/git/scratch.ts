import { mkdtempSync, rmSync } from 'node:fs';
import path from 'node:path';
import { runGit } from './run-git.ts';

/** Makes an empty bare repository whose ids have the same form as `commit`, whatever git's default is. */
export function makeScratch(temporaryFolder: string, commit: string): string {
  const directory = mkdtempSync(path.join(temporaryFolder, 'premerge-triage-git-'));
  const format = commit.length === 64 ? 'sha256' : 'sha1';
  runGit(directory, ['init', '--quiet', '--bare', '--template=', `--object-format=${format}`]);
  return directory;
}

export const removeScratch = (directory: string): void =>
  rmSync(directory, { recursive: true, force: true, maxRetries: 3 });
