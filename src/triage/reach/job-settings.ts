// An edit to a preset or to a workflow bears on the jobs that use what it changes, and on no other.
import { callsOf } from '../../cpp/project/job-settings.ts';
import { presetsIn } from '../../cpp/project/presets.ts';
import { type ChangedFile, pathsOf } from '../../model/change.ts';
import type { Reach } from '../../model/claim.ts';
import type { Failure } from '../../model/failure.ts';
import { listOf, type Prose, say } from '../../model/text/prose.ts';
import type { Tree } from '../../model/tree.ts';
import { documentAt, type UsedParts } from '../workflow/documents.ts';
import { entriesOf, partsUsedBy } from '../workflow/workflow.ts';

type Trees = { base: Tree; head: Tree };

const WORKFLOW_OR_ACTION = /^\.github\/(?:workflows\/[^/]+|actions\/.+\/action)\.ya?ml$/;
const ACTION = /(?:^|\/)action\.ya?ml$/;
/** Any of these may come from a tool that checks the files themselves. */
const MAY_READ_ANY_FILE = ['lint', 'unrecognised', 'unread'];

const answerOf = (answer: Reach['answer'], text: Prose): Reach => ({ answer, why: { text } });

const differsIn = (paths: Iterable<string>, before: UsedParts, after: UsedParts): boolean =>
  [...paths].some((path) => before.get(path) !== after.get(path));

function reachOfPresets(failure: Failure, file: ChangedFile, { base, head }: Trees): Reach | undefined {
  const paths = pathsOf(file);
  const holder = [...presetsIn(head), ...presetsIn(base)].find(({ files }) => paths.some((path) => files.has(path)));
  if (!holder) return undefined;
  const [before, after] = [base, head].map((tree) => presetsIn(tree).find(({ folder }) => folder === holder.folder));
  const names = callsOf(failure, head).presets;
  if (!names || names.some((name) => /[$%]/.test(name)))
    return answerOf('unknown', say`This PR changes CMake presets, and the log does not show which ones the job uses.`);
  if (after?.isSound === false || /preset/i.test(failure.message))
    return answerOf('unknown', say`This PR changes CMake presets, and CMake may not have been able to read them.`);
  if (names.length === 0) return answerOf('cannot', say`This job does not use a CMake preset.`);
  const [was, is] = [before, after].map((presets) => presets?.partsUsedBy(names) ?? new Map()) as [
    UsedParts,
    UsedParts,
  ];
  if (differsIn(paths, was, is))
    return answerOf('reaches', say`This PR changes the CMake preset ${listOf(names)}, which this job uses.`);
  if (differsIn([...was.keys(), ...is.keys()], was, is))
    return answerOf('unknown', say`This file may be used by the CMake preset ${listOf(names)}, which this PR changes.`);
  return answerOf('cannot', say`This job uses the CMake preset ${listOf(names)}, which stays the same.`);
}

function reachOfWorkflow({ jobs }: Failure, file: ChangedFile, trees: Trees): Reach | undefined {
  const paths = pathsOf(file);
  if (jobs.length === 0 || jobs.some(({ workflowPath }) => workflowPath === undefined)) return undefined;
  for (const job of jobs) {
    const [before = [], after = []] = [trees.base, trees.head].map((tree) => entriesOf(tree, job));
    const { parts: was } = partsUsedBy(trees.base, before);
    const { parts: is, isUnderstood } = partsUsedBy(trees.head, after);
    if (after.length === 0)
      return answerOf('unknown', say`This PR changes a workflow, and the entry of ${job.name} was not found.`);
    if (differsIn(paths, was, is))
      return answerOf(
        'reaches',
        say`This PR changes what the job ${job.name} runs, or the settings that it runs with.`,
      );
    if (!isUnderstood)
      return answerOf(
        'unknown',
        say`This PR changes a workflow or an action, and we could not follow all that the job ${job.name} uses.`,
      );
    // A script may start or read a file that no `uses` leads to, and a job may name its own repository like another.
    const isNamed = paths.some(
      (path) => !is.has(path) && [...is.values()].some((text) => text.includes(path.replace(ACTION, ''))),
    );
    if (isNamed || paths.some((path) => trees.head.files.has(path) && !documentAt(trees.head, path)))
      return answerOf('unknown', say`This PR changes a workflow file that the job ${job.name} may read.`);
  }
  return answerOf('cannot', say`This PR does not change the part of the workflow that the failing job uses.`);
}

/** Undefined for a file that is neither a preset nor a workflow, and where nothing is known of the job. */
export function reachOfJobSettings(failure: Failure, file: ChangedFile, trees: Trees): Reach | undefined {
  if (MAY_READ_ANY_FILE.includes(failure.detail.type)) return undefined;
  if (pathsOf(file).every((path) => WORKFLOW_OR_ACTION.test(path))) return reachOfWorkflow(failure, file, trees);
  if (pathsOf(file).some((path) => ACTION.test(path))) {
    // Anywhere else, such a file may also be the project's product or a test's data.
    const reach = reachOfWorkflow(failure, file, trees);
    return reach?.answer === 'cannot' ? undefined : reach;
  }
  return pathsOf(file).every((path) => path.endsWith('.json')) ? reachOfPresets(failure, file, trees) : undefined;
}
