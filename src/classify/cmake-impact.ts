// Whether the CMake side of a change alters how some targets are compiled or linked.
import { enclosingBlocks } from '../cmake/changed-commands.ts';
import { hasNoEffectOnBuilding } from '../cmake/commands/outside.ts';
import type { BuildGraph } from '../cmake/graph/build-graph.ts';
import type { Effect, Target } from '../cmake/graph/model.ts';
import type { Command } from '../cmake/language/parser.ts';
import { isPlatformVariable } from '../cmake/platforms.ts';
import type { Evidence } from '../model/finding.ts';
import { firstOf, uniqueBy } from '../text/collections.ts';
import { baseName, folderOf, isWithin } from '../text/paths.ts';
import { identifiersIn } from '../text/plain.ts';
import { say } from '../text/prose.ts';
import type { Context } from './context.ts';
import { atCMake, doubt } from './evidence.ts';
import type { Build, Side } from './project.ts';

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
      firstOf(build.head.closureOf(after).keys(), (library) =>
        build.base.targets.has(library)
          ? firstDifference((graph) => passedOnBy(graph.targets.get(library)).filter(counts), build)
          : undefined,
      );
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
): { side: Side; effect: Effect } | undefined {
  const distinct = (side: Side): Effect[] => uniqueBy(effectsIn(build[side]), ({ text }) => text);
  const effects = { base: distinct('base'), head: distinct('head') };
  return firstOf(['head', 'base'] as const, (side) => {
    const others = effects[side === 'head' ? 'base' : 'head'].map(({ text }) => text);
    const known = new Set(others);
    const effect = effects[side].find(({ text }, index) => (isOrdered ? others[index] !== text : !known.has(text)));
    return effect && { side, effect };
  });
}

/** A folder's CMakeLists.txt acts on that folder, unless it names a target elsewhere or sets a wider variable. */
function mayActOn(command: Command, graph: BuildGraph, targets: string[]): boolean {
  if (hasNoEffectOnBuilding(command.name)) return false;
  if (baseName(command.file) !== 'CMakeLists.txt') return true;
  const words = command.tokens.map((token) => token.text);
  if (
    words.some((word) => word === 'CACHE' || word === 'PARENT_SCOPE') ||
    (/^(?:target_|set_)/.test(command.name) &&
      words.slice(0, 2).some((word) => targets.includes(graph.find(word)?.name ?? '')))
  )
    return true;
  return targets.some(
    (name) =>
      isWithin(graph.targets.get(name)?.folder ?? '', folderOf(command.file)) ||
      graph.targets.get(name)?.sources.some((source) => source.origin?.command.file === command.file),
  );
}

/**
 * The same build with no trust in the options that the changed code stands under, since CI may set them in ways that
 * its log does not show. Undefined where the changed code depends on none.
 */
export function withChangedConditionsInDoubt(build: Build, targets: string[]): Build | undefined {
  const { configuration, project } = build;
  const conditions = project.changedCommands
    .filter(({ command }) => mayActOn(command, build.head, targets))
    .flatMap(({ command }) => [command, ...enclosingBlocks(command)])
    .filter((command) => /^(?:if|elseif|option)$/.test(command.name));
  const isKnown = (name: string): boolean =>
    name in configuration.options || isPlatformVariable(name) || name === 'BUILD_SHARED_LIBS';
  const names = conditions
    .flatMap((command) =>
      command.tokens.filter((token) => token.kind === 'unquoted').flatMap((token) => identifiersIn(token.text)),
    )
    .filter((name) => !isKnown(name) && !/^(?:NOT|AND|OR)$/.test(name));
  return names.length > 0 ? build.with({ doubts: { ...configuration.doubts, variables: new Set(names) } }) : undefined;
}

/** Anything in the change's CMake that may alter how these targets are built, link lists aside. */
export function cmakeImpact(context: Context, build: Build, targets: string[]): Evidence | undefined {
  const [problem] = [
    ...build.head.facts.problems,
    ...(build.project.changedCommands.length > 0 ? build.base.facts.problems : []),
  ];
  if (problem) return { text: say`The CMake code could not be read whole: ${problem}.` };
  const doubted = withChangedConditionsInDoubt(build, targets);
  const setting = changedSetting(context, build, targets) ?? (doubted && changedSetting(context, doubted, targets));
  if (setting) return doubt(setting);
  const unseen = build.project.changedCommands.find(
    ({ command, side }) => !build[side].facts.executed.has(command) && mayActOn(command, build.head, targets),
  );
  return (
    unseen &&
    doubt(
      atCMake(
        context,
        unseen.side,
        unseen.command,
        say`This PR changes CMake code whose effect on this build could not be worked out.`,
      ),
    )
  );
}
