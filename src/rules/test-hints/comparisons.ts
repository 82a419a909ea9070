import type { Facts } from '../../facts/facts.ts';
import type { Failure } from '../../model/failure.ts';
import type { FailureOf } from '../rule.ts';
import { namesOfCodeIn } from './background.ts';
import { ChangeIndex } from './change-index.ts';
import { failingTestOf } from './failing-test.ts';
import { type Comparison, LineUp } from './line-up.ts';

const isTest = (failure: Failure): failure is FailureOf<'test'> => failure.detail.type === 'test';

/** All the failing tests of a run are compared at once, so that each change is read and indexed only once. */
export function comparisonsOf(facts: Facts): Map<Failure, Comparison> {
  return facts.memo(comparisonsOf, undefined, () => {
    const failures = facts.failures.filter(isTest);
    const tests = failures.map((failure) => failingTestOf(facts, failure));
    const snapshots = facts.project?.snapshots;
    const change = new ChangeIndex(facts.files, snapshots?.subjects?.() ?? []);
    const lineUp = new LineUp(
      change,
      tests,
      snapshots && namesOfCodeIn(snapshots.head.files.keys()),
      snapshots?.commits,
    );
    return new Map(failures.flatMap((failure, at) => (tests[at] ? [[failure, lineUp.compare(tests[at])]] : [])));
  });
}
