// What happened after a run failed. A replay holds its answers against this.
import { type Change, editedLines } from '../../model/change.ts';
import type { Finding } from '../../model/finding.ts';
import type { Outcome } from '../../model/replay.ts';
import type { GitHub } from '../client.ts';
import type { Pull, Run, RunJob } from '../endpoints.ts';
import { changeIn } from '../read/change.ts';
import { listJobs } from '../read/jobs.ts';
import { hasFailed, hasPassed, hasResult, headOwnerOf, isPullRequestRun, isTwin } from '../read/runs.ts';
import type { Examiner } from '../subjects/examiner.ts';
import { baseAt, type FailedAttempt, type PastBase } from './past.ts';

/** A failed attempt, with what is known today. */
export interface PastFailure extends FailedAttempt {
  pull: Pull;
  base: PastBase;
  /** The repository's runs that began after it, oldest first. */
  laterRuns: Run[];
}

type Sign = Promise<Outcome | undefined>;

/** The strongest sign comes first. */
export async function outcomeOf(examiner: Examiner, failure: PastFailure, findings: Finding[]): Promise<Outcome> {
  const sign = (await passedOnRerun(examiner.github, failure)) ?? (await baseFailedAlike(examiner, failure, findings));
  return sign ?? (await passedOnLaterPush(examiner.github, failure)) ?? { kind: 'nothing-tells' };
}

/** A run passes just as well when it skips the jobs in question. */
const allPassIn = (jobs: RunJob[], failed: RunJob[]): boolean =>
  failed.every(({ name }) => jobs.some((job) => job.name === name && hasPassed(job)));

async function passedOnRerun(github: GitHub, { run, failed, later, laterRuns }: PastFailure): Sign {
  if (allPassIn(later, failed)) return { kind: 'passed-on-rerun', url: run.html_url };
  const twin = laterRuns.find((other) => other.head_sha === run.head_sha && isTwin(run, other) && hasPassed(other));
  if (!twin || !allPassIn(await listJobs(github, twin), failed)) return undefined;
  return { kind: 'passed-on-rerun', url: twin.html_url };
}

async function baseFailedAlike(examiner: Examiner, failure: PastFailure, findings: Finding[]): Sign {
  const { run, pull, base, laterRuns } = failure;
  const isAlike = (other: Run): boolean => other.workflow_id === run.workflow_id && hasResult(other);
  const next = laterRuns.find((other) => isAlike(other) && other.head_branch === base.ref && !isPullRequestRun(other));
  // Once the pull request is merged, the base may fail because of it. A run can begin just before the merge is recorded.
  const mayHoldIt = next && Date.parse(next.created_at) >= Date.parse(pull.merged_at ?? '') - 60_000;
  for (const other of [base.runs.find(isAlike), mayHoldIt ? undefined : next]) {
    const seen = other && hasFailed(other) ? [...(await examiner.firstSeenIn([other], findings)).values()] : [];
    if (seen[0] && seen.length === findings.length) return { kind: 'base-failed-alike', url: seen[0].url };
  }
  return undefined;
}

async function passedOnLaterPush(github: GitHub, { run, failed, pull, base, laterRuns }: PastFailure): Sign {
  const green = laterRuns
    .filter((other) => isTwin(run, other) && headOwnerOf(other) === headOwnerOf(run) && other.head_sha !== run.head_sha)
    .find((other) => hasPassed(other) && !(pull.closed_at && other.created_at > pull.closed_at));
  if (!green || !allPassIn(await listJobs(github, green), failed)) return undefined;
  const bases = [base, await baseAt(github, pull, green)];
  const [before, after] = bases.map(({ comparison }) => editsOf(changeIn(comparison)));
  if (before === undefined || after === undefined) return undefined;
  return { kind: before === after ? 'passed-after-update' : 'mended-by-push', url: green.html_url };
}

/** Without line numbers or context, which a rebase changes. Undefined where some edits are not known. */
const editsOf = ({ files, gap }: Change): string | undefined =>
  gap || files.some(({ hunks, status }) => !hunks && status !== 'renamed')
    ? undefined
    : JSON.stringify(files.map((file) => [file.path, editedLines(file).map(({ kind, text }) => kind + text)]));
