// Where build code defines, or refers to, a target that CMake could not find.
import type { Failure } from '../../model/failure.ts';
import type { Evidence } from '../../model/finding.ts';
import { type Prose, say } from '../../model/text/prose.ts';
import type { Facts } from '../../triage/facts/facts.ts';
import type { Command } from '../cmake/language/parser.ts';
import { mayBeHostTool } from '../llvm/runtimes.ts';
import { buildFor } from '../project/build.ts';
import { placeOf } from '../project/places.ts';
import { projectOf } from '../project/project.ts';

/** CMake prints paths from the top of its source tree, which need not be the repository's. */
export function fileOfError(facts: Facts, failure: Failure, file: string): string {
  const project = projectOf(facts);
  const inTree = project && `${buildFor(project, failure).configuration.sourceDir}/${file}`;
  return inTree && project.snapshots.head.files.has(inTree) ? inTree : (project?.repository.fileNamed(file) ?? file);
}

/** The lines of the command that holds a line. */
export function commandAround(facts: Facts, file: string, line: number): { line: number; endLine: number } {
  const project = projectOf(facts);
  const commands = project?.files('head').scriptAt(file)?.commands;
  return commands?.find((each) => each.line <= line && line <= each.endLine) ?? { line, endLine: line };
}

export function describeMissingTarget(facts: Facts, name: string, hasSite: boolean): Evidence[] {
  const project = projectOf(facts);
  if (!project) return [];
  const commands = project.files('head').commandsMentioning(name);
  const declares = ({ name: command, tokens }: Command): boolean =>
    command.startsWith('add_') &&
    !/dependencies|test$|subdirectory|custom_command/.test(command) &&
    tokens[0]?.text === name;
  const declaration = commands.find(declares);
  const reference = hasSite
    ? undefined
    : commands.find((command) => command.tokens.some((token) => token.text.includes(`:${name}>`)));
  return [
    ...(reference ? [{ text: say`${`${reference.name}()`} refers to ${name}.`, ...placeOf(reference) }] : []),
    declaration
      ? {
          text: say`${name} is defined in ${declaration.file}, but was not part of this configuration.`,
          ...placeOf(declaration),
        }
      : { text: say`No command in the repository defines ${name} by that name.` },
  ];
}

/** Why a target may be missing by design, and what to do then. `context` is any text around the error. */
export function separateBuildAdvice(target: string, context: string): { why: Prose; advice: Prose } | undefined {
  return mayBeHostTool(target, context)
    ? {
        why: say`LLVM's runtimes build is separate, so tools such as ${target} are not targets there.`,
        advice: say`In a runtimes build, pass ${'LLVM_NATIVE_TOOL_DIR'} so that the tools are found.`,
      }
    : undefined;
}
