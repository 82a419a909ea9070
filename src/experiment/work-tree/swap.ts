// Puts other versions of files in place, and the user's own back. An original is never copied or rewritten: it is
// moved to the store and moved back. The journal is written before each step, and undoing a step twice is harmless.
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { groupBy, unique } from '../../model/collections.ts';
import { ExplainedError } from '../../model/errors.ts';
import { listOf, say } from '../../model/text/prose.ts';
import {
  contentId,
  foldersFromTheTop,
  hasRealFolders,
  isEmptyFolder,
  move,
  nameBeside,
  partialOf,
  type Place,
  readRecord,
  statOf,
  writeRecord,
} from './files.ts';
import type { Staged } from './stage.ts';

interface Entry {
  /** The name in the store of what the user had at this path: a file, a link or an emptied folder. */
  slot?: string;
  /** What we may have put there, as `contentId` gives it. Anything else is somebody's edit. */
  placed: string[];
}

interface Journal {
  entries: [string, Entry][];
  /** The second of the newest time that a file was given. */
  second: number;
}

/** What is at a path may have been written by a command, or by a person. */
interface Written {
  isOutput(name: string): boolean;
  discard(name: string): void;
}

const FOLDER = 'folder';

export class Swap {
  readonly #entries: Map<string, Entry>;
  readonly #journal: string;
  #second: number;
  #slots = 0;

  constructor(
    private readonly place: Place,
    private readonly written: Written,
  ) {
    this.#journal = path.join(place.store, 'journal.json');
    const journal = readRecord<Journal>(this.#journal);
    this.#entries = new Map(journal?.entries);
    this.#second = journal?.second ?? 0;
  }

  get paths(): string[] {
    return [...this.#entries.keys()];
  }

  has(name: string): boolean {
    return this.#entries.has(name);
  }

  edited(): string[] {
    return this.paths.filter((name) => this.#isEdited(name));
  }

  /** Makes the work tree differ from the user's in just these files. Returns the paths that it wrote or removed. */
  async apply(staged: Staged): Promise<string[]> {
    const wanted = new Map([...staged].map(([name, file]) => [name, file && contentId(file)]));
    const isInPlace = (name: string): boolean => {
      const [file, stat] = [staged.get(name), this.#stat(name)];
      if (file === undefined || !this.has(name)) return false;
      if (file === null) return !stat || stat.isDirectory();
      return stat?.mode === fs.lstatSync(file).mode && this.#idAt(name) === wanted.get(name);
    };
    const files = this.paths.filter((name) => !this.#entries.get(name)?.placed.includes(FOLDER) || staged.has(name));
    const changing = unique([...files, ...staged.keys()]).filter((name) => !isInPlace(name));
    if (changing.length === 0) return [];
    await this.#awaitNewSecond(changing);
    const edited = this.edited();
    if (edited.length > 0) throw new ExplainedError(say`something else edited ${listOf(edited)} during the experiment`);

    // Going by way of the user's own state leaves few cases. A file that stays the same keeps its time.
    const times = new Map(this.paths.filter(isInPlace).map((name) => [name, this.#stat(name)?.mtimeMs]));
    const now = this.#now();
    this.#undo(now);
    this.#write(staged, wanted, (name) => times.get(name) ?? now);
    return changing;
  }

  async restore(): Promise<void> {
    if (this.#entries.size === 0) return;
    await this.#awaitNewSecond(this.paths);
    this.#undo(this.#now());
  }

  #write(staged: Staged, ids: Map<string, string | null>, timeOf: (name: string) => number): void {
    const written = [...staged].flatMap(([name, file]) => (file ? [{ name, file }] : []));
    const needed = new Set(written.flatMap(({ name }) => foldersFromTheTop(name)));
    const leaving = this.#leaving(staged, needed);
    // Where the file system ignores case, two of these names can be one file.
    const [twins] = [...groupBy(leaving, (name) => `${name.toLowerCase()} ${this.#stat(name)?.ino}`).values()].filter(
      ({ length }) => length > 1,
    );
    if (twins) throw new ExplainedError(say`${listOf(twins)} differ only in case`);
    const plan = new Map<string, Entry>();
    const slot = (): string => String(this.#slots++);
    for (const name of leaving)
      plan.set(name, { slot: slot(), placed: this.#stat(name)?.isDirectory() ? [FOLDER] : [] });
    const place = (name: string, id: string): void =>
      void plan.set(name, { ...plan.get(name), placed: [...(plan.get(name)?.placed ?? []), id] });
    const made = [...needed].filter((folder) => !this.#stat(folder)?.isDirectory());
    for (const folder of made) place(folder, FOLDER);
    for (const { name } of written) place(name, ids.get(name) ?? '');
    if (plan.size === 0) return;

    writeRecord(this.#journal, { entries: [...plan], second: this.#second } satisfies Journal);
    for (const [name, entry] of plan) this.#entries.set(name, entry);
    for (const name of leaving) move(this.#at(name), this.#saved(name) ?? '');
    for (const folder of made) fs.mkdirSync(this.#at(folder));
    for (const { name, file } of written) {
      fs.lutimesSync(file, timeOf(name) / 1000, timeOf(name) / 1000);
      move(file, this.#at(name));
    }
  }

  /** What has to go, deepest first: the files that differ, what is in their way, and the folders left empty. */
  #leaving(staged: Staged, needed: Set<string>): string[] {
    const within = (name: string): string[] =>
      this.#stat(name)?.isDirectory()
        ? [name, ...fs.readdirSync(this.#at(name)).flatMap((child) => within(`${name}/${child}`))]
        : [name];
    const leaving = new Set([
      ...[...staged].flatMap(([name, file]) => (file ? within(name) : this.#stat(name)?.isDirectory() ? [] : [name])),
      ...[...needed].filter((folder) => !this.#stat(folder)?.isDirectory()),
    ]);
    for (const name of leaving) if (!this.#stat(name)) leaving.delete(name);
    // Python would import an empty folder as a package.
    for (const folder of deepestFirst(unique([...leaving].flatMap(foldersFromTheTop)))) {
      const isEmptied = fs.readdirSync(this.#at(folder)).every((child) => leaving.has(`${folder}/${child}`));
      if (isEmptied && !needed.has(folder)) leaving.add(folder);
    }
    return deepestFirst([...leaving]);
  }

  /** Needs no room on the disk. */
  #undo(now: number): void {
    const names = deepestFirst(this.paths);
    for (const name of names) {
      if (hasRealFolders(this.place.top, name)) fs.rmSync(partialOf(this.#at(name)), { force: true });
      if (this.#isOriginal(name) || !this.#stat(name)) continue;
      if (this.#stat(name)?.isDirectory()) this.#removeFolder(name);
      else if (this.#isPlaced(name)) fs.unlinkSync(this.#at(name));
      else if (this.written.isOutput(name)) this.written.discard(name);
    }
    for (const name of names.toReversed()) {
      const saved = this.#saved(name);
      if (!saved || !statOf(saved)) continue;
      // With its old time, the file would seem older than what was built from the other version.
      if (!statOf(saved)?.isDirectory()) fs.lutimesSync(saved, now / 1000, now / 1000);
      this.#putBack(name, saved);
    }
    fs.rmSync(this.#journal, { force: true });
    this.#entries.clear();
  }

  #removeFolder(name: string): void {
    if (!this.#entries.get(name)?.placed.includes(FOLDER)) return;
    const clear = (inner: string): void => {
      if (this.#stat(inner)?.isDirectory()) {
        for (const child of fs.readdirSync(this.#at(inner))) clear(`${inner}/${child}`);
        if (isEmptyFolder(this.#at(inner))) fs.rmdirSync(this.#at(inner));
      } else if (this.written.isOutput(inner)) this.written.discard(inner);
    };
    clear(name);
  }

  #putBack(name: string, saved: string): void {
    const isFolder = statOf(saved)?.isDirectory();
    for (const folder of [...foldersFromTheTop(name), name]) {
      const stat = this.#stat(folder);
      if (stat && stat.isDirectory() !== (folder !== name || isFolder)) this.#moveOutOfTheWay(folder);
      if (folder !== name) fs.mkdirSync(this.#at(folder), { recursive: true });
    }
    if (!this.#stat(name)) return move(saved, this.#at(name));
    if (isFolder || contentId(saved) === this.#idAt(name)) return fs.rmSync(saved, { recursive: true });
    const beside = nameBeside(this.#at(name), 'before-experiment');
    move(saved, beside);
    this.place.say(
      say`${name} was edited during the experiment, while it held another version, and is left as it is. Your earlier version is ${path.relative(this.place.top, beside)}.`,
    );
  }

  /** A file has taken a folder's name, or the other way round. */
  #moveOutOfTheWay(name: string): void {
    const beside = nameBeside(this.#at(name), 'during-experiment');
    fs.renameSync(this.#at(name), beside);
    this.place.say(
      say`${name} was written during the experiment, and is now ${path.relative(this.place.top, beside)}.`,
    );
  }

  /** The user's own file has not left yet, or is back already. */
  #isOriginal(name: string): boolean {
    const saved = this.#saved(name);
    return saved !== undefined && !statOf(saved);
  }

  #isEdited(name: string): boolean {
    const stat = this.#stat(name);
    if (!stat || stat.isDirectory() || this.#isOriginal(name)) return false;
    return !this.#isPlaced(name) && !this.written.isOutput(name);
  }

  #isPlaced(name: string): boolean {
    return this.#entries.get(name)?.placed.includes(this.#idAt(name)) ?? false;
  }

  /** Python's cache goes by a file's size and whole second, and so does the Make that comes with macOS. */
  async #awaitNewSecond(names: string[]): Promise<void> {
    const stats = names.flatMap((name) => [this.#stat(name), statOf(this.#saved(name) ?? '')]);
    const seconds = stats.map((stat) => (stat?.isFile() ? secondOf(stat.mtimeMs) : 0));
    const now = secondOf(Date.now());
    if (process.platform === 'darwin' || this.#second === now || seconds.includes(now))
      while (secondOf(Date.now()) === now) await sleep(1001 - (Date.now() % 1000));
  }

  #now(): number {
    const now = Date.now();
    this.#second = secondOf(now);
    return now;
  }

  #saved(name: string): string | undefined {
    const slot = this.#entries.get(name)?.slot;
    return slot && path.join(this.place.store, `original-${slot}`);
  }

  #at(name: string): string {
    return path.join(this.place.top, name);
  }

  #stat(name: string): fs.Stats | undefined {
    return hasRealFolders(this.place.top, name) ? statOf(this.#at(name)) : undefined;
  }

  #idAt(name: string): string {
    return contentId(this.#at(name));
  }
}

const secondOf = (milliseconds: number): number => Math.floor(milliseconds / 1000);
const deepestFirst = (names: string[]): string[] => names.toSorted((a, b) => b.length - a.length);
