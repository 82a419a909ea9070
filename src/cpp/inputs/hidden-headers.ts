// Headers outside the repository include each other, and the compiler looks in the project's folders first.
import { type ChangedFile, pathsOf } from '../../model/change.ts';
import type { Reach } from '../../model/claim.ts';
import { firstOf, unique } from '../../model/collections.ts';
import { mayBeHeader } from '../../model/file-roles.ts';
import { pathsWithin } from '../../model/path-lists.ts';
import { say } from '../../model/text/prose.ts';
import { TheChange } from '../../model/text/subject.ts';
import type { Facts } from '../../triage/facts/facts.ts';
import { reaches, unknown } from '../../triage/reach/answers.ts';
import type { Build } from '../project/build.ts';
import { jobFlagsOf } from '../project/job-flags.ts';
import type { CMakeStep } from '../project/steps.ts';
import { includeLeadsOf } from './include-leads.ts';
import { partsOf } from './parts.ts';
import { SearchPath } from './search-path.ts';
import { isSystemHeader } from './system-headers.ts';

/** For a header that the step may compile although no file of the repository includes it. */
export function reachByHiding(facts: Facts, step: CMakeStep, build: Build, file: ChangedFile): Reach | undefined {
  if (step.kind === 'configure') return undefined;
  const { project } = build;
  const isNew = file.status === 'added' || file.status === 'renamed';
  /** A folder that the project already had, as in `<kiln/new.h>`, is its own. */
  const isForeign = (name: string): boolean => {
    const folder = file.path.slice(0, -name.length) + name.split('/', 1).join();
    return !name.includes('/') || pathsWithin(project.snapshots.base.files, folder).length === 0;
  };
  const hiddenOn = (searchPath: SearchPath): string | undefined =>
    firstOf(pathsOf(file).filter(mayBeHeader), (path) => searchPath.namesOf(path).find(isSystemHeader)) ??
    (isNew && facts.roleOf(file) === 'header' ? searchPath.namesOf(file.path).findLast(isForeign) : undefined);

  // The path of the whole build is known already, and rules out most files.
  const name = hiddenOn(includeLeadsOf(facts, build).searchPath) && hiddenOn(searchPathOf(facts, step, build));
  if (!name) return undefined;
  if (isSystemHeader(name))
    return reaches(
      'hides-system-header',
      file,
      say`${TheChange} changes ${file.path}, which the compiler may find in place of the system's ${`<${name}>`}.`,
    );
  const [place] = step.kind === 'compile' ? step.failure.locations : [];
  const text = say`${TheChange} adds ${file.path} to an include folder, where it may hide a library's own ${`<${name}>`}.`;
  return (place && project.repository.fileNamed(place.file) === undefined ? reaches : unknown)(
    'hides-library-header',
    file,
    text,
  );
}

function searchPathOf(facts: Facts, step: CMakeStep, build: Build): SearchPath {
  const names = unique([...partsOf(facts, step, build)].flatMap((part) => [...part.targets]));
  return facts.memo(build.head, `search path of ${names.join()}`, () => {
    const targets = names.flatMap((name) => build.head.find(name) ?? []);
    return new SearchPath(build.head, jobFlagsOf(facts, build).folders, targets);
  });
}
