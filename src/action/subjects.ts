// The work that differs between a pull request, a merge queue's entry and a push.
import * as core from '@actions/core';
import type { GitHub } from '../github/client.ts';
import { tellCulprits } from '../github/publish/culprit-comment.ts';
import { orWarn } from '../github/publish/job-results.ts';
import { type CheckState, readCheckState } from '../github/read/check-state.ts';
import { type QueueEntry, readQueueState } from '../github/read/merge-queue.ts';
import type { Push } from '../github/read/push-range.ts';
import type { Watch } from '../github/read/runs.ts';
import { type Examination, Examiner } from '../github/subjects/examiner.ts';
import { examinePullRequest } from '../github/subjects/pull-request.ts';
import { examinePush } from '../github/subjects/push.ts';
import { examineQueueEntry } from '../github/subjects/queue-entry.ts';
import type { MarkdownOptions } from '../report/markdown.ts';
import type { Inputs } from './inputs.ts';
import { ownJobOn } from './own-job.ts';
import { examineAndPublish } from './pull-request.ts';

export interface Task {
  github: GitHub;
  inputs: Inputs;
  watch: Watch;
}

export interface Outcome extends Examination {
  /** The commit whose runs were examined. */
  commit: string;
  links: MarkdownOptions;
  /** Whether an error kept the result from the pull request. */
  isLost?: boolean;
}

const examinerOf = ({ github, inputs }: Task, commit: string): Examiner =>
  new Examiner(github, { ...inputs, own: ownJobOn(commit, inputs, github) });

const linksTo = ({ github, inputs }: Task, base: string, head: string): MarkdownOptions => ({
  repositoryUrl: github.repositoryUrl,
  commits: { base, head },
  head,
  issueLabel: inputs.issueLabel,
});

export async function triagePullRequest(task: Task, number: number): Promise<Outcome> {
  const { github, inputs, watch } = task;
  const linksOf = ({ pull }: CheckState): MarkdownOptions => linksTo(task, pull.base.sha, pull.head.sha);
  core.setOutput('pr-number', number);
  const result = await examineAndPublish(github, inputs, {
    number,
    read: () => readCheckState(github, number, watch),
    examine: (state) => examinerOf(task, state.pull.head.sha).run(examinePullRequest, state),
    presentation: (state) => ({ links: linksOf(state) }),
  });
  if (result.state.pull.state !== 'open') core.info(`Pull request ${number} is closed, so nothing was written to it.`);
  return { ...result, commit: result.state.pull.head.sha, links: linksOf(result.state) };
}

export async function triageQueueEntry(task: Task, entry: QueueEntry): Promise<Outcome> {
  const { github, inputs, watch } = task;
  const links = linksTo(task, entry.base, entry.head);
  core.setOutput('pr-number', entry.pullRequest);
  const result = await examineAndPublish(github, inputs, {
    number: entry.pullRequest,
    queued: entry.head,
    read: () => readQueueState(github, entry, watch),
    examine: (state) => examinerOf(task, entry.head).run(examineQueueEntry, state, watch),
    presentation: ({ isOutdated }) => (isOutdated ? undefined : { links }),
  });
  if (result.state.isOutdated)
    core.info('The pull request has changed or entered the queue again since this run, so nothing was written to it.');
  return { ...result, commit: entry.head, links };
}

export async function triagePush(task: Task, push: Push): Promise<Outcome> {
  const { github, inputs, watch } = task;
  const result = await examinerOf(task, push.head).run(examinePush, push, watch);
  const links = linksTo(task, result.base ?? push.head, push.head);
  if (inputs.tellsCulprit && !inputs.isDryRun)
    await github.deadline.withTimeToWrite(() =>
      tellCulprits(github, result.report, push.branch, inputs, links).catch(orWarn),
    );
  return { ...result, commit: push.head, links };
}
