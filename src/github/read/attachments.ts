// Other accounts of a failed job: the advisor's comment, its copy in an artifact, and test reports.
import picomatch from 'picomatch';
import { ADVISOR_ARTIFACTS, advisorPlatformOf, isAdvisorArtifact } from '../../logs/advisor/names.ts';
import { bytesOf } from '../../model/bytes.ts';
import { uniqueBy } from '../../model/collections.ts';
import { type Platform, platformNamed } from '../../model/platform.ts';
import type { Source } from '../../model/sources.ts';
import { say } from '../../model/text/prose.ts';
import type { GitHub } from '../client.ts';
import type { Comment, Run } from '../endpoints.ts';
import type { FailedJob } from './jobs.ts';

const TEST_REPORT = /\.xml$|^(?:ninja|build|make|ctest)[\w.-]{0,100}\.log$/i;
const MOST_ARTIFACTS = 10;

const isArm = (name: string): boolean => /aarch64|arm64/i.test(name);
const isAfter = (time: string | null | undefined, start: string | null | undefined): boolean =>
  Date.parse(time ?? '') >= Date.parse(start ?? '');

/** The advisor comments for x64 alone, and a job for Arm has the same platform. */
const jobFor = (failed: FailedJob[], platform: Platform | undefined, name = ''): FailedJob | undefined =>
  failed.find(({ job, input }) => input.platform === platform && isArm(job.name) === isArm(name));

/** The comment names no commit, so it counts only if it was written after the job ended. */
export function attachAdvisorComments(failed: FailedJob[], comments: Comment[], advisorLogin: string): void {
  for (const { body = '', user, updated_at: updatedAt } of comments) {
    const platform = user?.login === advisorLogin ? advisorPlatformOf(body) : undefined;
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

export async function attachArtifacts(github: GitHub, run: Run, failed: FailedJob[], globs: string[]): Promise<void> {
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
