// Where a failure happened: the configuration of the project that explains its log, and the step within that build.
import { unique } from '../../model/collections.ts';
import { withinLimits } from '../../model/errors.ts';
import type { Failure } from '../../model/failure.ts';
import { memoize } from '../../model/memoize.ts';
import { baseName, isLibraryFile, tailsOf, targetNameInObjectPath, withSlashes } from '../../model/text/paths.ts';
import { type Prose, say } from '../../model/text/prose.ts';
import type { Revision } from '../../model/tree.ts';
import type { BuildStep } from '../../triage/facts/build.ts';
import { compiledSource } from '../../triage/facts/compiled-source.ts';
import type { Facts, RepositoryFacts } from '../../triage/facts/facts.ts';
import type { RepositoryFiles } from '../../triage/facts/repository.ts';
import type { Configuration } from '../cmake/commands/evaluation.ts';
import { sourceDirCandidates } from '../cmake/evaluate.ts';
import { Patcher } from '../cmake/fix/patcher.ts';
import type { BuildGraph } from '../cmake/graph/build-graph.ts';
import type { Target } from '../cmake/graph/model.ts';
import { type ProjectFiles, SOURCE_ROOT } from '../cmake/project-files.ts';
import { LLVM_SOURCE_DIR } from '../llvm/cmake-dialect.ts';
import type { CodeEdit } from '../source/code-edits.ts';
import { settingsFor } from './job-settings.ts';
import { declaresProject, type Project, projectOf } from './project.ts';

const MOST_SOURCE_DIRS_TRIED = 3;

/** The folders that the build may have been configured from, the likeliest first. */
export const sourceDirsOf = memoize((files: ProjectFiles, logged: string = ''): string[] => {
  const isLlvm = (folder: string): number => Number(folder === LLVM_SOURCE_DIR);
  const usual = sourceDirCandidates(files).sort((a, b) => isLlvm(b) - isLlvm(a));
  const segments = withSlashes(logged).split('/').filter(Boolean).slice(-20);
  const named = tailsOf(segments).filter((each) => declaresProject(files, each));
  // A checkout's folder often has the name of a folder inside it, so the top one goes first where it is a project.
  const top = usual.filter((folder) => folder === '' && /^(?:\/|[A-Za-z]:)/.test(logged));
  return unique([...top, ...named, ...usual]);
});

/** One configuration of the project, before and after the change. */
export class Build {
  readonly facts: RepositoryFacts;
  readonly repository: RepositoryFiles;

  constructor(
    readonly project: Project,
    readonly configuration: Configuration,
  ) {
    this.facts = project.facts;
    this.repository = project.facts.repository;
  }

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
    const { project, configuration } = this;
    return new Patcher(project.files('head'), this.head, (files) => project.graphs.ofEdited(files, configuration));
  }

  /** Describes both graphs, and asks what only the head has, and then what only the base has. */
  compare<T, R>(describe: (graph: BuildGraph) => T, ask: (own: T, other: T, side: Revision) => R): R {
    const [head, base] = [describe(this.head), describe(this.base)];
    return ask(head, base, 'head') ?? ask(base, head, 'base');
  }

  differsIn(describe: (graph: BuildGraph) => string): boolean {
    return describe(this.head) !== describe(this.base);
  }

  /** The target whose command failed. */
  targetOf({ target, symbols }: Failure): Target | undefined {
    const named = target === null ? undefined : this.head.targetFor(target);
    const objects = symbols.flatMap((symbol) => symbol.referencedBy);
    const holders = objects.flatMap((object) => this.head.targets.get(targetNameInObjectPath(object) ?? '') ?? []);
    if (named && holders.includes(named)) return named;
    return holders.find((holder) => holder.type !== 'object' && holder.type !== 'static') ?? named;
  }
}

/** The configuration that best explains a failure's log. */
export const buildFor = memoize((project: Project, failure: Failure): Build => {
  const given = project.facts.given.settings;
  const job = settingsFor(failure, project.snapshots.head, SOURCE_ROOT);
  const options = { ...job.options, ...given.options };
  const unknownOptions = job.unknownOptions?.filter((name) => !Object.hasOwn(options, name));
  const common = { platform: failure.platform, options, unknownOptions, initialCaches: job.initialCaches };
  const dirs = given.sourceDir === undefined ? sourceDirsOf(project.files('head'), job.sourceDir) : [given.sourceDir];
  const builds = (dirs.length > 0 ? dirs : [''])
    .slice(0, MOST_SOURCE_DIRS_TRIED)
    .map((sourceDir) => new Build(project, { ...common, sourceDir }));
  const namesTarget = failure.symbols.length > 0 || targetNameInObjectPath(failure.target ?? '') !== undefined;
  // CI often switches on tests or tools that are off by default.
  const candidates = [...builds, ...builds.map((build) => build.with({ doubts: { disabledOptions: true } }))];
  // A guess that leads the CMake code past a limit is only a wrong guess, and the next one is tried.
  const withTarget = namesTarget && candidates.find((build) => withinLimits(() => build.targetOf(failure)));
  return asLinkedInLog(withTarget || (builds[0] as Build), failure);
});

/** Undefined where there is only a diff. */
export function buildOf(facts: Facts, failure: Failure): Build | undefined {
  const project = projectOf(facts);
  return project && buildFor(project, failure);
}

/** Like `memoize`, where builds that evaluate to the same graph at the head count as the same. */
export function memoizeByGraph<Rest extends unknown[], R>(
  compute: (build: Build, ...rest: Rest) => R,
  keyOf: (...rest: NoInfer<Rest>) => unknown[] = (...rest) => rest,
): typeof compute {
  const memoized = memoize(
    (_: Project, build: Build, rest: Rest) => compute(build, ...rest),
    (build, rest) => [build.head, ...keyOf(...rest)],
  );
  return (build, ...rest) => memoized(build.project, build, rest);
}

/** A log that shows a library as shared, where the default is static, shows a shared build. */
function asLinkedInLog(build: Build, { target, command = '', detail }: Failure): Build {
  const provider = detail.type === 'undefined-symbols' ? detail.provider : undefined;
  const relative = command.split(/\s+/).filter((word) => !/^(?:[-/]|[A-Z]:)/.test(word));
  const libraries = [target ?? '', provider ?? '', ...relative].filter(isLibraryFile);
  const shared = libraries.filter((file) => !/\.(?:a|lib)$/i.test(file));
  const switchOn = (name: string): Build => build.with({ options: { [name]: 'ON', ...build.configuration.options } });
  if (shared.some((file) => /libLLVM(?:-\d+\w*)?\.(?:so|dylib)/.test(file))) return switchOn('LLVM_LINK_LLVM_DYLIB');
  const exporter = /[-/]D(\w+)_EXPORTS\b/.exec(command)?.[1];
  const shownAsShared = [...shared.map((file) => build.head.targetFor(file)), exporter && build.head.find(exporter)];
  return shownAsShared.some((each) => each && each.type === 'static') ? switchOn('BUILD_SHARED_LIBS') : build;
}

export interface CMakeStep extends BuildStep {
  /** Undefined where the step was not found in a build graph. Then only a document can be shown not to matter. */
  build?: Build;
  /** Why the lists below are not the whole of what it uses, if they are not. */
  gap?: Prose;
  /** Targets that it links or runs, with everything that they are made from. */
  programs?: string[];
  /** Sources that it compiles. */
  sources?: string[];
  /** Targets whose settings and generators it is built with, beyond those of `programs`. */
  targets?: string[];
  /** Files that it reads as data. */
  files?: string[];
  /** Folders of which it may read any file. */
  folders?: string[];
  /** Which edits of compiled code count. Without it, every edit does. */
  matters?: (edit: CodeEdit) => boolean;
  /** The rule has itself compared the targets' links and sources at both commits. */
  areLinksJudged?: boolean;
  /** The step's own entry in the build code, such as a test's, which is compared at both commits. */
  entry?: (graph: BuildGraph) => string;
}

/** A step that was found in a build graph. */
export type GraphStep = CMakeStep & { build: Build };

export const isInGraph = (step: CMakeStep): step is GraphStep => step.build !== undefined;

/** The compile that failed. It has its source whenever the repository has that, and its build if a target compiles it. */
export const compileStep = memoize((facts: Facts, failure: Failure): CMakeStep => {
  const logged = compiledSource(failure);
  const build = logged === undefined ? undefined : buildOf(facts, failure);
  if (!build || logged === undefined) return { kind: 'compile', failure };
  const target = build.targetOf(failure);
  const sameName = target?.sources.map(({ path }) => path).filter((path) => baseName(path) === baseName(logged));
  const source = sameName?.length === 1 ? sameName[0] : build.repository.fileNamed(logged);
  if (source === undefined) return { kind: 'compile', failure };
  const targets = target ? [target.name] : unique(build.head.ownersOf(source).map((owner) => owner.target.name));
  return { kind: 'compile', failure, build: targets.length > 0 ? build : undefined, sources: [source], targets };
});

export const failingSources = (facts: Facts): string[] =>
  facts.failures
    .filter(({ detail }) => detail.type === 'compile-error')
    .flatMap((failure) => compileStep(facts, failure).sources ?? []);

/** Reads what all the failing compiles include in a few batches. One compile at a time would take hundreds. */
export const readFailingSources = memoize(
  (facts: Facts): void => void projectOf(facts)?.includes.reach(failingSources(facts)),
);

export function linkStep(facts: Facts, failure: Failure): CMakeStep {
  const build = buildOf(facts, failure);
  const target = build?.targetOf(failure);
  return target ? { kind: 'link', failure, build, programs: [target.name] } : { kind: 'link', failure };
}

export function configureStep(facts: Facts, failure: Failure): CMakeStep {
  const duringBuild = say`This CMake code ran during the build, so it may use anything that was built.`;
  const gap = failure.target === null ? undefined : duringBuild;
  return { kind: 'configure', failure, build: buildOf(facts, failure), gap };
}
