// All the targets that lack one library share one patch, since separate ones could not be applied together.
import { cached, groupBy } from '../../model/collections.ts';
import { withinLimits } from '../../model/errors.ts';
import type { Finding, Fix, LinkNeed } from '../../model/finding.ts';
import type { Facts } from '../../triage/facts/facts.ts';
import { formerLinks } from '../changes/lost-links.ts';
import { addLinks } from '../cmake/fix/add-link.ts';
import type { Patcher } from '../cmake/fix/patcher.ts';
import { restoreLink } from '../cmake/fix/restore-link.ts';
import { componentNameOf } from '../llvm/components.ts';
import { type Build, buildOf } from '../project/build.ts';

/** Each edit is checked by evaluating the project again. */
const MOST_EDITS = 50;
const MOST_PATCHES = 20;

export function withLinkPatches(facts: Facts, findings: Finding[]): Finding[] {
  const patchable = findings.filter(({ fix, failure }) => fix?.needs && buildOf(facts, failure));
  const groups = groupBy(patchable, ({ cause, fix, failure }) =>
    JSON.stringify([cause, fix?.library, buildOf(facts, failure)?.configuration]),
  );
  const budget = { edits: MOST_EDITS };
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
