// A failing test as a step, of which reach can ask what it uses.
import { unique } from '../../model/collections.ts';
import type { Failure } from '../../model/failure.ts';
import { memoize } from '../../model/memoize.ts';
import { baseName } from '../../model/text/paths.ts';
import type { Facts } from '../../triage/facts/facts.ts';
import type { BuildGraph } from '../cmake/graph/build-graph.ts';
import type { Target } from '../cmake/graph/model.ts';
import { type Build, memoizeByGraph } from '../project/build.ts';
import type { CMakeStep } from '../project/steps.ts';
import { addDependencies, examine } from './behaviour.ts';
import { describeEntries } from './ctest.ts';
import { declaredTest } from './declared-test.ts';
import { otherTestsInDiff, otherTestsOf } from './other-tests.ts';
import { Uses } from './uses.ts';

/** What the test's commands name. This is enough to show that a file reaches the test, but not that it cannot. */
export const testStep = memoize((facts: Facts, failure: Failure): CMakeStep => {
  const test = declaredTest(facts, failure);
  if (test && !facts.repository) return { kind: 'test', failure, isOtherTest: otherTestsInDiff(failure, test) };
  const uses = test?.uses?.();
  if (!test || !uses) return { kind: 'test', failure };
  const entry = (graph: BuildGraph): string => siteConfigsOf(graph) + describeEntries(graph, uses.entries);
  return { ...stepWith(uses, failure), entry, isOtherTest: otherTestsOf(uses.build.facts, test) };
});

/** The same with all that its programs may start, load or read by themselves. Finding that out reads their sources. */
export const wholeTestStep = memoize((facts: Facts, failure: Failure): CMakeStep => {
  const step = testStep(facts, failure);
  const own = declaredTest(facts, failure)?.uses?.();
  return own ? withAllUses(step, own) : step;
});

const namesOf = (targets: Iterable<Target>): string[] => [...targets].map(({ name }) => name);

function listsOf(...all: Uses[]): Pick<CMakeStep, 'programs' | 'files' | 'folders'> {
  const joined = <T>(setOf: (uses: Uses) => Set<T>): T[] => unique(all.flatMap((uses) => [...setOf(uses)]));
  return {
    programs: namesOf(joined(({ targets }) => targets)),
    files: joined(({ files }) => files),
    folders: joined(({ folders }) => folders),
  };
}

export function stepWith(uses: Uses, failure: Failure): CMakeStep {
  const entry = (graph: BuildGraph): string => describeEntries(graph, uses.entries);
  return { kind: 'test', failure, build: uses.build, ...listsOf(uses), gap: uses.gap, entry };
}

/** Adds to a step what its programs may use by themselves. */
export function withAllUses(step: CMakeStep, own: Uses): CMakeStep {
  if (own.gap) return step;
  const more = usesOfPrograms(own.build, own);
  return { ...step, ...listsOf(own, more), gap: more.gap };
}

const usesOfPrograms = memoizeByGraph(
  (build: Build, { targets, toExamine }: Uses): Uses => {
    const uses = new Uses(build);
    for (const target of targets) uses.addTarget(target, toExamine.has(target));
    // Both sets grow while they are walked.
    const examined = new Set<Target>();
    for (let size = -1; size < uses.targets.size + uses.toExamine.size && !uses.gap;) {
      size = uses.targets.size + uses.toExamine.size;
      for (const target of [...uses.targets]) {
        addDependencies(uses, target);
        if (!uses.toExamine.has(target) || examined.has(target)) continue;
        examined.add(target);
        examine(uses, target);
      }
    }
    return uses;
  },
  ({ targets, toExamine }) => [targets, toExamine].map((set) => namesOf(set).sort().join()),
);

/** CMake passes its settings to lit through these files. */
const siteConfigsOf = memoize(({ facts }: BuildGraph): string =>
  facts.configured.flatMap(({ output, text }) => (baseName(output).startsWith('lit.') ? [text] : [])).join('\n'),
);
