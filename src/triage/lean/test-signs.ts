// Signs in what a change does to other tests. An author who updates some tests may have missed one.
import { best } from '../../model/collections.ts';
import { baseName } from '../../model/text/paths.ts';
import { listOf, say, trusted } from '../../model/text/prose.ts';
import { evidenceAt, saturated, type Sign } from './sign.ts';

export const otherTestsChangeAlike: Sign = ({ fragments, test }, { change }) => {
  const wanted = (['-', '+'] as const).flatMap((side) =>
    fragments[side].map(({ term, worth }) => ({
      worth,
      place: change.testRewrites[side].get(term)?.find(({ file }) => !test.files.includes(file.path)),
    })),
  );
  const found = wanted.filter(({ place }) => place);
  const sumOf = (some: { worth: number }[]): number => some.reduce((sum, { worth }) => sum + worth, 0);
  const place = best(found, ({ worth }) => worth)[0]?.place;
  return (
    place && {
      strength: sumOf(found) / (sumOf(wanted) + 0.5),
      reason: (who) =>
        evidenceAt(
          place,
          say`This test's output changed, and ${who} makes a similar change to another test, ${baseName(place.file.path)}.`,
        ),
    }
  );
};

export const editsTestNamedAlike: Sign = ({ ownName, test }, { change }) => {
  const match = test.files.some((path) => change.byPath.has(path)) ? undefined : change.testNames.closestTo(ownName);
  return (
    match && {
      strength: saturated(match.worth, 1),
      reason: (who) => ({ text: say`The test's name is similar to that of ${match.path}, which ${who} edits.` }),
    }
  );
};

export const editsCompanionTests: Sign = ({ test, companions }, { change, commit }) => {
  const shared = change.rewrittenTests.filter(
    (path) => !test.files.includes(path) && companions.get(path)?.some((each) => each !== commit),
  );
  if (shared.length === 0) return undefined;
  return {
    strength: saturated(shared.length, 1),
    reason: (who) => ({
      text: say`Earlier commits changed this test together with ${listOf(shared.map(baseName), 2)}. Now ${who} updates ${trusted(shared.length === 1 ? 'that test' : 'those tests')}, so this one may need an update too.`,
    }),
  };
};
