// The change's edits that bear on one compile.
import { type ChangedFile, pathsOf } from '../../../model/change.ts';
import { addTo } from '../../../model/collections.ts';
import type { Failure } from '../../../model/failure.ts';
import { memoize } from '../../../model/memoize.ts';
import { identifiersIn } from '../../../model/text/plain.ts';
import type { EditedLine, Facts } from '../../../triage/facts/facts.ts';
import { partsOf } from '../../inputs/parts.ts';
import { isTableGenFile } from '../../llvm/tablegen.ts';
import { buildFor } from '../../project/build.ts';
import { projectOf } from '../../project/project.ts';
import { compileStep, readFailingSources } from '../../project/steps.ts';
import { codeEditsIn } from '../../source/changed-code.ts';
import type { CodeEdit } from '../../source/code-edits.ts';
import type { Included } from '../../source/includes.ts';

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

export function includedAtBase(facts: Facts, failure: Failure): ReadonlyMap<string, string | undefined> {
  const sources = (compileStep(facts, failure).sources ?? []).map((path) => facts.changedAt(path)?.oldPath ?? path);
  readFailingSources(facts);
  return reachedAtBase(facts, sources);
}

const reachedAtBase = memoize(
  (facts: Facts, sources: string[]): Included => projectOf(facts)?.baseIncludes.reach(sources) ?? new Map(),
  (sources) => sources,
);

/** Files whose text may become code: sources, headers, TableGen files, templates and generators' data. */
export const textEdits = (facts: Facts): CodeEdit[] => codeEditsIn(facts, 'source', 'header', 'other');

/** The added and removed lines of code that spell a name, and that go into the compile. */
export const editsWith = (facts: Facts, failure: Failure, name: string): EditedLine[] =>
  (editsByName(facts).get(name) ?? []).filter(({ file }) => goesInto(facts, failure, file));

const editsByName = memoize((facts: Facts): Map<string, EditedLine[]> => {
  const byName = new Map<string, EditedLine[]>();
  for (const { file, lines } of textEdits(facts))
    for (const line of lines) for (const word of new Set(identifiersIn(line.text))) addTo(byName, word, { file, line });
  return byName;
});

export const isEditOf = (path: string | undefined, { file }: { file: ChangedFile }): boolean =>
  path !== undefined && pathsOf(file).includes(path);
