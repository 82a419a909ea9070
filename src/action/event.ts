// What the event that started the action asks it to examine.
import { context } from '@actions/github';
import type { GitHub } from '../github/client.ts';
import type { Run } from '../github/endpoints.ts';
import { type QueueEntry, queueEntryOf } from '../github/read/merge-queue.ts';
import { pullRequestsOfRun } from '../github/read/pulls.ts';
import type { Push } from '../github/read/push-range.ts';
import { InputError } from '../model/errors.ts';
import type { Inputs } from './inputs.ts';

export type Subject =
  /** `others` are from the same branch, and the run may just as well be theirs. */
  | { kind: 'pull-request'; number: number; others?: number[] }
  | { kind: 'queue-entry'; entry: QueueEntry }
  | { kind: 'push'; push: Push }
  | { kind: 'nothing'; reason: string };

/** The events whose run builds the commit that its branch points at. */
const BRANCH_EVENTS = ['push', 'schedule', 'workflow_dispatch'];

export const announcedRun = (): Run | undefined => context.payload.workflow_run as Run | undefined;

const withoutRefs = (ref: string): string => ref.replace(/^refs\/(?:heads|tags)\//, '');

function inQueue(branch: string | null, head: string, base?: string): Subject {
  const entry = queueEntryOf(branch, head);
  if (!entry) throw new InputError(`The merge queue's branch "${branch}" names no pull request.`);
  return { kind: 'queue-entry', entry: { ...entry, base: base ?? entry.base } };
}

export async function subjectOfEvent(github: GitHub, inputs: Inputs): Promise<Subject> {
  const { pull_request: pull, issue, merge_group: group, ref, after, before, deleted } = context.payload;
  const number = inputs.pullRequest ?? pull?.number ?? (issue?.pull_request ? issue.number : undefined);
  if (number !== undefined) return { kind: 'pull-request', number };
  if (group) return inQueue(withoutRefs(group.head_ref), group.head_sha, group.base_sha);
  const run = announcedRun();
  if (run) return subjectOfRun(github, run, inputs);
  if (context.eventName !== 'push')
    throw new InputError(`The event "${context.eventName}" names no pull request. Set the input "pr-number".`);
  if (deleted) return { kind: 'nothing', reason: 'The push deleted its branch' };
  // For an annotated tag, `after` is the tag and not its commit.
  const [branch, head] = [withoutRefs(ref), context.sha || after];
  if (queueEntryOf(branch, head)) return inQueue(branch, head);
  return { kind: 'push', push: { branch, head, before, event: 'push' } };
}

async function subjectOfRun(github: GitHub, run: Run, { label }: Inputs): Promise<Subject> {
  const { event, head_branch: branch, head_sha: head } = run;
  const isOnBranch = BRANCH_EVENTS.includes(event);
  // Anybody can give a fork's branch the name of a queue's, so a pull request's run never counts as the queue's.
  if (event === 'merge_group' || (isOnBranch && queueEntryOf(branch, head))) return inQueue(branch, head);
  const [number, ...others] = await pullRequestsOfRun(github, run, label);
  if (number !== undefined) return { kind: 'pull-request', number, others };
  if (isOnBranch && branch) return { kind: 'push', push: { branch, head, event } };
  return { kind: 'nothing', reason: 'This run belongs to no open pull request, merge queue or push' };
}
