import { type ChangedCommand, changedCommands } from '../cmake/changed-commands.ts';
import { type Configuration, evaluateProject, sourceDirCandidates } from '../cmake/evaluate.ts';
import { Patcher } from '../cmake/fix/patcher.ts';
import { type BuildGraph, isLibraryFile, targetNameInObjectPath } from '../cmake/graph/build-graph.ts';
import type { Target } from '../cmake/graph/model.ts';
import { FileCache, ProjectFiles } from '../cmake/project-files.ts';
import { LLVM_SOURCE_DIR, llvmDialect } from '../llvm/cmake-dialect.ts';
import { classesDefinedIn, tablegenHints } from '../llvm/tablegen.ts';
import { pathsOf } from '../model/change.ts';
import type { BuildSettings, Failure } from '../model/failure.ts';
import type { Snapshots, Tree } from '../model/tree.ts';
import { IncludeGraph } from '../symbols/includes.ts';
import { SymbolLocator, type Whereabouts } from '../symbols/locate.ts';
import { cached, unique } from '../text/collections.ts';
import { endsWithPath, withSlashes } from '../text/paths.ts';

export type Side = 'base' | 'head';

const MOST_SOURCE_DIRS_TRIED = 3;

export const evaluate = (files: ProjectFiles, configuration: Configuration): BuildGraph =>
  evaluateProject(files, configuration, llvmDialect);

export const newLocator = (tree: Tree, graph: BuildGraph, names: string[], alsoSearch?: string[]): SymbolLocator =>
  new SymbolLocator(tree, graph, names, { hintsFor: tablegenHints, classesDefinedIn }, alsoSearch);

/** The folders that the build may have been configured from, the likeliest first. */
export function sourceDirsOf(files: ProjectFiles, logged?: string): string[] {
  const usual = sourceDirCandidates(files).sort(
    (a, b) => Number(b === LLVM_SOURCE_DIR) - Number(a === LLVM_SOURCE_DIR),
  );
  const segments = withSlashes(logged ?? '')
    .split('/')
    .filter(Boolean)
    .slice(-20);
  const named = segments
    .map((_, index) => segments.slice(index).join('/'))
    .filter((folder) =>
      files.scriptAt(`${folder}/CMakeLists.txt`)?.commands.some((command) => command.name === 'project'),
    );
  // A checkout's folder often has the name of a folder inside it, so the top one goes first where it is a project.
  return unique([
    ...usual.filter((folder) => folder === '' && /^(?:\/|[A-Za-z]:)/.test(logged ?? '')),
    ...named,
    ...usual,
  ]);
}

/** One configuration of the project, before and after the change. */
export class Build {
  constructor(
    readonly project: Project,
    readonly configuration: Configuration,
  ) {}

  get head(): BuildGraph {
    return this.project.graph('head', this.configuration);
  }

  get base(): BuildGraph {
    return this.project.graph('base', this.configuration);
  }

  with(changes: Partial<Configuration>): Build {
    return new Build(this.project, { ...this.configuration, ...changes });
  }

  newPatcher(): Patcher {
    return new Patcher(this.project.files('head'), this.head, (files) => evaluate(files, this.configuration));
  }

  /** The target whose command failed. */
  targetOf({ target, symbols }: Failure): Target | undefined {
    const named = target === null ? undefined : this.head.targetFor(target);
    const holders = symbols
      .flatMap((symbol) => symbol.referencedBy)
      .flatMap((object) => this.head.targets.get(targetNameInObjectPath(object) ?? '') ?? []);
    return (
      holders.find((holder) => holder === named) ??
      holders.find((holder) => holder.type !== 'object' && holder.type !== 'static') ??
      named
    );
  }
}

/** What can be read from the repository. Everything is worked out when first asked for, and once. */
export class Project {
  readonly includes: IncludeGraph;
  readonly #cache = new FileCache();
  readonly #files = new Map<Side, ProjectFiles>();
  readonly #graphs = new Map<string, BuildGraph | Error>();
  #changedCommands: ChangedCommand[] | undefined;
  #whereabouts: Record<Side, Map<string, Whereabouts>> | undefined;

  /** `symbols` are all that any failure names, so that one pass over the sources finds them all. */
  constructor(
    readonly snapshots: Snapshots,
    private readonly given: BuildSettings,
    private readonly symbols: string[],
  ) {
    this.includes = new IncludeGraph(snapshots.head);
  }

  files(side: Side): ProjectFiles {
    return cached(this.#files, side, () => new ProjectFiles(this.snapshots[side], this.#cache));
  }

  graph(side: Side, configuration: Configuration): BuildGraph {
    const key =
      side + JSON.stringify(configuration, (_, value: unknown) => (value instanceof Set ? [...value] : value));
    const graph = cached(this.#graphs, key, () => {
      try {
        return evaluate(this.files(side), configuration);
      } catch (error) {
        // Kept, so that code that runs past its budget does so once and not for each failure.
        return error as Error;
      }
    });
    if (graph instanceof Error) throw graph;
    return graph;
  }

  get changedCommands(): ChangedCommand[] {
    return (this.#changedCommands ??= changedCommands(this.snapshots.change, this.files('base'), this.files('head')));
  }

  whereabouts(build: Build, symbol: string): Record<Side, Whereabouts> {
    if (!this.#whereabouts) {
      const changed = this.snapshots.change.files.flatMap(pathsOf);
      const locator = newLocator(this.snapshots.head, build.head, this.symbols, changed);
      this.#whereabouts = { head: locator.atHead(), base: locator.atOther(this.snapshots.base, changed) };
    }
    return {
      base: this.#whereabouts.base.get(symbol) as Whereabouts,
      head: this.#whereabouts.head.get(symbol) as Whereabouts,
    };
  }

  /** The file of the repository that a log's path names. */
  fileNamed(logged: string): string | undefined {
    const segments = withSlashes(logged)
      .split('/')
      .filter((segment) => segment !== '.' && segment !== '..');
    const candidates = this.includes.filesEndingIn(segments.at(-1) ?? '');
    const path = segments.join('/');
    const [longest] = candidates
      .filter((candidate) => endsWithPath(path, candidate))
      .sort((a, b) => b.length - a.length);
    const shortened = candidates.filter((candidate) => endsWithPath(candidate, path));
    return longest ?? (shortened.length === 1 ? shortened[0] : undefined);
  }

  /** The configuration that best explains a failure's log. */
  buildFor(failure: Failure): Build {
    const isMinGW =
      failure.platform === 'windows' && 'linker' in failure.detail && ['gnu', 'ld.lld'].includes(failure.detail.linker);
    const options = { ...(isMinGW ? { MINGW: '1' } : {}), ...failure.build?.options, ...this.given.options };
    const folders =
      this.given.sourceDir === undefined
        ? sourceDirsOf(this.files('head'), failure.build?.sourceDir)
        : [this.given.sourceDir];
    const builds = (folders.length > 0 ? folders : [''])
      .slice(0, MOST_SOURCE_DIRS_TRIED)
      .map((sourceDir) => new Build(this, { sourceDir, platform: failure.platform, options }));
    const namesTarget = failure.symbols.length > 0 || targetNameInObjectPath(failure.target ?? '') !== undefined;
    // CI often switches on tests or tools that are off by default.
    const candidates = [...builds, ...builds.map((build) => build.with({ doubts: { disabledOptions: true } }))];
    return asLinkedInLog(
      (namesTarget && candidates.find((build) => build.targetOf(failure))) || (builds[0] as Build),
      failure,
    );
  }
}

/** A log that shows a library as shared, where the default is static, shows a shared build. */
function asLinkedInLog(build: Build, { target, command = '', detail }: Failure): Build {
  const provider = detail.type === 'undefined-symbols' ? detail.provider : undefined;
  const files = [
    target ?? '',
    provider ?? '',
    ...command.split(/\s+/).filter((word) => !/^(?:[-/]|[A-Z]:)/.test(word)),
  ];
  const shared = files.filter((file) => isLibraryFile(file) && !/\.(?:a|lib)$/i.test(file));
  const exporter = /[-/]D(\w+)_EXPORTS\b/.exec(command)?.[1];
  const isStatic = (found: Target | undefined): boolean => found?.type === 'static';
  const inferred: Record<string, string> = {};
  if (shared.some((file) => /libLLVM(?:-\d+\w*)?\.(?:so|dylib)/.test(file))) inferred.LLVM_LINK_LLVM_DYLIB = 'ON';
  else if (
    shared.some((file) => isStatic(build.head.targetFor(file))) ||
    (exporter && isStatic(build.head.find(exporter)))
  )
    inferred.BUILD_SHARED_LIBS = 'ON';
  return Object.keys(inferred).length === 0
    ? build
    : build.with({ options: { ...inferred, ...build.configuration.options } });
}
