// What the change does to the code of C-like files, read from the repository where there is one.
import { type ChangedFile, HUGE_CHANGE_FILES, pathsOf } from '../../model/change.ts';
import type { FileRole } from '../../model/file-roles.ts';
import { memoize } from '../../model/memoize.ts';
import type { Platform } from '../../model/platform.ts';
import { Facts } from '../../triage/facts/facts.ts';
import { type CodeEdit, codeEditOf, exactCodeEditOf } from './code-edits.ts';

const editInHunks = memoize(codeEditOf);

/** Undefined where only comments or spacing change. */
export const codeEdit = (facts: Facts, file: ChangedFile): CodeEdit | undefined =>
  editInHunks(file) ?? codeEditOn(facts, file, undefined);

/** The same, leaving out what a platform's compiler skips. */
export const codeEditOn = memoize(
  (facts: Facts, file: ChangedFile, platform: Platform | undefined): CodeEdit | undefined => {
    const { repository } = facts;
    if (!repository || file.status !== 'modified') return editInHunks(file);
    if (facts.files.length <= HUGE_CHANGE_FILES) readAllEdits(facts);
    const [before, after] = [repository.text('base', file.path), repository.text('head', file.path)];
    return before === undefined || after === undefined
      ? codeEditOf({ ...file, hunks: undefined })
      : exactCodeEditOf(file, [before, after], platform);
  },
);

export const codeEditsIn = memoize((facts: Facts, ...roles: FileRole[]): CodeEdit[] =>
  facts.filesThatAre(...roles).flatMap((file) => codeEdit(facts, file) ?? []),
);

/** Reads in a few batches all that `codeEdit` needs. A file whose hunks show no code is read whole. */
export function readEdits({ change, repository }: Facts, files: ChangedFile[]): void {
  change.readHunks?.(files);
  const paths = files.filter((file) => !editInHunks(file)).flatMap(pathsOf);
  for (const side of ['base', 'head'] as const) repository?.texts(side, paths);
}

const readAllEdits = memoize((facts: Facts): void => readEdits(facts, facts.filesThatAre('source', 'header')));
