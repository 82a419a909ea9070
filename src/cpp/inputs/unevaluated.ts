// Where CMake code that was not evaluated may lead, as far as its words show.
import { baseName } from '../../model/text/paths.ts';
import type { Build } from '../project/build.ts';

/** A name that fits more files than this is in every folder. */
const MOST_NAMESAKES = 20;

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
    .flatMap((files) => (files.length <= MOST_NAMESAKES ? files : []));
}
