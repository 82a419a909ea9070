// Examines a pull request, a merge queue's entry or a push, and writes the result where it belongs.
import * as core from '@actions/core';
import type { GitHub } from '../github/client.ts';
import { tellCulprits } from '../github/publish/comment.ts';
import { orWarn, warn } from '../github/publish/job-results.ts';
import { Publication, withdrawEarlierResult } from '../github/publish/pull-request.ts';
import { type CheckState, isSameChange, readCheckState, signatureOf } from '../github/read/check-state.ts';
import { type QueueEntry, readQueueState } from '../github/read/merge-queue.ts';
import type { Push } from '../github/read/push-range.ts';
import type { Watch } from '../github/read/runs.ts';
import { type Examination, Examiner } from '../github/subjects/examiner.ts';
import { examinePullRequest } from '../github/subjects/pull-request.ts';
import { examinePush } from '../github/subjects/push.ts';
import { examineQueueEntry } from '../github/subjects/queue-entry.ts';
import { type Prose, say } from '../model/text/prose.ts';
import type { MarkdownOptions } from '../report/markdown.ts';
import type { Inputs } from './inputs.ts';
import { ownJobOn } from './own-job.ts';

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

const linksTo = ({ github }: Task, base: string, head: string): MarkdownOptions => ({
  repositoryUrl: github.repositoryUrl,
  commits: { base, head },
  head,
  issueLabel: github.host.issueLabel,
});

export async function triagePullRequest(task: Task, number: number): Promise<Outcome> {
  const { github, watch } = task;
  const linksOf = ({ pull }: CheckState): MarkdownOptions => linksTo(task, pull.base.sha, pull.head.sha);
  const result = await examineAndPublish(task, {
    number,
    read: () => readCheckState(github, number, watch),
    examine: (state) => examinerOf(task, state.pull.head.sha).run(examinePullRequest, state),
    linksOf,
  });
  if (result.state.pull.state !== 'open') core.info(`Pull request ${number} is closed, so nothing was written to it.`);
  return { ...result, commit: result.state.pull.head.sha, links: linksOf(result.state) };
}

export async function triageQueueEntry(task: Task, entry: QueueEntry): Promise<Outcome> {
  const { github, watch } = task;
  const links = linksTo(task, entry.base, entry.head);
  const result = await examineAndPublish(task, {
    number: entry.pullRequest,
    queued: entry.head,
    read: () => readQueueState(github, entry, watch),
    examine: (state) => examinerOf(task, entry.head).run(examineQueueEntry, state, watch),
    linksOf: () => links,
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
    await github.deadline.withTimeToWrite(() => tellCulprits(github, result.report, push.branch, links).catch(orWarn));
  return { ...result, commit: push.head, links };
}

/** How often the triage starts over because the pull request or its runs moved on meanwhile. */
const MOST_PASSES = 3;
const STOPPED = say`premerge-triage stopped with an error. The log of its job says why.`;
const KEEPS_CHANGING = say`The pull request or its runs kept changing, so the next run will report on it.`;

/** `isOutdated` says that a result about this state no longer belongs on the pull request. */
type PullState = CheckState & { isOutdated?: boolean };

interface Watched<State> {
  number: number;
  /** The commit that the merge queue built, where the result is about that. */
  queued?: string;
  read(): Promise<State>;
  examine(state: State): Promise<Examination>;
  linksOf(state: State): MarkdownOptions;
}

interface Published<State> extends Examination {
  state: State;
  /** Whether an error kept the result from the pull request, which may still show an earlier one. */
  isLost: boolean;
}

/** The state is read again before and after writing. So of runs that race, the last to write has the newest result. */
async function examineAndPublish<State extends PullState>(
  task: Task,
  watched: Watched<State>,
): Promise<Published<State>> {
  const { github, inputs } = task;
  core.setOutput('pr-number', watched.number);
  const options = { ...inputs, queued: watched.queued };
  let inheritsLabel = false;
  /** What the last reading gave, unless it failed. */
  let known: State | undefined;

  async function read(): Promise<State> {
    known = undefined;
    return (known = await watched.read());
  }

  async function withdraw(reason: Prose): Promise<void> {
    if (inputs.isDryRun || known?.isOutdated) return;
    await github.deadline.withTimeToWrite(() =>
      withdrawEarlierResult(github, watched.number, known, reason, options).catch(orWarn),
    );
  }

  /** Returns the state to start over with, if it has moved on. */
  async function publish(result: Published<State>): Promise<State | undefined> {
    const before = await read();
    if (signatureOf(before) !== signatureOf(result.state)) return before;
    if (before.isOutdated || inputs.isDryRun) return undefined;
    const links = watched.linksOf(before);
    const publication = new Publication(github, before, result.report, { ...options, links }, inheritsLabel);
    await publication.write(result.change);
    result.report = publication.report;
    // The result was current a moment ago, and what changes it starts another run.
    const after = (publication.hasWritten && (await read().catch(orWarn))) || before;
    const missedLabel = publication.missedLabelOn(after);
    inheritsLabel = missedLabel || publication.hasAddedLabel;
    if (missedLabel || signatureOf(after) !== signatureOf(before)) return after;
    await publication.rerun();
    result.report = publication.report;
    return void (result.isLost = publication.isLost);
  }

  try {
    let state = await read();
    for (let pass = 1; ; pass++) {
      const result = { ...(await watched.examine(state)), state, isLost: false };
      if (state.pull.state !== 'open') return result;
      const next = await github.deadline.withTimeToWrite(() => publish(result));
      if (!next) return result;
      if (pass === MOST_PASSES) {
        warn(KEEPS_CHANGING);
        await withdraw(KEEPS_CHANGING);
        if (result.report.verdict === 'related' && isSameChange(state, next)) return result;
        return { ...result, report: { verdict: 'unknown', findings: [], notes: [KEEPS_CHANGING], isPending: true } };
      }
      state = next;
    }
  } catch (error) {
    await withdraw(STOPPED);
    throw error;
  }
}
