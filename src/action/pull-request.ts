// Examines a pull request, by itself or in a merge queue, and writes the result to it.
import { type CheckState, signatureOf } from '../gather/check-state.ts';
import type { GitHub } from '../github/client.ts';
import { orWarn, warn } from '../publish/job-results.ts';
import { Publication, type PublishOptions } from '../publish/pull-request.ts';
import type { Examination } from '../subject/examiner.ts';
import type { Inputs } from './inputs.ts';

/** How often the triage starts over because the pull request or its runs moved on meanwhile. */
const MOST_PASSES = 3;

export interface Watched<State extends CheckState> {
  read(): Promise<State>;
  examine(state: State): Promise<Examination>;
  /** Undefined where a result about this state no longer belongs on the pull request. */
  presentation(state: State): Pick<PublishOptions, 'links' | 'queued'> | undefined;
}

export interface Published<State> extends Examination {
  state: State;
  /** Whether an error may have left an earlier result on the pull request. */
  isLeftStale: boolean;
}

/** The state is read again before and after writing. So of runs that race, the last to write has the newest result. */
export async function examineAndPublish<State extends CheckState>(
  github: GitHub,
  inputs: Inputs,
  watched: Watched<State>,
): Promise<Published<State>> {
  const recheck = (): Promise<State | void> => watched.read().catch(orWarn);
  let inheritsLabel = false;

  /** Returns the state to start over with, if it has moved on. */
  async function publish(result: Published<State>): Promise<State | undefined> {
    const before = await recheck();
    if (!before) return void (result.isLeftStale = true);
    if (signatureOf(before) !== signatureOf(result.state)) return before;
    const presentation = watched.presentation(before);
    if (!presentation) return undefined;
    const publication = new Publication(
      github,
      before,
      result.report,
      { ...inputs, ...presentation, warn },
      inheritsLabel,
    );
    await publication.write(result.change);
    result.report = publication.report;
    const after = (publication.hasWritten && (await recheck())) || before;
    const missedLabel = publication.missedLabelOn(after);
    inheritsLabel = missedLabel || publication.hasAddedLabel;
    if (missedLabel || signatureOf(after) !== signatureOf(before)) return after;
    await publication.rerun();
    return void (result.isLeftStale = publication.isLeftStale);
  }

  let state = await watched.read();
  for (let pass = 1; ; pass++) {
    const result = { ...(await watched.examine(state)), state, isLeftStale: false };
    if (inputs.isDryRun || state.pull.state !== 'open') return result;
    const next = await github.deadline.withTimeToWrite(() => publish(result));
    if (!next) return result;
    if (pass === MOST_PASSES) {
      warn('The pull request keeps changing, so the next run will report on it.');
      return result;
    }
    state = next;
  }
}
