// What an error of CMake is about, and where in the repository it stops.
import type { Remark } from '../../../model/claim.ts';
import type { CMakeProblem } from '../../../model/failure.ts';
import type { Evidence } from '../../../model/finding.ts';
import { listOf, type Prose, say, trusted } from '../../../model/text/prose.ts';
import type { Facts } from '../../../triage/facts/facts.ts';
import type { FailureOf } from '../../../triage/rule.ts';
import { mayBeHostTool } from '../../llvm/runtimes.ts';
import { buildOf } from '../../project/build.ts';
import { placeOf } from '../../project/places.ts';
import { projectOf } from '../../project/project.ts';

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

export type CMakeError = FailureOf<'cmake-error'>;

/** The error's call stack, with the repository's paths. CMake prints them from the top of its own source tree. */
export function sitesOf(facts: Facts, failure: CMakeError): { file: string; line?: number }[] {
  return failure.locations.slice(0, 4).map(({ file, line }) => {
    const build = buildOf(facts, failure);
    const inTree = `${build?.configuration.sourceDir}/${file}`;
    if (build?.repository.snapshots.head.files.has(inTree)) return { file: inTree, line };
    return { file: facts.repository?.fileNamed(file) ?? file, line };
  });
}

/** The lines of the command that holds a line. */
export function commandAround(facts: Facts, file: string, line: number): { line: number; endLine: number } {
  const commands = projectOf(facts)?.files('head').scriptAt(file)?.commands;
  return commands?.find((each) => each.line <= line && line <= each.endLine) ?? { line, endLine: line };
}

export function describeError(facts: Facts, failure: CMakeError): Remark & { nextStep: Prose } {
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
  const declaration = commands.find(
    (command) =>
      /^add_(?!.*(?:dependencies|test$|subdirectory|custom_command))/.test(command.name) &&
      command.tokens[0]?.text === name,
  );
  const reference = !hasSite && commands.find(({ tokens }) => tokens.some(({ text }) => text.includes(`:${name}>`)));
  const text = declaration
    ? say`${name} is defined in ${declaration.file}, but was not part of this configuration.`
    : say`No command in the repository defines ${name} by that name.`;
  return [
    ...(reference ? [{ text: say`${`${reference.name}()`} refers to ${name}.`, ...placeOf(reference) }] : []),
    { text, ...placeOf(declaration) },
  ];
}
