// The conditions for excusing an undefined symbol.
import { unique } from '../../../model/collections.ts';
import type { Cause, Evidence } from '../../../model/finding.ts';
import { memoize } from '../../../model/memoize.ts';
import { say } from '../../../model/text/prose.ts';
import { TheChange, theChange } from '../../../model/text/subject.ts';
import { linksDiffer, lostRoutes, lostSources, lostStep } from '../../changes/targets.ts';
import type { Target } from '../../cmake/graph/model.ts';
import type { Build, CMakeStep } from '../../project/build.ts';
import { additionOfSource, changeInCMake } from '../../project/places.ts';
import { bearsOnSymbol } from './new-use.ts';
import { because, type Outcome, type SymbolCase } from './symbol-case.ts';

export const suspected = (evidence: Evidence): Outcome => ({ ...because('undetermined', evidence), suspect: true });

/** The excuse holds only if the change touches neither the definition, the use, nor how they are built. */
export function unlessTouched(subject: SymbolCase, excuse: Cause, touch?: Evidence, ...more: CMakeStep[]): Outcome {
  if (touch) return suspected(touch);
  const { whole, target, users, head } = subject;
  const targets = unique([target, ...users.map((user) => user.target), head.owner ?? target].map(({ name }) => name));
  const sources = unique([...(head.definition?.sources ?? []), ...users.flatMap((user) => user.sources)]);
  const matters = head.definition?.generatedIn === undefined ? bearsOnSymbol(subject) : undefined;
  const step = { ...whole, programs: undefined, targets, sources, matters };
  return { cause: excuse, evidence: [], steps: [step, ...more] };
}

/** Excuses a fault that the base has too, unless the change may have exposed it. */
export function unlessExposed(subject: SymbolCase, excuse: Cause, touch?: Evidence): Outcome {
  const { build, target, users, newCalls } = subject;
  const sources = users.filter((user) => user.target === target).flatMap((user) => user.sources);
  const known = touch ?? lostCode(build, target);
  if (sources.length > 0)
    return unlessTouched(subject, excuse, known, { ...newCalls, programs: [], targets: [target.name], sources });
  // An archive's member is linked only once something calls it, so a new call anywhere may have pulled the user in.
  return unlessTouched(subject, excuse, known ?? addedSource(build, target), newCalls);
}

const addedSource = memoize(({ facts, base, head }: Build, target: Target): Evidence | undefined => {
  const added = head.compiledInto(target).find(({ source }) => base.ownersOf(source.path).length === 0);
  return added && additionOfSource(facts, added.source, target.name);
});

/** A library or a source that left the link. It may have supplied the symbol in a way that was not seen. */
export const lostCode = memoize((build: Build, target: Target): Evidence | undefined => {
  const route = lostRoutes(build, target).find((each) => each.target?.type !== 'interface');
  if (route) return lostStep(build, route);
  const [lost] = lostSources(build, target);
  if (lost) {
    const text = say`After ${theChange}, the code of ${lost.path} is no longer linked.`;
    return changeInCMake(build.facts, 'base', lost.origin, text);
  }
  // A shared library may have passed on symbols of an archive inside it.
  const behind = build.head.prerequisitesOf(target.name);
  const isGone = (name: string): boolean =>
    !behind.has(name) && ['static', 'shared'].includes(build.base.targets.get(name)?.type ?? '');
  return [...build.base.prerequisitesOf(target.name)].some(isGone) ? relinked(build, target) : undefined;
});

export const relinked = memoize((build: Build, { name }: Target): Evidence | undefined => {
  const text = say`${TheChange} changes the libraries that ${name} links.`;
  return linksDiffer(build, name) ? changeInCMake(build.facts, 'head', undefined, text) : undefined;
});
