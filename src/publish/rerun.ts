import { type GitHub, ONCE } from '../github/client.ts';
import type { Run } from '../github/types.ts';
import { isCuredByRerun, type Report } from '../model/finding.ts';
import { count, type Prose, say } from '../text/prose.ts';

export interface RerunPlan {
  runs: Run[];
  remark?: Prose;
}

/** GitHub's own count of attempts is the cap, so no state of ours can make it loop. */
export function planRerun({ verdict, findings }: Report, runs: Run[], maxAttempts: number): RerunPlan {
  if (verdict !== 'infrastructure' || !findings.every(isCuredByRerun)) return { runs: [] };
  const failed = runs.filter((run) => findings.some(({ failure }) => failure.jobs.some((job) => job.runId === run.id)));
  if (failed.length === 0 || failed.some((run) => run.status !== 'completed'))
    return { runs: [], remark: say`The jobs were not re-run: GitHub allows that only once their run has ended.` };
  const allowed = failed.filter((run) => (run.run_attempt ?? Infinity) <= maxAttempts);
  if (allowed.length === 0)
    return { runs: [], remark: say`The jobs were not re-run again: the limit is ${count(maxAttempts, 're-run')}.` };
  return {
    runs: allowed,
    remark: say`This is re-run ${Math.max(...allowed.map((run) => run.run_attempt ?? 1))} of at most ${maxAttempts}.`,
  };
}

export async function rerunFailedJobs(github: GitHub, runs: Run[]): Promise<void> {
  for (const { id } of runs)
    await github.call('re-run the failed jobs', 'actions: write', (rest, repo) =>
      rest.actions.reRunWorkflowFailedJobs({ ...repo, ...ONCE, run_id: id }),
    );
}
