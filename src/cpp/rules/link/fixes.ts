// The link or the source that a failed link lacks, and the patch that adds it.
import { best, cached, groupBy, unique } from '../../../model/collections.ts';
import { withinLimits } from '../../../model/errors.ts';
import type { Finding, Fix, LinkNeed } from '../../../model/finding.ts';
import { memoize } from '../../../model/memoize.ts';
import { folderOf, isWithin, stemOf } from '../../../model/text/paths.ts';
import type { Facts } from '../../../triage/facts/facts.ts';
import { formerLinks } from '../../changes/targets.ts';
import { addLinks, closesCycle, restoreLink } from '../../cmake/fix/add-link.ts';
import { addSource } from '../../cmake/fix/add-source.ts';
import type { Patcher } from '../../cmake/fix/patcher.ts';
import type { BuildGraph } from '../../cmake/graph/build-graph.ts';
import type { Target } from '../../cmake/graph/model.ts';
import { componentNameOf } from '../../llvm/components.ts';
import { type Build, buildOf } from '../../project/build.ts';
import { includesIn } from '../../source/includes.ts';
import type { LinkCase, SymbolOutcome } from './symbol-case.ts';

/** Each edit is checked by evaluating the project again. */
const MOST_SOURCES_ADDED = 6;
const MOST_LINKS_ADDED = 50;
const MOST_PATCHES = 20;

/** Whether linking one library brings another. */
function brings(graph: BuildGraph, library: string, other: string): boolean {
  const route = graph.routesOf(library).get(other);
  if (!route?.providesCode) return false;
  return graph.targets.get(library)?.type !== 'shared' || (!route.previous && route.link.visibility !== 'private');
}

/** The libraries that no other among them brings, the one that brings most first. */
function roots(graph: BuildGraph, needs: { library: string }[]): string[] {
  const libraries = needs.map(({ library }) => library);
  const reach = (library: string): number => libraries.filter((other) => brings(graph, library, other)).length;
  const sorted = unique(libraries).sort((a, b) => reach(b) - reach(a));
  return sorted.filter((library, index) => !sorted.slice(0, index).some((other) => brings(graph, other, library)));
}

/** Which links are lacking. `withLinkPatches` writes the patch, once every failure is judged. */
export function linkFix({ build, target }: LinkCase, outcomes: SymbolOutcome[]): Fix | undefined {
  const { head } = build;
  const needs = outcomes.flatMap(({ subject, lostBy, library = subject.head.owner?.name }) => {
    if (library === undefined) return [];
    if (lostBy) return [{ user: lostBy, library }];
    const users = subject.users.map((user) => user.target.name).filter((name) => name !== library);
    const formerUsers = users.filter((user) => formerLinks(build, user, [library]).length > 0);
    // Where the user cannot take the link without a cycle, the program that is being linked can.
    const linkerOf = (user: string): string => (closesCycle(head, user, library) ? target.name : user);
    return (formerUsers.length > 0 ? formerUsers : users).map((user) => ({ user: linkerOf(user), library }));
  });
  const [library] = roots(head, needs);
  if (library === undefined) return undefined;
  const requests = [...groupBy(needs, (need) => need.user)]
    .map(([user, own]) => ({ user, libraries: roots(head, own) }))
    .sort((a, b) => Number(b.libraries.includes(library)) - Number(a.libraries.includes(library)));

  // A library outside the project needs more than a name: a find_package(), or a condition for its platform.
  const canPatch = needs.every(
    (need) => head.targets.has(need.library) || formerLinks(build, need.user, [need.library]).length > 0,
  );
  return { library, target: requests[0]?.user, needs: canPatch ? requests : undefined };
}

export function sourceFix({ facts, build, target }: LinkCase, outcomes: SymbolOutcome[]): Fix | undefined {
  const routes = [...build.head.closureOf(target).values()].filter((route) => route.providesCode);
  const linked = [target, ...routes.flatMap((route) => (route.target?.sources.length ? route.target : []))];
  const owners = new Map<string, string>();
  for (const { subject } of outcomes) {
    const [path] = subject.head.definition?.sources ?? [];
    if (path === undefined || owners.has(path)) continue;
    const included = includesIn(build.project.files('head').textAt(path) ?? '').map(stemOf);
    // The former owner; else the target with the file's neighbours, above all the one whose header it implements.
    const score = (candidate: Target): number => {
      const neighbours = candidate.sources.filter((source) => folderOf(source.path) === folderOf(path));
      if (candidate.name === subject.base.owner?.name) return 1000;
      return (
        200 * Number(neighbours.some((source) => included.includes(stemOf(source.path)))) +
        100 * Number(neighbours.length > 0) +
        (isWithin(path, candidate.folder) ? candidate.folder.split('/').length : -1)
      );
    };
    owners.set(path, (best(linked, score)[0] ?? target).name);
  }
  return owners.size > 0 ? fixAddingSources(facts, build, owners) : undefined;
}

const budgetOf: (facts: Facts) => { fixesLeft: number } = memoize(() => ({ fixesLeft: MOST_PATCHES }));

/** `owners` gives the target that should compile each source. */
const fixAddingSources = memoize(
  (facts: Facts, build: Build, owners: Map<string, string>): Fix => {
    const [library] = owners.values();
    const patcher = build.newPatcher();
    const isWhole =
      owners.size <= MOST_SOURCES_ADDED &&
      budgetOf(facts).fixesLeft-- > 0 &&
      [...owners].every(([path, owner]) => addSource(patcher, owner, path));
    return { library, target: library, ...(isWhole ? patcher.result() : {}) };
  },
  (build, owners) => [JSON.stringify([[...owners], build.configuration])],
);

/** All the targets that lack one library share one patch, since separate ones could not be applied together. */
export function withLinkPatches(facts: Facts, findings: Finding[]): Finding[] {
  const patchable = findings.filter(({ fix, failure }) => fix?.needs && buildOf(facts, failure));
  const groups = groupBy(patchable, ({ cause, fix, failure }) =>
    JSON.stringify([cause, fix?.library, buildOf(facts, failure)?.configuration]),
  );
  const budget = { edits: MOST_LINKS_ADDED };
  const patched = new Map<Finding, Finding>();
  for (const group of [...groups.values()].slice(0, MOST_PATCHES))
    // The verdict stands without its patch.
    withinLimits(() => {
      const { failure, fix } = group[0] as Finding;
      const build = buildOf(facts, failure) as Build;
      const patcher = build.newPatcher();
      const meets = linkerFor(build, patcher, fix, budget);
      const fixed = group.filter((finding) => finding.fix?.needs?.every(meets));
      const result = patcher.result();
      for (const finding of fixed) patched.set(finding, { ...finding, fix: { ...finding.fix, ...result } });
    });
  return findings.map((finding) => patched.get(finding) ?? finding);
}

/** Puts back the deletion that lost the fix's library, if that is enough. The result adds any link that is still needed. */
function linkerFor(
  build: Build,
  patcher: Patcher,
  fix: Fix = {},
  budget: { edits: number },
): (need: LinkNeed) => boolean {
  const { library = '', target = '' } = fix;
  // A fix names a library such as `${ZLIB_LIBRARIES}` as it was spelled.
  const nameInGraph = (user: string, name: string): string => formerLinks(build, user, [name])[0]?.name ?? name;
  const modified = build.facts.filesThatAre('cmake').filter(({ status }) => status === 'modified');
  const files = new Map(modified.map(({ path }) => [path, build.project.files('base').textAt(path) ?? '']));
  const restored = restoreLink(patcher, nameInGraph(target, library), build.base, files);
  const isMet = new Map(restored.map((user) => [JSON.stringify([user, [library]]), true]));
  return ({ user, libraries }) =>
    cached(isMet, JSON.stringify([user, libraries]), () => {
      const { graph } = patcher;
      const closure = graph.targets.get(user)?.type === 'interface' ? undefined : graph.routesOf(user);
      const lacking = libraries
        .map((name) => nameInGraph(user, name))
        .filter((name) => closure?.get(name)?.possible !== false || !closure.get(name)?.providesCode);
      if (lacking.length === 0) return true;
      const former = formerLinks(build, user, lacking);
      const request = { user, libraries: lacking, former, componentName: componentNameOf };
      return budget.edits-- > 0 && addLinks(patcher, request);
    });
}
