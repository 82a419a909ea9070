import { type ChangedCommand, changedCommands } from '../cmake/changed-commands.ts';
import { type Configuration, evaluateProject, sourceDirCandidates } from '../cmake/evaluate.ts';
import { Patcher } from '../cmake/fix/patcher.ts';
import type { BuildGraph } from '../cmake/graph/build-graph.ts';
import type { Target } from '../cmake/graph/model.ts';
import { FileCache, ProjectFiles } from '../cmake/project-files.ts';
import { LLVM_SOURCE_DIR, llvmDialect } from '../llvm/cmake-dialect.ts';
import { classesDefinedIn, tablegenHints } from '../llvm/tablegen.ts';
import { pathsOf } from '../model/change.ts';
import { LimitError } from '../model/errors.ts';
import type { BuildSettings, Failure } from '../model/failure.ts';
import type { Snapshots } from '../model/tree.ts';
import { IncludeGraph } from '../symbols/includes.ts';
import { SymbolLocator, type Whereabouts } from '../symbols/locate.ts';
import { cached, firstOf, unique } from '../text/collections.ts';
import { endsWithPath, withSlashes, isLibraryFile, targetNameInObjectPath } from '../text/paths.ts';

export type Side = 'base' | 'head';

const MOST_SOURCE_DIRS_TRIED = 3;

export const evaluate = (files: ProjectFiles, configuration: Configuration): BuildGraph =>
  evaluateProject(files, configuration, llvmDialect);

export const newLocator = (graph: BuildGraph, names: string[]): SymbolLocator =>
  new SymbolLocator(graph, names, { hintsFor: tablegenHints, classesDefinedIn });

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
  readonly #sourceDirs = new Map<string | undefined, string[]>();
  #changedCommands: ChangedCommand[] | undefined;
  #whereabouts: Record<Side, Map<string, Whereabouts>> | undefined;

  constructor(
    readonly snapshots: Snapshots,
    private readonly given: BuildSettings,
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

  /** Finds the undefined symbols of all the failures, in one pass over the sources, before any is judged. */
  async locateSymbols(failures: Failure[]): Promise<void> {
    const links = failures.filter(({ detail }) => detail.type === 'undefined-symbols');
    const names = unique(links.flatMap(({ symbols }) => symbols.map(({ name }) => name)));
    const graph = firstOf(links, (failure) => {
      try {
        const build = this.buildFor(failure);
        return build.targetOf(failure) && build.head;
      } catch (error) {
        // Judging this failure meets the same limit, and reports it.
        if (error instanceof LimitError) return undefined;
        throw error;
      }
    });
    if (!graph) return;
    const { base, head, change } = this.snapshots;
    const changed = change.files.flatMap(pathsOf);
    const locator = newLocator(graph, names);
    this.#whereabouts = { head: await locator.search(head, changed), base: await locator.searchAgain(base, changed) };
  }

  whereabouts(symbol: string): Record<Side, Whereabouts> {
    const [base, head] = [this.#whereabouts?.base.get(symbol), this.#whereabouts?.head.get(symbol)];
    if (!base || !head) throw new Error(`${symbol} has not been located`);
    return { base, head };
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
        ? cached(this.#sourceDirs, failure.build?.sourceDir, () =>
            sourceDirsOf(this.files('head'), failure.build?.sourceDir),
          )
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
