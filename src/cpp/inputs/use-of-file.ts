// Whether a changed file is among a step's inputs, and whether its edit can matter there.
import { type ChangedFile, leavesOldPath, pathsOf } from '../../model/change.ts';
import type { Reach } from '../../model/claim.ts';
import { firstOf } from '../../model/collections.ts';
import { isCode, roleOf } from '../../model/file-roles.ts';
import { memoize } from '../../model/memoize.ts';
import { isScript } from '../../model/test-cases.ts';
import { baseName, endsWithPath, foldersAbove } from '../../model/text/paths.ts';
import { identifiersIn } from '../../model/text/plain.ts';
import { chainOf, type Prose, say, trusted } from '../../model/text/prose.ts';
import { TheChange } from '../../model/text/subject.ts';
import type { Revision } from '../../model/tree.ts';
import { folded } from '../../triage/facts/file-index.ts';
import { reaches, unknown } from '../../triage/reach/answers.ts';
import { mentionsAmong, reachByMention } from '../../triage/reach/named.ts';
import { namesOf } from '../../triage/reach/other-names.ts';
import { type BuildGraph, sourcePathsOf } from '../cmake/graph/build-graph.ts';
import { isTableGenFile } from '../llvm/tablegen.ts';
import { type Build, type CMakeStep, type GraphStep, memoizeByGraph } from '../project/build.ts';
import { codeEdit, codeEditOn } from '../source/code-edits.ts';
import { includeChain } from '../source/includes.ts';
import { compiledPlatformOf } from './flags.ts';
import { reachByHiding } from './hidden-headers.ts';
import type { Inputs } from './inputs.ts';
import { partsOf } from './parts.ts';

/** A module is imported, which no `#include` shows. */
const MODULE = /\.(?:cppm|ixx)$/;

const mayBeIncluded = (path: string): boolean => isCode(path) || (roleOf(path) === 'other' && !isScript(path));
const withFolders = (path: string): string[] => [path, ...foldersAbove(path)];

/** `how` ends the sentence that names the changed file. */
export const used = (reason: string, file: ChangedFile, how: Prose): Reach =>
  reaches(reason, file, say`${TheChange} changes ${file.path}, ${trusted(how)}`);

export const perhapsUsed: typeof used = (...args) => ({ ...used(...args), answer: 'unknown' });

export function useOfFile(step: GraphStep, file: ChangedFile): Reach | undefined {
  const { facts, head } = step.build;
  const isRead = (path: string): boolean => [step.files, step.folders].some((list) => list?.includes(path));
  if (namesOf(facts, file).flatMap(withFolders).some(isRead)) return used('read', file, say`which this step reads.`);

  // The graph alone answers for a source, so that no header need be read.
  const program = step.programs?.find((name) => compiledInto(head, name).has(file.path));
  if (program !== undefined && editMatters(step, file))
    return used('compiled-into-program', file, say`which is compiled into ${program}.`);
  if (pathsOf(file).some((path) => MODULE.test(path)) && step.kind !== 'configure')
    return unknown('module', file, say`${TheChange} changes the module ${file.path}, which this step may import.`);
  const input = firstOf(partsOf(step), (part) => reachInPart(step, part, file));
  if (input) return input;
  const hiding = reachByHiding(step, file);
  if (hiding && (file.status !== 'modified' || editMatters(step, file))) return hiding;
  return firstOf(partsOf(step), (part) => reachByMention(facts, part.mentions, file) ?? reachUnnamed(step, part, file));
}

const compiledInto = memoize((graph: BuildGraph, name: string) => new Set(sourcePathsOf(graph.linkedInto(name))));

function reachInPart(step: GraphStep, part: Inputs, file: ChangedFile): Reach | undefined {
  const { build } = step;
  const { path, oldPath } = file;
  const reader = firstOf(namesOf(build.facts, file).flatMap(withFolders), (each) => part.dataFiles.get(each));
  if (reader !== undefined) return used('read-by-command', file, say`which ${reader} reads for this step.`);
  if (part.generatorCode.has(path) && (codeEdit(build.facts, file) || movesRecordedLine(build, file, false)))
    return used('generator-code', file, say`which is part of a program that generates code for this step.`);
  if (part.compiled.has(path) && editMatters(step, file)) {
    const chain = includeChain(part.compiled, path).map(baseName);
    const route = chain.length > 1 ? say`: ${chainOf(chain)}` : say``;
    return used('compiled', file, say`which this step compiles${trusted(route)}.`);
  }
  const gone = leavesOldPath(file) ? folded(oldPath) : undefined;
  const included = gone === undefined ? undefined : part.includedNames().get(baseName(gone));
  if (!gone || !included?.some((name) => endsWithPath(gone, name))) return undefined;
  const text = say`${TheChange} removes or renames ${oldPath}, which this step includes.`;
  return reaches('included-file-gone', file, text);
}

/** The step uses files whose names we could not work out. */
function reachUnnamed(step: GraphStep, part: Inputs, file: ChangedFile): Reach | undefined {
  const { unresolvedFileIn: user, unresolvedIncludeIn: includer } = part;
  if (includer !== undefined && pathsOf(file).some(mayBeIncluded) && editMatters(step, file))
    return perhapsUsed('include-from-macro', file, say`and ${includer} includes a file whose name comes from a macro.`);
  const places = pathsOf(file).flatMap(withFolders);
  const script = firstOf(places, (each) => part.searchedFolders.get(each));
  if (script !== undefined)
    return perhapsUsed('folder-searched', file, say`and ${script} searches the project's folders for this step.`);
  const prober = firstOf(places, (each) => part.probedPaths.get(each));
  if (prober !== undefined && file.status !== 'modified')
    return unknown('looked-for', file, say`${TheChange} adds or removes ${file.path}, which ${prober} may look for.`);
  if (user === undefined) return undefined;
  return perhapsUsed('unknown-file-name', file, say`and ${user} uses a file whose name we could not work out.`);
}

const editMatters = memoize((step: GraphStep, file: ChangedFile): boolean => {
  const { build, kind, failure } = step;
  if (!isCode(file.path) && !isTableGenFile(file.path)) return true;
  const edit = codeEditOn(build.facts, file, compiledPlatformOf(build));
  if (edit && (edit.opaque || (step.matters?.(edit) ?? true))) return true;
  if (failure.detail.type === 'missing-file') return false;
  // A header may use a macro that its includer brought in.
  const parts = build.facts.roleOf(file) === 'header' ? [...partsOf(step)] : [];
  const includers = parts.flatMap((part) => includeChain(part.compiled, file.path));
  return movesRecordedLine(build, file, kind === 'compile' || kind === 'link', includers);
});

/** A test's programs may open any file that their strings name. Only a test's own code opens source files. */
export function reachThroughPrograms(step: GraphStep, file: ChangedFile): Reach | undefined {
  const { facts } = step.build;
  if (step.kind !== 'test' || facts.roleOf(file) === 'cmake') return undefined;
  const isOtherTest = step.isOtherTest?.(file.path) === true;
  const isOwnCodeEnough = isCode(file.path) || isTableGenFile(file.path) || isOtherTest;
  return reachByMention(facts, namesInPrograms(step.build, step, isOwnCodeEnough), file, !isOtherTest);
}

const namesInPrograms = memoizeByGraph(
  (build: Build, { kind, failure, programs = [] }: CMakeStep, isOwnCodeEnough: boolean) => {
    const paths = isOwnCodeEnough
      ? sourcePathsOf(build.head.findAll(programs))
      : [...partsOf({ kind, failure, programs, build })].flatMap((part) => [...part.compiled.keys()]);
    return mentionsAmong(build.facts, paths.filter(isCode));
  },
  ({ programs = [] }, isOwnCodeEnough) => [programs.join(), isOwnCodeEnough],
);

const READS_ITS_LINE = ['__LINE__', '__builtin_LINE', 'source_location'];
const MACRO = /^[ \t]{0,80}#[ \t]{0,80}define[ \t]{1,80}(\w{1,200})((?:.{0,2000}\\\n){0,200}.{0,2000})/gm;
/** Such a macro ends the program, and its message then names the file, which the log shows. */
const ENDS_THE_PROGRAM = /assert|unreachable|fatal|abort|panic/i;
/** Beside the file's name, the number is only handed to something that prints it. */
const PRINTED_PLACE = /__FILE__[\s,\\]{1,200}__LINE__/g;

/**
 * A comment changes no code, but it moves the lines below it, and code can use its own line numbers. `isBuilding` says
 * that the number would have to break a compile or a link, and not a running program.
 */
function movesRecordedLine(build: Build, file: ChangedFile, isBuilding: boolean, includers: string[] = []): boolean {
  const { repository, project } = build;
  const linesAt = (side: Revision): string[] => repository.text(side, file.path)?.split('\n') ?? [];
  const before = linesAt('base');
  const moved = linesAt('head').filter((line, index) => line !== before[index]);
  const wordsIn = (text: string): string[] => identifiersIn(isBuilding ? text.replace(PRINTED_PLACE, '') : text);
  const seen = repository.texts('head', [...project.includes.reach([file.path, ...includers]).keys()]);
  const macros = [...seen.values()]
    .flatMap((text) => [...text.matchAll(MACRO)].map(([, name = '', body = '']) => ({ name, words: wordsIn(body) })))
    .filter(({ name }) => isBuilding || !ENDS_THE_PROGRAM.test(name));
  const recording = new Set(READS_ITS_LINE);
  for (const word of recording) for (const { name, words } of macros) if (words.includes(word)) recording.add(name);
  return wordsIn(moved.join('\n')).some((word) => recording.has(word));
}
