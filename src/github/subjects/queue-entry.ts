// A pull request in a merge queue, where it is built on top of the entries ahead of it.
import { unknownChange } from '../../model/change.ts';
import { type Finding, verdictOf } from '../../model/finding.ts';
import { say } from '../../model/text/prose.ts';
import type { GitHub } from '../client.ts';
import { orElse } from '../errors.ts';
import { readChangeBetween } from '../read/change.ts';
import { historyOfPull } from '../read/history.ts';
import { listJobs } from '../read/jobs.ts';
import { entriesAhead, type QueueState } from '../read/merge-queue.ts';
import { hasFailed, hasPassed, type Watch } from '../read/runs.ts';
import type { Examination, Examiner } from './examiner.ts';
import { forQueue, type QueueFacts } from './queue-wording.ts';
import { Suspects } from './suspects.ts';

const MOST_RED_RUNS_READ = 3;

export async function examineQueueEntry(examiner: Examiner, state: QueueState, watch: Watch): Promise<Examination> {
  const { github, options, snapshots } = examiner;
  const { pull, runs, entry } = state;
  const { report, change } = await examiner.examine({
    runs,
    branch: pull.base.ref,
    async readChange() {
      // The base is taken from the name of the queue's branch, which GitHub does not document.
      const change = entry.base === pull.head.sha ? undefined : await readChangeBetween(github, entry.base, entry.head);
      if (!change) return { change: unknownChange(say`the commit that the merge queue built on was not found`) };
      return {
        change,
        openRepository: async (failures) => snapshots.between(entry.base, entry.head, failures, pull.base.ref),
        history: historyOfPull(github, options, state, { sha: entry.base, wasBuiltOn: true }),
      };
    },
  });

  // No change is behind these, so the entries ahead are not either.
  const open = report.findings.filter(
    ({ cause, failure }) => cause !== 'runner-fault' && failure.detail.type !== 'unread',
  );
  const ahead = open.length > 0 ? await entriesAhead(github, state, watch) : [];
  const red = ahead.flatMap((each) => each.runs).filter((run) => hasFailed(run) || run.status !== 'completed');
  // The entry furthest ahead comes first.
  const seen = await examiner.firstSeenIn(red.reverse().slice(0, MOST_RED_RUNS_READ), open);
  const judged = await new Suspects(examiner, entry).among(new Map(open.map((finding) => [finding, ahead])));
  const passedAlone = await passesOutsideTheQueue(github, state, open);
  const factsOf = (finding: Finding): QueueFacts => {
    const [found, first] = [judged.get(finding) ?? [], seen.get(finding)];
    const failedAhead = first && ahead.find((each) => each.runs.includes(first.run));
    return {
      suspect: found.find(({ isProved }) => isProved) ?? found[0],
      seenAhead: failedAhead && { entry: failedAhead, url: first.url },
      passedAlone: passedAlone.get(finding),
    };
  };
  return { change, report: forQueue(report, state, ahead, factsOf) };
}

/** For each finding whose job passed on the pull request itself, the address of that job. */
async function passesOutsideTheQueue(
  github: GitHub,
  { runs, runsAlone }: QueueState,
  findings: Finding[],
): Promise<Map<Finding, string>> {
  const passes = new Map<Finding, string>();
  for (const run of runs) {
    const alone = runsAlone.findLast(({ workflow_id: id }) => id === run.workflow_id);
    const concerned = findings.filter(
      (finding) => verdictOf(finding) !== 'infrastructure' && finding.failure.jobs[0]?.runId === run.id,
    );
    if (!alone || concerned.length === 0) continue;
    const passed = (await listJobs(github, alone).catch(orElse([]))).filter(hasPassed);
    for (const finding of concerned) {
      const job = passed.find(({ name }) => name === finding.failure.jobs[0]?.name);
      if (job) passes.set(finding, job.html_url ?? alone.html_url);
    }
  }
  return passes;
}
