import type { Command } from '../cmake/language/parser.ts';
import { mayBeHostTool } from '../llvm/runtimes.ts';
import type { CMakeProblem, Failure } from '../model/failure.ts';
import { type Evidence, type Judgement, UPDATE_THE_BRANCH } from '../model/finding.ts';
import { firstOf } from '../text/collections.ts';
import { baseName } from '../text/paths.ts';
import { listOf, own, type Prose, say } from '../text/prose.ts';
import { type Context, mentions } from './context.ts';
import { atCMake, blame, blameFile, doubt, editWithin, placeOf, undetermined, whatIsMissing } from './evidence.ts';
import { blamedInCMake } from './link/lost-links.ts';
import { changeSummary, outOfReachByDiff } from './out-of-reach.ts';

const WORDING: Record<CMakeProblem, (subjects: string[], message: string) => [problem: Prose, nextStep: Prose]> = {
  'missing-target': ([name = '']) => [
    say`CMake has no target ${name}`,
    say`Define or find ${name} in this configuration, or stop referring to it.`,
  ],
  'missing-source': ([name = '']) => [
    say`CMake cannot find, or has not been told of, ${name}`,
    say`Make the CMake list agree with the files.`,
  ],
  'missing-package': ([name = '']) => [
    say`CMake cannot find the package ${name}`,
    say`Install ${name} on the runner, or make it optional.`,
  ],
  cycle: (names) => [
    say`${listOf(names)} depend on each other`,
    say`Remove one link of the cycle: only static libraries may form one.`,
  ],
  other: (_, message) => [say`CMake error: ${message}`, say`Fix the CMake error.`],
};
const DECLARES = /^\s*(?:add_\w*(?:library|executable|tool|target|subdirectory|utility)|find_package|NAME|project)\b/i;

export function judgeCMakeError(context: Context, failure: Failure, kind: CMakeProblem, subjects: string[]): Judgement {
  const [problem, advice] = WORDING[kind](subjects, failure.message);
  const sites = failure.locations
    .slice(0, 4)
    .map(({ file, line }) => ({ file: fileOfError(context, failure, file), line }));
  const evidence: Evidence[] = sites.slice(0, 3).map((site, index) => ({
    text: index === 0 ? say`CMake stops in ${site.file}.` : say`It was called from ${site.file}.`,
    ...site,
  }));
  const [subject = ''] = subjects;
  let nextStep = advice;
  if (kind === 'missing-target') {
    evidence.push(...whereaboutsOfTarget(context, subject, sites.length > 0));
    if (mayBeHostTool(subject, [...sites.map((site) => site.file), failure.target ?? ''].join(''))) {
      evidence.push({
        text: say`An LLVM runtimes build is a CMake project of its own, where host tools are no targets. They are found through ${'LLVM_NATIVE_TOOL_DIR'}.`,
      });
      nextStep = say`${own(advice)} In a runtimes build, pass ${'LLVM_NATIVE_TOOL_DIR'}.`;
    }
  }

  const cause = editOfSubject(context, failure, kind, subjects) ?? editOfSite(context, kind, sites);
  if (cause)
    return {
      cause: kind === 'missing-target' ? 'missing-target' : 'cmake-error',
      problem,
      evidence: [...evidence.filter((each) => each.file !== cause.file || each.line !== cause.line), cause],
      nextStep,
    };
  // Edits to the text of sources change neither the targets nor the lists of files.
  const onlyEditsCode =
    !context.change.gap &&
    context.files.length > 0 &&
    context.files.every((file) => file.status === 'modified' && ['source', 'docs'].includes(context.roleOf(file)));
  if (
    onlyEditsCode &&
    (kind === 'cycle' || kind === 'missing-source' || (kind === 'missing-target' && !subject.includes('::')))
  ) {
    return {
      cause: 'broken-base',
      problem,
      evidence: [...evidence, changeSummary(context, say`and no CMake code`)],
      nextStep: UPDATE_THE_BRANCH,
    };
  }
  const excuse = outOfReachByDiff(context, failure, problem);
  if (excuse) return { ...excuse, evidence: [...evidence, ...excuse.evidence] };
  const [edited] = context.filesThatAre('cmake', 'ci');
  const lead = edited
    ? doubt(blameFile(edited, say`This PR changes ${edited.path}, though not where the error points.`))
    : { text: say`Nothing in the change is tied to this error.` };
  return undetermined(
    problem,
    [...evidence, ...(context.change.gap && !edited ? [] : [lead]), ...whatIsMissing(context)],
    { nextStep },
  );
}

/** CMake prints paths from the top of its source tree, which need not be the repository's. */
function fileOfError({ project }: Context, failure: Failure, file: string): string {
  const inTree = project && `${project.buildFor(failure).configuration.sourceDir}/${file}`;
  return inTree && project.snapshots.head.files.has(inTree) ? inTree : (project?.fileNamed(file) ?? file);
}

function whereaboutsOfTarget({ project }: Context, name: string, hasSite: boolean): Evidence[] {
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

function editOfSubject(
  context: Context,
  failure: Failure,
  kind: CMakeProblem,
  subjects: string[],
): Evidence | undefined {
  return firstOf(subjects, (subject) => {
    const name = kind === 'missing-source' ? baseName(subject) : subject;
    const file =
      kind === 'missing-source'
        ? context.change.files.find((changed) => changed.status !== 'modified' && baseName(changed.oldPath) === name)
        : undefined;
    if (file)
      return blameFile(
        file,
        file.status === 'added'
          ? say`This PR adds ${file.path}.`
          : say`This PR removes or renames ${file.oldPath}, which CMake still lists.`,
      );
    const names = (text: string): boolean =>
      mentions(text, name) || (kind === 'cycle' && mentions(text, name.replace(/^LLVM/, '')));
    const build = kind === 'missing-target' ? context.project?.buildFor(failure) : undefined;
    const former = build && !build.head.find(name) ? build.base.find(name) : undefined;
    if (former)
      return blamedInCMake(context, atCMake(context, 'base', former.site, say`This PR removes the target ${name}.`));
    const removed =
      kind === 'missing-target'
        ? context.findEdit(
            '-',
            ['cmake'],
            (text) => DECLARES.test(text) && (names(text) || mentions(text, name.split('::')[0] ?? '')),
          )
        : undefined;
    const added = context.findEdit('+', ['cmake'], names);
    if (added) return blame(added, say`This PR adds the reference to ${name}.`);
    return removed && blame(removed, say`This PR removes what defined ${name}.`);
  });
}

/** The change edits a command on the error's call stack. */
function editOfSite(
  context: Context,
  kind: CMakeProblem,
  sites: { file: string; line?: number }[],
): Evidence | undefined {
  return firstOf(sites, ({ file: path, line = 0 }) => {
    const file = context.changedFile(path);
    if (!file || !context.cmakeEdit(file).differs) return undefined;
    const command = context.project
      ?.files('head')
      .scriptAt(file.path)
      ?.commands.find((each) => each.line <= line && line <= each.endLine);
    const edit = editWithin(context, 'head', file.path, command?.line ?? line, command?.endLine ?? line);
    if (edit) return blame(edit, say`This PR changes the command that fails.`);
    return kind === 'other' ? blameFile(file, say`This PR changes ${file.path}, where the error arises.`) : undefined;
  });
}
