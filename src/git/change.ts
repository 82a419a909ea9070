import { parseDiff } from '../change/parse-diff.ts';
import { type Change, unknownChange } from '../model/change.ts';
import { reasonOf } from '../model/errors.ts';
import { inMiB, LIMITS } from '../model/limits.ts';
import { decodeText } from '../text/encoding.ts';
import { say } from '../text/prose.ts';
import { GitError, runGit } from './run-git.ts';

const PATCH = ['diff-tree', '-r', '-p', '--find-renames', '--no-ext-diff', '--no-textconv', '--ignore-submodules=none'];

/** What differs between two commits. */
export function readChange(directory: string, base: string, head: string): Change {
  let diff: Buffer;
  try {
    diff = runGit(directory, [...PATCH, base, head], { maxBytes: LIMITS.diffBytes, mayBeCut: true });
  } catch (error) {
    if (error instanceof GitError) return unknownChange(reasonOf(error).prose);
    throw error;
  }
  if (diff.length > LIMITS.diffBytes)
    return unknownChange(say`the diff is over the limit of ${inMiB(LIMITS.diffBytes)}`);
  if (diff.length === 0) return unknownChange(say`the base and the head have the same files`);
  return parseDiff(decodeText(diff));
}
