// The folders in which the targets of a build may look for a header, and the files that an `#include` finds there.
import { posix } from 'node:path';
import { cached } from '../../model/collections.ts';
import { endsWithPath, folderOf, tailsOf, withoutLeadingDots } from '../../model/text/paths.ts';
import { folded } from '../../triage/facts/file-index.ts';
import { effectsOn } from '../changes/targets.ts';
import { allEffectsIn } from '../cmake/graph/build-graph.ts';
import { FROM_MACHINE, isUnknown, openEndingOf } from '../cmake/language/unknown.ts';
import { repositoryPath, SOURCE_ROOT } from '../cmake/project-files.ts';
import { type Build, memoizeByGraph } from '../project/build.ts';
import { pathBeside, type ResolvedInclude } from '../source/includes.ts';
import { compiledPlatformOf, jobFlagsOf } from './flags.ts';
import { isWritten } from './generators.ts';

const SETS_A_FOLDER =
  /include_directories|INCLUDE_DIRECTORIES|(?:^|[\s;"])[-/](?:I|isystem|idirafter|external:I)|BASE_DIRS/;

/**
 * A project may hold files named like standard headers that nothing is built with, as LLVM does. So `<name>` leads only to
 * a folder that the build names. Any other include leads to every file that ends in its name.
 */
export class SearchPath {
  readonly #folders = new Set<string>();
  #isUnknown = false;
  /** The folders in the job's own flags. */
  readonly #given: string[];

  constructor(build: Build, names?: string[]) {
    const graph = build.head;
    const targets = names && graph.findAll(names);
    this.#given = jobFlagsOf(build).folders;
    for (const { type, folder } of targets ?? graph.targets.values())
      if (type !== 'custom') this.#folders.add(posix.join(SOURCE_ROOT, folder));
    const own = targets && new Set(targets.flatMap(({ name }) => effectsOn(graph, name)));
    for (const [effect, { type, folder }] of allEffectsIn(graph)) {
      if (type === 'custom' || own?.has(effect) === false) continue;
      const text = graph.facts.choices.wordsOf(effect.text).join(' ');
      if (SETS_A_FOLDER.test(text)) this.#add(text, [folder, folderOf(effect.site.file)]);
    }
  }

  /** `file` is in the repository, or absolute for a generated one. */
  leadsTo(name: string, isQuoted: boolean, file: string): boolean {
    if (isQuoted || /^(?!sys\/).*\//.test(name)) return true;
    const path = posix.resolve(SOURCE_ROOT, file);
    return !path.endsWith(`/${name}`) || this.#has(path.slice(0, -name.length - 1));
  }

  /** The names by which `#include <name>` may find a file of the repository. */
  namesOf(file: string): string[] {
    const isSearched = (name: string): boolean => this.#has(posix.resolve(SOURCE_ROOT, file.slice(0, -name.length)));
    return tailsOf(file.split('/')).filter(isSearched);
  }

  #has(absolute: string): boolean {
    if (this.#isUnknown || this.#folders.has(absolute)) return true;
    const folder = repositoryPath(absolute);
    return folder !== undefined && this.#given.some((each) => endsWithPath(each, folder || '.'));
  }

  #add(text: string, bases: string[]): void {
    for (const word of text.split(/[\s;"<>,]+|\?\w{0,7}|\w{1,40}:|[-/](?:isystem|idirafter)|(?<!\w)-I/)) {
      if (word.startsWith(SOURCE_ROOT) ? isUnknown(word) : openEndingOf(word) !== undefined) this.#isUnknown = true;
      else if (!word.startsWith(FROM_MACHINE))
        for (const base of bases) this.#folders.add(posix.resolve(SOURCE_ROOT, base, word));
    }
  }
}

/** Without the names of targets, it is the path of any target. */
export const searchPathOf = memoizeByGraph(
  (build: Build, targets?: string[]): SearchPath => new SearchPath(build, targets),
  (targets?: string[]) => [targets?.join()],
);

/** A name that the compiler looks for along the search path. There is one object for each spelling. */
export interface IncludedName {
  tail: string;
  isFound: (file: string) => boolean;
  /** Whether the build writes a file of this name. */
  mayBeWritten: boolean;
}

export interface BuildInclude extends Pick<ResolvedInclude, 'name' | 'macro' | 'files'> {
  /** Undefined for a file beside its includer, which is found before any other. */
  searched: IncludedName | undefined;
}

/** Resolves the `#include` lines of each file in one build. Every step that compiles the file shares the answer. */
export class IncludeResolver {
  readonly #byFile = new Map<string, BuildInclude[]>();
  readonly #names = new Map<string, IncludedName>();

  constructor(private readonly build: Build) {}

  /** Reads in one batch the files that are not yet resolved. Compiles share most of their headers, so there are few. */
  load(paths: string[]): void {
    this.build.project.includes.load(paths.filter((path) => !this.#byFile.has(path)));
  }

  /** The file must have been loaded. */
  from(path: string): BuildInclude[] {
    return cached(this.#byFile, path, () => {
      const includes = this.build.project.includes.includesOf(path, compiledPlatformOf(this.build));
      return includes.map((include) => this.of(include, path));
    });
  }

  of({ name, macro, files, isQuoted }: ResolvedInclude, includer: string): BuildInclude {
    const { build } = this;
    const searched = cached(this.#names, `${isQuoted} ${name}`, (): IncludedName => {
      const searchPath = searchPathOf(build);
      const isFound = (file: string): boolean => searchPath.leadsTo(name, isQuoted, file);
      return { tail: folded(withoutLeadingDots(name)), isFound, mayBeWritten: isWritten(build.head, name) };
    });
    const isBeside = files.length === 1 && files[0] === pathBeside(includer, name);
    // The include graph takes most files with no extension for scripts, but here the search path tells them apart.
    const candidates = isBeside || !/^\w+$/.test(name) ? files : build.repository.index.looselyEndingIn(name);
    return { name, macro, files: candidates.filter(searched.isFound), searched: isBeside ? undefined : searched };
  }
}

export const includeResolverOf = memoizeByGraph((build: Build) => new IncludeResolver(build));
