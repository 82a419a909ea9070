import type { Failure } from '../../model/failure.ts';
import { parseLitName } from '../../model/lit-names.ts';
import { memoize } from '../../model/memoize.ts';
import type { Facts } from '../../triage/facts/facts.ts';
import { projectOf } from '../project/project.ts';
import { type Catalogue, catalogueOf } from './catalogue.ts';
import { litTestInDiff } from './lit-diff.ts';
import { litFileOf, litTest } from './lit-test.ts';
import type { DeclaredTest } from './model.ts';
import { programTest } from './program-test.ts';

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
  const catalogue = catalogueOf(project);
  if (!isLitTest(failure)) return programTest(catalogue, failure, detail);
  readLitTests(catalogue, facts.failures);
  const file = litFileOf(catalogue, failure);
  if (file) return litTest(catalogue, failure, detail, file);
  return detail.framework === 'lit' ? litTestInDiff(facts, failure, detail) : programTest(catalogue, failure, detail);
});

/** One batch for all the failing tests and their configs. */
const readLitTests = memoize((catalogue: Catalogue, failures: Failure[]): void => {
  const files = failures.filter(isLitTest).flatMap((failure) => litFileOf(catalogue, failure) ?? []);
  catalogue.repository.texts(
    'head',
    files.flatMap((file) => [file, ...catalogue.suites.configsFor(file)]),
  );
});
