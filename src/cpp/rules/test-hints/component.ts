// Projects keep the tests of a component in a file or folder that is named like the component's code.
import { baseName, folderOf, stemOf } from '../../../model/text/paths.ts';
import { type FailingTest, optionsOf } from '../../../triage/lean/clues.ts';
import { termsOfNames } from '../../../triage/lean/terms.ts';

const NAMES_NO_COMPONENT = /^(?:lib|src|sources?|include|tools|utils?|targets?|(?:unit)?tests?|.{0,2})$/;
const SAYS_TEST = /^tests?|(?:unit)?tests?$/;
const SHORTEST_SHARED_WORD = 5;

export interface Kinship {
  /** The file or folder that has the shared name. */
  name: string;
  /** `inside` the component under test, or only `near` it: in the same wide folder, or with a word of its name. */
  degree: 'inside' | 'near';
}

const squashed = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, '');
const isName = (name: string): boolean => !NAMES_NO_COMPONENT.test(squashed(name));

/** The top folder is left out, because in a monorepo it holds a whole project. */
const componentsOf = (path: string): string[] => folderOf(path).split('/').slice(1).filter(isName);

/** A wide folder such as `Transforms` is the component only of the files, or of the tests, that lie directly in it. */
export function kinshipWith({ files, name, commands }: FailingTest): (path: string) => Kinship | undefined {
  const own = files[0] ?? name.replace(/^.* :: /, 'suite/');
  const folders = componentsOf(own).map(squashed);
  const options = commands.flatMap(optionsOf).flatMap((word) => word.split(/[=,]/).map(squashed));
  const narrow = [...folders.slice(-1), ...options];
  const subjects = [stemOf(own), name.split('.', 1)[0] ?? ''].map((each) => squashed(each).replace(SAYS_TEST, ''));
  const words = termsOfNames(componentsOf(own));
  const sharesWord = (part: string): boolean =>
    [...termsOfNames([part]).keys()].some((word) => word.length >= SHORTEST_SHARED_WORD && words.has(word));

  return (path) => {
    const stem = stemOf(path);
    const isTested = (folder: string): boolean =>
      [...narrow, ...(folder === baseName(folderOf(path)) ? folders : [])].some((word) =>
        word.startsWith(squashed(folder)),
      );
    const isNamesake = isName(stem) && [...subjects, ...narrow, ...folders].includes(squashed(stem));
    const inside = isNamesake ? stem : componentsOf(path).findLast(isTested);
    if (inside !== undefined) return { name: inside, degree: 'inside' };
    const near = [...componentsOf(path), stem].findLast(sharesWord);
    return near === undefined ? undefined : { name: near, degree: 'near' };
  };
}
