// A failing test as a step, of which reach can ask what it uses.
import { unique } from '../../model/collections.ts';
import type { Failure } from '../../model/failure.ts';
import { memoize } from '../../model/memoize.ts';
import { baseName } from '../../model/text/paths.ts';
import type { Facts } from '../../triage/facts/facts.ts';
import type { BuildGraph } from '../cmake/graph/build-graph.ts';
import { projectOf } from '../project/project.ts';
import type { CMakeStep } from '../project/steps.ts';
import { addDependencies, examine } from './behaviour.ts';
import { catalogueOf } from './catalogue.ts';
import { describeEntries } from './ctest.ts';
import { declaredTest } from './declared-test.ts';
import type { TestUses } from './model.ts';
import { otherTestsInDiff, otherTestsOf } from './other-tests.ts';
import { Uses } from './uses.ts';

/** What the test's commands name. This is enough to show that a file reaches the test, but not that it cannot. */
export const testStep = memoize((facts: Facts, failure: Failure): CMakeStep => {
  const test = declaredTest(facts, failure);
  if (!test) return { kind: 'test', failure };
  const project = projectOf(facts);
  if (!project) return { kind: 'test', failure, isOtherTest: otherTestsInDiff(failure, test) };
  const uses = test.uses?.();
  if (!uses) return { kind: 'test', failure };
  const { build, targets, files, folders, gap } = uses;
  const entry = (graph: BuildGraph): string => siteConfigsOf(facts, graph) + describeEntries(graph, uses.entries);
  const isOtherTest = otherTestsOf(facts, catalogueOf(project), test);
  return { kind: 'test', failure, build, programs: targets, files, folders, gap, entry, isOtherTest };
});

/** The same with all that its programs may start, load or read by themselves. Finding that out reads their sources. */
export const wholeTestStep = memoize((facts: Facts, failure: Failure): CMakeStep => {
  const step = testStep(facts, failure);
  const own = declaredTest(facts, failure)?.uses?.();
  return own ? withAllUses(facts, step, own) : step;
});

/** Adds to a step what its programs may use by themselves. */
export function withAllUses(facts: Facts, step: CMakeStep, own: TestUses): CMakeStep {
  if (own.gap) return step;
  const more = usesOfPrograms(facts, own);
  const joined = (key: 'targets' | 'files' | 'folders'): string[] => unique([...own[key], ...more[key]]);
  return { ...step, programs: joined('targets'), files: joined('files'), folders: joined('folders'), gap: more.gap };
}

const usesOfPrograms = memoize(
  (_: Facts, { build, targets, toExamine }: TestUses): TestUses => {
    const uses = new Uses(build, build.project.repository);
    for (const target of targets.flatMap((name) => build.head.find(name) ?? []))
      uses.addTarget(target, toExamine.includes(target.name));
    // Both sets grow while they are walked.
    const examined = new Set<string>();
    for (let size = -1; size < uses.targets.size + uses.toExamine.size && !uses.gap;) {
      size = uses.targets.size + uses.toExamine.size;
      for (const target of [...uses.targets].flatMap((name) => build.head.find(name) ?? [])) {
        addDependencies(uses, target);
        if (!uses.toExamine.has(target.name) || examined.has(target.name)) continue;
        examined.add(target.name);
        examine(uses, target);
      }
    }
    return uses.result;
  },
  ({ build, targets, toExamine }) => [build.head, targets.toSorted().join(), toExamine.toSorted().join()],
);

/** CMake passes its settings to lit through these files. */
const siteConfigsOf = memoize((facts: Facts, graph: BuildGraph): string =>
  graph.facts.configured.flatMap(({ output, text }) => (baseName(output).startsWith('lit.') ? [text] : [])).join('\n'),
);
