// What the core asks about the inputs of a step that was found in the build graph.
import { type ChangedFile, pathsOf } from '../../model/change.ts';
import type { Reach } from '../../model/claim.ts';
import { firstOf, unique } from '../../model/collections.ts';
import { isCode, isInTestFolder, isSource } from '../../model/file-roles.ts';
import { memoize } from '../../model/memoize.ts';
import { baseName, isWithin } from '../../model/text/paths.ts';
import { say, trusted } from '../../model/text/prose.ts';
import { TheChange } from '../../model/text/subject.ts';
import type { StepInputs } from '../../triage/facts/build.ts';
import { reaches, unknown } from '../../triage/reach/answers.ts';
import { isAboutDocs } from '../../triage/reach/from-diff.ts';
import { reachOf } from '../../triage/reach/reach.ts';
import { notUnderstood } from '../../triage/reach/without-graph.ts';
import { commandNaming } from '../changes/cmake-changes.ts';
import { isListed, mayDiffer } from '../changes/targets.ts';
import type { BuildGraph } from '../cmake/graph/build-graph.ts';
import { repositoryPath } from '../cmake/project-files.ts';
import { usersOf } from '../links/presence.ts';
import { isTableGenFile } from '../llvm/tablegen.ts';
import type { Build, GraphStep } from '../project/build.ts';
import { reachOfCMakeCode, reachThroughGraph } from './cmake-code.ts';
import { programsRunBy } from './generators.ts';
import { partsOf } from './parts.ts';
import { reachThroughSeparateBuild } from './separate-builds.ts';
import { perhapsUsed, reachThroughPrograms, useOfFile } from './use-of-file.ts';

const MOST_SYMBOLS = 20;

export function inputsOf(step: GraphStep): StepInputs {
  const { build } = step;
  return {
    useOf: (file) => useOfFile(step, file),
    gap() {
      const problem = build.head.facts.problems[0] ?? (mayDiffer(build) ? build.base.facts.problems[0] : undefined);
      return step.gap ?? (problem && say`We could not read all of the CMake code: ${problem}.`);
    },
    differenceBy: (file) =>
      reachInUnevaluatedBuild(build, file) ??
      reachThroughSeparateBuild(build, file) ??
      (isListed(build.head, file) ? reachThroughGraph(step) : undefined) ??
      (build.facts.roleOf(file) === 'cmake' ? reachOfCMakeCode(step, file) : undefined),
    doubtAbout: (file) => reachByRole(step, file) ?? reachThroughPrograms(step, file) ?? reachOnArm(step, file),
    roleOf: (file) =>
      hasKnownUse(build, file) ? 'input' : build.head.facts.entered.has(file.path) ? 'build code' : undefined,
    isInGenerator: (file) => isGeneratorCode(build, file),
    folders: () => foldersOfUsers(step),
  };
}

const declaredInputs = memoize(
  ({ facts: { rules, configured } }: BuildGraph) =>
    new Set([...rules.flatMap((rule) => rule.inputs.map(repositoryPath)), ...configured.map(({ source }) => source)]),
);

const isCompiled = (graph: BuildGraph, path: string): boolean => isSource(path) && graph.ownersOf(path).length > 0;

/** Whether the graph says what a file is for: a source of a target, a TableGen file, a template or a generator's input. */
const hasKnownUse = ({ head }: Build, file: ChangedFile): boolean =>
  pathsOf(file).every((path) => isCompiled(head, path) || isTableGenFile(path) || declaredInputs(head).has(path));

/** CMake code that was not evaluated may use a file that the evaluated code does not know. */
function reachInUnevaluatedBuild({ head }: Build, file: ChangedFile): Reach | undefined {
  const { reads, entered } = head.facts;
  const mayBeUsed = (path: string): boolean =>
    reads.some((use) => use.how === 'sub-build' && isWithin(path, use.path)) &&
    !isCompiled(head, path) &&
    !entered.has(path);
  if (!pathsOf(file).some(mayBeUsed)) return undefined;
  return perhapsUsed('unevaluated-build', file, say`which may belong to a part of the build that we could not follow.`);
}

/** Whether a file may be code that runs during the build. Any header may be, where the build runs a program of its own. */
function isGeneratorCode({ head }: Build, { path }: ChangedFile): boolean {
  const programs = unique(head.facts.rules.flatMap((rule) => programsRunBy(head, rule)));
  if (!isSource(path)) return isCode(path) && programs.length > 0;
  return programs.some(({ name }) =>
    head.ownersOf(path).some(({ target }) => head.prerequisitesOf(name).has(target.name)),
  );
}

/** A linker may name only an archive, such as `wheel.lib(wheel.cpp.obj)`, and the graph knows where that is declared. */
function foldersOfUsers({ build, failure }: GraphStep): string[] {
  const target = build.targetOf(failure);
  if (!target) return [];
  const references = failure.symbols.slice(0, MOST_SYMBOLS).flatMap(({ referencedBy }) => referencedBy.slice(0, 3));
  return [target, ...usersOf(build.head, target, references).map((user) => user.target)].map(({ folder }) => folder);
}

/** For a file that is not among the inputs. Undefined only where the way in which such a file is used is understood. */
function reachByRole(step: GraphStep, file: ChangedFile): Reach | undefined {
  const { build } = step;
  const role = build.facts.roleOf(file);
  const paths = pathsOf(file);
  if (role === 'cmake') return undefined;
  if (role === 'ci') return notUnderstood(build.facts, file);
  if (step.isOtherTest && paths.every(step.isOtherTest)) return undefined;

  const isCode = role === 'source' || role === 'header';
  const isConfiguring = step.kind === 'configure';
  const isKnown = hasKnownUse(build, file);
  // Configuring checks that each listed file exists.
  const mayBeNamed = isConfiguring
    ? file.status !== 'modified' || !(isCode || isTableGenFile(file.path))
    : !isCode && !isKnown;
  const command = mayBeNamed ? commandNaming(build, file.oldPath, isConfiguring) : undefined;
  if (command) {
    const text = say`${TheChange} changes ${file.oldPath}, which is mentioned in ${command.file}.`;
    return (isConfiguring ? reaches : unknown)('named-in-cmake', file, text);
  }
  if (role === 'docs') return isAboutDocs(step) ? notUnderstood(build.facts, file) : undefined;

  const isTestData = paths.every((path) => isInTestFolder(path) && !baseName(path).startsWith('.'));
  // One test may compile, run or read a file that lies beside it, and building does not.
  const isUnderstood = step.kind === 'test' && isTestData ? isKnown : isCode || isKnown || isTestData;
  if (!isUnderstood) return notUnderstood(build.facts, file);
  if (isKnown || (isTestData && role !== 'header')) return undefined;
  // A file that no target lists may be used in a way that the step's list of inputs does not show.
  const gap = firstOf(partsOf(step), (part) => part.gap);
  return gap && perhapsUsed('inputs-incomplete', file, say`which this step may use. ${trusted(gap)}`);
}

/** LLVM's component `native` is the backend for the machine that builds it, which the log seldom shows. */
function reachOnArm(step: GraphStep, file: ChangedFile): Reach | undefined {
  const { build, failure } = step;
  if (!/aarch64/i.test(file.path) || !build.head.find('LLVMSupport')) return undefined;
  const { options } = build.configuration;
  const isIntel = failure.jobs.length > 0 && failure.jobs.every(({ name }) => /x86|x64|amd64/i.test(name));
  if (options.CMAKE_SYSTEM_PROCESSOR !== undefined || isIntel) return undefined;
  const onArm = { ...step, build: build.with({ options: { ...options, CMAKE_SYSTEM_PROCESSOR: 'aarch64' } }) };
  if (reachOf(build.facts, onArm)(file).answer === 'cannot') return undefined;
  return perhapsUsed('other-processor', file, say`which this step uses if the runner has an Arm processor.`);
}
