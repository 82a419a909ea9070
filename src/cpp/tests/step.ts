// A failing test as a step, of which reach can ask what it uses.
import { unique } from '../../model/collections.ts';
import type { Failure } from '../../model/failure.ts';
import { baseName } from '../../model/text/paths.ts';
import type { Facts } from '../../triage/facts/facts.ts';
import type { TestUses } from '../../triage/tests/known-test.ts';
import type { BuildGraph } from '../inputs/graph.ts';
import type { Step } from '../project/steps.ts';
import { addDependencies, type Behaviour, examine } from './behaviour.ts';
import { catalogueOf } from './catalogue.ts';
import { describeEntries } from './ctest.ts';
import { knownTest } from './declared-test.ts';
import { otherTestsInDiff, otherTestsOf } from './other-tests.ts';
import { Uses } from './uses.ts';

/** What the test's commands name. This is enough to show that a file reaches the test, but not that it cannot. */
export function testStep(facts: Facts, failure: Failure): Step {
  return facts.memo(testStep, failure, (): Step => {
    const test = knownTest(facts, failure);
    if (!facts.project) return { kind: 'test', failure, isOtherTest: otherTestsInDiff(failure, test) };
    const uses = test.uses();
    if (!uses) return { kind: 'test', failure };
    const { build, targets, files, folders, gap } = uses;
    const entry = (graph: BuildGraph): string => siteConfigsOf(facts, graph) + describeEntries(graph, uses.entries);
    const isOtherTest = otherTestsOf(facts, catalogueOf(facts, facts.project), test);
    return { kind: 'test', failure, build, programs: targets, files, folders, gap, entry, isOtherTest };
  });
}

/** The same with all that its programs may start, load or read by themselves. Finding that out reads their sources. */
export function wholeTestStep(facts: Facts, failure: Failure): Step {
  return facts.memo(wholeTestStep, failure, (): Step => {
    const step = testStep(facts, failure);
    const own = knownTest(facts, failure).uses();
    return own ? withAllUses(facts, step, own) : step;
  });
}

/** Adds to a step what its programs may use by themselves. */
export function withAllUses(facts: Facts, step: Step, own: TestUses): Step {
  if (own.gap) return step;
  const more = usesOfPrograms(facts, own);
  const joined = (key: 'targets' | 'files' | 'folders'): string[] => unique([...own[key], ...more[key]]);
  return { ...step, programs: joined('targets'), files: joined('files'), folders: joined('folders'), gap: more.gap };
}

function usesOfPrograms(facts: Facts, { build, targets, toExamine }: TestUses): TestUses {
  return facts.memo(build.head, `run by ${targets.toSorted().join()} ${toExamine.toSorted().join()}`, () => {
    const uses = new Uses(build, catalogueOf(facts, build.project).sources);
    const scanned = facts.memo(examine, undefined, () => new Map<string, Behaviour>());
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
        examine(uses, target, scanned);
      }
    }
    return uses.result;
  });
}

/** CMake passes its settings to lit through these files. */
function siteConfigsOf(facts: Facts, graph: BuildGraph): string {
  return facts.memo(siteConfigsOf, graph, () =>
    graph.facts.configured
      .flatMap(({ output, text }) => (baseName(output).startsWith('lit.') ? [text] : []))
      .join('\n'),
  );
}
