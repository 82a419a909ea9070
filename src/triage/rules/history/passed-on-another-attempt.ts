import { type Failure, kindOf } from '../../../model/failure.ts';
import { RERUN, verdictOf } from '../../../model/finding.ts';
import { say, trusted } from '../../../model/text/prose.ts';
import { theChange, TheChange } from '../../../model/text/subject.ts';
import type { Facts } from '../../facts/facts.ts';
import { reachOf } from '../../reach/reach.ts';
import { rule } from '../../rule.ts';
import { alikeOnTheBase } from './fails-on-base.ts';
import { historyOf } from './history-of.ts';

function changesWhatItRuns(facts: Facts, failure: Failure): boolean {
  const reach = reachOf(facts, facts.build.stepOf(failure) ?? { kind: 'test', failure });
  const answers = facts.isRepositoryLost ? ['reaches', 'unknown'] : ['reaches'];
  return facts.files.some((file) => answers.includes(reach(file).answer));
}

export const passedOnAnotherAttempt = rule({
  id: 'history/passed-on-another-attempt',
  stage: 'history',
  appliesTo: 'any',
  async claims(failure, facts, soFar) {
    const kind = kindOf(failure);
    // A file that is there on one attempt and not on the next is a race in the build.
    const isOpen = verdictOf(soFar) !== 'infrastructure' && kind !== 'missing-input';
    const history = isOpen ? await historyOf(facts, failure) : undefined;
    const passes = (await history?.passesOnEarlierAttempts(failure)) ?? [];
    if (!history || passes.length === 0 || passes.length < failure.jobs.length || passes.includes(undefined)) return [];
    const evidence = [{ text: say`The same commit passed this job on another attempt.`, url: passes[0] }];
    if (verdictOf(soFar) === 'related' || soFar.doubt) return [{ type: 'remark', evidence }];

    const isKnownToOthers = async (): Promise<boolean> =>
      (await alikeOnTheBase(history, failure))?.likeness?.degree === 'same' ||
      (await history.onOtherPullRequests(failure)).sightings.some(({ isSameCheck }) => isSameCheck);
    if (
      kind === 'test' &&
      (soFar.leans === 'related' || changesWhatItRuns(facts, failure)) &&
      !(await isKnownToOthers())
    ) {
      const text = say`${TheChange} ${trusted(facts.repository ? 'changes' : 'may change')} what the test runs, and we found the failure nowhere else. ${TheChange} may have made the test flaky.`;
      const nextStep = say`Run the test many times, with and without ${theChange}. A re-run may pass, but that does not fix the test.`;
      return [{ type: 'doubt', strength: 'observed', evidence: [...evidence, { text }], nextStep }];
    }
    const cause = kind === 'test' ? 'flaky-test' : kind === 'link' ? 'link-flake' : 'runner-fault';
    return [{ type: 'excuse', strength: 'inferred', cause, evidence, nextStep: RERUN }];
  },
});
