import { knownTest } from '../../build/tests/known-test.ts';
import { reproduceCommand } from '../../build/tests/reproduce.ts';
import type { Remark } from '../../model/claim.ts';
import { own, say } from '../../text/prose.ts';
import { rule } from '../rule.ts';

const HOW_IT_FAILED: [status: RegExp, words: string][] = [
  [/^XPASS$/, 'passed, but it is marked as failing'],
  [/^TIMEOUT$/i, 'timed out'],
  [/^(?:UNRESOLVED|Not Run)$/, 'could not be run'],
  [/^did not finish$/, 'did not finish'],
];

export const describeTest = rule({
  id: 'test/describe',
  stage: 'change',
  appliesTo: ['test'],
  claims(failure, facts): Remark[] {
    const test = knownTest(facts, failure);
    const [place] = test.places;
    const words = HOW_IT_FAILED.find(([status]) => status.test(failure.detail.status))?.[1] ?? 'failed';
    const isUntouched = place && !facts.changedAt(place.file) && !facts.change.gap;
    const evidence = isUntouched
      ? [
          {
            text: say`The test is in ${place.file}, which this PR does not change.`,
            file: place.file,
            line: place.line ?? place.lines?.first,
          },
        ]
      : [];
    return [
      {
        type: 'remark',
        problem: say`the test ${own(words)}`,
        evidence,
        reproduce: reproduceCommand(failure, failure.detail, test),
      },
    ];
  },
});
