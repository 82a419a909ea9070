// Reach for a step that was found in the build graph.
import { commandNaming, evaluationProblem } from '../build/cmake-changes.ts';
import { hasKnownUse, isInUnevaluatedBuild } from '../build/known-uses.ts';
import { isListed } from '../build/settings.ts';
import type { Step } from '../build/step.ts';
import { isInTestFolder } from '../change/file-roles.ts';
import type { Build } from '../facts/build.ts';
import { type ChangedFile, pathsOf } from '../model/change.ts';
import type { Reach } from '../model/claim.ts';
import { baseName } from '../text/paths.ts';
import { say } from '../text/prose.ts';
import { cannot, reaches, unknown } from './answers.ts';
import { reachOfCMakeCode, reachThroughGraph } from './cmake-code.ts';
import { isAboutDocs } from './from-diff.ts';
import { gapInInputs, reachThroughInputs } from './inputs.ts';
import { reachThroughCi, reachThroughPrograms } from './named.ts';
import type { RepositoryFacts } from './repository-facts.ts';
import { notUnderstood, reachWithoutGraph } from './without-graph.ts';

const NOT_USED = cannot(say`This step does not use this file.`);

export function reachInGraph(facts: RepositoryFacts, step: Step, build: Build, file: ChangedFile): Reach {
  const { base, head } = build.project.snapshots;
  const paths = pathsOf(file);
  const isRegular = paths.every(
    (path) => (base.files.has(path) || head.files.has(path)) && !base.symlinks.has(path) && !head.symlinks.has(path),
  );
  if (!isRegular)
    return unknown(
      file,
      say`This PR changes ${file.path}, which is a submodule or a symbolic link that we could not follow.`,
    );

  const use = reachThroughInputs(facts, step, build, file);
  if (use) return use;
  const problem = evaluationProblem(facts, build);
  const text = step.gap ?? (problem && say`We could not read all of the CMake code: ${problem}.`);
  if (text)
    return facts.roleOf(file) === 'docs' ? reachWithoutGraph(facts, step, file) : { answer: 'unknown', why: { text } };
  if (isInUnevaluatedBuild(build, file))
    return unknown(
      file,
      say`This PR changes ${file.path}, which may belong to a part of the build that we could not follow.`,
    );
  return (
    (isListed(build.head, file) ? reachThroughGraph(facts, step, build) : undefined) ??
    reachByRole(facts, step, build, file) ??
    (hasKnownUse(build, file) || build.head.facts.entered.has(file.path)
      ? undefined
      : reachThroughCi(facts, step, file)) ??
    reachThroughPrograms(facts, step, build, file) ??
    NOT_USED
  );
}

/** For a file that is not among the inputs. Undefined only where the way in which such a file is used is understood. */
function reachByRole(facts: RepositoryFacts, step: Step, build: Build, file: ChangedFile): Reach | undefined {
  const role = facts.roleOf(file);
  const paths = pathsOf(file);
  if (role === 'cmake') return reachOfCMakeCode(facts, step, build, file);
  if (role === 'ci') return notUnderstood(facts, file);
  if (step.isOtherTest && paths.every(step.isOtherTest)) return undefined;

  const isCode = role === 'source' || role === 'header';
  const isConfiguring = step.kind === 'configure';
  const isKnown = hasKnownUse(build, file);
  // Configuring checks that each listed file exists.
  const mayBeNamed = isConfiguring
    ? file.status !== 'modified' || !(isCode || file.path.endsWith('.td'))
    : !isCode && !isKnown;
  const command = mayBeNamed ? commandNaming(build, file.oldPath, isConfiguring) : undefined;
  if (command)
    return (isConfiguring ? reaches : unknown)(
      file,
      say`This PR changes ${file.oldPath}, which is mentioned in ${command.file}.`,
    );
  if (role === 'docs') return isAboutDocs(step) ? notUnderstood(facts, file) : undefined;

  const isTestData = paths.every((path) => isInTestFolder(path) && !baseName(path).startsWith('.'));
  // One test may compile, run or read a file that lies beside it, and building does not.
  const isUnderstood = step.kind === 'test' && isTestData ? isKnown : isCode || isKnown || isTestData;
  if (!isUnderstood) return notUnderstood(facts, file);
  return isKnown || (isTestData && role !== 'header') ? undefined : gapInInputs(facts, step, build, file);
}
