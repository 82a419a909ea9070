// The step that failed, and what it is made from.
import { unique } from '../../model/collections.ts';
import type { Failure } from '../../model/failure.ts';
import { memoize } from '../../model/memoize.ts';
import { baseName } from '../../model/text/paths.ts';
import { type Prose, say } from '../../model/text/prose.ts';
import type { BuildStep } from '../../triage/facts/build.ts';
import { compiledSource } from '../../triage/facts/compiled-source.ts';
import type { Facts } from '../../triage/facts/facts.ts';
import type { BuildGraph } from '../cmake/graph/build-graph.ts';
import type { CodeEdit } from '../source/code-edits.ts';
import { type Build, buildOf } from './build.ts';
import { projectOf } from './project.ts';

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
  const namesakes = target?.sources.map(({ path }) => path).filter((path) => baseName(path) === baseName(logged));
  const source = namesakes?.length === 1 ? namesakes[0] : build.repository.fileNamed(logged);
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
