// What the build graph as a whole knows about a changed file.
import { type ChangedFile, pathsOf } from '../../model/change.ts';
import { isCode, isSource } from '../../model/file-roles.ts';
import { memoize } from '../../model/memoize.ts';
import { isWithin } from '../../model/text/paths.ts';
import type { BuildGraph } from '../cmake/graph/build-graph.ts';
import { repositoryPath } from '../cmake/project-files.ts';
import { isTableGenFile } from '../llvm/tablegen.ts';
import type { Build } from '../project/build.ts';
import { generatorsIn } from './generators.ts';

const declaredInputs = memoize(
  ({ facts: { rules, configured } }: BuildGraph) =>
    new Set([...rules.flatMap((rule) => rule.inputs.map(repositoryPath)), ...configured.map(({ source }) => source)]),
);

const isCompiled = (graph: BuildGraph, path: string): boolean => isSource(path) && graph.ownersOf(path).length > 0;

/** Whether the graph says what a file is for: a source of a target, a TableGen file, a template or a generator's input. */
export function hasKnownUse({ head }: Build, file: ChangedFile): boolean {
  return pathsOf(file).every(
    (path) => isCompiled(head, path) || isTableGenFile(path) || declaredInputs(head).has(path),
  );
}

/** Whether CMake code that was not evaluated may use a file that the evaluated code does not know. */
export function isInUnevaluatedBuild({ head }: Build, file: ChangedFile): boolean {
  const { reads, entered } = head.facts;
  const folders = reads.filter(({ how }) => how === 'sub-build').map(({ path }) => path);
  return pathsOf(file).some(
    (path) => folders.some((folder) => isWithin(path, folder)) && !isCompiled(head, path) && !entered.has(path),
  );
}

/** Whether a file may be code that runs during the build. Any header may be, where the build runs a program of its own. */
export function isGeneratorCode({ head }: Build, file: ChangedFile): boolean {
  const programs = new Set(head.facts.rules.flatMap((rule) => generatorsIn(head).programsOf(rule)));
  const owners = head.ownersOf(file.path).map(({ target }) => target.name);
  if (!isSource(file.path)) return isCode(file.path) && programs.size > 0;
  return [...programs].some((program) => owners.some((owner) => head.prerequisitesOf(program.name).has(owner)));
}
