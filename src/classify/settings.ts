// Compares the settings that targets are built with at the two commits.
import type { BuildGraph } from '../cmake/graph/build-graph.ts';
import type { Effect, Target } from '../cmake/graph/model.ts';
import type { Evidence } from '../model/finding.ts';
import { cached, firstOf, uniqueBy } from '../text/collections.ts';
import { say } from '../text/prose.ts';
import type { Context } from './context.ts';
import { atCMake } from './evidence.ts';
import type { Build, Side } from './project.ts';

interface Difference {
  side: Side;
  effect: Effect;
}

const passedOnBy = (target: Target | undefined): Effect[] =>
  target?.effects.filter((effect) => effect.propagates) ?? [];

function ownEffects(graph: BuildGraph, name: string): Effect[] {
  const target = graph.targets.get(name);
  return target ? [...target.effects, ...target.inheritedEffects()] : [];
}

export function effectsOn(graph: BuildGraph, name: string): Effect[] {
  const target = graph.targets.get(name);
  if (!target) return [];
  const passedOn = [...graph.closureOf(target).values()].flatMap((route) => passedOnBy(route.target));
  return [...ownEffects(graph, name), ...passedOn, ...graph.facts.globalEffects];
}

/** A setting of one of the targets that the change adds, removes or alters. */
export function changedSetting(
  context: Context,
  build: Build,
  targets: string[],
  counts: (effect: Effect) => boolean = () => true,
): Evidence | undefined {
  if (context.filesThatAre('cmake', 'other', 'header').length === 0) return undefined;
  const byLibrary = new Map<string, Difference | undefined>();
  const differenceIn = (library: string): Difference | undefined =>
    cached(byLibrary, library, () =>
      build.base.targets.has(library)
        ? firstDifference((graph) => passedOnBy(graph.targets.get(library)).filter(counts), build)
        : undefined,
    );
  return firstOf(targets, (name) => {
    const [before, after] = [build.base.targets.get(name), build.head.targets.get(name)];
    if (!before || !after) return atCMake(context, 'head', after?.site, say`This PR adds ${name} to the build.`);
    if (before.type !== after.type)
      return atCMake(context, 'head', after.site, say`This PR changes what kind of target ${name} is.`);
    const difference =
      firstDifference((graph) => effectsOn(graph, name).filter(counts), build) ??
      // The order of flags matters too.
      firstDifference((graph) => ownEffects(graph, name).filter(counts), build, true) ??
      // Two libraries may pass on the same words, which hides the loss of one.
      firstOf(build.head.closureOf(after).keys(), differenceIn);
    if (!difference) return undefined;
    const { side, effect } = difference;
    return atCMake(
      context,
      side,
      effect.site,
      say`This PR changes how ${name} is built, through ${`${effect.site.name}()`}.`,
    );
  });
}

function firstDifference(
  effectsIn: (graph: BuildGraph) => Effect[],
  build: Build,
  isOrdered = false,
): Difference | undefined {
  const distinct = (side: Side): Effect[] => uniqueBy(effectsIn(build[side]), ({ text }) => text);
  const effects = { base: distinct('base'), head: distinct('head') };
  return firstOf(['head', 'base'] as const, (side) => {
    const others = effects[side === 'head' ? 'base' : 'head'].map(({ text }) => text);
    const known = new Set(others);
    const effect = effects[side].find(({ text }, index) => (isOrdered ? others[index] !== text : !known.has(text)));
    return effect && { side, effect };
  });
}
