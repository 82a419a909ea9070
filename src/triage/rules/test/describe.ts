import type { Remark } from '../../../model/claim.ts';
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
    const test = knownTest(facts, failure);
    const [place] = test.places;
    const isUntouched = place && !facts.changedAt(place.file) && !facts.change.gap;
    // The log's first place is often in a helper that many tests call.
    const isNamed =
      place && ((failure.target ?? '').includes(stemOf(place.file)) || (place.lines?.name && !place.line));
    const evidence = isUntouched
      ? [
          {
            text: say`${trusted(isNamed ? 'The test' : 'The check that fails')} is in ${place.file}, which ${theChange} does not change.`,
            file: place.file,
            line: place.line ?? place.lines?.first,
          },
        ]
      : [];
    return [
      {
        type: 'remark',
        problem: say`the test ${howItFailed(failure.detail)}`,
        evidence,
        reproduce: reproduceCommand(facts, failure),
      },
    ];
  },
});
