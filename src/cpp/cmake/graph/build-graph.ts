import { addTo, best, cached, groupBy } from '../../../model/collections.ts';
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
import type { GraphFacts } from './facts.ts';
import { type Closure, linkClosure } from './link-closure.ts';
import type { BuildRule, Effect, Source, Target } from './model.ts';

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
  #effects: Map<Effect, Target> | undefined;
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

  /** Each effect on any target, with the first target that has it. */
  get effects(): ReadonlyMap<Effect, Target> {
    if (this.#effects) return this.#effects;
    const effects = new Map<Effect, Target>();
    // A custom target compiles nothing, so it stands only for effects that no other has.
    const customLast = [...this.targets.values()].sort(
      (a, b) => Number(a.type === 'custom') - Number(b.type === 'custom'),
    );
    for (const target of customLast)
      for (const list of [target.effects, target.inheritedEffects()])
        for (const effect of list) if (!effects.has(effect)) effects.set(effect, target);
    return (this.#effects = effects);
  }

  find(name: string): Target | undefined {
    return this.targets.get(name) ?? this.#aliases.get(name);
  }

  ownersOf(path: string): Ownership[] {
    return this.#owners.get(path) ?? [];
  }

  /** Everything on the target's link line, with the route to each. */
  closureOf(target: Target): Closure {
    return cached(this.#closures, target, () => linkClosure(this.targets, target));
  }

  /** The target that builds a file named in a log: a program, a library or an object. */
  targetFor(file: string): Target | undefined {
    const path = withSlashes(file);
    const named = this.find(targetNameInObjectPath(path) ?? '');
    if (named) return named;
    const stem = artifactStem(path).replace(/^lib/, '');
    // Version suffixes (clang-21) and debug postfixes (food) are not part of the output name.
    for (const name of [stem, stem.replace(/-[\d.]{1,20}(?:git)?$/, ''), stem.replace(/[-_]?(?:d|debug)$/, '')]) {
      const candidates = (this.#byOutput.get(name) ?? []).filter(
        (target) => isLibraryFile(path) === (target.type !== 'executable'),
      );
      const isArchive = path.endsWith('.a');
      const [match] = best(
        candidates,
        (target) =>
          Number(endsWithPath(folderOf(path), target.buildFolder)) +
          2 * Number(isArchive === (target.type === 'static')),
      );
      if (match) return match;
    }
    return this.find(baseName(path));
  }

  /** The sources compiled into a target, with those of the object libraries that it takes in. */
  compiledInto(target: Target): Ownership[] {
    const objects = [...this.closureOf(target).values()]
      .filter((route) => route.isMerged)
      .flatMap((route) => route.target ?? []);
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
    const consumers = this.facts.rules.filter(
      (other) => other === rule || other.inputs.some((input) => rule.outputs.includes(input)),
    );
    const names = new Set(rule.outputs.map(baseName));
    const listing = [...this.targets.values()].filter(
      (target) => target.folder === rule.folder && target.sources.some((source) => names.has(baseName(source.path))),
    );
    return [...consumers.flatMap((consumer) => this.targets.get(consumer.target ?? '') ?? []), ...listing];
  }

  /** Every target that is built before this one. */
  prerequisitesOf(target: Target): Set<string> {
    const rules = (this.#rulesByTarget ??= groupBy(this.facts.rules, (rule) => rule.target));
    const names = new Set([target.name]);
    for (const name of names) {
      const next = this.targets.get(name);
      for (const edge of next ? [...next.links, ...next.objectsOf, ...next.dependencies] : []) names.add(edge.name);
      for (const input of (rules.get(name) ?? []).flatMap((rule) => rule.inputs))
        names.add(this.find(input)?.name ?? this.find(baseName(input))?.name ?? input);
    }
    return names;
  }
}
