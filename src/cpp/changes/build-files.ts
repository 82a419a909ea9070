// What the edits to CMake code and presets show by themselves, without a build graph.
import { type ChangedFile, editedLines, pathsOf } from '../../model/change.ts';
import type { Reach } from '../../model/claim.ts';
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
import { listOf, type Prose, say, trusted } from '../../model/text/prose.ts';
import { TheChange, theChange } from '../../model/text/subject.ts';
import { citeFile } from '../../triage/facts/evidence.ts';
import type { EditedLine, Facts } from '../../triage/facts/facts.ts';
import { cannot } from '../../triage/reach/answers.ts';
import { answerOf, differsIn, mayReadAnyFile, type Trees } from '../../triage/reach/workflow.ts';
import type { UsedParts } from '../../triage/workflow/documents.ts';
import { cmakeEditOf, type EditedWord } from '../cmake/edits.ts';
import { hasNoEffectOnBuilding } from '../cmake/evaluate.ts';
import { componentNameOf } from '../llvm/components.ts';
import { staysInRuntimesBuild } from '../llvm/conventions.ts';
import type { CMakeStep } from '../project/build.ts';
import { callsOf } from '../project/job-settings.ts';
import { type Presets, presetsIn } from '../project/presets.ts';

export function reachOfBuildFile(facts: Facts, step: CMakeStep, file: ChangedFile): Reach | undefined {
  const { failure, kind, build } = step;
  if (facts.roleOf(file) === 'cmake') {
    // Where the step is in a graph, comparing the two graphs says more.
    if (build || kind === 'configure') return undefined;
    if (onlyReorders(failure, file)) return cannot('same-commands', say`The CMake commands stay the same.`);
    const isHarmless = kind === 'link' && leavesLinksAlone(facts, failure, file);
    return isHarmless ? cannot('same-links', say`These CMake commands cannot change what is linked.`) : undefined;
  }
  const mayBePreset = pathsOf(file).every((path) => path.endsWith('.json'));
  const reach = mayBePreset && facts.repository ? reachOfPresets(failure, file, facts.repository.snapshots) : undefined;
  return reach && reach.answer !== 'cannot' ? { ...reach, why: citeFile(file, reach.why.text) } : reach;
}

export function reachOfPresets(failure: Failure, file: ChangedFile, { base, head }: Trees): Reach | undefined {
  if (mayReadAnyFile(failure)) return undefined;
  const paths = pathsOf(file);
  const holder = [...presetsIn(head), ...presetsIn(base)].find(({ files }) => paths.some((path) => files.has(path)));
  if (!holder) return undefined;
  const [before, after] = [base, head].map((tree) => presetsIn(tree).find(({ folder }) => folder === holder.folder));
  const names = callsOf(failure, head).presets;
  const unsure = (reason: string, why: Prose): Reach =>
    answerOf('unknown', reason, say`${TheChange} changes CMake presets, and ${trusted(why)}`);
  if (!names || names.some((name) => /[$%]/.test(name)))
    return unsure('preset-not-logged', say`the log does not show which ones the job uses.`);
  if (after?.isSound === false || /preset/i.test(failure.message))
    return unsure('presets-unreadable', say`CMake may not have been able to read them.`);
  if (names.length === 0) return cannot('no-preset', say`This job does not use a CMake preset.`);

  const partsOf = (presets?: Presets): UsedParts => presets?.partsUsedBy(names) ?? new Map();
  const [was, is] = [partsOf(before), partsOf(after)];
  const preset = trusted(say`the CMake preset ${listOf(names)}`);
  if (differsIn(paths, was, is))
    return answerOf('reaches', 'preset-changed', say`${TheChange} changes ${preset}, which this job uses.`);
  const mayUse = say`This file may be used by ${preset}, which ${theChange} changes.`;
  if (differsIn([...was.keys(), ...is.keys()], was, is)) return answerOf('unknown', 'preset-may-use-file', mayUse);
  return cannot('preset-unchanged', say`This job uses ${preset}, which stays the same.`);
}

const isShownWhole = (file: ChangedFile): boolean => file.hunks !== undefined && file.status === 'modified';

/** Only comments change, or the order of a list of names where that order cannot matter. */
function onlyReorders({ detail }: Failure, file: ChangedFile): boolean {
  const { added, removed, differs } = cmakeEditOf(file);
  if (!isShownWhole(file) || added.length + removed.length > 0) return false;
  const isPlainName = (text: string): boolean =>
    /^\s*[\w:.+-]*\s*(?:#.*)?$/.test(text) &&
    !/^\s*(?:PUBLIC|PRIVATE|INTERFACE|[A-Z]+_[A-Z_]+|DEPENDS|DEPS)\b/.test(text);
  // GNU linkers read archives in order.
  const ignoresOrder = 'linker' in detail && detail.linker !== 'gnu';
  return !differs || (ignoresOrder && editedLines(file).every(({ text }) => isPlainName(text)));
}

function leavesLinksAlone(facts: Facts, { detail, target }: Failure, file: ChangedFile): boolean {
  const { added, removed } = cmakeEditOf(file);
  const words = [...added, ...removed];
  // The order of building decides whether a library is there in time, and not what is in it.
  const isHarmless = ({ command = '' }: EditedWord): boolean =>
    hasNoEffectOnBuilding(command) || (command === 'add_dependencies' && detail.type === 'undefined-symbols');
  if (!isShownWhole(file) || words.length === 0) return false;
  return words.every(isHarmless) || (!facts.repository && staysInRuntimesBuild(file.path, words, target));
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
