import { type GitHub, ONCE } from '../github/client.ts';
import type { Run } from '../github/types.ts';
import { isCuredByRerun, isSettledByRerun, type Report } from '../model/finding.ts';
import { count, own, type Prose, say } from '../text/prose.ts';

export interface RerunPlan {
  runs: Run[];
  remark?: Prose;
}

/** What `GITHUB_TOKEN` does starts no workflow, says GitHub's manual, and a re-run is not among its exceptions. */
const MAY_GO_STALE = say`This comment may not be updated when the re-run ends, so look at the checks for its result.`;

/** GitHub's own count of attempts is the cap, so no state of ours can make it loop. */
export function planRerun({ findings }: Report, runs: Run[], maxAttempts: number): RerunPlan {
  if (findings.length === 0 || !findings.every((finding) => isCuredByRerun(finding) || isSettledByRerun(finding)))
    return { runs: [] };
  const failed = runs.filter((run) => findings.some(({ failure }) => failure.jobs.some((job) => job.runId === run.id)));
  if (failed.length === 0 || failed.some((run) => run.status !== 'completed'))
    return {
      runs: [],
      remark: say`The jobs were not re-run, because GitHub allows that only after their run has ended.`,
    };
  // One more try is enough to test a lean.
  const most = findings.some(isSettledByRerun) ? 1 : maxAttempts;
  const allowed = failed.filter((run) => (run.run_attempt ?? Infinity) <= most);
  if (allowed.length === 0)
    return { runs: [], remark: say`The jobs were not started again, because the limit is ${count(most, 're-run')}.` };
  const number = Math.max(...allowed.map((run) => run.run_attempt ?? 1));
  return { runs: allowed, remark: say`This is re-run ${number} of at most ${most}. ${own(MAY_GO_STALE)}` };
}

export async function rerunFailedJobs(github: GitHub, runs: Run[]): Promise<void> {
  for (const { id } of runs)
    await github.call('re-run the failed jobs', 'actions: write', (rest, repo) =>
      rest.actions.reRunWorkflowFailedJobs({ ...repo, ...ONCE, run_id: id }),
    );
}
