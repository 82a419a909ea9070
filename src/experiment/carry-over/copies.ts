// Looks for copies of the change that an earlier step installed, where no run makes them again.
import { closeSync, type Dirent, openSync, readdirSync, readFileSync, readSync, statSync } from 'node:fs';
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

/** The files of these names in the folders that the job's variables, commands or output name, outside any clone. */
export function namesakesOutside(names: Set<string>, texts: string[], top: string): string[] {
  const named = texts.flatMap(
    (text) => text.match(/(?<![\w.:/])(?:\/|[A-Z]:\\)[^\s:;'"(),=]+|(?<=:)\/[^/\s:][^\s:;'"(),=]*/g) ?? [],
  );
  const roots = unique(named.map((each) => /^.*\/(?:site|dist)-packages(?=\/)/.exec(each)?.[0] ?? each)).filter(
    (root) => !SYSTEM.test(root) && root !== homedir() && !`${root}${path.sep}`.startsWith(`${top}${path.sep}`),
  );
  const found = roots.slice(0, MOST_FOLDERS).flatMap((root) => {
    const [folders, files] = [[root], names.has(path.basename(root)) ? [root] : []];
    let seen = 0;
    for (const folder of folders) {
      const entries = entriesOf(folder);
      if ((seen += entries.length) > MOST_ENTRIES_IN_A_FOLDER) break;
      if (entries.some(({ name }) => name === '.git')) continue;
      for (const entry of entries) {
        if (entry.isDirectory() && !entry.name.startsWith('premerge-triage'))
          folders.push(path.join(folder, entry.name));
        else if (entry.isFile() && names.has(entry.name)) files.push(path.join(folder, entry.name));
      }
    }
    return files;
  });
  return unique(found);
}

export function hasContent(file: string, content: Buffer): boolean {
  try {
    return content.length > 0 && statSync(file).size === content.length && readFileSync(file).equals(content);
  } catch {
    return false;
  }
}

/** The same kind of program under the same name, and of about its size. Installing may strip it. */
export function isOlderTwin(file: string, program: string, before: number): boolean {
  if (path.basename(file) !== path.basename(program)) return false;
  try {
    const [{ size, mtimeMs }, own] = [statSync(file), statSync(program).size];
    return mtimeMs < before && size <= own * 1.1 && size >= own / 10 && startOf(file).equals(startOf(program));
  } catch {
    return false;
  }
}

function startOf(file: string): Buffer {
  const [start, descriptor] = [Buffer.alloc(16), openSync(file, 'r')];
  readSync(descriptor, start);
  closeSync(descriptor);
  return start;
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
