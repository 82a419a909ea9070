// The change as GitHub's API lists it. The repository gives a fuller one, and is opened only when a failure needs it.
import { parseHunks } from '../../git/parse-diff.ts';
import { type Change, type ChangedFile, unknownChange } from '../../model/change.ts';
import { reasonOf } from '../../model/errors.ts';
import { say, trusted } from '../../model/text/prose.ts';
import type { GitHub } from '../client.ts';
import { GitHubError } from '../errors.ts';
import { asIs, type Comparison, type Pull } from '../types.ts';

/** GitHub lists no more files for a comparison, and does not say whether there are more. */
const MOST_COMPARED_FILES = 300;
const STATUSES: Partial<Record<string, ChangedFile['status']>> = {
  added: 'added',
  copied: 'added',
  removed: 'removed',
  renamed: 'renamed',
};

interface ListedFile {
  filename: string;
  previous_filename?: string;
  status: string;
  patch?: string;
}

const toChangedFile = ({ filename: path, previous_filename: previous, status, patch }: ListedFile): ChangedFile => ({
  path,
  oldPath: status === 'renamed' ? (previous ?? path) : path,
  status: STATUSES[status] ?? 'modified',
  // A binary or very large change has no patch, which does not mean that it is unchanged.
  hunks: patch === undefined ? undefined : parseHunks(patch),
});

function asGap(error: unknown): Change {
  if (!(error instanceof GitHubError)) throw error;
  return unknownChange(reasonOf(error).prose);
}

export function readPullChange(github: GitHub, pull: Pull): Promise<Change> {
  return github
    .list(
      'list the changed files',
      'pull-requests: read',
      (rest, page) => rest.pulls.listFiles({ ...page, pull_number: pull.number }),
      asIs,
    )
    .then((listed) => {
      const isWhole = listed.length > 0 && listed.length >= (pull.changed_files ?? 0);
      return {
        files: listed.map(toChangedFile),
        gap: isWhole
          ? undefined
          : trusted(say`GitHub lists ${listed.length} of its ${pull.changed_files} changed files`),
      };
    }, asGap);
}

/** What `head` has changed since it left `base`. */
export const compare = (github: GitHub, base: string, head: string, mostCommits = 1): Promise<Comparison> =>
  github.call('compare the commits', 'contents: read', (rest, repo) =>
    rest.repos.compareCommitsWithBasehead({ ...repo, basehead: `${base}...${head}`, per_page: mostCommits }),
  );

export function changeIn({ files: listed = [] }: Comparison): Change {
  if (listed.length === 0) return unknownChange(say`both commits have the same files`);
  const isWhole = listed.length < MOST_COMPARED_FILES;
  return {
    files: listed.map(toChangedFile),
    gap: isWhole ? undefined : trusted(say`GitHub lists only its first ${MOST_COMPARED_FILES} files`),
  };
}

/** Undefined where `head` is not built on `base`. */
export const readChangeBetween = (github: GitHub, base: string, head: string): Promise<Change | undefined> =>
  compare(github, base, head).then(
    (comparison) => (comparison.merge_base_commit.sha === base ? changeIn(comparison) : undefined),
    asGap,
  );
