// Examines a pull request, by itself or in a merge queue, and writes the result to it.
import type { GitHub } from '../github/client.ts';
import { orWarn, warn } from '../github/publish/job-results.ts';
import { Publication, type PublishOptions } from '../github/publish/pull-request.ts';
import { withdrawEarlierResult } from '../github/publish/withdraw.ts';
import { type CheckState, isSameChange, signatureOf } from '../github/read/check-state.ts';
import type { Examination } from '../github/subjects/examiner.ts';
import { type Prose, say } from '../model/text/prose.ts';
import type { Inputs } from './inputs.ts';

/** How often the triage starts over because the pull request or its runs moved on meanwhile. */
const MOST_PASSES = 3;
const STOPPED = say`premerge-triage stopped with an error. The log of its job says why.`;
const KEEPS_CHANGING = say`The pull request or its runs kept changing, so the next run will report on it.`;

export interface Watched<State extends CheckState> {
  number: number;
  /** The commit that the merge queue built, where the result is about that. */
  queued?: string;
  read(): Promise<State>;
  examine(state: State): Promise<Examination>;
  /** Undefined where a result about this state no longer belongs on the pull request. */
  presentation(state: State): Pick<PublishOptions, 'links'> | undefined;
}

export interface Published<State> extends Examination {
  state: State;
  /** Whether an error kept the result from the pull request, which may still show an earlier one. */
  isLost: boolean;
}

/** The state is read again before and after writing. So of runs that race, the last to write has the newest result. */
export async function examineAndPublish<State extends CheckState>(
  github: GitHub,
  inputs: Inputs,
  watched: Watched<State>,
): Promise<Published<State>> {
  const options = { ...inputs, queued: watched.queued };
  let inheritsLabel = false;
  /** What the last reading gave, unless it failed. */
  let known: State | undefined;

  async function read(): Promise<State> {
    known = undefined;
    return (known = await watched.read());
  }

  async function withdraw(reason: Prose): Promise<void> {
    if (inputs.isDryRun || (known && !watched.presentation(known))) return;
    await github.deadline.withTimeToWrite(() =>
      withdrawEarlierResult(github, watched.number, known, reason, options).catch(orWarn),
    );
  }

  /** Returns the state to start over with, if it has moved on. */
  async function publish(result: Published<State>): Promise<State | undefined> {
    const before = await read();
    if (signatureOf(before) !== signatureOf(result.state)) return before;
    const presentation = watched.presentation(before);
    if (!presentation || inputs.isDryRun) return undefined;
    const publication = new Publication(github, before, result.report, { ...options, ...presentation }, inheritsLabel);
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
        const stands = result.report.verdict === 'related' && isSameChange(state, next);
        return stands
          ? result
          : { ...result, report: { verdict: 'unknown', findings: [], notes: [KEEPS_CHANGING], isPending: true } };
      }
      state = next;
    }
  } catch (error) {
    await withdraw(STOPPED);
    throw error;
  }
}
