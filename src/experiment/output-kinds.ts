// Sorts the files that git does not track: what a build keeps up to date, what a test left, and installed packages.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { cached, unique } from '../model/collections.ts';
import { orNothing } from '../model/errors.ts';
import { isLockFile } from '../model/file-roles.ts';
import { folderOf } from '../model/text/paths.ts';
import { foldersFromTheTop, statOf } from './work-tree/files.ts';

const PACKAGES =
  /(?:^|\/)(?:node_modules|site-packages|\.?venv|\.tox|\.nox|vendor|\.yarn|\.m2|\.gradle|vcpkg_installed|_deps)\//;
/** Tools keep what they computed from the project's own files beside the packages. */
const CACHE_AMONG_PACKAGES = /(?:^|\/)node_modules\/\.(?:cache|vite\w*|tmp)\//;
/** Each profile has a folder, perhaps inside that of a platform. */
const MADE_BY_CARGO =
  /^(?:[^/]+\/){1,2}(?:\.fingerprint|build|deps|examples|incremental)\/|^doc\/|^\.|\/\.|\.r(?:lib|meta)$|^CACHEDIR/;
const COMPILED = /\.(?:o|obj|lo|d|a|lib|so(?:\.[\d.]+)?|dylib|dll|exe|pyc|class|jar|gch|pch|pdb)$|\/maven-status\//;
const BUILD_SYSTEM =
  /(?:^|\/)(?:CMakeFiles\/|meson-\w+\/|\.ninja_\w+$|CMakeCache\.txt$|Makefile$)|\.(?:ninja|cmake|h|hpp|inc|def|c|cc|cpp|pc|py|cfg|tcl)$/;
/** Marks the folder of a build system that knows each output's inputs, and so makes again whatever a switch outdates. */
const BUILD_MARKS = ['CMakeCache.txt', 'build.ninja', '.rustc_info.json'];

export const isInstalledPackage = (file: string): boolean =>
  (PACKAGES.test(file) && !CACHE_AMONG_PACKAGES.test(file)) || isLockFile(file);

export class OutputKinds {
  readonly #buildFolders = new Map<string, string | undefined>();
  readonly #ninjaLogs = new Map<string, Set<string>>();

  constructor(private readonly top: string) {}

  /** The folder of CMake, Ninja or Cargo that a file is in. */
  buildFolderOf(file: string): string | undefined {
    const folder = folderOf(file);
    return cached(this.#buildFolders, folder, () => {
      if (BUILD_MARKS.some((mark) => existsSync(path.join(this.top, folder, mark)))) return folder;
      return folder === '' ? undefined : this.buildFolderOf(folder);
    });
  }

  /** Whether a command wrote it for its own use, and not as a build. */
  isData(file: string): boolean {
    if (COMPILED.test(file) || this.isProgram(file)) return false;
    const folder = this.buildFolderOf(file);
    if (folder === undefined) return true;
    const inside = folder === '' ? file : file.slice(folder.length + 1);
    if (existsSync(path.join(this.top, folder, '.rustc_info.json')))
      return inside.startsWith('tmp/') || !MADE_BY_CARGO.test(inside);
    return !BUILD_SYSTEM.test(inside) && !this.#ninjaOutputs(folder).has(inside);
  }

  /** The folders around these files that were made since that time, and hold no file. */
  emptyFoldersAbove(files: string[], since: number): string[] {
    const isEmpty = (folder: string): boolean =>
      readdirSync(folder, { withFileTypes: true }).every(
        (entry) => entry.isDirectory() && isEmpty(path.join(folder, entry.name)),
      );
    return unique(files.flatMap(foldersFromTheTop)).filter(
      (folder) => this.#birthOf(folder) >= since && isEmpty(path.join(this.top, folder)),
    );
  }

  /** Whether it is a lock file, or in a folder of packages that was made since that time. */
  isInstalledSince(file: string, since: number): boolean {
    const folder = foldersFromTheTop(file).find((each) => PACKAGES.test(`${each}/`));
    return folder === undefined ? isLockFile(file) : this.#birthOf(folder) >= since;
  }

  #birthOf(name: string): number {
    return statOf(path.join(this.top, name))?.birthtimeMs ?? 0;
  }

  isProgram(file: string): boolean {
    const mode = statSync(path.join(this.top, file), { throwIfNoEntry: false })?.mode ?? 0;
    return (mode & 0o100) !== 0 || /\.(?:exe|dll|dylib|so|jar)$/.test(file);
  }

  #ninjaOutputs(folder: string): Set<string> {
    const log = path.join(this.top, folder, '.ninja_log');
    return cached(this.#ninjaLogs, `${log} ${orNothing(() => statSync(log).mtimeMs)}`, () => {
      const lines = orNothing(() => readFileSync(log, 'utf8').split('\n')) ?? [];
      return new Set(lines.flatMap((line) => line.split('\t')[3] ?? []));
    });
  }
}
