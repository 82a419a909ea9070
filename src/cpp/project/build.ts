// One configuration of the project, and how it is chosen for a failure.
import { unique } from '../../model/collections.ts';
import { withinLimits } from '../../model/errors.ts';
import type { Failure } from '../../model/failure.ts';
import { memoize } from '../../model/memoize.ts';
import { isLibraryFile, targetNameInObjectPath, withSlashes } from '../../model/text/paths.ts';
import type { Facts } from '../../triage/facts/facts.ts';
import type { Configuration } from '../cmake/commands/evaluation.ts';
import { sourceDirCandidates } from '../cmake/evaluate.ts';
import { Patcher } from '../cmake/fix/patcher.ts';
import type { BuildGraph } from '../cmake/graph/build-graph.ts';
import type { Target } from '../cmake/graph/model.ts';
import { type ProjectFiles, SOURCE_ROOT } from '../cmake/project-files.ts';
import { LLVM_SOURCE_DIR } from '../llvm/cmake-dialect.ts';
import { settingsFor } from './job-settings.ts';
import { type Project, projectOf } from './project.ts';

const MOST_SOURCE_DIRS_TRIED = 3;

/** The folders that the build may have been configured from, the likeliest first. */
export const sourceDirsOf = memoize((files: ProjectFiles, logged?: string): string[] => {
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
});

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
    const { project, configuration } = this;
    return new Patcher(project.files('head'), this.head, (files) => project.graphOfEdited(files, configuration));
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

/** The configuration that best explains a failure's log. */
export const buildFor = memoize((project: Project, failure: Failure): Build => {
  const job = settingsFor(failure, project.snapshots.head, SOURCE_ROOT);
  const options = { ...job.options, ...project.given.options };
  const unknownOptions = job.unknownOptions?.filter((name) => !Object.hasOwn(options, name));
  const common = { platform: failure.platform, options, unknownOptions, initialCaches: job.initialCaches };
  const folders =
    project.given.sourceDir === undefined
      ? sourceDirsOf(project.files('head'), job.sourceDir)
      : [project.given.sourceDir];
  const builds = (folders.length > 0 ? folders : [''])
    .slice(0, MOST_SOURCE_DIRS_TRIED)
    .map((sourceDir) => new Build(project, { ...common, sourceDir }));
  const namesTarget = failure.symbols.length > 0 || targetNameInObjectPath(failure.target ?? '') !== undefined;
  // CI often switches on tests or tools that are off by default.
  const candidates = [...builds, ...builds.map((build) => build.with({ doubts: { disabledOptions: true } }))];
  // A guess that leads the CMake code past a limit is only a wrong guess, and the next one is tried.
  return asLinkedInLog(
    (namesTarget && candidates.find((build) => withinLimits(() => build.targetOf(failure)))) || (builds[0] as Build),
    failure,
  );
});

/** Undefined where there is only a diff. */
export function buildOf(facts: Facts, failure: Failure): Build | undefined {
  const project = projectOf(facts);
  return project && buildFor(project, failure);
}

/** Like `memoize`, where builds that evaluate to the same graph at the head count as the same. */
export const memoizeByGraph = <Rest extends unknown[], R>(
  compute: (facts: Facts, build: Build, ...rest: Rest) => R,
  keyOf: (...rest: NoInfer<Rest>) => unknown[] = (...rest) => rest,
): typeof compute => {
  const memoized = memoize(
    (facts: Facts, build: Build, rest: Rest) => compute(facts, build, ...rest),
    (build, rest) => [build.head, ...keyOf(...rest)],
  );
  return (facts, build, ...rest) => memoized(facts, build, rest);
};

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
