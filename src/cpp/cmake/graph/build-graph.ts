// The questions that can be asked of a finished build: what a target links, compiles and waits for.
import { addTo, best, cached, groupBy, unique } from '../../../model/collections.ts';
import { memoize } from '../../../model/memoize.ts';
import {
  artifactStem,
  baseName,
  endsWithPath,
  folderOf,
  isLibraryFile,
  targetNameInObjectPath,
  withoutLeadingDots,
  withSlashes,
} from '../../../model/text/paths.ts';
import type { BuildRule, Effect, GraphFacts, Link, Source, Target } from './model.ts';

export interface Ownership {
  target: Target;
  source: Source;
}

export class BuildGraph {
  readonly targets: ReadonlyMap<string, Target>;
  readonly #owners = new Map<string, Ownership[]>();
  readonly #byOutput: Map<string, Target[]>;
  readonly #aliases = new Map<string, Target>();
  readonly #closures = new Map<Target, Closure>();
  #rulesByTarget: Map<string | undefined, BuildRule[]> | undefined;

  constructor(
    targets: Target[],
    readonly facts: GraphFacts,
  ) {
    this.targets = new Map(targets.map((target) => [target.name, target]));
    const built = targets.filter((target) => ['executable', 'static', 'shared', 'module'].includes(target.type));
    this.#byOutput = groupBy(built, (target) => target.outputName.replace(/^lib/, ''));
    for (const target of targets) {
      for (const alias of target.aliases) this.#aliases.set(alias, target);
      for (const source of target.sources) addTo(this.#owners, source.path, { target, source });
    }
  }

  find(name: string): Target | undefined {
    return this.targets.get(name) ?? this.#aliases.get(name);
  }

  /** Those of these names that are targets. */
  findAll(names: Iterable<string>): Target[] {
    return [...names].flatMap((name) => this.find(name) ?? []);
  }

  ownersOf(path: string): Ownership[] {
    return this.#owners.get(path) ?? [];
  }

  /** Everything on the target's link line, with the route to each. */
  closureOf(target: Target): Closure {
    return cached(this.#closures, target, () => linkClosure(this.targets, target));
  }

  /** The same by name. A target that this graph lacks links nothing. */
  routesOf(name: string): Closure {
    const target = this.targets.get(name);
    return target ? this.closureOf(target) : new Map();
  }

  /** A target, and every target of the project that it links. */
  linkedInto(name: string): Target[] {
    const target = this.targets.get(name);
    return target ? [target, ...[...this.closureOf(target).values()].flatMap((route) => route.target ?? [])] : [];
  }

  /** The target that builds a file named in a log: a program, a library or an object. */
  targetFor(file: string): Target | undefined {
    const path = withSlashes(file);
    const named = this.find(targetNameInObjectPath(path) ?? '');
    if (named) return named;
    const stem = artifactStem(path).replace(/^lib/, '');
    const isOfItsKind = ({ type }: Target): boolean => isLibraryFile(path) === (type !== 'executable');
    const fit = ({ buildFolder, type }: Target): number =>
      Number(endsWithPath(folderOf(path), buildFolder)) + 2 * Number(path.endsWith('.a') === (type === 'static'));
    // Version suffixes (clang-21) and debug postfixes (food) are not part of the output name.
    for (const name of [stem, stem.replace(/-[\d.]{1,20}(?:git)?$/, ''), stem.replace(/[-_]?(?:d|debug)$/, '')]) {
      const [match] = best(this.#byOutput.get(name)?.filter(isOfItsKind) ?? [], fit);
      if (match) return match;
    }
    return this.find(baseName(path));
  }

  /** The sources compiled into a target, with those of the object libraries that it takes in. */
  compiledInto(target: Target): Ownership[] {
    const objects = [...this.closureOf(target).values()].flatMap((route) => (route.isMerged && route.target) || []);
    return [target, ...objects].flatMap((owner) => owner.sources.map((source) => ({ target: owner, source })));
  }

  /** For an object library that is part of one library, that library; else the target itself. */
  libraryHolding(target: Target): Target {
    if (target.type !== 'object') return target;
    const takesIt = ({ type, objectsOf, links }: Target): boolean =>
      (type === 'static' || type === 'shared') &&
      [...objectsOf, ...links].some((link) => link.name === target.name && link.visibility !== 'interface');
    const [holder, another] = [...this.targets.values()].filter(takesIt);
    return holder && !another ? holder : target;
  }

  /** The rules that write a file, given as an include or a log spells it. */
  rulesFor(file: string): BuildRule[] {
    const tail = withoutLeadingDots(withSlashes(file));
    const matches = (output: string): boolean =>
      endsWithPath(output, tail) || endsWithPath(tail, output.split('/').slice(2).join('/'));
    return this.facts.rules.filter((rule) => rule.outputs.some(matches));
  }

  /** The targets that run a rule. */
  generatorsOf(rule: BuildRule): Target[] {
    const needsIt = ({ inputs }: BuildRule): boolean => inputs.some((input) => rule.outputs.includes(input));
    const consumers = this.facts.rules.filter((other) => other === rule || needsIt(other));
    const names = new Set(rule.outputs.map(baseName));
    const listing = [...this.targets.values()].filter(
      (target) => target.folder === rule.folder && target.sources.some((source) => names.has(baseName(source.path))),
    );
    return [...consumers.flatMap((consumer) => this.targets.get(consumer.target ?? '') ?? []), ...listing];
  }

  /** Every target that is built before this one. */
  prerequisitesOf(start: string): Set<string> {
    const names = new Set(this.targets.has(start) ? [start] : []);
    for (const name of names) {
      const next = this.targets.get(name);
      for (const edge of next ? [...next.links, ...next.objectsOf, ...next.dependencies] : []) names.add(edge.name);
      for (const input of this.rulesOf(name).flatMap((rule) => rule.inputs))
        names.add(this.find(input)?.name ?? this.find(baseName(input))?.name ?? input);
    }
    return names;
  }

  /** The commands that belong to a target. */
  rulesOf(target: string): BuildRule[] {
    return (this.#rulesByTarget ??= groupBy(this.facts.rules, (rule) => rule.target)).get(target) ?? [];
  }
}

export const sourcePathsOf = (targets: Target[]): string[] =>
  unique(targets.flatMap(({ sources }) => sources.map(({ path }) => path)));

/** Each effect on any target, with the first target that has it. */
export const allEffectsIn = memoize((graph: BuildGraph): ReadonlyMap<Effect, Target> => {
  const effects = new Map<Effect, Target>();
  // A custom target compiles nothing, so it comes last, and gets only the effects that no other target has.
  const targets = [...graph.targets.values()].sort((a, b) => Number(a.type === 'custom') - Number(b.type === 'custom'));
  for (const target of targets)
    for (const list of [target.effects, target.inheritedEffects()])
      for (const effect of list) if (!effects.has(effect)) effects.set(effect, target);
  return effects;
});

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

type Closure = ReadonlyMap<string, Route>;

/** A target with no link step of its own hands all its dependencies to whoever links it. */
const passesEverythingOn = (target: Target): boolean => !['executable', 'shared', 'module'].includes(target.type);

/** Follows links as CMake does: an archive brings its private dependencies along, and a shared library does not. */
function linkClosure(targets: ReadonlyMap<string, Target>, start: Target): Closure {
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
