import { posix } from 'node:path';
import { cached } from '../../model/collections.ts';
import { LimitError } from '../../model/errors.ts';
import { isCMake, isInTestFolder } from '../../model/file-roles.ts';
import { inMiB, LIMITS } from '../../model/limits.ts';
import { pathsWhere } from '../../model/path-lists.ts';
import { followLinks } from '../../model/symlinks.ts';
import { folderOf, foldersAbove, isWithin } from '../../model/text/paths.ts';
import { say } from '../../model/text/prose.ts';
import type { Tree } from '../../model/tree.ts';
import { Folders } from './folders.ts';
import { type Command, parseScript, type Script } from './language/parser.ts';
import type { Truth } from './language/truth.ts';
import { isUnknown, UNKNOWN } from './language/unknown.ts';

/** Where the evaluator pretends that the repository and the build folder are. */
export const SOURCE_ROOT = '/repository';
export const BUILD_ROOT = '/build';

/** A file that `configure_file` may read. Under a test folder, most such files are only the inputs of tests. */
const isTemplate = (path: string): boolean =>
  /\.(?:in|cmake)$/.test(path) && (!isInTestFolder(path) || /\.(?:h|py|cfg)\.in$/.test(path));
const isCodeOrTemplate = (path: string): boolean =>
  (path.endsWith('.txt') || path.endsWith('.cmake') || path.endsWith('.in')) && (isCMake(path) || isTemplate(path));
/** Each read after the first batch starts a process, so the number of reads is limited. */
const MOST_LATE_READS = 200;

const NEEDS_TIDYING = /\/[./]|\/$/;

function normalized(base: string, path: string): string {
  const whole = path.startsWith('/') ? path : `${base}/${path}`;
  return whole.startsWith('/') && !NEEDS_TIDYING.test(whole) ? whole : posix.resolve('/', whole);
}

/** The repository's path for an evaluator's path; undefined outside the repository. */
export function repositoryPath(path: string): string | undefined {
  const normal = normalized('/', path);
  return isWithin(normal, SOURCE_ROOT) ? normal.slice(SOURCE_ROOT.length + 1) : undefined;
}

export function resolvePath(base: string, path: string): string {
  return path.startsWith(UNKNOWN) || path.startsWith('$<') ? path : normalized(base, path);
}

/** Text and syntax by blob, so that the base and the head read and parse a file once. */
export class FileCache {
  bytes = 0;
  readonly texts = new Map<string, string>();
  readonly scripts = new Map<string, Script>();
}

/** The file system that CMake code sees: one commit's tree, with any edited texts laid over it. */
export class ProjectFiles {
  #children: Folders | undefined;
  /** What evaluations have looked at: the paths of which it mattered whether they exist, the files and the folders. */
  readonly #asked = new Set<string>();
  readonly #opened = new Set<string>();
  readonly #listed = new Set<string>();
  #lateReads = 0;
  readonly #mentions = new Map<string, string[]>();
  readonly #paths = new Map<string, string | undefined>();
  readonly #readFolders = new Set<string>();

  constructor(
    readonly tree: Tree,
    private readonly cache = new FileCache(),
    readonly edited: ReadonlyMap<string, string> = new Map(),
  ) {
    this.#load(pathsWhere(tree.files, isCodeOrTemplate));
  }

  /** The repository's paths of all its CMake code, run or not. */
  get scriptPaths(): string[] {
    return pathsWhere(this.tree.files, isCodeOrTemplate).filter(isCMake);
  }

  withEdits(edited: Map<string, string>): ProjectFiles {
    const files = new ProjectFiles(this.tree, this.cache, edited);
    files.#children = this.#children;
    return files;
  }

  absolute(path: string): string {
    return path === '' ? SOURCE_ROOT : `${SOURCE_ROOT}/${path}`;
  }

  /** By the repository's path. */
  textAt(path: string): string | undefined {
    const id = this.tree.files.get(path);
    if (id && !this.cache.texts.has(id)) this.#loadLate(path);
    return this.edited.get(path) ?? (id === undefined ? undefined : this.cache.texts.get(id));
  }

  scriptAt(path: string): Script | undefined {
    const text = this.textAt(path);
    if (!this.tree.files.has(path) && text === undefined) return undefined;
    if (text === undefined) return { body: [], commands: [], error: say`${path} could not be read` };
    if (this.edited.has(path)) return parseScript(path, text);
    return cached(this.cache.scripts, `${this.tree.files.get(path)} ${path}`, () => parseScript(path, text));
  }

  /** The commands, run or not, in which some argument has this text. */
  commandsMentioning(text: string): Command[] {
    const hasIt = (path: string): boolean => this.textAt(path)?.includes(text) ?? false;
    const paths = cached(this.#mentions, text, () => this.scriptPaths.filter(hasIt));
    const commands = paths.flatMap((path) => this.scriptAt(path)?.commands ?? []);
    return commands.filter((command) => command.tokens.some((token) => token.text.includes(text)));
  }

  /** Where a path leads once the repository's symbolic links are followed. */
  real(absolute: string): string {
    const path = this.tree.symlinks.size > 0 ? repositoryPath(absolute) : undefined;
    const real = path && followLinks(this.tree, path);
    return real === path ? absolute : resolvePath(SOURCE_ROOT, real ?? UNKNOWN);
  }

  #pathOf(absolute: string): string | undefined {
    return cached(this.#paths, absolute, () => {
      const path = repositoryPath(this.real(absolute));
      if (path !== undefined) this.#asked.add(path);
      return path;
    });
  }

  #open(absolute: string): string {
    const path = this.#pathOf(absolute) ?? '';
    this.#opened.add(path);
    return path;
  }

  text(absolute: string): string | undefined {
    return this.textAt(this.#open(absolute));
  }

  script(absolute: string): Script | undefined {
    return this.scriptAt(this.#open(absolute));
  }

  /** Differs between two commits if the file's content does. */
  versionOf(absolute: string): string {
    return this.tree.files.get(this.#open(absolute)) ?? absolute;
  }

  isFile(absolute: string): boolean {
    return this.tree.files.has(this.#pathOf(absolute) ?? '');
  }

  isDirectory(absolute: string): Truth {
    if (absolute === '') return false;
    const path = isUnknown(absolute) ? undefined : this.#pathOf(absolute);
    return path === undefined || this.isInUnreadSubmodule(absolute) ? undefined : this.#folders.has(path);
  }

  /** Nothing is known of the files there. */
  isInUnreadSubmodule(absolute: string): boolean {
    for (let path = this.#pathOf(absolute); path; path = folderOf(path))
      if (this.tree.submodules.get(path)?.isRead === false) return true;
    return false;
  }

  exists(absolute: string): Truth {
    return this.isFile(absolute) || this.isDirectory(absolute);
  }

  /** As `file(GLOB)` and `file(GLOB_RECURSE)`. Undefined where the pattern leads outside the repository. */
  glob(pattern: string, recurse: boolean, spend: (work: number) => void): string[] | undefined {
    const relative = isUnknown(pattern) ? undefined : this.#pathOf(pattern);
    if (relative === undefined || this.isInUnreadSubmodule(pattern)) return undefined;
    const [fixed = ''] = relative.split(/[*?[]/, 1);
    this.#listed.add(folderOf(fixed));
    return this.#folders.glob(relative, recurse, spend).map((path) => this.absolute(path));
  }

  /** Whether every evaluation of these files so far would go the same way in a tree that differs in these paths. */
  isSameIn(other: Tree, differing: string[]): boolean {
    const known = new Map<string, boolean>();
    const keepsAFile = (folder: string): boolean =>
      cached(known, folder, () => this.#folders.entriesOf(folder).some((entry) => other.files.has(entry)));
    const matters = (path: string): boolean => {
      if ([this.tree, other].some(({ symlinks, submodules }) => symlinks.has(path) || submodules.has(path)))
        return true;
      if (this.tree.files.has(path) && other.files.has(path)) return this.#opened.has(path);
      // A file that comes or goes may be listed, or may take its folders with it.
      let isFolderInBoth = false;
      const isLookedAt = (folder: string): boolean => {
        isFolderInBoth ||= keepsAFile(folder);
        return this.#listed.has(folder) || (!isFolderInBoth && this.#asked.has(folder));
      };
      return this.#asked.has(path) || foldersAbove(path).some(isLookedAt);
    };
    return !differing.some(matters);
  }

  get #folders(): Folders {
    return (this.#children ??= new Folders(this.tree));
  }

  /** Code that reads one file of a folder often reads them all, so the second such read takes its neighbours too. */
  #loadLate(path: string): void {
    const folder = folderOf(path);
    const neighbours = this.#readFolders.has(folder) ? this.#folders.entriesOf(folder) : [];
    this.#readFolders.add(folder);
    if (this.#lateReads++ < MOST_LATE_READS) this.#load([path, ...neighbours]);
  }

  #load(paths: readonly string[]): void {
    const { texts } = this.cache;
    const { cmakeFileBytes } = LIMITS;
    const idOf = (path: string): string => this.tree.files.get(path) ?? '';
    for (const [path, content] of this.tree.read(paths.filter((path) => !texts.has(idOf(path))))) {
      if ((this.cache.bytes += content.length) > cmakeFileBytes)
        throw new LimitError(say`the CMake code and what it reads are over the limit of ${inMiB(cmakeFileBytes)}`);
      texts.set(idOf(path), content.toString());
    }
  }
}
