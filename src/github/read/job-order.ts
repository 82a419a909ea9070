// Which jobs' logs are read, and in which order, where there are too many for the token's hourly limit.
import { LIMITS } from '../../model/limits.ts';
import type { JobInput } from '../../model/sources.ts';
import { count, say } from '../../model/text/prose.ts';
import { GitHub } from '../client.ts';
import type { RunJob } from '../endpoints.ts';
import { type FailedJob, unreadableJob } from './jobs.ts';

/** Left for writing the result, and for the repository's other workflows, which share the hourly limit. */
export const SPARE_REQUESTS = 150;
/** One for its log, and perhaps one for its annotations. */
export const REQUESTS_PER_JOB = 2;
const FEWEST_JOBS_READ = 10;

export function withinBudget(github: GitHub, failed: FailedJob[], cancelled: FailedJob[]): JobInput[] {
  const affordable = Math.floor((github.requestsLeftThisHour - SPARE_REQUESTS) / REQUESTS_PER_JOB);
  const most = Math.max(FEWEST_JOBS_READ, Math.min(LIMITS.failedJobs, affordable));
  const chosen = mostDifferentFirst(failed, most);
  chosen.push(...mostDifferentFirst(cancelled, most - chosen.length));
  const jobs = chosen.map(({ input }) => input);
  const unread = [...failed, ...cancelled].filter((each) => !chosen.includes(each));
  const job = unread[0]?.input.job;
  if (!job) return jobs;
  const isLimited = most < LIMITS.failedJobs;
  const reason = isLimited
    ? say`the token has too few requests left for this hour`
    : say`at most ${most} logs are read`;
  return [...jobs, unreadableJob(job, say`the logs of ${count(unread.length, 'more job')}`, reason)];
}

/** What is known of a job before its log is read. Jobs that share much of it probably failed for one reason. */
function traitsOf({ name, labels, steps, run_id: run, started_at: start, completed_at: end }: RunJob): Set<string> {
  const seconds = (Date.parse(end ?? '') - Date.parse(start)) / 1000;
  const step = steps?.find(({ conclusion }) => conclusion === 'failure')?.name;
  return new Set([
    ...name.split(/[\s(),/]+/).slice(0, 30),
    ...(labels ?? []).map((label) => `runs on ${label}`),
    `in run ${run}`,
    `took ${Math.round(Math.log2(seconds + 1))}`,
    // The step that failed says the most, so it counts three times.
    ...[1, 2, 3].map((weight) => `failed in ${step} ${weight}`),
  ]);
}

const distance = (one: Set<string>, other: Set<string>): number =>
  one.size + other.size - 2 * [...one].filter((trait) => other.has(trait)).length;

/** Up to `most` jobs, each as different as it can be from those before it. If time runs out, little is lost. */
export function mostDifferentFirst<T extends { job: RunJob }>(items: T[], most: number): T[] {
  const left = items.map((item) => ({ item, traits: traitsOf(item.job), nearest: Infinity }));
  const chosen: T[] = [];
  while (chosen.length < most && left.length > 0) {
    const next = left.reduce((best, each) => (each.nearest > best.nearest ? each : best));
    left.splice(left.indexOf(next), 1);
    chosen.push(next.item);
    for (const each of left) each.nearest = Math.min(each.nearest, distance(each.traits, next.traits));
  }
  return chosen;
}
