import { differingKeys } from '../../model/changed-map.ts';
import { addTo, cached, once } from '../../model/collections.ts';
import { memoize } from '../../model/memoize.ts';
import type { Revision, Snapshots, Tree } from '../../model/tree.ts';
import { type Facts, hasRepository, type RepositoryFacts } from '../../triage/facts/facts.ts';
import type { Configuration } from '../cmake/commands/evaluation.ts';
import { changedCommands } from '../cmake/edits.ts';
import { evaluateProject } from '../cmake/evaluate.ts';
import type { BuildGraph } from '../cmake/graph/build-graph.ts';
import { FileCache, ProjectFiles } from '../cmake/project-files.ts';
import { llvmDialect } from '../llvm/cmake-dialect.ts';
import { IncludeGraph } from '../source/includes.ts';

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

export const evaluate = (files: ProjectFiles, configuration: Configuration): BuildGraph =>
  evaluateProject(files, configuration, llvmDialect);

/** An error is kept too, so that code that runs past its budget does so once and not for each failure. */
type Outcome = BuildGraph | Error;

interface Evaluated {
  files: ProjectFiles;
  outcome: Outcome;
}

const keyOf = memoize((configuration: Configuration): string =>
  JSON.stringify(configuration, (_, value: unknown) => (value instanceof Set ? [...value] : value)),
);

/** The build graphs of some commits. A commit that agrees with another in all that CMake looked at shares its graph. */
class Graphs {
  readonly #evaluated = new Map<string, Evaluated[]>();
  /** The graphs of the base commit that was examined last. If that is the culprit, a patch may restore its parent's. */
  #latestChild: Graphs | undefined;
  readonly #byTree = new Map<Tree, Map<string, Outcome>>();

  constructor(private readonly parentCache?: Graphs) {
    if (parentCache) parentCache.#latestChild = this;
  }

  of(tree: Tree, filesOfTree: () => ProjectFiles, configuration: Configuration): BuildGraph {
    const key = keyOf(configuration);
    const known = cached(this.#byTree, tree, () => new Map<string, Outcome>());
    return graphIn(cached(known, key, () => this.#shared(tree, key) ?? this.#evaluate(filesOfTree(), configuration)));
  }

  /** A patch often puts back just what the change removed, and then the base's graph can be used again. */
  ofEdited(patched: ProjectFiles, configuration: Configuration): BuildGraph {
    const { tree, edited } = patched;
    const isAlike = ({ files }: Evaluated): boolean => {
      const differing = differingPaths(files.tree, tree).filter((path) => !edited.has(path));
      return [...edited].every(([path, text]) => files.textAt(path) === text) && files.isSameIn(tree, differing);
    };
    const key = keyOf(configuration);
    const known = [this, this.#latestChild].flatMap((graphs) => (graphs && graphs.#evaluated.get(key)) ?? []);
    return graphIn(known.find(isAlike)?.outcome ?? evaluate(patched, configuration));
  }

  #shared(tree: Tree, key: string): Outcome | undefined {
    const alike = this.#evaluated.get(key)?.find(({ files }) => files.isSameIn(tree, differingPaths(files.tree, tree)));
    return alike?.outcome ?? (this.parentCache && this.parentCache.#shared(tree, key));
  }

  #evaluate(files: ProjectFiles, configuration: Configuration): Outcome {
    let outcome: Outcome;
    try {
      outcome = evaluate(files, configuration);
    } catch (error) {
      outcome = error as Error;
    }
    addTo(this.#evaluated, keyOf(configuration), { files, outcome });
    return outcome;
  }
}

function graphIn(outcome: Outcome): BuildGraph {
  if (outcome instanceof Error) throw outcome;
  return outcome;
}

function differingPaths(one: Tree, other: Tree): string[] {
  const commitsOf = ({ submodules }: Tree): Map<string, string> =>
    new Map([...submodules].map(([path, { commit, isRead }]) => [path, `${commit} ${isRead}`]));
  return [
    ...differingKeys(one.files, other.files),
    ...differingKeys(one.symlinks, other.symlinks),
    ...differingKeys(commitsOf(one), commitsOf(other)),
  ];
}
