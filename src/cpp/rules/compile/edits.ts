// The change's edits that bear on one compile.
import { type ChangedFile, leavesOldPath, pathsOf } from '../../../model/change.ts';
import { addTo, cachedUpTo, unique } from '../../../model/collections.ts';
import type { Failure } from '../../../model/failure.ts';
import { type FileRole, isCode } from '../../../model/file-roles.ts';
import { memoize } from '../../../model/memoize.ts';
import { identifiersIn } from '../../../model/text/plain.ts';
import type { EditedLine, Facts } from '../../../triage/facts/facts.ts';
import type { Inputs } from '../../inputs/inputs.ts';
import { partsOf } from '../../inputs/parts.ts';
import { isTableGenFile } from '../../llvm/tablegen.ts';
import { buildOf, compileStep, failingSources, readFailingSources } from '../../project/build.ts';
import { projectOf } from '../../project/project.ts';
import { type CodeEdit, codeEdit, codeEditsIn, readEdits } from '../../source/code-edits.ts';
import { declares } from '../../source/code-lines.ts';
import type { Reached } from '../../source/include-walk.ts';
import { topicOf } from './topic.ts';

/** Files whose text may become code: sources, headers, TableGen files, templates and generators' data. */
const TEXT_ROLES: FileRole[] = ['source', 'header', 'other'];
/** For a larger change, it is quicker to list a compile's inputs than to read every edit. */
const MOST_EDITS_READ_FIRST = 100;

/** Undefined where the repository, or the compile's source in it, is not known. */
function partsOfCompile(facts: Facts, failure: Failure): Iterable<Inputs> | undefined {
  const step = compileStep(facts, failure);
  const build = step.sources && buildOf(facts, failure);
  return build && partsOf({ ...step, build });
}

/** Whether a changed file's text goes into the compile. Without the repository, any header or named file may. */
export function goesInto(facts: Facts, failure: Failure, file: ChangedFile): boolean {
  if (failure.locations.some((place) => facts.changedFile(place.file) === file)) return true;
  const parts = partsOfCompile(facts, failure);
  if (!parts) return facts.roleOf(file) === 'header' || isTableGenFile(file.path);
  if (file.status !== 'modified' && includedAtBase(facts, failure).has(file.oldPath)) return true;
  for (const part of parts) if (part.compiled.has(file.path)) return true;
  return false;
}

function reachAtBase(facts: Facts, sources: string[]): Reached {
  const paths = sources.map((path) => facts.changedAt(path)?.oldPath ?? path);
  return projectOf(facts)?.baseIncludes.reach(paths) ?? new Map();
}

/** What a compile includes at the base. The rules judge one failure at a time, so only the last answer is kept. */
export function includedAtBase(facts: Facts, failure: Failure): Reached {
  const { sources = [] } = compileStep(facts, failure);
  readFailingSources(facts);
  return cachedUpTo(1, lastReachedAtBase(facts), sources.join(), () => reachAtBase(facts, sources));
}

const lastReachedAtBase = memoize<Facts, [], Map<string, Reached>>(() => new Map());

/** What all the failing compiles together include at the base. */
export const includedByAllAtBase = memoize((facts: Facts): Reached => reachAtBase(facts, failingSources(facts)));

/** The edits that may go into the compile, in the order of the change. `goesInto` says which do. */
export const textEdits = memoize((facts: Facts, failure: Failure): CodeEdit[] => {
  const parts = facts.filesThatAre(...TEXT_ROLES).length > MOST_EDITS_READ_FIRST && partsOfCompile(facts, failure);
  if (!parts) return codeEditsIn(facts, ...TEXT_ROLES);
  const change = largeChangeOf(facts);
  return change.editsAt([
    change.positionsOf(failure.locations.flatMap(({ file }) => facts.changedFile(file)?.path ?? [])),
    change.removesFiles ? change.positionsOf(includedAtBase(facts, failure).keys()) : [],
    ...[...parts].map((part) => change.positionsIn(part)),
  ]);
});

/** Thousands of compiles may each include thousands of changed files, so these are known by their positions in the change. */
class LargeChange {
  readonly removesFiles: boolean;
  readonly positionsIn = memoize((part: Inputs): number[] => this.positionsOf(part.compiled.keys()));
  readonly #files: ChangedFile[];
  readonly #positions = new Map<string, number[]>();
  readonly #edits = new Map<number, CodeEdit | undefined>();

  constructor(private readonly facts: Facts) {
    this.removesFiles = facts.files.some(leavesOldPath);
    this.#files = facts.filesThatAre(...TEXT_ROLES);
    this.#files.forEach((file, at) => pathsOf(file).forEach((path) => addTo(this.#positions, path, at)));
    // One batch serves all the failing compiles.
    const reached = [
      projectOf(facts)?.includes.reach(failingSources(facts)),
      this.removesFiles && includedByAllAtBase(facts),
    ];
    this.#read(inOrder(reached.map((files) => (files ? this.positionsOf(files.keys()) : []))));
  }

  positionsOf(paths: Iterable<string>): number[] {
    const positions: number[] = [];
    for (const path of paths) for (const at of this.#positions.get(path) ?? []) positions.push(at);
    return positions;
  }

  editsAt(lists: number[][]): CodeEdit[] {
    const positions = inOrder(lists);
    const unread = positions.filter((at) => !this.#edits.has(at));
    this.#read(unread).forEach((file, index) => this.#edits.set(unread[index] as number, codeEdit(this.facts, file)));
    return positions.map((at) => this.#edits.get(at)).filter((edit) => edit !== undefined);
  }

  #read(positions: number[]): ChangedFile[] {
    const files = positions.map((at) => this.#files[at] as ChangedFile);
    readEdits(this.facts, files);
    return files;
  }
}

const largeChangeOf = memoize((facts: Facts) => new LargeChange(facts));

function inOrder(lists: number[][]): number[] {
  const sorted = [...Int32Array.from(([] as number[]).concat(...lists)).sort()];
  return sorted.filter((each, index) => each !== sorted[index - 1]);
}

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

/** Any line of a template, a TableGen file or a generator's data may become a declaration. */
export const mayDeclare = ({ file, line }: EditedLine, name: string): boolean =>
  !isCode(file.oldPath) || declares(line.text, name);
