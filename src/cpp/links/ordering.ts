// A generated file, and whether the target that needs it waits for it.
import type { Failure } from '../../model/failure.ts';
import type { Fix } from '../../model/finding.ts';
import { memoize } from '../../model/memoize.ts';
import type { Facts } from '../../triage/facts/facts.ts';
import type { Revision } from '../../triage/facts/repository.ts';
import { addDependency } from '../cmake/fix/add-link.ts';
import type { BuildRule, Target } from '../cmake/graph/model.ts';
import { type Build, buildOf } from '../project/build.ts';
import { compileStep } from '../project/steps.ts';

export interface Race {
  build: Build;
  rule: BuildRule;
  /** The target that needs the file. */
  target: Target;
  /** The target that writes it, if any does. */
  generator: Target | undefined;
}

/** The target that generates a file at one commit, where another target waits for it. */
export function generatorWaitedFor(build: Build, side: Revision, name: string, file: string): Target | undefined {
  const graph = build[side];
  const waiting = graph.find(name);
  const before = waiting && graph.prerequisitesOf(waiting.name);
  return graph
    .rulesFor(file)
    .flatMap((rule) => graph.generatorsOf(rule))
    .find((generator) => before?.has(generator.name));
}

/** Undefined where nothing generates the file, or where the failing target does wait for it. */
export function raceFor(facts: Facts, failure: Failure, file: string): Race | undefined {
  const build = buildOf(facts, failure);
  const [rule] = build?.head.rulesFor(file) ?? [];
  if (!build || !rule) return undefined;
  const consumer = build.head.rulesFor(failure.target ?? '')[0];
  const target =
    build.head.find(compileStep(facts, failure).targets?.[0] ?? '') ??
    build.targetOf(failure) ??
    (consumer && build.head.generatorsOf(consumer)[0]);
  if (!target || generatorWaitedFor(build, 'head', target.name, file)) return undefined;
  return { build, rule, target, generator: build.head.generatorsOf(rule)[0] };
}

export const orderingFix = memoize(
  (_: Facts, { build, target, generator }: Race): Fix | undefined => {
    if (!generator) return undefined;
    const patcher = build.newPatcher();
    addDependency(patcher, target.name, generator.name);
    return { target: target.name, ...patcher.result() };
  },
  ({ target, generator }) => [target.name, generator?.name],
);
