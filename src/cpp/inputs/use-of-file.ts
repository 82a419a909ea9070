// Whether a changed file is among a step's inputs, and whether its edit can matter there.
import { type ChangedFile, leavesOldPath, pathsOf } from '../../model/change.ts';
import type { Reach } from '../../model/claim.ts';
import { firstOf } from '../../model/collections.ts';
import { isCode, roleOf } from '../../model/file-roles.ts';
import { memoize } from '../../model/memoize.ts';
import { isScript } from '../../model/test-cases.ts';
import { baseName, endsWithPath, folderOf } from '../../model/text/paths.ts';
import { chainOf, say, trusted } from '../../model/text/prose.ts';
import { TheChange } from '../../model/text/subject.ts';
import type { RepositoryFacts } from '../../triage/facts/facts.ts';
import { folded } from '../../triage/facts/file-index.ts';
import { reaches, unknown } from '../../triage/reach/answers.ts';
import { mentionsAmong, reachByMention } from '../../triage/reach/named.ts';
import { namesOf } from '../../triage/reach/other-names.ts';
import { BuildGraph } from '../cmake/graph/build-graph.ts';
import { isTableGenFile } from '../llvm/tablegen.ts';
import type { Build } from '../project/build.ts';
import { compiledPlatformOf } from '../project/job-flags.ts';
import { projectOf } from '../project/project.ts';
import { type CMakeStep, linkedInto } from '../project/steps.ts';
import { codeEdit, codeEditOn } from '../source/changed-code.ts';
import { includeChain } from '../source/includes.ts';
import { reachByHiding } from './hidden-headers.ts';
import type { Inputs } from './inputs.ts';
import { movesLineFor, movesRecordedLine } from './line-numbers.ts';
import { partsOf } from './parts.ts';

/** A module is imported, which no `#include` shows. */
const MODULE = /\.(?:cppm|ixx)$/;

const mayBeIncluded = (path: string): boolean => isCode(path) || (roleOf(path) === 'other' && !isScript(path));

export function useOfFile(facts: RepositoryFacts, step: CMakeStep, build: Build, file: ChangedFile): Reach | undefined {
  const paths = pathsOf(file);
  const isRead = (path: string): boolean => [step.files, step.folders].some((list) => list?.includes(path));
  if (namesOf(facts, file).flatMap(withFolders).some(isRead))
    return reaches('read', file, say`${TheChange} changes ${file.path}, which this step reads.`);

  const editMatters = (): boolean => canEditMatter(facts, step, build, file);
  // The graph alone answers for a source, so that no header need be read.
  const program = step.programs?.find((name) => compiledInto(build.head, name).has(file.path));
  if (program !== undefined && editMatters())
    return reaches(
      'compiled-into-program',
      file,
      say`${TheChange} changes ${file.path}, which is compiled into ${program}.`,
    );
  if (paths.some((path) => MODULE.test(path)) && step.kind !== 'configure')
    return unknown('module', file, say`${TheChange} changes the module ${file.path}, which this step may import.`);
  const hiding = (): Reach | undefined => {
    const reach = reachByHiding(facts, step, build, file);
    return reach && (file.status !== 'modified' || editMatters()) ? reach : undefined;
  };
  return (
    firstOf(partsOf(facts, step, build), (part) => reachInPart(facts, part, file, editMatters)) ??
    hiding() ??
    firstOf(
      partsOf(facts, step, build),
      (part) => reachByMention(facts, part.mentions, file) ?? reachByUnknownName(part, file, editMatters),
    )
  );
}

const compiledInto = memoize(
  (graph: BuildGraph, name: string): Set<string> =>
    new Set(linkedInto(graph, name).flatMap(({ sources }) => sources.map(({ path }) => path))),
);

function withFolders(path: string): string[] {
  return path === '' ? [''] : [path, ...withFolders(folderOf(path))];
}

function reachInPart(
  facts: RepositoryFacts,
  part: Inputs,
  file: ChangedFile,
  editMatters: () => boolean,
): Reach | undefined {
  const { path } = file;
  const reader = firstOf(namesOf(facts, file).flatMap(withFolders), (each) => part.dataFiles.get(each));
  if (reader !== undefined)
    return reaches('read-by-command', file, say`${TheChange} changes ${path}, which ${reader} reads for this step.`);
  if (part.generatorCode.has(path) && (codeEdit(facts, file) || movesRecordedLine(projectOf(facts), file, 'running')))
    return reaches(
      'generator-code',
      file,
      say`${TheChange} changes ${path}, which is part of a program that generates code for this step.`,
    );
  if (part.compiled.has(path) && editMatters()) {
    const chain = includeChain(part.compiled, path).map(baseName);
    const route = chain.length > 1 ? say`: ${chainOf(chain)}` : say``;
    return reaches('compiled', file, say`${TheChange} changes ${path}, which this step compiles${trusted(route)}.`);
  }
  const gone = folded(file.oldPath);
  if (leavesOldPath(file) && part.includedNames.get(baseName(gone))?.some((name) => endsWithPath(gone, name)))
    return reaches(
      'included-file-gone',
      file,
      say`${TheChange} removes or renames ${file.oldPath}, which this step includes.`,
    );
  return undefined;
}

function reachByUnknownName(
  { unresolvedFileIn, unresolvedIncludeIn, probedPaths, searchedFolders }: Inputs,
  file: ChangedFile,
  editMatters: () => boolean,
): Reach | undefined {
  if (unresolvedIncludeIn !== undefined && pathsOf(file).some(mayBeIncluded) && editMatters())
    return unknown(
      'include-from-macro',
      file,
      say`${TheChange} changes ${file.path}, and ${unresolvedIncludeIn} includes a file whose name comes from a macro.`,
    );
  const script = firstOf(pathsOf(file).flatMap(withFolders), (each) => searchedFolders.get(each));
  if (script !== undefined)
    return unknown(
      'folder-searched',
      file,
      say`${TheChange} changes ${file.path}, and ${script} searches the project's folders for this step.`,
    );
  const prober = firstOf(pathsOf(file).flatMap(withFolders), (each) => probedPaths.get(each));
  if (prober !== undefined && file.status !== 'modified')
    return unknown('looked-for', file, say`${TheChange} adds or removes ${file.path}, which ${prober} may look for.`);
  return unresolvedFileIn === undefined
    ? undefined
    : unknown(
        'unknown-file-name',
        file,
        say`${TheChange} changes ${file.path}, and ${unresolvedFileIn} uses a file whose name we could not work out.`,
      );
}

const canEditMatter = memoize((facts: RepositoryFacts, step: CMakeStep, build: Build, file: ChangedFile): boolean => {
  if (!isCode(file.path) && !isTableGenFile(file.path)) return true;
  const edit = codeEditOn(facts, file, compiledPlatformOf(build));
  if (edit && (edit.opaque || (step.matters?.(edit) ?? true))) return true;
  // A header may use a macro that its includer brought in.
  const includers =
    facts.roleOf(file) === 'header'
      ? [...partsOf(facts, step, build)].flatMap((part) => includeChain(part.compiled, file.path))
      : [];
  return movesLineFor(projectOf(facts), step, file, includers);
});

/** A file that no target lists may be used in a way that the step's list of inputs does not show. */
export function gapInInputs(
  facts: RepositoryFacts,
  step: CMakeStep,
  build: Build,
  file: ChangedFile,
): Reach | undefined {
  const gap = firstOf(partsOf(facts, step, build), (part) => part.gap);
  return (
    gap &&
    unknown('inputs-incomplete', file, say`${TheChange} changes ${file.path}, which this step may use. ${trusted(gap)}`)
  );
}

/** A test's programs may open any file that their strings name. Only a test's own code opens source files. */
export function reachThroughPrograms(
  facts: RepositoryFacts,
  step: CMakeStep,
  build: Build,
  file: ChangedFile,
): Reach | undefined {
  if (step.kind !== 'test' || facts.roleOf(file) === 'cmake') return undefined;
  const isOwnCodeEnough = isCode(file.path) || isTableGenFile(file.path) || step.isOtherTest?.(file.path) === true;
  const mentions = namesInPrograms(facts, build, step, isOwnCodeEnough);
  return reachByMention(facts, mentions, file, step.isOtherTest?.(file.path) !== true);
}

const namesInPrograms = memoize(
  (facts: RepositoryFacts, build: Build, { kind, failure, programs = [] }: CMakeStep, isOwnCodeEnough: boolean) => {
    const paths = isOwnCodeEnough
      ? programs.flatMap((name) => build.head.find(name)?.sources ?? []).map(({ path }) => path)
      : [...partsOf(facts, { kind, failure, programs }, build)].flatMap((part) => [...part.compiled.keys()]);
    return mentionsAmong(facts, paths.filter(isCode));
  },
  (build, { programs = [] }, isOwnCodeEnough) => [build.head, programs.join(), isOwnCodeEnough],
);
