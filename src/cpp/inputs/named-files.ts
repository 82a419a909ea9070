// The files that a script or a command may use without spelling their paths: through a word that is only partly known,
// by searching folders, or by running other CMake files.
import { unique } from '../../model/collections.ts';
import { baseName, folderOf, withoutLeadingDots } from '../../model/text/paths.ts';
import { FROM_MACHINE, openEndingOf, UNKNOWN } from '../cmake/language/unknown.ts';
import { repositoryPath, resolvePath, SOURCE_ROOT } from '../cmake/project-files.ts';
import { type Build, memoizeByGraph } from '../project/build.ts';

/** What stands before a path in an option, as in `--data=`, `-Wl,` or `-I`. */
const OPTION = /^(?:[^\ue000]{0,500}[=,:<@]|-[IT]|[-/]FI|-i(?:nclude|macros))/;
/** The mark of an item that is there only under a condition. */
const CONDITION = /\?\w{0,7}$/;

interface Named {
  /** Files and folders of the repository. */
  paths: string[];
  /** So little of the word is known that it may name any file. */
  isAny: boolean;
}

/** `base` is the absolute path of the folder that a relative path starts from. */
export const namedBy = memoizeByGraph((build: Build, text: string, base: string): Named => {
  const words = build.head.facts.choices.wordsOf(text).map((word) => word.replace(OPTION, '').replace(CONDITION, ''));
  const results = words.map((word) => pathsNamedBy(build, word, base));
  return { paths: unique(results.flatMap((paths) => paths ?? [])), isAny: results.includes(undefined) };
});

function pathsNamedBy({ project }: Build, word: string, base: string): string[] | undefined {
  if (word === '' || word.startsWith(FROM_MACHINE)) return [];
  const [start = ''] = word.split(UNKNOWN, 1);
  const ending = openEndingOf(word);
  const known = repositoryPath(resolvePath(base, start === word ? word : folderOf(start) || '/'));
  if (ending === undefined || (known !== undefined && !project.isTopFolder(known)))
    return known === undefined ? [] : [known];

  const beginning = start.replace(/^(?:\.{0,2}\/)+/, '');
  const isNamed = /\/.*[^/.]/.test(ending);
  const tail = isNamed ? `/${withoutLeadingDots(ending.slice(ending.indexOf('/') + 1))}` : ending.replace(/\/.*/, '');
  const found = new Set<string>();
  for (const { files } of [project.snapshots.head, project.snapshots.base])
    for (const path of files.keys()) {
      const whole = `${SOURCE_ROOT}/${path}/`;
      const from = whole.indexOf(`/${beginning}`);
      const to = from < 0 ? -1 : whole.indexOf(`${tail.replace(/\/$/, '')}/`, from + beginning.length);
      if (to >= 0 && !isNamed) return undefined;
      if (to >= 0) found.add(repositoryPath(whole.slice(0, to + tail.length)) ?? '');
    }
  return [...found];
}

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
  if (command !== 'find_package') return [];
  return [`Find${name}.cmake`, `${name}Config.cmake`, `${name.toLowerCase()}-config.cmake`];
}

/** The other CMake files, themselves not evaluated, that a file may run. */
export function filesRunBy({ project, repository, head }: Build, path: string): string[] {
  if (!/(?:\.cmake(?:\.in)?|CMakeLists\.txt)$/.test(path)) return [];
  return (project.files('head').scriptAt(path)?.commands ?? [])
    .flatMap(({ name, tokens }) => filesRunByCommand(name, baseName(tokens[0]?.text ?? '')))
    .map((tail) => repository.index.endingIn(tail).filter((file) => !head.facts.entered.has(file)))
    .flatMap((files) => (files.length <= MOST_FILES_OF_ONE_NAME ? files : []));
}
