// Takes the edits of the commits that broke the base out of a later commit.
import { applyPatch, structuredPatch } from 'diff';
import { type ChangedFile, editedLines, pathsOf, textsOfKind } from '../model/change.ts';
import { firstOf, unique } from '../model/collections.ts';
import { stemOf } from '../model/text/paths.ts';
import { isInert } from './carry-over/file-kinds.ts';
import type { Job } from './trials.ts';
import type { Checkout, Edit } from './work-tree/checkout.ts';

const MAY_HOLD_CHECKS = /test|spec|check|expect|golden|fixture|snap/i;
const MOST_NAMES = 200;

/** To undo a check hides whatever else makes it fail. */
export type Extent = 'but-for-checks' | 'with-checks';

export interface Undone {
  /** The target itself where nothing could be undone. */
  commit: string;
  /** Later edits to the same lines kept a file as it was. */
  hasConflict: boolean;
}

const mayAddChecks = ({ path, status }: ChangedFile): boolean => status !== 'removed' && MAY_HOLD_CHECKS.test(path);

function changeOf(commit: string, { repository }: Checkout): { parent: string; files: ChangedFile[] } {
  const [parent = commit] = repository.parentsOf(commit);
  return { parent, files: repository.change(parent, commit).files };
}

export const editsChecks = (commit: string, checkout: Checkout): boolean =>
  changeOf(commit, checkout).files.some(mayAddChecks);

export function withoutCommits(commits: string[], target: string, extent: Extent, checkout: Checkout): Undone {
  const result = { commit: target, hasConflict: false };
  for (const commit of commits) {
    const { parent, files } = changeOf(commit, checkout);
    const edits = new Map<string, Edit>();
    for (const file of files.filter((each) => extent === 'with-checks' || !mayAddChecks(each)).flatMap(pathsOf)) {
      const edit = undoing(file, [parent, commit, result.commit], checkout);
      if (edit) edits.set(file, edit);
      // Most commits add to the same lines of a changelog.
      else if (!isInert(file)) result.hasConflict = true;
    }
    if (edits.size > 0) result.commit = checkout.commitWith(result.commit, edits);
  }
  return result;
}

function undoing(
  file: string,
  commits: [parent: string, commit: string, target: string],
  checkout: Checkout,
): Edit | undefined {
  // As bytes, so that the encoding and the line ends stay.
  const [before, after, now] = commits.map((each) => checkout.contentOf(each, file)?.toString('latin1'));
  if (now === after) return { from: commits[0] };
  if (before === undefined || after === undefined || now === undefined) return undefined;
  // The change may edit the lines around them.
  return firstOf([2, 0], (context) => {
    const patched = applyPatch(now, structuredPatch(file, file, after, before, '', '', { context }));
    return patched === false ? undefined : Buffer.from(patched, 'latin1');
  });
}

const namesAddedBy = (files: ChangedFile[]): string[] =>
  unique(
    textsOfKind(files.filter((file) => !isInert(file.path)).flatMap(editedLines), '+')
      .join('\n')
      .match(/[a-z_]\w{2,}/gi) ?? [],
  );

/** Whether the change uses a name that the commit brought in. It then fails without that commit, however right it is. */
export function buildsOn(commit: string, { checkout, files }: Job): boolean {
  const { parent, files: undone } = changeOf(commit, checkout);
  const modules = undone.flatMap((file) => (file.status === 'modified' ? [] : stemOf(file.path)));
  const theirs = new Set([...namesAddedBy(undone), ...modules]);
  const shared = namesAddedBy(files)
    .filter((name) => theirs.has(name))
    .slice(0, MOST_NAMES);
  if (shared.length === 0) return false;
  const older = checkout.repository.answer(['grep', '-hoIFw', ...shared.flatMap((name) => ['-e', name]), parent, '--']);
  return new Set(older?.split('\n')).size < shared.length;
}
