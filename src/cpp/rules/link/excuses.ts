// The conditions for excusing an undefined symbol.
import { cached, unique } from '../../../model/collections.ts';
import type { Cause, Evidence } from '../../../model/finding.ts';
import { say } from '../../../model/text/prose.ts';
import { theChange, TheChange } from '../../../model/text/subject.ts';
import { linksDiffer, lostStep } from '../../changes/lost-links.ts';
import { changeInCMake } from '../../project/places.ts';
import type { CMakeStep } from '../../project/steps.ts';
import { bearsOnSymbol } from './new-use.ts';
import type { SymbolCase, SymbolOutcome } from './symbol-case.ts';

export type Outcome = Omit<SymbolOutcome, 'subject'>;

export const because = (cause: Cause, evidence: Evidence, rest: Partial<Outcome> = {}): Outcome => ({
  cause,
  evidence: [evidence],
  ...rest,
});

export const suspected = (evidence: Evidence): Outcome => because('undetermined', evidence, { suspect: true });

/** The excuse holds only if the change touches neither the definition, the use, nor how they are built. */
export function unlessTouched(
  subject: SymbolCase,
  excuse: Cause,
  touch: Evidence | undefined,
  more: CMakeStep[] = [],
): Outcome {
  if (touch) return suspected(touch);
  const { build, failure, target, users, head } = subject;
  const step: CMakeStep = {
    kind: 'link',
    failure,
    build,
    targets: unique([target, ...users.map((user) => user.target), head.owner ?? target].map((each) => each.name)),
    sources: unique([...(head.definition?.sources ?? []), ...users.flatMap((user) => user.sources)]),
    matters: head.definition?.generatedIn === undefined ? bearsOnSymbol(subject) : undefined,
    areLinksJudged: true,
  };
  return { cause: excuse, evidence: [], steps: [step, ...more] };
}

/** Excuses a gap that the base has too, unless the change may have exposed it. */
export function unlessExposed(subject: SymbolCase, excuse: Cause, touch?: Evidence): Outcome {
  const { target, users, newCalls } = subject;
  const sources = users.filter((user) => user.target === target).flatMap((user) => user.sources);
  const known = touch ?? lostCode(subject);
  if (sources.length > 0)
    return unlessTouched(subject, excuse, known, [{ ...newCalls, programs: [], targets: [target.name], sources }]);
  // An archive's member is linked only once something calls it, so a new call anywhere may have pulled the user in.
  return unlessTouched(subject, excuse, known ?? addedSource(subject), [newCalls]);
}

function addedSource({ facts, build, target, memo }: SymbolCase): Evidence | undefined {
  return cached(memo, 'added source', () => {
    const added = build.head.compiledInto(target).find(({ source }) => build.base.ownersOf(source.path).length === 0);
    return (
      added &&
      changeInCMake(facts, 'head', added.source.origin, say`${TheChange} adds ${added.source.path} to ${target.name}.`)
    );
  });
}

/** A library or a source that left the link. It may have supplied the symbol in a way that was not seen. */
export function lostCode(subject: SymbolCase): Evidence | undefined {
  const { facts, build, target, memo } = subject;
  return cached(memo, 'lost code', () => {
    const route = subject.lostRoutes.find((each) => each.target?.type !== 'interface');
    if (route) return lostStep(facts, build, route);
    const [lost] = subject.lostSources;
    if (lost)
      return changeInCMake(
        facts,
        'base',
        lost.origin,
        say`After ${theChange}, the code of ${lost.path} is no longer linked.`,
      );
    // A shared library may have passed on symbols of an archive inside it.
    const behind = build.head.prerequisitesOf(target.name);
    const isGone = (name: string): boolean =>
      !behind.has(name) && ['static', 'shared'].includes(build.base.targets.get(name)?.type ?? '');
    return [...build.base.prerequisitesOf(target.name)].some(isGone) ? relinked(subject) : undefined;
  });
}

export function relinked({ facts, build, target }: SymbolCase): Evidence | undefined {
  return linksDiffer(build, target.name)
    ? changeInCMake(facts, 'head', undefined, say`${TheChange} changes the libraries that ${target.name} links.`)
    : undefined;
}
