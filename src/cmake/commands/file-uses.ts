// Records which files of the repository a command looks at.
import { folderOf } from '../../text/paths.ts';
import type { FileUse } from '../graph/facts.ts';
import type { Interpreter } from '../language/interpreter.ts';
import { type Argument, FROM_MACHINE, nonEmpty, UNKNOWN } from '../language/value.ts';
import { repositoryPath, SOURCE_ROOT } from '../project-files.ts';
import { resolvePath } from './arguments.ts';

const PATH_IN_TEXT = new RegExp(`${SOURCE_ROOT}(?![\\w.-])[^\\s;"',:>]*`, 'g');

/** The path itself, or the folder above its first part that is not known. */
function knownPart(path: string): string {
  const [known = '', ...rest] = path.replace('$<', UNKNOWN).split(UNKNOWN);
  return rest.length > 0 ? folderOf(known) : path;
}

/** Notes the use of an absolute path. One that is wholly unknown is taken for the current folder. */
export function noteUse(cmake: Interpreter, absolute: string, how: FileUse['how'], site = cmake.stack.at(-1)): void {
  if (!site || absolute.startsWith(FROM_MACHINE)) return;
  const known = knownPart(absolute);
  const path = repositoryPath(known === '' && !absolute.startsWith('/') ? cmake.model.directory.source : known);
  if (path !== undefined) cmake.model.addRead({ path, how, site });
}

/** Notes every path that an argument may be, counted from the current source folder. */
export function noteArgumentUse(cmake: Interpreter, arg: Argument | undefined, how: FileUse['how']): void {
  for (const { text } of nonEmpty(arg ? [arg] : []))
    noteUse(cmake, resolvePath(cmake.model.directory.source, text), how);
}

/** Notes the paths among the words of a command whose use of them is not understood. */
export function notePathsAmong(
  cmake: Interpreter,
  args: readonly Argument[],
  how: FileUse['how'],
  base = cmake.model.directory.source,
): void {
  for (const { text } of nonEmpty(args)) {
    if (cmake.files.exists(resolvePath(base, text))) noteUse(cmake, resolvePath(base, text), how);
    else for (const [path] of text.matchAll(PATH_IN_TEXT)) noteUse(cmake, path, how);
  }
}
