// The libraries and sources that a target had at the base, and no longer has.
import { unique } from '../../model/collections.ts';
import type { Evidence } from '../../model/finding.ts';
import { memoize } from '../../model/memoize.ts';
import { say } from '../../model/text/prose.ts';
import { theChange, TheChange } from '../../model/text/subject.ts';
import { type BuildGraph, sourcePathsOf } from '../cmake/graph/build-graph.ts';
import { type Route, stepsOf } from '../cmake/graph/link-closure.ts';
import { isOutside, type Link, type Source, spelledName, type Target } from '../cmake/graph/model.ts';
import { SOURCE_ROOT } from '../cmake/project-files.ts';
import type { Build } from '../project/build.ts';
import { changeInCMake } from '../project/places.ts';
import { passedOnBy } from './settings.ts';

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
