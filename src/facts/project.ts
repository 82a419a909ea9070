import { posix } from 'node:path';
import { type ChangedCommand, changedCommands } from '../cmake/changed-commands.ts';
import type { Configuration } from '../cmake/evaluate.ts';
import type { BuildGraph } from '../cmake/graph/build-graph.ts';
import { FileCache, ProjectFiles } from '../cmake/project-files.ts';
import type { BuildSettings, Failure } from '../model/failure.ts';
import type { Snapshots } from '../model/tree.ts';
import { type Include, IncludeGraph } from '../symbols/includes.ts';
import type { Whereabouts } from '../symbols/locate.ts';
import { cached } from '../text/collections.ts';
import { decodeText } from '../text/encoding.ts';
import { type Build, chooseBuild, evaluate, sourceDirsOf } from './build.ts';
import { LoggedPaths } from './logged-paths.ts';
import { locateSymbols } from './whereabouts.ts';

export type Revision = 'base' | 'head';

/** What can be read from the repository. Everything is worked out when first asked for, and once. */
export class Project {
  readonly includes: IncludeGraph;
  readonly baseIncludes: IncludeGraph;
  readonly #loggedPaths: LoggedPaths;
  readonly #builds = new Map<Failure, Build>();
  readonly #texts = new Map<string, string>();
  readonly #cache = new FileCache();
  readonly #files = new Map<Revision, ProjectFiles>();
  readonly #graphs = new Map<string, BuildGraph | Error>();
  readonly #sourceDirs = new Map<string | undefined, string[]>();
  #changedCommands: ChangedCommand[] | undefined;
  #whereabouts: Record<Revision, Map<string, Whereabouts>> | undefined;

  constructor(
    readonly snapshots: Snapshots,
    readonly given: BuildSettings,
    failures: Failure[] = [],
  ) {
    const scans = new Map<string, Include[]>();
    this.includes = new IncludeGraph(snapshots.head, scans);
    this.baseIncludes = new IncludeGraph(snapshots.base, scans);
    this.#loggedPaths = new LoggedPaths(this.includes.index, failures);
  }

  files(side: Revision): ProjectFiles {
    return cached(this.#files, side, () => new ProjectFiles(this.snapshots[side], this.#cache));
  }

  graph(side: Revision, configuration: Configuration): BuildGraph {
    const settings = JSON.stringify(configuration, (_, value: unknown) => (value instanceof Set ? [...value] : value));
    const graph = cached(this.#graphs, side + settings, () => {
      try {
        const head = side === 'base' ? this.#graphs.get(`head${settings}`) : undefined;
        if (head && this.files('head').isSameIn(this.snapshots.base, this.snapshots.change)) return head;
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

  /** Finds the undefined symbols of all the failures together, before any is judged. */
  async locateSymbols(failures: Failure[]): Promise<void> {
    this.#whereabouts = await locateSymbols(this, failures);
  }

  whereabouts(symbol: string): Record<Revision, Whereabouts> {
    const [base, head] = [this.#whereabouts?.base.get(symbol), this.#whereabouts?.head.get(symbol)];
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
