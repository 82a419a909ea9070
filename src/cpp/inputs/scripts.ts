// What a script may read without naming it: the folders that it searches, and the CMake files that it runs.
import { baseName } from '../../model/text/paths.ts';
import type { Build } from '../project/build.ts';

const RUNNABLE = /\.(?:py|sh|bash|pl|rb|[cm]?js|cmake|ps1)$|(?:^|\/)[^./]+$/;
const TOP_FOLDER =
  /__file__.{0,40}(?:\.parent\.parent|\.parents\[|["']\.\.)|dirname\(.{0,20}dirname\(.{0,40}__file__|dirname .{0,40}\/\.\.|(?:__dirname|import\.meta|_LIST_DIR).{0,40}\.\.|--show-toplevel|\bls-files\b/;

export const isRunnable = (path: string): boolean => RUNNABLE.test(path);
/** Whether a script finds the repository's root, from its own path or through git. */
export const findsTopFolder = (text: string): boolean => TOP_FOLDER.test(text);

/** A name that matches more files than this, such as README, does not identify an input. */
export const MOST_FILES_OF_ONE_NAME = 20;

function filesRunByCommand(command: string, name: string): string[] {
  if (command === 'add_subdirectory') return [`${name}/CMakeLists.txt`];
  if (command === 'include') return [`${name}.cmake`];
  return command === 'find_package'
    ? [`Find${name}.cmake`, `${name}Config.cmake`, `${name.toLowerCase()}-config.cmake`]
    : [];
}

/** The other CMake files, themselves not evaluated, that a file may run. */
export function filesRunBy({ project, head }: Build, path: string): string[] {
  if (!/(?:\.cmake(?:\.in)?|CMakeLists\.txt)$/.test(path)) return [];
  return (project.files('head').scriptAt(path)?.commands ?? [])
    .flatMap(({ name, tokens }) => filesRunByCommand(name, baseName(tokens[0]?.text ?? '')))
    .map((tail) => project.repository.index.endingIn(tail).filter((file) => !head.facts.entered.has(file)))
    .flatMap((files) => (files.length <= MOST_FILES_OF_ONE_NAME ? files : []));
}
