// Whether the CMake side of a change alters how some targets are compiled or linked.
import { enclosingBlocks } from '../cmake/changed-commands.ts';
import { hasNoEffectOnBuilding } from '../cmake/commands/outside.ts';
import type { BuildGraph } from '../cmake/graph/build-graph.ts';
import type { Command } from '../cmake/language/parser.ts';
import { isPlatformVariable } from '../cmake/platforms.ts';
import type { Evidence } from '../model/finding.ts';
import { baseName, folderOf, isWithin } from '../text/paths.ts';
import { identifiersIn } from '../text/plain.ts';
import { say } from '../text/prose.ts';
import type { Context } from './context.ts';
import { atCMake, doubt } from './evidence.ts';
import type { Build } from './project.ts';
import { changedSetting } from './settings.ts';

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
