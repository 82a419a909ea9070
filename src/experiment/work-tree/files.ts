// File operations that may be cut off at any moment without losing anything.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { foldersAbove } from '../../model/text/paths.ts';
import type { Prose } from '../../model/text/prose.ts';

export interface Place {
  top: string;
  /** Holds the user's files during an experiment. It lies in git's own folder, which no command cleans. */
  store: string;
  say(sentence: Prose): void;
}

/** A full disk, a missing permission and their like end the experiment, and are explained in the report. */
export const isFileError = (error: unknown): boolean => error instanceof Error && 'syscall' in error;

/** Undefined where nothing has that name. */
export function statOf(file: string): fs.Stats | undefined {
  try {
    return fs.lstatSync(file, { throwIfNoEntry: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOTDIR') return undefined;
    throw error;
  }
}

/** The folders that lead to a path, without the top folder itself. */
export const foldersFromTheTop = (name: string): string[] => foldersAbove(name).filter(Boolean).reverse();

/** A link in place of a folder could lead out of the work tree. */
export const hasRealFolders = (top: string, name: string): boolean =>
  foldersFromTheTop(name).every((folder) => statOf(path.join(top, folder))?.isDirectory());

const chunk = Buffer.alloc(1 << 16);

export function contentId(file: string): string {
  const stat = fs.lstatSync(file);
  if (!stat.isFile()) return stat.isSymbolicLink() ? `link ${fs.readlinkSync(file)}` : 'other';
  const [hash, fd] = [createHash('sha256'), fs.openSync(file, 'r')];
  try {
    for (let size; (size = fs.readSync(fd, chunk)) > 0;) hash.update(chunk.subarray(0, size));
  } finally {
    fs.closeSync(fd);
  }
  return hash.digest('base64');
}

export function startOf(file: string, bytes: number): Buffer {
  const [start, fd] = [Buffer.alloc(bytes), fs.openSync(file, 'r')];
  try {
    return start.subarray(0, fs.readSync(fd, start));
  } finally {
    fs.closeSync(fd);
  }
}

export const isBinary = (file: string): boolean =>
  statOf(file)?.isFile() === true && startOf(file, chunk.length).includes(0);

/** Copies a file, a link or an empty folder with its mode and time. The copy takes its name only when it is whole. */
export function copy(from: string, to: string): void {
  const stat = fs.lstatSync(from);
  const partial = partialOf(to);
  fs.rmSync(partial, { force: true, recursive: true });
  try {
    if (stat.isSymbolicLink()) fs.symlinkSync(fs.readlinkSync(from), partial);
    else if (stat.isDirectory()) fs.mkdirSync(partial, stat.mode);
    else fs.copyFileSync(from, partial, fs.constants.COPYFILE_FICLONE);
    fs.lutimesSync(partial, stat.atimeMs / 1000, stat.mtimeMs / 1000);
    fs.renameSync(partial, to);
  } finally {
    fs.rmSync(partial, { force: true, recursive: true });
  }
}

export const partialOf = (file: string): string => path.join(path.dirname(file), '.premerge-triage-partial');

/** A rename needs no room on the disk. Only a linked work tree on another disk than its clone needs a copy. */
export function move(from: string, to: string): void {
  try {
    fs.renameSync(from, to);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EXDEV') throw error;
    copy(from, to);
    if (fs.lstatSync(from).isDirectory()) fs.rmdirSync(from);
    else fs.unlinkSync(from);
  }
}

/** A name beside the file that nothing has yet. */
export function nameBeside(file: string, ending: string): string {
  for (let number = 1; ; number++) {
    const name = `${file}.${ending}${number > 1 ? `-${number}` : ''}`;
    if (!statOf(name)) return name;
  }
}

export function writeRecord(file: string, value: unknown): void {
  fs.writeFileSync(`${file}.new`, JSON.stringify(value), { flush: true });
  fs.renameSync(`${file}.new`, file);
}

export const readRecord = <T>(file: string): T | undefined =>
  fs.existsSync(file) ? (JSON.parse(fs.readFileSync(file, 'utf8')) as T) : undefined;

export const isEmptyFolder = (folder: string): boolean =>
  statOf(folder)?.isDirectory() === true && fs.readdirSync(folder).length === 0;
