// The CMake commands that the change edits, and what they may act on.
import { type ChangedFile, pathsOf } from '../../model/change.ts';
import type { Evidence } from '../../model/finding.ts';
import { baseName, endsWithPath, folderOf, isWithin } from '../../model/text/paths.ts';
import { identifiersIn } from '../../model/text/plain.ts';
import { type Phrase, say } from '../../model/text/prose.ts';
import { TheChange } from '../../model/text/subject.ts';
import type { Facts } from '../../triage/facts/facts.ts';
import { enclosingBlocks } from '../cmake/changed-commands.ts';
import { hasNoEffectOnBuilding } from '../cmake/evaluate.ts';
import type { BuildGraph } from '../cmake/graph/build-graph.ts';
import type { Command } from '../cmake/language/parser.ts';
import { isPlatformVariable } from '../cmake/platforms.ts';
import type { Build } from '../project/build.ts';
import { atCMake } from '../project/places.ts';
import { mayDiffer } from './settings.ts';

/** A folder's CMakeLists.txt acts on that folder, unless it names a target elsewhere or sets a wider variable. */
function mayActOn(command: Command, graph: BuildGraph, targets: string[]): boolean {
  if (hasNoEffectOnBuilding(command.name)) return false;
  if (baseName(command.file) !== 'CMakeLists.txt') return true;
  const words = command.tokens.map((token) => token.text);
  if (
    words.some((word) => word === 'CACHE' || word === 'PARENT_SCOPE') ||
    (/^(?:target_|set_|add_dependencies)/.test(command.name) &&
      words.slice(0, 2).some((word) => targets.includes(graph.find(word)?.name ?? '')))
  )
    return true;
  return targets.some(
    (name) =>
      isWithin(graph.targets.get(name)?.folder ?? '', folderOf(command.file)) ||
      graph.targets.get(name)?.sources.some((source) => source.origin?.command.file === command.file),
  );
}

/** The variables that decide whether a command runs, and that neither the platform nor the log decides. */
export function optionsAround(build: Build, command: Command): string[] {
  const isKnown = (name: string): boolean =>
    name in build.configuration.options || isPlatformVariable(name) || name === 'BUILD_SHARED_LIBS';
  return [command, ...enclosingBlocks(command)]
    .filter(({ name }) => /^(?:if|elseif|option)$/.test(name))
    .flatMap(({ tokens }) =>
      tokens.filter(({ kind }) => kind === 'unquoted').flatMap(({ text }) => identifiersIn(text)),
    )
    .filter((name) => !isKnown(name) && !/^(?:NOT|AND|OR)$/.test(name));
}

/**
 * The same build with no trust in the options that the changed code stands under, since CI may set them in ways that
 * its log does not show. Undefined where the changed code depends on none.
 */
export function withChangedConditionsInDoubt(build: Build, targets: string[]): Build | undefined {
  const names = build.project.changedCommands
    .filter(({ command }) => mayActOn(command, build.head, targets))
    .flatMap(({ command }) => optionsAround(build, command));
  const { doubts } = build.configuration;
  return names.length > 0 ? build.with({ doubts: { ...doubts, variables: new Set(names) } }) : undefined;
}

/** A changed command of this file that did not run in the evaluation, and that may act on the targets. */
export function unseenCommandIn(
  facts: Facts,
  build: Build,
  file: ChangedFile,
  targets: string[],
): Evidence | undefined {
  const unseen = build.project.changedCommands.find(
    ({ command, side }) =>
      pathsOf(file).includes(command.file) &&
      !build[side].facts.executed.has(command) &&
      mayActOn(command, build.head, targets),
  );
  const text = say`${TheChange} changes CMake code, and we cannot tell how that affects this build.`;
  return unseen && atCMake(facts, unseen.side, unseen.command, text);
}

/** Why the graph is not whole, if it is not. */
export function evaluationProblem(facts: Facts, build: Build): Phrase | undefined {
  return build.head.facts.problems[0] ?? (mayDiffer(facts, build) ? build.base.facts.problems[0] : undefined);
}

/** Whether any command of a CMake file changes. `install()` and the like count only for configuring. */
export function hasChangedCommands({ project }: Build, file: ChangedFile, isConfiguring: boolean): boolean {
  return project.changedCommands.some(
    ({ command }) => pathsOf(file).includes(command.file) && (isConfiguring || !hasNoEffectOnBuilding(command.name)),
  );
}

/** A command, run or not, that names a file. Installing or packing it does not count. */
export function commandNaming({ project }: Build, path: string, isConfiguring: boolean): Command | undefined {
  const name = baseName(path);
  return project
    .files('head')
    .commandsMentioning(name)
    .find(
      ({ name: command, tokens }) =>
        (isConfiguring || (!hasNoEffectOnBuilding(command) && !tokens[0]?.text.startsWith('CPACK_'))) &&
        tokens.some(
          ({ text }) => text.endsWith(name) && endsWithPath(path, text.replace(/^.*\}\/|^(?:\.{1,2}\/)+/, '')),
        ),
    );
}
