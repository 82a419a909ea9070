import type { Claim } from '../../../model/claim.ts';
import type { Evidence } from '../../../model/finding.ts';
import { baseName } from '../../../model/text/paths.ts';
import { say } from '../../../model/text/prose.ts';
import { RunAgain, theBase, TheBase, TheChange } from '../../../model/text/subject.ts';
import type { Facts } from '../../../triage/facts/facts.ts';
import { reachOf } from '../../../triage/reach/reach.ts';
import { type FailureOf, rule } from '../../../triage/rule.ts';
import { generatorWaitedFor, orderingFix, type Race, raceFor } from '../../links/ordering.ts';
import { changeInCMake, placeOf } from '../../project/places.ts';
import { compileStep } from '../../project/steps.ts';
import { newInclude } from './new-include.ts';

const RERUN_OR_MEND = say`${RunAgain} It may pass by chance. For a lasting fix, ${theBase} needs the missing dependency.`;

export const race = rule({
  id: 'missing-input/race',
  stage: 'change',
  appliesTo: ['missing-file'],
  claims(failure, facts): Claim[] {
    const found = raceFor(facts, failure, failure.detail.file);
    if (!found) return [];
    const { target, generator } = found;
    const name = baseName(failure.detail.file);
    const nextStep = generator
      ? say`Add ${`add_dependencies(${target.name} ${generator.name})`}.`
      : say`Add a custom target that depends on ${name}, and make ${target.name} depend on it.`;
    const remark: Claim = {
      type: 'remark',
      problem: generator
        ? say`${target.name} does not wait for ${generator.name}, which generates ${name}`
        : say`no target generates ${name}`,
      evidence: [{ text: say`${name} is generated during the build.`, ...placeOf(found.rule.site) }],
      fix: orderingFix(facts, found),
      nextStep,
    };
    const tie = causeOfRace(facts, failure, found);
    if (tie) return [remark, { type: 'blame', cause: 'missing-build-dependency', evidence: [tie], nextStep }];
    const evidence = [{ text: say`${TheBase} lacks that dependency too, so its builds pass or fail by chance.` }];
    // The includes were compared at both commits, and no other edit of code can bring a race.
    const basis = reachOf(facts, { ...compileStep(facts, failure), matters: () => false });
    return [
      remark,
      { type: 'excuse', cause: 'broken-base', basis, evidence, nextStep: RERUN_OR_MEND },
      { type: 'hint', feature: 'sameAtBase', evidence },
    ];
  },
});

function causeOfRace(
  facts: Facts,
  failure: FailureOf<'missing-file'>,
  { build, target, rule: command }: Race,
): Evidence | undefined {
  const { file } = failure.detail;
  const before = build.base.find(target.name);
  if (!before) return changeInCMake(facts, 'head', target.site, say`${TheChange} adds ${target.name}.`);
  const waited = generatorWaitedFor(build, 'base', target.name, file);
  if (waited) {
    const edge = before.dependencies.find((dependency) => dependency.name === waited.name);
    const text = say`${TheChange} removes the dependency that made ${target.name} wait for ${waited.name}.`;
    return changeInCMake(facts, 'base', edge?.origin ?? before.site, text);
  }
  const [source = ''] = compileStep(facts, failure).sources ?? [];
  const listed = target.sources.find(({ path }) => path === source);
  if (listed && !before.sources.some(({ path }) => path === (facts.changedAt(source)?.oldPath ?? source)))
    return changeInCMake(facts, 'head', listed.origin, say`${TheChange} adds ${source} to ${target.name}.`);
  return (
    newInclude(facts, failure) ??
    (build.base.rulesFor(file).length > 0
      ? undefined
      : changeInCMake(facts, 'head', command.site, say`${TheChange} adds the command that generates it.`))
  );
}
