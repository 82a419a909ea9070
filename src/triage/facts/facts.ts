import { type Change, type ChangedFile, type DiffLine, editedLines, pathsOf } from '../../model/change.ts';
import { addTo, best, cached } from '../../model/collections.ts';
import type { Config } from '../../model/config.ts';
import type { BuildSettings, Failure } from '../../model/failure.ts';
import { type FileRole, roleOf } from '../../model/file-roles.ts';
import type { HistorySource } from '../../model/history.ts';
import { memoize } from '../../model/memoize.ts';
import { baseName, endsWithPath, withoutLeadingDots, withSlashes } from '../../model/text/paths.ts';
import type { Prose } from '../../model/text/prose.ts';
import type { Snapshots } from '../../model/tree.ts';
import type { BuildFacts } from './build.ts';
import { RepositoryFiles } from './repository.ts';

export interface EditedLine {
  file: ChangedFile;
  line: DiffLine;
}

interface Given {
  change: Change;
  config: Config;
  settings: BuildSettings;
  /** Every failure of the run. */
  failures: Failure[];
  snapshots?: Snapshots;
  /** There is a repository, and it could not be read. That must never make an answer more lenient. */
  isRepositoryLost?: boolean;
  history?: HistorySource;
  topFolder?: string;
  readBuild(facts: Facts): BuildFacts;
  /** The facts of the same repository at other commits. Their results are used again where the files agree. */
  parent?: Facts;
}

/** What every rule may know. Each thing is worked out when it is first asked for, and once. */
export class Facts {
  readonly change: Change;
  readonly config: Config;
  readonly failures: Failure[];
  readonly isRepositoryLost: boolean;
  readonly history: HistorySource | undefined;
  /** Undefined where there is only a diff. */
  readonly repository: RepositoryFiles | undefined;
  readonly build: BuildFacts;
  /** The changed files, less those that the project says cannot affect a build. */
  readonly files: ChangedFile[];
  /** What the reader should know about how far the rules could see. */
  readonly notes = new Set<Prose>();
  readonly #byName = new Map<string, ChangedFile[]>();
  readonly #byRoles = new Map<string, ChangedFile[]>();

  constructor(readonly given: Given) {
    this.change = given.change;
    this.config = given.config;
    this.failures = given.failures;
    this.history = given.history;
    this.repository = given.snapshots && new RepositoryFiles(given.snapshots, given.failures);
    this.isRepositoryLost = given.isRepositoryLost ?? false;
    this.files = this.change.files.filter((file) => !this.isIgnored(file));
    for (const file of this.change.files) for (const path of pathsOf(file)) addTo(this.#byName, baseName(path), file);
    this.build = given.readBuild(this);
    // Most rules start from the lines that a failure names, and one batch serves them all.
    const places = this.failures.flatMap(({ locations }) => locations);
    this.change.readHunks?.(places.flatMap(({ file }) => this.changedFile(file) ?? []));
  }

  /** The facts for asking whether another change to the same repository explains some failures. */
  about(snapshots: Snapshots, failures: Failure[]): Facts {
    const { change } = snapshots;
    return new Facts({ ...this.given, change, snapshots, failures, history: undefined, parent: this });
  }

  isIgnored(file: ChangedFile): boolean {
    return pathsOf(file).every((path) => this.config.isIgnored(path));
  }

  roleOf(file: ChangedFile): FileRole {
    return roleOfChanged(file);
  }

  filesThatAre(...roles: FileRole[]): ChangedFile[] {
    return cached(this.#byRoles, roles.join(), () => this.files.filter((file) => roles.includes(this.roleOf(file))));
  }

  /** The changed file with exactly this path, at either commit. */
  changedAt(path: string): ChangedFile | undefined {
    return this.#byName.get(baseName(path))?.find((file) => pathsOf(file).includes(path));
  }

  /** The changed file that a path in a log names. Only a diff leaves this to the ends of the paths. */
  changedFile(logged: string): ChangedFile | undefined {
    const path = withoutLeadingDots(withSlashes(logged));
    const sameName = this.#byName.get(baseName(path)) ?? [];
    if (sameName.length === 0) return undefined;
    const exact = this.repository?.fileNamed(logged);
    if (exact !== undefined) return this.changedAt(exact);
    // The head has no such file, so it can only be one that the change took away.
    const pathsIn = (file: ChangedFile): string[] =>
      this.repository ? pathsOf(file).filter((own) => !this.repository?.snapshots.head.files.has(own)) : pathsOf(file);
    const mayBeIt = (own: string): boolean => endsWithPath(path, own) || endsWithPath(own, path);
    const alike = sameName.filter((file) => pathsIn(file).some(mayBeIt));
    return best(alike, (file) => file.path.length)[0];
  }

  /** The first added or removed line, in files of these roles, that passes a test. */
  findEdit(kind: '+' | '-', roles: FileRole[], test: (text: string) => boolean): EditedLine | undefined {
    for (const file of this.filesThatAre(...roles)) {
      const isComment = (text: string): boolean => this.roleOf(file) === 'cmake' && text.trimStart().startsWith('#');
      const line = editedLines(file).find((each) => each.kind === kind && !isComment(each.text) && test(each.text));
      if (line) return { file, line };
    }
    return undefined;
  }
}

/** The facts of a run that has the repository, and not only a diff. */
export type RepositoryFacts = Facts & { repository: RepositoryFiles };

export const hasRepository = (facts: Facts): facts is RepositoryFacts => facts.repository !== undefined;

/** A source that is renamed to a document was a source. */
const roleOfChanged = memoize(({ path, oldPath }: ChangedFile): FileRole => {
  const role = roleOf(path);
  return role === 'docs' ? roleOf(oldPath) : role;
});

/** Whether a text has a word, and not only as part of a longer one. */
export function mentions(text: string, word: string): boolean {
  for (let at = word === '' ? -1 : text.indexOf(word); at >= 0; at = text.indexOf(word, at + word.length)) {
    if (!/[\w-]/.test(text.charAt(at + word.length)) && !/\w/.test(text.charAt(at - 1))) return true;
  }
  return false;
}
