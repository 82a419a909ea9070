// The files that git does not track, as the first run left them: programs, caches and test reports, and the user's own.
import fs from 'node:fs';
import path from 'node:path';
import { unique } from '../../model/collections.ts';
import { baseName, folderOf, isWithin } from '../../model/text/paths.ts';
import { listOf, say } from '../../model/text/prose.ts';
import {
  copy,
  foldersFromTheTop,
  hasRealFolders,
  isBinary,
  isEmptyFolder,
  move,
  type Place,
  readRecord,
  statOf,
  writeRecord,
} from './files.ts';
import { isSameStamp, type Stamp, stampOf, survey, type Survey } from './survey.ts';

export interface Written {
  path: string;
  isIgnored: boolean;
  /** It was created, and not only modified. */
  isNew: boolean;
}

interface Saved {
  files: [string, Stamp][];
  folders: string[];
  /** The folders that commands write to. */
  areas: string[];
  /** The files that an earlier build made, and that git does not ignore. */
  built: string[];
  since: number;
  isUnattended: boolean;
}

/** Past these, a file is kept by a hard link, which serves unless a command rewrites the file in place. */
const MOST_COPIED = { bytes: 512 << 20, files: 20_000 };
const BUILD_FOLDER_SIGNS = new Set(['CMakeCache.txt', 'build.ninja', 'CACHEDIR.TAG', 'pyvenv.cfg', 'config.status']);
/** Installers replace these files and never rewrite them, apart from their own records, whose names start with a dot. */
const INSTALLED = /(?:^|\/)(?:node_modules|site-packages)\/(?!\.[^/]+$)/;
const CACHE_FOLDER = /(?:^|\/)(?:__pycache__|node_modules|CMakeFiles|\.\w+_cache)\//;
/** Tools that search all of a clone, as `node --test` does, skip this name. A link that leads nowhere here would stop them. */
const BACKUPS = 'node_modules';

export class Outputs {
  readonly #files: Map<string, Stamp>;
  readonly #slots: Map<string, number>;
  readonly #folders: Set<string>;
  readonly #areas: Set<string>;
  readonly #built: Set<string>;
  /** After a call was killed, what is newer than this is not its doing. */
  #until = Infinity;

  private constructor(
    private readonly place: Place,
    private readonly saved: Saved,
    private readonly isSource: (name: string) => boolean,
  ) {
    this.#files = new Map(saved.files);
    this.#slots = new Map(saved.files.map(([name], slot) => [name, slot]));
    this.#folders = new Set(saved.folders);
    this.#areas = new Set(saved.areas);
    this.#built = new Set(saved.built);
  }

  /** `isSource` is true of the files that belong to the change, or that stand in for them. */
  static record(
    place: Place,
    found: Survey,
    { since, isUnattended, built }: Pick<Saved, 'since' | 'isUnattended' | 'built'>,
    isSource: (name: string) => boolean,
  ): Outputs {
    const files = [...found.files].filter(([name]) => !isSource(name));
    const areas = files.flatMap(([name, { ctime, isIgnored }]) => {
      if (BUILD_FOLDER_SIGNS.has(baseName(name)) && found.untrackedFolderOf(name)) return [folderOf(name)];
      return ctime >= since && isIgnored ? (found.untrackedFolderOf(name) ?? []) : [];
    });
    const saved = { files, folders: [...found.folders], areas: unique(areas), built, since, isUnattended };
    const outputs = new Outputs(place, saved, isSource);
    writeRecord(recordIn(place), saved);
    outputs.#backUp();
    return outputs;
  }

  static load(place: Place, until: number, isSource: (name: string) => boolean): Outputs | undefined {
    const saved = readRecord<Saved>(recordIn(place));
    const outputs = saved && new Outputs(place, saved, isSource);
    if (outputs) outputs.#until = until;
    return outputs;
  }

  /** Nothing shows who wrote a file. So one counts as a command's only where a person is unlikely to have written it. */
  isOutput(name: string, isIgnored = this.#files.get(name)?.isIgnored): boolean {
    if ((statOf(this.#at(name))?.mtimeMs ?? 0) > this.#until) return false;
    if (this.saved.isUnattended || CACHE_FOLDER.test(name) || this.#built.has(name)) return true;
    if ((this.#files.get(name)?.ctime ?? 0) >= this.saved.since) return true;
    if (foldersFromTheTop(name).some((folder) => this.#areas.has(folder))) return true;
    if (!isIgnored) return false;
    return this.#isInNewFolder(name) || name.endsWith('.d') || isBinary(this.#at(name));
  }

  written(since = this.saved.since): Written[] {
    return [...survey(this.place.top).files].flatMap(([name, now]) => {
      const before = this.#files.get(name);
      // Our own links and copies have changed the file's times.
      const { ctime, birth } = before && isSameStamp(before, now) ? before : now;
      if (ctime < since || this.isSource(name)) return [];
      return [{ path: name, isIgnored: now.isIgnored, isNew: (before?.birth ?? birth) >= since }];
    });
  }

  setAside(names: string[]): void {
    const wanted = new Set(names);
    const isWanted = (name: string): boolean => [...foldersFromTheTop(name), name].some((each) => wanted.has(each));
    const found = survey(this.place.top);
    for (const [name, now] of found.files) {
      if (!isWanted(name) || this.isSource(name)) continue;
      const before = this.#files.get(name);
      const isUnchanged = before !== undefined && isSameStamp(before, now);
      if (!isUnchanged && !this.isOutput(name, now.isIgnored) && !this.#isAside(name)) continue;
      if (before) fs.writeFileSync(`${this.#backup(name)}.aside`, '');
      if (isUnchanged) {
        // A rename onto another link to the same file would do nothing.
        if (!this.#hasBackup(name)) move(this.#at(name), this.#backup(name));
        fs.rmSync(this.#at(name), { force: true });
      } else this.discard(name, now.isIgnored);
    }
    this.#removeEmptyFolders(found, (folder) => names.some((name) => isWithin(folder, name)));
  }

  /** The last reset moves the backups in place of copying them, and says what it has to leave. */
  reset(only: (name: string) => boolean, isLast = false): void {
    const found = survey(this.place.top);
    const [left, lost]: [string[], string[]] = [[], []];
    // A file that a container wrote as root must not keep the others from being restored.
    const attempt = (name: string, failed: string[], step: () => unknown): void => {
      try {
        step();
      } catch (error) {
        if (!isLast) throw error;
        failed.push(name);
      }
    };
    for (const [name, now] of found.files) {
      const before = this.#files.get(name);
      if (!only(name) || this.isSource(name) || (before && isSameStamp(before, now))) continue;
      attempt(name, left, () => {
        if (!this.isOutput(name, now.isIgnored) && !this.#isAside(name)) left.push(name);
        // A build remakes a program that is missing, but perhaps not its own settings.
        else if (before && !this.#hasBackup(name) && !isBinary(this.#at(name))) left.push(name);
        else this.discard(name, now.isIgnored);
      });
    }
    attempt('', [], () => this.#removeEmptyFolders(found, (folder) => !this.#folders.has(folder) && only(folder)));
    for (const name of this.#files.keys()) {
      if (!only(name) || this.isSource(name) || statOf(this.#at(name))) continue;
      const putBack = (): unknown =>
        this.#hasBackup(name) && this.#makeFolders(name)
          ? (isLast ? move : copy)(this.#backup(name), this.#at(name))
          : lost.push(name);
      // A file that we took away may be the user's own, so its backup must stay until it is back.
      if (this.#isAside(name)) putBack();
      else attempt(name, lost, putBack);
      fs.rmSync(`${this.#backup(name)}.aside`, { force: true });
    }
    if (!isLast) return;
    for (const folder of this.#folders)
      if (!statOf(this.#at(folder))) attempt(folder, lost, () => this.#makeFolders(`${folder}/.`));
    if (left.length > 0) this.place.say(say`Written during the experiment, and left as it is: ${listOf(left)}.`);
    if (lost.length > 0)
      this.place.say(
        say`The experiment replaced build outputs that are now missing. Build again to get ${listOf(lost)}.`,
      );
  }

  #isInNewFolder(name: string): boolean {
    const birth = statOf(this.#at(folderOf(name)))?.birthtimeMs ?? 0;
    return !this.#files.has(name) && !this.#folders.has(folderOf(name)) && birth >= this.saved.since;
  }

  /** A text file among the sources may be a person's work after all, so its last version is kept. */
  discard(name: string, isIgnored = false): void {
    const isInArea = CACHE_FOLDER.test(name) || foldersFromTheTop(name).some((folder) => this.#areas.has(folder));
    const isDoubtful = !this.saved.isUnattended && !isInArea && !isBinary(this.#at(name));
    if (!isDoubtful || (isIgnored && !this.#files.has(name))) return fs.unlinkSync(this.#at(name));
    const kept = path.join(replacedIn(this.place), name);
    fs.mkdirSync(path.dirname(kept), { recursive: true });
    move(this.#at(name), kept);
  }

  #backUp(): void {
    fs.mkdirSync(path.join(this.place.store, BACKUPS));
    const rank = ([name, { ctime }]: [string, Stamp]): number =>
      INSTALLED.test(name) ? 2 : Number(ctime < this.saved.since && !this.isOutput(name));
    const files = [...this.#files].map((file) => ({ name: file[0], size: file[1].size, rank: rank(file) }));
    const { bavail, bsize } = fs.statfsSync(this.place.store);
    let [bytes, count] = [Math.min(MOST_COPIED.bytes, (bavail * bsize) / 4), MOST_COPIED.files];
    for (const { name, size, rank } of files.sort((a, b) => a.rank - b.rank || a.size - b.size)) {
      try {
        if (rank === 0 && (bytes -= size) >= 0 && count-- > 0) copy(this.#at(name), this.#backup(name));
        else fs.linkSync(this.#at(name), this.#backup(name));
      } catch {
        // Without a backup, `reset` says that the file has to be built again.
      }
    }
  }

  #removeEmptyFolders(found: Survey, isWanted: (folder: string) => boolean): void {
    for (const folder of [...found.folders].sort((a, b) => b.length - a.length))
      if (isWanted(folder) && !this.isSource(folder) && isEmptyFolder(this.#at(folder))) fs.rmdirSync(this.#at(folder));
  }

  /** False where a file or a link has the name of one of them. */
  #makeFolders(name: string): boolean {
    for (const folder of foldersFromTheTop(name))
      if (!statOf(this.#at(folder)) && hasRealFolders(this.place.top, folder)) fs.mkdirSync(this.#at(folder));
    return hasRealFolders(this.place.top, name);
  }

  #hasBackup(name: string): boolean {
    const [before, stat] = [this.#files.get(name), statOf(this.#backup(name))];
    return before !== undefined && stat !== undefined && isSameStamp(before, stampOf(stat, before.isIgnored));
  }

  #isAside(name: string): boolean {
    return fs.existsSync(`${this.#backup(name)}.aside`);
  }

  #backup(name: string): string {
    return path.join(this.place.store, BACKUPS, String(this.#slots.get(name)));
  }

  #at(name: string): string {
    return path.join(this.place.top, name);
  }
}

const recordIn = ({ store }: Place): string => path.join(store, 'outputs.json');
export const replacedIn = ({ store }: Place): string => `${store}-replaced`;
