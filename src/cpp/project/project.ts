import { posix } from 'node:path';
import { cached } from '../../model/collections.ts';
import type { BuildSettings, Failure } from '../../model/failure.ts';
import { decodeText } from '../../model/text/encoding.ts';
import type { Snapshots } from '../../model/tree.ts';
import { LoggedPaths } from '../../triage/facts/logged-paths.ts';
import { type ChangedCommand, changedCommands } from '../cmake/changed-commands.ts';
import type { Configuration } from '../cmake/evaluate.ts';
import type { BuildGraph } from '../cmake/graph/build-graph.ts';
import { FileCache, ProjectFiles } from '../cmake/project-files.ts';
import { type Include, IncludeGraph } from '../source/includes.ts';
import type { SymbolLocations } from '../source/locate.ts';
import { type Build, chooseBuild, sourceDirsOf } from './build.ts';
import { Graphs } from './graphs.ts';

export type Revision = 'base' | 'head';

/** What can be read from the repository. Everything is worked out when first asked for, and once. */
export class Project {
  readonly includes: IncludeGraph;
  readonly baseIncludes: IncludeGraph;
  readonly #loggedPaths: LoggedPaths;
  readonly #builds = new Map<Failure, Build>();
  readonly #texts = new Map<string, string>();
  readonly #cache: FileCache;
  readonly #files = new Map<Revision, ProjectFiles>();
  readonly #graphs: Graphs;
  readonly #scans: Map<string, Include[]>;
  readonly #sourceDirs = new Map<string | undefined, string[]>();
  #changedCommands: ChangedCommand[] | undefined;
  /** Where the run's undefined symbols are defined. `locateSymbols` fills it in. */
  located: Record<Revision, Map<string, SymbolLocations>> | undefined;

  /** `nearby` is the same repository at other commits. What it has worked out is used again where the files agree. */
  constructor(
    readonly snapshots: Snapshots,
    readonly given: BuildSettings,
    failures: Failure[] = [],
    nearby?: Project,
  ) {
    this.#graphs = new Graphs(nearby ? nearby.#graphs : undefined);
    this.#cache = nearby ? nearby.#cache : new FileCache();
    this.#scans = nearby ? nearby.#scans : new Map();
    this.includes = new IncludeGraph(snapshots.head, this.#scans);
    this.baseIncludes = new IncludeGraph(snapshots.base, this.#scans);
    this.#loggedPaths = new LoggedPaths(this.includes.index, failures);
  }

  files(side: Revision): ProjectFiles {
    return cached(this.#files, side, () => new ProjectFiles(this.snapshots[side], this.#cache));
  }

  graph(side: Revision, configuration: Configuration): BuildGraph {
    return this.#graphs.of(this.snapshots[side], () => this.files(side), configuration);
  }

  graphOfEdited(files: ProjectFiles, configuration: Configuration): BuildGraph {
    return this.#graphs.ofEdited(files, configuration);
  }

  get changedCommands(): ChangedCommand[] {
    return (this.#changedCommands ??= changedCommands(this.snapshots.change, this.files('base'), this.files('head')));
  }

  locationsOf(symbol: string): Record<Revision, SymbolLocations> {
    const [base, head] = [this.located?.base.get(symbol), this.located?.head.get(symbol)];
    if (!base || !head) throw new Error(`${symbol} has not been located`);
    return { base, head };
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

  /** Whether a folder holds a whole project, or several. */
  isTopFolder(folder: string): boolean {
    return folder === '' || (!folder.includes('/') && this.#declaresProject(folder) && !this.#declaresProject(''));
  }

  #declaresProject(folder: string): boolean {
    const script = this.files('head').scriptAt(posix.join(folder, 'CMakeLists.txt'));
    return script?.commands.some(({ name }) => name === 'project') ?? false;
  }

  sourceDirs(logged: string | undefined): string[] {
    return cached(this.#sourceDirs, logged, () => sourceDirsOf(this.files('head'), logged));
  }

  buildFor(failure: Failure): Build {
    return cached(this.#builds, failure, () => chooseBuild(this, failure));
  }
}
