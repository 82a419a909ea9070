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
    const queue: (Route | undefined)[] = [undefined];
    const visited = new Set([start.name]);
    for (const previous of queue) {
      const from = previous ? previous.target : start;
      for (const { route, isFollowed } of from ? routesFrom(targets, from, previous) : []) {
        if ((route.possible && !allowPossible) || route.name === start.name) continue;
        const known = routes.get(route.name);
        if (!known || (route.providesCode && !known.providesCode)) routes.set(route.name, route);
        if (isFollowed && !visited.has(route.name)) queue.push(route);
        if (isFollowed) visited.add(route.name);
      }
    }
  }
  return routes;
}

function* routesFrom(
  targets: ReadonlyMap<string, Target>,
  from: Target,
  previous?: Route,
): Iterable<{ route: Route; isFollowed: boolean }> {
  const routeBy = (link: Link, providesCode: boolean, isMerged: boolean): Route => {
    const possible = link.possible || Boolean(previous?.possible);
    return {
      name: link.name,
      target: targets.get(link.name),
      link,
      from,
      previous,
      possible,
      providesCode,
      isMerged,
    };
  };
  // `$<TARGET_OBJECTS>` takes the objects and none of their dependencies.
  for (const link of from.objectsOf) {
    yield { route: routeBy(link, true, !previous || link.visibility !== 'private'), isFollowed: false };
  }
  for (const link of from.links) {
    const isFollowed = passesEverythingOn(from) || link.visibility !== (previous ? 'private' : 'interface');
    const isObjectLibrary = targets.get(link.name)?.type === 'object';
    // Only a direct link takes in an object library's objects.
    const takesObjects = isObjectLibrary && link.visibility !== 'interface' && from.type !== 'object';
    if (isFollowed || takesObjects)
      yield { route: routeBy(link, !isObjectLibrary || takesObjects, takesObjects && !previous), isFollowed };
  }
}

/** The names from the starting target to the end of a route. */
export function namesAlong(route: Route): string[] {
  return [...stepsOf(route).map((step) => step.from.name), route.name];
}

export function stepsOf(route: Route): Route[] {
  const steps: Route[] = [];
  for (let step: Route | undefined = route; step; step = step.previous) steps.push(step);
  return steps.reverse();
}
