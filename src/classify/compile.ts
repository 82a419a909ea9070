import { isSource } from '../change/file-roles.ts';
import { editedLines, pathsOf } from '../model/change.ts';
import type { Failure } from '../model/failure.ts';
import type { Evidence, Judgement } from '../model/finding.ts';
import { includeChain } from '../symbols/includes.ts';
import { best, firstOf, unique } from '../text/collections.ts';
import { baseName, withSlashes, targetNameInObjectPath } from '../text/paths.ts';
import { identifiersIn } from '../text/plain.ts';
import { chainOf, type Prose, say } from '../text/prose.ts';
import type { Context } from './context.ts';
import { atCMake, blame, blameFile, doubt, undetermined, whatIsMissing } from './evidence.ts';
import { impactOn } from './impact.ts';
import { partiesTo, partyOf } from './link/from-diff.ts';
import { blamedInCMake, linksDiffer, lostInterface, lostStep } from './link/lost-links.ts';
import { changeSummary, outOfReach, outOfReachByDiff } from './out-of-reach.ts';
import type { Build } from './project.ts';
import { changedSetting } from './settings.ts';

/** Settings that may bear on a compile at a distance, which is too little to blame them for its error. */
const NO_COMPILE_FLAG =
  /^(?:later )?(?:find_|pkg_|check_|try_|include |execute_process|set ENV\{|\w*link_(?:options|directories)|\w+ \w*(?:LINKER_FLAGS|LINK_FLAGS|OUTPUT_DIRECTORY|OUTPUT_NAME|RPATH))/;

/** The source that was being compiled, as the log spells it. */
export function compiledSource({ command, target, locations }: Failure): string | undefined {
  const object = withSlashes(target ?? '');
  const fromObject =
    targetNameInObjectPath(object) &&
    object
      .replace(/(?:CMakeFiles\/)?[^/]+\.dir\/(?:(?:Debug|Release|RelWithDebInfo)\/)?/, '')
      .replace(/\.(?:o|obj)$/, '')
      .replaceAll('__/', '');
  return (
    command
      ?.split(/\s+/)
      .map((word) => word.replace(/"/g, ''))
      .findLast(isSource) ??
    (fromObject && isSource(fromObject) ? fromObject : locations.findLast(({ file }) => isSource(file))?.file)
  );
}

/** The failing compile in the build graph: its source, and the targets that compile it. */
export function compileUnit(
  context: Context,
  failure: Failure,
): { build: Build; sources: string[]; targets: string[] } | undefined {
  const logged = compiledSource(failure);
  const build = logged === undefined ? undefined : context.project?.buildFor(failure);
  if (!build || logged === undefined) return undefined;
  const target = build.targetOf(failure);
  const source =
    build.project.fileNamed(logged) ??
    target?.sources.find(
      ({ path }) => baseName(path) === baseName(logged) && build.project.snapshots.head.files.has(path),
    )?.path;
  if (source === undefined) return undefined;
  const targets = target ? [target.name] : unique(build.head.ownersOf(source).map((owner) => owner.target.name));
  return { build, sources: [source], targets };
}

export function judgeCompileError(context: Context, failure: Failure, problem: Prose = describe(failure)): Judgement {
  const [place] = failure.locations;
  const file = place && context.project?.fileNamed(place.file);
  const error: Evidence[] = file
    ? [{ text: say`The compiler stops in ${baseName(file)}.`, file, line: place.line }]
    : [];
  const unit = compileUnit(context, failure);
  const cause =
    touchedInLog(context, failure) ?? (unit ? touchedInGraph(context, failure, unit) : touchedInDiff(context, failure));
  if (cause) {
    const isCrash = failure.detail.type === 'compile-error' && failure.detail.crash;
    const nextStep = isCrash
      ? say`The compiler crashed on code that this PR changes: reword that code, and report the crash.`
      : say`Fix the compile error.`;
    return {
      cause: 'compile-error',
      problem,
      evidence: [...error.filter((each) => each.file !== cause.file || each.line !== cause.line), cause],
      nextStep,
    };
  }
  if (!unit || unit.targets.length === 0) {
    return (
      outOfReachByDiff(context, failure, problem) ??
      undetermined(problem, [
        ...error,
        { text: say`This PR touches no file that the error names.` },
        ...whatIsMissing(context),
      ])
    );
  }
  // Even a comment can fail a build that has -Werror.
  const reach = unit.build.project.includes.reach(unit.sources);
  const commented = context.files.find((changed) => reach.files.has(changed.path));
  const impact =
    (commented && doubt(blameFile(commented, say`This PR edits comments in ${commented.path}.`))) ??
    impactOn(context, unit.build, { ...unit, usesGeneratedCode: true }) ??
    relinking(context, unit.build, unit.targets);
  if (impact) return undetermined(problem, [...error, impact], { suspect: impact.file !== undefined });
  return outOfReach(problem, [
    ...error,
    changeSummary(context, say`and not ${unit.sources[0] ?? ''}, a header that it reaches, or its flags`),
  ]);
}

/** A link brings a library's include folders and flags, which are not known for one outside the project. */
function relinking(context: Context, build: Build, targets: string[]): Evidence | undefined {
  const name = targets.find((target) => linksDiffer(build, target));
  return name === undefined
    ? undefined
    : doubt(
        blamedInCMake(context, { text: say`This PR changes the libraries behind ${name}, which may bring flags.` }),
      );
}

function describe({ message, detail }: Failure): Prose {
  const text = message.replace(/^.{0,1000}?\berror\b[^:]{0,10}: /, '');
  return detail.type === 'compile-error' && detail.crash
    ? say`the compiler crashed: ${text}`
    : say`compile error: ${text}`;
}

/** A changed file that the diagnostics, or the command, name. */
function touchedInLog(context: Context, failure: Failure): Evidence | undefined {
  const source = compiledSource(failure);
  return firstOf(
    [...failure.locations, ...(source ? [{ file: source, line: undefined }] : [])],
    ({ file: path, line: number }) => {
      const file = context.changedFile(path);
      const line = file && editedLines(file).find((edited) => edited.kind === '+' && edited.newLine === number);
      if (file && line) return blame({ file, line }, say`This PR wrote the line that the error points at.`);
      return file && context.codeEdit(file) ? blameFile(file, say`This PR changes ${file.path}.`) : undefined;
    },
  );
}

const namesInError = ({ message }: Failure): string[] =>
  [...message.matchAll(/['‘`"]([^'’"]{1,300})['’"]/g)].flatMap((match) => identifiersIn(match[1] ?? ''));

function touchedInGraph(
  context: Context,
  failure: Failure,
  { build, sources, targets }: NonNullable<ReturnType<typeof compileUnit>>,
): Evidence | undefined {
  const reach = build.project.includes.reach(sources);
  const edits = context.files
    .filter((file) => pathsOf(file).some((path) => reach.files.has(path)))
    .flatMap((file) => context.codeEdit(file) ?? []);
  const names = namesInError(failure);
  const [edit] = best(
    edits,
    ({ lostNames, newNames }) => names.filter((name) => lostNames.has(name) || newNames.has(name)).length,
  );
  if (edit) {
    const text = say`This PR changes a header that it includes: ${chainOf(includeChain(reach, edit.file.path).map(baseName))}.`;
    const line = edit.lines.find((edited) => identifiersIn(edited.text).some((name) => names.includes(name)));
    return line ? blame({ file: edit.file, line }, text) : blameFile(edit.file, text);
  }
  const listed = build.head.ownersOf(sources[0] ?? '').find(({ target }) => targets.includes(target.name));
  const wasListed = build.base.ownersOf(sources[0] ?? '').some(({ target }) => targets.includes(target.name));
  if (listed && !wasListed)
    return atCMake(context, 'head', listed.source.origin, say`This PR adds the file to ${listed.target.name}.`);
  const lost = failure.detail.type === 'missing-file' && firstOf(targets, (name) => lostInterface(build, name));
  return (
    changedSetting(context, build, targets, ({ text }) => !NO_COMPILE_FLAG.test(text)) ??
    (lost ? lostStep(context, build, lost) : undefined)
  );
}

/** Without the repository: a header edit that drops a name in the error, or a flag of the failing target. */
function touchedInDiff(context: Context, failure: Failure): Evidence | undefined {
  const names = namesInError(failure);
  const dropped = firstOf(context.filesThatAre('header'), (file) => {
    const edit = context.codeEdit(file);
    const name = names.find((candidate) => edit?.lostNames.has(candidate));
    const line = name && edit?.lines.find((edited) => edited.kind === '-' && identifiersIn(edited.text).includes(name));
    return line ? blame({ file, line }, say`This PR removes ${name}, which the error names.`) : undefined;
  });
  return (
    dropped ??
    firstOf(context.filesThatAre('cmake'), (file) => {
      const { added, removed } = context.cmakeEdit(file);
      const word = [...added, ...removed].find(
        (each) => /^target_(?:compile|include)_/.test(each.command ?? '') && partyOf(each, file, partiesTo(failure)),
      );
      return (
        word && blame({ file, line: word.line }, say`This PR changes the flags of ${word.subject ?? 'the target'}.`)
      );
    })
  );
}
