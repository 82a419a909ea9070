// What the hunks of a CMake file show, without the rest of the repository.
import { type ChangedFile, editedLines } from '../../model/change.ts';
import type { Failure } from '../../model/failure.ts';
import {
  artifactStem,
  baseName,
  endsWithPath,
  folderOf,
  targetNameInObjectPath,
  withSlashes,
} from '../../model/text/paths.ts';
import type { Facts } from '../../triage/facts/facts.ts';
import { hasNoEffectOnBuilding } from '../cmake/evaluate.ts';
import { cmakeEditOf, type EditedWord } from '../cmake/hunks.ts';
import { componentNameOf } from '../llvm/components.ts';
import { staysInRuntimesBuild } from '../llvm/runtimes.ts';

const isShownWhole = (file: ChangedFile): boolean => file.hunks !== undefined && file.status === 'modified';

/** Only comments change, or the order of a list of names where that order cannot matter. */
export function onlyReorders({ detail }: Failure, file: ChangedFile): boolean {
  const { added, removed, differs } = cmakeEditOf(file);
  if (!isShownWhole(file) || added.length + removed.length > 0) return false;
  const isPlainName = (text: string): boolean =>
    /^\s*[\w:.+-]*\s*(?:#.*)?$/.test(text) &&
    !/^\s*(?:PUBLIC|PRIVATE|INTERFACE|[A-Z]+_[A-Z_]+|DEPENDS|DEPS)\b/.test(text);
  // GNU linkers read archives in order.
  const ignoresOrder = 'linker' in detail && detail.linker !== 'gnu';
  return !differs || (ignoresOrder && editedLines(file).every(({ text }) => isPlainName(text)));
}

export function leavesLinksAlone(facts: Facts, { detail, target }: Failure, file: ChangedFile): boolean {
  const { added, removed } = cmakeEditOf(file);
  const words = [...added, ...removed];
  // The order of building decides whether a library is there in time, and not what is in it.
  const isHarmless = ({ command = '' }: EditedWord): boolean =>
    hasNoEffectOnBuilding(command) || (command === 'add_dependencies' && detail.type === 'undefined-symbols');
  return (
    isShownWhole(file) &&
    words.length > 0 &&
    (words.every(isHarmless) || (!facts.repository && staysInRuntimesBuild(file.path, words, target)))
  );
}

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

/** The failing target and the libraries in its "referenced by" lines, by name and by build folder. */
export function targetsInLinkError({ target, symbols }: Failure): { name: string; folder?: string }[] {
  const paths = [...symbols.flatMap((symbol) => symbol.referencedBy), ...(target ? [target] : [])].map(withSlashes);
  return paths.map((path) => {
    const name = targetNameInObjectPath(path);
    return name
      ? { name: name.replace(/^obj\./, ''), folder: path.slice(0, Math.max(0, path.indexOf('/CMakeFiles/'))) }
      : { name: artifactStem(path.replace(/\(.*/, '')) };
  });
}

/** Which of these targets owns the list that holds a word of a CMake hunk. */
export function targetOwning(
  word: EditedWord,
  file: ChangedFile,
  targets: ReturnType<typeof targetsInLinkError>,
): string | undefined {
  const { subject = '', command } = word;
  const folder = folderOf(file.oldPath);
  const namesTarget = subject !== '' && !subject.includes('${') && command !== 'set' && command !== 'list';
  const isNamed = (name: string): boolean =>
    name === subject ||
    componentNameOf(name) === subject ||
    name.endsWith(`_${subject}`) ||
    name.replaceAll('-', '_') === subject;
  const isHere = ({ name, folder: own }: (typeof targets)[number]): boolean =>
    baseName(file.oldPath) === 'CMakeLists.txt' &&
    (baseName(folder) === name || (own !== undefined && (own === '' ? folder === '' : endsWithPath(folder, own))));
  return targets.find((target) => (namesTarget ? isNamed(target.name) : isHere(target)))?.name;
}
