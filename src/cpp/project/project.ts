import { cached, once } from '../../model/collections.ts';
import { memoize } from '../../model/memoize.ts';
import type { Revision, Snapshots } from '../../model/tree.ts';
import { type Facts, hasRepository, type RepositoryFacts } from '../../triage/facts/facts.ts';
import { changedCommands } from '../cmake/changed-commands.ts';
import type { Configuration } from '../cmake/commands/evaluation.ts';
import type { BuildGraph } from '../cmake/graph/build-graph.ts';
import { FileCache, ProjectFiles } from '../cmake/project-files.ts';
import { IncludeGraph } from '../source/includes.ts';
import { Graphs } from './graphs.ts';

/** The project's CMake code and includes, at the base and at the head. Everything is worked out when first asked for, and once. */
export class Project {
  readonly snapshots: Snapshots;
  readonly includes: IncludeGraph;
  readonly baseIncludes: IncludeGraph;
  readonly graphs: Graphs;
  readonly changedCommands = once(() => changedCommands(this.snapshots.change, this.files('base'), this.files('head')));
  readonly #cache: FileCache;
  readonly #files = new Map<Revision, ProjectFiles>();

  /** `nearby` is the same repository at other commits. What it has worked out is used again where the files agree. */
  constructor(
    readonly facts: RepositoryFacts,
    nearby?: Project,
  ) {
    this.snapshots = facts.repository.snapshots;
    this.graphs = new Graphs(nearby?.graphs);
    this.#cache = nearby ? nearby.#cache : new FileCache();
    this.includes = new IncludeGraph(this.snapshots.head, nearby?.includes);
    this.baseIncludes = new IncludeGraph(this.snapshots.base, this.includes);
  }

  files(side: Revision): ProjectFiles {
    return cached(this.#files, side, () => new ProjectFiles(this.snapshots[side], this.#cache));
  }

  graph(side: Revision, configuration: Configuration): BuildGraph {
    return this.graphs.of(this.snapshots[side], () => this.files(side), configuration);
  }

  /** Whether a folder holds a whole project, or several. */
  isTopFolder(folder: string): boolean {
    const declares = (top: string): boolean => declaresProject(this.files('head'), top);
    return folder === '' || (!folder.includes('/') && declares(folder) && !declares(''));
  }
}

export const declaresProject = (files: ProjectFiles, folder: string): boolean =>
  files.scriptAt(`${folder && `${folder}/`}CMakeLists.txt`)?.commands.some(({ name }) => name === 'project') ?? false;

/** Undefined where there is only a diff. */
export const projectOf = memoize((facts: Facts): Project | undefined =>
  hasRepository(facts) ? new Project(facts, facts.given.parent && projectOf(facts.given.parent)) : undefined,
);
