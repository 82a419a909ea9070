// The ways to give a target a link or a dependency that it lacks.
import { diffLines } from 'diff';
import { best, firstOf, groupBy, unique } from '../../../model/collections.ts';
import { folderOf, isWithin } from '../../../model/text/paths.ts';
import type { BuildGraph } from '../graph/build-graph.ts';
import { isOutside, type Link, spelledName, type Target } from '../graph/model.ts';
import type { Token } from '../language/parser.ts';
import { isUnknown } from '../language/unknown.ts';
import { insertAfter, insertCommand, insertInList, type Insertion, insertKeyword } from './insertions.ts';
import type { Patcher } from './patcher.ts';

interface LinkRequest {
  user: string;
  libraries: string[];
  /** The links as the base had them, if it did: their spelling and visibility are kept. */
  former: Link[];
  /** A library's name in a list of components, if it has one. */
  componentName(library: string): string | undefined;
}

type Spelled = Link & { origin: Token };

const MOST_LISTS_TRIED = 2;
const isLiteral = (link: Link): link is Spelled =>
  link.origin?.kind === 'unquoted' && /^[\w:.+-]+$/.test(link.origin.text);
const isKeyword = (token: Token, graph: BuildGraph): boolean =>
  /^[A-Z_]{3,}$/.test(token.text) && !graph.find(token.text) && !graph.find(`LLVM${token.text}`);

export const closesCycle = (graph: BuildGraph, user: string, library: string): boolean =>
  graph.prerequisitesOf(library).has(user);

/** The targets that name a library among their own links. */
const linkersOf = ({ targets }: BuildGraph, library: string): string[] =>
  [...targets.values()].flatMap(({ name, links }) => (links.some((link) => link.name === library) ? name : []));

/** Links libraries to a target, in the style of its own file. Returns whether a way was found. */
export function addLinks(patcher: Patcher, request: LinkRequest): boolean {
  const { user, libraries } = request;
  const target = patcher.graph.targets.get(user);
  if (!target || libraries.some((library) => closesCycle(patcher.graph, user, library))) return false;
  const before = patcher.graph;
  const isLinked = (graph: BuildGraph, library: string): boolean => {
    // A list that several targets share gives the link to them all.
    const earlier = linkersOf(before, library);
    const gained = linkersOf(graph, library).filter((name) => !earlier.includes(name));
    const isSure = graph.targets.get(user)?.links.some((link) => link.name === library && !link.possible);
    return isSure === true && !gained.some((name) => closesCycle(graph, name, library));
  };
  const works = (graph: BuildGraph): boolean => libraries.every((library) => isLinked(graph, library));
  return patcher.tryEach(candidates(patcher, target, request), works);
}

function* candidates(patcher: Patcher, target: Target, request: LinkRequest): Iterable<Insertion[]> {
  const { graph } = patcher;
  const { libraries, former, componentName } = request;
  const components = libraries.map(componentName);
  const areComponents =
    components.every((name) => name !== undefined) && (former.length === 0 || former.some((link) => link.isComponent));
  const names = libraries.map((library) => spellingOf(graph, library, former));
  const visibility = former[0]?.visibility ?? (target.type === 'interface' ? 'interface' : 'private');
  const isOwn = (file: string): boolean =>
    file === target.site.file || (isWithin(folderOf(file), target.folder) && file.endsWith('CMakeLists.txt'));
  const siblings = target.links
    .filter(isLiteral)
    .filter((link) => !link.possible && isOwn(link.origin.command.file) && (areComponents || !link.isComponent));
  const keywordBefore = ({ origin }: Spelled): Token | undefined =>
    origin.command.tokens.findLast((token) => token.start < origin.start && isKeyword(token, graph));
  const lists = [...groupBy(siblings, (link) => keywordBefore(link) ?? link.origin.command).values()];
  const score = ([link]: Spelled[]): number =>
    4 * Number(link?.isComponent ?? false) +
    2 * Number(graph.targets.has(link?.name ?? '')) +
    Number(link?.visibility === visibility);

  for (const list of lists.sort((a, b) => score(b) - score(a)).slice(0, MOST_LISTS_TRIED)) {
    const link = list[0] as Spelled;
    const { command } = link.origin;
    const source = patcher.textAt(command.file);
    const needsOwnKeyword =
      link.visibility !== visibility &&
      command.name === 'target_link_libraries' &&
      keywordBefore(link) &&
      (former.length > 0 || link.visibility === 'interface');
    const tokens = unique(list.map(({ origin }) => origin)).sort((a, b) => a.start - b.start);
    const words = (link.isComponent ? (components as string[]) : names).toSorted();
    if (needsOwnKeyword)
      yield [insertAfter(source, command.tokens.at(-1) as Token, [visibility.toUpperCase(), ...names].join(' '))];
    else if (tokens.length === 1 && !link.isComponent)
      yield names.map((word) => insertAfter(source, link.origin, word));
    else yield words.map((word) => insertInList(source, tokens, word));
  }

  const source = patcher.textAt(target.site.file);
  const peer = firstOf(graph.targets.values(), ({ site, links }) => {
    if (site.name !== target.site.name) return undefined;
    const wantsComponent = areComponents && links.some((link) => link.isComponent);
    const own = links.filter(isLiteral).filter(({ origin }) => origin.command === site);
    return own.find((link) => !!link.isComponent === wantsComponent);
  });
  const keyword = peer && keywordBefore(peer)?.text;
  if (keyword) {
    const words = peer.isComponent ? (components as string[]) : names;
    const empty = target.site.tokens.find((token) => token.text === keyword);
    yield empty
      ? words.map((word) => insertAfter(source, empty, word))
      : [insertKeyword(source, target.site, keyword, words)];
  }
  const args = [...(target.usesPlainSignature ? [] : [visibility.toUpperCase()]), ...names];
  yield [insertCommand(source, target, 'target_link_libraries', args)];
  // A package's variable has no value above its find_package().
  const last = target.links.findLast(({ origin }) => origin?.command.file === target.site.file)?.origin?.command;
  if (last) yield [insertCommand(source, target, 'target_link_libraries', args, last)];
}

/** The base's spelling; else the one that the project uses most; else its alias. */
function spellingOf(graph: BuildGraph, library: string, former: Link[]): string {
  const unknown = former.find((link) => link.name === library && isUnknown(library));
  if (unknown) return spelledName(unknown);
  const namesIt = ({ name, isComponent, origin }: Spelled): boolean =>
    name === library && !isComponent && graph.find(origin.text)?.name === library;
  const spelledAs = (links: Link[]): string[] =>
    links.flatMap((link) => (isLiteral(link) && namesIt(link) ? link.origin.text : []));
  const uses = groupBy(spelledAs([...graph.targets.values()].flatMap((target) => target.links)), (text) => text);
  const usual = best([...uses], ([, all]) => all.length)[0]?.[0];
  const alias = graph.targets.get(library)?.aliases.find((each) => each.includes('::'));
  return spelledAs(former)[0] ?? usual ?? alias ?? library;
}

/** Makes one target wait for another. Returns whether that worked. */
export function addDependency(patcher: Patcher, name: string, generator: string): boolean {
  const target = patcher.graph.targets.get(name);
  if (!target || closesCycle(patcher.graph, name, generator)) return false;
  const insertion = insertCommand(patcher.textAt(target.site.file), target, 'add_dependencies', [generator]);
  const waits = ({ targets }: BuildGraph): boolean =>
    targets.get(name)?.dependencies.some((dependency) => dependency.name === generator) ?? false;
  return patcher.tryEach([[insertion]], waits);
}

const MOST_DELETIONS_TRIED = 3;
const MOST_LINE_EDITS = 2000;

/**
 * Puts back a deletion that took a library from several targets, as in a function that they share: a link for each
 * target in the log would leave the build to stop at the next. Likewise for a library outside the project, whose link
 * may need the condition that it stood under. `before` has the base's text of each edited file.
 * Returns the targets that have the link again.
 */
export function restoreLink(
  patcher: Patcher,
  library: string,
  base: BuildGraph,
  before: Map<string, string>,
): string[] {
  const kept = linkersOf(patcher.graph, library);
  const lost = linkersOf(base, library).filter((name) => !kept.includes(name) && patcher.graph.targets.has(name));
  if (lost.length < (isOutside(base.targets.get(library)) ? 1 : 2)) return [];
  const { targets } = patcher.graph;
  const deletions = [...before].flatMap(([file, text]) => deletionsFrom(file, text, patcher.textAt(file)));
  const works = (graph: BuildGraph): boolean => {
    const linkers = linkersOf(graph, library);
    const isLinked = (name: string): boolean => linkers.includes(name) && !closesCycle(graph, name, library);
    return graph.targets.size === targets.size && lost.every(isLinked);
  };
  const candidates = deletions.slice(0, MOST_DELETIONS_TRIED).map((deletion) => [deletion]);
  return patcher.tryEach(candidates, works) ? lost : [];
}

/** The edits that only take text away, each as the insertion that undoes it. */
function deletionsFrom(file: string, text: string, now: string): Insertion[] {
  const parts = diffLines(text, now, { maxEditLength: MOST_LINE_EDITS }) ?? [];
  let offset = 0;
  return parts.flatMap(({ value, removed }, index) => {
    if (!removed) {
      offset += value.length;
      return [];
    }
    const next = parts[index + 1];
    const rest = next?.added ? next.value : '';
    let same = 0;
    while (same < rest.length && rest[same] === value[same]) same++;
    const deleted = value.slice(same, same + value.length - rest.length);
    const isDeletion = rest.slice(0, same) + deleted + rest.slice(same) === value;
    return isDeletion ? [{ file, offset: offset + same, text: deleted }] : [];
  });
}
