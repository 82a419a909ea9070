// The work tree during an experiment. The user's index, branch, stash and objects are never written.
import fs from 'node:fs';
import path from 'node:path';
import { Repository } from '../../git/repository.ts';
import { orUndefined, runGit } from '../../git/run-git.ts';
import { importCommit, quoted, WorkTreeCommit } from '../../git/worktree.ts';
import { unique } from '../../model/collections.ts';
import { ExplainedError } from '../../model/errors.ts';
import { count, listOf, say } from '../../model/text/prose.ts';
import { filesOfOwnOutput } from '../descendants.ts';
import { type Place, statOf } from './files.ts';
import { Outputs, replacedIn, type Written } from './outputs.ts';
import { stage } from './stage.ts';
import { survey } from './survey.ts';
import { Swap } from './swap.ts';
import { isGenerated, TrackedFiles } from './tracked-files.ts';
import { heartbeat, HEARTBEAT_MS } from './turns.ts';

export interface CheckoutOptions {
  /** Files that are no part of the change and are never touched, such as the report. */
  leftOut?: string[];
  /** Nobody works in this tree, as in CI. The change is then what is committed, and only commands write files. */
  isUnattended?: boolean;
}

/** A file's content as git stores it, its version in a commit, or null to remove it. */
export type Edit = Buffer | { from: string } | null;

export class Checkout {
  readonly top: string;
  /** The user's clone, which has the branches. */
  readonly source: Repository;
  /** A temporary repository with all of the user's objects, and the commits that are made here. */
  readonly repository: Repository;
  /** The work tree as the first run found it. */
  readonly head: string;
  /** The tracked files that differ from the last commit and were written during the first run, as by a formatter. */
  readonly rewrittenAtFirst: string[];
  readonly #swap: Swap;
  readonly #outputs: Outputs;
  readonly #tracked: TrackedFiles;
  readonly #isUnattended: boolean;
  readonly #started = Date.now();
  readonly #heartbeat: NodeJS.Timeout;
  readonly #newSources: string[];
  /** When we last wrote each file. */
  readonly #touched = new Map<string, number>();
  /** The sources that the first run wrote, such as a lock file. Later runs will write them too. */
  readonly #rewritten: Set<string>;

  constructor(
    private readonly place: Place,
    private readonly since: number,
    { leftOut = [], isUnattended = false }: CheckoutOptions,
  ) {
    this.top = place.top;
    this.#isUnattended = isUnattended;
    this.source = new Repository(place.top);
    const committed = this.source.resolve('HEAD');
    if (!committed) throw new ExplainedError(say`this repository has no commit yet`);
    fs.rmSync(replacedIn(place), { recursive: true, force: true });
    fs.mkdirSync(place.store, { mode: 0o700 });
    try {
      const found = survey(place.top);
      const logs = filesOfOwnOutput();
      const ours = [...found.files].flatMap(([name, { inode }]) => (logs.has(inode) ? [name] : []));
      const made = [...found.files].flatMap(([name, { birth, isIgnored }]) =>
        !isIgnored && birth >= since ? [name] : [],
      );
      const skipped = [...leftOut, ...[...ours, ...made].map((name) => path.join(place.top, name))];
      const recorded = new WorkTreeCommit(this.source, committed, place.store, skipped, isUnattended);
      this.repository = recorded.repository;
      this.head = recorded.commit;
      this.followHistory();
      this.rewrittenAtFirst = this.repository
        .change(committed, this.head)
        .files.flatMap(({ path: name }) => ((statOf(path.join(place.top, name))?.ctimeMs ?? 0) >= since ? name : []));
      this.#rewritten = new Set(this.rewrittenAtFirst);
      this.#newSources = recorded.added.map((file) => relative(place, file));
      const untouchable = new Set([...this.#newSources, ...ours, ...leftOut.map((file) => relative(place, file))]);
      this.#swap = new Swap(place, {
        isOutput: (name) => this.#rewritten.has(name) || this.#outputs.isOutput(name) || isGenerated(this.source, name),
        discard: (name) => this.#outputs.discard(name),
      });
      const isSource = (name: string): boolean => untouchable.has(name) || this.#swap.has(name);
      const built = recorded.built.map((file) => relative(place, file));
      this.#outputs = Outputs.record(place, found, { since, isUnattended, built }, isSource);
      this.#tracked = new TrackedFiles(
        this.source,
        place.store,
        (name) => isUnattended || isGenerated(this.source, name),
        (name) => this.#outputs.discard(name),
      );
    } catch (error) {
      removeStore(place);
      throw error;
    }
    // The next call learns from this when a killed call was last alive.
    this.#heartbeat = heartbeat(() => place.store);
  }

  /** Tells `repository` where a shallow clone's history ends. A fetch changes that. */
  followHistory(): void {
    const ends = path.join(this.source.commonDirectory, 'shallow');
    if (fs.existsSync(ends)) fs.copyFileSync(ends, path.join(this.repository.gitDirectory, 'shallow'));
  }

  /** Puts a commit's files in place, with a new time on each that changes. Returns their paths. */
  async put(commit: string, signal?: AbortSignal): Promise<string[]> {
    if (signal?.aborted) throw new ExplainedError(say`the experiment was stopped`);
    const folder = fs.mkdtempSync(path.join(this.place.store, 'staged-'));
    try {
      const before = this.#swap.paths;
      const userHas = (file: string): boolean => this.#swap.has(relative(this.place, file)) || !!statOf(file);
      const staged = stage(this.source, this.repository, [this.head, commit], { folder, userHas });
      for (const name of staged.keys()) {
        const written = this.#touched.has(name) ? 0 : (statOf(path.join(this.top, name))?.ctimeMs ?? 0);
        if (written >= this.since && written <= this.#started) this.#rewritten.add(name);
      }
      const changed = await this.#swap.apply(staged);
      for (const name of [...before, ...changed]) this.#touched.set(name, Date.now());
      return changed;
    } finally {
      fs.rmSync(folder, { recursive: true, force: true });
    }
  }

  /** Variables with which git compares the work tree with this commit, and not with the user's index. */
  indexOf(commit: string): Record<string, string> {
    const env = { GIT_INDEX_FILE: path.join(this.place.store, 'index-in-place') };
    runGit(this.repository.directory, ['read-tree', commit], { env });
    const objects = JSON.stringify(path.join(this.repository.gitDirectory, 'objects'));
    return { ...env, GIT_ALTERNATE_OBJECT_DIRECTORIES: objects };
  }

  commitWith(parent: string, edits: ReadonlyMap<string, Edit>): string {
    const entryOf = (commit: string, name: string): string[] =>
      this.repository.answer(['ls-tree', commit, '--', `:(literal)${name}`])?.split(/\s/, 3) ?? [];
    const [removals, additions]: [string[], (string | Buffer)[]] = [[], []];
    for (const [name, edit] of edits) {
      if (Buffer.isBuffer(edit)) {
        const modes = [parent, this.head].map((commit) => entryOf(commit, name)[0]);
        const mode = modes.find((each) => each?.startsWith('100')) ?? '100644';
        additions.push(`M ${mode} inline ${quoted(name)}\ndata ${edit.length}\n`, edit, '\n');
        continue;
      }
      const [mode, type, id] = edit ? entryOf(edit.from, name) : [];
      if (id && type !== 'tree') additions.push(`M ${mode} ${id} ${quoted(name)}\n`);
      else removals.push(`D ${quoted(name)}\n`);
    }
    return importCommit(this.repository.directory, parent, [...removals, ...additions]);
  }

  /** The ignored and untracked files that were written since that time, or else since the first run began. */
  written(since?: number): Written[] {
    return this.#outputs.written(since);
  }

  namesWritten(since: number): Set<string> {
    return new Set(this.written(since).map((file) => file.path));
  }

  /** The tracked files that the job has written. Where a person works, such edits are part of the change. */
  writtenByTheJob(): string[] {
    return this.#isUnattended ? this.#tracked.differing().filter((name) => !this.#swap.has(name)) : [];
  }

  contentOf(commit: string, file: string): Buffer | undefined {
    return [...this.repository.tree(commit).read([file])][0]?.[1];
  }

  /** Empty where the commit lacks the file. */
  textOf(commit: string, file: string): string {
    return this.contentOf(commit, file)?.toString() ?? '';
  }

  textsOf(commit: string, isWanted: (file: string) => boolean): Map<string, string> {
    const tree = this.repository.tree(commit);
    return new Map(
      [...tree.read([...tree.files.keys()].filter(isWanted))].map(([file, bytes]) => [file, bytes.toString()]),
    );
  }

  /** Those of the words that the tracked files hold, apart from documents and the settings of CI. */
  wordsInSources(words: string[]): Set<string> {
    return this.wordsIn(['.', ':!*.md', ':!*.rst', ':!.github', ':!.*.yml', ':!.circleci'], words);
  }

  /** Those of the words that these tracked files hold. */
  wordsIn(pathspecs: string[], words: string[]): Set<string> {
    const call = { input: words.filter((word) => !word.includes('\n')).join('\n') };
    const found =
      call.input && orUndefined(() => runGit(this.top, ['grep', '-hoIFw', '-f', '-', '--', ...pathspecs], call));
    return new Set(found?.toString().split('\n').filter(Boolean));
  }

  ignoredAmong(names: string[]): Set<string> {
    const call = { input: names.join('\0') };
    const found = call.input && orUndefined(() => runGit(this.top, ['check-ignore', '-z', '--stdin'], call));
    return new Set(found?.toString().split('\0').filter(Boolean));
  }

  /** Takes files and folders away until the next reset. A tracked file that the job wrote goes back to the commit's. */
  setAside(paths: string[]): void {
    this.#outputs.setAside(paths);
    const wanted = new Set(paths);
    this.#tracked.checkOut(this.writtenByTheJob().filter((name) => wanted.has(name)));
  }

  /** Makes the ignored and untracked files as the first run left them. */
  resetOutputs(only: (path: string) => boolean = () => true): void {
    this.#outputs.reset(only);
    if (this.#isUnattended) this.#tracked.reset((name) => only(name) && !this.#swap.has(name));
  }

  /** The source files that somebody else has written since the experiment began. */
  edited(): string[] {
    const others = [...this.#tracked.differing(), ...this.#newSources].filter((name) => {
      const written = statOf(path.join(this.top, name))?.mtimeMs ?? 0;
      return !this.#swap.has(name) && written > (this.#touched.get(name) ?? this.#started) + 1 && written <= Date.now();
    });
    return unique([...this.#swap.edited(), ...others.filter((name) => !isGenerated(this.source, name))]);
  }

  async restore(): Promise<void> {
    clearInterval(this.#heartbeat);
    const edited = this.#isUnattended ? [] : (orUndefined(() => this.edited()) ?? []);
    const unswapped = edited.filter((name) => !this.#swap.has(name));
    await this.#swap.restore();
    // Somebody who edits a source may also have made its generated files anew.
    if (edited.length === 0) this.#tracked.reset(() => true);
    await restore(this.place, this.#swap, this.#outputs);
    if (unswapped.length > 0)
      this.place.say(say`Edited during the experiment, and left as it is: ${listOf(unswapped)}.`);
  }
}

/** Puts back what a call that was killed has left. */
export async function recover(place: Place): Promise<void> {
  const lastAlive = statOf(place.store)?.mtimeMs;
  if (lastAlive === undefined) return;
  const swap: Swap = new Swap(place, {
    isOutput: (name) => outputs?.isOutput(name) ?? false,
    discard: (name) => outputs?.discard(name),
  });
  const outputs = Outputs.load(place, lastAlive + 2 * HEARTBEAT_MS, (name) => swap.has(name));
  const { length } = swap.paths;
  await restore(place, swap, outputs);
  place.say(
    length > 0
      ? say`An earlier call was killed during an experiment. Your files (${count(length, 'path')}) have been put back.`
      : say`An earlier call was killed during an experiment. Your work tree has been put back as it was.`,
  );
}

async function restore(place: Place, swap: Swap, outputs: Outputs | undefined): Promise<void> {
  await swap.restore();
  outputs?.reset(() => true, true);
  removeStore(place);
  if (fs.existsSync(replacedIn(place)))
    place.say(
      say`Files that the runs rewrote are as the first run left them. If you edited one meanwhile, your version is in ${replacedIn(place)}.`,
    );
}

function removeStore({ store }: Place): void {
  // Without its record, what is left of a half-removed store is not taken for backups.
  fs.rmSync(path.join(store, 'outputs.json'), { force: true });
  fs.rmSync(store, { recursive: true, force: true, maxRetries: 3 });
}

const relative = ({ top }: Place, file: string): string => path.relative(top, file).split(path.sep).join('/');
