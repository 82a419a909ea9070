import type { Claim } from '../../model/claim.ts';
import type { Evidence } from '../../model/finding.ts';
import { say } from '../../text/prose.ts';
import { rule } from '../rule.ts';
import { attemptsFailedAlike } from './fails-every-time.ts';
import { sameOnTheBase } from './fails-on-base.ts';
import { inquiryOf } from './inquiry-of.ts';

/** One failure after a pass may be a flake. A pass that is not of this very base says less still. */
const WEIGHTS = { failedOnce: 1.2, otherBase: 0.5 };

const shortId = (commit: string): string => commit.slice(0, 7);

/** The test passes without the change, or without its latest part, and fails with it every time. */
export const passedBefore = rule({
  id: 'history/passed-before',
  stage: 'history',
  appliesTo: ['test'],
  async claims(failure, facts, soFar): Promise<Claim[]> {
    const inquiry = soFar.cause === 'undetermined' ? await inquiryOf(facts, failure) : undefined;
    const attempts = inquiry ? await attemptsFailedAlike(inquiry, failure) : 0;
    if (!inquiry || attempts === 0 || (await sameOnTheBase(inquiry, failure))) return [];
    const onBase = (await inquiry.onTheBase(failure)).find(({ result }) => result === 'passed');
    const pushes = await inquiry.onEarlierPushes(failure);
    const onPush = pushes.find(({ result }) => result === 'passed');
    if (!onBase && !onPush) return [];
    if ((await inquiry.onOtherPullRequests(failure)).sightings.length > 0 && !(await inquiry.mayHaveLandedBefore()))
      return [];

    const red = pushes.filter(({ result }) => result === 'failed alike');
    const evidence: Evidence[] = [];
    if (onBase)
      evidence.push({
        text: say`The same job passed on the base branch, at commit ${shortId(onBase.run.commit)}.`,
        url: onBase.url,
      });
    if (onPush) {
      const first = red.at(-1);
      const text = first
        ? say`The job passed on this PR's commit ${shortId(onPush.run.commit)}. It has failed since the push of ${shortId(first.run.commit)}.`
        : say`The job passed on this PR's previous commit, ${shortId(onPush.run.commit)}, so the failure came with the latest push.`;
      evidence.push({ text, url: onPush.url });
    }
    // A hint's words are hidden when the lean goes the other way, and the author should always hear of these runs.
    const hint = (weight: number): Claim[] => [
      { type: 'remark', evidence },
      { type: 'hint', weight, evidence: [] },
    ];
    if (!onBase?.run.standsForTheBase && !onPush?.run.hasSameBase) return hint(WEIGHTS.otherBase);
    if (attempts + red.length < 2) return hint(soFar.leans === 'infrastructure' ? 0 : WEIGHTS.failedOnce);
    evidence.push({
      text: say`With this PR, the test failed in the same way ${attempts + red.length} times in a row.`,
    });
    return [
      { type: 'blame', cause: 'test-failure', evidence, nextStep: say`Fix the test, or the code that it tests.` },
    ];
  },
});
