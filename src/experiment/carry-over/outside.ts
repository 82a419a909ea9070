// What lies outside the work tree, where no switch reaches: folders that the job names, and running programs.
import { type Dirent, existsSync, readdirSync, readFileSync, readlinkSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { unique } from '../../model/collections.ts';

const MOST_ENTRIES_IN_A_FOLDER = 10_000;
const MOST_FOLDERS = 60;
const SYSTEM = /^\/(?:(?:usr\/?)?(?:s?bin|lib\w*|share|include)?|(?:proc|sys|dev|run|etc|var)\b.*|tmp|opt|home)$/;

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** The files in the folders that these texts name, outside any clone. */
export function filesOutside(texts: string[], top: string): string[] {
  const named = texts.flatMap(
    (text) => text.match(/(?<![\w.:/])(?:\/|[A-Z]:\\)[^\s:;'"(),=]+|(?<=:)\/[^/\s:][^\s:;'"(),=]*/g) ?? [],
  );
  const roots = unique(named.map((each) => path.resolve(each))).filter(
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

const isInside = (file: string, folder: string): boolean => `${file}${path.sep}`.startsWith(`${folder}${path.sep}`);

/** The folders in which a program keeps its own state, if a text names one. */
export const stateFoldersNamedIn = (text: string): string[] =>
  ['.cache', '.config', '.local/share', '.local/state']
    .map((folder) => path.join(homedir(), folder))
    .flatMap((folder) =>
      entriesOf(folder).flatMap(({ name }) => (name.length > 3 && text.includes(name) ? path.join(folder, name) : [])),
    );

/** Logs, and the caches of tools that know each entry by its content. */
const HARMLESS =
  /\.(?:log|pyc)$|[\\/](?:_logs|_diag|_runner_file_commands|go-build|pkg[\\/]mod|s?ccache|pip|uv|node-compile-cache|\.(?:ccache|npm|cargo|rustup|gradle|m2))[\\/]/;

/** A file that was last written between these times, and so may be read by every later run. */
export function writtenBetween(files: string[], start: number, end: number): string[] {
  return files.filter((file) => {
    const written = HARMLESS.test(file) ? 0 : (orNothing(() => statSync(file).mtimeMs) ?? 0);
    return written >= start && written <= end;
  });
}

function orNothing<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}

const INTERPRETER = /^(?:node|deno|bun|python[\d.]*|ruby|php|java|perl)$/;

/** A program of the work tree that is running, such as a server that an earlier step started. Only Linux shows them. */
export function runningProgramOf(top: string): string | undefined {
  const read = (pid: string, name: string): string =>
    orNothing(() => readFileSync(`/proc/${pid}/${name}`, 'utf8')) ?? '';
  const link = (pid: string, name: string): string => orNothing(() => readlinkSync(`/proc/${pid}/${name}`)) ?? '';
  const ours = new Set<string>();
  for (
    let pid: string | undefined = String(process.pid);
    pid && !ours.has(pid);
    pid = /^PPid:\s*(\d+)/m.exec(read(pid, 'status'))?.[1]
  )
    ours.add(pid);
  for (const { name: pid } of entriesOf('/proc').filter(({ name }) => /^\d+$/.test(name) && !ours.has(name))) {
    const [cwd, program] = [link(pid, 'cwd'), link(pid, 'exe').replace(/ \(deleted\)$/, '')];
    if (!isInside(cwd, top) && !isInside(program, top)) continue;
    const [, ...args] = read(pid, 'cmdline').split('\0');
    const operand = args.find((arg) => arg !== '' && !arg.startsWith('-')) ?? '';
    const isScript = INTERPRETER.test(path.basename(program));
    const file = isScript ? path.resolve(cwd, operand) : program;
    // An editor's tools run from the installed packages too.
    if (isInside(file, top) && file !== cwd && !/node_modules|lsp|language.?server/i.test(file))
      return path.relative(top, file);
  }
  return undefined;
}

/** These are too large to search, but a copy has a known place in them. */
export function pythonPackageFolders(texts: string[]): string[] {
  const prefixes = texts.flatMap((text) => text.match(/\/[^\s:;'"]+(?=\/bin\b)/g) ?? []);
  return unique([...prefixes, '/usr/local', path.join(homedir(), '.local')]).flatMap((prefix) =>
    entriesOf(path.join(prefix, 'lib'))
      .filter(({ name }) => name.startsWith('python'))
      .flatMap(({ name }) => ['site-packages', 'dist-packages'].map((last) => path.join(prefix, 'lib', name, last))),
  );
}
