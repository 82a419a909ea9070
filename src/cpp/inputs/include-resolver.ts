// Resolves the `#include` lines of each file in one build. Every step that compiles the file shares the answer.
import { cached } from '../../model/collections.ts';
import { withoutLeadingDots } from '../../model/text/paths.ts';
import type { Facts } from '../../triage/facts/facts.ts';
import { folded } from '../../triage/facts/file-index.ts';
import { type Build, memoizeByGraph } from '../project/build.ts';
import { compiledPlatformOf, jobFlagsOf } from '../project/job-flags.ts';
import { pathBeside, type ResolvedInclude } from '../source/includes.ts';
import { generatorsIn } from './generators.ts';
import { SearchPath } from './search-path.ts';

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

export class IncludeResolver {
  readonly searchPath: SearchPath;
  readonly #byFile = new Map<string, BuildInclude[]>();
  readonly #names = new Map<string, IncludedName>();

  constructor(
    facts: Facts,
    private readonly build: Build,
  ) {
    this.searchPath = new SearchPath(build.head, jobFlagsOf(facts, build).folders);
  }

  /** The project's include graph must have loaded the file. */
  from(path: string): BuildInclude[] {
    const { project } = this.build;
    return cached(this.#byFile, path, () =>
      project.includes.includesOf(path, compiledPlatformOf(this.build)).map((include) => this.of(include, path)),
    );
  }

  of({ name, macro, files, isQuoted }: Omit<ResolvedInclude, 'platforms'>, includer: string): BuildInclude {
    const searched = cached(this.#names, `${isQuoted} ${name}`, (): IncludedName => {
      const generators = generatorsIn(this.build.head);
      return {
        tail: folded(withoutLeadingDots(name)),
        isFound: (file) => this.searchPath.leadsTo(name, isQuoted, file),
        mayBeWritten: generators.rulesFor(name).length + generators.configuredAs(name).length > 0,
      };
    });
    const isBeside = files.length === 1 && files[0] === pathBeside(includer, name);
    // The include graph takes most files with no extension for scripts, but here the search path tells them apart.
    const candidates =
      isBeside || !/^\w+$/.test(name) ? files : this.build.project.repository.index.looselyEndingIn(name);
    return { name, macro, files: candidates.filter(searched.isFound), searched: isBeside ? undefined : searched };
  }
}

export const includeResolverOf = memoizeByGraph((facts: Facts, build: Build) => new IncludeResolver(facts, build));
