import { parseHunks } from '../change/parse-diff.ts';
import { parseConfig } from '../config/config.ts';
import type { GitHub } from '../github/client.ts';
import { GitHubError } from '../github/errors.ts';
import { asIs, type Identity, type Pull } from '../github/types.ts';
import { type Change, type ChangedFile, unknownChange } from '../model/change.ts';
import { type Config, DEFAULT_CONFIG_PATH, EMPTY_CONFIG } from '../model/config.ts';
import { InputError, reasonOf } from '../model/errors.ts';
import type { BuildSettings } from '../model/failure.ts';
import type { Unit } from '../model/sources.ts';
import type { TriageInput } from '../model/triage-input.ts';
import { own, type Prose, say } from '../text/prose.ts';
import { attachAdvisorComments, attachArtifacts } from './attachments.ts';
import type { CheckState } from './check-state.ts';
import { listComments } from './comments.ts';
import { GitHubHistory } from './history.ts';
import { type FailedJob, outcomeOf } from './jobs.ts';
import { SnapshotSource } from './snapshots.ts';

export interface GatherOptions extends Identity {
  settings: BuildSettings;
  artifacts: string[];
  /** A path on the base branch, or a config that is already read. */
  config: string | Config;
  /** Undefined switches history off. */
  historySince?: Date;
  workspace?: string;
  temporaryFolder: string;
  /** Where the action is a step or a job of the pull request's own run. */
  own?: { runId: number; commit: string; unit?: Unit };
}

export interface Gathered {
  input: TriageInput;
  cleanUp(): void;
}

export async function gatherPullRequest(github: GitHub, state: CheckState, options: GatherOptions): Promise<Gathered> {
  const { pull, runs } = state;
  const { own, settings } = options;
  const units: Unit[] = own?.unit ? [own.unit] : [];
  const failed: FailedJob[] = [];
  const unfinished: Prose[] = runs.length === 0 && !own?.unit ? [say`No watched workflow has run on this commit.`] : [];
  for (const run of runs) {
    const outcome = await outcomeOf(github, run, run.id === own?.runId);
    await attachArtifacts(github, run, outcome.failed, options.artifacts);
    failed.push(...outcome.failed);
    units.push(...outcome.failed.map(({ unit }) => unit), ...outcome.others);
    unfinished.push(...outcome.unfinished);
  }
  if (units.every((unit) => unit.outcome === 'passed')) {
    return {
      input: { units, unfinished, settings, change: unknownChange(say`nothing failed`), config: EMPTY_CONFIG },
      cleanUp: () => undefined,
    };
  }

  // The advisor only adds to what the logs say, so the triage can do without it.
  if (failed.length > 0)
    attachAdvisorComments(failed, await listComments(github, pull.number).catch(() => []), options.advisorLogin);
  const snapshots = new SnapshotSource(github, options);
  let builtOn: string | undefined;
  const { config, notes } =
    typeof options.config === 'string'
      ? await readConfig(github, pull, options.config)
      : { config: options.config, notes: [] };
  const input: TriageInput = {
    units,
    settings,
    config,
    unfinished,
    notes,
    change: await readChange(github, pull),
    async openRepository(builtCommit, failures) {
      const opened = await snapshots.ofPull(pull, [own?.commit, builtCommit], failures);
      if (opened.head.commit !== pull.head.sha) builtOn = opened.base.commit;
      return opened;
    },
    history: options.historySince && new GitHubHistory(github, state, options, options.historySince, () => builtOn),
  };
  return { input, cleanUp: () => snapshots.cleanUp() };
}

const STATUSES: Partial<Record<string, ChangedFile['status']>> = {
  added: 'added',
  copied: 'added',
  removed: 'removed',
  renamed: 'renamed',
};

async function readChange(github: GitHub, pull: Pull): Promise<Change> {
  try {
    const listed = await github.list(
      'list the changed files',
      'pull-requests: read',
      (rest, page) => rest.pulls.listFiles({ ...page, pull_number: pull.number }),
      asIs,
    );
    const files = listed.map(({ filename: path, previous_filename: previous, status, patch }): ChangedFile => ({
      path,
      oldPath: status === 'renamed' ? (previous ?? path) : path,
      status: STATUSES[status] ?? 'modified',
      // A binary or very large change has no patch, which does not mean that it is unchanged.
      hunks: patch === undefined ? undefined : parseHunks(patch),
    }));
    const isWhole = files.length > 0 && files.length >= (pull.changed_files ?? 0);
    return {
      files,
      gap: isWhole ? undefined : own(say`GitHub lists ${files.length} of its ${pull.changed_files} changed files`),
    };
  } catch (error) {
    return unknownChange(reasonOf(error).prose);
  }
}

/** From the base branch: a pull request must not be able to excuse itself. */
async function readConfig(github: GitHub, pull: Pull, path: string): Promise<{ config: Config; notes: Prose[] }> {
  try {
    const file = await github.call(`read ${path}`, 'contents: read', (rest, repo) =>
      rest.repos.getContent({ ...repo, path, ref: pull.base.ref }),
    );
    if (!('content' in file)) throw new InputError(`The config file ${path} is not a file.`);
    return { config: parseConfig(Buffer.from(file.content, 'base64'), path), notes: [] };
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    if (error.status === 404 && path !== DEFAULT_CONFIG_PATH)
      throw new InputError(`The input "config" names ${path}, which the branch ${pull.base.ref} does not have.`);
    // A config can only excuse more, so going on without it is safe.
    return {
      config: EMPTY_CONFIG,
      notes: error.status === 404 ? [] : [say`The config file was not used: ${reasonOf(error)}.`],
    };
  }
}
