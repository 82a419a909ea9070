// The change's edits that bear on one compile.
import { type ChangedFile, leavesOldPath, pathsOf } from '../../../model/change.ts';
import { addTo, cachedUpTo, unique } from '../../../model/collections.ts';
import type { Failure } from '../../../model/failure.ts';
import type { FileRole } from '../../../model/file-roles.ts';
import { memoize } from '../../../model/memoize.ts';
import { identifiersIn } from '../../../model/text/plain.ts';
import type { EditedLine, Facts } from '../../../triage/facts/facts.ts';
import type { Inputs } from '../../inputs/inputs.ts';
import { partsOf } from '../../inputs/parts.ts';
import { isTableGenFile } from '../../llvm/tablegen.ts';
import { buildFor } from '../../project/build.ts';
import { type Project, projectOf } from '../../project/project.ts';
import { compileStep, failingSources, readFailingSources } from '../../project/steps.ts';
import { codeEdit, codeEditsIn, readEdits } from '../../source/changed-code.ts';
import type { CodeEdit } from '../../source/code-edits.ts';
import type { Reached } from '../../source/include-walk.ts';
import { topicOf } from './topic.ts';

/** Whether a changed file's text goes into the compile. Without the repository, any header or named file may. */
export function goesInto(facts: Facts, failure: Failure, file: ChangedFile): boolean {
  const step = compileStep(facts, failure);
  const project = projectOf(facts);
  if (failure.locations.some((place) => facts.changedFile(place.file) === file)) return true;
  if (!project || !step.sources) return facts.roleOf(file) === 'header' || isTableGenFile(file.path);
  if (file.status !== 'modified' && includedAtBase(facts, failure).has(file.oldPath)) return true;
  for (const part of partsOf(facts, step, step.build ?? buildFor(project, failure)))
    if (part.compiled.has(file.path)) return true;
  return false;
}

export function includedAtBase(facts: Facts, failure: Failure): Reached {
  const sources = (compileStep(facts, failure).sources ?? []).map((path) => pathAtBase(facts, path));
  readFailingSources(facts);
  return cachedUpTo(
    1,
    lastReachedAtBase(facts),
    sources.join(),
    () => projectOf(facts)?.baseIncludes.reach(sources) ?? new Map(),
  );
}

/** The rules finish with one failure before they turn to the next. */
const lastReachedAtBase = memoize<Facts, [], Map<string, Reached>>(() => new Map());

const pathAtBase = (facts: Facts, path: string): string => facts.changedAt(path)?.oldPath ?? path;

/** The same for all the failing compiles together. */
export const includedByAllAtBase = memoize(
  (facts: Facts): Reached =>
    projectOf(facts)?.baseIncludes.reach(failingSources(facts).map((path) => pathAtBase(facts, path))) ?? new Map(),
);

/** Files whose text may become code: sources, headers, TableGen files, templates and generators' data. */
const TEXT_ROLES: FileRole[] = ['source', 'header', 'other'];
/** For a larger change, it is quicker to list a compile's inputs than to read every edit. */
const MOST_EDITS_READ_FIRST = 100;

/** The edits that may go into the compile, in the order of the change. `goesInto` says which do. */
export const textEdits = memoize((facts: Facts, failure: Failure): CodeEdit[] => {
  const project = projectOf(facts);
  const step = compileStep(facts, failure);
  if (!project || !step.sources || facts.filesThatAre(...TEXT_ROLES).length <= MOST_EDITS_READ_FIRST)
    return codeEditsIn(facts, ...TEXT_ROLES);
  readEditsOfFailingCompiles(facts, project);
  const named = failure.locations.flatMap(({ file }) => facts.changedFile(file)?.path ?? []);
  const parts = [...partsOf(facts, step, step.build ?? buildFor(project, failure))];
  return editsAt(facts, [
    positionsOf(facts, named),
    removesOrRenames(facts) ? positionsOf(facts, includedAtBase(facts, failure).keys()) : [],
    ...parts.map((part) => positionsIn(part, facts)),
  ]);
});

const removesOrRenames = memoize((facts: Facts): boolean => facts.files.some(leavesOldPath));

const positionsByPath = memoize((facts: Facts): Map<string, number[]> => {
  const positions = new Map<string, number[]>();
  for (const [position, file] of facts.filesThatAre(...TEXT_ROLES).entries())
    for (const path of pathsOf(file)) addTo(positions, path, position);
  return positions;
});

function positionsOf(facts: Facts, paths: Iterable<string>): number[] {
  const byPath = positionsByPath(facts);
  const positions: number[] = [];
  for (const path of paths) for (const position of byPath.get(path) ?? []) positions.push(position);
  return positions;
}

const positionsIn = memoize((part: Inputs, facts: Facts): number[] => positionsOf(facts, part.compiled.keys()));

const inOrder = (positions: number[][]): number[] =>
  [...Int32Array.from(([] as number[]).concat(...positions)).sort()].filter(
    (each, index, all) => each !== all[index - 1],
  );

function filesAt(facts: Facts, positions: number[]): ChangedFile[] {
  const files = facts.filesThatAre(...TEXT_ROLES);
  return positions.map((position) => files[position] as ChangedFile);
}

const editsByPosition = memoize<Facts, [], Map<number, CodeEdit | undefined>>(() => new Map());

/** Most of a compile's headers were read for an earlier one. */
function editsAt(facts: Facts, lists: number[][]): CodeEdit[] {
  const [positions, known] = [inOrder(lists), editsByPosition(facts)];
  const unread = positions.filter((position) => !known.has(position));
  const files = filesAt(facts, unread);
  readEdits(facts, files);
  for (const [index, file] of files.entries()) known.set(unread[index] as number, codeEdit(facts, file));
  return positions.map((position) => known.get(position)).filter((edit) => edit !== undefined);
}

const readEditsOfFailingCompiles = memoize((facts: Facts, project: Project): void => {
  const reached = [project.includes.reach(failingSources(facts))];
  if (removesOrRenames(facts)) reached.push(includedByAllAtBase(facts));
  readEdits(facts, filesAt(facts, inOrder(reached.map((files) => positionsOf(facts, files.keys())))));
});

/** The added and removed lines of code that spell a name of an error, and that go into the compile. */
export const editsWith = memoize((facts: Facts, failure: Failure, name: string): EditedLine[] => {
  const linesIn = linesByNameOf(facts);
  return textEdits(facts, failure)
    .filter((edit) => linesIn(edit).has(name) && goesInto(facts, failure, edit.file))
    .flatMap((edit) => linesIn(edit).get(name) ?? []);
});

const linesByNameOf = memoize((facts: Facts): ((edit: CodeEdit) => Map<string, EditedLine[]>) => {
  const names = new Set(facts.failures.flatMap((failure) => topicOf(facts, failure).names));
  return memoize(({ file, lines }: CodeEdit) => {
    const byName = new Map<string, EditedLine[]>();
    for (const line of lines)
      for (const word of unique(identifiersIn(line.text).filter((each) => names.has(each))))
        addTo(byName, word, { file, line });
    return byName;
  });
});

export const isEditOf = (path: string | undefined, { file }: { file: ChangedFile }): boolean =>
  path !== undefined && pathsOf(file).includes(path);
