// Signs in what a change does to other tests. An author who updates some tests may have missed one.
import { best } from '../../text/collections.ts';
import { baseName } from '../../text/paths.ts';
import { listOf, own, say } from '../../text/prose.ts';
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
          say`The output changed in the same way as ${who} changes another test, ${baseName(place.file.path)}.`,
        ),
    }
  );
};

export const editsTestNamedAlike: Sign = ({ ownName, test }, { change }) => {
  const match = test.files.some((path) => change.byPath.has(path)) ? undefined : change.testNames.closestTo(ownName);
  return (
    match && {
      strength: saturated(match.worth, 1),
      reason: (who) => ({ text: say`The test is named like ${match.path}, which ${who} edits.` }),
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
      text: say`This test has changed together with ${listOf(shared.map(baseName), 2)} before. This time ${who} updates ${own(shared.length === 1 ? 'that test' : 'those tests')} alone.`,
    }),
  };
};
