import { differingKeys } from '../../model/changed-map.ts';
import { addTo, cached } from '../../model/collections.ts';
import { memoize } from '../../model/memoize.ts';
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

const keyOf = memoize((configuration: Configuration): string =>
  JSON.stringify(configuration, (_, value: unknown) => (value instanceof Set ? [...value] : value)),
);

/** The build graphs of some commits. A commit that agrees with another in all that CMake looked at shares its graph. */
export class Graphs {
  readonly #evaluated = new Map<string, Evaluated[]>();
  /** The graphs around the earlier commit that was looked at last. If it is the culprit, a patch may undo it. */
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

  /** An edit often puts back just what the change took away, and then the base's graph is the answer. */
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
