// What stands in the way of excusing an undefined symbol.
import type { Cause, Evidence } from '../../model/finding.ts';
import { cached, unique } from '../../text/collections.ts';
import { say } from '../../text/prose.ts';
import { atCMake, doubt } from '../evidence.ts';
import { impactOn, sourcesBehind } from '../impact.ts';
import { blamedInCMake, linksDiffer } from './lost-links.ts';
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

/** An archive's member is linked only once something calls it, so new calls anywhere can bring an old fault to light. */
export function exposure(subject: SymbolCase): Evidence | undefined {
  const { context, build, target, users, head } = subject;
  const before = build.base.targets.get(target.name);
  const isCutOff =
    before &&
    head.owner &&
    build.base.prerequisitesOf(before).has(head.owner.name) &&
    !build.head.prerequisitesOf(target).has(head.owner.name);
  if (isCutOff) return relinked(subject);
  const own = users.filter((user) => user.target === target);
  const scope =
    own.length > 0
      ? { targets: [target.name], sources: own.flatMap((user) => user.sources) }
      : sourcesBehind(build, target.name);
  return cached(subject.memo, `exposure ${own.length > 0 ? scope.sources.join() : ''}`, () => {
    const addsNames = impactOn(context, build, {
      targets: [target.name],
      sources: scope.sources,
      matters: (edit) => edit.newNames.size > 0,
      usesGeneratedCode: false,
    });
    const added =
      own.length > 0
        ? undefined
        : build.head.compiledInto(target).find(({ source }) => build.base.ownersOf(source.path).length === 0);
    return (
      addsNames ??
      (added &&
        atCMake(context, 'head', added.source.origin, say`This PR adds ${added.source.path} to ${target.name}.`)) ??
      (own.length > 0 ? undefined : lostSource(subject))
    );
  });
}

export function lostSource({ context, build, target }: SymbolCase): Evidence | undefined {
  const { targets, sources } = sourcesBehind(build, target.name);
  const now = new Set(sources);
  const lost = targets
    .flatMap((name) => build.base.targets.get(name)?.sources ?? [])
    .find((source) => !now.has(source.path));
  return lost && atCMake(context, 'base', lost.origin, say`This PR takes ${lost.path} out of the link.`);
}

export function relinked({ context, build, target }: SymbolCase): Evidence | undefined {
  return linksDiffer(build, target.name)
    ? blamedInCMake(context, { text: say`This PR changes the libraries behind ${target.name}.` })
    : undefined;
}
