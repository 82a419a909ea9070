// Lists the files that git does not track, ignored or not, also inside submodules.
import fs from 'node:fs';
import path from 'node:path';
import { Repository } from '../../git/repository.ts';
import { runGit } from '../../git/run-git.ts';
import { submodulesOf } from '../../git/status.ts';
import { orNothing } from '../../model/errors.ts';
import { foldersFromTheTop, statOf } from './files.ts';

export interface Stamp {
  size: number;
  mode: number;
  mtime: number;
  ctime: number;
  birth: number;
  inode: number;
  isIgnored: boolean;
}

export interface Survey {
  files: Map<string, Stamp>;
  /** The folders that hold no tracked file. */
  folders: Set<string>;
  /** The outermost ignored folder above a file, or else the outermost that holds no tracked file. */
  untrackedFolderOf(name: string): string | undefined;
}

export function stampOf(stat: fs.Stats, isIgnored: boolean): Stamp {
  const { size, mode, mtimeMs: mtime, ctimeMs: ctime, birthtimeMs: birth, ino: inode } = stat;
  return { size, mode, mtime, ctime, birth, inode, isIgnored };
}

/** A copy's time is exact only to the microsecond. */
export const isSameStamp = (a: Stamp, b: Stamp): boolean =>
  a.size === b.size && a.mode === b.mode && Math.abs(a.mtime - b.mtime) < 0.01;

export function survey(top: string): Survey {
  const [files, folders] = [new Map<string, Stamp>(), new Set<string>()];
  const [ignored, untracked] = [new Set<string>(), new Set<string>()];
  const visit = (name: string, isWithinIgnored: boolean): void => {
    const [stat, isIgnored] = [statOf(path.join(top, name)), isWithinIgnored || ignored.has(name)];
    if (stat?.isFile() || stat?.isSymbolicLink()) files.set(name, stampOf(stat, isIgnored));
    if (!stat?.isDirectory()) return;
    // A folder that we may not read, as a container leaves them, holds nothing that we could restore.
    const children = orNothing(() => fs.readdirSync(path.join(top, name))) ?? [];
    // A clone that is neither ignored nor a submodule is another project, such as a second work tree.
    if (children.includes('.git') && (!isIgnored || statOf(path.join(top, name, '.git'))?.isFile())) return;
    folders.add(name);
    for (const child of children) visit(`${name}/${child}`, isIgnored);
  };
  const list = (clone: Repository, prefix: string): void => {
    const names = (...options: string[]): string[] =>
      runGit(clone.directory, ['ls-files', '-z', '--others', '--directory', ...options])
        .toString()
        .split('\0')
        .filter(Boolean)
        .map((name) => prefix + name.replace(/\/$/, ''));
    for (const name of names('--ignored', '--exclude-standard')) ignored.add(name);
    for (const name of names()) {
      untracked.add(name);
      visit(
        name,
        foldersFromTheTop(name).some((folder) => ignored.has(folder)),
      );
    }
    for (const [folder, submodule] of submodulesOf(clone)) list(submodule, `${prefix}${folder}/`);
  };
  list(new Repository(top), '');
  const untrackedFolderOf = (name: string): string | undefined =>
    foldersFromTheTop(name).find((folder) => ignored.has(folder)) ??
    foldersFromTheTop(name).find((folder) => untracked.has(folder));
  return { files, folders, untrackedFolderOf };
}
