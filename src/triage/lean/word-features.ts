// Features in the names and words that a change shares with a failure.
import { best, firstOf, sumOf } from '../../model/collections.ts';
import { baseName } from '../../model/text/paths.ts';
import { type Phrase, type Prose, say, trusted } from '../../model/text/prose.ts';
import { citeEdit } from '../facts/evidence.ts';
import type { EditedLine } from '../facts/facts.ts';
import type { ChangeIndex } from './change-index.ts';
import type { Clues } from './clues.ts';
import { type Finders, saturated, type Sighting } from './feature.ts';
import type { Rarity } from './rarity.ts';
import { sharedText, type Terms } from './terms.ts';

/** A word that is worth less than this is too common to give as a reason. */
const LEAST_WORTH_SHOWN = 0.12;
const MOST_MATCHES_TRIED = 10;

interface Match {
  term: string;
  worth: number;
  edit: EditedLine;
}

type Wording = (text: string, file: string, who: Phrase) => Prose;

/** A larger change has more words by chance. This is 1 for a change of ordinary size. */
const chanceIn = ({ inCode }: ChangeIndex): number => Math.sqrt((inCode.size + 100) / 500);
const worthOf = (matches: Match[]): number => sumOf(matches, ({ worth }) => worth);

/** The wanted terms that one part of the change has, outside the failing test's own files. */
function matchesOf(
  wanted: Iterable<string>,
  part: Parameters<Rarity['worthIn']>[0],
  [{ testFiles }, change, rarity]: [Clues, ChangeIndex, Rarity],
): Match[] {
  const matches: Match[] = [];
  for (const term of wanted) {
    const edit = change[part].get(term)?.find(({ file }) => !testFiles.includes(file.path));
    if (edit) matches.push({ term, edit, worth: rarity.worthIn(part, term) });
  }
  return matches;
}

/** Parts of names count, but persuade nobody. A reason quotes only what an edited line and one of `lines` both spell out. */
function sighting(degree: number, matches: Match[], lines: string[] | undefined, wording: Wording): Sighting {
  const reason: Sighting['reason'] = (who) => {
    const telling = matches.filter(({ worth }) => worth >= LEAST_WORTH_SHOWN).sort((a, b) => b.worth - a.worth);
    return firstOf(telling.slice(0, MOST_MATCHES_TRIED), ({ term, edit }) => {
      const text = lines ? sharedText(lines, edit.line.text, term) : term;
      return text === undefined ? undefined : citeEdit(edit, wording(text, baseName(edit.file.path), who));
    });
  };
  return { degree, reason };
}

const mentioned: Wording = (text, file, who) =>
  say`The failure mentions ${text}, and so does a line that ${who} edits in ${file}.`;

export const WORD_FEATURES: Finders = {
  isLarge: (_, { inCode }) => ({ degree: saturated(inCode.size, 500) }),

  editsNameInMessage(...all) {
    const rarest = best(matchesOf(all[0].namesInMessage, 'names', all), ({ worth }) => worth).slice(0, 1);
    return sighting(saturated(worthOf(rarest), 0.15), rarest, undefined, mentioned);
  },

  editsNameInOutput(...all) {
    const matches = matchesOf(all[0].namesInOutput, 'names', all);
    return sighting(saturated(worthOf(matches) / chanceIn(all[1]), 0.5), matches, undefined, mentioned);
  },

  sharesWordsWithTestName: (...all) => ({
    degree: saturated(worthOf(matchesOf(all[0].topic.keys(), 'inCode', all)) / chanceIn(all[1]), 1),
  }),

  sharesWordsWithCheck(...all) {
    const [{ check, checkLines }, change, rarity] = all;
    const matches = matchesOf(check.keys(), 'inCode', all);
    const most = matches.length && sumOf([...check.keys()], (term) => rarity.worthIn('inCode', term));
    return sighting(worthOf(matches) / (most + 0.5 * chanceIn(change)), matches, checkLines, mentioned);
  },

  sharesWordsWithSource(...all) {
    const [{ source, sourceLines, testFiles, kind }, change] = all;
    // A linker objects to one symbol, whatever else its line has.
    if (kind === 'link') return undefined;
    const matches = matchesOf(source.keys(), 'inCode', all);
    const user = trusted(testFiles.length > 0 ? 'The test' : 'The line that fails');
    return sighting(
      saturated(worthOf(matches) / chanceIn(change), 2),
      matches,
      sourceLines,
      (text, file, who) => say`${user} has ${text}, and so does a line that ${who} edits in ${file}.`,
    );
  },

  makesTheDifference(...all) {
    const [{ expected, actual, checkLines }, change] = all;
    if (actual.size === 0) return undefined;
    const { '+': added, '-': removed } = change.inEdits;
    const side = (from: Terms, to: Terms, only: Set<string>, other: Set<string>, wording: Wording): Sighting => {
      const wanted = [...from.keys()].filter((term) => !to.has(term) && only.has(term) && !other.has(term));
      const matches = matchesOf(wanted, 'inCode', all);
      return sighting(saturated(worthOf(matches) / chanceIn(change), 0.5), matches, checkLines, wording);
    };
    const lost: Wording = (text, file, who) => say`The test expected ${text}, which ${who} removes from ${file}.`;
    const gained: Wording = (text, file, who) => say`The test got ${text}, which ${who} adds to ${file}.`;
    const sides = [side(expected, actual, removed, added, lost), side(actual, expected, added, removed, gained)];
    return best(sides, ({ degree = 0 }) => degree)[0];
  },

  editsSimilarCheck(...all) {
    const [{ check, checkLines }, , rarity] = all;
    const matches = matchesOf(check.keys(), 'inTests', all);
    const most = matches.length && sumOf([...check.keys()], (term) => rarity.worthIn('inTests', term));
    return sighting(worthOf(matches) / (most + 0.5), matches, checkLines, mentioned);
  },

  /** An author who updates some tests may have missed one. */
  updatesTestsAlike(...all) {
    const [{ difference }, , rarity] = all;
    const matches = matchesOf(difference, 'rewrites', all);
    const [{ edit } = {}] = best(matches, ({ worth }) => worth);
    if (!edit) return undefined;
    const degree = worthOf(matches) / (sumOf(difference, (each) => rarity.worthIn('rewrites', each)) + 0.5);
    const reason: Sighting['reason'] = (who) =>
      citeEdit(
        edit,
        say`The output has changed much as it did for another test, ${baseName(edit.file.path)}, which ${who} updates.`,
      );
    return { degree, reason: degree < 0.3 ? undefined : reason };
  },
};
