// The files that a change edits, and the config file that it is judged by.
import { parseHunks } from '../../git/parse-diff.ts';
import { type Change, type ChangedFile, unknownChange } from '../../model/change.ts';
import { type Config, DEFAULT_CONFIG_PATH, EMPTY_CONFIG } from '../../model/config.ts';
import { InputError, reasonOf } from '../../model/errors.ts';
import { type Prose, say, trusted } from '../../model/text/prose.ts';
import { parseConfig } from '../../triage/config.ts';
import type { GitHub } from '../client.ts';
import type { Comparison, ItemOf, Pull } from '../endpoints.ts';
import { asGitHubError, GitHubError } from '../errors.ts';

/** GitHub lists no more files for a comparison, and does not say whether there are more. */
const MOST_COMPARED_FILES = 300;
const STATUSES: Partial<Record<string, ChangedFile['status']>> = {
  added: 'added',
  copied: 'added',
  removed: 'removed',
  renamed: 'renamed',
};

type ListedFile = ItemOf<'pulls.listFiles'>;

const toChangedFile = ({ filename: path, previous_filename: previous, status, patch }: ListedFile): ChangedFile => ({
  path,
  oldPath: status === 'renamed' ? (previous ?? path) : path,
  status: STATUSES[status] ?? 'modified',
  // A binary or very large change has no patch, which does not mean that it is unchanged.
  hunks: patch === undefined ? undefined : parseHunks(patch),
});

/** A change that GitHub did not give. */
export const asGap = (error: unknown): Change => unknownChange(reasonOf(asGitHubError(error)).prose);

export function readPullChange(github: GitHub, { number, changed_files: total }: Pull): Promise<Change> {
  return github.list('list the changed files', 'pulls.listFiles', { pull_number: number }).then((listed) => {
    const isWhole = listed.length > 0 && listed.length >= (total ?? 0);
    const gap = isWhole ? undefined : trusted(say`GitHub lists ${listed.length} of its ${total} changed files`);
    return { files: listed.map(toChangedFile), gap };
  }, asGap);
}

/** What `head` has changed since it left `base`. */
export function compare(github: GitHub, base: string, head: string, mostCommits = 1): Promise<Comparison> {
  const query = { basehead: `${base}...${head}`, per_page: mostCommits };
  return github.call('compare the commits', 'repos.compareCommitsWithBasehead', query);
}

export function changeIn({ files: listed = [] }: Comparison): Change {
  if (listed.length === 0) return unknownChange(say`both commits have the same files`);
  const isWhole = listed.length < MOST_COMPARED_FILES;
  const gap = isWhole ? undefined : trusted(say`GitHub lists only its first ${MOST_COMPARED_FILES} files`);
  return { files: listed.map(toChangedFile), gap };
}

/** Undefined where `head` is not built on `base`. */
export const readChangeBetween = (github: GitHub, base: string, head: string): Promise<Change | undefined> =>
  compare(github, base, head).then(
    (comparison) => (comparison.merge_base_commit.sha === base ? changeIn(comparison) : undefined),
    asGap,
  );

/** For a pull request, `branch` is its base: it must not be able to excuse itself. */
export async function readConfig(github: GitHub, branch: string, path: string): Promise<[Config, notes: Prose[]]> {
  const reading = github.call('read the config file', 'repos.getContent', { path, ref: branch });
  const file = await reading.catch(asGitHubError);
  if ('content' in file) return [parseConfig(Buffer.from(file.content, 'base64'), path), []];
  if (!(file instanceof GitHubError)) throw new InputError(`The config file ${path} is not a file.`);
  // A config can only excuse more, so going on without it is safe.
  if (file.status !== 404) return [EMPTY_CONFIG, [say`${reasonOf(file)}. The default settings were used.`]];
  if (path === DEFAULT_CONFIG_PATH) return [EMPTY_CONFIG, []];
  throw new InputError(`The input "config" names ${path}, but the branch ${branch} has no such file.`);
}
