import { type CodeEdit, codeEditOf } from '../change/code-edits.ts';
import { type FileRole, roleOf } from '../change/file-roles.ts';
import { type CMakeEdit, cmakeEditOf } from '../cmake/hunks.ts';
import { type Change, type ChangedFile, type DiffLine, editedLines, pathsOf } from '../model/change.ts';
import type { Config } from '../model/config.ts';
import type { Fix } from '../model/finding.ts';
import { cached } from '../text/collections.ts';
import { endsWithPath, withSlashes, withoutLeadingDots } from '../text/paths.ts';
import type { Project } from './project.ts';

export interface EditedLine {
  file: ChangedFile;
  line: DiffLine;
}

/** What every rule may know: the change, and the repository where there is one. */
export class Context {
  /** The changed files, less those that the project says cannot affect a build. */
  readonly files: ChangedFile[];
  /** Forty targets that lack one source need its fix worked out once. */
  readonly fixes = new Map<string, Fix>();
  readonly #codeEdits = new Map<ChangedFile, CodeEdit | undefined>();
  readonly #cmakeEdits = new Map<ChangedFile, CMakeEdit>();
  readonly #roles = new Map<ChangedFile, FileRole>();

  constructor(
    readonly change: Change,
    config: Config,
    readonly project?: Project,
  ) {
    this.files = change.files.filter((file) => !pathsOf(file).every((path) => config.isIgnored(path)));
  }

  /** A source that is renamed to a document was a source. */
  roleOf(file: ChangedFile): FileRole {
    return cached(
      this.#roles,
      file,
      () =>
        pathsOf(file)
          .map(roleOf)
          .find((role) => role !== 'docs') ?? 'docs',
    );
  }

  filesThatAre(...roles: FileRole[]): ChangedFile[] {
    return this.files.filter((file) => roles.includes(this.roleOf(file)));
  }

  codeEdit(file: ChangedFile): CodeEdit | undefined {
    return cached(this.#codeEdits, file, () => codeEditOf(file));
  }

  codeEditsIn(...roles: FileRole[]): CodeEdit[] {
    return this.filesThatAre(...roles).flatMap((file) => this.codeEdit(file) ?? []);
  }

  cmakeEdit(file: ChangedFile): CMakeEdit {
    return cached(this.#cmakeEdits, file, () => cmakeEditOf(file));
  }

  /** The changed file that a path in a log names, whether the log gives more of the path or less. */
  changedFile(logged: string): ChangedFile | undefined {
    const path = this.project?.fileNamed(logged) ?? withoutLeadingDots(withSlashes(logged));
    const isExact = this.project?.snapshots.head.files.has(path);
    return this.change.files.find((file) =>
      pathsOf(file).some((own) => (isExact ? own === path : endsWithPath(path, own) || endsWithPath(own, path))),
    );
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
}

/** Whether a text has a word, and not only as part of a longer one. */
export function mentions(text: string, word: string): boolean {
  for (let at = word === '' ? -1 : text.indexOf(word); at >= 0; at = text.indexOf(word, at + word.length)) {
    if (!/[\w-]/.test(text.charAt(at + word.length)) && !/\w/.test(text.charAt(at - 1))) return true;
  }
  return false;
}
