// Projects keep the tests of a component in a folder that is named like the folder of its code.
import { baseName, folderOf } from '../../text/paths.ts';
import { type FailingTest, optionsOf } from './clues.ts';

const NAMES_NO_COMPONENT = /^(?:lib|src|sources?|include|tools|utils?|(?:unit)?tests?|.{0,2})$/;

const squashed = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, '');

/** The top folder is left out, because in a monorepo it holds a whole project. */
const componentsOf = (path: string): string[] =>
  folderOf(path)
    .split('/')
    .slice(1)
    .filter((folder) => !NAMES_NO_COMPONENT.test(squashed(folder)));

/**
 * Gives the folder of a file that makes it part of the component under test. A wide folder such as `Transforms` counts
 * only for the files that lie directly in it, or for the tests that do.
 */
export function componentUnderTest({ files, name, commands }: FailingTest): (path: string) => string | undefined {
  const folders = componentsOf(files[0] ?? name.replace(/^.* :: /, 'suite/')).map(squashed);
  const options = commands.flatMap(optionsOf).flatMap((word) => word.split(/[=,]/).map(squashed));
  const narrow = [...folders.slice(-1), ...options];
  return (path) =>
    componentsOf(path).findLast((folder) =>
      [...narrow, ...(folder === baseName(folderOf(path)) ? folders : [])].some((word) =>
        word.startsWith(squashed(folder)),
      ),
    );
}
