import type { Failure } from '../../model/failure.ts';
import { parseLitName } from '../../model/lit-names.ts';
import { memoize } from '../../model/memoize.ts';
import type { Facts, RepositoryFacts } from '../../triage/facts/facts.ts';
import { projectOf } from '../project/project.ts';
import { litTestInDiff } from './lit-diff.ts';
import { litSuitesOf } from './lit-suites.ts';
import { litFileOf, litTest } from './lit-test.ts';
import { programTest } from './program-test.ts';
import type { DeclaredTest } from './uses.ts';

function isLitTest({ detail, target }: Failure): boolean {
  if (detail.type !== 'test' || !parseLitName(target ?? '')) return false;
  return detail.framework === 'lit' || (detail.framework === 'junit' && !target?.includes('::'));
}

/** Undefined for a test that neither lit nor CMake knows. */
export const declaredTest = memoize((facts: Facts, failure: Failure): DeclaredTest | undefined => {
  const { detail } = failure;
  if (detail.type !== 'test') return undefined;
  const project = projectOf(facts);
  if (!project) return isLitTest(failure) ? litTestInDiff(facts, failure, detail) : undefined;
  if (!isLitTest(failure)) return programTest(project, failure, detail);
  readLitTests(project.facts);
  const file = litFileOf(project.facts.repository, failure);
  if (file) return litTest(project, failure, detail, file);
  return detail.framework === 'lit' ? litTestInDiff(facts, failure, detail) : programTest(project, failure, detail);
});

/** One batch for all the failing tests and their configs. */
const readLitTests = memoize(({ repository, failures }: RepositoryFacts): void => {
  const tests = failures.filter(isLitTest).flatMap((failure) => litFileOf(repository, failure) ?? []);
  const files = tests.flatMap((file) => [file, ...litSuitesOf(repository).configsFor(file)]);
  repository.texts('head', files);
});
