// Records which files of the repository a command looks at.
import type { FileUse } from '../graph/facts.ts';
import { type Argument, isUnknown, nonEmpty } from '../language/value.ts';
import { resolvePath, SOURCE_ROOT } from '../project-files.ts';
import type { Evaluation } from './evaluation.ts';

const PATH_IN_TEXT = new RegExp(`${SOURCE_ROOT}(?![\\w.-])[^\\s;"',:>]*`, 'g');

/** Notes every path that an argument may be, counted from the current source folder. */
export function noteArgumentUse(cmake: Evaluation, arg: Argument | undefined, how: FileUse['how']): void {
  for (const { text } of nonEmpty(arg ? [arg] : []))
    cmake.model.noteUse(resolvePath(cmake.model.directory.source, text), how);
}

/** Notes the paths among the words of a command whose use of them is not understood. */
export function notePathsAmong(
  cmake: Evaluation,
  args: readonly Argument[],
  how: FileUse['how'],
  base = cmake.model.directory.source,
): void {
  for (const { text } of nonEmpty(args)) {
    if (isUnknown(text)) cmake.model.noteUnsureUse(text, how, base);
    if (cmake.files.exists(resolvePath(base, text))) cmake.model.noteUse(resolvePath(base, text), how);
    else for (const [path] of text.matchAll(PATH_IN_TEXT)) cmake.model.noteUse(path, how);
  }
}
