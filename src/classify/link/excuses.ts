// What stands in the way of excusing an undefined symbol.
import type { Cause, Evidence } from '../../model/finding.ts';
import { cached, unique } from '../../text/collections.ts';
import { say } from '../../text/prose.ts';
import { atCMake, doubt } from '../evidence.ts';
import { impactOn, sourcesBehind } from '../impact.ts';
import { blamedInCMake, linksDiffer, lostStep } from './lost-links.ts';
import { bearsOnSymbol } from './new-use.ts';
import type { SymbolCase, SymbolVerdict } from './symbol-case.ts';

export type Verdict = Omit<SymbolVerdict, 'subject'>;

export const because = (cause: Cause, evidence: Evidence, rest: Partial<Verdict> = {}): Verdict => ({
  cause,
  evidence: [evidence],
  ...rest,
});

export const suspected = (evidence: Evidence): Verdict =>
  because('undetermined', doubt(evidence), { suspect: evidence.file !== undefined });

/** The excuse holds only if the change touches neither the definition, the use, nor how they are built. */
export function unlessTouched(subject: SymbolCase, excuse: Cause, known: Evidence | undefined): Verdict {
  const { context, build, target, users, head } = subject;
  const touch =
    known ??
    impactOn(context, build, {
      targets: unique([target, ...users.map((user) => user.target), head.owner ?? target].map((each) => each.name)),
      sources: unique([...(head.definition?.sources ?? []), ...users.flatMap((user) => user.sources)]),
      matters: bearsOnSymbol(subject),
      usesGeneratedCode: head.definition?.generatedIn !== undefined,
    });
  return touch ? suspected(touch) : { cause: excuse, evidence: [] };
}

/** A way in which the change may have brought an old gap to light. */
export function exposure(subject: SymbolCase): Evidence | undefined {
  const { context, build, target, users, memo } = subject;
  const lost = lostCode(subject);
  if (lost) return lost;
  const newCallsIn = (sources: string[]): Evidence | undefined =>
    impactOn(context, build, {
      targets: [target.name],
      sources,
      matters: (edit) => edit.newNames.size > 0,
      usesGeneratedCode: false,
    });
  const ownSources = users.filter((user) => user.target === target).flatMap((user) => user.sources);
  if (ownSources.length > 0) return cached(memo, `new calls in ${ownSources.join()}`, () => newCallsIn(ownSources));
  // An archive's member is linked only once something calls it, so a new call anywhere may have pulled the user in.
  return cached(memo, 'new calls anywhere', () => {
    const added = build.head.compiledInto(target).find(({ source }) => build.base.ownersOf(source.path).length === 0);
    if (added)
      return atCMake(context, 'head', added.source.origin, say`This PR adds ${added.source.path} to ${target.name}.`);
    return newCallsIn(sourcesBehind(build, target.name).sources);
  });
}

/** A library or a source that left the link. It may have supplied the symbol in a way that was not seen. */
export function lostCode(subject: SymbolCase): Evidence | undefined {
  const { context, build, target, memo } = subject;
  return cached(memo, 'lost code', () => {
    const route = subject.lostRoutes.find((each) => each.target?.type !== 'interface');
    if (route) return lostStep(context, build, route);
    const [lost] = subject.lostSources;
    if (lost) return atCMake(context, 'base', lost.origin, say`This PR takes ${lost.path} out of the link.`);
    // A shared library may have passed on symbols of an archive inside it.
    const before = build.base.targets.get(target.name);
    const behind = build.head.prerequisitesOf(target);
    const isGone = (name: string): boolean =>
      !behind.has(name) && ['static', 'shared'].includes(build.base.targets.get(name)?.type ?? '');
    return before && [...build.base.prerequisitesOf(before)].some(isGone) ? relinked(subject) : undefined;
  });
}

export function relinked({ context, build, target }: SymbolCase): Evidence | undefined {
  return linksDiffer(build, target.name)
    ? blamedInCMake(context, { text: say`This PR changes the libraries behind ${target.name}.` })
    : undefined;
}
