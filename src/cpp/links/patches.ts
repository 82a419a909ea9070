// All the targets that lack one library share one patch, since separate ones could not be applied together.
import { cached, groupBy } from '../../model/collections.ts';
import { LimitError } from '../../model/errors.ts';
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
  const patchable = findings.flatMap((finding) => {
    const build = finding.fix?.needs && buildOf(facts, finding.failure);
    return build ? [{ finding, build }] : [];
  });
  const groups = groupBy(patchable, ({ finding: { cause, fix }, build }) =>
    JSON.stringify([cause, fix?.library, build.configuration]),
  );
  const budget = { edits: MOST_EDITS };
  const patched = new Map<Finding, Finding>();
  for (const group of [...groups.values()].slice(0, MOST_PATCHES)) {
    const { build, finding: first } = group[0] as (typeof group)[number];
    try {
      const patch = new LinkPatch(build, budget);
      patch.restore(facts, first.fix);
      const fixed = group.filter(({ finding }) => finding.fix?.needs?.every((need) => patch.meets(need)));
      const result = patch.patcher.result();
      for (const { finding } of fixed) patched.set(finding, { ...finding, fix: { ...finding.fix, ...result } });
    } catch (error) {
      // The verdict stands without its patch.
      if (!(error instanceof LimitError)) throw error;
    }
  }
  return findings.map((finding) => patched.get(finding) ?? finding);
}

class LinkPatch {
  readonly patcher: Patcher;
  readonly #isMet = new Map<string, boolean>();

  constructor(
    private readonly build: Build,
    private readonly budget: { edits: number },
  ) {
    this.patcher = build.newPatcher();
  }

  restore(facts: Facts, { library = '', target = '' }: Fix = {}): void {
    const { base, project } = this.build;
    const files = facts
      .filesThatAre('cmake')
      .filter(({ status }) => status === 'modified')
      .map(({ path }) => ({ file: path, text: project.files('base').textAt(path) ?? '' }));
    for (const user of restoreLink(this.patcher, this.#nameInGraph(target, library), base, files))
      this.#isMet.set(JSON.stringify([user, [library]]), true);
  }

  meets({ user, libraries }: LinkNeed): boolean {
    return cached(this.#isMet, JSON.stringify([user, libraries]), () => {
      const { graph } = this.patcher;
      const target = graph.targets.get(user);
      const closure = target && target.type !== 'interface' ? graph.closureOf(target) : undefined;
      const lacking = libraries
        .map((name) => this.#nameInGraph(user, name))
        .filter((name) => closure?.get(name)?.possible !== false || !closure.get(name)?.providesCode);
      if (lacking.length === 0) return true;
      const former = formerLinks(this.build, user, lacking);
      return (
        this.budget.edits-- > 0 &&
        addLinks(this.patcher, { user, libraries: lacking, former, componentName: componentNameOf })
      );
    });
  }

  /** A fix names a library such as `${ZLIB_LIBRARIES}` as it was spelled. */
  #nameInGraph(user: string, library: string): string {
    return formerLinks(this.build, user, [library])[0]?.name ?? library;
  }
}
