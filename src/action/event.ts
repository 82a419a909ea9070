// What the triggering event says: which pull request, and whether this job is part of its run.
import { realpathSync } from 'node:fs';
import path from 'node:path';
import { context } from '@actions/github';
import { globSync } from 'tinyglobby';
import { pullRequestOfRun } from '../gather/check-state.ts';
import { fileSource } from '../gather/files.ts';
import { unreadableUnit } from '../gather/jobs.ts';
import type { GitHub } from '../github/client.ts';
import type { Run } from '../github/types.ts';
import { InputError } from '../model/errors.ts';
import { platformNamed } from '../model/platform.ts';
import type { Unit } from '../model/sources.ts';
import { withSlashes } from '../text/paths.ts';
import { code, say } from '../text/prose.ts';
import type { Inputs } from './inputs.ts';

export const announcedRun = (): Run | undefined => context.payload.workflow_run as Run | undefined;

/** Undefined for a run that belongs to no open pull request, such as a push to the default branch. */
export async function pullRequestNumber(github: GitHub, inputs: Inputs): Promise<number | undefined> {
  const { pull_request: pull, issue } = context.payload;
  const run = announcedRun();
  const number = inputs.pullRequest ?? pull?.number ?? (issue?.pull_request ? issue.number : undefined);
  if (number === undefined && !run)
    throw new InputError(`The event "${context.eventName}" names no pull request: set the input "pr-number".`);
  return number ?? (run && pullRequestOfRun(github, run));
}

/** Whether this job's own logs and status are about that commit, and not one that has been pushed over. */
export function isOwnJobAbout(head: string): boolean {
  const built = (context.payload.pull_request?.head as { sha?: string } | undefined)?.sha ?? announcedRun()?.head_sha;
  return built === undefined || built === head;
}

/** The job that the action is a step of. GitHub serves its log only once it has ended, so `log-files` stands in. */
export function ownUnit({ logFiles, jobStatus }: Inputs, github: GitHub, workspace: string): Unit | undefined {
  const job = {
    name: context.job ?? 'this job',
    url: `${github.repositoryUrl}/actions/runs/${context.runId}`,
    runId: context.runId,
  };
  const hasFailed = jobStatus === 'failure' && context.eventName === 'pull_request';
  if (logFiles.length === 0)
    return hasFailed
      ? unreadableUnit(
          job,
          say`this job's log`,
          say`it is still running. Save the output to a file, and name that in the input "log-files"`,
        )
      : undefined;
  const files = matchLogFiles(logFiles, workspace);
  if (files.length === 0) {
    if (!hasFailed) throw new InputError(`The input "log-files" matches no file: ${logFiles.join(', ')}.`);
    return unreadableUnit(job, say`this job's log`, say`the input "log-files" matches no file`);
  }
  const attachments = files.map((file) => ({
    ...fileSource(file, 'log'),
    name: code(withSlashes(path.relative(workspace, file))),
  }));
  return {
    job,
    attachments,
    platform: platformNamed(process.env.RUNNER_OS ?? ''),
    outcome: hasFailed ? 'failed' : undefined,
  };
}

function matchLogFiles(globs: string[], workspace: string): string[] {
  const patterns = path.sep === '\\' ? globs.map(withSlashes) : globs;
  const files = globSync(patterns, {
    cwd: workspace,
    absolute: true,
    dot: true,
    followSymbolicLinks: false,
    expandDirectories: false,
  });
  const isInside = (file: string, root: string): boolean =>
    !path.relative(root, file).startsWith('..') && !path.isAbsolute(path.relative(root, file));
  // The pull request's checkout may hold a link that leads to some other file of the runner.
  return files
    .filter((file) => !isInside(file, workspace) || isInside(realpathSync(file), realpathSync(workspace)))
    .sort();
}
