// Errors of CMake: what each is about, where it stops, and whether the change edits that code.
import { type ChangedFile, editedLines } from '../../model/change.ts';
import type { Claim, Hint, Remark } from '../../model/claim.ts';
import { firstOf } from '../../model/collections.ts';
import type { CMakeProblem } from '../../model/failure.ts';
import type { Evidence } from '../../model/finding.ts';
import { baseName, stemOf } from '../../model/text/paths.ts';
import { identifiersIn } from '../../model/text/plain.ts';
import { listOf, type Prose, say, trusted } from '../../model/text/prose.ts';
import { theBase, TheChange, theChange } from '../../model/text/subject.ts';
import type { Revision } from '../../model/tree.ts';
import { citeEdit, citeFile, removalWithin } from '../../triage/facts/evidence.ts';
import { type Facts, mentions } from '../../triage/facts/facts.ts';
import { isRewritten } from '../../triage/facts/rewrites.ts';
import { reachOf } from '../../triage/reach/reach.ts';
import { type FailureOf, rule } from '../../triage/rule.ts';
import { blame, hint } from '../../triage/rules/claims.ts';
import { outOfReach } from '../../triage/rules/out-of-reach.ts';
import { spellingsOf } from '../changes/build-files.ts';
import { cmakeEditOf } from '../cmake/edits.ts';
import { mayBeHostTool } from '../llvm/conventions.ts';
import { buildOf, configureStep } from '../project/build.ts';
import { editedLineIn, newLineInCMake, placeOf, removalOfTarget } from '../project/places.ts';
import { projectOf } from '../project/project.ts';

const DECLARES = /^\s*(?:add_\w*(?:library|executable|tool|target|subdirectory|utility)|find_package|NAME|project)\b/i;

export const editedCMake = rule({
  id: 'configure/edited-cmake',
  stage: 'change',
  appliesTo: ['cmake-error'],
  claims(failure, facts): Claim[] {
    const remark = describeError(facts, failure);
    const tie =
      firstOf(failure.detail.subjects, (subject) => editOfSubject(facts, failure, subject)) ??
      editOfCommand(facts, failure) ??
      brokenSyntax(facts, failure) ??
      lostFile(facts, failure);
    if (!tie) return [remark];
    const cause = failure.detail.problem === 'missing-target' ? 'missing-target' : 'cmake-error';
    return [remark, blame(cause, tie, remark.nextStep)];
  },
});

/** The change adds the reference to, or takes away, the target, source or package that the error is about. */
function editOfSubject(facts: Facts, failure: CMakeError, subject: string): Evidence | undefined {
  const kind = failure.detail.problem;
  const name = kind === 'missing-source' ? baseName(subject) : subject;
  const comesOrGoes = ({ status, oldPath }: ChangedFile): boolean =>
    status !== 'modified' && baseName(oldPath) === name;
  const file = kind === 'missing-source' ? facts.change.files.find(comesOrGoes) : undefined;
  if (file?.status === 'added') return citeFile(file, say`${TheChange} adds ${file.path}.`);
  if (file) return citeFile(file, say`${TheChange} removes or renames ${file.oldPath}, which CMake still lists.`);

  const removal = kind === 'missing-target' && removalOfTarget(buildOf(facts, failure), name);
  if (removal) return removal;
  const names = (text: string): boolean =>
    (kind === 'cycle' ? spellingsOf(name) : [name]).some((each) => mentions(text, each));
  const added = newLineInCMake(facts, names);
  if (added) return citeEdit(added, say`${TheChange} adds the reference to ${name}.`);
  const defined = (text: string): boolean =>
    DECLARES.test(text) && (names(text) || mentions(text, name.split('::')[0] ?? ''));
  const removed = kind === 'missing-target' && facts.findEdit('-', ['cmake'], defined);
  if (!removed || isRewritten(removed.file, removed.line)) return undefined;
  return citeEdit(removed, say`${TheChange} removes the code that defined ${name}.`);
}

/** The change edits a command on the error's call stack. For an error about one name, another edit there is no tie. */
function editOfCommand(facts: Facts, failure: CMakeError): Evidence | undefined {
  const isAboutOneName = failure.detail.problem === 'missing-target' || failure.detail.problem === 'missing-source';
  return firstOf(sitesOf(facts, failure), (site) => {
    const file = facts.changedFile(site.file);
    if (!file || !cmakeEditOf(file).differs) return undefined;
    const { line: first, endLine: last } = commandAround(facts, file.path, site.line ?? 0);
    const added = editedLines(file).filter(({ kind, newLine }) => kind === '+' && newLine >= first && newLine <= last);
    const removed = isAboutOneName ? undefined : removalWithin(facts, file.path, first, last)?.line;
    const line = [...added, removed].find((each) => each && !isRewritten(file, each));
    // A variable may give the name.
    if (!line || (isAboutOneName && !line.text.includes('$'))) return undefined;
    return citeEdit({ file, line }, say`${TheChange} changes the command that fails.`);
  });
}

/** CMake reports a lost bracket or `endif` where the block began, which may be far from the edit. */
function brokenSyntax(facts: Facts, failure: CMakeError): Evidence | undefined {
  const isBroken = (side: Revision, path: string): boolean => !!projectOf(facts)?.files(side).scriptAt(path)?.error;
  const changed = sitesOf(facts, failure).flatMap((site) => facts.changedFile(site.file) ?? []);
  const file = changed.find(({ path, oldPath }) => isBroken('head', path) && !isBroken('base', oldPath));
  return file && citeFile(file, say`${TheChange} breaks the syntax of ${file.path}.`);
}

function lostFile(facts: Facts, { message, excerpt }: CMakeError): Evidence | undefined {
  const words = [message, ...excerpt].join(' ').split(/[\s"']+/);
  const file = firstOf(words, (word) => {
    const named = facts.changedFile(word.replace(/[.,:]$/, ''));
    const isGone = named?.status === 'removed' || (named?.status === 'renamed' && !word.includes(named.path));
    return isGone ? named : undefined;
  });
  return file && citeFile(file, say`${TheChange} removes or renames ${file.oldPath}, which is mentioned in the error.`);
}

/** How far above a failing command its conditions are looked for. */
const LINES_ABOVE = 3;
const USUAL_FOLDER = /^(?:CMAKE_(?:CURRENT_)?|PROJECT_)(?:SOURCE|BINARY|LIST)_DIR$/;

export const untouchedConfigure = rule({
  id: 'configure/untouched',
  stage: 'change',
  appliesTo: ['cmake-error'],
  claims(failure, facts): Claim[] {
    const excuse = outOfReach(facts, configureStep(facts, failure));
    const { problem, subjects } = failure.detail;
    // These depend on the repository alone. A package, or a target that one brings, depends on the runner too.
    const isOfTheBase =
      problem === 'cycle' ||
      problem === 'missing-source' ||
      (problem === 'missing-target' && !subjects[0]?.includes('::'));
    const lean = facts.change.gap ? undefined : hintFor(facts, failure);
    return [isOfTheBase ? { ...excuse, cause: 'broken-base' } : excuse, ...(lean ? [lean] : [])];
  },
});

function hintFor(facts: Facts, failure: CMakeError): Hint | undefined {
  const sites = sitesOf(facts, failure);
  const commands = sites.flatMap(({ file, line = 1 }) => {
    const { endLine } = commandAround(facts, file, line);
    return facts.repository?.lines(file).slice(Math.max(0, line - 1 - LINES_ABOVE), endLine) ?? [];
  });
  const variables = commands.flatMap((text) =>
    [...text.matchAll(/\$\{(\w+)\}|\bif\s?\((?:NOT )?(\w+)/g)].map((match) => match[1] ?? match[2] ?? ''),
  );
  // A source's name may be put together from a word in a list.
  const stems = failure.detail.subjects.map(stemOf);
  for (const name of [...variables, ...stems, ...identifiersIn(failure.message).filter((word) => word.includes('_'))]) {
    const edit = !USUAL_FOLDER.test(name) && editedLineIn(facts, ['cmake', 'ci'], (text) => mentions(text, name));
    const text = say`The failing command uses ${name}, and ${theChange} changes a line that contains that name.`;
    if (edit) return hint('editsInput', citeEdit(edit, text));
  }

  const reach = reachOf(facts, configureStep(facts, failure));
  const input = facts.filesThatAre('docs', 'other', 'header').find((file) => reach(file).answer === 'reaches');
  if (input) return hint('editsInput', reach(input).why);
  const editsAbove = sites.some(({ file: path, line = 0 }) => {
    const file = facts.changedFile(path);
    return file && editedLines(file).some(({ newLine }) => newLine <= line);
  });
  const editsCMakeAndNoCi = facts.filesThatAre('cmake').length > 0 && facts.filesThatAre('ci').length === 0;
  if (editsAbove || !facts.repository || !editsCMakeAndNoCi) return undefined;
  const text = say`${TheChange} changes neither the command that fails nor a variable that it uses.`;
  return { ...hint('outOfReach', { text }), nextStep: say`Check whether CMake fails in the same way on ${theBase}.` };
}

const WORDING: Record<CMakeProblem, (subjects: string[], message: string) => [problem: Prose, nextStep: Prose]> = {
  'missing-target': ([name = '']) => [
    say`CMake has no target ${name}`,
    say`Define ${name} or import it with ${'find_package()'}, or remove the reference to it.`,
  ],
  'missing-source': ([name = '']) => [
    say`CMake cannot find ${name}, or its list of sources lacks that file`,
    say`Correct the list of sources in CMake, so that it matches the files that exist.`,
  ],
  'missing-package': ([name = '']) => [
    say`CMake cannot find the package ${name}`,
    say`Install ${name} on the runner, or make it optional.`,
  ],
  cycle: (names) => [
    say`${listOf(names)} depend on each other`,
    say`Remove one of these dependencies. Only static libraries may depend on each other.`,
  ],
  other: (_, message) => [say`CMake stopped with ${message}`, say`Fix the CMake error.`],
};

type CMakeError = FailureOf<'cmake-error'>;

/** The error's call stack, with the repository's paths. CMake prints them from the top of its own source tree. */
function sitesOf(facts: Facts, failure: CMakeError): { file: string; line?: number }[] {
  return failure.locations.slice(0, 4).map(({ file, line }) => {
    const build = buildOf(facts, failure);
    const inTree = `${build?.configuration.sourceDir}/${file}`;
    if (build?.repository.snapshots.head.files.has(inTree)) return { file: inTree, line };
    return { file: facts.repository?.fileNamed(file) ?? file, line };
  });
}

/** The lines of the command that holds a line. */
function commandAround(facts: Facts, file: string, line: number): { line: number; endLine: number } {
  const commands = projectOf(facts)?.files('head').scriptAt(file)?.commands;
  return commands?.find((each) => each.line <= line && line <= each.endLine) ?? { line, endLine: line };
}

function describeError(facts: Facts, failure: CMakeError): Remark & { nextStep: Prose } {
  const { problem: kind, subjects } = failure.detail;
  const [problem, nextStep] = WORDING[kind](subjects, failure.message);
  const sites = sitesOf(facts, failure);
  const isInRepository = (file: string): boolean => facts.repository?.snapshots.head.files.has(file) ?? true;
  // The calls between CMake's own modules tell an author nothing.
  const shown = sites.filter(({ file }, index) => index === 0 || isInRepository(file));
  const evidence = shown.slice(0, 3).map((site, index): Evidence => ({
    text: index === 0 ? say`CMake stops in ${site.file}.` : say`That code was called from ${site.file}.`,
    ...(isInRepository(site.file) ? site : {}),
  }));
  const remark = { type: 'remark', problem, evidence, nextStep } as const;
  if (kind !== 'missing-target') return remark;
  const [name = ''] = subjects;
  evidence.push(...describeMissingTarget(facts, name, sites.length > 0));
  if (!mayBeHostTool(name, [...sites.map((site) => site.file), failure.target ?? ''].join(''))) return remark;
  evidence.push({ text: say`LLVM's runtimes build is separate, so tools such as ${name} are not targets there.` });
  const advice = say`${trusted(nextStep)} In a runtimes build, pass ${'LLVM_NATIVE_TOOL_DIR'} so that the tools are found.`;
  return { ...remark, nextStep: advice };
}

/** Where build code defines, or refers to, a target that CMake could not find. */
function describeMissingTarget(facts: Facts, name: string, hasSite: boolean): Evidence[] {
  const commands = projectOf(facts)?.files('head').commandsMentioning(name);
  if (!commands) return [];
  const mayDeclare = (command: string): boolean =>
    /^add_(?!.*(?:dependencies|test$|subdirectory|custom_command))/.test(command);
  const declaration = commands.find((command) => mayDeclare(command.name) && command.tokens[0]?.text === name);
  const reference = !hasSite && commands.find(({ tokens }) => tokens.some(({ text }) => text.includes(`:${name}>`)));
  const text = declaration
    ? say`${name} is defined in ${declaration.file}, but was not part of this configuration.`
    : say`No command in the repository defines ${name} by that name.`;
  return [
    ...(reference ? [{ text: say`${`${reference.name}()`} refers to ${name}.`, ...placeOf(reference) }] : []),
    { text, ...placeOf(declaration) },
  ];
}
