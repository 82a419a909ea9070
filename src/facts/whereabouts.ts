// Where the undefined symbols of a run are defined. In a large repository, the likely files are searched first.
import { isCode, isSource } from '../change/file-roles.ts';
import type { BuildGraph } from '../cmake/graph/build-graph.ts';
import { classesDefinedIn, tablegenHints } from '../llvm/tablegen.ts';
import { pathsOf } from '../model/change.ts';
import { withinLimits } from '../model/errors.ts';
import type { Failure } from '../model/failure.ts';
import { type Definition, ownersOf, SymbolLocator, type Whereabouts } from '../symbols/locate.ts';
import { unique } from '../text/collections.ts';
import { folderOf, stemOf } from '../text/paths.ts';
import type { Build } from './build.ts';
import type { Project, Revision } from './project.ts';

/** A repository with fewer source files is searched whole, which takes about a second at most. */
const MANY_SOURCES = 1500;

type Found = Map<string, Whereabouts>;

interface FailedLink {
  build: Build;
  target: string;
  symbols: string[];
}

export const newLocator = (graph: BuildGraph, names: string[]): SymbolLocator =>
  new SymbolLocator(graph, names, { hintsFor: tablegenHints, classesDefinedIn });

/** Undefined where no failed link is in the build graph. */
export async function locateSymbols(
  project: Project,
  failures: Failure[],
): Promise<Record<Revision, Found> | undefined> {
  const failed = failures.filter(({ detail }) => detail.type === 'undefined-symbols');
  const links = failed.flatMap((failure) => failedLinkOf(project, failure) ?? []);
  if (!links[0]) return undefined;
  const { base, head, change } = project.snapshots;
  const changed = change.files.flatMap(pathsOf);
  const locator = newLocator(links[0].build.head, unique(links.flatMap(({ symbols }) => symbols)));
  const found = (await searchLikelyFiles(project, locator, links, changed)) ?? (await locator.search(head, changed));
  return { head: found, base: await locator.searchAgain(base, changed) };
}

/** Judging a failure that meets a limit here meets it again, and reports it. */
function failedLinkOf(project: Project, failure: Failure): FailedLink | undefined {
  return withinLimits(() => {
    const build = project.buildFor(failure);
    const target = build.targetOf(failure)?.name;
    return target === undefined ? undefined : { build, target, symbols: failure.symbols.map(({ name }) => name) };
  });
}

/** Undefined where a file that was not searched could still change the answer. */
async function searchLikelyFiles(
  project: Project,
  locator: SymbolLocator,
  links: FailedLink[],
  changed: string[],
): Promise<Found | undefined> {
  const { head } = project.snapshots;
  const code = [...head.files.keys()].filter(isCode);
  if (code.filter(isSource).length < MANY_SOURCES) return undefined;
  const isEachFound = (found: Found, isGood: (definition: Definition, link: FailedLink) => boolean): boolean =>
    links.every((link) =>
      link.symbols.every((name) =>
        found.get(name)?.definitions.some((each) => each.isExact && !each.isConditional && isGood(each, link)),
      ),
    );

  const namesakes = code.filter((path) => locator.names.has(stemOf(path).toLowerCase()));
  const named = await locator.searchAlso(head, [...changed, ...namesakes]);
  if (isEachFound(named, isSurelyLinked)) return named;

  // Once all that the link takes in is searched, at both commits, a definition in any library settles the matter.
  const linked = withinLimits(() =>
    links.flatMap(({ build, target }) => [build.head, build.base].flatMap((graph) => sourcesLinked(graph, target))),
  );
  if (!linked) return undefined;
  const folders = new Set(linked.map(folderOf));
  const privateHeaders = code.filter((path) => !isSource(path) && folders.has(folderOf(path)));
  const found = await locator.searchAlso(head, [...linked, ...privateHeaders]);
  const isInLibrary = (definition: Definition, { build }: FailedLink): boolean =>
    ownersOf(build.head, definition).some(({ target }) => target.type !== 'executable' && target.type !== 'module');
  return isEachFound(found, (each, link) => isSurelyLinked(each, link) || isInLibrary(each, link)) ? found : undefined;
}

function sourcesLinked(graph: BuildGraph, name: string): string[] {
  const target = graph.targets.get(name);
  const targets = target ? [target, ...[...graph.closureOf(target).values()].flatMap((each) => each.target ?? [])] : [];
  return targets.flatMap(({ sources }) => sources.map(({ path }) => path));
}

function isSurelyLinked(definition: Definition, { build: { head }, target }: FailedLink): boolean {
  const failing = head.targets.get(target);
  return ownersOf(head, definition).some(({ target: owner, source }) => {
    const route = failing && head.closureOf(failing).get(owner.name);
    return !source.possible && (owner === failing || (route?.providesCode === true && !route.possible));
  });
}
