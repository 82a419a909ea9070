import { differingKeys } from '../../model/changed-map.ts';
import { addTo, cached } from '../../model/collections.ts';
import type { Tree } from '../../model/tree.ts';
import type { Configuration } from '../cmake/commands/evaluation.ts';
import { evaluateProject } from '../cmake/evaluate.ts';
import type { BuildGraph } from '../cmake/graph/build-graph.ts';
import type { ProjectFiles } from '../cmake/project-files.ts';
import { llvmDialect } from '../llvm/cmake-dialect.ts';

export const evaluate = (files: ProjectFiles, configuration: Configuration): BuildGraph =>
  evaluateProject(files, configuration, llvmDialect);

/** An error is kept too, so that code that runs past its budget does so once and not for each failure. */
type Outcome = BuildGraph | Error;

interface Evaluated {
  files: ProjectFiles;
  outcome: Outcome;
}

/** The build graphs of some commits. A commit that agrees with another in all that CMake looked at shares its graph. */
export class Graphs {
  readonly #evaluated = new Map<string, Evaluated[]>();
  readonly #byTree = new Map<Tree, Map<string, Outcome>>();
  readonly #keys = new WeakMap<Configuration, string>();

  /** The graphs around the earlier commit that was looked at last. If it is the culprit, a patch may undo it. */
  #latestChild: Graphs | undefined;

  constructor(private readonly parentCache?: Graphs) {
    if (parentCache) parentCache.#latestChild = this;
  }

  of(tree: Tree, filesOfTree: () => ProjectFiles, configuration: Configuration): BuildGraph {
    const key = this.#keyOf(configuration);
    const outcome = cached(
      cached(this.#byTree, tree, () => new Map<string, Outcome>()),
      key,
      () => this.#shared(tree, key) ?? this.#evaluate(filesOfTree(), configuration, key),
    );
    if (outcome instanceof Error) throw outcome;
    return outcome;
  }

  /** An edit often puts back just what the change took away, and then the base's graph is the answer. */
  ofEdited(edited: ProjectFiles, configuration: Configuration): BuildGraph {
    const isAlike = ({ files }: Evaluated): boolean => {
      const differing = differingPaths(files.tree, edited.tree).filter((path) => !edited.edited.has(path));
      return (
        [...edited.edited].every(([path, text]) => files.textAt(path) === text) &&
        files.isSameIn(edited.tree, differing)
      );
    };
    const key = this.#keyOf(configuration);
    const known = [this, this.#latestChild].flatMap((graphs) => (graphs ? (graphs.#evaluated.get(key) ?? []) : []));
    const outcome = known.find(isAlike)?.outcome;
    if (outcome instanceof Error) throw outcome;
    return outcome ?? evaluate(edited, configuration);
  }

  #keyOf(configuration: Configuration): string {
    const key =
      this.#keys.get(configuration) ??
      JSON.stringify(configuration, (_, value: unknown) => (value instanceof Set ? [...value] : value));
    this.#keys.set(configuration, key);
    return key;
  }

  #shared(tree: Tree, key: string): Outcome | undefined {
    const alike = this.#evaluated.get(key)?.find(({ files }) => files.isSameIn(tree, differingPaths(files.tree, tree)));
    return alike?.outcome ?? (this.parentCache ? this.parentCache.#shared(tree, key) : undefined);
  }

  #evaluate(files: ProjectFiles, configuration: Configuration, key: string): Outcome {
    let outcome: Outcome;
    try {
      outcome = evaluate(files, configuration);
    } catch (error) {
      outcome = error as Error;
    }
    addTo(this.#evaluated, key, { files, outcome });
    return outcome;
  }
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
