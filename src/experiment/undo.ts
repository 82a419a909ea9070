// Takes the base's fault out of a commit: the edits of the commits that broke it, or else the checks that fail.
import { applyPatch, structuredPatch } from 'diff';
import { type ChangedFile, editedLines, pathsOf, textsOfKind } from '../model/change.ts';
import { firstOf, unique } from '../model/collections.ts';
import { stemOf } from '../model/text/paths.ts';
import { isInert } from './carry-over/file-kinds.ts';
import { withoutCheck } from './check-site.ts';
import type { Series, Side } from './series.ts';
import type { Job } from './trials.ts';
import type { Checkout, Edit } from './work-tree/checkout.ts';

const MAY_HOLD_CHECKS = /test|spec|check|expect|golden|fixture|snap/i;
const MOST_NAMES = 200;

/** The edits that lead from one commit of the base to a later one. */
export interface Edits {
  from: string;
  to: string;
  files: ChangedFile[];
}

export interface Undone {
  /** The target itself where nothing could be undone. */
  commit: string;
  /** Later edits to the same lines kept a file as it was. */
  hasConflict: boolean;
}

export const editsBetween = (from: string, to: string, { repository }: Checkout): Edits => ({
  from,
  to,
  files: repository.change(from, to).files,
});

/** Without those to its tests, because to undo a check hides whatever else makes it fail. */
export function editsOf(commit: string, checkout: Checkout): Edits {
  const edits = editsBetween(checkout.repository.parentsOf(commit)[0] ?? commit, commit, checkout);
  return {
    ...edits,
    files: edits.files.filter(({ path, status }) => status === 'removed' || !MAY_HOLD_CHECKS.test(path)),
  };
}

/** The base and the change, each without the base's fault. */
export interface Mended {
  base: string;
  head: string;
  /** The change may then fail only for want of what was taken out. */
  isUnfair(): boolean;
}

export function undone(edits: Edits[], job: Job): Mended | undefined {
  const [base, head] = [job.base, job.checkout.head].map((each) => withoutEdits(edits, each, job.checkout)) as [
    Undone,
    Undone,
  ];
  if (base.commit === job.base && edits.length > 0) return undefined;
  return {
    base: base.commit,
    head: head.commit,
    isUnfair: () => head.hasConflict || edits.some((each) => buildsOn(each, job)),
  };
}

/** Each must fail at a check in the test itself, because one in a helper or a loop stands for many. */
export function withoutChecks(all: Series[], { base, checkout }: Job): Mended | undefined {
  const without = (side: Side, commit: string): string | undefined => {
    const texts = new Map<string, string>();
    for (const outcome of all.map((series) => series[side].at(-1))) {
      const site = outcome?.type === 'failed' ? outcome.site : undefined;
      if (!site?.runsOnce) return undefined;
      const text = withoutCheck(
        texts.get(site.file) ?? checkout.contentOf(commit, site.file)?.toString('latin1') ?? '',
        site,
      );
      if (text === undefined) return undefined;
      texts.set(site.file, text);
    }
    return checkout.commitWith(commit, new Map([...texts].map(([file, text]) => [file, Buffer.from(text, 'latin1')])));
  };
  const [withoutChange, head] = [without('base', base), without('head', checkout.head)];
  return withoutChange && head ? { base: withoutChange, head, isUnfair: () => false } : undefined;
}

export function withoutEdits(all: Edits[], target: string, checkout: Checkout): Undone {
  const result = { commit: target, hasConflict: false };
  for (const { from, to, files } of all) {
    const edits = new Map<string, Edit>();
    for (const file of files.flatMap(pathsOf)) {
      const edit = undoing(file, [from, to, result.commit], checkout);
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
  commits: [from: string, to: string, target: string],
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

/** Whether the change uses a name that the edits brought in. It then fails without them, however right it is. */
export function buildsOn({ from, files: undone }: Edits, { checkout, files }: Job): boolean {
  const modules = undone.flatMap((file) => (file.status === 'modified' ? [] : stemOf(file.path)));
  const theirs = new Set([...namesAddedBy(undone), ...modules]);
  const shared = namesAddedBy(files)
    .filter((name) => theirs.has(name))
    .slice(0, MOST_NAMES);
  if (shared.length === 0) return false;
  const older = checkout.repository.answer(['grep', '-hoIFw', ...shared.flatMap((name) => ['-e', name]), from, '--']);
  return new Set(older?.split('\n')).size < shared.length;
}
