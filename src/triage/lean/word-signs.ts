// Signs in the words that a change adds and removes.
import { best } from '../../model/collections.ts';
import { baseName } from '../../model/text/paths.ts';
import { type Phrase, type Prose, say } from '../../model/text/prose.ts';
import type { ChangeIndex, Place } from './change-index.ts';
import type { Clues } from './clues.ts';
import type { Wanted } from './name-index.ts';
import { evidenceAt, saturated, type Sighting, type Sign } from './sign.ts';
import { quotable } from './terms.ts';

type Wording = (words: string, file: string, who: Phrase) => Prose;

const worthOf = (wanted: Wanted[]): number => wanted.reduce((sum, { worth }) => sum + worth, 0);

/** Adds up the wanted terms that the change has. The reason cites the rarest of them. */
function matchOf(
  wanted: Wanted[],
  placeOf: (term: string) => Place | undefined,
  strengthOf: (worth: number) => number,
  wording: Wording,
): Sighting | undefined {
  const found = wanted.filter(({ term }) => placeOf(term));
  const [rarest] = best(found, ({ worth }) => worth);
  const place = rarest && placeOf(rarest.term);
  if (!place) return undefined;
  return {
    strength: strengthOf(worthOf(found)),
    reason: (who) => evidenceAt(place, wording(quotable(rarest.spelling), baseName(place.file.path), who)),
  };
}

/** A larger change has more words by chance. This is 1 for a change of ordinary size. */
const chanceIn = ({ inCode }: ChangeIndex): number => Math.sqrt((inCode.size + 100) / 500);

const inEditedCode =
  (wantedOf: (clues: Clues) => Wanted[], half: number, wording: Wording): Sign =>
  (clues, { change }) =>
    matchOf(
      wantedOf(clues),
      (term) => change.inCode.get(term),
      (worth) => saturated(worth / chanceIn(change), half),
      wording,
    );

export const codeHasTopic = inEditedCode(
  (clues) => clues.topicInCode,
  1,
  (words, file, who) =>
    say`The test's name or command contains ${words}, and so does the code that ${who} edits in ${file}.`,
);

export const codeHasOutput: Sign = ({ outputInCode }, { change }) =>
  matchOf(
    outputInCode,
    (term) => change.inCode.get(term),
    (worth) => worth / (worthOf(outputInCode) + 0.5 * chanceIn(change)),
    (words, file, who) =>
      say`The check that failed is about ${words}, and so is the code that ${who} edits in ${file}.`,
  );

const usedByTest: Wording = (words, file, who) =>
  say`The test uses ${words}, and so does the code that ${who} edits in ${file}.`;

export const codeHasCase = inEditedCode((clues) => clues.nearFailure, 2, usedByTest);
export const codeHasSource = inEditedCode((clues) => clues.inSource, 4, usedByTest);

export const codeMakesDifference: Sign = ({ missing, unexpected }, { change }) => {
  const { '+': added, '-': removed } = change.codeEdits;
  const strengthOf = (worth: number): number => saturated(worth / chanceIn(change), 0.5);
  const sightings = [
    matchOf(
      missing,
      (term) => (added.has(term) ? undefined : removed.get(term)),
      strengthOf,
      (words, file, who) => say`The test expected ${words}, which ${who} removes from ${file}.`,
    ),
    matchOf(
      unexpected,
      (term) => (removed.has(term) ? undefined : added.get(term)),
      strengthOf,
      (words, file, who) => say`The test got ${words}, which ${who} adds to ${file}.`,
    ),
  ];
  return best(sightings, (sighting) => sighting?.strength ?? 0)[0];
};

const inOtherTest = ({ test }: Clues, places: Place[] | undefined): Place | undefined =>
  places?.find(({ file }) => !test.files.includes(file.path));

const inOtherTests =
  (kind: '+' | '-'): Sign =>
  (clues, { change }) =>
    matchOf(
      clues.outputInTests,
      (term) => inOtherTest(clues, change.testEdits[kind].get(term)),
      (worth) => worth / (worthOf(clues.outputInTests) + 0.5),
      (words, file, who) =>
        say`The check that failed is about ${words}, and ${who} edits a similar line in another test, ${file}.`,
    );

export const otherTestsLoseOutput = inOtherTests('-');
export const otherTestsGainOutput = inOtherTests('+');

/** A message of only a few words, such as "Fix it", says nothing either way. */
const FEWEST_TERMS_OF_A_TOPIC = 5;

export const messageStatesTopic: Sign = (_, { change }) =>
  change.inSubjects.size < FEWEST_TERMS_OF_A_TOPIC ? undefined : { strength: 1 };

export const messageNamesTest: Sign = ({ topicInCode, outputInCode, nearFailure }, { change }) => {
  const inMessage = (wanted: Wanted[]): Wanted[] => wanted.filter(({ term }) => change.inSubjects.has(term));
  const [direct, near] = [inMessage([...topicInCode, ...outputInCode]), inMessage(nearFailure)];
  const [rarest] = best([...direct, ...near], ({ worth }) => worth);
  return (
    rarest && {
      strength: saturated(worthOf(direct) + worthOf(near) / 3, 0.4),
      reason: (who) => ({
        text: say`The test mentions ${quotable(rarest.spelling)}, and so does the title of ${who}.`,
      }),
    }
  );
};

export const messageClaimsNoEffect: Sign = (_, { change }) => (change.claimsNoEffect ? { strength: 1 } : undefined);

export const isLarge: Sign = (_, { change }) => ({ strength: saturated(change.inCode.size, 500) });
