// A change to build code matters where the two commits build the step differently, or where it was not evaluated.
import type { ChangedFile } from '../../model/change.ts';
import type { Reach } from '../../model/claim.ts';
import { unique } from '../../model/collections.ts';
import type { Evidence } from '../../model/finding.ts';
import { memoize } from '../../model/memoize.ts';
import { baseName } from '../../model/text/paths.ts';
import { say } from '../../model/text/prose.ts';
import { TheChange } from '../../model/text/subject.ts';
import type { Tree } from '../../model/tree.ts';
import { folded } from '../../triage/facts/file-index.ts';
import { reaches } from '../../triage/reach/answers.ts';
import { answerOf } from '../../triage/reach/workflow.ts';
import { commandsChangedIn, unseenCommandIn, withChangedConditionsInDoubt } from '../changes/cmake-changes.ts';
import { changedSetting, linksDiffer, mayDiffer, usageRequirementsDiffer } from '../changes/targets.ts';
import { cmakeEditOf } from '../cmake/edits.ts';
import type { BuildGraph } from '../cmake/graph/build-graph.ts';
import type { BuildRule, Effect } from '../cmake/graph/model.ts';
import { type Build, type CMakeStep, type GraphStep, memoizeByGraph } from '../project/build.ts';
import { changeInCMake } from '../project/places.ts';
import type { Inputs } from './inputs.ts';
import { partsOf, targetsOf } from './parts.ts';

export function reachThroughGraph(step: GraphStep): Reach | undefined {
  const { kind, entry, build } = step;
  if (kind === 'configure')
    return answerOf('unknown', 'looked-for-by-cmake', say`${TheChange} adds or removes a file that CMake looks for.`);
  const why = differenceIn(build, step);
  if (why) return { answer: 'reaches', reason: 'built-differently', why };
  const text = say`${TheChange} changes how CMake runs this step.`;
  return entry && build.differsIn(entry) ? answerOf('reaches', 'run-differently', text) : undefined;
}

export function reachOfCMakeCode(step: GraphStep, file: ChangedFile): Reach | undefined {
  if (step.kind === 'configure') {
    const isEdited = cmakeEditOf(file).differs || commandsChangedIn(step.build, file).length > 0 || !file.hunks;
    const text = say`${TheChange} changes the CMake code in ${file.path}.`;
    return isEdited ? reaches('cmake-code-changed', file, text) : undefined;
  }
  const difference = reachThroughGraph(step);
  const why = !difference && unseenCommandIn(step.build, file, targetsOf(step));
  return why ? { answer: 'unknown', reason: 'command-not-evaluated', why } : difference;
}

/** Steps with the same key have the same inputs and settings. */
const keyOf = ({ kind, failure, programs, targets, sources, areLinksJudged }: CMakeStep): string[] => [
  JSON.stringify([kind, failure.detail.type, programs, targets, sources, areLinksJudged]),
];

/** The first way in which the two commits build a step differently. */
const differenceIn = memoizeByGraph((build: Build, step: GraphStep): Evidence | undefined => {
  const parts = [...partsOf(step)];
  if (!mayDiffer(build)) return undefined;
  const targets = targetsOf(step);
  const counts = (effect: Effect): boolean =>
    effect.writtenFile === undefined
      ? step.failure.detail.type !== 'undefined-symbols' || !definesUnusedMacros(build, parts, effect)
      : // `config.h.new` is a file that has yet to be moved into place.
        uses(parts, effect.writtenFile) || uses(parts, effect.writtenFile.replace(/\.\w+$/, ''));
  const between = (each: Build): Evidence | undefined =>
    changedSetting(each, targets, counts) ?? (step.areLinksJudged ? undefined : changedList(each, step, targets));
  const sure = between(build) ?? changedGenerator(build, parts, targets);
  const doubted = sure ? undefined : withChangedConditionsInDoubt(build, targets);
  return sure ?? (doubted && between(doubted));
}, keyOf);

function uses(parts: Inputs[], written: string): boolean {
  const name = folded(baseName(written));
  const configures = ({ configured }: Inputs): boolean => [...configured].some(({ output }) => output === written);
  return parts.some((part) => part.includedNames().has(name) || part.compiled.has(written) || configures(part));
}

/** A compile sees only its own source and its libraries' flags. Links and dependencies also decide the order of building. */
function changedList(build: Build, step: CMakeStep, targets: string[]): Evidence | undefined {
  const name = targets.find((target) => {
    const isOnlyCompiled = step.kind === 'compile' && step.targets?.includes(target);
    const listed = (graph: BuildGraph): string => {
      const { sources = [], dependencies = [] } = graph.targets.get(target) ?? {};
      const own = sources.filter(({ path }) => !isOnlyCompiled || step.sources?.includes(path));
      return JSON.stringify([own.map(({ path, possible }) => [path, possible]), dependencies.map((each) => each.name)]);
    };
    const needsOnlyFlags = isOnlyCompiled && step.failure.detail.type !== 'missing-file';
    return build.differsIn(listed) || (needsOnlyFlags ? usageRequirementsDiffer : linksDiffer)(build, target);
  });
  if (name === undefined) return undefined;
  const text = say`${TheChange} changes the sources, libraries or dependencies of ${name}.`;
  return changeInCMake(build.facts, 'head', undefined, text);
}

/** Whether a changed command only defines macros that none of the step's code spells, so that no symbol comes or goes. */
function definesUnusedMacros({ project, head }: Build, parts: Inputs[], { site, text }: Effect): boolean {
  if (!site.name.endsWith('compile_definitions') || !project.changedCommands().some(({ command }) => command === site))
    return false;
  const [, ...words] = text.split(' ');
  const macros = words.filter((word) => !/^(?:PUBLIC|PRIVATE|INTERFACE|)$/i.test(word) && !head.find(word));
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

function changedGenerator(build: Build, parts: Inputs[], targets: string[]): Evidence | undefined {
  const spelled = ({ outputs, inputs, words, target }: BuildRule): string =>
    JSON.stringify([outputs, inputs, words, target]);
  const waitedFor = new Set(targets.flatMap((name) => [...build.base.prerequisitesOf(name)]));
  const isUsed = (rule: BuildRule): boolean =>
    parts.some((part) => part.generators.has(rule)) ||
    rule.outputs.some((output) => uses(parts, output)) ||
    (rule.words.length > 0 && waitedFor.has(rule.target ?? ''));
  const text = say`${TheChange} changes a command that generates files for this step.`;
  return build.compare(
    (graph) => graph.facts.rules,
    (own, other, side) => {
      const known = new Set(other.map(spelled));
      const rule = own.find((each) => !known.has(spelled(each)) && isUsed(each));
      return rule && changeInCMake(build.facts, side, rule.site, text);
    },
  );
}
