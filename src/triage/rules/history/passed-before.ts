import { tellsChecksApart } from '../../../logs/same-failure.ts';
import type { Claim } from '../../../model/claim.ts';
import type { Evidence } from '../../../model/finding.ts';
import type { Feature } from '../../../model/lean-weights.ts';
import { say, shortId } from '../../../model/text/prose.ts';
import { theChange } from '../../../model/text/subject.ts';
import { rule } from '../../rule.ts';
import { attemptsFailedAlike } from './fails-every-time.ts';
import { alikeOnTheBase } from './fails-on-base.ts';
import { historyOf } from './history-of.ts';
import { mayExplain, movedVersions } from './moved-versions.ts';

/** The test passes without the change, or without its latest part, and fails with it every time. */
export const passedBefore = rule({
  id: 'history/passed-before',
  stage: 'history',
  appliesTo: ['test'],
  async claims(failure, facts, soFar): Promise<Claim[]> {
    const history = soFar.cause === 'undetermined' ? await historyOf(facts, failure) : undefined;
    const attempts = history ? await attemptsFailedAlike(history, failure) : 0;
    if (!history || attempts === 0 || (await alikeOnTheBase(history, failure))) return [];
    const onBase = (await history.onTheBase(failure)).find(({ result }) => result === 'passed');
    const pushes = await history.onEarlierPushes(failure);
    const onPush = pushes.find(({ result }) => result === 'passed');
    if (!onBase && !onPush) return [];
    if ((await history.onOtherPullRequests(failure)).sightings.length > 0 && !(await history.mayHaveLandedBefore()))
      return [];

    const red = pushes.filter(({ result }) => result === 'failed alike');
    const evidence: Evidence[] = [];
    if (onPush) {
      const first = red.at(-1);
      const text = first
        ? say`The job passed on ${theChange}'s commit ${shortId(onPush.run.commit)}. It has failed since the push of ${shortId(first.run.commit)}.`
        : say`The job passed on ${theChange}'s previous commit, ${shortId(onPush.run.commit)}, so the failure came with the latest push.`;
      evidence.push({ text, url: onPush.url });
    }
    // A hint's words are hidden when the lean goes the other way, and the author should always hear of these runs.
    const hint = (feature: Feature): Claim[] => [
      { type: 'remark', evidence },
      { type: 'hint', feature, evidence: [] },
    ];
    const passes = [onBase?.run.standsForTheBase && onBase, onPush?.run.hasSameBase && onPush].filter((pass) => !!pass);
    if (passes.length === 0) return hint('passedOnOtherBase');
    if (attempts + red.length < 2) return hint('passedOnBase');
    // The base may fail too by now, with the versions that this run got.
    if ((await movedVersions(facts, history, failure)).some(mayExplain)) return hint('passedOnOtherBase');
    if (!tellsChecksApart(failure)) return hint('mayFailOnlyWithChange');
    let hasRun = false;
    for (const pass of passes) hasRun ||= await history.ranTheTest(pass, failure);
    if (!hasRun) {
      evidence.push({ text: say`The log of the job that passed does not show that it ran this test.` });
      return hint('mayFailOnlyWithChange');
    }
    evidence.push({
      text: say`With ${theChange}, the test failed in the same way ${attempts + red.length} times in a row.`,
    });
    return [
      { type: 'blame', cause: 'test-failure', evidence, nextStep: say`Fix the test, or the code that it tests.` },
    ];
  },
});
