// Sorts the files that git does not track: what a build keeps up to date, what a test left, and installed packages.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { cached, unique } from '../model/collections.ts';
import { isLockFile } from '../model/file-roles.ts';
import { folderOf } from '../model/text/paths.ts';
import { foldersAbove } from './work-tree/files.ts';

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

export class Outputs {
  readonly #buildFolders = new Map<string, string | undefined>();

  constructor(private readonly top: string) {}

  /** The folder of CMake, Ninja or Cargo that a file is in. */
  buildFolderOf(file: string): string | undefined {
    const folder = folderOf(file);
    return cached(this.#buildFolders, folder, () => {
      if (BUILD_MARKS.some((mark) => existsSync(path.join(this.top, folder, mark)))) return folder;
      return folder === '' ? undefined : this.buildFolderOf(folder);
    });
  }

  /** Those of the files that a command wrote for its own use, and not as a build. */
  leftOversAmong(files: string[]): string[] {
    const logs = new Map<string, Set<string>>();
    return files.filter((file) => {
      if (isInstalledPackage(file) || COMPILED.test(file) || this.isProgram(file)) return false;
      const folder = this.buildFolderOf(file);
      if (folder === undefined) return true;
      const inside = folder === '' ? file : file.slice(folder.length + 1);
      if (existsSync(path.join(this.top, folder, '.rustc_info.json')))
        return inside.startsWith('tmp/') || !MADE_BY_CARGO.test(inside);
      return !BUILD_SYSTEM.test(inside) && !cached(logs, folder, () => this.#ninjaOutputs(folder)).has(inside);
    });
  }

  /** The folders around these files that were made since that time, and hold no file. */
  emptyFoldersAbove(files: string[], since: number): string[] {
    const isEmpty = (folder: string): boolean =>
      readdirSync(folder, { withFileTypes: true }).every(
        (entry) => entry.isDirectory() && isEmpty(path.join(folder, entry.name)),
      );
    return unique(files.flatMap(foldersAbove)).filter((folder) => {
      const whole = path.join(this.top, folder);
      return (statSync(whole, { throwIfNoEntry: false })?.birthtimeMs ?? 0) >= since && isEmpty(whole);
    });
  }

  isProgram(file: string): boolean {
    const mode = statSync(path.join(this.top, file), { throwIfNoEntry: false })?.mode ?? 0;
    return (mode & 0o100) !== 0 || /\.(?:exe|dll|dylib|so|jar)$/.test(file);
  }

  #ninjaOutputs(folder: string): Set<string> {
    const log = path.join(this.top, folder, '.ninja_log');
    const lines = existsSync(log) ? readFileSync(log, 'utf8').split('\n') : [];
    return new Set(lines.flatMap((line) => line.split('\t')[3] ?? []));
  }
}
