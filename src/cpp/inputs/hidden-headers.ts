// Headers outside the repository include each other, and the compiler looks in the project's folders first.
import { type ChangedFile, pathsOf } from '../../model/change.ts';
import type { Reach } from '../../model/claim.ts';
import { firstOf } from '../../model/collections.ts';
import { mayBeHeader } from '../../model/file-roles.ts';
import { pathsWithin } from '../../model/path-lists.ts';
import { say } from '../../model/text/prose.ts';
import { TheChange } from '../../model/text/subject.ts';
import { folded } from '../../triage/facts/file-index.ts';
import { reaches, unknown } from '../../triage/reach/answers.ts';
import type { GraphStep } from '../project/build.ts';
import { targetsOf } from './parts.ts';
import { type SearchPath, searchPathOf } from './search-path.ts';

/** Names that the headers of the C and C++ libraries, and of the systems, use to include each other. */
const C_HEADERS = `alloca assert complex ctype dirent endian errno fcntl features features-time64 fenv float inttypes
  libintl limits locale malloc math memory paths poll process pthread sched semaphore setjmp signal stdalign stdarg
  stdatomic stdbool stdc-predef stddef stdint stdio stdlib string strings syscall syslimits termios time uchar unistd
  wchar wctype xlocale availability targetconditionals block corecrt crtdbg eh excpt guiddef intrin io new rpc sal share
  vcruntime winbase windef windows winerror winnt winsock winsock2 winver`;
const CPP_HEADERS = `algorithm array atomic bit chrono compare concepts debug exception format functional ios iterator
  limits list locale map memory mutex new numbers optional ranges ratio set span string thread tuple utility variant
  vector version`;
const SYSTEM_NAMES = new Set([...C_HEADERS.split(/\s+/).map((name) => `${name}.h`), ...CPP_HEADERS.split(/\s+/)]);
const SYSTEM_FOLDER = /^(?:arpa|asm|asm-generic|bits|ext|gnu|linux|mach|machine|net|netinet|pstl|sys|__\w+)\//;

const isSystemHeader = (name: string): boolean => SYSTEM_NAMES.has(folded(name)) || SYSTEM_FOLDER.test(name);

/** For a header that the step may compile although no file of the repository includes it. */
export function reachByHiding(step: GraphStep, file: ChangedFile): Reach | undefined {
  if (step.kind === 'configure') return undefined;
  const { build } = step;
  const { facts, repository } = build;
  const isNewHeader = (file.status === 'added' || file.status === 'renamed') && facts.roleOf(file) === 'header';
  /** A folder that the project already had, as in `<kiln/new.h>`, is its own. */
  const isForeign = (name: string): boolean => {
    const folder = file.path.slice(0, -name.length) + name.split('/', 1).join();
    return !name.includes('/') || pathsWithin(repository.snapshots.base.files, folder).length === 0;
  };
  const hiddenOn = (searchPath: SearchPath): string | undefined =>
    firstOf(pathsOf(file).filter(mayBeHeader), (path) => searchPath.namesOf(path).find(isSystemHeader)) ??
    (isNewHeader ? searchPath.namesOf(file.path).findLast(isForeign) : undefined);

  // The search path of the whole build is already known, and rules out most files.
  const name = hiddenOn(searchPathOf(build)) && hiddenOn(searchPathOf(build, targetsOf(step)));
  if (!name) return undefined;
  if (isSystemHeader(name)) {
    const text = say`${TheChange} changes ${file.path}, which the compiler may find in place of the system's ${`<${name}>`}.`;
    return reaches('hides-system-header', file, text);
  }
  const [place] = step.kind === 'compile' ? step.failure.locations : [];
  const failsOutside = place && repository.fileNamed(place.file) === undefined;
  const text = say`${TheChange} adds ${file.path} to an include folder, where it may hide a library's own ${`<${name}>`}.`;
  return (failsOutside ? reaches : unknown)('hides-library-header', file, text);
}
