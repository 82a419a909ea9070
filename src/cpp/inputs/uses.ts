// Reach for a step that was found in the build graph.
import { type ChangedFile, pathsOf } from '../../model/change.ts';
import type { Reach } from '../../model/claim.ts';
import { isInTestFolder } from '../../model/file-roles.ts';
import { baseName } from '../../model/text/paths.ts';
import { say } from '../../model/text/prose.ts';
import { cannot, reaches, unknown } from '../../triage/reach/answers.ts';
import { isAboutDocs } from '../../triage/reach/from-diff.ts';
import { reachThroughCi, reachThroughPrograms } from '../../triage/reach/named.ts';
import type { RepositoryFacts } from '../../triage/reach/repository-facts.ts';
import { notUnderstood, reachWithoutGraph } from '../../triage/reach/without-graph.ts';
import { commandNaming, evaluationProblem } from '../changes/cmake-changes.ts';
import { isListed } from '../changes/settings.ts';
import type { Build } from '../project/build.ts';
import type { Step } from '../project/steps.ts';
import { reachOfCMakeCode, reachThroughGraph } from './cmake-code.ts';
import { hasKnownUse, isInUnevaluatedBuild } from './known-uses.ts';
import { gapInInputs, reachThroughInputs } from './use-of-file.ts';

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
