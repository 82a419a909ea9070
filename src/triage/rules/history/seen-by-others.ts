import { linkFamilyOf } from '../../../logs/fingerprint.ts';
import { unique } from '../../../model/collections.ts';
import { kindOf } from '../../../model/failure.ts';
import { type Evidence, RERUN, UPDATE_THE_BRANCH } from '../../../model/finding.ts';
import { count, say, trusted } from '../../../model/text/prose.ts';
import type { SightingOnPullRequest } from '../../history/sightings.ts';
import { INDEPENDENT_SIGHTINGS_NEEDED } from '../../history/independence.ts';
import { rule } from '../../rule.ts';
import { attemptsFailedAlike } from './fails-every-time.ts';
import { dayOf, historyOf } from './history-of.ts';

const MOST_FLAKE_LINKS = 3;

function ageAndCount(sightings: SightingOnPullRequest[]): Evidence {
  const [first] = sightings.toSorted((a, b) => Date.parse(a.firstSeen) - Date.parse(b.firstSeen));
  const others = count(unique(sightings.map(({ pullRequest }) => pullRequest)).length, 'other pull request');
  return {
    text: say`We found this failure on ${others}. It was first seen on ${trusted(dayOf(first?.firstSeen ?? ''))}.`,
  };
}

export const seenByOthers = rule({
  id: 'history/seen-by-others',
  stage: 'history',
  appliesTo: 'any',
  async claims(failure, facts, soFar) {
    const history = await historyOf(facts, failure);
    if (!history) return [];
    const family = soFar.cause === 'link-flake' ? linkFamilyOf(failure) : undefined;
    if (family) {
      const flakes = await history.linkFlakes(family);
      const evidence = flakes.slice(0, MOST_FLAKE_LINKS).map(({ pullRequest, url }) => ({
        text: say`Pull request ${pullRequest} had a similar linker error, which also happened by chance.`,
        url,
      }));
      return flakes.length > 0 ? [{ type: 'remark', evidence: [...evidence, ageAndCount(flakes)] }] : [];
    }
    if (soFar.cause !== 'undetermined' || soFar.doubt) return [];
    // The base's log says more than a record, also of what the change may have added.
    const onBase = (await history.onTheBase(failure)).filter(({ isOtherJob }) => !isOtherJob);
    if (onBase.some(({ likeness }) => ['same', 'nearly', 'partly'].includes(likeness?.degree ?? ''))) return [];
    const { sightings, independent } = await history.onOtherPullRequests(failure);
    if (sightings.length === 0 || (await history.mayHaveLandedBefore())) return [];
    if (independent.length < INDEPENDENT_SIGHTINGS_NEEDED)
      return [{ type: 'remark', evidence: [{ ...ageAndCount(sightings), url: sightings[0]?.url }] }];

    if (!independent.every(({ isSameCheck }) => isSameCheck)) {
      const text = say`Other pull requests had a similar failure, but its text does not show that the cause was the same.`;
      return [
        { type: 'remark', evidence: [{ text, url: independent[0]?.url }] },
        { type: 'hint', feature: 'mayFailWithoutChange', evidence: [] },
      ];
    }

    const wasSeenAs = (cause: string): boolean => sightings.some((sighting) => sighting.cause === cause);
    const isFlaky =
      kindOf(failure) === 'test' &&
      !wasSeenAs('broken-base') &&
      (wasSeenAs('flaky-test') || (await attemptsFailedAlike(history, failure)) < 2);
    const evidence = independent.map(({ pullRequest, url }) => ({
      text: say`Pull request ${pullRequest}, by another author, failed in the same way.`,
      url,
    }));
    const wording = isFlaky
      ? ({ strength: 'inferred', cause: 'flaky-test', nextStep: RERUN } as const)
      : ({ strength: 'observed', cause: 'broken-base', nextStep: UPDATE_THE_BRANCH } as const);
    return [{ type: 'excuse', ...wording, evidence: [...evidence, ageAndCount(sightings)] }];
  },
});
