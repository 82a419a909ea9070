import { tmpdir } from 'node:os';
import * as core from '@actions/core';
import { context } from '@actions/github';
import { type CheckState, readCheckState, signatureOf } from '../gather/check-state.ts';
import { gatherPullRequest } from '../gather/pull-request.ts';
import { gatherRecurring } from '../gather/recurring.ts';
import { basicCredentials } from '../git/fetch.ts';
import { GitHub } from '../github/client.ts';
import type { Change } from '../model/change.ts';
import { messageOf } from '../model/errors.ts';
import type { Report } from '../model/finding.ts';
import { warn, writeJobResults, writeReportFile, writeSummary } from '../publish/job-results.ts';
import { markdownOptionsFor, Publication } from '../publish/pull-request.ts';
import { renderRecurring } from '../report/recurring.ts';
import { withoutWorkflowCommands } from '../text/plain.ts';
import { triage } from '../triage.ts';
import { announcedRun, isOwnJobAbout, ownUnit, pullRequestNumber } from './event.ts';
import { type Inputs, readInputs } from './inputs.ts';

/** How often the triage starts over because the pull request or its runs moved on meanwhile. */
const MOST_PASSES = 3;

const temporaryFolder = (): string => process.env.RUNNER_TEMP || tmpdir();

export async function run(): Promise<void> {
  try {
    const inputs = readInputs();
    const github = new GitHub(
      { apiUrl: context.apiUrl, serverUrl: context.serverUrl, token: inputs.token },
      `${context.repo.owner}/${context.repo.repo}`,
    );
    if (inputs.mode === 'report') return await reportRecurring(github, inputs);
    const number = await pullRequestNumber(github, inputs);
    if (number !== undefined) return await triageAndPublish(github, inputs, number);
    core.setOutput('verdict', 'unknown');
    core.info('This run belongs to no open pull request, so there is nothing to triage.');
  } catch (error) {
    core.setOutput('verdict', 'unknown');
    core.setFailed(withoutWorkflowCommands(messageOf(error)));
  }
}

async function reportRecurring(github: GitHub, inputs: Inputs): Promise<void> {
  const report = await gatherRecurring(github, inputs, inputs.since);
  core.info(renderRecurring(report, 'text'));
  writeSummary(renderRecurring(report, 'markdown'));
  writeReportFile(renderRecurring(report, 'json'), temporaryFolder());
}

async function triageState(
  github: GitHub,
  inputs: Inputs,
  state: CheckState,
): Promise<{ report: Report; change: Change }> {
  const workspace = process.env.GITHUB_WORKSPACE || process.cwd();
  const own = isOwnJobAbout(state.pull.head.sha)
    ? {
        runId: context.runId,
        commit: context.eventName === 'pull_request' ? context.sha : '',
        unit: ownUnit(inputs, github, workspace),
      }
    : undefined;
  const historySince = inputs.usesHistory ? inputs.since : undefined;
  const { input, cleanUp } = await gatherPullRequest(github, state, {
    ...inputs,
    own,
    workspace,
    historySince,
    temporaryFolder: temporaryFolder(),
  });
  // A log file is not masked as a job's log is.
  const secrets = [inputs.token, basicCredentials(inputs.token)];
  return { report: await triage({ ...input, secrets }).finally(cleanUp), change: input.change };
}

async function triageAndPublish(github: GitHub, inputs: Inputs, number: number): Promise<void> {
  core.setOutput('pr-number', number);
  const readState = (): Promise<CheckState> =>
    readCheckState(github, number, { workflows: inputs.workflows, announced: announcedRun() });
  const recheck = (): Promise<CheckState | void> =>
    readState().catch((error: unknown) => warn(`${messageOf(error)} The pull request was left as it is.`));
  let state = await readState();
  let { report, change } = await triageState(github, inputs, state);
  let inheritsLabel = false;

  // The state is read again before and after writing. So of runs that race, the last to write has the newest result.
  for (let pass = 1; !inputs.isDryRun && state.pull.state === 'open'; pass++) {
    let now = await recheck();
    if (now && signatureOf(now) === signatureOf(state)) {
      const publication: Publication = new Publication(github, now, report, { ...inputs, warn }, inheritsLabel);
      await publication.write(change);
      report = publication.report;
      now = publication.hasWritten ? await recheck() : now;
      const missedLabel = Boolean(now && publication.missedLabelOn(now));
      inheritsLabel = missedLabel || publication.hasAddedLabel;
      if (!now || (signatureOf(now) === signatureOf(state) && !missedLabel)) {
        await publication.rerun();
        break;
      }
    }
    if (!now) break;
    if (pass === MOST_PASSES) {
      warn('The pull request keeps changing, so the next run will report on it.');
      break;
    }
    state = now;
    ({ report, change } = await triageState(github, inputs, state));
  }

  for (const { failure } of report.findings.filter((finding) => finding.failure.detail.type === 'unread').slice(0, 5))
    warn(failure.message);
  writeJobResults(report, change, markdownOptionsFor(github, state, inputs), temporaryFolder());
  core.info(`${github.requests} API requests were made.`);
  if (inputs.failOn.includes(report.verdict))
    core.setFailed(`The verdict is "${report.verdict}", which the input "fail-on" names.`);
}
