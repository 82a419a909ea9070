// The job that the action is a step of.
import { realpathSync } from 'node:fs';
import path from 'node:path';
import { context } from '@actions/github';
import { globSync } from 'tinyglobby';
import { Repository } from '../git/repository.ts';
import { orUndefined } from '../git/run-git.ts';
import type { GitHub } from '../github/client.ts';
import type { GatherOptions } from '../github/read/gather-jobs.ts';
import { unreadableJob } from '../github/read/jobs.ts';
import { fileSource } from '../logs/input/files.ts';
import { InputError } from '../model/errors.ts';
import type { Checkout } from '../model/failure.ts';
import { platformNamed } from '../model/platform.ts';
import type { JobInput } from '../model/sources.ts';
import { withSlashes } from '../model/text/paths.ts';
import { code, type Prose, say } from '../model/text/prose.ts';
import { announcedRun } from './event.ts';
import type { Inputs } from './inputs.ts';

const STILL_RUNNING = say`it is still running. Save the output to a file, and name that in the input "log-files"`;

/** Whether the action is part of the very run that builds the change. */
const isInBuildingRun = (pullRequest: number | undefined): boolean =>
  context.eventName === 'pull_request' || (['merge_group', 'push'].includes(context.eventName) && !pullRequest);

/** Undefined where this job's logs and status are about another commit, one that has been pushed over. */
export function ownJobOn(head: string, inputs: Inputs, github: GitHub): GatherOptions['own'] {
  const built = (context.payload.pull_request?.head as { sha?: string } | undefined)?.sha ?? announcedRun()?.head_sha;
  if (built !== undefined && built !== head) return undefined;
  const input = ownInput(inputs, github);
  // Only a job that has failed itself is sure to have built its workspace. A later job may have checked out another commit.
  const checkouts = input?.outcome === 'failed' ? checkoutsIn(inputs.workspace, head) : [];
  return { runId: context.runId, input: input && { ...input, checkouts } };
}

/** The commit of the workspace, and that of each folder in it which is a checkout of this change. */
function checkoutsIn(workspace: string, head: string): Checkout[] {
  const found = globSync(['.git', '*/.git'], { cwd: workspace, onlyFiles: false, expandDirectories: false });
  return found.flatMap((gitFolder) => {
    const folder = path.dirname(gitFolder);
    const clone = orUndefined(() => new Repository(path.join(workspace, folder)));
    const commit = clone?.resolve('HEAD');
    if (!clone || !commit) return [];
    return folder === '.' || [commit, ...clone.parentsOf(commit)].includes(head) ? [{ commit }] : [];
  });
}

/** GitHub serves a job's log only once it has ended, so `log-files` stands in. */
function ownInput({ logFiles, jobStatus, workspace, pullRequest }: Inputs, github: GitHub): JobInput | undefined {
  const job = {
    name: context.job ?? 'this job',
    url: `${github.repositoryUrl}/actions/runs/${context.runId}`,
    runId: context.runId,
    // The variable holds OWNER/REPO/PATH@REF.
    workflowPath: /^[^/]+\/[^/]+\/([^@]+)@/.exec(process.env.GITHUB_WORKFLOW_REF ?? '')?.[1],
  };
  const hasFailed = jobStatus === 'failure' && isInBuildingRun(pullRequest);
  const unreadable = (reason: Prose): JobInput => unreadableJob(job, say`this job's log`, reason);
  if (logFiles.length === 0) return hasFailed ? unreadable(STILL_RUNNING) : undefined;
  const files = matchLogFiles(logFiles, workspace);
  if (files.length === 0 && hasFailed) return unreadable(say`the input "log-files" matches no file`);
  if (files.length === 0) throw new InputError(`The input "log-files" matches no file: ${logFiles.join(', ')}.`);
  const nameOf = (file: string): Prose => code(withSlashes(path.relative(workspace, file)));
  const attachments = files.map((file) => ({ ...fileSource(file, 'log'), name: nameOf(file) }));
  const platform = platformNamed(process.env.RUNNER_OS ?? '');
  return { job, attachments, platform, outcome: hasFailed ? 'failed' : undefined };
}

function matchLogFiles(globs: string[], workspace: string): string[] {
  const patterns = path.sep === '\\' ? globs.map(withSlashes) : globs;
  const how = { absolute: true, dot: true, followSymbolicLinks: false, expandDirectories: false };
  const files = globSync(patterns, { cwd: workspace, ...how }).sort();
  const isInside = (file: string, root: string): boolean =>
    !path.relative(root, file).startsWith('..') && !path.isAbsolute(path.relative(root, file));
  // The pull request's checkout may hold a link that leads to some other file of the runner.
  return files.filter((file) => !isInside(file, workspace) || isInside(realpathSync(file), realpathSync(workspace)));
}
