import fs from 'node:fs';
import path from 'node:path';
import type { Repository } from '../../git/repository.ts';
import { runGit } from '../../git/run-git.ts';
import { statusOf } from '../../git/status.ts';
import { isLockFile } from '../../model/file-roles.ts';
import { baseName } from '../../model/text/paths.ts';
import { escaped } from '../narrow/words.ts';
import { contentId, copy, hasRealFolders, startOf, statOf } from './files.ts';

const NOTICE = /@generated|\bdo not (?:edit|modify)\b|\b(?:auto-?|automatically )generated\b/i;
const NOTICE_WITHIN = 500;

/** Whether a tracked file is one that a build keeps up to date, and that a person does not edit. */
export function isGenerated(clone: Repository, name: string): boolean {
  const file = path.join(clone.directory, name);
  if (!statOf(file)?.isFile()) return false;
  // Go adds to its manifest whatever it finds missing.
  if (isLockFile(name) || baseName(name) === 'go.mod' || NOTICE.test(startOf(file, NOTICE_WITHIN).toString()))
    return true;
  // A rule with no recipe only says what a source includes.
  const rules = ['grep', '-hE', '-A1', '-e', `^([^[:space:]:=#]*/)?${escaped(baseName(name))} *:([^=]|$)`];
  return /^\t/m.test(clone.answer([...rules, '--', '*[Mm]akefile', '*.mk']) ?? '');
}

/** Undoes what runs write to tracked files. It overwrites any edit, so it is only for files that no person edits. */
export class TrackedFiles {
  /** The files that differed from the commit at the start, each with a copy, or null if it had been removed. */
  readonly #changed = new Map<string, string | null | undefined>();

  constructor(
    private readonly source: Repository,
    store: string,
    private readonly isCovered: (name: string) => boolean,
    private readonly discard: (name: string) => void,
  ) {
    for (const [index, name] of this.differing().entries()) {
      const stat = statOf(this.#at(name));
      const backup = stat?.isFile() && isCovered(name) ? path.join(store, `tracked-${index}`) : undefined;
      if (backup) copy(this.#at(name), backup);
      this.#changed.set(name, stat ? backup : null);
    }
  }

  differing(): string[] {
    return statusOf(this.source, 'no').flatMap(({ path: name }) => (statOf(this.#at(name))?.isDirectory() ? [] : name));
  }

  /** Makes these files as git's index has them, until the next reset. */
  checkOut(names: string[]): void {
    const input = names.map((name) => `${name}\0`).join('');
    if (input) runGit(this.source.directory, ['checkout-index', '--force', '-z', '--stdin'], { input });
  }

  /** Makes the files as they were at the start. */
  reset(only: (name: string) => boolean): void {
    const isWanted = (name: string): boolean => only(name) && this.isCovered(name);
    const written = this.differing().filter((name) => !this.#changed.has(name) && isWanted(name));
    for (const name of written) if (statOf(this.#at(name))) this.discard(name);
    this.checkOut(written);
    for (const [name, backup] of this.#changed) {
      const file = this.#at(name);
      if (backup === undefined || !hasRealFolders(this.source.directory, name)) continue;
      const stat = statOf(file);
      if (stat?.isDirectory() || (stat && contentId(file)) === (backup ? contentId(backup) : undefined)) continue;
      if (!isWanted(name)) continue;
      if (stat) this.discard(name);
      if (!backup) continue;
      copy(backup, file);
      fs.utimesSync(file, new Date(), new Date());
    }
  }

  #at(name: string): string {
    return path.join(this.source.directory, name);
  }
}
