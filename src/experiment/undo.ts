// Makes a commit in which an older commit's edits to the code are undone, and its edits to the tests are not.
import { applyPatch, structuredPatch } from 'diff';
import { pathsOf } from '../model/change.ts';
import { isInert } from './carry-over/file-kinds.ts';
import type { Checkout, Edit } from './work-tree/checkout.ts';

/** To undo a check would hide whatever else makes it fail. */
const MAY_HOLD_CHECKS = /test|spec|check|expect|golden|fixture|snap/i;

/** Undefined where the edits no longer apply, or there are none. */
export function withoutCommit(commit: string, target: string, checkout: Checkout): string | undefined {
  const [parent] = checkout.repository.parentsOf(commit);
  if (!parent) return undefined;
  const paths = checkout.repository.change(parent, commit).files.flatMap(pathsOf);
  const edits = new Map<string, Edit>();
  for (const file of paths.filter((each) => !MAY_HOLD_CHECKS.test(each) && !isInert(each))) {
    // As bytes, so that the encoding and the line ends stay.
    const [before, after, now] = [parent, commit, target].map((each) =>
      checkout.contentOf(each, file)?.toString('latin1'),
    );
    if (now === after) {
      edits.set(file, { from: parent });
      continue;
    }
    if (before === undefined || after === undefined || now === undefined) return undefined;
    const undone = applyPatch(now, structuredPatch(file, file, after, before, '', '', { context: 2 }));
    if (undone === false) return undefined;
    edits.set(file, Buffer.from(undone, 'latin1'));
  }
  return edits.size > 0 ? checkout.commitWith(target, edits) : undefined;
}
