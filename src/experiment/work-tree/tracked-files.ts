import fs from 'node:fs';
import path from 'node:path';
import type { Repository } from '../../git/repository.ts';
import { runGit } from '../../git/run-git.ts';
import { statusOf } from '../../git/status.ts';
import { contentId, copy, hasRealFolders, statOf } from './files.ts';

/** Undoes what runs write to tracked files. It is only for a tree in which nobody works, as it overwrites any edit. */
export class TrackedFiles {
  /** The files that earlier steps changed, each with a copy unless they removed it. */
  readonly #changed = new Map<string, string | undefined>();

  constructor(
    private readonly source: Repository,
    store: string,
  ) {
    for (const [index, { path: name }] of statusOf(source, 'no').entries()) {
      const backup = statOf(this.#at(name))?.isFile() ? path.join(store, `tracked-${index}`) : undefined;
      if (backup) copy(this.#at(name), backup);
      this.#changed.set(name, backup);
    }
  }

  reset(only: (name: string) => boolean): void {
    const isWanted = (name: string): boolean => only(name) && !statOf(this.#at(name))?.isDirectory();
    const written = statusOf(this.source, 'no').filter(({ path: name }) => !this.#changed.has(name) && isWanted(name));
    const input = written.map(({ path: name }) => `${name}\0`).join('');
    if (input) runGit(this.source.directory, ['checkout-index', '--force', '-z', '--stdin'], { input });
    for (const [name, backup] of this.#changed) {
      const file = this.#at(name);
      if (!backup || !isWanted(name) || !hasRealFolders(this.source.directory, name)) continue;
      if (statOf(file) && contentId(file) === contentId(backup)) continue;
      copy(backup, file);
      fs.utimesSync(file, new Date(), new Date());
    }
  }

  #at(name: string): string {
    return path.join(this.source.directory, name);
  }
}
