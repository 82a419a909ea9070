// A change to build code matters where the two commits build the step differently, or where it was not evaluated.
import type { ChangedFile } from '../../model/change.ts';
import type { Reach } from '../../model/claim.ts';
import { firstOf, unique } from '../../model/collections.ts';
import type { Evidence } from '../../model/finding.ts';
import { memoize } from '../../model/memoize.ts';
import { baseName } from '../../model/text/paths.ts';
import { say } from '../../model/text/prose.ts';
import { TheChange } from '../../model/text/subject.ts';
import type { Tree } from '../../model/tree.ts';
import type { Facts } from '../../triage/facts/facts.ts';
import { folded } from '../../triage/facts/file-index.ts';
import { reaches } from '../../triage/reach/answers.ts';
import { hasChangedCommands, unseenCommandIn, withChangedConditionsInDoubt } from '../changes/cmake-changes.ts';
import { linksDiffer, usageRequirementsDiffer } from '../changes/lost-links.ts';
import { changedSetting, mayDiffer } from '../changes/settings.ts';
import type { BuildGraph } from '../cmake/graph/build-graph.ts';
import type { BuildRule, Effect } from '../cmake/graph/model.ts';
import { cmakeEditOf } from '../cmake/hunks.ts';
import { type Build, memoizeByGraph } from '../project/build.ts';
import { changeInCMake } from '../project/places.ts';
import type { CMakeStep } from '../project/steps.ts';
import type { Inputs } from './inputs.ts';
import { partsOf } from './parts.ts';

export function reachThroughGraph(facts: Facts, step: CMakeStep, build: Build): Reach | undefined {
  const { kind, entry } = step;
  if (kind === 'configure')
    return {
      answer: 'unknown',
      reason: 'looked-for-by-cmake',
      why: { text: say`${TheChange} adds or removes a file that CMake looks for.` },
    };
  const why = differenceIn(facts, build, step);
  if (why) return { answer: 'reaches', reason: 'built-differently', why };
  return entry && entry(build.base) !== entry(build.head)
    ? {
        answer: 'reaches',
        reason: 'run-differently',
        why: { text: say`${TheChange} changes how CMake runs this step.` },
      }
    : undefined;
}

export function reachOfCMakeCode(facts: Facts, step: CMakeStep, build: Build, file: ChangedFile): Reach | undefined {
  if (step.kind === 'configure') {
    const isEdited = cmakeEditOf(file).differs || hasChangedCommands(build, file, true) || !file.hunks;
    return isEdited
      ? reaches('cmake-code-changed', file, say`${TheChange} changes the CMake code in ${file.path}.`)
      : undefined;
  }
  const difference = reachThroughGraph(facts, step, build);
  if (difference) return difference;
  const targets = [...partsOf(facts, step, build)].flatMap((part) => [...part.targets]);
  const why = unseenCommandIn(facts, build, file, targets);
  return why && { answer: 'unknown', reason: 'command-not-evaluated', why };
}

/** Steps with the same key have the same inputs and settings. */
const keyOf = ({ kind, failure, programs, targets, sources, scripts, areLinksJudged }: CMakeStep): string[] => [
  JSON.stringify([kind, failure.detail.type, programs, targets, sources, scripts, areLinksJudged]),
];

/** The first way in which the two commits build a step differently. */
const differenceIn = memoizeByGraph((facts: Facts, build: Build, step: CMakeStep): Evidence | undefined => {
  const parts = [...partsOf(facts, step, build)];
  if (!mayDiffer(facts, build)) return undefined;
  const targets = unique(parts.flatMap((part) => [...part.targets]));
  const isUsed = (file: string): boolean => parts.some((part) => uses(part, file));
  const counts = (effect: Effect): boolean =>
    effect.writtenFile === undefined
      ? step.failure.detail.type !== 'undefined-symbols' || !definesUnusedMacros(build, parts, effect)
      : // `config.h.new` is a file that has yet to be moved into place.
        isUsed(effect.writtenFile) || isUsed(effect.writtenFile.replace(/\.\w+$/, ''));
  const between = (each: Build): Evidence | undefined =>
    changedSetting(facts, each, targets, counts) ??
    (step.areLinksJudged ? undefined : changedList(facts, step, each, targets));
  const sure = between(build) ?? changedGenerator(facts, build, parts, targets);
  const doubted = sure ? undefined : withChangedConditionsInDoubt(build, targets);
  return sure ?? (doubted && between(doubted));
}, keyOf);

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
function definesUnusedMacros(build: Build, parts: Inputs[], { site, text }: Effect): boolean {
  const { project } = build;
  if (!site.name.endsWith('compile_definitions') || !project.changedCommands.some(({ command }) => command === site))
    return false;
  const macros = text
    .split(' ')
    .slice(1)
    .filter((word) => !/^(?:PUBLIC|PRIVATE|INTERFACE|)$/i.test(word) && !build.head.find(word));
  const names = macros.map((word) => /^(?:-D)?([A-Za-z]\w*)(?:=|$)/.exec(word)?.[1]);
  if (names.some((name) => name === undefined || name === 'NDEBUG')) return false;
  return !spellsAnyOf(parts, project.snapshots.head, names.join());
}

const spellsAnyOf = memoize((parts: Inputs[], tree: Tree, commaSeparated: string): boolean => {
  const names = commaSeparated.split(',').filter(Boolean);
  for (const [, content] of tree.read(unique(parts.flatMap((part) => [...part.compiled.keys()]))))
    if (names.some((name) => content.includes(name))) return true;
  return false;
});

function changedGenerator(facts: Facts, build: Build, parts: Inputs[], targets: string[]): Evidence | undefined {
  const spelled = ({ outputs, inputs, words, target }: BuildRule): string =>
    JSON.stringify([outputs, inputs, words, target]);
  const waitedFor = new Set(targets.flatMap((name) => [...build.base.prerequisitesOf(name)]));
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
