// The steps of a job or of a composite action, and the files of the repository that they use.
import { posix } from 'node:path';
import { withSlashes } from '../../model/text/paths.ts';
import type { Tree } from '../../model/tree.ts';
import { type Fields, fieldsOf, isFields, listOf } from './documents.ts';

const wordsIn = (text: string): Set<string> => new Set(text.split(/\s+/));

const WORKFLOW_KEYS = wordsIn('name run-name on permissions env defaults concurrency jobs');
const JOB_KEYS = wordsIn(`name permissions needs if runs-on snapshot environment concurrency outputs env defaults steps
  timeout-minutes strategy continue-on-error container services uses with secrets`);
const STEP_KEYS = wordsIn(`id if name uses run working-directory shell with env continue-on-error timeout-minutes
  parallel background wait wait-all cancel`);
/** An image, or a repository at a stated version. */
const REMOTE = /^docker:\/\/|^[\w-][\w.-]{0,100}\/[\w./-]{1,500}@[\w./+-]{1,300}$/;

const withNested = (step: unknown): unknown[] => [step, ...listOf(fieldsOf(step).parallel).flatMap(withNested)];

/** With those under `parallel`. */
export const stepsOf = (job: unknown): unknown[] => listOf(fieldsOf(job).steps).flatMap(withNested);

/** `./path` counts from the workspace, and `$/path` from the repository. */
export const localPath = (uses: unknown): string | undefined =>
  typeof uses === 'string' && /^[.$][/\\]/.test(uses) ? posix.join(withSlashes(uses).slice(2), '.') : undefined;

/** A checkout's `path` puts the repository in a folder of the workspace, so any end of the path may be meant. */
function filesAt(tree: Tree, path: string): string[] {
  const segments = path.split('/');
  const ends = [...segments.map((_, at) => segments.slice(at).join('/')), ...(segments.length === 1 ? [''] : [])];
  const inFolder = (folder: string): string[] => ['action.yml', 'action.yaml'].map((name) => posix.join(folder, name));
  return (/\.ya?ml$/.test(path) ? [path] : ends.flatMap(inFolder)).filter((file) => tree.files.has(file));
}

/** The workflows and actions of the repository that a job, or a composite action, uses directly. */
export const filesUsedBy = (tree: Tree, job: unknown): string[] =>
  [job, ...stepsOf(job)].flatMap((user) => localPath(fieldsOf(user).uses) ?? []).flatMap((path) => filesAt(tree, path));

const hasOnly = (keys: Set<string>, fields: unknown): boolean =>
  isFields(fields) && Object.keys(fields).every((key) => keys.has(key));

function isFound(tree: Tree, { uses }: Fields): boolean {
  const path = localPath(uses);
  if (path !== undefined) return filesAt(tree, path).length > 0;
  return uses === undefined || (typeof uses === 'string' && REMOTE.test(uses));
}

export const areStepsUnderstood = (tree: Tree, job: unknown): boolean =>
  stepsOf(job).every((step) => hasOnly(STEP_KEYS, step) && isFound(tree, fieldsOf(step)));

/** GitHub adds syntax now and then, and what we cannot read may use any other workflow or action. */
export const isJobUnderstood = (tree: Tree, workflow: Fields, job: unknown): boolean =>
  hasOnly(WORKFLOW_KEYS, workflow) &&
  hasOnly(JOB_KEYS, job) &&
  isFound(tree, fieldsOf(job)) &&
  areStepsUnderstood(tree, job);
