// What can be excused from the diff alone.
import { hasNoEffectOnBuilding } from '../cmake/commands/outside.ts';
import { isRuntimesOnly } from '../llvm/runtimes.ts';
import { type ChangedFile, pathsOf } from '../model/change.ts';
import { type Failure, kindOf } from '../model/failure.ts';
import type { Evidence, Judgement } from '../model/finding.ts';
import { baseName } from '../text/paths.ts';
import { listOf, own, type Prose, say } from '../text/prose.ts';
import type { Context } from './context.ts';

const ABOUT_DOCS =
  /(?:^|[\W_])(?:docs?|documentation|sphinx|doxygen|man|manpages?|html|readme|changelog|spell\w*|markdown\w*|release.?notes)(?:[\W_]|$)/i;

/** Whether a changed file cannot be why this failed. */
export function isInert(context: Context, file: ChangedFile, failure: Failure): boolean {
  const { detail, target, message, excerpt } = failure;
  if (
    pathsOf(file).some(
      (path) =>
        [message, ...excerpt].some((line) => line.includes(baseName(path))) &&
        (context.roleOf(file) !== 'cmake' || detail.type === 'cmake-error'),
    )
  )
    return false;
  const role = context.roleOf(file);
  if (role === 'docs')
    return !ABOUT_DOCS.test(target ?? '') && (file.status === 'modified' || kindOf(failure) !== 'configure');
  if (role === 'source' || role === 'header') return kindOf(failure) === 'link' && context.codeEdit(file) === undefined;
  if (role !== 'cmake' || !file.hunks || file.status !== 'modified' || kindOf(failure) === 'configure') return false;

  const { added, removed, differs } = context.cmakeEdit(file);
  const words = [...added, ...removed];
  if (words.length === 0) {
    // GNU linkers read archives in order, and the order of anything but a list of names may matter to all.
    const moved = file.hunks.flatMap((hunk) => hunk.lines).filter((line) => line.kind !== ' ');
    return (
      !differs ||
      ('linker' in detail &&
        detail.linker !== 'gnu' &&
        moved.every(
          (line) =>
            /^\s*[\w:.+-]*\s*(?:#.*)?$/.test(line.text) &&
            !/^\s*(?:PUBLIC|PRIVATE|INTERFACE|[A-Z]+_[A-Z_]+|DEPENDS|DEPS)\b/.test(line.text),
        ))
    );
  }
  if (kindOf(failure) !== 'link') return false;
  return (
    words.every((word) => word.command === 'add_dependencies' || hasNoEffectOnBuilding(word.command ?? '')) ||
    isRuntimesOnly(file.path, words, target)
  );
}

export function changeSummary({ change }: Context, conclusion: Prose): Evidence {
  const [only, another] = change.files;
  return {
    text: say`This PR changes only ${listOf(change.files.map((file) => file.path))}, ${own(conclusion)}.`,
    file: another || only?.status === 'removed' ? undefined : only?.path,
  };
}

export function outOfReach(problem: Prose, evidence: Evidence[]): Judgement {
  return {
    cause: 'out-of-reach',
    problem,
    evidence,
    nextStep: say`Re-run the job. If it fails again, the base branch is broken: update this branch once that is fixed.`,
  };
}

export function outOfReachOfTarget(
  context: Context,
  target: string,
  problem: Prose,
  evidence: Evidence[] = [],
): Judgement {
  return outOfReach(problem, [...evidence, changeSummary(context, say`and nothing that ${target} compiles or links`)]);
}

/** Excuses a failure where the whole change is known and no file of it can matter. */
export function outOfReachByDiff(context: Context, failure: Failure, problem: Prose): Judgement | undefined {
  const { change, files } = context;
  if (
    change.gap ||
    change.files.length === 0 ||
    !files.every((file) => isInert(context, file, failure) && !isReadByBuild(context, file))
  )
    return undefined;
  return outOfReach(problem, [changeSummary(context, say`and nothing there can affect this step`)]);
}

/** Some builds embed a document, or generate code from one. */
function isReadByBuild(context: Context, file: ChangedFile): boolean {
  const files = context.roleOf(file) === 'docs' ? context.project?.files('head') : undefined;
  const name = baseName(file.oldPath);
  return (
    files !== undefined &&
    files
      .commandsMentioning(name)
      .some(
        (command) =>
          !hasNoEffectOnBuilding(command.name) &&
          !command.tokens[0]?.text.startsWith('CPACK_') &&
          command.tokens.some(
            (token) =>
              token.text.endsWith(name) && file.oldPath.endsWith(token.text.replace(/^.*\}\/|^(?:\.\.\/)+/, '')),
          ),
      )
  );
}
