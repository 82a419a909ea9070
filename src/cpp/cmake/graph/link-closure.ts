import type { Link, Target } from './model.ts';

export interface Route {
  name: string;
  /** Undefined for a system library or a flag. */
  target?: Target;
  link: Link;
  /** The target that declares the link, and the route to that one unless it is the start. */
  from: Target;
  previous?: Route;
  possible: boolean;
  /** Its code is there for the linker: not so for an object library that is only reached through others. */
  providesCode: boolean;
  /** Its objects are part of the starting target itself. */
  isMerged: boolean;
}

export type Closure = ReadonlyMap<string, Route>;

/** A target with no link step of its own hands all its dependencies to whoever links it. */
const passesEverythingOn = (target: Target): boolean => !['executable', 'shared', 'module'].includes(target.type);

/** Follows links as CMake does: an archive brings its private dependencies along, and a shared library does not. */
export function linkClosure(targets: ReadonlyMap<string, Target>, start: Target): Closure {
  const routes = new Map<string, Route>();
  // Sure links first, so that a route counts as possible only where there is no sure one.
  for (const allowPossible of [false, true]) {
    /** The targets whose links are still to be followed, each with the route to it. */
    const queue: [Target, Route?][] = [[start]];
    const visited = new Set([start.name]);
    for (const [from, previous] of queue) {
      const add = (link: Link, providesCode: boolean, isMerged: boolean, isFollowed = false): void => {
        const { name } = link;
        const possible = link.possible || Boolean(previous?.possible);
        if ((possible && !allowPossible) || name === start.name) return;
        const route = { name, target: targets.get(name), link, from, previous, possible, providesCode, isMerged };
        const known = routes.get(name);
        if (!known || (providesCode && !known.providesCode)) routes.set(name, route);
        if (isFollowed && route.target && !visited.has(name)) queue.push([route.target, route]);
        if (isFollowed) visited.add(name);
      };
      // `$<TARGET_OBJECTS>` takes the objects and none of their dependencies.
      for (const link of from.objectsOf) add(link, true, !previous || link.visibility !== 'private');
      for (const link of from.links) {
        const isFollowed = passesEverythingOn(from) || link.visibility !== (previous ? 'private' : 'interface');
        const isObjectLibrary = targets.get(link.name)?.type === 'object';
        // Only a direct link takes in an object library's objects.
        const takesObjects = isObjectLibrary && link.visibility !== 'interface' && from.type !== 'object';
        if (isFollowed || takesObjects)
          add(link, !isObjectLibrary || takesObjects, takesObjects && !previous, isFollowed);
      }
    }
  }
  return routes;
}

/** The links of a route, from the starting target onward. */
export function stepsOf(route: Route): Route[] {
  const steps: Route[] = [];
  for (let step: Route | undefined = route; step; step = step.previous) steps.push(step);
  return steps.reverse();
}
