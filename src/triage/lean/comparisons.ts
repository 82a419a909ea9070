import type { ChangedFile } from '../../model/change.ts';
import type { Failure } from '../../model/failure.ts';
import { isInTestFolder } from '../../model/file-roles.ts';
import { memoize } from '../../model/memoize.ts';
import type { Facts } from '../facts/facts.ts';
import type { FailureOf } from '../rule.ts';
import { namesOfCodeIn } from './background.ts';
import { ChangeIndex } from './change-index.ts';
import { failingTestOf } from './failing-test.ts';
import { type Comparison, LineUp } from './line-up.ts';

const MOST_FILES_READ = 10;

const isTest = (failure: Failure): failure is FailureOf<'test'> => failure.detail.type === 'test';

/** All the failing tests of a run are compared at once, so that each change is read and indexed only once. */
export const comparisonsOf = memoize((facts: Facts): Map<Failure, Comparison> => {
  const failures = facts.failures.filter(isTest);
  const tests = failures.map((failure) => failingTestOf(facts, failure));
  const snapshots = facts.repository?.snapshots;
  const change = new ChangeIndex(withoutCommentEdits(facts), snapshots?.subjects?.() ?? []);
  const lineUp = new LineUp(change, tests, snapshots && namesOfCodeIn(snapshots.head.files.keys()), snapshots?.commits);
  return new Map(failures.flatMap((failure, at) => (tests[at] ? [[failure, lineUp.compare(tests[at])]] : [])));
});

/** A hunk from the middle of a long comment looks like code, so in a small change the files themselves are read. */
function withoutCommentEdits(facts: Facts): ChangedFile[] {
  const code = new Set(facts.files.length <= MOST_FILES_READ ? facts.filesThatAre('source', 'header') : []);
  return facts.files.filter(
    (file) => !code.has(file) || isInTestFolder(file.path) || facts.build.editedCode(file)?.length !== 0 || !file.hunks,
  );
}
