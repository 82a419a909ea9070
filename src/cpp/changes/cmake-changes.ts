// Whether the CMake side of a change alters how a step is built.
import { type ChangedFile, pathsOf } from '../../model/change.ts';
import { firstOf, unique } from '../../model/collections.ts';
import type { Evidence } from '../../model/finding.ts';
import { baseName, endsWithPath, folderOf, isWithin } from '../../model/text/paths.ts';
import { type Phrase, say } from '../../model/text/prose.ts';
import { TheChange } from '../../model/text/subject.ts';
import type { Facts } from '../../triage/facts/facts.ts';
import { folded } from '../../triage/facts/file-index.ts';
import { hasNoEffectOnBuilding } from '../cmake/commands/outside.ts';
import type { BuildGraph } from '../cmake/graph/build-graph.ts';
import type { BuildRule, Effect } from '../cmake/graph/model.ts';
import type { Command } from '../cmake/language/parser.ts';
import type { Inputs } from '../inputs/inputs.ts';
import { optionsAround } from '../inputs/optional.ts';
import type { Build } from '../project/build.ts';
import { atCMake, changeInCMake } from '../project/places.ts';
import type { CMakeStep } from '../project/steps.ts';
import { linksDiffer, usageRequirementsDiffer } from './lost-links.ts';
import { changedSetting, mayDiffer } from './settings.ts';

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

/** The first way in which the two commits build a step differently. `parts` are its inputs at the head. */
export function differenceIn(facts: Facts, step: CMakeStep, build: Build, parts: Inputs[]): Evidence | undefined {
  if (!mayDiffer(facts, build)) return undefined;
  const targets = unique(parts.flatMap((part) => [...part.targets]));
  const isUsed = (file: string): boolean => parts.some((part) => uses(part, file));
  const counts = (effect: Effect): boolean =>
    effect.writtenFile === undefined
      ? step.failure.detail.type !== 'undefined-symbols' || !definesUnusedMacros(facts, build, parts, effect)
      : // `config.h.new` is a file that has yet to be moved into place.
        isUsed(effect.writtenFile) || isUsed(effect.writtenFile.replace(/\.\w+$/, ''));
  const between = (each: Build): Evidence | undefined =>
    changedSetting(facts, each, targets, counts) ??
    (step.areLinksJudged ? undefined : changedList(facts, step, each, targets));
  const doubted = withChangedConditionsInDoubt(build, targets);
  return between(build) ?? changedGenerator(facts, build, parts, targets) ?? (doubted && between(doubted));
}

const uses = (part: Inputs, written: string): boolean =>
  part.includedNames.has(folded(baseName(written))) ||
  part.compiled.has(written) ||
  [...part.configured].some(({ output }) => output === written);

/** A compile sees only its own source, and what its libraries hand it. Dependencies decide which files are there in time. */
function changedList(facts: Facts, step: CMakeStep, build: Build, targets: string[]): Evidence | undefined {
  const differs = (name: string): boolean => {
    const isOnlyCompiled = step.kind === 'compile' && step.targets?.includes(name);
    const listed = (graph: BuildGraph): string => {
      const { sources = [], dependencies = [] } = graph.targets.get(name) ?? {};
      const own = sources.filter(({ path }) => !isOnlyCompiled || step.sources?.includes(path));
      return [
        ...own.map(({ path, possible }) => `${path} ${possible}`),
        ...dependencies.map((each) => each.name),
      ].join();
    };
    const isInTime = isOnlyCompiled && step.failure.detail.type !== 'missing-file';
    return listed(build.base) !== listed(build.head) || (isInTime ? usageRequirementsDiffer : linksDiffer)(build, name);
  };
  const name = targets.find(differs);
  return name === undefined
    ? undefined
    : changeInCMake(
        facts,
        'head',
        undefined,
        say`${TheChange} changes the sources, libraries or dependencies of ${name}.`,
      );
}

/** Whether a changed command only defines macros that none of the step's code spells, so that no symbol comes or goes. */
function definesUnusedMacros(facts: Facts, build: Build, parts: Inputs[], { site, text }: Effect): boolean {
  const { project } = build;
  if (!site.name.endsWith('compile_definitions') || !project.changedCommands.some(({ command }) => command === site))
    return false;
  const macros = text
    .split(' ')
    .slice(1)
    .filter((word) => !/^(?:PUBLIC|PRIVATE|INTERFACE|)$/i.test(word) && !build.head.find(word));
  const names = macros.map((word) => /^(?:-D)?([A-Za-z]\w*)(?:=|$)/.exec(word)?.[1]);
  if (names.some((name) => name === undefined || name === 'NDEBUG')) return false;
  return facts.memo(parts, text, () => {
    const code = project.snapshots.head.read(unique(parts.flatMap((part) => [...part.compiled.keys()])));
    for (const [, content] of code) if (names.some((name) => content.includes(name ?? ''))) return false;
    return true;
  });
}

function changedGenerator(facts: Facts, build: Build, parts: Inputs[], targets: string[]): Evidence | undefined {
  const spelled = ({ outputs, inputs, words, target }: BuildRule): string =>
    JSON.stringify([outputs, inputs, words, target]);
  const waitedFor = new Set(
    targets
      .flatMap((name) => build.base.targets.get(name) ?? [])
      .flatMap((each) => [...build.base.prerequisitesOf(each)]),
  );
  const isUsed = (rule: BuildRule): boolean =>
    parts.some((part) => part.generators.has(rule) || rule.outputs.some((output) => uses(part, output))) ||
    (rule.words.length > 0 && waitedFor.has(rule.target ?? ''));
  return firstOf(['head', 'base'] as const, (side) => {
    const others = new Set(build[side === 'head' ? 'base' : 'head'].facts.rules.map(spelled));
    const rule = build[side].facts.rules.find((each) => !others.has(spelled(each)) && isUsed(each));
    return (
      rule &&
      changeInCMake(facts, side, rule.site, say`${TheChange} changes a command that generates files for this step.`)
    );
  });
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
