// What differs in a work tree. Nothing is written into the user's repository, and none of its filters or hooks runs.
import fs from 'node:fs';
import path from 'node:path';
import { Repository } from './repository.ts';
import { orUndefined, runGit } from './run-git.ts';

/** Git runs a "clean" filter to see whether a file has changed, unless the filter's command is empty. */
function withoutFilters(repository: Repository): Record<string, string> {
  const keys = repository.answer(['config', '--name-only', '--get-regexp', '^filter\\.'])?.split('\n') ?? [];
  const filters = keys.map((key) => key.slice(0, key.lastIndexOf('.')));
  const config: Record<string, string> = {};
  for (const filter of filters)
    Object.assign(config, { [`${filter}.clean`]: '', [`${filter}.process`]: '', [`${filter}.required`]: 'false' });
  return config;
}

/** A clone that was made with --no-checkout has no index, and git would call all its files deleted. */
export const isCheckedOut = (repository: Repository): boolean =>
  repository.hasWorkTree && fs.existsSync(path.join(repository.gitDirectory, 'index'));

/** The paths that differ from HEAD. What is inside a submodule is left to `submodulesOf`. */
export function statusOf(repository: Repository, untracked: 'all' | 'no'): { path: string; state: string }[] {
  const options = ['--porcelain', '-z', '--no-renames', '--ignore-submodules=dirty', `--untracked-files=${untracked}`];
  const output = runGit(repository.directory, ['status', ...options], { config: withoutFilters(repository) });
  const entries = output.toString().split('\0').filter(Boolean);
  return entries.map((entry) => ({ path: entry.slice(3), state: entry.slice(0, 2) }));
}

/** The submodules that are checked out, by folder. */
export function submodulesOf(repository: Repository): [folder: string, clone: Repository][] {
  const file = path.join(repository.directory, '.gitmodules');
  if (!fs.existsSync(file)) return [];
  const declared = repository.answer(['config', '-z', '--file', file, '--get-regexp', '^submodule\\..*\\.path$']) ?? '';
  return declared.split('\0').flatMap((entry): [string, Repository][] => {
    const folder = entry.split('\n')[1];
    const clone = folder ? cloneAt(repository, folder) : undefined;
    return folder && clone ? [[folder, clone]] : [];
  });
}

export function cloneAt(outer: Repository, folder: string): Repository | undefined {
  const top = fs.realpathSync(outer.directory);
  const place = path.join(top, folder);
  const isInside = fs.existsSync(path.join(place, '.git')) && fs.realpathSync(place).startsWith(top + path.sep);
  return isInside ? orUndefined(() => new Repository(place)) : undefined;
}

/** The tracked files that have uncommitted edits, also inside submodules. */
export function uncommittedEdits(repository: Repository): string[] {
  if (!isCheckedOut(repository)) return [];
  const own = statusOf(repository, 'no').map((entry) => entry.path);
  const editsIn = ([folder, clone]: [string, Repository]): string[] =>
    uncommittedEdits(clone).map((file) => `${folder}/${file}`);
  return [...own, ...submodulesOf(repository).flatMap(editsIn)];
}
