import type { Remark } from '../../../model/claim.ts';
import type { Failure } from '../../../model/failure.ts';
import type { Evidence } from '../../../model/finding.ts';
import type { TestPlace } from '../../../model/known-test.ts';
import { howItFailed } from '../../../model/test-detail.ts';
import { stemOf } from '../../../model/text/paths.ts';
import { say, trusted } from '../../../model/text/prose.ts';
import { theChange } from '../../../model/text/subject.ts';
import { rule } from '../../rule.ts';
import { knownTest } from '../../tests/known-test.ts';
import { reproduceCommand } from '../../tests/reproduce.ts';

export const describeTest = rule({
  id: 'test/describe',
  stage: 'change',
  appliesTo: ['test'],
  claims(failure, facts): Remark[] {
    const [place] = knownTest(facts, failure).places;
    const evidence = place && !facts.changedAt(place.file) && !facts.change.gap ? [untouched(failure, place)] : [];
    const problem = say`the test ${howItFailed(failure.detail)}`;
    const reproduce = failure.observation?.passesAlone ? undefined : reproduceCommand(facts, failure);
    return [{ type: 'remark', problem, evidence, reproduce }];
  },
});

function untouched({ target }: Failure, { file, line, lines }: TestPlace): Evidence {
  // The log's first place is often in a helper that many tests call.
  const isNamed = (target ?? '').includes(stemOf(file)) || (lines?.name && !line);
  const text = say`${trusted(isNamed ? 'The test' : 'The check that fails')} is in ${file}, which ${theChange} does not change.`;
  return { text, file, line: line ?? lines?.first };
}
