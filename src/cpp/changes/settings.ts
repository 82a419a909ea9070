// Compares the settings that targets are built with at the two commits.
import { type ChangedFile, pathsOf } from '../../model/change.ts';
import { cached, firstOf, uniqueBy } from '../../model/collections.ts';
import type { Evidence } from '../../model/finding.ts';
import { memoize } from '../../model/memoize.ts';
import { isWithin } from '../../model/text/paths.ts';
import { say } from '../../model/text/prose.ts';
import { TheChange } from '../../model/text/subject.ts';
import type { Revision } from '../../model/tree.ts';
import { citeEdit } from '../../triage/facts/evidence.ts';
import type { BuildGraph } from '../cmake/graph/build-graph.ts';
import type { Effect, Target } from '../cmake/graph/model.ts';
import type { Command } from '../cmake/language/parser.ts';
import { type Build, memoizeByGraph } from '../project/build.ts';
import { changeInCMake } from '../project/places.ts';

export const passedOnBy = (target: Target | undefined): Effect[] =>
  target?.effects.filter((effect) => effect.propagates) ?? [];

export function ownEffects(graph: BuildGraph, name: string): Effect[] {
  const target = graph.targets.get(name);
  return target ? [...target.effects, ...target.inheritedEffects()] : [];
}

export function effectsOn(graph: BuildGraph, name: string): Effect[] {
  const [target, ...linked] = graph.linkedInto(name);
  return target ? [...ownEffects(graph, name), ...linked.flatMap(passedOnBy), ...graph.facts.globalEffects] : [];
}

/** Whether the change can make the two commits evaluate differently. If not, the base need not be evaluated. */
export const mayDiffer = memoizeByGraph(({ facts, head }: Build): boolean => {
  const { reads, entered } = head.facts;
  const read = new Set([...entered, ...reads.flatMap(({ path, how }) => (how === 'content' ? [path] : []))]);
  return facts.files.some((file) => facts.roleOf(file) === 'cmake' || read.has(file.path) || isListed(head, file));
});

/** Whether configuring looks for a file that the change adds or removes, as a glob does. */
export const isListed = (graph: BuildGraph, file: ChangedFile): boolean =>
  file.status !== 'modified' && graph.facts.reads.some(({ path }) => pathsOf(file).some((own) => isWithin(own, path)));

type EffectTest = (effect: Effect) => boolean;

/** A setting of one of the targets that the change adds, removes or alters. Only the effects that `count` are compared. */
export function changedSetting(build: Build, targets: string[], counts: EffectTest): Evidence | undefined {
  if (!mayDiffer(build)) return undefined;
  const { facts, base, head } = build;
  const differenceIn = (effectsIn: (graph: BuildGraph) => Effect[], isOrdered = false): Difference | undefined =>
    build.compare(
      (graph) => uniqueBy(effectsIn(graph).filter(counts), ({ text }) => text),
      (own, other, side) => {
        const known = new Set(other.map(({ text }) => text));
        const effect = own.find(({ text }, index) => (isOrdered ? other[index]?.text !== text : !known.has(text)));
        return effect && { side, site: effect.site };
      },
    );
  const byLibrary = new Map<string, Difference | undefined>();
  const inLibrary = (name: string): Difference | undefined =>
    base.targets.get(name) && differenceIn((graph) => passedOnBy(graph.targets.get(name)));
  return firstOf(targets, (name) => {
    const [before, after] = [base.targets.get(name), head.targets.get(name)];
    if (!before || !after)
      return changeInCMake(facts, 'head', after?.site, say`${TheChange} adds ${name} to the build.`);
    if (before.type !== after.type)
      return changeInCMake(facts, 'head', after.site, say`${TheChange} changes what kind of target ${name} is.`);
    const difference =
      differenceIn((graph) => effectsOn(graph, name)) ??
      // The order of flags matters too.
      differenceIn((graph) => ownEffects(graph, name), true) ??
      // Two libraries may pass on the same words, which hides the loss of one.
      firstOf(head.closureOf(after).keys(), (library) => cached(byLibrary, library, () => inLibrary(library)));
    if (!difference) return undefined;
    const { side, site } = difference;
    const text = say`${TheChange} changes how ${name} is built, through ${`${site.name}()`}.`;
    return changeInCMake(facts, side, site, text);
  });
}

interface Difference {
  side: Revision;
  site: Command;
}

const flagsOf = memoize((graph: BuildGraph, name: string): Map<string, Effect> => {
  const effects = effectsOn(graph, name).filter(({ writtenFile }) => writtenFile === undefined);
  return new Map(effects.flatMap((effect) => effect.text.split(/[\s;\ue000-\uf8ff]+/).map((word) => [word, effect])));
});

export type FlagTest = (word: string, isAdded: boolean) => boolean;

/** A single word, such as a flag or a macro, that a target's settings gain or lose and that passes a test. */
export function changedFlag(build: Build, targets: string[], isWanted: FlagTest): Evidence | undefined {
  const changedIn = (name: string): Evidence | undefined =>
    build.compare(
      (graph) => flagsOf(graph, name),
      (own, other, side) => {
        const isAdded = side === 'head';
        const word = [...own.keys()].find((each) => !other.has(each) && isWanted(each, isAdded));
        if (word === undefined) return undefined;
        const text = isAdded
          ? say`${TheChange} makes ${name} compile with ${word}.`
          : say`${TheChange} removes ${word} from the flags of ${name}.`;
        const edit = build.facts.findEdit(isAdded ? '+' : '-', ['cmake'], (line) => line.includes(word));
        return edit ? citeEdit(edit, text) : changeInCMake(build.facts, side, own.get(word)?.site, text);
      },
    );
  return mayDiffer(build) ? firstOf(targets, (name) => build.base.targets.get(name) && changedIn(name)) : undefined;
}
