import { isCuredByRerun, isSettledByRerun, type Report } from '../../model/finding.ts';
import { count, type Prose, say } from '../../model/text/prose.ts';
import { type GitHub, isWorkflowToken } from '../client.ts';
import type { Run } from '../endpoints.ts';
import { orElse } from '../errors.ts';
import { listJobs } from '../read/jobs.ts';
import { attemptOf, isTwin, listRunsOn } from '../read/runs.ts';

export interface RerunPlan {
  runs: Run[];
  remark?: Prose;
}

const STILL_RUNNING = say`The jobs were not re-run, because GitHub allows that only after their run has ended.`;
/** What `GITHUB_TOKEN` does starts no workflow, says GitHub's manual, and a re-run is not among its exceptions. */
const WILL_GO_STALE = say`This comment and the label will probably not be updated when the re-run ends, so look at the checks for its result. If it fails, do not assume that the cause is the same.`;

/** The runs in which the report's failures lie. */
export const runsBehind = ({ findings }: Report, runs: Run[]): Run[] =>
  runs.filter(({ id }) => findings.some(({ failure }) => failure.jobs.some(({ runId }) => runId === id)));

/** A fork's run that waited for approval has no jobs in its first attempt, and starts with the second. */
async function rerunsOf(github: GitHub, run: Run): Promise<number> {
  const attempt = run.run_attempt ?? Infinity;
  if (attempt === 1) return 0;
  const jobs = await listJobs(github, run, 'all').catch(orElse([]));
  return attempt - (jobs.length > 0 && jobs.every((job) => attemptOf(job) > 1) ? 2 : 1);
}

/** GitHub's own count of attempts is the cap, so no state of ours can make it loop. */
export async function planRerun(github: GitHub, report: Report, runs: Run[], maxReruns: number): Promise<RerunPlan> {
  const { findings } = report;
  if (findings.length === 0 || !findings.every((finding) => isCuredByRerun(finding) || isSettledByRerun(finding)))
    return { runs: [] };
  const failed = runsBehind(report, runs);
  // To re-run an older run of a workflow could cancel the newer one.
  const isBusy = (run: Run): boolean =>
    runs.some((other) => (other === run || isTwin(run, other)) && other.status !== 'completed');
  if (failed.length === 0 || failed.some(isBusy)) return { runs: [], remark: STILL_RUNNING };
  // One more try is enough to test a lean.
  const most = findings.some(isSettledByRerun) ? 1 : maxReruns;
  const allowed: Run[] = [];
  let number = 1;
  for (const run of failed) {
    const done = await rerunsOf(github, run);
    if (done >= most) continue;
    allowed.push(run);
    number = Math.max(number, done + 1);
  }
  if (allowed.length === 0)
    return { runs: [], remark: say`The jobs were not started again, because the limit is ${count(most, 're-run')}.` };
  const remark = isWorkflowToken(github.host) ? WILL_GO_STALE : say`This is re-run ${number} of at most ${most}.`;
  return { runs: allowed, remark };
}

export async function rerunFailedJobs(github: GitHub, runs: Run[]): Promise<void> {
  for (const { id, head_sha: commit, run_attempt: attempt } of runs) {
    const hasArrived = async (): Promise<boolean> =>
      (await listRunsOn(github, commit, {})).some((run) => run.id === id && run.run_attempt !== attempt);
    await github.callOnce('re-run the failed jobs', 'actions.reRunWorkflowFailedJobs', { run_id: id }, hasArrived);
  }
}
