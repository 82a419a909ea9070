// Everything that the runs of one commit offer to read: logs, test reports, and what LLVM's advisor says.
import picomatch from 'picomatch';
import { ADVISOR_ARTIFACTS, advisorPlatformOf, isAdvisorArtifact } from '../../logs/advisor.ts';
import { bytesOf } from '../../model/bytes.ts';
import { uniqueBy } from '../../model/collections.ts';
import { reasonOf } from '../../model/errors.ts';
import type { Job } from '../../model/failure.ts';
import { type Platform, platformNamed } from '../../model/platform.ts';
import type { JobInput, Source } from '../../model/sources.ts';
import { count, type Prose, say } from '../../model/text/prose.ts';
import type { GitHub } from '../client.ts';
import type { Run, RunJob } from '../endpoints.ts';
import { asGitHubError, GitHubError, orElse } from '../errors.ts';
import { listComments } from './comments.ts';
import { annotationsOf, type FailedJob, inputOf, listJobs, unreadableJob, withinBudget } from './jobs.ts';
import { hasFailed, hasPassed } from './runs.ts';

const MOST_CANCELLED_CHECKED = 3;

export interface GatherOptions {
  artifacts: string[];
  /** Where the action is a step or a job of one of the runs. */
  own?: { runId: number; input?: JobInput };
}

interface Gathered {
  failed: FailedJob[];
  /** Jobs that were stopped because another one failed. They may have met an error of their own first. */
  cancelled: FailedJob[];
  /** For what is not one failed job: a pass, or a run that failed as a whole. */
  others: JobInput[];
  unfinished: Prose[];
}

type Jobs = { jobs: JobInput[]; unfinished: Prose[] };

/** `advisorOn` is the pull request on which LLVM's advisor may have described these runs. */
export async function gatherJobs(
  github: GitHub,
  runs: Run[],
  options: GatherOptions,
  advisorOn?: number,
): Promise<Jobs> {
  const own = options.own?.input ? [options.own.input] : [];
  const all: Gathered = { failed: [], cancelled: [], others: [], unfinished: [] };
  if (runs.length + own.length === 0) all.unfinished.push(say`None of the workflows has run on this commit.`);
  for (const run of runs) await addRun(all, github, run, options);
  // The advisor only adds to what the logs say, so the triage can do without it.
  if (advisorOn !== undefined && all.failed.length > 0) await attachAdvisorComments(github, all.failed, advisorOn);
  const jobs = [...own, ...withinBudget(github, all.failed, all.cancelled), ...all.others];
  return { jobs, unfinished: all.unfinished };
}

async function addRun(all: Gathered, github: GitHub, run: Run, { own, artifacts }: GatherOptions): Promise<void> {
  const { others, unfinished } = all;
  const name = run.name ?? 'workflow';
  const whole: Job = { name, url: run.html_url, runId: run.id };
  const passed: JobInput = { job: whole, outcome: 'passed', attachments: [] };
  const unreadable = (reason: Prose): JobInput => unreadableJob(whole, say`the run ${name}`, reason);
  if (run.conclusion === 'success' || run.conclusion === 'neutral') return void others.push(passed);
  const listed = await listJobs(github, run).catch(asGitHubError);
  if (listed instanceof GitHubError) {
    if (hasFailed(run)) others.push(unreadable(reasonOf(listed).prose));
    else unfinished.push(say`The result of the run ${name} is not known. ${reasonOf(listed)}.`);
    return;
  }

  const jobs = listed.filter(({ id }) => !run.redoneJobs?.includes(id));
  const stopped = jobs.filter((job) => job.conclusion === 'cancelled');
  const timedOut = await timedOutAmong(github, stopped);
  const cancelled = stopped.filter((job) => !timedOut.includes(job));
  const failed = jobs
    .filter((job) => hasFailed(job) || timedOut.includes(job))
    .map((job) => ({ job, input: inputOf(github, run, job, 'failed') }));
  await attachArtifacts(github, run, failed, artifacts);
  all.failed.push(...failed);
  // Where nothing failed, a person or a newer push cancelled the run, and nobody is waiting for its result.
  const started = failed.length > 0 ? cancelled.filter((job) => job.steps?.length !== 0) : [];
  all.cancelled.push(...started.map((job) => ({ job, input: inputOf(github, run, job, 'cancelled') })));
  if (failed.length === 0 && hasFailed(run))
    others.push(unreadable(say`it failed, but none of its jobs did. Check that its workflow file is valid`));

  // In the run that this action is part of, its own job cannot have ended.
  const isOwn = run.id === own?.runId;
  const running = jobs.filter((job) => job.status !== 'completed').length;
  if (run.status !== 'completed' && (!isOwn || running > 1)) unfinished.push(say`${name} is still running.`);
  else if (cancelled.length > 0) unfinished.push(say`GitHub cancelled ${count(cancelled.length, 'job')} of ${name}.`);
  else if (run.status === 'completed' && !hasFailed(run) && failed.length === 0)
    unfinished.push(say`${name} neither passed nor failed: it ended as ${run.conclusion ?? 'unknown'}.`);
  else if (isOwn && failed.length === 0 && jobs.some(hasPassed)) others.push(passed);
}

/** GitHub cancels a job that runs past its time limit, and says why only in an annotation. */
async function timedOutAmong(github: GitHub, cancelled: RunJob[]): Promise<RunJob[]> {
  const duration = (job: RunJob): number => Date.parse(job.completed_at ?? '') - Date.parse(job.started_at) || 0;
  const timedOut: RunJob[] = [];
  for (const job of cancelled.toSorted((a, b) => duration(b) - duration(a)).slice(0, MOST_CANCELLED_CHECKED)) {
    const messages = await annotationsOf(github, job);
    if (messages.some((message) => message.includes('exceeded the maximum execution time'))) timedOut.push(job);
  }
  return timedOut;
}

const TEST_REPORT = /\.xml$|^(?:ninja|build|make|ctest)[\w.-]{0,100}\.log$/i;
const MOST_ARTIFACTS = 10;

const isArm = (name: string): boolean => /aarch64|arm64/i.test(name);
const isAfter = (time: string | null | undefined, start: string | null | undefined): boolean =>
  Date.parse(time ?? '') >= Date.parse(start ?? '');

/** The advisor comments for x64 alone, and a job for Arm has the same platform. */
const jobFor = (failed: FailedJob[], platform: Platform | undefined, name = ''): FailedJob | undefined =>
  failed.find(({ job, input }) => input.platform === platform && isArm(job.name) === isArm(name));

/** The comment names no commit, so it counts only if it was written after the job ended. */
async function attachAdvisorComments(github: GitHub, failed: FailedJob[], number: number): Promise<void> {
  const comments = await listComments(github, number).catch(orElse([]));
  for (const { body = '', user, updated_at: updatedAt } of comments) {
    const platform = user?.login === github.host.advisorLogin ? advisorPlatformOf(body) : undefined;
    const owner = platform && jobFor(failed, platform);
    const comment: Source = { name: say`the advisor's comment`, format: 'comment', open: async () => bytesOf(body) };
    if (owner && isAfter(updatedAt, owner.job.completed_at)) owner.input.attachments.push(comment);
  }
}

/** Parentheses are common in the names of artifacts, so they stand for themselves as well as for a group. */
function matcherOf(globs: string[]): (name: string) => boolean {
  const literal = globs.map((glob) => glob.replace(/\\?([()])/g, '\\$1'));
  return globs.length > 0 ? picomatch([...globs, ...literal]) : () => false;
}

async function attachArtifacts(github: GitHub, run: Run, failed: FailedJob[], globs: string[]): Promise<void> {
  const [first] = failed;
  if (!first) return;
  const listing = github.list('list the artifacts', 'actions.listWorkflowRunArtifacts', { run_id: run.id });
  const artifacts = await listing.catch((error: unknown) => {
    const open = (): Promise<never> => Promise.reject(error);
    if (globs.length > 0) first.input.attachments.push({ name: say`the artifacts`, format: 'log', open });
    return [];
  });
  const [isAdvisors, isReport] = [picomatch(ADVISOR_ARTIFACTS), matcherOf(globs)];
  const newestFirst = artifacts.toSorted((a, b) => b.id - a.id);
  const wanted = uniqueBy(newestFirst, ({ name }) => name).filter(({ name }) => isAdvisors(name) || isReport(name));
  let attached = 0;
  for (const { id, name, created_at: createdAt } of wanted) {
    const platform = platformNamed(name);
    const owner =
      failed.find(({ job }) => name.includes(job.name)) ??
      (platform ? (jobFor(failed, platform, name) ?? failed.find(({ input }) => !input.platform)) : first);
    // One from an earlier attempt describes a job that has since been run again.
    if (!owner || !isAfter(createdAt, owner.job.started_at) || attached++ >= MOST_ARTIFACTS) continue;
    const open: Source['open'] = () =>
      github.download('actions.downloadArtifact', { artifact_id: id, archive_format: 'zip' });
    const reading = isAdvisors(name)
      ? { wantsEntry: isAdvisorArtifact, isRedundant: true }
      : { wantsEntry: (entry: string) => TEST_REPORT.test(entry) };
    owner.input.attachments.push({ name: say`the artifact ${name}`, format: 'log', open, ...reading });
  }
}
