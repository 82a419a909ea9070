import { type CMakeEdit, cmakeEditOf } from '../../cpp/cmake/hunks.ts';
import type { Project } from '../../cpp/project/project.ts';
import { type CodeEdit, codeEditOf, exactCodeEditOf } from '../../cpp/source/code-edits.ts';
import { type Change, type ChangedFile, type DiffLine, editedLines, pathsOf } from '../../model/change.ts';
import { addTo, best, cached } from '../../model/collections.ts';
import type { Config } from '../../model/config.ts';
import type { Failure } from '../../model/failure.ts';
import { type FileRole, roleOf } from '../../model/file-roles.ts';
import type { HistorySource } from '../../model/history.ts';
import type { Platform } from '../../model/platform.ts';
import { baseName, endsWithPath, withoutLeadingDots, withSlashes } from '../../model/text/paths.ts';
import type { Prose } from '../../model/text/prose.ts';

export interface EditedLine {
  file: ChangedFile;
  line: DiffLine;
}

export interface Given {
  change: Change;
  config: Config;
  /** Every failure of the run. */
  failures: Failure[];
  project?: Project;
  /** There is a repository, and it could not be read. That must never make an answer more lenient. */
  isRepositoryLost?: boolean;
  history?: HistorySource;
}

/** What every rule may know. Each thing is worked out when it is first asked for, and once. */
export class Facts {
  readonly change: Change;
  readonly config: Config;
  readonly failures: Failure[];
  readonly project: Project | undefined;
  readonly isRepositoryLost: boolean;
  readonly history: HistorySource | undefined;
  /** The changed files, less those that the project says cannot affect a build. */
  readonly files: ChangedFile[];
  /** What the reader should know about how far the rules could see. */
  readonly notes = new Set<Prose>();
  readonly #byName = new Map<string, ChangedFile[]>();
  readonly #memos = new Map<unknown, Map<unknown, unknown>>();

  constructor({ change, config, failures, project, isRepositoryLost = false, history }: Given) {
    [this.change, this.config, this.failures, this.project, this.history] = [
      change,
      config,
      failures,
      project,
      history,
    ];
    this.isRepositoryLost = isRepositoryLost;
    this.files = change.files.filter((file) => !this.isIgnored(file));
    for (const file of change.files) for (const path of pathsOf(file)) addTo(this.#byName, baseName(path), file);
  }

  /** Shares work between rules and failures. `topic` keeps the keys of different callers apart. */
  memo<T>(topic: unknown, key: unknown, compute: () => T): T {
    return cached(
      cached(this.#memos, topic, () => new Map()),
      key,
      compute,
    ) as T;
  }

  isIgnored(file: ChangedFile): boolean {
    return pathsOf(file).every((path) => this.config.isIgnored(path));
  }

  /** A source that is renamed to a document was a source. */
  roleOf(file: ChangedFile): FileRole {
    return this.memo(
      roleOf,
      file,
      () =>
        pathsOf(file)
          .map(roleOf)
          .find((role) => role !== 'docs') ?? 'docs',
    );
  }

  filesThatAre(...roles: FileRole[]): ChangedFile[] {
    return this.memo('roles', roles.join(), () => this.files.filter((file) => roles.includes(this.roleOf(file))));
  }

  /** What a C-like file's edit does to its code. Undefined where only comments or spacing change. */
  codeEdit(file: ChangedFile): CodeEdit | undefined {
    return this.#editInHunks(file) ?? this.codeEditOn(file, undefined);
  }

  /** The same, leaving out what a platform's compiler skips. It reads the file where there is a repository. */
  codeEditOn(file: ChangedFile, platform: Platform | undefined): CodeEdit | undefined {
    return this.memo(`code on ${platform}`, file, () => {
      if (!this.project || file.status !== 'modified') return this.#editInHunks(file);
      const { project } = this;
      // These must all be read, so one batch serves them.
      this.memo('comment edits', undefined, () => {
        const quiet = this.filesThatAre('source', 'header').filter((each) => !this.#editInHunks(each));
        for (const side of ['base', 'head'] as const) project.texts(side, quiet.flatMap(pathsOf));
      });
      const [before, after] = [project.text('base', file.path), project.text('head', file.path)];
      return before === undefined || after === undefined
        ? codeEditOf({ ...file, hunks: undefined })
        : exactCodeEditOf(file, [before, after], platform);
    });
  }

  codeEditsIn(...roles: FileRole[]): CodeEdit[] {
    return this.memo('edits', roles.join(), () =>
      this.filesThatAre(...roles).flatMap((file) => this.codeEdit(file) ?? []),
    );
  }

  cmakeEdit(file: ChangedFile): CMakeEdit {
    return this.memo(cmakeEditOf, file, () => cmakeEditOf(file));
  }

  /** The changed file with exactly this path, at either commit. */
  changedAt(path: string): ChangedFile | undefined {
    return this.#byName.get(baseName(path))?.find((file) => pathsOf(file).includes(path));
  }

  /** The changed file that a path in a log names. Only a diff leaves this to the ends of the paths. */
  changedFile(logged: string): ChangedFile | undefined {
    const path = withoutLeadingDots(withSlashes(logged));
    const namesakes = this.#byName.get(baseName(path)) ?? [];
    if (namesakes.length === 0) return undefined;
    const exact = this.project?.fileNamed(logged);
    if (exact !== undefined) return this.changedAt(exact);
    // The head has no such file, so it can only be one that the change took away.
    const pathsIn = (file: ChangedFile): string[] =>
      this.project ? pathsOf(file).filter((own) => !this.project?.snapshots.head.files.has(own)) : pathsOf(file);
    const alike = namesakes.filter((file) =>
      pathsIn(file).some((own) => endsWithPath(path, own) || endsWithPath(own, path)),
    );
    return best(alike, (file) => file.path.length)[0];
  }

  /** The first added or removed line, in files of these roles, that passes a test. */
  findEdit(kind: '+' | '-', roles: FileRole[], test: (text: string) => boolean): EditedLine | undefined {
    for (const file of this.filesThatAre(...roles)) {
      const isCommentOnly = (line: DiffLine): boolean =>
        this.roleOf(file) === 'cmake' && line.text.trimStart().startsWith('#');
      const line = editedLines(file).find(
        (edited) => edited.kind === kind && !isCommentOnly(edited) && test(edited.text),
      );
      if (line) return { file, line };
    }
    return undefined;
  }

  #editInHunks(file: ChangedFile): CodeEdit | undefined {
    return this.memo(codeEditOf, file, () => codeEditOf(file));
  }
}

/** Whether a text has a word, and not only as part of a longer one. */
export function mentions(text: string, word: string): boolean {
  for (let at = word === '' ? -1 : text.indexOf(word); at >= 0; at = text.indexOf(word, at + word.length)) {
    if (!/[\w-]/.test(text.charAt(at + word.length)) && !/\w/.test(text.charAt(at - 1))) return true;
  }
  return false;
}
