// What happened after a run failed. A replay holds its answers against this.
import { type Change, editedLines } from '../../model/change.ts';
import type { Finding } from '../../model/finding.ts';
import type { Outcome } from '../../model/replay.ts';
import type { GitHub } from '../client.ts';
import { hasFailed, listJobs } from '../read/jobs.ts';
import { isPullRequestRun } from '../read/run-owners.ts';
import { isTwin } from '../read/runs.ts';
import type { Pull, Run, RunJob } from '../types.ts';
import type { FailedAttempt } from './failed-runs.ts';

export interface Aftermath {
  attempt: FailedAttempt;
  pull: Pull;
  findings: Finding[];
  /** The base branch's last finished run of this workflow from before the failed one began. */
  baseRun: Run | undefined;
  /** The repository's runs that began after it, oldest first. */
  laterRuns: Run[];
  /** The findings that the same jobs of another run also had. */
  alsoIn(run: Run): Promise<Map<Finding, string>>;
  /** The pull request's own edits at the commit of one of its runs. */
  changeAt(run: Run): Promise<Change>;
}

/** The strongest sign comes first. */
export async function outcomeOf(github: GitHub, aftermath: Aftermath): Promise<Outcome> {
  return (
    (await passedOnRerun(github, aftermath)) ??
    (await baseFailedAlike(aftermath)) ??
    (await passedOnLaterPush(github, aftermath)) ?? { kind: 'nothing-tells' }
  );
}

/** A run passes just as well when it skips the jobs in question. */
const allPassIn = (jobs: RunJob[], { failed }: FailedAttempt): boolean =>
  failed.every(({ name }) => jobs.some((job) => job.name === name && job.conclusion === 'success'));

async function passedOnRerun(github: GitHub, { attempt, laterRuns }: Aftermath): Promise<Outcome | undefined> {
  const { run, later } = attempt;
  if (allPassIn(later, attempt)) return { kind: 'passed-on-rerun', url: run.html_url };
  const twin = laterRuns.find(
    (other) => other.head_sha === run.head_sha && isTwin(run, other) && other.conclusion === 'success',
  );
  return twin && allPassIn(await listJobs(github, twin), attempt)
    ? { kind: 'passed-on-rerun', url: twin.html_url }
    : undefined;
}

async function baseFailedAlike(aftermath: Aftermath): Promise<Outcome | undefined> {
  const { attempt, pull, findings, baseRun, laterRuns, alsoIn } = aftermath;
  const next = laterRuns.find(
    (other) =>
      other.workflow_id === attempt.run.workflow_id &&
      other.head_branch === pull.base.ref &&
      !isPullRequestRun(other) &&
      (hasFailed(other) || other.conclusion === 'success'),
  );
  // Once the pull request is merged, the base may fail because of it. A run can begin just before the merge is recorded.
  const mayHoldIt = next && Date.parse(next.created_at) >= Date.parse(pull.merged_at ?? '') - 60_000;
  for (const run of [baseRun, mayHoldIt ? undefined : next]) {
    const seen = run && hasFailed(run) ? await alsoIn(run) : undefined;
    if (seen?.size && seen.size === findings.length) return { kind: 'base-failed-alike', url: [...seen.values()][0] };
  }
  return undefined;
}

async function passedOnLaterPush(github: GitHub, aftermath: Aftermath): Promise<Outcome | undefined> {
  const { attempt, pull, laterRuns, changeAt } = aftermath;
  const { run } = attempt;
  const green = laterRuns.find(
    (other) =>
      isTwin(run, other) &&
      other.head_repository?.owner?.login === run.head_repository?.owner?.login &&
      other.head_sha !== run.head_sha &&
      other.conclusion === 'success' &&
      !(pull.closed_at && other.created_at > pull.closed_at),
  );
  if (!green || !allPassIn(await listJobs(github, green), attempt)) return undefined;
  const [before, after] = [editsOf(await changeAt(run)), editsOf(await changeAt(green))];
  if (before === undefined || after === undefined) return undefined;
  return { kind: before === after ? 'passed-after-update' : 'mended-by-push', url: green.html_url };
}

/** Without line numbers or context, which a rebase changes. Undefined where some edits are not known. */
const editsOf = ({ files, gap }: Change): string | undefined =>
  gap || files.some(({ hunks, status }) => !hunks && status !== 'renamed')
    ? undefined
    : JSON.stringify(files.map((file) => [file.path, editedLines(file).map(({ kind, text }) => kind + text)]));
