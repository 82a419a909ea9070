import { posix } from 'node:path';
import { cached } from '../../model/collections.ts';
import type { BuildSettings } from '../../model/failure.ts';
import { memoize } from '../../model/memoize.ts';
import type { Snapshots } from '../../model/tree.ts';
import type { Facts, RepositoryFacts } from '../../triage/facts/facts.ts';
import type { RepositoryFiles, Revision } from '../../triage/facts/repository.ts';
import { type ChangedCommand, changedCommands } from '../cmake/changed-commands.ts';
import type { Configuration } from '../cmake/commands/evaluation.ts';
import type { BuildGraph } from '../cmake/graph/build-graph.ts';
import { FileCache, ProjectFiles } from '../cmake/project-files.ts';
import { type Include, IncludeGraph } from '../source/includes.ts';
import type { SymbolLocations } from '../source/locate.ts';
import { Graphs } from './graphs.ts';

/** The project's CMake code and includes, at the base and at the head. Everything is worked out when first asked for, and once. */
export class Project {
  readonly includes: IncludeGraph;
  readonly baseIncludes: IncludeGraph;
  readonly snapshots: Snapshots;
  readonly #cache: FileCache;
  readonly #files = new Map<Revision, ProjectFiles>();
  readonly #graphs: Graphs;
  readonly #scans: Map<string, Include[]>;
  #changedCommands: ChangedCommand[] | undefined;
  /** Where the run's undefined symbols are defined. `locateSymbols` fills it in. */
  located: Record<Revision, Map<string, SymbolLocations>> | undefined;

  /** `nearby` is the same repository at other commits. What it has worked out is used again where the files agree. */
  constructor(
    readonly repository: RepositoryFiles,
    readonly given: BuildSettings,
    nearby?: Project,
  ) {
    const { snapshots } = repository;
    this.snapshots = snapshots;
    this.#graphs = new Graphs(nearby ? nearby.#graphs : undefined);
    this.#cache = nearby ? nearby.#cache : new FileCache();
    this.#scans = nearby ? nearby.#scans : new Map();
    this.includes = new IncludeGraph(snapshots.head, this.#scans);
    this.baseIncludes = new IncludeGraph(snapshots.base, this.#scans);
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

  /** Whether a folder holds a whole project, or several. */
  isTopFolder(folder: string): boolean {
    return folder === '' || (!folder.includes('/') && this.#declaresProject(folder) && !this.#declaresProject(''));
  }

  #declaresProject(folder: string): boolean {
    const script = this.files('head').scriptAt(posix.join(folder, 'CMakeLists.txt'));
    return script?.commands.some(({ name }) => name === 'project') ?? false;
  }
}

/** Undefined where there is only a diff. */
export function projectOf(facts: RepositoryFacts): Project;
export function projectOf(facts: Facts): Project | undefined;
export function projectOf(facts: Facts): Project | undefined {
  return openProject(facts);
}

const openProject = memoize(
  ({ repository, given }: Facts): Project | undefined =>
    repository && new Project(repository, given.settings, given.parent && projectOf(given.parent)),
);
