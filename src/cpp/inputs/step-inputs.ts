// What the core asks about the inputs of a step that was found in the build graph.
import { type ChangedFile, pathsOf } from '../../model/change.ts';
import type { Reach } from '../../model/claim.ts';
import type { Failure } from '../../model/failure.ts';
import { isInTestFolder } from '../../model/file-roles.ts';
import { baseName } from '../../model/text/paths.ts';
import { say } from '../../model/text/prose.ts';
import { TheChange } from '../../model/text/subject.ts';
import type { StepInputs } from '../../triage/facts/build.ts';
import type { RepositoryFacts } from '../../triage/facts/facts.ts';
import { reaches, unknown } from '../../triage/reach/answers.ts';
import { isAboutDocs } from '../../triage/reach/from-diff.ts';
import { reachOf } from '../../triage/reach/reach.ts';
import { notUnderstood } from '../../triage/reach/without-graph.ts';
import { commandNaming, evaluationProblem } from '../changes/cmake-changes.ts';
import { isListed } from '../changes/settings.ts';
import { usersOf } from '../links/presence.ts';
import { isTableGenFile } from '../llvm/tablegen.ts';
import type { Build } from '../project/build.ts';
import type { CMakeStep } from '../project/steps.ts';
import { reachOfCMakeCode, reachThroughGraph } from './cmake-code.ts';
import { hasKnownUse, isGeneratorCode, isInUnevaluatedBuild } from './known-uses.ts';
import { gapInInputs, reachThroughPrograms, useOfFile } from './use-of-file.ts';

const MOST_SYMBOLS = 20;

export function inputsOf(facts: RepositoryFacts, step: CMakeStep, build: Build): StepInputs {
  return {
    useOf: (file) => useOfFile(facts, step, build, file),
    gap() {
      const problem = evaluationProblem(facts, build);
      return step.gap ?? (problem && say`We could not read all of the CMake code: ${problem}.`);
    },
    differenceBy: (file) =>
      isInUnevaluatedBuild(build, file)
        ? unknown(
            'unevaluated-build',
            file,
            say`${TheChange} changes ${file.path}, which may belong to a part of the build that we could not follow.`,
          )
        : ((isListed(build.head, file) ? reachThroughGraph(facts, step, build) : undefined) ??
          (facts.roleOf(file) === 'cmake' ? reachOfCMakeCode(facts, step, build, file) : undefined)),
    doubtAbout: (file) =>
      reachByRole(facts, step, build, file) ??
      reachThroughPrograms(facts, step, build, file) ??
      reachOnArm(facts, step, file),
    roleOf: (file) =>
      hasKnownUse(build, file) ? 'input' : build.head.facts.entered.has(file.path) ? 'build code' : undefined,
    isInGenerator: (file) => isGeneratorCode(build, file),
    folders: () => foldersOfUsers(build, step.failure),
  };
}

function reachOnArm(facts: RepositoryFacts, step: CMakeStep, file: ChangedFile): Reach | undefined {
  const onArm = stepOnArm(step, file);
  return onArm && reachOf(facts, onArm)(file).answer !== 'cannot'
    ? unknown(
        'other-processor',
        file,
        say`${TheChange} changes ${file.path}, which this step uses if the runner has an Arm processor.`,
      )
    : undefined;
}

/** A linker may name only an archive, such as `wheel.lib(wheel.cpp.obj)`, and the graph knows where that is declared. */
function foldersOfUsers(build: Build, failure: Failure): string[] {
  const target = build.targetOf(failure);
  if (!target) return [];
  const references = failure.symbols.slice(0, MOST_SYMBOLS).flatMap(({ referencedBy }) => referencedBy.slice(0, 3));
  return [target, ...usersOf(build.head, target, references).map((user) => user.target)].map(({ folder }) => folder);
}

/** For a file that is not among the inputs. Undefined only where the way in which such a file is used is understood. */
function reachByRole(facts: RepositoryFacts, step: CMakeStep, build: Build, file: ChangedFile): Reach | undefined {
  const role = facts.roleOf(file);
  const paths = pathsOf(file);
  if (role === 'cmake') return undefined;
  if (role === 'ci') return notUnderstood(facts, file);
  if (step.isOtherTest && paths.every(step.isOtherTest)) return undefined;

  const isCode = role === 'source' || role === 'header';
  const isConfiguring = step.kind === 'configure';
  const isKnown = hasKnownUse(build, file);
  // Configuring checks that each listed file exists.
  const mayBeNamed = isConfiguring
    ? file.status !== 'modified' || !(isCode || isTableGenFile(file.path))
    : !isCode && !isKnown;
  const command = mayBeNamed ? commandNaming(build, file.oldPath, isConfiguring) : undefined;
  if (command)
    return (isConfiguring ? reaches : unknown)(
      'named-in-cmake',
      file,
      say`${TheChange} changes ${file.oldPath}, which is mentioned in ${command.file}.`,
    );
  if (role === 'docs') return isAboutDocs(step) ? notUnderstood(facts, file) : undefined;

  const isTestData = paths.every((path) => isInTestFolder(path) && !baseName(path).startsWith('.'));
  // One test may compile, run or read a file that lies beside it, and building does not.
  const isUnderstood = step.kind === 'test' && isTestData ? isKnown : isCode || isKnown || isTestData;
  if (!isUnderstood) return notUnderstood(facts, file);
  return isKnown || (isTestData && role !== 'header') ? undefined : gapInInputs(facts, step, build, file);
}

/**
 * LLVM's component `native` is the backend for the machine that builds it, which the log seldom shows. This is the step
 * as an Arm runner builds it, where the job may have run on one and the file may matter only there.
 */
function stepOnArm(step: CMakeStep, file: ChangedFile): CMakeStep | undefined {
  const { build, failure } = step;
  if (!build || !/aarch64/i.test(file.path) || !build.head.find('LLVMSupport')) return undefined;
  const { options } = build.configuration;
  const isIntel = failure.jobs.length > 0 && failure.jobs.every(({ name }) => /x86|x64|amd64/i.test(name));
  if (options.CMAKE_SYSTEM_PROCESSOR !== undefined || isIntel) return undefined;
  return { ...step, build: build.with({ options: { ...options, CMAKE_SYSTEM_PROCESSOR: 'aarch64' } }) };
}
