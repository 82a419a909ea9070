// An edit to a workflow bears on the jobs that use what it changes, and on no other.
import { type ChangedFile, pathsOf } from '../../model/change.ts';
import type { Reach } from '../../model/claim.ts';
import type { Failure } from '../../model/failure.ts';
import { type Prose, say } from '../../model/text/prose.ts';
import { TheChange } from '../../model/text/subject.ts';
import type { Tree } from '../../model/tree.ts';
import { ACTION, documentAt, type UsedParts } from '../workflow/documents.ts';
import { entriesOf, partsUsedBy } from '../workflow/workflow.ts';

export type Trees = { base: Tree; head: Tree };

const WORKFLOW_OR_ACTION = /^\.github\/(?:workflows\/[^/]+|actions\/.+\/action)\.ya?ml$/;

export const answerOf = (answer: Reach['answer'], reason: string, text: Prose): Reach => ({
  answer,
  reason,
  why: { text },
});

export const differsIn = (paths: Iterable<string>, before: UsedParts, after: UsedParts): boolean =>
  [...paths].some((path) => before.get(path) !== after.get(path));

function reachOfJobs({ jobs }: Failure, file: ChangedFile, trees: Trees): Reach | undefined {
  const paths = pathsOf(file);
  if (jobs.length === 0 || jobs.some(({ workflowPath }) => workflowPath === undefined)) return undefined;
  for (const job of jobs) {
    const [before = [], after = []] = [trees.base, trees.head].map((tree) => entriesOf(tree, job));
    const { parts: was } = partsUsedBy(trees.base, before);
    const { parts: is, isUnderstood } = partsUsedBy(trees.head, after);
    if (after.length === 0)
      return answerOf(
        'unknown',
        'job-not-found',
        say`${TheChange} changes a workflow, and the entry of ${job.name} was not found.`,
      );
    if (differsIn(paths, was, is))
      return answerOf(
        'reaches',
        'job-changed',
        say`${TheChange} changes what the job ${job.name} runs, or the settings that it runs with.`,
      );
    if (!isUnderstood)
      return answerOf(
        'unknown',
        'job-not-followed',
        say`${TheChange} changes a workflow or an action, and we could not follow all that the job ${job.name} uses.`,
      );
    // A script may start or read a file that no `uses` leads to, and a job may name its own repository like another.
    const isNamed = paths.some(
      (path) => !is.has(path) && [...is.values()].some((text) => text.includes(path.replace(ACTION, ''))),
    );
    if (isNamed || paths.some((path) => trees.head.files.has(path) && !documentAt(trees.head, path)))
      return answerOf(
        'unknown',
        'workflow-may-be-read',
        say`${TheChange} changes a workflow file that the job ${job.name} may read.`,
      );
  }
  return answerOf(
    'cannot',
    'job-unchanged',
    say`${TheChange} does not change the part of the workflow that the failing job uses.`,
  );
}

/** Any of these may come from a tool that checks the files themselves. */
export const mayReadAnyFile = ({ detail }: Failure): boolean =>
  ['lint', 'unrecognised', 'unread'].includes(detail.type);

/** Undefined for a file that is neither a workflow nor an action, and where nothing is known of the job. */
export function reachOfWorkflow(failure: Failure, file: ChangedFile, trees: Trees): Reach | undefined {
  if (mayReadAnyFile(failure)) return undefined;
  if (pathsOf(file).every((path) => WORKFLOW_OR_ACTION.test(path))) return reachOfJobs(failure, file, trees);
  // Anywhere else, an action may also be the project's product or a test's data.
  const reach = pathsOf(file).some((path) => ACTION.test(path)) ? reachOfJobs(failure, file, trees) : undefined;
  return reach?.answer === 'cannot' ? undefined : reach;
}
