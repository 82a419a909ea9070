import { best } from '../../model/collections.ts';
import { baseName, isLibraryFile, stemOf, withSlashes } from '../../model/text/paths.ts';
import type { BuildGraph, Route } from '../cmake/graph/build-graph.ts';
import type { Source, Target } from '../cmake/graph/model.ts';
import { type Definition, ownersOf } from '../source/locate.ts';

/** From the worst to the best. `possible` is linked only under a condition that could not be decided. */
const STATES = ['undefined', 'unlisted', 'unlinked', 'possible', 'linked'] as const;

/** Whether a symbol's definition is part of one target's link, and if not, what is missing. */
export interface Presence {
  state: (typeof STATES)[number];
  definition?: Definition;
  owner?: Target;
  source?: Source;
  /** Undefined where the owner is the target itself, or is not linked. */
  route?: Route;
}

export const rank = (presence: Presence): number => STATES.indexOf(presence.state);

export function presenceOf(graph: BuildGraph, targetName: string, definitions: Definition[]): Presence {
  const target = graph.targets.get(targetName);
  const closure = graph.routesOf(targetName);
  const candidates = definitions.flatMap((definition): Presence[] => [
    { state: 'unlisted', definition },
    ...ownersOf(graph, definition).map(({ target: owner, source }): Presence => {
      const route = closure.get(owner.name);
      if (owner === target || route?.providesCode)
        return { state: source.possible || route?.possible ? 'possible' : 'linked', definition, owner, source, route };
      // Nothing can link another program's sources.
      return owner.type === 'executable' || owner.type === 'module'
        ? { state: 'unlisted', definition }
        : { state: 'unlinked', definition, owner: graph.libraryHolding(owner), source };
    }),
  ]);
  const score = (presence: Presence): number =>
    4 * rank(presence) + 2 * Number(presence.definition?.isExact) + Number(!presence.definition?.isConditional);
  return best(candidates, score)[0] ?? { state: 'undefined' };
}

/** The libraries on a link line, in order. Undefined where the log hides the line in a response file. */
export function libraryFilesIn(command: string | undefined): string[] | undefined {
  const words = command?.split(/\s+/).map((word) => word.replace(/^"|"$/g, '')) ?? [];
  const isHidden = words.some((word) => /^(?:-Wl,)?@(?!rpath|loader_path|executable_path)/.test(word));
  if (isHidden || !words.some((word) => /\.o(?:bj)?$/.test(word))) return undefined;
  const files = words.flatMap((word, index) => {
    if (words[index - 1] === '-o') return [];
    if (/^-l./.test(word)) return `lib${word.slice(2)}.a`;
    return word.startsWith('-Wl,') ? word.split(',') : word;
  });
  return files.filter(isLibraryFile);
}

/** The libraries on a link line that the project builds. */
export const librariesOnLinkLine = (graph: BuildGraph, command: string | undefined): string[] | undefined =>
  libraryFilesIn(command)?.flatMap((file) => graph.targetFor(file)?.name ?? []);

/** A place that uses a symbol. */
export interface User {
  target: Target;
  sources: string[];
}

/** The targets and sources behind a linker's "referenced by" objects. */
export function usersOf(graph: BuildGraph, failing: Target, references: string[]): User[] {
  return references.flatMap((reference) => {
    const [, archive, member] = /^(.*)\(([^()]*)\)$/.exec(withSlashes(reference)) ?? [];
    const name = stemOf(member ?? reference);
    const isNamed = ({ path }: Source): boolean => baseName(path) === name || stemOf(path) === name;
    // Some linkers give an object's name alone.
    const compilesIt = (target: Target): boolean => graph.compiledInto(target).some(({ source }) => isNamed(source));
    const compiling = (): Target => graph.linkedInto(failing.name).find(compilesIt) ?? failing;
    const holder =
      graph.targetFor(archive ?? reference) ?? (archive || isLibraryFile(reference) ? undefined : compiling());
    if (!holder) return [];
    const compiled = graph.compiledInto(holder);
    const named = compiled.filter(({ source }) => isNamed(source));
    return [{ target: holder, sources: (named.length > 0 ? named : compiled).map(({ source }) => source.path) }];
  });
}
