// Where the undefined symbols of a run are defined. In a large repository, the likely files are searched first.
import { pathsOf } from '../../model/change.ts';
import { unique } from '../../model/collections.ts';
import { withinLimits } from '../../model/errors.ts';
import type { Failure, LinkSymbol } from '../../model/failure.ts';
import { isCode, isSource } from '../../model/file-roles.ts';
import { memoize } from '../../model/memoize.ts';
import { pathsWhere } from '../../model/path-lists.ts';
import { baseName, folderOf, stemOf } from '../../model/text/paths.ts';
import type { Revision } from '../../model/tree.ts';
import { sourcePathsOf } from '../cmake/graph/build-graph.ts';
import type { Target } from '../cmake/graph/model.ts';
import { type Build, buildFor } from '../project/build.ts';
import type { Project } from '../project/project.ts';
import { type Definition, type Found, SymbolLocator } from '../source/locate.ts';
import { type Presence, presenceOf, rank, usersOf } from './presence.ts';

/** A repository with fewer source files is searched whole, which takes about a second at most. */
const MANY_SOURCES = 1500;

type State = Presence['state'];

/** An undefined symbol, with the link that lacks it. */
interface MissingSymbol {
  build: Build;
  target: Target;
  symbol: LinkSymbol;
}

/** Finds the undefined symbols of all the failures together. Undefined where none of their links is in a graph. */
export const locateSymbols = memoize(async (project: Project): Promise<Record<Revision, Found> | undefined> => {
  const needs = project.facts.failures.flatMap((failure) => needsOf(project, failure) ?? []);
  if (!needs[0]) return undefined;
  const { base, head, change } = project.snapshots;
  const changed = change.files.flatMap(pathsOf);
  const locator = new SymbolLocator(needs[0].build.head, unique(needs.map(({ symbol }) => symbol.name)));
  const found = (await searchLikelyFiles(project, locator, needs, changed)) ?? (await locator.search(head, changed));
  return { head: found, base: await locator.searchAgain(base, changed) };
});

/** A limit is ignored here, because the rule that judges the failure meets it again and reports it. */
function needsOf(project: Project, failure: Failure): MissingSymbol[] | undefined {
  if (failure.detail.type !== 'undefined-symbols') return undefined;
  return withinLimits(() => {
    const build = buildFor(project, failure);
    const target = build.targetOf(failure);
    return target && failure.symbols.map((symbol) => ({ build, target, symbol }));
  });
}

/** Undefined where a file that was not searched could still change the answer. */
async function searchLikelyFiles(
  project: Project,
  locator: SymbolLocator,
  needs: MissingSymbol[],
  changed: string[],
): Promise<Found | undefined> {
  const { base, head } = project.snapshots;
  const code = pathsWhere(head.files, isCode);
  const sources = code.filter(isSource);
  if (sources.length < MANY_SOURCES) return undefined;

  const sameName = code.filter((path) => locator.names.has(stemOf(path).toLowerCase()));
  let found = await locator.searchAlso(head, [...changed, ...sameName]);
  if (needs.every((need) => isDefined(need, 'head', found, 'linked'))) return found;

  // Once all that the link takes in is searched, at both commits, a definition in any library settles the matter.
  const linked = withinLimits(() => sourcePathsOf(unique(needs.flatMap(targetsLinked))));
  if (!linked) return undefined;
  const folders = new Set(linked.map(folderOf));
  const privateHeaders = code.filter((path) => !isSource(path) && folders.has(folderOf(path)));
  found = await locator.searchAlso(head, [...linked, ...privateHeaders]);
  let open = needs.filter((need) => !isDefined(need, 'head', found, 'unlinked'));
  if (open.length === 0) return found;

  // A definition that the change removed is missing whatever other libraries hold.
  const atBase = await locator.searchAgain(base, changed);
  const lost = open.filter((need) => isDefined(need, 'base', atBase, 'linked'));
  if (lost.length > 0) {
    // The change may have put an include or a macro in its place.
    found = await locator.searchAlso(head, [...project.includes.reach(changed.filter(isCode)).keys()]);
    const withMacros = await locator.searchAgain(head, changed);
    if (lost.some(({ symbol }) => withMacros.get(symbol.name)?.definitions.length)) return undefined;
  }
  open = open.filter((need) => !lost.includes(need));
  if (open.length === 0) return found;

  // A file that uses a symbol includes its declaration, and the definition is usually in a file or folder named like that header.
  found = await locator.searchAlso(head, [...project.includes.reach(open.flatMap(oneUserOf)).keys()]);
  const isSettled = (need: MissingSymbol): boolean => isDefined(need, 'head', found, 'unlinked', true);
  open = open.filter((need) => !isSettled(need));
  const headers = open.flatMap(({ symbol }) => found.get(symbol.name)?.declarations.map(({ file }) => file) ?? []);
  if (headers.length > 0) found = await locator.searchAlso(head, namedLike(headers, sources));
  return open.every(isSettled) ? found : undefined;
}

/**
 * Whether a certain definition is at least in this state. A definition whose types are spelled differently is certain
 * only once every overload has been seen.
 */
function isDefined(need: MissingSymbol, side: Revision, found: Found, state: State, sawDeclarations = false): boolean {
  const { definitions = [], hasEveryOverload } = found.get(need.symbol.name) ?? {};
  // A file that defines the symbol in several branches of an `#if` defines it on any platform.
  const isInEachBranch = ({ file }: Definition): boolean =>
    sawDeclarations && definitions.filter((other) => other.file === file && other.isExact).length > 1;
  const isSure = (definition: Definition): boolean =>
    (!definition.isConditional || isInEachBranch(definition)) &&
    (definition.isExact || (sawDeclarations && Boolean(hasEveryOverload)));
  return rank(presenceOf(need.build[side], need.target.name, definitions.filter(isSure))) >= rank({ state });
}

const targetsLinked = ({ build, target }: MissingSymbol): Target[] =>
  [build.head, build.base].flatMap((graph) => graph.linkedInto(target.name));

function oneUserOf({ build, target, symbol }: MissingSymbol): string[] {
  const [user] = usersOf(build.head, target, symbol.referencedBy.slice(0, 1));
  return user?.sources ?? target.sources.map(({ path }) => path);
}

function namedLike(headers: string[], sources: string[]): string[] {
  const folderName = (path: string): string => baseName(folderOf(path));
  const [stems, folders] = [new Set(headers.map(stemOf)), new Set(headers.map(folderName))];
  return sources.filter((path) => stems.has(stemOf(path)) || folders.has(folderName(path)));
}
