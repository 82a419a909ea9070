// The targets and libraries that the hunks of a CMake file and a log are about, without the rest of the repository.
import type { ChangedFile } from '../../model/change.ts';
import { firstOf } from '../../model/collections.ts';
import type { Failure } from '../../model/failure.ts';
import {
  artifactStem,
  baseName,
  endsWithPath,
  folderOf,
  targetNameInObjectPath,
  withSlashes,
} from '../../model/text/paths.ts';
import type { EditedLine, Facts } from '../../triage/facts/facts.ts';
import { cmakeEditOf, type EditedWord } from '../cmake/hunks.ts';
import { componentNameOf } from '../llvm/components.ts';

/** The library that a word in a list of links stands for. */
export function libraryNamedBy({ text, keyword, subject, role }: EditedWord, file: ChangedFile): string {
  const isComponent =
    keyword === 'LINK_COMPONENTS' ||
    subject === 'LLVM_LINK_COMPONENTS' ||
    (role === 'unclear' && file.path.startsWith('llvm/'));
  return isComponent ? `LLVM${text}` : text;
}

/** The ways in which build code may spell a target's name. */
export const spellingsOf = (name: string): string[] => [name, componentNameOf(name) ?? name];

interface NamedTarget {
  name: string;
  /** Within the build folder. */
  folder?: string;
}

/** The failing target and the libraries in its "referenced by" lines. */
export function targetsInLinkError({ target, symbols }: Failure): NamedTarget[] {
  const paths = [...symbols.flatMap((symbol) => symbol.referencedBy), ...(target ? [target] : [])].map(withSlashes);
  return paths.map((path) => {
    const name = targetNameInObjectPath(path);
    return name
      ? { name: name.replace(/^obj\./, ''), folder: path.slice(0, Math.max(0, path.indexOf('/CMakeFiles/'))) }
      : { name: artifactStem(path.replace(/\(.*/, '')) };
  });
}

/** Which of these targets owns the list that holds a word of a CMake hunk. */
export function targetOwning(word: EditedWord, file: ChangedFile, targets: NamedTarget[]): string | undefined {
  const { subject = '', command } = word;
  const folder = folderOf(file.oldPath);
  const namesTarget = subject !== '' && !subject.includes('${') && command !== 'set' && command !== 'list';
  const isNamed = ({ name }: NamedTarget): boolean =>
    [...spellingsOf(name), name.replaceAll('-', '_')].includes(subject) || name.endsWith(`_${subject}`);
  const isHere = ({ name, folder: own }: NamedTarget): boolean =>
    baseName(file.oldPath) === 'CMakeLists.txt' &&
    (baseName(folder) === name || (own !== undefined && (own === '' ? folder === '' : endsWithPath(folder, own))));
  return targets.find(namesTarget ? isNamed : isHere)?.name;
}

/** The first of the words that the change adds to, or removes from, a list of the failing target and that passes a test. */
export function editedWordOf(
  facts: Facts,
  failure: Failure,
  test: (word: EditedWord, isAdded: boolean) => boolean,
): (EditedWord & EditedLine) | undefined {
  return firstOf(facts.filesThatAre('cmake'), (file) => {
    const { added, removed } = cmakeEditOf(file);
    const isOwn = (word: EditedWord): boolean => !!targetOwning(word, file, targetsInLinkError(failure));
    const word = [...added, ...removed].find((each) => test(each, added.includes(each)) && isOwn(each));
    return word && { ...word, file };
  });
}
