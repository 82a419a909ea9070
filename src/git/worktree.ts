import fs from 'node:fs';
import path from 'node:path';
import { unique } from '../model/collections.ts';
import { InputError } from '../model/errors.ts';
import { LIMITS } from '../model/limits.ts';
import { builtAmong } from './build-files.ts';
import { Repository } from './repository.ts';
import { runGit } from './run-git.ts';
import { makeScratch, removeScratch } from './scratch.ts';
import { cloneAt, isCheckedOut, statusOf, submodulesOf } from './status.ts';

const MOST_NEW_FILES = 20_000;
const SYMLINK = '120000';

/** The work tree as a commit in a temporary repository, which borrows all other objects from the user's. */
export class WorkTreeCommit {
  readonly repository: Repository;
  readonly commit: string;
  /** The untracked files that are part of it. */
  readonly added: string[] = [];
  /** The untracked files that are left out because a build made them. */
  readonly built: string[] = [];
  readonly #scratch: string;
  readonly #leftOut: Set<string>;

  /** `leftOut` are files that are no part of the change, such as the log that is being read. */
  constructor(
    source: Repository,
    head: string,
    temporaryFolder: string,
    leftOut: string[] = [],
    private readonly isCommittedOnly = false,
  ) {
    this.#leftOut = new Set(leftOut);
    this.#scratch = makeScratch(temporaryFolder, head);
    try {
      this.commit = this.#record(source, head);
      this.repository = new Repository(this.#scratch);
    } catch (error) {
      this.remove();
      throw error;
    }
  }

  remove(): void {
    removeScratch(this.#scratch);
  }

  /** `git fast-import` takes the bytes as they are, and needs no index. */
  #record(source: Repository, head: string): string {
    const objects = path.join(source.commonDirectory, 'objects');
    fs.appendFileSync(path.join(this.#scratch, 'objects/info/alternates'), `${objects}\n`);
    const commands = isCheckedOut(source)
      ? [...this.#fileCommands(source, head), ...this.#submoduleCommands(source, head)]
      : [];
    if (commands.length === 0 || this.isCommittedOnly) return head;
    return importCommit(this.#scratch, head, commands);
  }

  #submoduleCommands(source: Repository, head: string): string[] {
    return submodulesOf(source).flatMap(([folder, clone]) => {
      const checkedOut = clone.resolve('HEAD');
      const commit = checkedOut && this.#record(clone, checkedOut);
      const hasMoved = commit && commit !== source.tree(head).submodules.get(folder)?.commit;
      return hasMoved ? [`M 160000 ${commit} ${quoted(folder)}\n`] : [];
    });
  }

  #fileCommands(source: Repository, head: string): (string | Buffer)[] {
    const paths = this.isCommittedOnly ? [] : this.#changedPaths(source);
    const before = new Map(source.tree(head).read(paths));
    const staged = paths.length > 0 ? stagedModes(source) : undefined;
    const [removals, additions]: [string[], (string | Buffer)[]] = [[], []];
    for (const name of paths) {
      const found = readEntry(path.join(source.directory, name));
      // Removals go first, because a new file may take the name of a folder.
      if (!found) {
        if (!cloneAt(source, name)) removals.push(`D ${quoted(name)}\n`);
        continue;
      }
      const content = withLineEndsOf(before.get(name), found.content);
      const mode = staged && found.mode !== SYMLINK ? (staged.get(name) ?? '100644') : found.mode;
      additions.push(`M ${mode} inline ${quoted(name)}\ndata ${content.length}\n`, content, '\n');
    }
    return [...removals, ...additions];
  }

  #changedPaths(source: Repository): string[] {
    const entries = statusOf(source, 'all');
    const untracked = entries.filter(({ state }) => state === '??').map((entry) => entry.path);
    const top = fs.realpathSync(source.directory);
    const built = builtAmong(untracked, top);
    for (const file of built) this.built.push(path.join(top, file));
    const isLeftOut = (file: string): boolean => file.endsWith('/') || this.#leftOut.has(path.join(top, file));
    const added = untracked.filter((file) => !built.has(file) && !isLeftOut(file));
    if (added.length > MOST_NEW_FILES)
      throw new InputError(
        `The work tree has ${added.length} new files, such as ${added[0]}. List the generated ones in .gitignore.`,
      );
    this.added.push(...added.map((file) => path.join(top, file)));
    return unique([...entries.filter(({ state }) => state !== '??').map((entry) => entry.path), ...added]);
  }
}

/** Makes a commit from commands of `git fast-import`. The same commands give the same commit. */
export function importCommit(directory: string, parent: string, commands: (string | Buffer)[]): string {
  const opening = `commit refs/made-from-${parent}\nmark :1\ncommitter premerge-triage <> 0 +0000\ndata 0\nfrom ${parent}\n`;
  const input = Buffer.concat([opening, ...commands, '\nget-mark :1\n'].map((part) => Buffer.from(part)));
  // To unpack an object that the user's repository already has would change the time stamp of that copy.
  const config = { 'fastimport.unpackLimit': '0' };
  return runGit(directory, ['fast-import', '--quiet', '--force'], { input, config }).toString().trim();
}

export const quoted = (name: string): string => `"${name.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`;

/** Where git does not trust the file system's modes, as on Windows, a commit would take those of the index. */
function stagedModes(source: Repository): Map<string, string> | undefined {
  if (source.answer(['config', '--type=bool', '--get', 'core.fileMode']) !== 'false') return undefined;
  const entries = runGit(source.directory, ['ls-files', '--stage', '-z']).toString().split('\0');
  const executables = entries.filter((entry) => entry.startsWith('100755'));
  return new Map(executables.map((entry) => [entry.slice(entry.indexOf('\t') + 1), '100755']));
}

/** Undefined where there is no longer a file of that name. */
function readEntry(file: string): { mode: string; content: Buffer } | undefined {
  const isInFolder = fs.existsSync(path.dirname(file)) && fs.statSync(path.dirname(file)).isDirectory();
  const stat = isInFolder ? fs.lstatSync(file, { throwIfNoEntry: false }) : undefined;
  if (stat?.isSymbolicLink()) return { mode: SYMLINK, content: fs.readlinkSync(file, 'buffer') };
  if (!stat?.isFile()) return undefined;
  // A very large file stands in the change as binary data that nothing can read.
  const content = stat.size > LIMITS.sourceFileBytes ? Buffer.from(`\0${stat.size}`) : fs.readFileSync(file);
  return { mode: stat.mode & 0o100 ? '100755' : '100644', content };
}

/** On Windows, git stores line feeds and checks out CR LF. Without this, an edit would seem to replace every line. */
function withLineEndsOf(before: Buffer | undefined, content: Buffer): Buffer {
  if (!before || before.includes('\r\n') || !content.includes('\r\n') || content.includes(0)) return content;
  const converted = Buffer.from(content.toString('latin1').replaceAll('\r\n', '\n'), 'latin1');
  return converted.equals(before) ? content : converted;
}
