import * as core from '@actions/core';
import { context } from '@actions/github';
import { GitHub, isWorkflowToken } from '../github/client.ts';
import { Deadline } from '../github/deadline.ts';
import { writeCheckRun } from '../github/publish/diff-lines.ts';
import { orWarn, warn, writeInEachFormat, writeJobResults, writeOutputFile } from '../github/publish/job-results.ts';
import { gatherRecurring } from '../github/read/comments.ts';
import { watchWorkflows } from '../github/read/runs.ts';
import { replay } from '../github/replay/replay.ts';
import { messageOf } from '../model/errors.ts';
import { withoutWorkflowCommands } from '../model/text/plain.ts';
import { renderRecurring } from '../report/recurring.ts';
import { renderReplay, renderReplayComments } from '../report/replay.ts';
import { announcedRun, subjectOfEvent } from './event.ts';
import { type Inputs, readInputs } from './inputs.ts';
import { type Outcome, triagePullRequest, triagePush, triageQueueEntry } from './subjects.ts';

const MOST_GAPS_WARNED_OF = 5;
const ONLY_ONE_RERUN = `A re-run that GITHUB_TOKEN starts does not call this action again, so only one will start by itself. For "max-attempts" above 1, give an app's token in "token" and its account in "bot-login".`;
const RESULT_IS_LOST = `The result could not be written to the pull request, which may still show an earlier result. Re-run this job.`;

export async function run(): Promise<void> {
  try {
    const inputs = readInputs();
    const { owner, repo } = context.repo;
    const github = new GitHub(inputs.host, `${owner}/${repo}`, new Deadline(inputs.timeoutSeconds));
    await { triage: triageEvent, report: reportRecurring, replay: replayRepository }[inputs.mode](github, inputs);
  } catch (error) {
    core.setOutput('verdict', 'unknown');
    core.setOutput('next-action', 'investigate');
    core.setFailed(withoutWorkflowCommands(messageOf(error)));
  }
}

async function reportRecurring(github: GitHub, inputs: Inputs): Promise<void> {
  const report = await gatherRecurring(github, inputs.since);
  writeInEachFormat((format) => renderRecurring(report, format));
}

async function replayRepository({ host, fullName }: GitHub, inputs: Inputs): Promise<void> {
  // The runner sends this signal when somebody cancels the job.
  const interrupt = new AbortController();
  const stop = (): void => interrupt.abort();
  process.on('SIGINT', stop);
  const options = { ...inputs, interrupted: interrupt.signal, showProgress: core.info };
  const result = await replay(host, fullName, options).finally(() => process.off('SIGINT', stop));
  writeInEachFormat((format) => renderReplay(result, format));
  writeOutputFile('comments-path', 'comments.md', renderReplayComments(result));
}

async function triageEvent(github: GitHub, inputs: Inputs): Promise<void> {
  const subject = await subjectOfEvent(github, inputs);
  if (subject.kind === 'nothing') {
    core.setOutput('verdict', 'unknown');
    return core.info(`${subject.reason}, so there is nothing to examine.`);
  }
  const task = { github, inputs, watch: await watchWorkflows(github, inputs.workflows, announcedRun()) };
  task.watch.warnings.forEach(warn);
  if (inputs.maxReruns > 1 && isWorkflowToken(github.host)) warn(ONLY_ONE_RERUN);
  if (subject.kind === 'push') return conclude(github, inputs, await triagePush(task, subject.push));
  if (subject.kind === 'queue-entry') return conclude(github, inputs, await triageQueueEntry(task, subject.entry));
  for (const other of subject.others ?? []) {
    const outcome = await triagePullRequest(task, other).catch(orWarn);
    if (outcome?.isLost !== false) core.setFailed(`Pull request ${other}, from the same branch, could not be updated.`);
  }
  return conclude(github, inputs, await triagePullRequest(task, subject.number));
}

async function conclude(github: GitHub, inputs: Inputs, outcome: Outcome): Promise<void> {
  const { report, change, commit, links, isLost } = outcome;
  if (inputs.writesCheck && !inputs.isDryRun)
    await github.deadline.withTimeToWrite(() => writeCheckRun(github, commit, outcome, links).catch(orWarn));
  const gaps = report.findings.filter(({ failure }) => failure.detail.type === 'unread');
  for (const { failure } of gaps.slice(0, MOST_GAPS_WARNED_OF)) warn(failure.message);
  writeJobResults(report, change, links);
  core.info(`The action made ${github.requests} API requests.`);
  if (isLost) core.setFailed(RESULT_IS_LOST);
  if (inputs.failOn.includes(report.verdict))
    core.setFailed(`The verdict is "${report.verdict}", and the input "fail-on" says to fail on it.`);
}
