import { unique } from '../../model/collections.ts';
import type { Evidence } from '../../model/finding.ts';
import { say } from '../../model/text/prose.ts';
import { theChange, TheChange } from '../../model/text/subject.ts';
import type { Facts } from '../../triage/facts/facts.ts';
import type { BuildGraph } from '../cmake/graph/build-graph.ts';
import { type Route, stepsOf } from '../cmake/graph/link-closure.ts';
import { isOutside, type Link, type Source, spelledName } from '../cmake/graph/model.ts';
import { SOURCE_ROOT } from '../cmake/project-files.ts';
import type { Build } from '../project/build.ts';
import { changeInCMake } from '../project/places.ts';

const linksOf = (graph: BuildGraph, name: string): Link[] => {
  const target = graph.targets.get(name);
  return target ? [...target.links, ...target.objectsOf] : [];
};

export const formerLinks = ({ base }: Build, user: string, libraries: string[]): Link[] =>
  base.targets
    .get(user)
    ?.links.filter((link) => libraries.includes(link.name) || libraries.includes(spelledName(link))) ?? [];

/** The step of a route at the base that the change took away or weakened. */
export function lostStep(facts: Facts, build: Build, route: Route): Evidence {
  const steps = stepsOf(route);
  const survivor = ({ from, link }: Route): Link | undefined =>
    linksOf(build.head, from.name).find((other) => other.name === link.name && (!other.possible || link.possible));
  const removed = steps.findLast((step) => !survivor(step));
  const step = removed ?? steps.findLast((each) => survivor(each)?.visibility !== each.link.visibility) ?? route;
  const [library, holder] = [spelledName(step.link), step.from.name];
  const text = removed
    ? say`${TheChange} removes ${library} from the libraries that ${holder} links.`
    : say`After ${theChange}, ${holder} no longer passes ${library} on to the targets that link it.`;
  return changeInCMake(facts, 'base', step.link.origin, text);
}

/** What a target linked at the base, and no longer does. */
export function lostRoutes(build: Build, name: string): Route[] {
  const [before, after] = [build.base.targets.get(name), build.head.targets.get(name)];
  if (!before || !after) return [];
  const now = build.head.closureOf(after);
  return [...build.base.closureOf(before).values()].filter(
    (route) => !now.has(route.name) || (now.get(route.name)?.possible && !route.possible),
  );
}

/** A route of the base by which a library's include folders reached a target, and that the change cuts or makes private. */
export function lostInterface(build: Build, name: string): Route | undefined {
  const target = build.base.targets.get(name);
  const [before, after] = [reachedByInterface(build.base, name), reachedByInterface(build.head, name)];
  return [...(target ? build.base.closureOf(target).values() : [])].find(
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
export function lostSources(build: Build, { targets, sources }: { targets: string[]; sources: string[] }): Source[] {
  const now = new Set(sources);
  return targets.flatMap((each) => build.base.targets.get(each)?.sources ?? []).filter(({ path }) => !now.has(path));
}

/** Whether any target behind this one has its links, or their order, changed. */
export function linksDiffer(build: Build, name: string): boolean {
  const spelled = (graph: BuildGraph): string =>
    [...graph.prerequisitesOf(name)]
      .flatMap((each) => linksOf(graph, each).map((link) => `${each} ${link.name} ${link.visibility} ${link.possible}`))
      .join('\n');
  return spelled(build.base) !== spelled(build.head);
}

/** Whether the libraries behind a target hand it other flags or include folders. One outside the project may hand it any. */
export function usageRequirementsDiffer(build: Build, name: string): boolean {
  const spelled = (graph: BuildGraph): string => {
    const requirements = [...reachedByInterface(graph, name)].slice(1).flatMap((library) => {
      const target = graph.targets.get(library);
      if (!target || isOutside(target)) return [library];
      const passedOn = target.effects.filter((effect) => effect.propagates);
      // The same relative path is another folder in another library.
      return passedOn.map(({ text }) =>
        text.includes('include_dir') && !text.includes(SOURCE_ROOT) ? text + target.folder : text,
      );
    });
    return unique(requirements).join('\n');
  };
  return spelled(build.base) !== spelled(build.head);
}
