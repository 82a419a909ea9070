import { cached } from '../../model/collections.ts';
import type { Failure } from '../../model/failure.ts';
import { SortedPaths } from '../../model/path-lists.ts';
import { type Case, casesIn } from '../../model/test-cases.ts';
import { decodeText } from '../../model/text/encoding.ts';
import type { Revision, Snapshots } from '../../model/tree.ts';
import { FileIndex } from './file-index.ts';
import { LoggedPaths } from './logged-paths.ts';

/** The repository's files at the base and at the head. Each is read when it is first asked for, and once. */
export class RepositoryFiles {
  readonly index: FileIndex;
  readonly #loggedPaths: LoggedPaths;
  readonly #texts = new Map<string, string>();
  readonly #lines = new Map<string, string[]>();
  readonly #cases = new Map<string, Case[]>();

  constructor(
    readonly snapshots: Snapshots,
    failures: Failure[] = [],
  ) {
    this.index = new FileIndex(snapshots.head);
    this.#loggedPaths = new LoggedPaths(this.index, failures);
  }

  /** The file of the repository that a log's path names. */
  fileNamed(logged: string): string | undefined {
    return this.#loggedPaths.fileNamed(logged);
  }

  /** Reads these files in one batch, and keeps them. Those that are absent or cannot be read are left out. */
  texts(side: Revision, paths: string[]): Map<string, string> {
    const tree = this.snapshots[side];
    const idOf = (path: string): string => tree.files.get(path) ?? '';
    for (const [path, content] of tree.read(paths.filter((path) => idOf(path) && !this.#texts.has(idOf(path)))))
      this.#texts.set(idOf(path), decodeText(content));
    const present = paths.filter((path) => this.#texts.has(idOf(path)));
    return new Map(present.map((path) => [path, this.#texts.get(idOf(path)) ?? '']));
  }

  text(side: Revision, path: string): string | undefined {
    return this.texts(side, [path]).get(path);
  }

  /** A file's lines at the head. */
  lines(path: string): string[] {
    return cached(this.#lines, path, () => this.text('head', path)?.split('\n') ?? []);
  }

  /** The test cases that a file defines at the head. */
  cases(path: string): Case[] {
    return cached(this.#cases, path, () => casesIn(path, this.lines(path)));
  }

  /** Whether the head has this folder. */
  isFolder(path: string): boolean {
    const { files } = this.snapshots.head;
    return !files.has(path) && (path === '' || new SortedPaths(files).hasFolder(path));
  }
}
