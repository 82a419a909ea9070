// From a failure to the test behind it: where it is written, what it runs and what it reads.
import type { Failure } from '../../model/failure.ts';
import { parseLitName } from '../../model/lit-names.ts';
import type { Facts } from '../../triage/facts/facts.ts';
import { diffTest } from '../../triage/tests/diff-test.ts';
import { type KnownTest, NOTHING_KNOWN } from '../../triage/tests/known-test.ts';
import { type Catalogue, catalogueOf } from './catalogue.ts';
import { litFileOf, litTest } from './lit-test.ts';
import { programTest } from './program-test.ts';

function isLitTest({ detail, target }: Failure): boolean {
  if (detail.type !== 'test' || !parseLitName(target ?? '')) return false;
  return detail.framework === 'lit' || (detail.framework === 'junit' && !target?.includes('::'));
}

export function knownTest(facts: Facts, failure: Failure): KnownTest {
  return facts.memo(knownTest, failure, () => {
    const { detail } = failure;
    if (detail.type !== 'test') return NOTHING_KNOWN;
    if (!facts.project) return diffTest(facts, failure, detail, isLitTest(failure));
    const catalogue = catalogueOf(facts, facts.project);
    if (!isLitTest(failure)) return programTest(catalogue, failure, detail);
    facts.memo(readLitTests, undefined, () => readLitTests(catalogue, facts.failures.filter(isLitTest)));
    const file = litFileOf(catalogue, failure);
    if (file) return litTest(catalogue, failure, detail, file);
    return detail.framework === 'lit'
      ? diffTest(facts, failure, detail, true)
      : programTest(catalogue, failure, detail);
  });
}

/** One batch for all the failing tests and their configs. */
function readLitTests(catalogue: Catalogue, failures: Failure[]): void {
  const files = failures.flatMap((failure) => litFileOf(catalogue, failure) ?? []);
  catalogue.sources.load(files.flatMap((file) => [file, ...catalogue.suites.configsFor(file)]));
}
