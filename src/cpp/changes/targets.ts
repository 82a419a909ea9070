// How a target's settings, libraries and sources differ between the two commits.
import { type ChangedFile, pathsOf } from '../../model/change.ts';
import { cached, firstOf, unique, uniqueBy } from '../../model/collections.ts';
import type { Evidence } from '../../model/finding.ts';
import { memoize } from '../../model/memoize.ts';
import { isWithin } from '../../model/text/paths.ts';
import { say } from '../../model/text/prose.ts';
import { TheChange, theChange } from '../../model/text/subject.ts';
import type { Revision } from '../../model/tree.ts';
import { citeEdit } from '../../triage/facts/evidence.ts';
import { type BuildGraph, type Route, sourcePathsOf, stepsOf } from '../cmake/graph/build-graph.ts';
import { type Effect, isOutside, type Link, type Source, spelledName, type Target } from '../cmake/graph/model.ts';
import type { Command } from '../cmake/language/parser.ts';
import { SOURCE_ROOT } from '../cmake/project-files.ts';
import { type Build, memoizeByGraph } from '../project/build.ts';
import { changeInCMake } from '../project/places.ts';

const passedOnBy = (target: Target | undefined): Effect[] =>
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

const linksOf = (graph: BuildGraph, name: string): Link[] => {
  const target = graph.targets.get(name);
  return target ? [...target.links, ...target.objectsOf] : [];
};

export const formerLinks = ({ base }: Build, user: string, libraries: string[]): Link[] =>
  base.targets
    .get(user)
    ?.links.filter((link) => libraries.includes(link.name) || libraries.includes(spelledName(link))) ?? [];

/** The step of a route at the base that the change took away or weakened. */
export function lostStep({ facts, head }: Build, route: Route): Evidence {
  const steps = stepsOf(route);
  const survivor = ({ from, link }: Route): Link | undefined =>
    linksOf(head, from.name).find((other) => other.name === link.name && (!other.possible || link.possible));
  const removed = steps.findLast((step) => !survivor(step));
  const step = removed ?? steps.findLast((each) => survivor(each)?.visibility !== each.link.visibility) ?? route;
  const [library, holder] = [spelledName(step.link), step.from.name];
  const text = removed
    ? say`${TheChange} removes ${library} from the libraries that ${holder} links.`
    : say`After ${theChange}, ${holder} no longer passes ${library} on to the targets that link it.`;
  return changeInCMake(facts, 'base', step.link.origin, text);
}

/** What a target linked at the base, and no longer does. */
export const lostRoutes = memoize(({ base, head }: Build, target: Target): Route[] => {
  const now = head.closureOf(target);
  return [...base.routesOf(target.name).values()].filter(
    ({ name, possible }) => !now.has(name) || (now.get(name)?.possible && !possible),
  );
});

/** A route of the base by which a library's include folders reached a target, and that the change cuts or makes private. */
export function lostInterface({ base, head }: Build, name: string): Route | undefined {
  const [before, after] = [reachedByInterface(base, name), reachedByInterface(head, name)];
  return [...base.routesOf(name).values()].find(
    (route) => before.has(route.name) && !after.has(route.name) && (route.target || route.name.includes('::')),
  );
}

/** The libraries whose usage requirements apply to a target: its own links, and whatever those do not keep private. */
function reachedByInterface(graph: BuildGraph, name: string): Set<string> {
  const names = new Set([name]);
  for (const from of names) {
    const hidden = from === name ? 'interface' : 'private';
    for (const link of graph.targets.get(from)?.links ?? []) if (link.visibility !== hidden) names.add(link.name);
  }
  return names;
}

/** The sources that the targets behind a link compiled at the base, and no longer do. */
export const lostSources = memoize(({ base, head }: Build, { name }: Target): Source[] => {
  const targets = head.linkedInto(name);
  const now = new Set(sourcePathsOf(targets));
  return targets.flatMap((each) => base.targets.get(each.name)?.sources ?? []).filter(({ path }) => !now.has(path));
});

/** Whether any target behind this one has its links, or their order, changed. */
export const linksDiffer = (build: Build, name: string): boolean =>
  build.differsIn((graph) =>
    [...graph.prerequisitesOf(name)]
      .flatMap((each) => linksOf(graph, each).map((link) => `${each} ${link.name} ${link.visibility} ${link.possible}`))
      .join('\n'),
  );

/** Whether the libraries behind a target hand it other flags or include folders. One outside the project may hand it any. */
export const usageRequirementsDiffer = (build: Build, name: string): boolean =>
  build.differsIn((graph) => {
    const requirements = [...reachedByInterface(graph, name)].slice(1).flatMap((library) => {
      const target = graph.targets.get(library);
      if (!target || isOutside(target)) return [library];
      // The same relative path is another folder in another library.
      return passedOnBy(target).map(({ text }) =>
        text.includes('include_dir') && !text.includes(SOURCE_ROOT) ? text + target.folder : text,
      );
    });
    return unique(requirements).join('\n');
  });
