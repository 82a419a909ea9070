import type { Project } from '../../cpp/project/project.ts';
import { cached } from '../../model/collections.ts';
import { folderOf } from '../../model/text/paths.ts';
import type { Tree } from '../../model/tree.ts';
import { type Case, casesIn } from './cases.ts';

/** The files that tests are made of, at the head. */
export class Sources {
  readonly tree: Tree;
  readonly #lines = new Map<string, string[]>();
  readonly #cases = new Map<string, Case[]>();
  #folders: Set<string> | undefined;

  constructor(private readonly project: Project) {
    this.tree = project.snapshots.head;
  }

  /** Reads these files with one call of git. */
  load(paths: string[]): void {
    this.project.texts('head', paths);
  }

  text(path: string): string | undefined {
    return this.project.text('head', path);
  }

  lines(path: string): string[] {
    return cached(this.#lines, path, () => this.text(path)?.split('\n') ?? []);
  }

  cases(path: string): Case[] {
    return cached(this.#cases, path, () => casesIn(path, this.lines(path)));
  }

  isFolder(path: string): boolean {
    if (this.tree.files.has(path)) return false;
    if (!this.#folders) {
      this.#folders = new Set(['']);
      for (const file of this.tree.files.keys())
        for (let folder = folderOf(file); !this.#folders.has(folder); folder = folderOf(folder))
          this.#folders.add(folder);
    }
    return this.#folders.has(path);
  }
}
