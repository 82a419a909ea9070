// A generated file that the failing target does not wait for.
import type { Claim } from '../../../model/claim.ts';
import type { Evidence, Fix } from '../../../model/finding.ts';
import { baseName } from '../../../model/text/paths.ts';
import { say } from '../../../model/text/prose.ts';
import { RunAgain, theBase, TheBase, TheChange } from '../../../model/text/subject.ts';
import type { Facts } from '../../../triage/facts/facts.ts';
import { reachOf } from '../../../triage/reach/reach.ts';
import { rule } from '../../../triage/rule.ts';
import { blame, hint } from '../../../triage/rules/claims.ts';
import { addDependency } from '../../cmake/fix/add-link.ts';
import type { BuildGraph } from '../../cmake/graph/build-graph.ts';
import type { BuildRule, Target } from '../../cmake/graph/model.ts';
import { type Build, buildOf, memoizeByGraph } from '../../project/build.ts';
import { additionOfSource, changeInCMake, placeOf } from '../../project/places.ts';
import { compileStep } from '../../project/steps.ts';
import { type MissingFile, newInclude } from './taken-away.ts';

const RERUN_OR_MEND = say`${RunAgain} It may pass by chance. For a lasting fix, ${theBase} needs the missing dependency.`;

interface Race {
  build: Build;
  command: BuildRule;
  /** The target that needs the file. */
  target: Target;
}

export const race = rule({
  id: 'missing-input/race',
  stage: 'change',
  appliesTo: ['missing-file'],
  claims(failure, facts): Claim[] {
    const found = raceFor(facts, failure);
    if (!found) return [];
    const { build, command, target } = found;
    const [generator] = build.head.generatorsOf(command);
    const name = baseName(failure.detail.file);
    const problem = generator
      ? say`${target.name} does not wait for ${generator.name}, which generates ${name}`
      : say`no target generates ${name}`;
    const nextStep = generator
      ? say`Add ${`add_dependencies(${target.name} ${generator.name})`}.`
      : say`Add a custom target that depends on ${name}, and make ${target.name} depend on it.`;
    const generated = { text: say`${name} is generated during the build.`, ...placeOf(command.site) };
    const fix = generator && orderingFix(build, target.name, generator.name);
    const remark: Claim = { type: 'remark', problem, evidence: [generated], fix, nextStep };
    const tie = causeOfRace(failure, found);
    if (tie) return [remark, blame('missing-build-dependency', tie, nextStep)];
    const text = say`${TheBase} lacks that dependency too, so its builds pass or fail by chance.`;
    // The includes were compared at both commits, and no other edit of code can bring a race.
    const basis = reachOf(facts, { ...compileStep(facts, failure), matters: () => false });
    const excuse = { type: 'excuse', cause: 'broken-base', nextStep: RERUN_OR_MEND } as const;
    return [remark, { ...excuse, basis, evidence: [{ text }] }, hint('sameAtBase', { text })];
  },
});

/** Undefined where nothing generates the file, or where the failing target does wait for it. */
export function raceFor(facts: Facts, failure: MissingFile): Race | undefined {
  const build = buildOf(facts, failure);
  const [command] = build?.head.rulesFor(failure.detail.file) ?? [];
  if (!build || !command) return undefined;
  const consumer = build.head.rulesFor(failure.target ?? '')[0];
  const target =
    build.head.find(compileStep(facts, failure).targets?.[0] ?? '') ??
    build.targetOf(failure) ??
    (consumer && build.head.generatorsOf(consumer)[0]);
  return target && !generatorWaitedFor(build.head, target, failure) ? { build, command, target } : undefined;
}

function generatorWaitedFor(graph: BuildGraph, target: Target, { detail }: MissingFile): Target | undefined {
  const before = graph.prerequisitesOf(target.name);
  const generators = graph.rulesFor(detail.file).flatMap((command) => graph.generatorsOf(command));
  return generators.find(({ name }) => before.has(name));
}

const orderingFix = memoizeByGraph((build: Build, target: string, generator: string): Fix => {
  const patcher = build.newPatcher();
  addDependency(patcher, target, generator);
  return { target, ...patcher.result() };
});

function causeOfRace(failure: MissingFile, { build, target, command }: Race): Evidence | undefined {
  const { facts, base } = build;
  const before = base.find(target.name);
  if (!before) return changeInCMake(facts, 'head', target.site, say`${TheChange} adds ${target.name}.`);
  const waited = generatorWaitedFor(base, before, failure);
  if (waited) {
    const edge = before.dependencies.find((dependency) => dependency.name === waited.name);
    const text = say`${TheChange} removes the dependency that made ${target.name} wait for ${waited.name}.`;
    return changeInCMake(facts, 'base', edge?.origin ?? before.site, text);
  }
  const [source = ''] = compileStep(facts, failure).sources ?? [];
  const listed = target.sources.find(({ path }) => path === source);
  if (listed && !before.sources.some(({ path }) => path === (facts.changedAt(source)?.oldPath ?? source)))
    return additionOfSource(facts, listed, target.name);
  const include = newInclude(facts, failure);
  if (include || base.rulesFor(failure.detail.file).length > 0) return include;
  return changeInCMake(facts, 'head', command.site, say`${TheChange} adds the command that generates it.`);
}
