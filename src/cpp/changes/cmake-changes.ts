// The CMake commands that the change edits, and what they may act on.
import { type ChangedFile, pathsOf } from '../../model/change.ts';
import type { Evidence } from '../../model/finding.ts';
import { baseName, endsWithPath, folderOf, isWithin } from '../../model/text/paths.ts';
import { identifiersIn } from '../../model/text/plain.ts';
import { say } from '../../model/text/prose.ts';
import { TheChange } from '../../model/text/subject.ts';
import { type ChangedCommand, enclosingBlocks } from '../cmake/edits.ts';
import { hasNoEffectOnBuilding } from '../cmake/evaluate.ts';
import type { BuildGraph } from '../cmake/graph/build-graph.ts';
import type { Target } from '../cmake/graph/model.ts';
import type { Command, Token } from '../cmake/language/parser.ts';
import { isPlatformVariable } from '../cmake/platforms.ts';
import type { Build } from '../project/build.ts';
import { atCMake } from '../project/places.ts';

/** A folder's CMakeLists.txt acts on that folder, unless it names a target elsewhere or sets a wider variable. */
function mayActOn({ name, file, tokens }: Command, graph: BuildGraph, targets: string[]): boolean {
  if (hasNoEffectOnBuilding(name)) return false;
  const words = tokens.map((token) => token.text);
  if (baseName(file) !== 'CMakeLists.txt' || words.includes('CACHE') || words.includes('PARENT_SCOPE')) return true;
  const named = /^(?:target_|set_|add_dependencies)/.test(name) ? graph.findAll(words.slice(0, 2)) : [];
  const isDeclaredHere = ({ folder = '', sources = [] }: Partial<Target> = {}): boolean =>
    isWithin(folder, folderOf(file)) || sources.some((source) => source.origin?.command.file === file);
  return targets.some((each) => named.some(({ name }) => name === each) || isDeclaredHere(graph.targets.get(each)));
}

/** The variables that decide whether a command runs, and that neither the platform nor the log decides. */
export function optionsAround(build: Build, command: Command): string[] {
  const isKnown = (name: string): boolean =>
    name in build.configuration.options || isPlatformVariable(name) || /^(?:BUILD_SHARED_LIBS|NOT|AND|OR)$/.test(name);
  return [command, ...enclosingBlocks(command)]
    .flatMap(({ name, tokens }) => (/^(?:if|elseif|option)$/.test(name) ? tokens : []))
    .flatMap(({ kind, text }) => (kind === 'unquoted' ? identifiersIn(text) : []))
    .filter((name) => !isKnown(name));
}

/**
 * The same build with no trust in the options that the changed code stands under, since CI may set them in ways that
 * its log does not show. Undefined where the changed code depends on none.
 */
export function withChangedConditionsInDoubt(build: Build, targets: string[]): Build | undefined {
  const commands = build.project.changedCommands().filter(({ command }) => mayActOn(command, build.head, targets));
  const names = commands.flatMap(({ command }) => optionsAround(build, command));
  const { doubts } = build.configuration;
  return names.length > 0 ? build.with({ doubts: { ...doubts, variables: new Set(names) } }) : undefined;
}

/** A changed command of this file that did not run in the evaluation, and that may act on the targets. */
export function unseenCommandIn(build: Build, file: ChangedFile, targets: string[]): Evidence | undefined {
  const unseen = commandsChangedIn(build, file).find(
    ({ command, side }) => !build[side].facts.executed.has(command) && mayActOn(command, build.head, targets),
  );
  const text = say`${TheChange} changes CMake code, and we cannot tell how that affects this build.`;
  return unseen && atCMake(build.facts, unseen.side, unseen.command, text);
}

export const commandsChangedIn = ({ project }: Build, file: ChangedFile): ChangedCommand[] =>
  project.changedCommands().filter(({ command }) => pathsOf(file).includes(command.file));

/** A command, run or not, that names a file. Installing or packing it does not count. */
export function commandNaming({ project }: Build, path: string, isConfiguring: boolean): Command | undefined {
  const name = baseName(path);
  const counts = (command: Command): boolean =>
    isConfiguring || (!hasNoEffectOnBuilding(command.name) && !command.tokens[0]?.text.startsWith('CPACK_'));
  const namesIt = ({ text }: Token): boolean =>
    text.endsWith(name) && endsWithPath(path, text.replace(/^.*\}\/|^(?:\.{1,2}\/)+/, ''));
  const commands = project.files('head').commandsMentioning(name);
  return commands.find((command) => counts(command) && command.tokens.some(namesIt));
}
