// Compares the settings that targets are built with at the two commits.
import { type ChangedFile, pathsOf } from '../../model/change.ts';
import { cached, firstOf, uniqueBy } from '../../model/collections.ts';
import type { Evidence } from '../../model/finding.ts';
import { memoize } from '../../model/memoize.ts';
import { isWithin } from '../../model/text/paths.ts';
import { say } from '../../model/text/prose.ts';
import { TheChange } from '../../model/text/subject.ts';
import { citeEdit } from '../../triage/facts/evidence.ts';
import type { Facts } from '../../triage/facts/facts.ts';
import type { Revision } from '../../triage/facts/repository.ts';
import type { BuildGraph } from '../cmake/graph/build-graph.ts';
import type { Effect, Target } from '../cmake/graph/model.ts';
import { type Build, memoizeByGraph } from '../project/build.ts';
import { changeInCMake } from '../project/places.ts';

interface Difference {
  side: Revision;
  effect: Effect;
}

const passedOnBy = (target: Target | undefined): Effect[] =>
  target?.effects.filter((effect) => effect.propagates) ?? [];

export function ownEffects(graph: BuildGraph, name: string): Effect[] {
  const target = graph.targets.get(name);
  return target ? [...target.effects, ...target.inheritedEffects()] : [];
}

export function effectsOn(graph: BuildGraph, name: string): Effect[] {
  const target = graph.targets.get(name);
  if (!target) return [];
  const passedOn = [...graph.closureOf(target).values()].flatMap((route) => passedOnBy(route.target));
  return [...ownEffects(graph, name), ...passedOn, ...graph.facts.globalEffects];
}

/** Whether the change can make the two commits evaluate differently. If not, the base need not be evaluated. */
export const mayDiffer = memoizeByGraph((facts: Facts, { head }: Build): boolean => {
  const read = new Set(head.facts.reads.flatMap(({ path, how }) => (how === 'content' ? [path] : [])));
  return facts.files.some(
    (file) =>
      facts.roleOf(file) === 'cmake' ||
      read.has(file.path) ||
      head.facts.entered.has(file.path) ||
      isListed(head, file),
  );
});

/** Whether configuring looks for a file that the change adds or removes, as a glob does. */
export const isListed = (graph: BuildGraph, file: ChangedFile): boolean =>
  file.status !== 'modified' && graph.facts.reads.some(({ path }) => pathsOf(file).some((own) => isWithin(own, path)));

/** A setting of one of the targets that the change adds, removes or alters. */
export function changedSetting(
  facts: Facts,
  build: Build,
  targets: string[],
  counts: (effect: Effect) => boolean = () => true,
): Evidence | undefined {
  if (!mayDiffer(facts, build)) return undefined;
  const byLibrary = new Map<string, Difference | undefined>();
  const differenceIn = (library: string): Difference | undefined =>
    cached(byLibrary, library, () =>
      build.base.targets.has(library)
        ? firstDifference((graph) => passedOnBy(graph.targets.get(library)).filter(counts), build)
        : undefined,
    );
  return firstOf(targets, (name) => {
    const [before, after] = [build.base.targets.get(name), build.head.targets.get(name)];
    if (!before || !after)
      return changeInCMake(facts, 'head', after?.site, say`${TheChange} adds ${name} to the build.`);
    if (before.type !== after.type)
      return changeInCMake(facts, 'head', after.site, say`${TheChange} changes what kind of target ${name} is.`);
    const difference =
      firstDifference((graph) => effectsOn(graph, name).filter(counts), build) ??
      // The order of flags matters too.
      firstDifference((graph) => ownEffects(graph, name).filter(counts), build, true) ??
      // Two libraries may pass on the same words, which hides the loss of one.
      firstOf(build.head.closureOf(after).keys(), differenceIn);
    if (!difference) return undefined;
    const { side, effect } = difference;
    return changeInCMake(
      facts,
      side,
      effect.site,
      say`${TheChange} changes how ${name} is built, through ${`${effect.site.name}()`}.`,
    );
  });
}

function firstDifference(
  effectsIn: (graph: BuildGraph) => Effect[],
  build: Build,
  isOrdered = false,
): Difference | undefined {
  const distinct = (side: Revision): Effect[] => uniqueBy(effectsIn(build[side]), ({ text }) => text);
  const effects = { base: distinct('base'), head: distinct('head') };
  return firstOf(['head', 'base'] as const, (side) => {
    const others = effects[side === 'head' ? 'base' : 'head'].map(({ text }) => text);
    const known = new Set(others);
    const effect = effects[side].find(({ text }, index) => (isOrdered ? others[index] !== text : !known.has(text)));
    return effect && { side, effect };
  });
}

const flagsOf = memoize(
  (graph: BuildGraph, name: string): Map<string, Effect> =>
    new Map(
      effectsOn(graph, name)
        .filter(({ writtenFile }) => writtenFile === undefined)
        .flatMap((effect) => effect.text.split(/[\s;\ue000-\uf8ff]+/).map((word) => [word, effect] as const)),
    ),
);

/** A single word, such as a flag or a macro, that a target's settings gain or lose and that passes a test. */
export function changedFlag(
  facts: Facts,
  build: Build,
  targets: string[],
  isWanted: (word: string, isAdded: boolean) => boolean,
): Evidence | undefined {
  if (!mayDiffer(facts, build)) return undefined;
  return firstOf(
    targets.filter((name) => build.base.targets.has(name)),
    (name) => {
      const words = { base: flagsOf(build.base, name), head: flagsOf(build.head, name) };
      return firstOf(['head', 'base'] as const, (side) => {
        const others = words[side === 'head' ? 'base' : 'head'];
        const [word, effect] =
          [...words[side]].find(([each]) => !others.has(each) && isWanted(each, side === 'head')) ?? [];
        if (word === undefined) return undefined;
        const text =
          side === 'head'
            ? say`${TheChange} makes ${name} compile with ${word}.`
            : say`${TheChange} removes ${word} from the flags of ${name}.`;
        const edit = facts.findEdit(side === 'head' ? '+' : '-', ['cmake'], (line) => line.includes(word));
        return edit ? citeEdit(edit, text) : changeInCMake(facts, side, effect?.site, text);
      });
    },
  );
}

/** The version script, or its template, that a shared library is linked with. */
export function versionScriptOf({ head, project }: Build, name: string): string | undefined {
  return firstOf(effectsOn(head, name), ({ text }) => {
    const path = /--version-script[=, ]["']?([^\s"';,>]{1,500})/.exec(text)?.[1];
    const template = head.facts.configured.find(({ output }) => output === path)?.source;
    return path === undefined ? undefined : (template ?? project.repository.index.mostLike(path)[0]);
  });
}
