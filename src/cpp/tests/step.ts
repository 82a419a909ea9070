// A failing test as a step, of which reach can ask what it uses, and which files are only other tests.
import { pathsOf } from '../../model/change.ts';
import { once, unique } from '../../model/collections.ts';
import type { Failure } from '../../model/failure.ts';
import { parseLitName } from '../../model/lit-names.ts';
import { memoize } from '../../model/memoize.ts';
import { baseName, endsWithPath, folderOf, isWithin } from '../../model/text/paths.ts';
import type { Facts, RepositoryFacts } from '../../triage/facts/facts.ts';
import { loggedPaths } from '../../triage/tests/local-paths.ts';
import type { BuildGraph } from '../cmake/graph/build-graph.ts';
import type { Target } from '../cmake/graph/model.ts';
import { type Build, type CMakeStep, memoizeByGraph } from '../project/build.ts';
import { projectOf } from '../project/project.ts';
import { addDependencies, examine } from './behaviour.ts';
import { describeEntries, programTest } from './ctest.ts';
import { isLocalConfig, litSuitesOf } from './lit-suites.ts';
import { litFileOf, litTest, litTestInDiff } from './lit-test.ts';
import { type DeclaredTest, Uses } from './uses.ts';

function isLitTest({ detail, target }: Failure): boolean {
  if (detail.type !== 'test' || !parseLitName(target ?? '')) return false;
  return detail.framework === 'lit' || (detail.framework === 'junit' && !target?.includes('::'));
}

/** Undefined for a test that neither lit nor CMake knows. */
export const declaredTest = memoize((facts: Facts, failure: Failure): DeclaredTest | undefined => {
  const { detail } = failure;
  if (detail.type !== 'test') return undefined;
  const project = projectOf(facts);
  if (!project) return isLitTest(failure) ? litTestInDiff(facts, failure, detail) : undefined;
  if (!isLitTest(failure)) return programTest(project, failure, detail);
  readLitTests(project.facts);
  const file = litFileOf(project.facts.repository, failure);
  if (file) return litTest(project, failure, detail, file);
  return detail.framework === 'lit' ? litTestInDiff(facts, failure, detail) : programTest(project, failure, detail);
});

/** One batch for all the failing tests and their configs. */
const readLitTests = memoize(({ repository, failures }: RepositoryFacts): void => {
  const tests = failures.filter(isLitTest).flatMap((failure) => litFileOf(repository, failure) ?? []);
  const files = tests.flatMap((file) => [file, ...litSuitesOf(repository).configsFor(file)]);
  repository.texts('head', files);
});

/** What the test's commands name. That can show that a file reaches the test, but never that it cannot. */
export const testStep = memoize((facts: Facts, failure: Failure): CMakeStep => {
  const test = declaredTest(facts, failure);
  if (test && !facts.repository) return { kind: 'test', failure, isOtherTest: otherTestsInDiff(failure, test) };
  const uses = test?.uses?.();
  if (!test || !uses) return { kind: 'test', failure };
  const entry = (graph: BuildGraph): string => siteConfigsOf(graph) + describeEntries(graph, uses.entries);
  return { ...stepWith(uses, failure), entry, isOtherTest: otherTestsOf(uses.build.facts, test) };
});

/** The step with all that its programs may start, load or read by themselves. This has to read their sources. */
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

const INPUTS = /(?:^|\/)Inputs\/.*/s;
/** Languages with no way to include another file. */
const STANDS_ALONE = /(?:^|\/)tests?\/.*\.(?:ll|mir|mlir|test)$/;

/** The changed files that are lit's tests, their inputs or the configs of their folders. */
const changedLitFiles = memoize(({ files, repository }: RepositoryFacts): Set<string> => {
  const inSuites = files.flatMap(pathsOf).filter((path) => litSuitesOf(repository).suiteOf(path));
  const found = new Set(inSuites.filter((path) => INPUTS.test(path) || isLocalConfig(path)));
  const { base, head } = repository.snapshots;
  const others = inSuites.filter((path) => !found.has(path));
  const removed = others.filter((path) => !head.files.has(path));
  for (const contents of [head.read(others), base.read(removed)])
    for (const [path, content] of contents) if (content.includes('RUN:')) found.add(path);
  return found;
});

/** Whether a changed file is only another test or its data. Reach has already ruled out the step's own files. */
function otherTestsOf(facts: RepositoryFacts, test: DeclaredTest): (path: string) => boolean {
  const own = test.places.map(({ file }) => file);
  const wordsIn = (file: string): string[] => facts.repository.text('head', file)?.match(/[\w.+-]+/g) ?? [];
  const words = once(() => new Set([...own, ...test.inputs].flatMap(wordsIn)));
  return (path) => {
    if (!changedLitFiles(facts).has(path)) return false;
    // A unit test may find its data anywhere.
    if (INPUTS.test(path) && (!test.directives || own.some((file) => isWithin(file, path.replace(INPUTS, '')))))
      return false;
    if (isLocalConfig(path)) return test.directives !== undefined && !test.configs.includes(path);
    return !own.includes(path) && !words().has(baseName(path));
  };
}

/** With only a diff, the log must show the commands that ran, and they must name neither the file nor its folder. */
function otherTestsInDiff(failure: Failure, test: DeclaredTest): ((path: string) => boolean) | undefined {
  const commands = (failure.detail.type === 'test' && failure.detail.commands) || [];
  const isHidden = (command: string): boolean =>
    /…$|[*?`$]|\b(?:cd|python[\d.]*|sh|bash|find|xargs)\b|llvm-lit/.test(command.replace(/'[^']*'/g, ''));
  if (!test.directives || test.places.length > 0 || commands.length === 0 || commands.some(isHidden)) return undefined;
  const logged = loggedPaths(failure).map((path) => path.replace(/\/$/, ''));
  const isNamed = (path: string): boolean =>
    path !== '' && (logged.some((each) => endsWithPath(each, path)) || isNamed(folderOf(path)));
  return (path) => STANDS_ALONE.test(path) && !INPUTS.test(path) && !isNamed(path);
}
