// A symbol that is defined and linked, and that the linker still did not find.
import type { Evidence } from '../../model/finding.ts';
import { shortName } from '../../symbols/symbol-name.ts';
import { say } from '../../text/prose.ts';
import { withChangedConditionsInDoubt } from '../cmake-impact.ts';
import { blame, editWithin } from '../evidence.ts';
import { sourcesBehind } from '../impact.ts';
import { lostRoutes, lostStep } from './lost-links.ts';
import { newUseOf } from './new-use.ts';
import type { SymbolCase } from './symbol-case.ts';
import { lossIn } from './not-linked.ts';
import { type Verdict, unlessTouched, exposure, lostSource, relinked } from './excuses.ts';

export function judgeLinked(subject: SymbolCase): Verdict {
  const { context, build, target, head, base, failure, whereabouts } = subject;
  const { definition, owner } = head;
  if (!definition || !owner) throw new Error('a linked symbol has a definition and an owner');
  const ordering = misordered(subject);
  if (ordering) return ordering;

  const name = shortName(subject.symbol.name);
  const mayBeHidden =
    owner.type === 'shared' &&
    owner !== target &&
    (failure.platform === 'windows' ? !owner.exportsAllSymbols : owner.hidesSymbols);
  const place = { file: definition.file, line: definition.line };
  const weakness = definition.isConditional
    ? say`The definition of ${name} stands under an ${'#if'}, so it may not have been compiled.`
    : mayBeHidden
      ? say`${owner.name} is a shared library that exports only what is marked, so it may not export ${name}.`
      : undefined;
  const use = weakness || !definition.isExact ? newUseOf(subject) : undefined;
  if (use)
    return {
      cause: 'missing-definition',
      evidence: [use, { text: weakness ?? say`The nearest definition has other types.`, ...place }],
    };

  const edit = editWithin(context, 'head', definition.file, definition.line, definition.endLine);
  const doubted = subject.linkLine
    ? undefined
    : withChangedConditionsInDoubt(build, sourcesBehind(build, target.name).targets);
  const isCutShort = failure.detail.type === 'undefined-symbols' && failure.detail.cutShort;
  // The linker stopped listing symbols, or the graph does not explain the link line: any lost link may be the cause.
  const unaccounted =
    (isCutShort && lostRoutes(build, target.name).length > 0) || head.state !== 'linked'
      ? relinked(subject)
      : undefined;
  const touch =
    (edit && blame(edit, say`This PR edits the definition of ${name}.`)) ??
    (doubted && lossIn(subject, doubted)?.evidence[0]) ??
    unaccounted ??
    (isCutShort ? lostSource(subject) : undefined);
  const isNewlyLinked = head.state === 'linked' && base.state !== 'linked' && whereabouts.base.definitions.length > 0;
  const verdict = unlessTouched(subject, 'link-flake', touch ?? (isNewlyLinked ? relinked(subject) : undefined));
  return weakness
    ? { ...verdict, cause: 'undetermined', evidence: [{ text: weakness, ...place }, ...verdict.evidence] }
    : verdict;
}

/** GNU linkers read each archive once, so a library must come after those that use it. Only a declared link ensures that. */
function misordered(subject: SymbolCase): Verdict | undefined {
  const {
    context,
    build,
    failure,
    head: { owner },
    users,
    target,
    linkLine,
  } = subject;
  if (
    !('linker' in failure.detail) ||
    failure.detail.linker !== 'gnu' ||
    !owner ||
    owner === target ||
    /--start-group|-Wl,-\(/.test(failure.command ?? '')
  )
    return undefined;
  const comesAfter = (name: string): boolean =>
    linkLine !== undefined && linkLine.lastIndexOf(owner.name) > linkLine.lastIndexOf(name);
  const user = users
    .map((each) => each.target)
    .find(
      (each) =>
        each !== target && each !== owner && !build.head.closureOf(each).has(owner.name) && !comesAfter(each.name),
    );
  if (!user) return undefined;
  const before = build.base.targets.get(user.name);
  const route = before && build.base.closureOf(before).get(owner.name);
  const cause = (route && lostStep(context, build, route)) ?? newUseOf(subject) ?? (linkLine && relinked(subject));
  const order: Evidence = {
    text: say`${user.name} does not declare that it needs ${owner.name}, so nothing puts that after it on the link line.`,
  };
  if (cause) return { cause: 'missing-link-dependency', evidence: [order, cause], isOrdering: true };
  const verdict = unlessTouched(
    subject,
    linkLine ? 'broken-base' : 'undetermined',
    relinked(subject) ?? exposure(subject),
  );
  return { ...verdict, evidence: [order, ...verdict.evidence], isOrdering: true };
}
