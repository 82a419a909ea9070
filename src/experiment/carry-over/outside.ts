// What lies outside the work tree, where no switch reaches.
import { type Dirent, existsSync, readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { unique } from '../../model/collections.ts';
import { orNothing } from '../../model/errors.ts';
import { isInstalledPackage } from '../output-kinds.ts';

const MOST_ENTRIES_IN_A_FOLDER = 10_000;
const MOST_FOLDERS = 80;
const SYSTEM = /^\/(?:(?:usr\/?)?(?:s?bin|lib\w*|share|include)?|(?:proc|sys|dev|run|etc|var)\b.*|tmp|opt|home)$/;

/** Where `make install`, `go install` and their like write, whether or not the job names the place. */
const USUAL_PREFIXES = [
  ...['bin', 'lib', 'include'].map((folder) => `/usr/local/${folder}`),
  ...['.local/bin', 'go/bin', '.cargo/bin'].map((folder) => path.join(homedir(), folder)),
];

/** The kernel's files, installed tools, and the caches of tools that know each entry by its content. */
const HARMLESS =
  /^\/(?:proc|sys|dev(?!\/shm))\/|[\\/](?:__pycache__|_logs|_diag|_runner_file_commands|go-build|go[\\/]telemetry|\.cmake[\\/]packages|pkg[\\/]mod|s?ccache(?:-tmp)?|pip|uv|[\w-]*compile-cache|hsperfdata_\w+|\.(?:ccache|npm|rustup|gradle|m2)|\.cargo[\\/](?:registry|git)|premerge-triage-[^\\/]+)[\\/]|\.cargo[\\/]\.[\w.-]+$|[\\/]\.git[\\/](?!config$)/;
const CACHE_VARIABLES = ['GOCACHE', 'GOMODCACHE', 'CCACHE_DIR', 'SCCACHE_DIR'];

export const isOfATool = (file: string, env: NodeJS.ProcessEnv): boolean =>
  HARMLESS.test(file) || CACHE_VARIABLES.some((name) => env[name] && isInside(file, path.resolve(env[name])));

export const isHarmless = (file: string, env: NodeJS.ProcessEnv): boolean =>
  isOfATool(file, env) || isInstalledPackage(file);

export const programFoldersIn = (env: NodeJS.ProcessEnv): Set<string> => new Set(env.PATH?.split(path.delimiter));

/** The nearest folder above a file that exists. */
export function nearestFolderOf(file: string): string {
  const folder = path.dirname(file);
  return existsSync(folder) ? folder : nearestFolderOf(folder);
}

export const entriesOf = (folder: string): Dirent[] =>
  orNothing(() => readdirSync(folder, { withFileTypes: true })) ?? [];

/** The files in the usual prefixes and in the folders that these texts name, outside any clone. */
export function filesOutside(texts: string[], top: string): string[] {
  const named = texts.flatMap(
    (text) => text.match(/(?<![\w.:/])(?:\/|[A-Z]:\\)[^\s:;'"(),=]+|(?<=:)\/[^/\s:][^\s:;'"(),=]*/g) ?? [],
  );
  const roots = unique([...USUAL_PREFIXES, ...named].map((each) => path.resolve(each))).filter(
    (root) => !SYSTEM.test(root) && root.length > 3 && root !== homedir() && !isInside(root, top) && existsSync(root),
  );
  const found = roots.slice(0, MOST_FOLDERS).flatMap((root) => {
    const [folders, files] = [[root], statSync(root).isFile() ? [root] : []];
    let seen = 0;
    for (const folder of folders) {
      const entries = entriesOf(folder);
      if ((seen += entries.length) > MOST_ENTRIES_IN_A_FOLDER) break;
      if (entries.some(({ name }) => name === '.git')) continue;
      for (const entry of entries.filter(({ name }) => !name.startsWith('premerge-triage')))
        if (entry.isDirectory() || entry.isFile())
          (entry.isFile() ? files : folders).push(path.join(folder, entry.name));
    }
    return files;
  });
  return unique(found);
}

export const isInside = (file: string, folder: string): boolean =>
  `${file}${path.sep}`.startsWith(folder.endsWith(path.sep) ? folder : `${folder}${path.sep}`);
